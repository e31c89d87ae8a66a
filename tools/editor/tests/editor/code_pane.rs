//! Completion, documentation and search in the code pane.

use egui::{Key, Modifiers};

use crate::screen::Screen;
use crate::{Home, text};

const SOURCE: &str = "local saved = state { catches = 0 }\n\
    local tackle = require \"pond.tackle\"\n\
    event \"hooked\" { doc = \"A fish has bitten.\", fields = { strength = 1 } }\n";
const TACKLE: &str =
    "local tackle = {}\n--- Throws the line.\nfunction tackle.cast(far) end\nreturn tackle\n";

fn at_the_code(home: &Home) -> Screen {
    home.write("mods/pond/angling.lua", SOURCE);
    home.write("mods/pond/tackle.lua", TACKLE);
    let mut screen = Screen::open(home, "pond", "pond");
    screen.press("Code");
    screen.press("angling.lua");
    screen
}

/// The last letter is typed, and the rest pasted.
fn type_line(screen: &mut Screen, line: &str) {
    let (pasted, typed) = line.split_at(line.len() - 1);
    screen.write("Source", &format!("{SOURCE}{pasted}"));
    screen.type_text(typed);
}

fn last_line(screen: &Screen) -> &str {
    text(screen.workspace(), "angling.lua").strip_prefix(SOURCE).unwrap()
}

#[test]
fn tab_completes_a_name_from_the_declarations() {
    let home = Home::new();
    let mut screen = at_the_code(&home);
    for (typed, rest, said) in [
        ("world.spa", "wn", "A new entity."),
        ("x = 'é' .. world.spa", "wn", "world.spawn(prototype: Name"),
        ("math.flo", "or", "math.floor"),
        ("world.spawn('minn", "ow", "Traits: fish"),
        ("world.spawn('minnow', { glo", "ws", "glows"),
        ("carp:emit(\"hoo", "ked", "A fish has bitten."),
        ("carp:emit('hooked', { stre", "ngth", "strength"),
        ("world.after(3, 'hoo", "ked", "Fields: strength"),
        ("carp:desp", "awn", "Entity:despawn()"),
        ("me:toa", "st", "Me:toast("),
        ("carp.glo", "ws", "trait \"pond:glows\""),
        ("world.entity(1).fish.wei", "ght", "From 0 to 500."),
        ("prototype 'eel' { glows = {}, fish = { mouth = { tee", "th", "teeth = 0"),
        ("patch 'minnow' { fish = { water = 'bra", "ckish", "\"brackish\""),
        ("prototype 'eel' { extends = 'minn", "ow", "pond:minnow"),
        ("system 'tide' { run = function() if a then f(b, c) end end, eve", "ry", "integer"),
        ("saved.cat", "ches", "catches = 0"),
        ("tackle.ca", "st", "Throws the line."),
        ("require 'pond.tac", "kle", "pond/tackle.lua"),
        ("tack", "le", "1 of 1"),
    ] {
        type_line(&mut screen, typed);
        assert!(screen.shows("Tab completes it") && screen.shows(said), "{typed}");
        screen.key(Modifiers::NONE, Key::Tab);
        assert_eq!(last_line(&screen), format!("{typed}{rest}"));
    }
    for typed in ["-- world.spa", "local wor", "x = 1.", "print('wor", "if a then end"] {
        type_line(&mut screen, typed);
        assert!(!screen.shows("Tab completes it"), "{typed}");
    }
}

#[test]
fn enter_starts_a_line_unless_a_name_has_been_chosen() {
    let home = Home::new();
    let mut screen = at_the_code(&home);
    for (keys, wanted) in [
        (&[Key::Enter][..], "carp.fish.w\n"),
        (&[Key::ArrowDown, Key::Enter], "carp.fish.water"),
        (&[Key::Escape, Key::Tab], "carp.fish.w\t"),
    ] {
        type_line(&mut screen, "carp.fish.w");
        keys.iter().for_each(|key| screen.key(Modifiers::NONE, *key));
        assert_eq!(last_line(&screen), wanted);
    }
    type_line(&mut screen, "carp.fish.w");
    screen.click_on("Complete words");
    screen.type_text("!");
    assert_eq!(last_line(&screen), "carp.fish.words!");
}

#[test]
fn a_name_that_is_pointed_at_is_explained() {
    let home = Home::new();
    let mut screen = at_the_code(&home);
    screen.write("Source", "inspect(1)");
    screen.point_at(screen.rect("Source").min + egui::vec2(20.0, 8.0));
    screen.wait_for("Any value as readable text");
    screen.key(Modifiers::NONE, Key::Home);
    assert!(!screen.shows("Any value as readable text"));
}

#[test]
fn a_search_lists_lines_and_opens_them() {
    let home = Home::new();
    let mut screen = at_the_code(&home);
    screen.key(Modifiers::COMMAND, Key::F);
    screen.type_text("throws");
    assert!(screen.shows("1 line"));
    screen.press("pond/tackle.lua:2");
    assert!(screen.shows("function tackle.cast(far)"));
    screen.write("Search (Ctrl+F)", "THROWS");
    assert!(screen.shows("0 lines"));

    let mut screen = Screen::open(&home, "tower", "frost");
    screen.press("Code");
    screen.write("Search (Ctrl+F)", "e");
    assert!(!screen.shows("The first"));
    screen.press("All mods");
    assert!(screen.shows("The first 1000 lines"));
}
