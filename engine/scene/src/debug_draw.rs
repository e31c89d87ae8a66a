//! What the workbench draws on the board: routes, sight and the chosen entity.

use moonkeep_base::Problem;
use moonkeep_board::EntityId;
use moonkeep_rules::Simulation;

use crate::actors::Figure;
use crate::bridge::inspector;
use crate::frame::{FRONT, Mark};
use crate::rect::{Point, in_cells, point};
use crate::scene::vm;
use crate::{Colour, Guides, Scene};

const Z: f32 = 1e9;
const ROUTE: Colour = Colour::packed(0x60e0ffc0);
const SIGHT: Colour = Colour::packed(0xffe06038);
const CHOSEN: Colour = Colour::packed(0xff60d0ff);
/// With nothing chosen, sight is shown for at most this many entities.
const MOST_VIEWERS: usize = 24;

impl Scene {
    pub(crate) fn draw_guides(&mut self, simulation: &Simulation, figures: &[Figure]) -> Result<(), Problem> {
        let (Guides { routes, sight, chosen }, camera, frame) =
            (self.guides, &self.stage.camera, &mut self.stage.frame);
        let (mut viewers, mut shaded) = (0, rustc_hash::FxHashSet::default());
        for figure in figures {
            if sight && chosen.is_none_or(|id| id == figure.id) && viewers < MOST_VIEWERS {
                let seen: Vec<f32> = inspector::sight(vm(simulation), figure.id)?;
                viewers += usize::from(!seen.is_empty());
                for &[x, y] in seen.as_chunks().0.iter().filter(|&&[x, y]| shaded.insert(point(x, y).cell()))
                {
                    camera.mark_cells(point(x, y), point(1.0, 1.0), 0.0, SIGHT, |mark| {
                        frame.add(Z, FRONT, mark)
                    });
                }
            }
            if routes && let Some(route) = vm(simulation).board().borrow().route(EntityId(figure.id)) {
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
                camera.mark_cells(figure.at, figure.footprint, 2.0, CHOSEN, |mark| frame.add(Z, FRONT, mark));
            }
        }
        Ok(())
    }

    /// The entity to inspect at a place on the screen: one drawn there, or else one that stands on that cell.
    pub fn inspect_at(&self, simulation: &Simulation, at: Point) -> Option<u32> {
        let (x, y) = self.stage.camera.cell(self.stage.camera.to_board(at));
        let standing = || vm(simulation).board().borrow_mut().at(moonkeep_board::Cell::new(x, y), None).pop();
        self.under(at).first().copied().or_else(|| standing().map(|id| id.0))
    }
}
