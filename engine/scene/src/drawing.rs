//! Making a frame: layers, entities, fog, then whatever the mods draw.

use std::rc::Rc;

use mlua::{LuaString, Table};
use moonkeep_base::Problem;
use moonkeep_board::{self as board, Board, Footprint, ONE, VisionId};
use moonkeep_rules::Simulation;

use crate::actors::{Figure, Moment, Sighting};
use crate::bridge::view;
use crate::ground::{Ground, Tile};
use crate::lights::Ambience;
use crate::rect::{Point, Rect, in_cells, point};
use crate::scene::{grid_size, vm};
use crate::transfer_buffer::{Writer, records};
use crate::widget::{Dot, Minimap};
use crate::{Colour, Scene, fog, reading, shapes};

const MINIMAP_SECONDS: f64 = 0.2;
/// A larger grid than this gets no picture on a minimap.
const LARGEST_MINIMAP: u32 = 2048;
/// An entity may be drawn this many cells from where the board has it, while it slides there.
const SLIDE_CELLS: f32 = 3.0;

impl Scene {
    /// Makes the [frame](Self::frame). `between` is how far the last tick's moves have got, from 0 to 1.
    pub fn draw(&mut self, simulation: &Simulation, viewport: Rect, between: f32) {
        let mut tremor = Point::default();
        self.step(simulation, |scene| {
            scene.frame_board(simulation, viewport)?;
            tremor = scene.motion.tremor(scene.stage.camera.zoom(), scene.time);
            scene.stage.camera.shift(tremor);
            scene.stage.frame.clear();
            let (ambient, z, brightest, vision) = view::lighting(vm(simulation))?;
            let shadows = vision.map(|index| VisionId(index - 1));
            scene.stage.lights.begin(Ambience { ambient: Colour::packed(ambient), z, brightest, shadows });
            let tiles = scene.tiles(simulation)?;
            let reach = scene.stage.reach();
            let changed = scene.drawn.replace(vm(simulation).changes()) != Some(vm(simulation).changes());
            let (cells, fog) = (scene.stage.camera.bounds(reach).grow(SLIDE_CELLS), scene.fog);
            let figures = match scene.last_figures.take() {
                Some(last) if !changed && (last.cells, last.fog) == (cells, fog) => last.figures,
                _ => scene.figures(simulation, cells),
            };
            let sprites: LuaString = view::sprites(vm(simulation), ids(simulation, &figures)?, changed)?;
            scene.learn_looks(simulation)?;
            scene.draw_ground(&vm(simulation).board().borrow(), &tiles);

            let moment = Moment { time: scene.time, between, speed: scene.pace.speed };
            let places = scene.actors.draw(&mut scene.stage, &figures, records(&sprites.as_bytes()), moment);
            let places = vm(simulation).lua().create_string(places.0)?;
            let (drawn, texts): (LuaString, Vec<LuaString>) = view::overlays(vm(simulation), places)?;
            scene.learn_looks(simulation)?;
            let texts = texts.iter().map(LuaString::to_string_lossy).collect();
            shapes::draw(&mut scene.stage, &scene.actors, &drawn.as_bytes(), texts);
            let stage = &mut scene.stage;
            stage.lights.finish(&mut stage.frame, &stage.camera, &vm(simulation).board().borrow());
            scene.stage.camera.shift(std::mem::take(&mut tremor) * -1.0);
            scene.draw_guides(simulation, &figures)?;
            scene.last_figures = Some(Sighting { cells, fog, figures });
            Ok(())
        });
        // A step that failed has left the camera shaken.
        self.stage.camera.shift(tremor * -1.0);
        self.stage.frame.sort();
    }

    fn frame_board(&mut self, simulation: &Simulation, viewport: Rect) -> Result<(), Problem> {
        self.stage.camera.set_viewport(viewport);
        if !std::mem::replace(&mut self.started, true) {
            self.focus = None;
            self.start(simulation)?;
            // This finds the fog, without which the first frame would give the map away.
            view::update(vm(simulation), 0.0)?;
            self.answer(simulation)?;
        }
        if let Some((at, frames)) = self.focus {
            self.stage.camera.look_at(at);
            self.focus = (frames > 1).then_some((at, frames - 1));
        }
        self.move_camera(&vm(simulation).board().borrow());
        self.place(simulation)
    }

    fn move_camera(&mut self, board: &Board) {
        let middle = |id: u32| {
            let Footprint { origin, size } = board.footprint(board::EntityId(id))?;
            let at = self.actors.place(id).filter(|&shown| (shown - in_cells(origin)).length() < SLIDE_CELLS);
            Some(
                at.unwrap_or(in_cells(origin))
                    + point(size.width as f32 - 1.0, size.height as f32 - 1.0) * 0.5,
            )
        };
        self.motion.advance(&mut self.stage.camera, self.time, middle);
    }

    /// Keeps the middle of the board where it is, for when the whole window changes size.
    pub fn hold_centre(&mut self) {
        self.look_at(self.stage.camera.centre());
    }

    pub(crate) fn learn_looks(&mut self, simulation: &Simulation) -> Result<(), Problem> {
        for table in view::new_looks(vm(simulation))?.unwrap_or_default() {
            let look = reading::look(&table, &mut self.stage, simulation.sources())?;
            self.stage.looks.push(look);
        }
        Ok(())
    }

    fn tiles(&mut self, simulation: &Simulation) -> Result<Vec<Tile>, Problem> {
        let tiles: LuaString = view::tiles(vm(simulation))?;
        self.learn_looks(simulation)?;
        Ok(records(&tiles.as_bytes()).map(Tile::from).collect())
    }

    /// The entities in a box of cells, but for those on cells that the fog has never shown.
    fn figures(&self, simulation: &Simulation, cells: Rect) -> Vec<Figure> {
        let mut board = vm(simulation).board().borrow_mut();
        if self.fog.is_some() {
            board.refresh_sight();
        }
        let fog = self.fog.map(|fog| board.fog_as_refreshed(fog));
        let fine =
            |at: Point| board::Point::new((at.x * ONE as f32) as i32, (at.y * ONE as f32) as i32).clamped();
        let figure = |placed: board::Placement| {
            let footprint = Footprint { origin: placed.position, size: placed.size };
            let in_sight = fog.as_ref().is_none_or(|fog| fog.shows(footprint));
            let known = in_sight
                || fog
                    .as_ref()
                    .is_some_and(|fog| board.tiling().area(footprint).cells().any(|cell| fog.explored(cell)));
            known.then(|| Figure {
                id: placed.id.0,
                at: in_cells(placed.position),
                before: in_cells(placed.previous),
                heading: in_cells(placed.heading),
                footprint: point(placed.size.width as f32, placed.size.height as f32),
                in_sight,
            })
        };
        board.placements(fine(cells.min), fine(cells.max)).into_iter().filter_map(figure).collect()
    }

    fn draw_ground(&mut self, board: &Board, tiles: &[Tile]) {
        let ground = Ground { board, fog: self.fog.map(|fog| board.fog_as_refreshed(fog)), tiles };
        if self.plain {
            ground.draw_plainly(&mut self.stage, &self.layers);
        }
        for &layer in self.layers.iter().filter(|layer| layer.holds_prototypes) {
            ground.draw(&mut self.stage, layer);
        }
        let area = ground.in_view(&self.stage, 0.0);
        if let Some(fog) = ground.fog.as_ref().filter(|_| !area.is_empty()) {
            fog::draw(&mut self.stage, fog, area);
        }
    }

    pub(crate) fn refresh_minimaps(
        &mut self,
        simulation: &Simulation,
        widgets: &[Table],
    ) -> Result<(), Problem> {
        if !self.started {
            self.minimaps.clear();
        } else if self.time >= self.minimaps_due || widgets.len() != self.minimaps.len() {
            self.minimaps_due = self.time + MINIMAP_SECONDS;
            let maps = widgets.iter().map(|widget| self.minimap(simulation, widget).map(Rc::new));
            self.minimaps = maps.collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    fn minimap(&mut self, simulation: &Simulation, widget: &Table) -> Result<Minimap, Problem> {
        let (tiles, layers) =
            (self.tiles(simulation)?, reading::list(&widget.raw_get("layer")?, reading::layer)?);
        let figures = self.figures(simulation, Rect::new(Point::default(), grid_size(simulation)));
        let chosen: LuaString = view::dots(vm(simulation), widget, ids(simulation, &figures)?)?;
        let dots = figures
            .iter()
            .zip(records(&chosen.as_bytes()))
            .filter_map(|(figure, record)| {
                let (colour, centre) =
                    (record.colour(0), figure.at + (figure.footprint - point(1.0, 1.0)) * 0.5);
                let shown = colour != Colour::CLEAR && (figure.in_sight || record.whole(1) == 1);
                shown.then_some(Dot { centre, cells: figure.footprint.x.max(figure.footprint.y), colour })
            })
            .collect();
        let board = vm(simulation).board().borrow();
        let ground =
            Ground { board: &board, fog: self.fog.map(|fog| board.fog_as_refreshed(fog)), tiles: &tiles };
        let board::Size { width, height } = board.size();
        let pixels = if width.max(height) <= LARGEST_MINIMAP {
            ground.shrink(&mut self.stage, &layers)
        } else {
            Vec::new()
        };
        Ok(Minimap { width: width as usize, height: height as usize, pixels, dots })
    }
}

fn ids(simulation: &Simulation, figures: &[Figure]) -> mlua::Result<LuaString> {
    let mut ids = Writer(Vec::with_capacity(8 * figures.len()));
    figures.iter().for_each(|figure| ids.put(figure.id));
    vm(simulation).lua().create_string(ids.0)
}
