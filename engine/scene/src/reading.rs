//! The camera, the theme and looks, read from the tables that `lua/scene/` has already checked.

use mlua::{Result, Table};
use moonkeep_board::LayerId;
use moonkeep_mods::Sources;

use crate::camera::{CameraSpec, Wheel};
use crate::colour::{Colour, Theme};
use crate::ground::Layer;
use crate::look::{Animation, Look};
use crate::picture::Pictures;
use crate::rect::{Point, point};

pub(crate) fn colour(table: &Table, key: &str) -> Result<Colour> {
    table.raw_get::<Option<u32>>(key).map(|bits| bits.map_or(Colour::WHITE, Colour::packed))
}

/// Any bytes may be in a Lua string.
pub(crate) fn text(table: &Table, key: impl mlua::IntoLua) -> Result<Option<String>> {
    Ok(table.raw_get::<Option<mlua::LuaString>>(key)?.map(|text| text.to_string_lossy()))
}

pub(crate) fn list<T>(table: &Table, read: impl FnMut(Table) -> Result<T>) -> Result<Vec<T>> {
    table.sequence_values::<Table>().collect::<Result<Vec<_>>>()?.into_iter().map(read).collect()
}

fn pair(table: &Table, key: &str, default: Point) -> Result<Point> {
    Ok(match table.raw_get::<Option<Vec<f32>>>(key)?.as_deref() {
        Some(&[x, y]) => point(x, y),
        _ => default,
    })
}

fn whole(pair: Point) -> [u32; 2] {
    [pair.x as u32, pair.y as u32]
}

pub(crate) fn theme(table: &Table) -> Result<Theme> {
    Ok(Theme {
        panel: colour(table, "panel")?,
        border: colour(table, "border")?,
        text: colour(table, "text")?,
        dim: colour(table, "dim")?,
        accent: colour(table, "accent")?,
        button: colour(table, "button")?,
    })
}

pub(crate) fn camera(table: &Table) -> Result<CameraSpec> {
    let (default, number) = (CameraSpec::default(), |key: &str| table.raw_get::<Option<f32>>(key));
    let (isometric, zoom) = (text(table, "projection")?.as_deref() == Some("isometric"), number("zoom")?);
    Ok(CameraSpec {
        isometric,
        cell: pair(table, "cell", default.cell)?,
        y_up: table.raw_get("y_up")?,
        zoom,
        min_zoom: number("min_zoom")?.unwrap_or(zoom.map_or(default.min_zoom, |zoom| zoom / 4.0)),
        max_zoom: number("max_zoom")?.unwrap_or(default.max_zoom.max(zoom.unwrap_or(0.0))),
        wheel: match text(table, "wheel")?.as_deref() {
            Some("scroll") => Wheel::Scroll,
            Some("none") => Wheel::Nothing,
            _ => Wheel::Zoom,
        },
        edge_scroll: table.raw_get("edge_scroll")?,
        soft_fog: table.raw_get::<Option<bool>>("soft_fog")?.unwrap_or(isometric),
        background: colour(table, "background")?,
    })
}

/// From a layer's definition.
pub(crate) fn layer(table: Table) -> Result<Layer> {
    let index: usize = table.raw_get("index")?;
    Ok(Layer { id: LayerId(index - 1), holds_prototypes: table.raw_get("of_prototypes")? })
}

pub(crate) fn look(table: &Table, pictures: &mut Pictures, sources: &Sources) -> Result<Look> {
    let (sheet, cell) = (text(table, "sheet")?.unwrap_or_default(), pair(table, "cell", Point::default())?);
    let fps: f32 = table.raw_get("fps")?;
    let animation = |table: &Table| {
        Ok(Animation {
            cell: whole(pair(table, "cell", cell)?),
            frames: table.raw_get::<Option<u32>>("frames")?.unwrap_or(1),
            fps: table.raw_get::<Option<f32>>("fps")?.unwrap_or(fps),
            once: table.raw_get("once")?,
        })
    };
    let mut animations = list(&table.raw_get("animations")?, |named| animation(&named))?;
    animations.insert(0, animation(table)?);
    Ok(Look {
        sheet: pictures.sheet(&sheet, sources.file(&sheet).map(|bytes| &**bytes)),
        size: whole(pair(table, "size", point(16.0, 16.0))?),
        span: whole(pair(table, "span", point(1.0, 1.0))?),
        offset: pair(table, "offset", Point::default())?,
        z: table.raw_get("z")?,
        variants: table.raw_get("variants")?,
        directions: table.raw_get("directions")?,
        animations,
        walk: table.raw_get::<Option<usize>>("walk")?.unwrap_or(0),
        team_colour: table.raw_get("team_colour")?,
        glide: table.raw_get("glide")?,
        in_fog: table.raw_get("in_fog")?,
    })
}
