//! A game of one file on a grid of 12 by 8, for tests of drawing and of input.

use moonkeep_sim::scene::{Colour, Mark, Point, Scene, Style};
use moonkeep_sim::{Library, Session, Sources, Start};

use crate::Screen;

const GAME: &str = r##"
camera { cell = { 16, 16 }, zoom = 2 }
layer "ground" { holds = "prototypes" }
layer "rock" {}
layer "fences" {}
vision "eyes" { blocked_by = "rock", edges = "fences" }
game { start = function() grid.resize(12, 8) end }
"##;

/// 64 cells in a row. Each one's red is its number.
fn numbered_cells() -> Vec<u8> {
    let samples = Vec::from_iter((0..16 * 1024u32).flat_map(|at| [(at % 1024 / 16) as u8, 9, 9]));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1024, 16);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

pub fn sources(lua: &str, more: &[(&str, &[u8])]) -> Sources {
    let (manifest, art) = (br#"{ "name": "studio", "version": "1.0.0" }"#, numbered_cells());
    let own = [
        ("mod.json", &manifest[..]),
        ("game.lua", GAME.as_bytes()),
        ("art.png", &art),
        ("init.lua", lua.as_bytes()),
    ];
    let files = own.iter().chain(more).map(|(path, bytes)| (format!("studio/{path}"), bytes.to_vec()));
    Sources::from_files("studio", files).unwrap()
}

impl Screen {
    pub fn studio(lua: &str, more: &[(&str, &[u8])]) -> Screen {
        let session = Session::start(Library::default(), sources(lua, more), Start::default()).unwrap();
        let mut screen = Screen { session, scene: Scene::default(), panels: Vec::new() };
        (0..3).for_each(|_| screen.frame(1.0));
        screen
    }

    /// With one overlay, whose body this is.
    pub fn drawing(body: &str) -> Screen {
        Screen::studio(&format!("overlay 'o' {{ draw = function(me, board) {body} end }}"), &[])
    }

    pub fn run(&mut self, lua: &str) -> String {
        let result = self.session.console(lua).unwrap();
        self.frame(1.0);
        result
    }

    pub fn styled(&self) -> Vec<(Mark, Style)> {
        assert_eq!(self.scene.problems(), []);
        self.scene
            .frame()
            .styled_marks()
            .map(|(mark, style)| (mark.clone(), style.cloned().unwrap_or_default()))
            .collect()
    }

    /// The number of each cell of the sheet that is drawn, by its place in halves of a cell.
    pub fn numbers(&self) -> Vec<((i32, i32), u8)> {
        assert_eq!(self.scene.problems(), []);
        let number = |(Colour([red, ..]), at): (Colour, Point)| ((at * 2.0).cell(), red);
        self.sprites().into_iter().map(number).collect()
    }
}
