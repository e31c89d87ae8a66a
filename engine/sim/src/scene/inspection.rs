//! What the workbench shows of a match: rows for its inspector, and routes and sight on the board.

use super::actors::Figure;
use super::drawing::in_cells;
use super::frame::{FRONT, Mark};
use super::geometry::{Point, Rect, point};
use super::reading::{list, text};
use super::{Colour, Scene};
use crate::board::EntityId;
use crate::{Problem, Simulation};

const Z: f32 = 1e9;
const ROUTE: Colour = Colour::packed(0x60e0ffc0);
const SIGHT: Colour = Colour::packed(0xffe06038);
const CHOSEN: Colour = Colour::packed(0xff60d0ff);
/// With nothing chosen, sight is shown for at most this many entities.
const MOST_VIEWERS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Guides {
    pub routes: bool,
    pub sight: bool,
    /// An entity to outline. Sight is then shown for it alone.
    pub chosen: Option<u32>,
}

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

impl Simulation {
    /// An entity's rows, or else those of the saved state. `toggled` holds the paths that have been opened or closed.
    pub fn inspect(&self, entity: Option<u32>, toggled: &[String]) -> Result<Vec<Row>, Problem> {
        Ok(list(&self.call("view.inspector", "rows", (entity, toggled))?, |row| {
            Ok(Row {
                depth: row.raw_get("depth")?,
                path: text(&row, "path")?.unwrap_or_default(),
                name: text(&row, "name")?.unwrap_or_default(),
                value: text(&row, "value")?.unwrap_or_default(),
                open: row.raw_get("open")?,
                origin: text(&row, "origin")?,
                entity: row.raw_get("entity")?,
            })
        })?)
    }
}

impl Scene {
    pub(super) fn draw_guides(&mut self, simulation: &Simulation, figures: &[Figure]) -> Result<(), Problem> {
        let (Guides { routes, sight, chosen }, camera, frame) =
            (self.guides, &self.stage.camera, &mut self.stage.frame);
        let cells = |first: Point, size| {
            Rect::new(first - point(0.5, 0.5), size).corners().map(|at| camera.to_screen(at))
        };
        let (mut viewers, mut shaded) = (0, rustc_hash::FxHashSet::default());
        for figure in figures {
            if sight && chosen.is_none_or(|id| id == figure.id) && viewers < MOST_VIEWERS {
                let seen: Vec<f32> = simulation.call("view.inspector", "sight", figure.id)?;
                viewers += usize::from(!seen.is_empty());
                for &[x, y] in seen.as_chunks().0.iter().filter(|&&[x, y]| shaded.insert(point(x, y).cell()))
                {
                    frame.add(Z, FRONT, Mark::flat(cells(point(x, y), point(1.0, 1.0)), SIGHT));
                }
            }
            if routes && let Some(route) = simulation.vm.host.board.borrow().route(EntityId(figure.id)) {
                let ahead = route.into_iter().map(|cell| in_cells(cell.centre()));
                let mut points: Vec<_> =
                    std::iter::once(figure.at).chain(ahead).map(|at| camera.to_screen(at)).collect();
                points.dedup();
                let end = points[points.len() - 1];
                frame.add(Z, FRONT, Mark::Line { points, closed: false, width: 1.5, colour: ROUTE });
                frame.add(
                    Z,
                    FRONT,
                    Mark::Ellipse { centre: end, radii: point(3.5, 3.5), width: 0.0, colour: ROUTE },
                );
            }
            if chosen == Some(figure.id) {
                let points = cells(figure.at, figure.footprint).to_vec();
                frame.add(Z, FRONT, Mark::Line { points, closed: true, width: 2.0, colour: CHOSEN });
            }
        }
        Ok(())
    }

    /// The entity to inspect at a place on the screen: one drawn there, or else one that stands on that cell.
    pub fn inspect_at(&self, simulation: &Simulation, at: Point) -> Option<u32> {
        let (x, y) = self.stage.camera.to_board(at).cell();
        let standing = || simulation.vm.host.board.borrow_mut().at(crate::board::Cell::new(x, y), None).pop();
        self.under(at).first().copied().or_else(|| standing().map(|id| id.0))
    }
}
