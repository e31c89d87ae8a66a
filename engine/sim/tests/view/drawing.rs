//! Turned sprites, polygons, text, edge tiles and shaders, as a frame describes them.

use moonkeep_sim::scene::{Blend, Colour, Mark, Pass, Point, point};

use crate::Screen;

fn near(a: Point, b: Point) -> bool {
    (a - b).length() < 0.01
}

#[test]
fn a_sprite_is_scaled_and_turned_about_its_pivot() {
    let screen = Screen::drawing(
        "board:sprite({ sheet = 'art.png', pivot = { 0, 8 } }, 3, 3, { rotation = math.pi / 2, scale = { 2, 1 }, blend = 'add' })",
    );
    let [(Mark::Picture { rect, .. }, style)] = &screen.styled()[..] else { panic!() };
    let corners = rect.corners().map(|corner| screen.scene.camera().to_board(style.turn.apply(corner)));
    let wanted = [point(3.0, 3.0), point(3.0, 5.0), point(2.0, 5.0), point(2.0, 3.0)];
    assert!(corners.into_iter().zip(wanted).all(|(a, b)| near(a, b)), "{corners:?}");
    assert_eq!(style.blend, Blend::Add);
}

#[test]
fn a_turned_entity_is_picked_where_it_is_drawn() {
    let mut screen = Screen::studio(
        "prototype 'beam' { look = { sheet = 'art.png', span = { 5, 1 }, turns = true } }",
        &[],
    );
    screen.run("world.spawn('studio:beam', { x = 5, y = 4 })");
    let picked = |screen: &Screen| {
        [point(7.0, 4.0), point(5.0, 6.0)]
            .map(|at| screen.scene.under(screen.scene.camera().to_screen(at)).len())
    };
    assert_eq!(picked(&screen), [1, 0]);
    screen.run("world.all('look')[1].look.face_y = 1");
    assert_eq!(picked(&screen), [0, 1]);
    screen.run("world.all('look')[1].look.rotation = math.pi / 2");
    assert_eq!(picked(&screen), [1, 0]);
    screen.run("world.all('look')[1].look.scale = 0.5");
    assert_eq!(picked(&screen), [0, 0]);
}

#[test]
fn a_concave_polygon_covers_its_own_area_whichever_way_it_winds() {
    for corners in [
        "{0,0},{5,0},{5,4},{4,4},{4,1},{1,1},{1,4},{0,4}",
        "{0,4},{1,4},{1,1},{4,1},{4,4},{5,4},{5,0},{0,0},{0,4}",
    ] {
        let screen = Screen::drawing(&format!(
            "local list = {{}} for i, at in ipairs {{ {corners} }} do list[i] = {{ x = at[1], y = at[2] }} end board:polygon(list, 'red')"
        ));
        let area = |(mark, _): &(Mark, _)| {
            let Mark::Quad { corners, .. } = mark else { panic!() };
            let [a, b, c, _] = corners.map(|corner| screen.scene.camera().to_board(corner));
            ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)).abs() / 2.0
        };
        assert!((screen.styled().iter().map(area).sum::<f32>() - 11.0).abs() < 0.01);
    }
}

#[test]
fn a_polygon_with_no_area_or_no_place_draws_nothing() {
    let screen = Screen::drawing(
        "board:polygon({}, 'red') board:polygon({ { x = 1, y = 1 }, { x = 2, y = 2 } }, 'red')
         board:polygon({ { x = 0/0, y = 1 }, { x = 2, y = 2 }, { x = 1/0, y = 0 } }, 'red')",
    );
    assert_eq!(screen.styled(), []);
}

#[test]
fn text_is_outlined_in_what_it_stands_out_from_unless_it_says_otherwise() {
    let screen = Screen::drawing(
        "board:text('a', 1, 1, { colour = 'white' }) board:text('b', 1, 1, { colour = 'black' })
         board:text('c', 1, 1, { outline = '#ff0000' }) board:text('d', 1, 1, { outline = false, width = 80, align = 'left' })",
    );
    let marks = screen.styled();
    let outlines = marks.iter().map(|(mark, style)| match mark {
        Mark::Text { colour, .. } => style.lettering.outline_of(*colour),
        _ => panic!(),
    });
    assert_eq!(Vec::from_iter(outlines), [0xff, 0xffffffff, 0xff0000ff, 0].map(Colour::packed));
    assert_eq!((marks[3].1.lettering.wrap, marks[3].1.lettering.align), (Some(80.0), -1));
}

#[test]
fn a_blend_lasts_to_the_end_of_its_overlay() {
    let screen = Screen::studio(
        "overlay 'a' { draw = function(_, board) board:disc(1, 1, 1, 'red') board:blend 'multiply' board:disc(1, 1, 1, 'red') end }
         overlay 'b' { draw = function(_, board) board:disc(1, 1, 1, 'red') end }",
        &[],
    );
    assert_eq!(
        Vec::from_iter(screen.styled().iter().map(|(_, style)| style.blend)),
        [Blend::Alpha, Blend::Multiply, Blend::Alpha]
    );
}

/// The tiles that are drawn for these cells of water.
fn terrain(edges: &str, cells: &str) -> Vec<((i32, i32), u8)> {
    let lua = format!(
        "prototype 'water' {{ look = {{ sheet = 'art.png', cell = {{ 63, 0 }}, edges = {{ cell = {{ 0, 0 }}, {edges} }} }} }}
         prototype 'ford' {{ extends = 'water', look = {{ cell = {{ 62, 0 }} }} }}"
    );
    let mut screen = Screen::studio(&lua, &[]);
    screen.run(&format!("for _, at in ipairs {{ {cells} }} do grid.set('studio:ground', at[1], at[2], at[3] or 'studio:water') end"));
    let mut numbers = screen.numbers();
    numbers.sort_unstable();
    numbers
}

#[test]
fn a_tile_is_picked_by_the_sides_that_join_and_the_grids_border_is_no_edge() {
    assert_eq!(terrain("kind = 'sides'", "{2,2},{3,2},{3,3}"), [((4, 4), 2), ((6, 4), 8 + 4), ((6, 6), 1)]);
    assert_eq!(terrain("kind = 'sides'", "{0,0}"), [((0, 0), 1 + 8)]);
}

#[test]
fn looks_join_each_other_only_within_a_group() {
    let cells = "{2,2},{3,2,'studio:ford'}";
    assert_eq!(terrain("kind = 'sides'", cells), [((4, 4), 0), ((6, 4), 0)]);
    assert_eq!(terrain("group = 'wet'", cells), [((4, 4), 2), ((6, 4), 8)]);
}

#[test]
fn a_blob_counts_a_corner_only_between_two_sides() {
    let middle =
        |cells: &str| terrain("kind = 'blob'", cells).iter().find(|tile| tile.0 == (6, 6)).unwrap().1;
    // The sets that count begin 0, 1, 4, 5, 7.
    assert_eq!(
        [middle("{3,3},{4,2}"), middle("{3,3},{3,2},{4,3}"), middle("{3,3},{3,2},{4,3},{4,2}")],
        [0, 3, 4]
    );
    assert_eq!(middle("{2,2},{3,2},{4,2},{2,3},{3,3},{4,3},{2,4},{3,4},{4,4}"), 46);
}

#[test]
fn corner_tiles_lie_once_over_each_corner_where_terrain_ends() {
    let wanted = [
        ((3, 3), 4),
        ((3, 5), 2),
        ((4, 4), 63),
        ((5, 3), 4 + 8),
        ((5, 5), 1 + 2),
        ((6, 4), 63),
        ((7, 3), 8),
        ((7, 5), 1),
    ];
    assert_eq!(terrain("kind = 'corners'", "{2,2},{3,2}"), wanted);
}

const GLSL: &str = "// Fades.\r\nvec4 effect(vec4 colour, vec2 uv) {\r\n  return oops;\r\n}\r\n";
const FADE: &str =
    "shader 'fade' { file = 'fade.glsl', uniforms = { amount = 0.5, tint = '#ff0000', way = { 1, 2 } } }";

fn shaded(body: &str) -> Screen {
    let lua = format!("{FADE} overlay 'o' {{ draw = function(me, board) {body} end }}");
    Screen::studio(&lua, &[("fade.glsl", GLSL.as_bytes())])
}

#[test]
fn a_shader_gets_its_defaults_but_for_the_values_that_are_given() {
    let marks =
        shaded("board:shader 'fade' board:disc(1, 1, 1, 'red') board:effect('fade', { way = { 3, 4 } })")
            .styled();
    assert_eq!(marks[0].1.shading.as_ref().unwrap().values, [0.5, 1.0, 0.0, 0.0, 1.0, 1.0, 2.0]);
    let Some(Pass::Effect(effect)) = &marks[1].1.pass else { panic!() };
    assert_eq!(effect.values[5..], [3.0, 4.0]);
}

#[test]
fn a_wrong_uniform_is_an_error_that_names_it() {
    for (given, wanted) in [("amont = 1", "amount"), ("way = 1", "the uniform way must be like")] {
        let screen = shaded(&format!("board:effect('fade', {{ {given} }})"));
        assert!(screen.scene.problems()[0].to_string().contains(wanted), "{}", screen.scene.problems()[0]);
    }
}

#[test]
fn each_compilers_error_is_put_at_its_line_of_the_shader() {
    let screen = shaded("");
    let shader = screen.scene.shaders().next().unwrap();
    for log in [
        "0:13(10): error: `oops' undeclared",
        "WARNING: 0:11: 'x' : unused\nERROR: 0:13: 'oops' : undeclared identifier",
        "0(13) : error C1008: undefined variable \"oops\"",
    ] {
        let problem = shader.problem(log, 10);
        let place = problem.place.unwrap();
        assert_eq!((place.line, place.source.as_deref()), (Some(3), Some("  return oops;")));
        assert!(place.file.ends_with("fade.glsl") && problem.message.contains("oops"), "{}", problem.message);
    }
    assert!(
        shader
            .problem("0:17(2): error: no function with name 'effect'", 10)
            .hint
            .unwrap()
            .contains("must define")
    );
}
