//! Fonts and messages, as a window that draws any text gets them.

use std::path::Path;

use egui::{Context, FontId};
use moonkeep_sim::Library;
use moonkeep_ui::language::{Languages, say};

const CJK: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";

fn library(folder: &Path, files: &[(&str, &[u8])]) -> Library {
    let manifest = ("mod.json", &br#"{ "name": "pond", "version": "1.0.0" }"#[..]);
    for (path, bytes) in files.iter().chain([&manifest]) {
        let path = folder.join("pond").join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    Library::of_folders(vec![folder.into()], folder.into())
}

/// Shows a text in a floating area, as a chat does, for three frames. Gives the fonts that are then in use, and whether they have its letters.
fn show(library: &Library, text: &str, main: Option<&str>) -> (Vec<String>, bool) {
    let (ctx, mut languages) = (Context::default(), Languages::new(library));
    for _ in 0..3 {
        let _ = ctx.run(Default::default(), |ctx| {
            languages.begin_frame(ctx, "en", None);
            egui::Area::new("chat".into()).show(ctx, |ui| ui.label(text));
            languages.end_frame(ctx, main);
        });
    }
    ctx.fonts(|fonts| {
        let names = fonts.lock().fonts.definitions().families[&egui::FontFamily::Proportional].clone();
        (names, fonts.has_glyphs(&FontId::proportional(14.0), text))
    })
}

#[test]
fn a_mods_font_is_used_when_a_letter_needs_it_or_the_theme_names_it() {
    let (folder, fonts) = (tempfile::tempdir().unwrap(), egui::FontDefinitions::default());
    let library =
        library(folder.path(), &[("code.ttf", &fonts.font_data["Hack"].font), ("torn.otf", b"torn")]);
    let built_in = &fonts.families[&egui::FontFamily::Proportional];
    assert_eq!(show(&library, "Zażółć", None), (built_in.clone(), true));
    assert_eq!(show(&library, "╬", None), ([&built_in[..], &["pond:code.ttf".into()]].concat(), true));
    assert_eq!(show(&library, "a", Some("pond:code.ttf")).0[0], "pond:code.ttf");
    assert_eq!(&show(&library, "a", Some("pond:torn.otf")).0, built_in);
}

#[test]
fn the_systems_fonts_fill_in_what_is_missing() {
    if !Path::new(CJK).exists() {
        return eprintln!("skipped: install fonts-noto-cjk");
    }
    let folder = tempfile::tempdir().unwrap();
    assert!(show(&library(folder.path(), &[]), "Tiếng Việt ở đây 月之堡 こんにちは 안녕", None).1);
}

#[test]
fn each_reader_gets_a_message_in_their_language_beside_the_phrasebook() {
    let folder = tempfile::tempdir().unwrap();
    let files: [(&str, &[u8]); 3] = [
        ("lang/en/pond.ftl", b"fish = { $who } fishes\nreed = Reed"),
        ("lang/de/pond.ftl", b"language-name = Deutsch\nfish = { $who } angelt"),
        ("lang/de/pond.json", br#"{ "format": 1, "texts": { "Reed": "Schilf", "Now:": "Jetzt:" } }"#),
    ];
    let (ctx, mut languages) = (Context::default(), Languages::new(&library(folder.path(), &files)));
    let (english, german) = ("Now: Reed fishes, Reed", "Jetzt: Reed angelt, Schilf");
    for (code, words) in [("de", german), ("en", english), (" DE ", german)] {
        languages.begin_frame(&ctx, code, None);
        assert_eq!(say(&ctx, "Now: ⟦pond:fish|who=Reed⟧, ⟦pond:reed⟧"), words);
    }
    assert_eq!(languages.names()["de"], "Deutsch");
}

#[test]
fn a_supplier_is_asked_once_for_what_no_font_has() {
    thread_local! {
        static ASKED: std::cell::RefCell<Vec<String>> = Default::default();
    }
    moonkeep_ui::fonts::supply_with(|letters, code| {
        ASKED.with_borrow_mut(|asked| asked.push(format!("{letters} {code}")));
        Some(b"torn".to_vec())
    });
    let folder = tempfile::tempdir().unwrap();
    let (fonts, is_whole) = show(&library(folder.path(), &[]), "Zażółć \u{10fffd}", None);
    assert_eq!(ASKED.take(), ["\u{10fffd} en"]);
    assert!(!is_whole && !fonts.contains(&"supplied".into()), "a damaged font is left out");
}
