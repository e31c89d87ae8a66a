//! Where light falls, and where walls keep it off.

use moonkeep_sim::scene::{Point, point};

use crate::Screen;

const DARK: &str = "lighting { ambient = 'black', shadows = 'eyes' }";

impl Screen {
    fn light_at(&self, x: f32, y: f32) -> [f32; 3] {
        assert_eq!(self.scene.problems(), []);
        self.scene.frame().lighting().unwrap().at(self.scene.camera().to_screen(point(x, y)))
    }

    fn is_lit(&self, x: f32, y: f32) -> bool {
        self.light_at(x, y)[0] > 0.0
    }
}

fn lamp(x: f32, y: f32, options: &str) -> Screen {
    let overlay = format!(
        "overlay 'o' {{ draw = function(_, board) board:light({x}, {y}, 16, '#ff8000', {{ {options} }}) end }}"
    );
    Screen::studio(&format!("{DARK} {overlay}"), &[])
}

#[test]
fn with_no_lights_there_is_no_pass() {
    assert!(Screen::drawing("").scene.frame().lighting().is_none());
}

#[test]
fn a_light_has_its_colour_and_fades_to_nothing_at_its_radius() {
    let screen = lamp(1.0, 1.0, "");
    let [red, green, blue] = screen.light_at(1.02, 1.01);
    assert!((red - 1.0).abs() < 0.01 && (green - 0.5).abs() < 0.01 && blue == 0.0);
    assert!((screen.light_at(9.0, 1.01)[0] - 0.5625).abs() < 0.01);
    assert!(!screen.is_lit(17.1, 1.01));
}

#[test]
fn a_wall_is_lit_itself_and_so_is_the_corner_of_a_room_but_nothing_behind_them() {
    let room = "for i = 0, 5 do grid.set('studio:rock', 5, i, 1) grid.set('studio:rock', i, 5, 1) end";
    let (mut screen, mut through) = (lamp(2.0, 2.0, ""), lamp(2.0, 2.0, "shadows = false"));
    screen.run(room);
    through.run(room);
    assert!(screen.is_lit(5.3, 2.1) && screen.is_lit(5.3, 5.1));
    assert!(!screen.is_lit(5.6, 2.1) && !screen.is_lit(5.7, 5.6));
    assert!(through.is_lit(5.6, 2.1));
}

/// Whether two segments cross.
fn crosses([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let side = |from: Point, to: Point, at: Point| {
        (to.x - from.x) * (at.y - from.y) > (to.y - from.y) * (at.x - from.x)
    };
    side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b)
}

#[test]
fn a_place_is_lit_once_if_no_wall_crosses_the_line_to_it_and_else_not_at_all() {
    let mut bits = 7u32;
    let mut draw = |most: u32| {
        bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (bits >> 8) % most
    };
    let (mut lit, mut dark) = (0, 0);
    for _ in 0..8 {
        let light = point(draw(10_000) as f32 / 997.0, draw(7000) as f32 / 997.0);
        let (mut screen, mut faces, mut solid, mut lua) =
            (lamp(light.x, light.y, ""), Vec::new(), Vec::new(), String::new());
        for cell in (0..96).map(|index| (index % 12, index / 12)).filter(|&cell| cell != light.cell()) {
            let corner = |dx: f32, dy: f32| point(cell.0 as f32 + dx, cell.1 as f32 + dy);
            let [a, b, c, d] = [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)];
            let (layer, value, sides) = match draw(24) {
                0 | 1 => ("rock", 1, vec![[a, b], [b, c], [c, d], [d, a]]),
                2 => ("fences", 1, vec![[b, c]]),
                3 => ("fences", 2, vec![[c, d]]),
                _ => continue,
            };
            solid.extend((layer == "rock").then_some(cell));
            faces.extend(sides);
            lua += &format!("grid.set('studio:{layer}', {}, {}, {value}) ", cell.0, cell.1);
        }
        screen.run(&lua);
        for _ in 0..300 {
            let at = point(draw(11_000) as f32 / 991.0, draw(7000) as f32 / 991.0);
            let is_open = !faces.iter().any(|&face| crosses([light, at], face));
            let wanted = if is_open { (1.0 - ((at - light).length() / 16.0).powi(2)).powi(2) } else { 0.0 };
            if !solid.contains(&at.cell()) {
                assert!(
                    (screen.light_at(at.x, at.y)[0] - wanted).abs() < 0.02,
                    "{light:?} to {at:?} after {lua}"
                );
                *if is_open { &mut lit } else { &mut dark } += 1;
            }
        }
    }
    assert!(lit > 400 && dark > 400, "{lit} and {dark}");
}

#[test]
fn a_looks_light_reaches_the_screen_from_beyond_it_and_goes_with_its_entity() {
    let torch = "prototype 'torch' { look = { sheet = 'art.png', light = { radius = 30 } } }";
    let mut screen = Screen::studio(&format!("{DARK} {torch}"), &[]);
    screen.run("grid.resize(60, 8) world.spawn('studio:torch', { x = 1, y = 1 })");
    screen.run("world.all('look')[1]:set_position(40, 1)");
    assert!(screen.is_lit(18.0, 1.3) && !screen.is_lit(9.0, 1.3));
    screen.run("world.all('look')[1]:despawn()");
    assert!(!screen.is_lit(18.0, 1.3));
}

#[test]
fn the_ambient_light_may_be_a_mix_and_a_wrong_one_leaves_the_board_visible() {
    let screen =
        Screen::studio("lighting { ambient = function() return '#ff0000', '#0000ff', 0.2 end }", &[]);
    assert_eq!(screen.light_at(1.0, 1.0), [0.8, 0.0, 0.2]);
    let screen = Screen::studio("lighting { ambient = function() return 'blak' end }", &[]);
    assert!(
        screen.scene.problems()[0].to_string().contains("black") && screen.scene.frame().lighting().is_none()
    );
}

#[test]
fn a_light_with_no_place_or_no_size_does_no_harm() {
    let lights = "for _, n in ipairs { 0/0, 1/0, -1/0, 1e30, -1, 0 } do board:light(n, 1e9, 3) board:light(1, 1, n) end";
    let screen =
        Screen::studio(&format!("{DARK} overlay 'o' {{ draw = function(_, board) {lights} end }}"), &[]);
    assert!(screen.is_lit(2.0, 1.3));
}

#[test]
fn hexes_and_the_walls_between_them_cast_shadows_too() {
    let lua = "patch.game 'studio' { cells = 'hex_rows' } overlay 'o' { draw = function(_, board) board:light(4, 4, 9) end }";
    let mut screen = Screen::studio(&format!("{DARK} {lua}"), &[]);
    screen.run("grid.set('studio:rock', 6, 4, 1) grid.set('studio:fences', 2, 4, 1) grid.set('studio:fences', 4, 4, 2)");
    let lit = [(5.0, 4.01), (6.3, 4.01), (8.0, 6.0), (3.0, 4.01), (3.0, 6.0), (4.01, 1.0)];
    let dark = [(6.6, 4.01), (9.0, 4.01), (2.0, 4.01), (4.0, 5.0), (5.0, 6.0)];
    assert_eq!(lit.map(|(x, y)| screen.is_lit(x, y)), [true; 6]);
    assert_eq!(dark.map(|(x, y)| screen.is_lit(x, y)), [false; 5]);
    assert!((screen.light_at(4.01, 2.0)[0] - (1.0f32 - 3.0 / 81.0).powi(2)).abs() < 0.02);
}
