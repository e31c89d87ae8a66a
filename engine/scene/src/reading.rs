//! The camera, the theme and looks, read from the tables that `lua/scene/` has already checked.

use std::sync::Arc;

use mlua::{Result, Table};
use moonkeep_board::LayerId;
use moonkeep_mods::Sources;

use crate::aseprite::Timeline;
use crate::camera::{CameraSpec, Wheel};
use crate::colour::{Colour, Theme};
use crate::draw_context::Stage;
use crate::edges::Edges;
use crate::ground::Layer;
use crate::lights::Light;
use crate::look::{Animation, Look};
use crate::rect::{Point, point};
use crate::shader::{Shader, Shading};
use crate::style::{Blend, Style};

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

fn light(table: &Table) -> Result<Light> {
    Ok(Light {
        radius: table.raw_get("radius")?,
        colour: colour(table, "colour")?,
        brightness: table.raw_get("brightness")?,
        flicker: table.raw_get("flicker")?,
        glow: table.raw_get("glow")?,
        shadows: table.raw_get("shadows")?,
    })
}

pub(crate) fn look(table: &Table, stage: &mut Stage, sources: &Sources) -> Result<Look> {
    let (sheet, cell) = (text(table, "sheet")?.unwrap_or_default(), pair(table, "cell", Point::default())?);
    let fps: f32 = table.raw_get("fps")?;
    let bytes = sources.file(&sheet).map(|bytes| &**bytes);
    let timeline = bytes.and_then(Timeline::read);
    let animation = |table: &Table| {
        let tag = text(table, "tag")?.unwrap_or_default();
        Ok(Animation {
            clip: timeline.as_ref().map(|timeline| timeline.tag(&tag).unwrap_or(timeline.resting()).clone()),
            cell: whole(pair(table, "cell", cell)?),
            frames: table.raw_get::<Option<u32>>("frames")?.unwrap_or(1),
            fps: table.raw_get::<Option<f32>>("fps")?.unwrap_or(fps),
            once: table.raw_get("once")?,
        })
    };
    let mut animations = list(&table.raw_get("animations")?, |named| animation(&named))?;
    animations.insert(0, animation(table)?);
    let canvas = timeline.map(|timeline| point(timeline.size[0] as f32, timeline.size[1] as f32));
    let shader = table.raw_get::<Option<usize>>("shader")?;
    let style = Style {
        blend: Blend::numbered(table.raw_get("blend")?),
        shading: shader.and_then(|number| stage.shaders.get(number - 1)).cloned(),
        ..Style::default()
    };
    let light = table.raw_get::<Option<Table>>("light")?.as_ref().map(light).transpose()?;
    let edges = serde_json::to_value(table.raw_get::<mlua::Value>("edges")?).unwrap_or_default();
    let pivot = table.raw_get::<Option<Vec<f32>>>("pivot")?.unwrap_or_default();
    Ok(Look {
        pivot: pivot.first_chunk().map(|&[x, y]| point(x, y)),
        turns: table.raw_get("turns")?,
        style: (style != Style::default()).then_some(style),
        edges: Edges::read(&edges, whole(cell)),
        light,
        light_reach: light.map_or(0.0, |light| light.radius * stage.camera.spec.cell.length()),
        sheet: stage.pictures.sheet(&sheet, bytes),
        size: whole(pair(table, "size", canvas.unwrap_or(stage.camera.spec.cell))?),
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

/// A shader with its defaults, from what `lua/view/shaders.lua` describes.
pub(crate) fn shading(table: &Table, sources: &Sources) -> Result<Arc<Shading>> {
    let asset = text(table, "file")?.unwrap_or_default();
    let shown = asset.split_once(':').and_then(|(name, path)| Some((sources.package(name)?, path)));
    let shown = shown.map(|(package, path)| {
        let folder = package.folder.clone().unwrap_or_else(|| package.name().into());
        folder.join(path).display().to_string()
    });
    let uniform = |uniform: Table| Ok((uniform.raw_get("name")?, uniform.raw_get("size")?));
    let shader = Shader {
        name: text(table, "name")?.unwrap_or_default(),
        source: sources.file(&asset).map(|bytes| String::from_utf8_lossy(bytes).into()).unwrap_or_default(),
        uniforms: list(&table.raw_get("uniforms")?, uniform)?,
        file: shown.unwrap_or(asset),
    };
    Ok(Arc::new(Shading { shader: Arc::new(shader), values: table.raw_get("defaults")? }))
}
