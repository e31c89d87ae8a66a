//! Where cells fall on the screen.

use moonkeep_board::Tiling;

use crate::colour::Colour;
use crate::rect::{Point, Rect, point};

/// The zooms that the wheel stops at: whole numbers where possible, which keep pixel art crisp.
const ZOOMS: [f32; 14] = [0.125, 0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 12.0];
const PIXELS_A_NOTCH: f32 = 64.0;
/// Keeps the centres of screen pixels off the borders of art pixels, where rounding would open seams.
const NUDGE: Point = point(0.06, 0.06);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wheel {
    Zoom,
    Scroll,
    Nothing,
}

/// What a game's `camera` declares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraSpec {
    pub isometric: bool,
    /// Pixels of art in one cell.
    pub cell: Point,
    pub y_up: bool,
    /// With none, the grid is fitted to the screen.
    pub zoom: Option<f32>,
    pub min_zoom: f32,
    pub max_zoom: f32,
    pub wheel: Wheel,
    pub edge_scroll: bool,
    pub soft_fog: bool,
    pub background: Colour,
}

impl Default for CameraSpec {
    fn default() -> CameraSpec {
        CameraSpec {
            isometric: false,
            cell: point(16.0, 16.0),
            y_up: false,
            zoom: None,
            min_zoom: 0.125,
            max_zoom: 8.0,
            wheel: Wheel::Zoom,
            edge_scroll: false,
            soft_fog: false,
            background: Colour::packed(0x101018ff),
        }
    }
}

impl CameraSpec {
    /// From cells to pixels of art.
    #[inline]
    pub fn project(&self, at: Point) -> Point {
        let y = if self.y_up { -at.y } else { at.y };
        if self.isometric {
            point((at.x - y) * self.cell.x / 2.0, (at.x + y) * self.cell.y / 2.0)
        } else {
            point(at.x * self.cell.x, y * self.cell.y)
        }
    }

    /// A direction on the grid as one on the screen, unsquashed, so that the eight ways stay evenly spaced.
    pub fn heading(&self, way: Point) -> Point {
        let art = self.project(way);
        point(art.x / self.cell.x, art.y / self.cell.y)
    }

    pub fn unproject(&self, art: Point) -> Point {
        let (u, v) = (art.x / self.cell.x, art.y / self.cell.y);
        let at = if self.isometric { point(v + u, v - u) } else { point(u, v) };
        point(at.x, if self.y_up { -at.y } else { at.y })
    }

    /// The box, in pixels of art, around a grid of this size.
    pub fn extent(&self, grid: Point) -> Rect {
        Rect::around(Rect::new(point(-0.5, -0.5), grid).corners().map(|corner| self.project(corner)))
    }
}

#[derive(Clone, Debug)]
pub struct Camera {
    pub spec: CameraSpec,
    /// The shape of the game's cells. A hex fills [`CameraSpec::cell`] from side to side and from tip to tip.
    pub tiling: Tiling,
    zoom: f32,
    /// Where the centre of cell (0, 0) is on the screen.
    origin: Point,
    /// The part of the screen that docked panels leave to the board.
    viewport: Rect,
}

impl Default for Camera {
    fn default() -> Camera {
        let viewport = Rect::new(Point::default(), point(1280.0, 800.0));
        Camera {
            spec: CameraSpec::default(),
            tiling: Tiling::Squares,
            zoom: 1.0,
            origin: Point::default(),
            viewport,
        }
    }
}

impl Camera {
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    /// How far apart columns and rows are, in cells. Hexes interlock by a quarter.
    #[inline]
    pub(crate) fn pitch(&self) -> Point {
        match self.tiling {
            Tiling::HexRows => point(1.0, 0.75),
            Tiling::HexColumns => point(0.75, 1.0),
            _ => point(1.0, 1.0),
        }
    }

    /// How far the row or column of hexes at a position is shifted.
    #[inline]
    fn stagger(&self, at: Point) -> Point {
        let shift = |across: f32| (1.0 - (across.rem_euclid(2.0) - 1.0).abs()) / 2.0;
        match self.tiling {
            Tiling::HexRows => point(shift(at.y), 0.0),
            Tiling::HexColumns => point(0.0, shift(at.x)),
            _ => Point::default(),
        }
    }

    /// From a position to pixels of art.
    #[inline]
    pub fn project(&self, at: Point) -> Point {
        if !self.tiling.is_hex() {
            return self.spec.project(at);
        }
        let (at, pitch) = (at + self.stagger(at), self.pitch());
        self.spec.project(point(at.x * pitch.x, at.y * pitch.y))
    }

    pub fn unproject(&self, art: Point) -> Point {
        let (at, pitch) = (self.spec.unproject(art), self.pitch());
        let at = point(at.x / pitch.x, at.y / pitch.y);
        at - self.stagger(at)
    }

    /// The corners, in pixels of art, of the least box of cells that holds a grid of this size.
    pub fn outline(&self, grid: Point) -> [Point; 4] {
        let (pitch, last) = (self.pitch(), grid - point(1.0, 1.0));
        let shift = self.stagger(point(last.x.clamp(0.0, 1.0), last.y.clamp(0.0, 1.0)));
        let size = point(last.x * pitch.x, last.y * pitch.y) + shift + point(1.0, 1.0);
        Rect::new(point(-0.5, -0.5), size).corners().map(|corner| self.spec.project(corner))
    }

    /// From pixels of art to the screen.
    #[inline]
    pub fn place(&self, art: Point) -> Point {
        self.origin + art * self.zoom
    }

    #[inline]
    pub fn to_screen(&self, at: Point) -> Point {
        self.place(self.project(at))
    }

    pub fn to_board(&self, screen: Point) -> Point {
        self.unproject((screen - self.origin) * (1.0 / self.zoom))
    }

    /// Where cell (0, 0) is on the screen, and how far one step along x and along y goes, leaving out any stagger.
    pub fn axes(&self) -> [Point; 3] {
        let step = |way| self.spec.project(way) * self.zoom;
        [self.origin, step(point(self.pitch().x, 0.0)), step(point(0.0, self.pitch().y))]
    }

    pub fn centre(&self) -> Point {
        self.to_board(self.viewport.centre())
    }

    /// The box, in cells, around all that lies within `margin` pixels of art of the viewport.
    pub fn bounds(&self, margin: f32) -> Rect {
        let corners = self.viewport.grow(margin * self.zoom).corners();
        Rect::around(corners.map(|corner| self.to_board(corner))).grow(if self.tiling.is_hex() {
            1.0
        } else {
            0.0
        })
    }

    pub fn look_at(&mut self, at: Point) {
        self.put(at, self.viewport.centre());
    }

    fn put(&mut self, at: Point, screen: Point) {
        let origin = screen - self.project(at) * self.zoom;
        self.origin = point(origin.x.round(), origin.y.round()) + NUDGE;
    }

    /// Moves the board by whole pixels of the screen, however far that is from the grid.
    pub(crate) fn shift(&mut self, by: Point) {
        self.origin = self.origin + by;
    }

    /// The board stays still when a panel comes or goes, so that a second click lands where the first did.
    pub fn set_viewport(&mut self, viewport: Rect) {
        self.viewport = viewport;
    }

    pub fn set_zoom(&mut self, zoom: f32) {
        self.zoom_about(zoom, self.viewport.centre());
    }

    fn zoom_about(&mut self, zoom: f32, screen: Point) {
        let at = self.to_board(screen);
        self.zoom = zoom.max(self.spec.min_zoom).min(self.spec.max_zoom);
        self.put(at, screen);
    }

    /// Shows the middle of the grid at the declared zoom, or else the whole of it.
    pub fn reset(&mut self, grid: Point) {
        let (room, art) = (self.viewport.size(), Rect::around(self.outline(grid)).size());
        let fitted = 0.94 * (room.x / art.x.max(1.0)).min(room.y / art.y.max(1.0));
        self.set_zoom(self.spec.zoom.unwrap_or(if fitted > 2.0 { fitted.floor() } else { fitted }));
        self.look_at(self.middle(grid));
    }

    /// The position that is in the middle of a grid of this size.
    pub fn middle(&self, grid: Point) -> Point {
        match self.tiling.is_hex() {
            true => self.unproject(Rect::around(self.outline(grid)).centre()),
            false => (grid - point(1.0, 1.0)) * 0.5,
        }
    }

    /// Slides the board by some pixels of the screen, but not so far that the grid is lost.
    pub fn pan(&mut self, by: Point, grid: Point) {
        let (from, to) = (self.centre(), self.to_board(self.viewport.centre() - by));
        let keep = |from: f32, to: f32, size: f32| to.max(from.min(0.0)).min(from.max(size - 1.0));
        self.look_at(point(keep(from.x, to.x, grid.x), keep(from.y, to.y, grid.y)));
    }

    pub fn turn_wheel(&mut self, notches: i32, pointer: Point, grid: Point) {
        match self.spec.wheel {
            Wheel::Nothing => {}
            Wheel::Scroll => self.pan(point(0.0, notches as f32 * PIXELS_A_NOTCH), grid),
            Wheel::Zoom => {
                for _ in 0..notches.abs() {
                    let next = if notches > 0 {
                        ZOOMS.into_iter().find(|&zoom| zoom > self.zoom * 1.01)
                    } else {
                        ZOOMS.into_iter().rfind(|&zoom| zoom < self.zoom * 0.99)
                    };
                    self.zoom_about(next.unwrap_or(self.zoom), pointer);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: Point = point(40.0, 30.0);

    fn camera(isometric: bool, y_up: bool) -> Camera {
        let spec =
            CameraSpec { isometric, y_up, cell: point(64.0, 32.0), zoom: Some(1.0), ..Default::default() };
        let mut camera = Camera { spec, ..Default::default() };
        camera.reset(GRID);
        camera
    }

    #[test]
    fn a_cell_is_found_where_it_is_drawn() {
        for (isometric, y_up) in [(false, false), (false, true), (true, false), (true, true)] {
            let camera = camera(isometric, y_up);
            assert_eq!(camera.to_board(camera.to_screen(point(7.3, 11.6))).cell(), (7, 12));
        }
    }

    #[test]
    fn diamonds_and_flipped_rows_fall_as_the_manual_says() {
        assert_eq!(camera(true, false).spec.project(point(3.0, 1.0)), point(64.0, 64.0));
        assert_eq!(camera(false, true).spec.project(point(3.0, 1.0)), point(192.0, -32.0));
    }

    #[test]
    fn the_wheel_zooms_about_the_pointer_within_the_limits() {
        let (mut camera, pointer) = (camera(true, false), point(300.0, 200.0));
        let under = camera.to_board(pointer);
        camera.turn_wheel(30, pointer, GRID);
        assert_eq!(camera.zoom(), camera.spec.max_zoom);
        assert!((camera.to_board(pointer) - under).length() < 0.1);
    }

    #[test]
    fn scrolling_cannot_lose_the_grid() {
        let mut camera = camera(false, false);
        camera.pan(point(1e6, -1e6), GRID);
        assert_eq!(camera.centre().cell(), (0, 29));
    }
}
