//! Panels and their widgets, as plain trees.

use std::rc::Rc;

use crate::colour::Colour;
use crate::picture::PictureId;
use crate::rect::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dock {
    Top,
    Bottom,
    Left,
    Right,
    TopLeft,
    TopCentre,
    TopRight,
    BottomLeft,
    BottomCentre,
    BottomRight,
    Centre,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub name: String,
    pub dock: Dock,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub content: Widget,
}

/// Names a widget of the latest panels, so that using it can be reported back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action(pub(crate) usize);

/// What a person did to a widget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    Press,
    Toggle(bool),
    Choose(usize),
    Slide(f64),
    /// A place on a minimap, in cells.
    Point {
        at: Point,
        right: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Widget {
    pub kind: Kind,
    pub width: Option<f32>,
    pub height: Option<f32>,
    /// Whether it takes the room that its row has left.
    pub grow: bool,
    pub tooltip: Option<Box<Widget>>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Group(Group),
    Label { text: String, colour: Colour, size: f32, heading: bool },
    Button(Button),
    Toggle { text: String, value: bool, action: Action },
    Choice { options: Vec<String>, chosen: Option<usize>, action: Action },
    Slider { min: f64, max: f64, step: f64, value: f64, action: Action },
    Image(Icon),
    Bar { fraction: f32, text: String, colour: Colour },
    Graph(Vec<Series>),
    Minimap { map: Rc<Minimap>, marks: Vec<Dot>, action: Action },
    Separator,
    Space(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Column,
    Row,
    Wrap,
    Grid(usize),
    Scroll { stick: bool },
}

#[derive(Clone, Debug)]
pub struct Group {
    pub flow: Flow,
    pub children: Vec<Widget>,
    pub frame: bool,
    /// 0 is left, 0.5 the centre and 1 right.
    pub align: f32,
    pub gap: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub text: String,
    pub icon: Option<Icon>,
    pub selected: bool,
    pub enabled: bool,
    /// Why its command would be refused.
    pub refusal: Option<String>,
    pub key: Option<String>,
    pub action: Action,
}

#[derive(Clone, Copy, Debug)]
pub struct Icon {
    pub picture: PictureId,
    pub scale: Option<f32>,
    pub tint: Colour,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    pub colour: Colour,
    pub values: Vec<f32>,
}

/// One pixel for each cell, and the things on them.
#[derive(Debug, Default)]
pub struct Minimap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
    pub dots: Vec<Dot>,
}

#[derive(Clone, Copy, Debug)]
pub struct Dot {
    pub centre: Point,
    /// The longer side of the footprint.
    pub cells: f32,
    pub colour: Colour,
}
