//! Handing the user a zip of the mod: as a file on a desktop, and as a download in a browser.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use moonkeep_sim::Problem;

use crate::Workspace;

static DOWNLOAD: OnceLock<fn(&Path)> = OnceLock::new();

/// For a program whose files the user cannot reach, such as a web page. The editor then asks for no path on
/// exporting, and calls this with the file. Only the first call counts.
pub fn export_as_download(download: fn(&Path)) {
    DOWNLOAD.get_or_init(|| download);
}

pub fn is_download() -> bool {
    DOWNLOAD.get().is_some()
}

pub fn usual_path(workspace: &Workspace) -> PathBuf {
    workspace.library().home().join("exports").join(format!("{}.zip", workspace.name()))
}

/// Returns what to tell the user.
pub fn export(workspace: &mut Workspace, path: &Path) -> Result<String, Problem> {
    workspace.export(path)?;
    let problems = match workspace.problems().len() {
        0 => String::new(),
        count => format!(", with its {}", super::widgets::count(count, "problem")),
    };
    Ok(match DOWNLOAD.get() {
        Some(download) => {
            download(path);
            format!(
                "Sent {} to the browser's downloads{problems}",
                path.file_name().unwrap_or_default().display()
            )
        }
        None => format!(
            "Exported to {}{problems}",
            std::path::absolute(path).as_deref().unwrap_or(path).display()
        ),
    })
}
