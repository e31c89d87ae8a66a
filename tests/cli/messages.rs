//! What `check` and `translate` do with messages and fonts.

use crate::*;

const ENGLISH: &str = "fish = { $count ->\n    [one] A fish\n   *[other] { $count } fish\n}\nreed = Reed\n";

fn pond() -> Desk {
    let desk = Desk::new();
    desk.add_mod("pond", "game {}\nlocal name = message 'reed'");
    desk.write("pond/lang/en/pond.ftl", &format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n")));
    desk
}

#[test]
fn a_mistake_in_a_file_of_messages_is_reported_at_its_line() {
    let desk = pond();
    desk.ok("check ./pond").complains("0 errors, 0 warnings");
    for (line, words, status) in [
        ("fish = { $count".into(), "not Fluent's syntax", 1),
        ("fish = { $count ->\n    [one] Fisch\n}".into(), "default variant", 1),
        ("fish = { count } Fische".into(), "write { $count }", 1),
        ("reed = Rohr".into(), "twice", 1),
        (format!("fish = {}", "{".repeat(100_000)), "opening brackets", 1),
        ("fihs = Fisch".to_owned(), "did you mean \"fish\"", 0),
    ] {
        desk.write("pond/lang/de/pond.ftl", &format!("reed = Schilf\n{line}\n"));
        let place = format!("pond.ftl:{}", 1 + line.lines().count());
        desk.run(&["check", "./pond"]).with_status(status).complains(words).complains(&place);
    }
    desk.write("pond/lang/de/pond.ftl", "");
    desk.write("pond/more.lua", "-- message 'gone'\nlocal name = message(\"read\", {})");
    desk.run(&["check", "./pond"]).with_status(1).complains("more.lua:2").complains("did you mean \"reed\"");
}

#[test]
fn translate_lists_the_messages_that_are_left_and_keeps_what_is_written() {
    let (desk, path) = (pond(), "mods/german/lang/de/pond.ftl");
    assert_eq!(desk.ok("translate de ./pond").out, "pond: message fish\npond: message reed\n");
    desk.ok("translate de ./pond --into mods/german");
    let edited = std::fs::read_to_string(desk.path(path)).unwrap() + "reed = Schilf";
    assert!(edited.contains("#    *[other] { $count } fish\n# }\n"), "{edited}");
    desk.write(path, &edited);
    desk.ok("translate de ./pond --into mods/german");
    assert_eq!(std::fs::read_to_string(desk.path(path)).unwrap(), edited);
    assert_eq!(desk.ok("translate de ./pond").out, "pond: message fish\n");
}

#[test]
fn check_warns_of_letters_that_no_font_has_and_refuses_a_damaged_font() {
    let desk = pond();
    desk.write("pond/more.lua", "-- \u{e0fff}\nlocal text = 'Zażółć \u{e0ffe}'");
    desk.ok("check ./pond").complains("no font has \u{e0ffe} (U+E0FFE), so").complains("more.lua:2");
    desk.write("pond/torn.TTF", "not a font");
    desk.run(&["check", "./pond"]).with_status(1).complains("not a font that").complains("torn.TTF");
}
