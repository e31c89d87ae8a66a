//! The modder's workbench, which developer mode opens: a timeline below the board and tools beside it.

mod console;
mod inspector;
mod profiler;
mod test_maker;
mod timeline;
mod what_if;

use egui::{Context, SidePanel};
use moonkeep_sim::Session;
use moonkeep_sim::scene::{Guides, Scene};
pub use profiler::Timings;
pub use timeline::clock_time;

use crate::controls::button;
use crate::play::Order;
use crate::theme::Shades;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Inspector,
    Console,
    Profiler,
    WhatIf,
    Test,
}

const TOOLS: [(Tool, &str, &str); 5] = [
    (Tool::WhatIf, "What if", "Compare what happened with what the rules as they are now would do"),
    (Tool::Inspector, "Inspect", "Entities and saved state, with the line that set each value"),
    (Tool::Console, "Console", "Run Lua in the match"),
    (Tool::Profiler, "Profile", "Time by mod, system and trait"),
    (Tool::Test, "Make a test", "Write the last stretch of play as a Lua test"),
];

#[derive(Default)]
pub struct Workbench {
    tool: Option<Tool>,
    guides: Guides,
    inspector: inspector::Inspector,
    console: console::Console,
    profiler: profiler::Profiler,
    what_if: what_if::Comparison,
    test_maker: test_maker::TestMaker,
}

impl Workbench {
    /// Whether the next click on the board is the inspector's, and not the game's.
    pub fn is_picking(&self) -> bool {
        self.inspector.picking
    }

    pub fn pick(&mut self, entity: Option<u32>) {
        self.inspector.choose(entity);
    }

    pub fn forget_match(&mut self) {
        (self.inspector, self.what_if) = Default::default();
    }

    /// A replay has the timeline even outside developer mode.
    pub fn show(
        &mut self,
        ctx: &Context,
        session: &mut Session,
        scene: &mut Scene,
        timings: &Timings,
        replaying: bool,
    ) -> Option<Order> {
        let (developer, mut order) = (scene.pace.developer, None);
        self.console.hear(session);
        if developer || replaying {
            order = timeline::show(ctx, session, scene.pace, replaying, self.what_if.parting(), |ui| {
                if !developer {
                    return;
                }
                for (tool, name, hint) in TOOLS.into_iter().rev() {
                    if button(name).hint(hint).selected(self.tool == Some(tool)).show(ui) {
                        self.tool = Some(tool).filter(|_| self.tool != Some(tool));
                    }
                }
                ui.add_space(8.0);
                crate::controls::toggle(
                    ui,
                    "Sight",
                    "What entities see; the inspected one alone, if there is one",
                    &mut self.guides.sight,
                );
                crate::controls::toggle(ui, "Routes", "Where movers are going", &mut self.guides.routes);
            });
        }
        let tool = self.tool.filter(|_| developer);
        self.profiler.follow(session, tool == Some(Tool::Profiler));
        self.inspector.picking &= tool == Some(Tool::Inspector);
        self.guides.chosen = self.inspector.entity.filter(|_| tool == Some(Tool::Inspector));
        scene.guides = if developer { self.guides } else { Guides::default() };
        let Some(tool) = tool else { return order };
        let shades = Shades::of(ctx);
        let side = SidePanel::right("workbench").frame(shades.docked().fill(shades.panel.to_opaque()));
        side.default_width(350.0).width_range(260.0..=640.0).show(ctx, |ui| {
            ui.set_min_width(ui.available_width());
            match tool {
                Tool::Inspector => self.inspector.show(ui, session),
                Tool::Console => self.console.show(ui, session),
                Tool::Profiler => self.profiler.show(ui, session, timings),
                Tool::WhatIf => order = order.take().or(self.what_if.show(ui, session)),
                Tool::Test => self.test_maker.show(ui, session),
            }
        });
        order
    }
}
