//! Maps from Tiled. `TILED_DIR` names a folder of real ones.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use moonkeep_editor::map::Import;

use crate::Home;

pub const TMX: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" infinite="0">
 <tileset firstgid="1" name="sea" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <image source="sea.png" width="16" height="8"/>
  <tile id="1" type="Perch"/>
 </tileset>
 <layer id="1" name="fish" width="3" height="2"><data encoding="csv">1,2,0,0,2,2147483649</data></layer>
</map>"#;

const TMJ: &str = r#"{"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
 "tilesets": [{"firstgid": 1, "name": "sea", "tilewidth": 8, "tileheight": 8, "tilecount": 2, "columns": 2,
   "image": "sea.png", "imagewidth": 16, "imageheight": 8, "tiles": [{"id": 1, "type": "Perch"}]}],
 "layers": [{"type": "tilelayer", "id": 1, "name": "a \"<&> layer", "width": 3, "height": 2,
   "encoding": "base64", "data": "AQAAAAIAAAAAAAAAAAAAAAIAAAABAACA"}]}"#;

#[test]
fn xml_and_json_give_the_same_tiles() {
    let home = Home::new();
    home.write("reef.tmx", TMX);
    home.write("reef.tmj", &format!("\u{feff}{}", TMJ.replace('\n', "\r\n")));
    let import = Import::read(&home.path("reef.tmx")).unwrap();
    let placed = Vec::from_iter(import.placed.iter().map(|(cell, tile)| (*cell, tile.as_str())));
    assert_eq!(placed, [((0, 0), "sea   0"), ((1, 0), "sea   1"), ((1, 1), "sea   1"), ((2, 1), "sea   0")]);
    assert_eq!(Import::read(&home.path("reef.tmj")).unwrap(), import);

    let (tileset, layers) =
        (TMX.find("<tileset").unwrap()..TMX.find("<layer").unwrap(), TMJ.find("\"layers").unwrap());
    home.write("sea.tsx", &TMX[tileset]);
    let head = &TMJ[..TMJ.find("\"tilesets").unwrap()];
    home.write(
        "apart.tmj",
        &format!(r#"{head}"tilesets": [{{"firstgid": 1, "source": "sea.tsx"}}], {}"#, &TMJ[layers..]),
    );
    assert_eq!(Import::read(&home.path("apart.tmj")).unwrap(), import);
}

const SHEET: &str = r#"<tileset firstgid="1" name="sea" tilewidth="10" tileheight="10" tilecount="4" columns="2">
 <image source="sea.png" width="20" height="20"/><tile id="1" type="Perch"/></tileset>"#;

/// A map of 6×6 cells of 10 pixels.
fn tmx(inside: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="6" height="6" tilewidth="10" tileheight="10">{inside}</map>"#
    )
}

fn import(home: &Home, text: &str) -> Import {
    home.write("maps/map.tmx", text);
    Import::read(&home.path("maps/map.tmx")).unwrap()
}

fn placed(import: &Import) -> Vec<((i32, i32), &str)> {
    import.placed.iter().map(|(cell, tile)| (*cell, tile.as_str())).collect()
}

#[test]
fn an_object_goes_in_the_cell_where_tiled_shows_it() {
    let home = Home::new();
    let square = r#"width="10" height="10""#;
    for (orientation, alignment, layer, object, cell) in [
        ("orthogonal", "", "", format!(r#"gid="1" x="20" y="40" {square}"#), (2, 3)),
        ("orthogonal", "", "", r#"gid="1" x="20" y="40""#.into(), (2, 3)),
        ("orthogonal", "", "", format!(r#"gid="2147483649" x="17.5" y="42" {square}"#), (2, 3)),
        ("orthogonal", "", "", r#"gid="1" x="20" y="40" width="10" height="30""#.into(), (2, 3)),
        ("orthogonal", "", "", format!(r#"gid="1" x="20" y="30" rotation="90" {square}"#), (2, 3)),
        ("orthogonal", "", "", format!(r#"gid="1" x="30" y="30" rotation="180" {square}"#), (2, 3)),
        ("orthogonal", "topleft", "", format!(r#"gid="1" x="20" y="30" {square}"#), (2, 3)),
        ("orthogonal", "center", "", format!(r#"gid="1" x="25" y="35" {square}"#), (2, 3)),
        ("orthogonal", "bottomright", "", format!(r#"gid="1" x="30" y="40" {square}"#), (2, 3)),
        ("orthogonal", "", "", r#"type="a" x="29" y="30""#.into(), (2, 3)),
        ("orthogonal", "", "", format!(r#"class="a" x="19" y="28" {square}"#), (2, 3)),
        ("orthogonal", "", "", r#"name="a" x="20" y="30" width="40" height="30""#.into(), (2, 3)),
        ("orthogonal", "", r#"offsetx="20" offsety="-10""#, r#"type="a" x="0" y="40""#.into(), (2, 3)),
        ("isometric", "", "", r#"gid="1" x="30" y="40" width="20" height="25""#.into(), (2, 3)),
        ("isometric", "center", "", r#"gid="1" x="25" y="35" width="20" height="10""#.into(), (2, 3)),
        ("isometric", "", "", format!(r#"type="a" x="20" y="30" {square}"#), (2, 3)),
        ("isometric", "", r#"offsetx="20""#, r#"type="a" x="15" y="45""#.into(), (2, 3)),
    ] {
        let sheet = SHEET.replace("columns", &format!("objectalignment=\"{alignment}\" columns"));
        let mut map = tmx(&format!("{sheet}<objectgroup {layer}><object {object}/></objectgroup>"));
        if orientation == "isometric" {
            map = map.replacen("orthogonal", orientation, 1).replacen("tilewidth=\"10", "tilewidth=\"20", 1);
        }
        assert_eq!(import(&home, &map).placed[0].0, cell, "{orientation} {alignment} {layer} {object}");
    }
}

#[test]
fn groups_pass_on_their_offsets_and_whether_they_are_hidden() {
    let layer =
        |more| format!(r#"<layer {more} width="2" height="1"><data><tile/><tile gid="2"/></data></layer>"#);
    let objects = r#"<objectgroup><object type="seen"/><object type="unseen" visible="0"/></objectgroup>"#;
    let (moved, plain, hidden) = (layer(r#"offsety="10""#), layer(""), layer(r#"visible="0""#));
    let groups = format!(
        r#"<group offsetx="20" offsety="5"><group offsety="5">{moved}{objects}</group></group>
        <group visible="0">{plain}{objects}</group>{hidden}"#
    );
    let import = import(&Home::new(), &tmx(&format!("{SHEET}{groups}")));
    assert_eq!(placed(&import), [((3, 2), "sea   1"), ((2, 1), "seen")]);
}

#[test]
fn an_object_is_known_by_its_class_its_template_or_its_tile_before_its_name() {
    let home = Home::new();
    home.write("sets/sea.tsx", SHEET);
    home.write(
        "things/pike.tj",
        r#"{"type": "template", "object": {"type": "pike", "width": 10, "height": 10}}"#,
    );
    let perch =
        r#"<template><tileset firstgid="7" source="../sets/sea.tsx"/><object name="Bo" gid="8"/></template>"#;
    home.write("things/perch.tx", perch);
    let objects = r#"<tileset firstgid="1" source="../sets/sea.tsx"/><objectgroup>
        <object template="../things/pike.tj" name="Al" x="10"/><object template="../things/pike.tj" type="eel"/>
        <object template="../things/perch.tx" y="20"/><object name="Cy" gid="2" y="30"/>
        <object name="minnow" gid="1" y="40"/><object x="50"/></objectgroup>"#;
    let xml = import(&home, &tmx(objects));
    let expected =
        [((1, 0), "pike"), ((0, 0), "eel"), ((0, 1), "sea   1"), ((0, 2), "sea   1"), ((0, 3), "minnow")];
    assert_eq!(placed(&xml), expected);
    let guessed = xml.guess(home.pond().catalogue());
    assert_eq!(Vec::from_iter(guessed.values()), ["pond:minnow", "pond:pike", "pond:perch"]);

    let json = r#"{"width": 6, "height": 6, "tilewidth": 10, "tileheight": 10, "layers": [{"type": "objectgroup",
        "objects": [{"template": "../things/perch.tx", "type": "", "x": 10, "y": 20}]}]}"#;
    assert_eq!(placed(&import(&home, json)), [((1, 1), "sea   1")]);
}

#[test]
fn each_tile_has_its_own_name_and_picture() {
    let home = Home::new();
    let sets = r#"
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" margin="1" spacing="2">
          <image source="old.png" width="30" height="20"/></tileset>
        <tileset firstgid="7" name="a" tilewidth="16" tileheight="24" columns="0">
          <tile id="4"><image source="tree.png" width="16" height="24"/></tile>
          <tile id="9" x="4" y="2" width="6" height="7"><image source="all.png" width="64" height="64"/></tile>
        </tileset><layer width="3" height="1"><data encoding="csv">5,11,16</data></layer>"#;
    let tiles = import(&home, &tmx(sets)).tiles;
    let picture = |name: &str| tiles[name].picture.clone().unwrap();
    assert_eq!(picture("a   4"), (home.path("maps/old.png"), [11, 11, 8, 8]));
    assert_eq!(picture("a (set 2)   4"), (home.path("maps/tree.png"), [0, 0, 16, 24]));
    assert_eq!(picture("a (set 2)   9"), (home.path("maps/all.png"), [4, 2, 6, 7]));
}

#[test]
fn files_that_have_lost_their_folders_are_found_beside_the_map() {
    let home = Home::new();
    home.write("maps/sea.tsx", &SHEET.replace("sea.png", "..\\art\\sea.png"));
    home.write("maps/sea.png", "");
    let inside = r#"<tileset firstgid="1" source="../tilesets/sea.tsx"/>
        <layer width="1" height="1"><data encoding="csv">2</data></layer>"#;
    let tile = import(&home, &tmx(inside)).tiles.remove("sea   1").unwrap();
    assert!(tile.class == "Perch" && tile.picture.unwrap().0.is_file());
}

#[test]
fn an_infinite_map_is_cut_to_what_is_drawn_in_any_compression() {
    let home = Home::new();
    for (compression, data) in [
        ("", "AAAAAAIAAAA="),
        ("zlib", "eJxjYGBgYAJiAAAQAAM="),
        ("gzip", "H4sIAAAAAAACA2NgYGBgAmIA4hcrzwgAAAA="),
        ("zstd", "KLUv/SAIQQAAAAAAAAIAAAA="),
    ] {
        let chunk = |x, y| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">{data}</chunk>"#);
        let chunks = chunk(-16, -3) + &chunk(4, 0);
        let layer =
            format!(r#"<layer><data encoding="base64" compression="{compression}">{chunks}</data></layer>"#);
        let import =
            import(&home, &tmx(&format!("{SHEET}{layer}")).replacen("<map", "<map infinite=\"1\"", 1));
        assert_eq!(
            (import.size, placed(&import)),
            ((21, 4), vec![((0, 0), "sea   1"), ((20, 3), "sea   1")])
        );
    }
}

#[test]
fn a_map_that_cannot_be_imported_is_refused_with_the_cause() {
    let home = Home::new();
    for (text, cause) in [
        (TMX.replace("orthogonal", "staggered"), "this map is staggered"),
        (
            TMX.replace("width=\"3\" height=\"2\" tilew", "width=\"99999\" height=\"2\" tilew"),
            "sides of 1 to 1024",
        ),
        (TMX.replace("0,0,2,2147483649", "0"), "fewer tiles"),
        (TMX.replace("<tileset", "<tileset firstgid=\"9\" source=\"gone.tsx\"/><tileset"), "gone.tsx"),
        (TMX[..200].into(), "cannot read this as a Tiled map"),
        (TMJ[..200].into(), "cannot read this as a Tiled map"),
        (TMX.replace("1,2,0", "1,two,0"), "in the layer \"fish\": two is not a tile's number"),
        (TMX.replace("csv", "base64"), "cannot be unpacked"),
        (TMX.replace("tilewidth=\"8\"", "tilewidth=\"0\""), "no size"),
        (tmx(r#"<objectgroup><object template="gone.tx"/></objectgroup>"#), "gone.tx"),
        (tmx(r#"<objectgroup><object gid="3"/></objectgroup>"#), "tile 3 is in no tileset"),
        (tmx(&"<group>".repeat(100_000)), "nested more than 64 deep"),
        (SHEET.into(), "it is a tileset"),
        (String::new(), "cannot read this as a Tiled map"),
    ] {
        home.write("bad.tmx", &text);
        let problem = Import::read(&home.path("bad.tmx")).unwrap_err().to_string();
        assert!(problem.contains(cause) && problem.contains("bad.tmx"), "{cause}: {problem}");
    }
}

#[test]
fn real_maps_import_alike_in_every_encoding() {
    let beside = format!("{}/../shared/data/tiled", crate::ROOT);
    let folder = PathBuf::from(std::env::var_os("TILED_DIR").unwrap_or(beside.into()));
    if !folder.exists() {
        return writeln!(std::io::stderr(), "SKIPPED: set TILED_DIR to a folder of Tiled's maps").unwrap();
    }
    let home = Home::new();
    let (mut pond, mut maps) = (home.pond(), BTreeMap::new());
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "tmx")) {
        let (import, name) = (Import::read(&file).unwrap(), file.file_stem().unwrap().to_str().unwrap());
        assert!(Import::read(&file.with_extension("tmj")).unwrap() == import, "{name}");
        let fish = ["pond:minnow", "pond:perch", "pond:pike"].into_iter().cycle().map(String::from);
        let map = import.to_map(&import.tiles.keys().cloned().zip(fish).collect(), pond.catalogue()).unwrap();
        pond.create_map(name, &map).unwrap();
        println!("{name}: {:?}, {} tiles", import.size, import.placed.len());
        maps.insert(name.to_owned(), import);
    }
    assert_eq!((maps["tiled_csv"].size, maps["tiled_csv"].placed.len()), ((100, 100), 161));
    for encoding in ["external", "gzip", "zlib", "zstandard"] {
        assert_eq!(maps[&format!("tiled_base64_{encoding}")], maps["tiled_csv"], "{encoding}");
    }
}

#[test]
fn a_hexagonal_map_keeps_its_shape_with_either_stagger_axis_and_index() {
    let home = Home::new();
    // Each object is near a tip of the hex in which Tiled draws tile (1, 1), which a rectangle would give to another.
    for (axis, index, object, size, cell) in [
        ("y", "odd", r#"x="24" y="13""#, (3, 2), (1, 1)),
        ("y", "even", r#"x="18" y="13""#, (3, 3), (1, 2)),
        ("x", "odd", r#"x="10" y="32""#, (3, 2), (1, 1)),
        ("x", "even", r#"x="10" y="24""#, (4, 2), (2, 1)),
    ] {
        let side = if axis == "y" { 8 } else { 6 };
        let map = format!(
            r#"<map orientation="hexagonal" width="3" height="2" tilewidth="12" tileheight="16" hexsidelength="{side}"
            staggeraxis="{axis}" staggerindex="{index}">{SHEET}
            <layer width="3" height="2"><data encoding="csv">0,0,0,0,1,0</data></layer>
            <objectgroup><object type="a" {object}/></objectgroup></map>"#
        );
        let import = import(&home, &map);
        assert_eq!(
            (import.size, placed(&import)),
            (size, vec![(cell, "sea   0"), (cell, "a")]),
            "{axis} {index}"
        );
    }
    let endless = format!(
        r#"<map orientation="hexagonal" infinite="1" tilewidth="12" tileheight="16" staggeraxis="y" staggerindex="odd">
        {SHEET}<layer><data encoding="csv"><chunk x="-4" y="-3" width="1" height="2">1,2</chunk></data></layer></map>"#
    );
    assert_eq!(placed(&import(&home, &endless)), [((0, 1), "sea   0"), ((0, 2), "sea   1")]);
}
