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
