//! Text fields, drags, windows and a game's own menu, with a real pointer and keyboard.

use crate::harness::{Frame, Spot, Window};

const DESK: &str = r#"local saved = state { name = "Ada", said = "" }
command "rename" { args = { name = "" }, apply = function(_, args) saved.name = args.name end }
locals { heard = "", note = "one\ntwo three" }
local function hear(me, what) me.heard = me.heard .. what end
game { start = function() grid.resize(9, 9) end }
theme { bar = false, panel = "white", text = "black" }
input "keys" { key = { "b", "enter", "escape" }, on_key = function(me, key) hear(me, key) end }
input "board" {
  on_pick_up = function(_, click) return "cell" .. click.cell_x, "Cell" end,
  on_drop = function(me, value, click) hear(me, value .. ">" .. click.cell_x .. " ") end,
}
panel "side" { dock = "right", view = function(me)
  return {
    ui.text { "Named {name}.", with = { name = saved.name } },
    ui.text_field { value = saved.name, hint = "Name", max_length = 12,
      on_submit = function(_, name) me:command("rename", { name = name }) end },
    ui.text_field { value = me.note, hint = "Note" },
    ui.button { "Card", drag = "card", on_click = function() hear(me, "click ") end,
      on_right_click = function(_, click) hear(me, "right ") me.at = click end },
    ui.column { "Bin", frame = true, on_drop = function(_, value) hear(me, value .. ">bin ") end },
    ui.list { count = 100000, row = function(_, index) return "Row " .. index end },
    ui.button { "Trap", on_click = function() me.trapped = true end },
    ui.label { "/" .. me.heard .. "/", verbatim = true },
  }
end }
panel "corner" { width = 300, view = function() return "In the corner" end }
panel "window" { dock = "centre", width = 200, view = function() return ui.window { title = "Notes", "Text" } end }
panel "at" { view = function(me)
  return me.at and ui.window { x = me.at.screen_x, y = me.at.screen_y + 99, ui.button { "Shut", on_click = function() me.at = nil end } }
end }
panel "trap" { dock = "centre", modal = true, view = function(me)
  if me.trapped then me:open_menu "keys" return "Trapped" end
end }
"#;

fn desk() -> Option<Window> {
    let mut window = Window::prepare()?;
    window.write("mods/desk/mod.json", r#"{ "name": "desk", "version": "1.0.0" }"#);
    window.write("mods/desk/init.lua", DESK);
    window.launch(&["play", "desk"]);
    Some(window)
}

fn edges(frame: &Frame, panel: &str) -> [f64; 4] {
    [0, 1, 2, 3].map(|side| frame.0["floating"][panel][side].as_f64().unwrap())
}

#[test]
fn typing_and_pasting_stay_in_their_field() {
    let Some(mut window) = desk() else { return };
    window.press("Name");
    window.act(5, "key --delay 1 ctrl+a b o b Return");
    window.wait_for("Named bob.");
    window.press("Name");
    window.act(2, "key b Escape");
    assert!(!window.shows("bobb"));

    window.press("Name");
    // Ctrl is let go last, as people do.
    window.act(4, "keydown ctrl key a keyup ctrl key e v Return");
    window.wait_for("Named ev.");
    window.key("b");
    window.wait_for("/b/");

    window.press("Note");
    window.act(2, "key ctrl+a ctrl+c");
    window.press("Name");
    // The window library loses what arrives while it reads X11's clipboard, so this comes last.
    window.act(2, "key ctrl+a ctrl+v");
    window.wait("the pasted line, cut short", |frame| frame.texts().contains(&"one two thre"));
}

#[test]
fn things_are_dragged_both_ways_and_the_player_gets_out_of_a_trap() {
    let Some(mut window) = desk() else { return };
    let (card, bin) = (window.button("Card"), window.text("Bin"));
    window.drag(card, window.cell(7, 7));
    window.drag(window.cell(1, 7), bin);
    window.drag(card, bin);
    window.drag(card, Spot(card.0 + 20.0, card.1));
    window.right_click(card);
    assert!(window.button("Shut").0 > card.0, "it opens where it was asked to, over the docked panel");
    window.press("Shut");
    window.click(card);
    window.wait_for("/card>7 cell1>bin card>bin right click /");

    let thumb = window.button("scroll bar");
    window.drag(thumb, Spot(thumb.0, 790.0));
    window.wait_for("Row 100000");

    let title = window.text("Notes");
    window.drag(title, Spot(60.0, 40.0));
    let frame = window.settle();
    let (corner, moved) = (edges(&frame, "desk:corner"), edges(&frame, "desk:window"));
    assert!(moved[0] < 100.0 && (corner[3]..corner[3] + 10.0).contains(&moved[1]), "{corner:?} {moved:?}");
    window.screenshot("widgets");

    window.press("menu handle");
    window.press("Resume");
    window.press("Trap");
    window.press("Quit to the launcher");
    window.button("Play");
}
