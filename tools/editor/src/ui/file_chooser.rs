//! Choosing a file by walking through folders.

use std::path::{MAIN_SEPARATOR, Path};

use egui::{ScrollArea, Ui};

/// `path` is the chosen file, or the folder that is being shown.
pub fn show(ui: &mut Ui, path: &mut String, endings: &[&str]) {
    let typed = std::path::absolute(if path.is_empty() { "." } else { path.as_str() }).unwrap_or_default();
    let folder = if typed.is_dir() { &typed } else { typed.parent().unwrap_or(Path::new("")) };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut entries: Vec<_> =
        entries.map(|it| (it.path().is_file(), it.file_name().to_string_lossy().into_owned())).collect();
    let wanted = |name: &str| endings.iter().any(|ending| name.to_lowercase().ends_with(ending));
    entries.retain(|(is_file, name)| !name.starts_with('.') && (!is_file || wanted(name)));
    entries.sort();
    if path.is_empty() {
        moonkeep_ui::text::aside(ui, &format!("In {}", folder.display()));
    }
    if cfg!(target_family = "wasm") {
        moonkeep_ui::text::note(
            ui,
            "To bring files here, drop them on the page, or upload them under Files.",
        );
    }
    ScrollArea::vertical().max_height(220.0).min_scrolled_height(220.0).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let up = folder.parent().map(|parent| ("Up one folder".to_owned(), parent.to_owned()));
        let shown = |(is_file, name): (bool, String)| {
            (if is_file { name.clone() } else { format!("{name}{MAIN_SEPARATOR}") }, folder.join(name))
        };
        for (text, target) in up.into_iter().chain(entries.into_iter().map(shown)) {
            if ui.selectable_label(target == typed, text).clicked() {
                *path = if target.is_dir() { target.join("") } else { target }.display().to_string();
            }
        }
    });
}
