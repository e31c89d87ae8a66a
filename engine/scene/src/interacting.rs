//! Typing, scrolling, dragging and a game's own menu, on their way to view code.

use mlua::Value;
use moonkeep_rules::{Serialized, Simulation};
use serde_json::json;

use crate::bridge::view;
use crate::details::Interaction;
use crate::interface::{Interface, MenuRequest};
use crate::rect::Point;
use crate::scene::{Scene, vm};
use crate::widget::Action;

impl Scene {
    /// What goes with the latest [`panels`](Self::panels).
    pub fn interface(&self) -> &Interface {
        &self.interface
    }

    /// Acts on a widget of the latest panels.
    pub fn interact(&mut self, simulation: &Simulation, action: Action, interaction: Interaction) {
        self.drawn = None;
        self.step(simulation, |scene| {
            let Some(widget) = scene.actions.get(action.0) else { return Ok(()) };
            let lua = vm(simulation).lua();
            let (what, value, y) = match interaction {
                Interaction::Edit(text) => ("edit", lua.pack(text)?, None),
                Interaction::Submit(text) => ("submit", lua.pack(text)?, None),
                Interaction::Scroll(position) => ("scroll", Value::Number(position), None),
                Interaction::RightClick(at) => ("right_click", lua.pack(at.x)?, Some(at.y)),
                Interaction::PickUp => ("pick_up", Value::Nil, None),
                Interaction::Drop => ("drop", Value::Nil, None),
            };
            view::interact(vm(simulation), widget, what, value, y)
        });
    }

    /// Drops what is being dragged, if anything, at a place on the board. With none it is only let go.
    pub fn drop_on_board(&mut self, simulation: &Simulation, at: Option<Point>) {
        self.drawn = None;
        self.step(simulation, |scene| {
            scene.point(simulation, at)?;
            view::drop_on_board(vm(simulation))
        });
    }

    pub fn take_menu_requests(&mut self) -> Vec<MenuRequest> {
        std::mem::take(&mut self.interface.requests)
    }

    /// Tells view code each save's name and its age in words, newest first.
    pub fn list_saves(&mut self, simulation: &Simulation, saves: &[(String, String)]) {
        let saves = saves.iter().map(|(name, age)| json!({ "name": name, "age": age })).collect();
        self.step(simulation, |_| view::list_saves(vm(simulation), Serialized(&saves)));
    }
}
