//! What the workbench's inspector shows of a match.

use mlua::{LuaString, Table};

use crate::{Problem, Simulation, bridge};

/// One line of the inspector's tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub depth: usize,
    pub path: String,
    pub name: String,
    pub value: String,
    /// None if it holds nothing.
    pub open: Option<bool>,
    /// The file and line that set it.
    pub origin: Option<String>,
    /// The entity that it refers to.
    pub entity: Option<u32>,
}

impl Row {
    fn read(row: Table) -> mlua::Result<Self> {
        let text =
            |key| row.raw_get::<Option<LuaString>>(key).map(|text| text.map(|it| it.to_string_lossy()));
        Ok(Self {
            depth: row.raw_get("depth")?,
            path: text("path")?.unwrap_or_default(),
            name: text("name")?.unwrap_or_default(),
            value: text("value")?.unwrap_or_default(),
            open: row.raw_get("open")?,
            origin: text("origin")?,
            entity: row.raw_get("entity")?,
        })
    }
}

impl Simulation {
    /// An entity's rows, or else those of the saved state. `toggled` holds the paths that have been opened or closed.
    pub fn inspect(&self, entity: Option<u32>, toggled: &[String]) -> Result<Vec<Row>, Problem> {
        Ok(self.inspect_with_paths(entity, None, toggled)?.into_iter().map(|(row, _)| row).collect())
    }

    /// The same, each with the path that [`Session::history`](crate::Session::history) takes for its value. A cell's
    /// layers follow the entity's rows, or stand in place of the saved state.
    pub fn inspect_with_paths(
        &self,
        entity: Option<u32>,
        cell: Option<[i32; 2]>,
        toggled: &[String],
    ) -> Result<Vec<(Row, Option<String>)>, Problem> {
        let read = |row: Table| Ok((Row::read(row.clone())?, row.raw_get("why")?));
        let rows = bridge::inspector::rows(&self.vm, entity, toggled, cell)?;
        Ok(rows.into_iter().map(read).collect::<mlua::Result<_>>()?)
    }

    /// The same for the scripts that are running, with the line at which each waits and its locals.
    pub fn inspect_scripts(&self, toggled: &[String]) -> Result<Vec<Row>, Problem> {
        let rows = bridge::inspector::script_rows(&self.vm, toggled)?;
        Ok(rows.into_iter().map(Row::read).collect::<Result<_, _>>()?)
    }
}
