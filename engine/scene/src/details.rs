//! What a widget has beyond [`Widget`](crate::Widget), whose fields and kinds are released and cannot grow. The two
//! trees have the same shape. A program that draws only the first shows a text field as a label, a list as a column
//! of the rows in view, and tabs as a choice above their page.

use std::collections::HashMap;

use mlua::{Result, Table};

use crate::colour::Colour;
use crate::panels::{DEEPEST, Reader};
use crate::reading::{list, text};
use crate::rect::{Point, point};
use crate::widget::{Action, Icon};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PanelDetails {
    pub content: Details,
    /// It darkens all else, and takes every click.
    pub modal: bool,
    /// A local match waits while it shows.
    pub pauses: bool,
    /// Of its drawer on a compact screen, and whether it asks for that to be open.
    pub title: Option<String>,
    pub open: bool,
    pub framed: bool,
    pub skin: Option<String>,
    /// Where on the screen it would have its corner, in place of its dock.
    pub place: Option<Point>,
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Details {
    pub role: Role,
    /// Its text is a user's, and is not translated.
    pub verbatim: bool,
    /// Its text is cut short instead of wrapped.
    pub one_line: bool,
    pub skin: Option<String>,
    pub background: Option<Colour>,
    pub padding: Option<f32>,
    pub selected: bool,
    pub handlers: Option<Handlers>,
    pub children: Vec<Details>,
    pub tooltip: Option<Box<Details>>,
}

/// What the pointer can do to a widget of any kind.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Handlers {
    pub action: Action,
    /// For a group: it is pressed as a button is.
    pub click: bool,
    pub right_click: bool,
    pub drag: bool,
    /// Whether it takes what is being dragged now.
    pub drop: bool,
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Role {
    #[default]
    Plain,
    TextField(TextField),
    RichText(RichText),
    List(List),
    /// Its children share its width, and stand in the middle of its height.
    ListRow,
    Tabs,
    /// Dragging it moves its panel.
    TitleBar,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TextField {
    /// The same from frame to frame, whatever comes and goes around it.
    pub identity: String,
    pub hint: String,
    pub max_length: usize,
    /// It takes the keyboard when it appears.
    pub focus: bool,
    /// The game takes each edit and gives the text back, so the field keeps no draft of its own.
    pub is_controlled: bool,
    pub action: Action,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RichText {
    /// English, with `{1}` for the first slot, and `[name]` and `[/]` around a colour.
    pub template: String,
    pub slots: Vec<Slot>,
    pub colours: HashMap<String, Colour>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Slot {
    Text { text: String, colour: Option<Colour>, verbatim: bool },
    Icon(Icon),
}

/// Its children are the rows in view, from the one that `position` is in.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct List {
    pub count: f64,
    pub row_height: f32,
    /// How many rows are above the top.
    pub position: f64,
    pub action: Action,
}

/// What a person did to a widget, beyond [`Use`](crate::Use).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Interaction {
    Edit(String),
    Submit(String),
    /// A list's new position.
    Scroll(f64),
    /// In pixels of the screen.
    RightClick(Point),
    PickUp,
    Drop,
}

fn own_colour(table: &Table, key: &str) -> Result<Option<Colour>> {
    Ok(table.raw_get::<Option<u32>>(key)?.map(Colour::packed))
}

impl Reader<'_> {
    pub fn panel_details(&mut self, table: &Table) -> Result<PanelDetails> {
        let (spec, content): (Table, Table) = (table.raw_get("spec")?, table.raw_get("content")?);
        Ok(PanelDetails {
            content: self.details(&content, 0)?,
            modal: spec.raw_get("modal")?,
            pauses: spec.raw_get("pauses")?,
            title: text(&spec, "title")?,
            open: table.raw_get("open")?,
            framed: spec.raw_get("frame")?,
            skin: text(&spec, "skin")?,
            place: content.raw_get::<Option<[f32; 2]>>("place")?.map(|[x, y]| point(x, y)),
        })
    }

    pub fn details(&mut self, table: &Table, depth: usize) -> Result<Details> {
        let role = self.role(table)?;
        let mut details = Details::default();
        if !matches!(role, Role::Plain) || table.raw_get("detailed")? {
            details = Details {
                role,
                verbatim: table.raw_get("verbatim")?,
                one_line: table.raw_get("one_line")?,
                skin: text(table, "skin")?,
                background: own_colour(table, "background")?,
                padding: table.raw_get("padding")?,
                selected: table.raw_get("selected")?,
                handlers: self.handlers(table)?,
                ..details
            };
        }
        if depth < DEEPEST {
            if let Some(children) = table.raw_get::<Option<Table>>("children")? {
                details.children = list(&children, |child| self.details(&child, depth + 1))?;
            }
            if let mlua::Value::Table(tooltip) = table.raw_get("tooltip")? {
                details.tooltip = Some(Box::new(self.details(&tooltip, depth + 1)?));
            }
        }
        Ok(details)
    }

    fn handlers(&mut self, table: &Table) -> Result<Option<Handlers>> {
        let has = |key: &str| table.raw_get::<bool>(key);
        let click = has("on_click")? && has("children")?;
        let (right_click, drag, drop) = (has("on_right_click")?, has("drag")?, has("welcomes")?);
        let any = click || right_click || drag || drop;
        Ok(any.then(|| Handlers { action: self.action(table), click, right_click, drag, drop }))
    }

    fn role(&mut self, table: &Table) -> Result<Role> {
        let words = |key: &str| text(table, key).map(Option::unwrap_or_default);
        Ok(match text(table, "role")?.as_deref() {
            Some("text_field") => Role::TextField(TextField {
                identity: words("identity")?,
                hint: words("hint")?,
                max_length: table.raw_get("max_length")?,
                focus: table.raw_get("focus")?,
                is_controlled: table.raw_get("is_controlled")?,
                action: self.action(table),
            }),
            Some("rich_text") => {
                let colours: HashMap<String, u32> = table.raw_get("colours")?;
                Role::RichText(RichText {
                    template: words("template")?,
                    slots: list(&table.raw_get("slots")?, |slot| self.slot(&slot))?,
                    colours: colours.into_iter().map(|(name, bits)| (name, Colour::packed(bits))).collect(),
                })
            }
            Some("list") => Role::List(List {
                count: table.raw_get("count")?,
                row_height: table.raw_get("row_height")?,
                position: table.raw_get::<Option<f64>>("position")?.unwrap_or(0.0),
                action: self.action(table),
            }),
            Some("list_row") => Role::ListRow,
            Some("tabs") => Role::Tabs,
            Some("title_bar") => Role::TitleBar,
            _ => Role::Plain,
        })
    }

    fn slot(&mut self, table: &Table) -> Result<Slot> {
        if let Some(icon) = self.icon(table)? {
            return Ok(Slot::Icon(icon));
        }
        let colour = if table.raw_get("has_own_colour")? { own_colour(table, "colour")? } else { None };
        Ok(Slot::Text {
            text: text(table, 1)?.unwrap_or_default(),
            colour,
            verbatim: table.raw_get("verbatim")?,
        })
    }
}
