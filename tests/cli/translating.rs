//! `moonkeep translate`, and what `check` says of a translation.

use crate::*;

const POND: &str = r#"
game { title = "The Pond", setup = { fish_count = field.integer { 3, doc = "How many swim." } } }
trait "fish" { doc = "For modders only." }
input "feed" { key = "f", doc = "Feed them", on_key = function() error "Not for players." end }
panel "main" { dock = "top_left", view = function(me)
  local found = ("a b"):match "^(%a+) of"
  return { ui.heading "Fish", ("%d%% fed, %+.1f kg"):format(1, 2), me.name .. (found and " swims" or " sinks") .. "." }
end }
"#;

#[test]
fn it_lists_what_players_read_and_then_only_what_is_still_empty() {
    let desk = Desk::new();
    desk.add_mod("pond", POND);
    desk.write("pond/checks.lua", "-- translate: no\nreturn \"Only for modders.\"");
    let listed = desk.ok("translate de ./pond").complains("no \"de\" translation: 8");
    let wanted = [
        "The Pond",
        "Fish",
        "{1}% fed, {2} kg",
        "{1} swims.",
        "{1} sinks.",
        "Fish count",
        "How many swim.",
        "Feed them",
    ];
    assert_eq!(listed.out.lines().collect::<Vec<_>>(), wanted.map(|text| format!("pond: \"{text}\"")));

    desk.ok("translate de ./pond --into mods/german");
    let path = "mods/german/lang/de/pond.json";
    let started = std::fs::read_to_string(desk.path(path)).unwrap();
    let edited =
        started.replace(": \"\"", ": \"so\"").replace("\"Feed them\": \"so\"", "\"Feed them\": \"\"");
    desk.write(path, &format!("\u{feff}{}", edited.replace('\n', "\r\n")));
    assert_eq!(desk.ok("translate de ./pond").out, "pond: \"Feed them\"\n");
    desk.ok("translate de ./pond --into mods/german");
    assert_eq!(std::fs::read_to_string(desk.path(path)).unwrap(), edited, "what was written is kept");
    assert!(desk.ok("translate de engine").out.contains("engine: \"Quick save\""));
}

#[test]
fn a_mistake_in_a_translation_names_its_line_and_the_file_is_left_alone() {
    let desk = Desk::new();
    desk.add_mod("pond", POND);
    for (text, words) in [
        ("{\"format\": 1, \"texts\": {\n\"Wave {1}\": \"Welle {2}\"}}", "{2}, which the English lacks"),
        ("{\"format\": 1, \"texts\": {\n\"Wave\": 7}}", "must be text"),
        ("{\"format\": 1, \"texts\": {\n\"Wave\" \"Welle\"}}", "not a translation"),
    ] {
        desk.write("pond/lang/de/pond.json", text);
        desk.run(&["check", "./pond"]).with_status(1).complains(words).complains("pond.json:2");
    }
    desk.run(&["translate", "de", "./pond", "--into", "pond"]).with_status(1).complains("not a translation");
    assert!(std::fs::read_to_string(desk.path("pond/lang/de/pond.json")).unwrap().contains("Welle"));
    desk.run(&["translate", "../de"]).with_status(2);
}
