//! Drawing on hexes.

use moonkeep_editor::map::{Map, Piece, rectangle};

use crate::Home;

fn drawn(map: &Map, layer: usize) -> Vec<(i32, i32)> {
    rectangle((0, 0), (5, 5)).filter(|cell| map.get(layer, *cell).is_some()).collect()
}

#[test]
fn a_fill_follows_six_sides_and_a_shape_keeps_its_form_when_it_moves_by_a_row() {
    let home = Home::new();
    home.write("mods/moor/mod.json", r#"{ "name": "moor", "version": "1.0.0" }"#);
    home.write("mods/moor/init.lua", r#"prototype "bog" {} game { cells = "hex_rows" }"#);
    let mut map = Map::new(6, 6, home.open("moor", "moor").catalogue()).unwrap();
    let (layer, bog) = (map.layer("ground"), Piece::of("moor:bog"));
    // A line down to the right, and a hex that would touch its corner on squares.
    map.paint(layer, [(0, 0), (0, 1), (1, 2), (2, 3)], Some(&bog));
    assert_eq!(map.region(layer, (0, 0)).len(), 3);

    map.paint(layer, [(2, 3)], None);
    let mut pasted = map.clone();
    pasted.clear((0, 0), (5, 5));
    pasted.paste(&map.copy((0, 0), (1, 2)), (2, 1));
    assert_eq!(drawn(&pasted, layer), [(2, 1), (3, 2), (3, 3)]);
    map.resize(6, 6, (2, 1)).unwrap();
    assert_eq!(drawn(&map, layer), drawn(&pasted, layer));
}
