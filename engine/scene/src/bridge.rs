//! Every function of the prelude that a scene calls, with its types. Text of numbers is as in `transfer_buffer.rs`.

use mlua::{LuaString, Table, Value};
use moonkeep_rules::{Serialized, prelude_functions};

use crate::{Controls, Local};

prelude_functions! {
    mod view = "scene.init", by call_view {
        /// Gives what a window needs to know of these rules, unless it has been told.
        fn attach(again: bool) -> Option<Table>;
        fn localise(local: Serialized<Local>);
        fn sync(given: Table);
        fn place(zoom: f32, room: [f32; 4], axes: [f32; 6], compact: bool, touch: bool);
        /// Gives the requests, the faults, whether to pause, the speed and the fog.
        fn take() -> (Vec<Table>, Vec<Table>, bool, Option<f32>, Option<u8>);
        fn take_back();
        fn begin();
        fn start();
        /// Gives the music that should be playing.
        fn update(seconds: f32) -> Option<Table>;
        fn point(under: Vec<u32>, x: Option<f32>, y: Option<f32>);
        fn key(name: &str);
        fn hold(before: Serialized<Vec<Controls>>, now: Serialized<Vec<Controls>>, seconds: f32);
        fn hears(key: &str) -> bool;
        /// Gives whether an input has kept it from the camera.
        fn wheel(notches: i32) -> bool;
        fn click(right: bool, double: bool);
        fn press(right: bool);
        fn drag(phase: &str, right: bool);
        fn help() -> Table;
        fn panels() -> Table;
        fn use_widget(widget: &Table, value: Value, y: Option<f32>, right: bool);
        fn interact(widget: &Table, what: &str, value: Value, y: Option<f32>);
        /// Gives the widget that follows the pointer, while something is being dragged.
        fn ghost() -> Option<Table>;
        fn drop_on_board();
        fn list_saves(saves: Serialized<serde_json::Value>);
        fn new_looks() -> Option<Vec<Table>>;
        /// Takes each Aseprite file's name, and then the names of its tags.
        fn name_tags(files: Vec<Vec<String>>);
        /// Gives the ambient light, the light's z, its limit, and the vision whose walls cast shadows.
        fn lighting() -> (u32, f32, f32, Option<usize>);
        fn tiles() -> LuaString;
        fn sprites(ids: LuaString, changed: bool) -> LuaString;
        /// Gives the shapes, and their texts.
        fn overlays(places: LuaString) -> (LuaString, Vec<LuaString>);
        fn dots(minimap: &Table, ids: LuaString) -> LuaString;
    }
    mod runner = "tooling.test_runner", by call {
        fn names() -> Vec<String>;
        fn run(number: usize);
    }
    mod driver = "scene.testing", by call_view {
        fn read_messages_with(read: mlua::Function);
    }
    mod inspector = "scene.inspector", by call_view {
        fn sight(entity: u32) -> Vec<f32>;
    }
}
