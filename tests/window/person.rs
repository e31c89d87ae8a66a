//! Settings, languages, sound and the mod manager.

use serde_json::{Value, json};

use crate::harness::{Frame, Window};

const POND: &str = r#"local saved = state { fed = 0 }
local own = preferences { boast = false }
trait "fish" { config = { speed = 1 } }
prototype "carp" { fish = {} }
command "feed" { apply = function() saved.fed = saved.fed + 1 cue("splash", 1, 1) end }
sound "splash" { voices = { { notes = "a4:0.5" } } }
visual "splash" { sound = "splash" }
music "lull" { voices = { { notes = "c4", volume = 0 } } }
game { title = "A Pond", start = function() grid.resize(8, 8) world.spawn("carp", { x = 4, y = 4, team = 1 }) end }
panel "main" { view = function()
  local fed = ("Fed %d times"):format(saved.fed)
  return ui.column { fed, own.boast and "The best pond", ui.button { "Feed", command = "feed", key = "f" } }
end }
"#;

fn add_mod(window: &Window, name: &str, more: Value, lua: &str) {
    let mut manifest = json!({ "name": name, "version": "1.0.0" });
    manifest.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    window.write(&format!("mods/{name}/mod.json"), &manifest.to_string());
    window.write(&format!("mods/{name}/init.lua"), lua);
}

fn pond() -> Option<Window> {
    Window::prepare().inspect(|window| add_mod(window, "pond", json!({}), POND))
}

fn has_played(frame: &Frame, sound: &str) -> bool {
    frame.0["sounds"].as_array().is_some_and(|all| all.contains(&sound.into()))
}

fn press_all(window: &mut Window, buttons: &[&str]) {
    buttons.iter().for_each(|button| window.press(button));
}

#[test]
fn keys_colours_and_preferences_are_changed_in_the_menu_and_kept() {
    let Some(mut window) = pond() else { return };
    window.launch(&["play", "pond"]);
    let carp = window.cell(4, 4);
    assert_eq!(window.pixel(carp), [0x40, 0x78, 0xe0]);
    press_all(&mut window, &["Menu", "F"]);
    window.key("ctrl+g");
    window.press("F2");
    window.key("p");
    window.screenshot("keys");
    press_all(&mut window, &["Settings", "Music", "Colour-blind", "Boast"]);
    window.wait_for("50%");
    window.screenshot("settings");

    window.launch(&["play", "pond"]);
    for key in ["f", "ctrl+g", "F2", "p"] {
        window.key(key);
    }
    let frame = window.wait_for("Fed 1 times");
    assert!(frame.0["paused"] == true && frame.shows("The best pond"));
    assert_eq!(window.pixel(carp), [0x33, 0x52, 0xe8]);

    let narrow = window.frame().0["board"]["rect"][2].as_f64().unwrap() / 1.25;
    press_all(&mut window, &["Menu", "Reset the keys", "Settings", "100%", "125%"]);
    window.wait("a larger interface", |frame| frame.0["board"]["rect"][2] == narrow);
    let kept: Value =
        serde_json::from_slice(&std::fs::read(window.path("home/settings.json")).unwrap()).unwrap();
    assert_eq!((&kept["music"], &kept["keys"]), (&json!(50), &json!({})));
}

#[test]
fn sound_needs_no_device_and_a_missing_one_is_shown() {
    let Some(mut window) = pond() else { return };
    window.launch(&["play", "pond"]);
    window.press("Feed");
    window.wait("the splash", |frame| has_played(frame, "pond:splash") && frame.0["music"] == "pond:lull");
    assert_eq!(std::fs::read_to_string(window.path("errors.txt")).unwrap(), "");

    window.edit("mods/pond/init.lua", "voices = { { notes = \"a4:0.5\" } }", "file = \"splash.ogg\"");
    window.wait_for("there is no such file as \"pond:splash.ogg\"");
    window.press("Feed");
    assert!(window.wait_for("🔇 pond:splash").shows("Fed 2 times"));
    window.screenshot("missing-sound");
}

#[test]
fn damaged_settings_are_a_warning_and_are_moved_aside() {
    let Some(mut window) = pond() else { return };
    window.write("home/settings.json", "{ \"format\": 1, \"mus");
    window.launch(&["play", "pond"]);
    press_all(&mut window, &["Menu", "Settings"]);
    window.wait_for("this is not a file of settings");
    window.press("Colour-blind");
    assert_eq!(
        std::fs::read_to_string(window.path("home/settings.damaged.json")).unwrap(),
        "{ \"format\": 1, \"mus"
    );
}

#[test]
fn the_engines_screens_are_all_in_spanish_and_a_games_gaps_stay_english() {
    let Some(mut window) = pond() else { return };
    let file = "mods/pond/lang/es/pond.json";
    window.write(
        file,
        r#"{ "format": 1, "texts": { "Fed {1} times": "Comidas: {1}", "A Pond": "Un estanque" } }"#,
    );
    window.launch(&[]);
    press_all(&mut window, &["A Pond", "Settings", "English", "Español"]);
    window.wait_for("Idioma");
    press_all(&mut window, &["Back", "Play", "Feed"]);
    assert!(window.wait_for("Comidas: 1").shows("Feed"));
    press_all(&mut window, &["Menu", "Settings", "Load", "Restart", "Save", "Save the game"]);
    window.wait_for("Guardada como «game 1»");
    assert_eq!(window.settle().0["untranslated"], json!(["Boast", "Feed"]));

    window.edit(file, "\"A Pond\"", "\"Feed\": \"Alimentar\", \"A Pond\"");
    window.wait_for("Alimentar");
}

#[test]
fn the_manager_explains_mods_and_a_save_offers_its_own() {
    let Some(mut window) = pond() else { return };
    let weeds = r#"local chosen = settings { depth = field.integer { 2, doc = "How deep they grow." } }
        local saved = state { grown = 7 }
        patch "pond:carp" { fish = { speed = scale(0.5) } }
        panel "weeds" { into = "pond:main", view = function() return "Depth " .. chosen.depth end }"#;
    add_mod(&window, "weeds", json!({ "depends": ["pond"] }), weeds);
    add_mod(&window, "lilies", json!({ "depends": ["weeds"] }), "patch 'pond:carp' { fish = { speed = 3 } }");
    add_mod(&window, "drought", json!({ "depends": ["pond"], "conflicts": ["weeds"] }), "");
    add_mod(&window, "herons", json!({ "depends": ["pond", "marsh"] }), "");
    window.launch(&[]);
    press_all(&mut window, &["A Pond", "Manage", "herons"]);
    window.wait_for("Needs marsh, which is not installed.");
    press_all(&mut window, &["Switch drought", "weeds"]);
    window.wait_for("Conflicts with drought, and will switch it off.");
    window.press("Switch lilies");
    assert!(window.wait_for("Switched on weeds, which lilies needs.").shows("Switched off drought"));
    window.press("All that are on");
    assert!(window.wait_for("weeds scales it, but lilies overrides that").shows("pond  ›  weeds  ›  lilies"));
    window.screenshot("mods");
    press_all(&mut window, &["weeds", "+", "Play", "Feed"]);
    window.wait_for("Depth 3");

    window.key("F10");
    window.press("weeds");
    window.wait_for("Switched off lilies, which needs weeds.");
    window.press("Continue");
    window.wait_for("It was played with weeds, which is off.");
    window.screenshot("other-mods");
    window.press("Load it with the mods that are on");
    window.wait_for("This save goes on without lilies, weeds");
    window.press("Details");
    let frame = window.wait_for("state of weeds has no declaration now, so it is kept dormant");
    assert!(frame.shows("Fed 1 times") && !frame.shows("Depth"));

    press_all(&mut window, &["Menu", "Load", "autosave", "Load it with its own mods"]);
    window.wait_for("Depth 3");
}
