//! What a game's interface has beside its panels: skins, the thing that is being dragged, and its own menu.

use std::collections::HashMap;

use mlua::{Result, Table};
use moonkeep_mods::Sources;

use crate::colour::Colour;
use crate::details::{Details, PanelDetails};
use crate::panels::Reader;
use crate::picture::{Cut, PictureId, Pictures};
use crate::reading::{list, text};
use crate::widget::Widget;

/// A picture in nine slices: its corners keep their size, and the rest stretches.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Skin {
    pub picture: PictureId,
    /// In pixels of the picture.
    pub border: f32,
    pub scale: f32,
    pub text: Option<Colour>,
}

/// What a game's own menu asks of the window.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum MenuRequest {
    /// The engine's menu, perhaps at a page.
    Open(Option<String>),
    /// With no name, these two mean the quick save.
    Save(Option<String>),
    Load(Option<String>),
    /// Answer it with [`Scene::list_saves`](crate::Scene::list_saves).
    ListSaves,
}

#[derive(Default)]
#[non_exhaustive]
pub struct Interface {
    /// One for each of the latest panels.
    pub panels: Vec<PanelDetails>,
    /// What follows the pointer, while something is being dragged.
    pub ghost: Option<(Widget, Details)>,
    pub skins: HashMap<String, Skin>,
    pub hides_bar: bool,
    pub(crate) requests: Vec<MenuRequest>,
}

impl Interface {
    pub(crate) fn read_theme(
        &mut self,
        theme: &Table,
        pictures: &mut Pictures,
        sources: &Sources,
    ) -> Result<()> {
        self.hides_bar = !theme.raw_get::<bool>("bar")?;
        self.skins.clear();
        for pair in theme.raw_get::<Table>("skins")?.pairs::<mlua::LuaString, Table>() {
            let (name, table) = pair?;
            self.skins.insert(name.to_string_lossy(), skin(&table, pictures, sources)?);
        }
        Ok(())
    }

    pub(crate) fn read_panels(
        &mut self,
        reader: &mut Reader,
        panels: &Table,
        ghost: Option<Table>,
    ) -> Result<()> {
        self.panels = list(panels, |table| reader.panel_details(&table))?;
        self.ghost = match ghost {
            Some(table) => Some((reader.widget(&table, 0)?, reader.details(&table, 0)?)),
            None => None,
        };
        Ok(())
    }

    pub(crate) fn ask(&mut self, kind: &str, request: &Table) -> Result<()> {
        let name = text(request, "name")?;
        let request = match kind {
            "open_menu" => MenuRequest::Open(name),
            "save_game" => MenuRequest::Save(name),
            "load_game" => MenuRequest::Load(name),
            _ => MenuRequest::ListSaves,
        };
        // One of each kind, so that they cannot pile up where nothing takes them.
        self.requests.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&request));
        self.requests.push(request);
        Ok(())
    }
}

fn skin(table: &Table, pictures: &mut Pictures, sources: &Sources) -> Result<Skin> {
    let name = text(table, "sheet")?.unwrap_or_default();
    let sheet = pictures.sheet(&name, sources.file(&name).map(|bytes| &**bytes));
    let pair = |key| table.raw_get::<Vec<u32>>(key).map(|pair| <[u32; 2]>::try_from(pair).ok());
    let picture = match (pair("size")?, pair("cell")?.unwrap_or_default()) {
        (Some(size), [column, row]) => {
            pictures.cut(Cut { sheet, corner: [column * size[0], row * size[1]], size, team: Colour::CLEAR })
        }
        (None, _) => pictures.whole(sheet),
    };
    let text = table.raw_get::<Option<u32>>("text")?.map(Colour::packed);
    Ok(Skin { picture, border: table.raw_get("border")?, scale: table.raw_get("scale")?, text })
}
