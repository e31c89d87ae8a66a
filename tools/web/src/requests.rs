//! What the page asks of the engine.

use std::path::{Path, PathBuf};

use moonkeep_sim::{Package, Problem, Problems, Replay, files};
use moonkeep_view::PlatformEvent;
use serde::Deserialize;
use serde_json::{Value as Json, json};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    /// Put an uploaded file where it belongs.
    Admit { home: PathBuf, file: PathBuf },
    /// Pack a mod's folder, and say where the zip is.
    Zip(PathBuf),
    /// Run a replay, as `moonkeep replay --headless --json` does.
    Check(PathBuf),
    /// The user's files have changed.
    Refresh,
    /// The tab may be about to close.
    Save,
    /// Whether a dialog of the page lies over the game.
    Covered(bool),
    /// Whether a finger has taken the mouse's place.
    Touch(bool),
    /// Every gamepad, whenever one has changed.
    Gamepads(Vec<moonkeep_view::Gamepad>),
}

pub fn answer(request: &[u8]) -> Result<Json, Problems> {
    let post = |event| {
        moonkeep_view::post_event(event);
        Json::Null
    };
    Ok(match files::json(request, "a request")? {
        Request::Admit { home, file } => {
            let said = crate::upload::admit(&home, &file)?;
            post(PlatformEvent::Refresh);
            said.into()
        }
        Request::Zip(folder) => json!(zip(&folder)?),
        Request::Check(path) => {
            let simulation = Replay::read(&path)?.check()?;
            json!({ "tick": simulation.now(), "hash": simulation.snapshot()?.checksum().to_string() })
        }
        Request::Refresh => post(PlatformEvent::Refresh),
        Request::Save => post(PlatformEvent::Save),
        Request::Gamepads(gamepads) => {
            moonkeep_view::set_gamepads(gamepads);
            Json::Null
        }
        Request::Touch(is_touch) => {
            moonkeep_view::set_touch(is_touch);
            Json::Null
        }
        Request::Covered(is_covered) => {
            moonkeep_view::set_covered(is_covered);
            Json::Null
        }
    })
}

fn zip(folder: &Path) -> Result<PathBuf, Problem> {
    let package = Package::read(folder)?;
    let path = Path::new("/download").join(format!("{}.zip", package.name()));
    files::write_whole(&path, &package.to_zip()?)?;
    Ok(path)
}
