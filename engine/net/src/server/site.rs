//! The static files that the server offers.

use std::path::{Component, Path};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, LOCATION};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

use super::hub::Hub;
use crate::limits;
use crate::protocol::Version;

const INDEX: &str = "index.html";

pub(super) async fn serve(State(hub): State<Arc<Hub>>, request: Request) -> Response {
    let uri = request.uri().clone();
    if uri.path().len() > limits::PATH {
        return StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE.into_response();
    }
    let Some(folder) = hub.config.files.as_ref().filter(|folder| is_public(folder, uri.path())) else {
        return match uri.path() {
            "/" => format!("{}: `moonkeep join` this address.\n", Version::ours()).into_response(),
            _ => (StatusCode::NOT_FOUND, "404 Not Found").into_response(),
        };
    };
    let Ok(mut response) = ServeDir::new(folder).try_call(request).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    let headers = response.headers_mut();
    if let Some(location) = headers.get_mut(LOCATION) {
        // A relative one holds behind a proxy, whatever path that puts in front.
        let name = uri.path().rsplit('/').next().unwrap_or_default();
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        *location = format!("./{name}/{query}").parse().unwrap_or(location.clone());
    }
    if let Some(kind) = headers.get_mut(CONTENT_TYPE)
        && let Some(text) = kind.to_str().ok().filter(|kind| kind.starts_with("text/"))
    {
        *kind = format!("{text}; charset=utf-8").parse().unwrap_or(kind.clone());
    }
    response.into_response()
}

/// Whether a path names a file of the folder. Hidden files, and links that lead out of it, are not there.
fn is_public(folder: &Path, path: &str) -> bool {
    let find = || {
        let decoded = percent_decode_str(path.trim_start_matches('/')).decode_utf8().ok()?;
        let relative = Path::new(&*decoded);
        let is_plain =
            |part| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b"."));
        let file = relative.components().all(is_plain).then(|| folder.join(relative))?;
        let real = if file.is_dir() { file.join(INDEX) } else { file }.canonicalize().ok()?;
        Some(real.is_file() && real.starts_with(folder.canonicalize().ok()?))
    };
    find().unwrap_or(false)
}
