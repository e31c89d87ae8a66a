//! Reads the widget tables of `lua/scene/widgets.lua` into plain trees.

use std::rc::Rc;

use mlua::{Result, Table};

use crate::draw_context::Stage;
use crate::look::Pose;
use crate::reading::{colour, list, text};
use crate::rect::point;
use crate::widget::{Action, Button, Dock, Dot, Flow, Group, Icon, Kind, Minimap, Panel, Series, Widget};

/// Panels are read and laid out by recursion, which a mod must not be able to overflow.
pub(crate) const DEEPEST: usize = 40;

pub(crate) struct Reader<'a> {
    pub stage: &'a mut Stage,
    /// The widgets that can be used, by [`Action`].
    pub actions: &'a mut Vec<Table>,
    /// The minimaps as they were last worked out, in the order of their widgets.
    pub maps: &'a [Rc<Minimap>],
    pub minimaps: Vec<Table>,
}

impl Reader<'_> {
    pub fn panel(&mut self, table: &Table) -> Result<Panel> {
        let dock = match text(table, "dock")?.as_deref() {
            Some("left") => Dock::Left,
            Some("right") => Dock::Right,
            Some("top") => Dock::Top,
            Some("bottom") => Dock::Bottom,
            Some("centre") => Dock::Centre,
            Some("top_right") => Dock::TopRight,
            Some("top_centre") => Dock::TopCentre,
            Some("bottom_left") => Dock::BottomLeft,
            Some("bottom_right") => Dock::BottomRight,
            Some("bottom_centre") => Dock::BottomCentre,
            _ => Dock::TopLeft,
        };
        Ok(Panel {
            name: text(table, "name")?.unwrap_or_default(),
            dock,
            width: table.raw_get("width")?,
            height: table.raw_get("height")?,
            content: self.widget(&table.raw_get("content")?, 0)?,
        })
    }

    pub fn widget(&mut self, table: &Table, depth: usize) -> Result<Widget> {
        let tooltip = match table.raw_get("tooltip")? {
            mlua::Value::Table(tooltip) if depth < DEEPEST => {
                Some(Box::new(self.widget(&tooltip, depth + 1)?))
            }
            _ => None,
        };
        Ok(Widget {
            kind: self.kind(table, depth)?,
            width: table.raw_get("width")?,
            height: table.raw_get("height")?,
            grow: table.raw_get("grow")?,
            tooltip,
        })
    }

    fn kind(&mut self, table: &Table, depth: usize) -> Result<Kind> {
        let kind: mlua::LuaString = table.raw_get("kind")?;
        let number = |key: &str| table.raw_get::<Option<f64>>(key);
        let words = || text(table, 1).map(Option::unwrap_or_default);
        let flow = match &*kind.as_bytes() {
            b"column" => Flow::Column,
            b"row" if table.raw_get("wrap")? => Flow::Wrap,
            b"row" => Flow::Row,
            b"grid" => Flow::Grid(number("columns")?.unwrap_or(2.0).max(1.0) as usize),
            b"scroll" => Flow::Scroll { stick: table.raw_get("stick")? },
            kind @ (b"label" | b"heading") => {
                let heading = kind == b"heading";
                let size =
                    number("size")?.unwrap_or(if heading { 18.0 } else { 14.0 }).round().clamp(6.0, 128.0)
                        as f32;
                return Ok(Kind::Label { text: words()?, colour: colour(table, "colour")?, size, heading });
            }
            b"button" => {
                return Ok(Kind::Button(Button {
                    text: words()?,
                    icon: self.icon(table)?,
                    selected: table.raw_get("selected")?,
                    enabled: table.raw_get::<Option<bool>>("enabled")?.unwrap_or(true),
                    refusal: text(table, "refusal")?,
                    key: text(table, "bound")?,
                    action: self.action(table),
                }));
            }
            b"toggle" => {
                return Ok(Kind::Toggle {
                    text: words()?,
                    value: table.raw_get("value")?,
                    action: self.action(table),
                });
            }
            b"choice" => {
                let options: Vec<mlua::LuaString> = table.raw_get("texts")?;
                let options = options.iter().map(mlua::LuaString::to_string_lossy).collect();
                let chosen = number("chosen")?.map(|index| index as usize - 1);
                return Ok(Kind::Choice { options, chosen, action: self.action(table) });
            }
            b"slider" => {
                let (min, max) = (table.raw_get("min")?, table.raw_get("max")?);
                let (step, value) = (number("step")?.unwrap_or(0.0).abs(), number("value")?.unwrap_or(min));
                return Ok(Kind::Slider { min, max, step, value, action: self.action(table) });
            }
            b"image" => return Ok(self.icon(table)?.map_or(Kind::Space(0.0), Kind::Image)),
            b"bar" => {
                let text = text(table, "text")?.unwrap_or_default();
                return Ok(Kind::Bar { fraction: table.raw_get(1)?, text, colour: colour(table, "colour")? });
            }
            b"graph" => return list(&table.raw_get("series")?, series).map(Kind::Graph),
            b"minimap" => {
                let map = self.maps.get(self.minimaps.len()).cloned().unwrap_or_default();
                self.minimaps.push(table.clone());
                let marks = list(&table.raw_get("marks")?, mark)?;
                return Ok(Kind::Minimap { map, marks, action: self.action(table) });
            }
            b"separator" => return Ok(Kind::Separator),
            _ => return Ok(Kind::Space(table.raw_get::<Option<f32>>(1)?.unwrap_or(8.0))),
        };
        let children = match depth < DEEPEST {
            true => list(&table.raw_get("children")?, |child| self.widget(&child, depth + 1))?,
            false => Vec::new(),
        };
        let align = number("align")?.unwrap_or(0.0) as f32;
        Ok(Kind::Group(Group {
            flow,
            children,
            frame: table.raw_get("frame")?,
            align,
            gap: table.raw_get("gap")?,
        }))
    }

    pub fn action(&mut self, table: &Table) -> Action {
        self.actions.push(table.clone());
        Action(self.actions.len() - 1)
    }

    pub fn icon(&mut self, table: &Table) -> Result<Option<Icon>> {
        let Some(look) =
            table.raw_get::<Option<usize>>("look")?.and_then(|number| self.stage.looks.get(number - 1))
        else {
            return Ok(None);
        };
        let animation = table.raw_get::<Option<usize>>("animation")?.unwrap_or(0);
        let seconds = if animation == 0 { 0.0 } else { self.stage.clock };
        let pose = Pose { animation, seconds, team: colour(table, "team")?, ..Pose::default() };
        let picture = look.picture(&pose, &mut self.stage.pictures);
        Ok(Some(Icon { picture, scale: table.raw_get("scale")?, tint: colour(table, "tint")? }))
    }
}

fn mark(table: Table) -> Result<Dot> {
    let centre = point(table.raw_get("x")?, table.raw_get("y")?);
    Ok(Dot { centre, cells: table.raw_get("size")?, colour: colour(&table, "colour")? })
}

fn series(table: Table) -> Result<Series> {
    let name = text(&table, "name")?.unwrap_or_default();
    let values = table.raw_get::<Table>("values")?.sequence_values().collect::<Result<_>>()?;
    Ok(Series { name, colour: colour(&table, "colour")?, values })
}
