//! What only a graphics card does: lights, multiplying and shaders, read back from the screen.

use crate::harness::Window;

const GAME: &str = r##"
layer "rock" {}
vision "eyes" { blocked_by = "rock" }
lighting { ambient = "#404040", shadows = "eyes" }
shader "paint" { file = "paint.glsl", uniforms = { amount = 0 } }
game { start = function() grid.resize(12, 8) grid.set("rock", 3, 1, 1) end }
overlay "ground" { z = 0, draw = function(_, board) board:rect(0, 0, 12, 8, "#808080") board:light(1, 1, 60, "#ff0000") end }
overlay "marks" { draw = function(_, board)
  board:rect(0, 3, 12, 1, "#808080")
  board:blend "add"
  board:rect(1, 3, 1, 1, "#004000")
  board:blend "multiply"
  board:rect(2, 3, 1, 1, "#ff8000")
  board:blend()
  board:effect("paint", { amount = 0.5 })
end }
"##;
const PAINT: &str = "vec4 effect(vec4 colour, vec2 uv) { // Azul, más allá
\u{a0}\u{a0}return place.x > 9.5 ? vec4(0.0, 0.0, amount, 1.0) : pixel(uv);
}";

#[track_caller]
fn sees(window: &mut Window, (x, y): (i32, i32), wanted: [u8; 3]) {
    let got = window.pixel(window.cell(x, y));
    assert!(got.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 3), "{got:?}");
}

#[test]
fn lights_blends_and_a_shader_reach_the_screen_and_a_broken_shader_keeps_its_last_version() {
    let Some(mut window) = Window::prepare() else { return };
    window.write("mods/lamp/mod.json", r#"{ "name": "lamp", "version": "1.0.0" }"#);
    window.write("mods/lamp/init.lua", GAME);
    window.write("mods/lamp/paint.glsl", PAINT);
    window.launch(&["play", "lamp"]);
    sees(&mut window, (2, 1), [160, 32, 32]);
    sees(&mut window, (5, 1), [32, 32, 32]);
    sees(&mut window, (1, 3), [128, 192, 128]);
    sees(&mut window, (2, 3), [128, 64, 0]);
    sees(&mut window, (11, 1), [0, 0, 128]);

    window.edit("mods/lamp/paint.glsl", "amount", "amuont");
    assert!(window.wait_for("paint.glsl:2").shows("amuont"));
    sees(&mut window, (11, 1), [0, 0, 128]);
    window.edit("mods/lamp/paint.glsl", "0.0, amuont", "amount, 0.0");
    window.wait_until_gone("paint.glsl:2");
    sees(&mut window, (11, 1), [0, 128, 0]);
}
