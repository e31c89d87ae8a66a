//! The modder's workbench, which developer mode opens: a timeline below the board and tools beside it.

mod branches;
mod call_tree;
mod chart;
mod console;
mod finder;
mod flame_graph;
mod function_profiler;
mod history_chart;
mod inspector;
mod links;
mod profiler;
mod progress_bar;
mod scripts;
mod test_maker;
mod timeline;
mod what_if;
mod why;

use egui::{Context, SidePanel, TopBottomPanel, Ui};
use moonkeep_sim::Session;
use moonkeep_sim::scene::{Guides, Scene};
use moonkeep_ui::controls::{button, toggle};
use moonkeep_ui::theme::Shades;
pub use profiler::Timings;
pub use test_maker::EditorStatus;

use crate::action::MatchAction;

/// With less width than this left, as beside the editor, a tool goes below the board.
const ROOM_FOR_A_COLUMN: f32 = 1000.0;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Inspector,
    Find,
    Scripts,
    Console,
    Profiler,
    WhatIf,
    Futures,
    Test,
}

const TOOLS: [(Tool, &str, &str); 8] = [
    (Tool::WhatIf, "What if", "Compare what happened with what the rules as they are now would do"),
    (Tool::Futures, "Futures", "Return to what a command or an edit in the past has replaced"),
    (Tool::Inspector, "Inspect", "Entities, cells and saved state. Click a value to see why it is so"),
    (Tool::Find, "Find", "Go to the first tick at which a condition holds"),
    (Tool::Scripts, "Scripts", "Running scripts, with their lines and locals"),
    (Tool::Console, "Console", "Run Lua in the match"),
    (Tool::Profiler, "Profile", "Time by mod, system, function and line"),
    (Tool::Test, "Make a test", "Write the last stretch of play as a Lua test"),
];

#[derive(Default)]
pub struct Workbench {
    tool: Option<Tool>,
    guides: Guides,
    inspector: inspector::Inspector,
    finder: finder::Finder,
    scripts: scripts::Scripts,
    console: console::Console,
    profiler: profiler::Profiler,
    what_if: what_if::WhatIfTool,
    test_maker: test_maker::TestMaker,
}

impl Workbench {
    /// Whether the next click on the board is the inspector's, and not the game's.
    pub fn is_picking(&self) -> bool {
        self.inspector.picking
    }

    pub fn pick(&mut self, entity: Option<u32>, (x, y): (i32, i32)) {
        self.inspector.choose(entity, Some([x, y]));
    }

    pub fn forget_match(&mut self) {
        (self.inspector, self.scripts, self.what_if) = Default::default();
        self.finder.forget_match();
    }

    /// A replay has the timeline even outside developer mode.
    pub fn show(
        &mut self,
        ctx: &Context,
        session: &mut Session,
        scene: &mut Scene,
        timings: &Timings,
        replaying: bool,
        editor: EditorStatus,
    ) -> Option<MatchAction> {
        let (developer, mut action) = (scene.pace.developer, None);
        self.console.take_printed(session);
        if developer || replaying {
            let (divergence, can_edit) = (self.what_if.divergence(), matches!(editor, EditorStatus::Closed));
            let tools = developer.then_some(|ui: &mut Ui| self.choices(ui, can_edit));
            action = timeline::show(ctx, session, scene.pace, replaying, divergence, tools);
        }
        let tool = self.tool.filter(|_| developer);
        self.profiler.follow(session, tool == Some(Tool::Profiler));
        self.inspector.picking &= tool == Some(Tool::Inspector);
        self.guides.chosen = self.inspector.entity.filter(|_| tool == Some(Tool::Inspector));
        scene.guides = if developer { self.guides } else { Guides::default() };
        let Some(tool) = tool else { return action };
        let shades = Shades::of(ctx);
        let frame = shades.docked().fill(shades.panel.to_opaque());
        let is_wide = tool == Tool::Profiler && self.profiler.shows_functions;
        let contents = |ui: &mut Ui| {
            ui.set_min_size(ui.available_size());
            match tool {
                Tool::Inspector => action = action.take().or(self.inspector.show(ui, session)),
                Tool::Find => action = action.take().or(self.finder.show(ui, session)),
                Tool::Scripts => {
                    if let Some(entity) = self.scripts.show(ui, session) {
                        self.tool = Some(Tool::Inspector);
                        self.inspector.choose(Some(entity), None);
                    }
                }
                Tool::Console => self.console.show(ui, session),
                Tool::Profiler => action = action.take().or(self.profiler.show(ui, session, timings)),
                Tool::WhatIf => action = action.take().or(self.what_if.show(ui, session)),
                Tool::Futures => action = action.take().or(branches::show(ui, session)),
                Tool::Test => self.test_maker.show(ui, session, editor),
            }
        };
        let room = ctx.available_rect().size();
        if room.x >= ROOM_FOR_A_COLUMN && !is_wide {
            let side = SidePanel::right("workbench").frame(frame);
            side.default_width(350.0).width_range(260.0..=640.0).show(ctx, contents);
        } else {
            let below = TopBottomPanel::bottom("workbench below").frame(frame).resizable(true);
            below
                .default_height(room.y * 0.45)
                .height_range(150.0..=(room.y * 0.7).max(150.0))
                .show(ctx, contents);
        }
        action
    }

    fn choices(&mut self, ui: &mut Ui, can_edit: bool) -> Option<MatchAction> {
        let edit =
            button("Edit a rule").hint("Open the editor beside this match, on a new mod if it has none");
        let action = (can_edit && edit.show(ui)).then_some(MatchAction::Edit);
        for (tool, name, hint) in TOOLS {
            if button(name).hint(hint).selected(self.tool == Some(tool)).show(ui) {
                self.tool = Some(tool).filter(|_| self.tool != Some(tool));
                self.console.wants_keyboard = tool == Tool::Console;
                self.finder.wants_keyboard = tool == Tool::Find;
            }
        }
        ui.add_space(4.0);
        toggle(ui, "Routes", "Where movers are going", &mut self.guides.routes);
        toggle(
            ui,
            "Sight",
            "What entities see; the inspected one alone, if there is one",
            &mut self.guides.sight,
        );
        action
    }
}
