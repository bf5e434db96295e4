//! The page's templates, style sheets, scripts and fonts.
//!
//! They are part of the program and no project can change them, so the page still works while an
//! author has broken everything else.

use std::borrow::Cow;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

use crate::files::Files;

/// A font is kept by the browser for a day. All else is small, and may change with the program.
const FONT_CACHING: &str = "max-age=86400";

/// The assets that are built-in templates too, so that a rule text is set as in the HTML booklet.
const SHARED: [(&str, &str); 2] = [
    (
        "pages/passages.html.j2",
        "templates/booklet/web/passages.html.j2",
    ),
    ("style/rule-text.css", "templates/booklet/rule-text.css"),
];

#[derive(Embed)]
#[folder = "src/web/assets"]
struct AssetFolder;

/// Returns the content of a file in `src/web/assets/`, or of one that is shared with the booklet.
pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    if let Some((_, template)) = SHARED.iter().find(|(asset, _)| *asset == path) {
        return Files::default().bytes(template).ok()?;
    }
    AssetFolder::get(path).map(|file| file.data)
}

/// Answers with an asset, or with one of the fonts that our paper is set in.
pub async fn serve(Path(path): Path<String>) -> Response {
    let found = match path.rsplit_once('.') {
        Some((_, "css")) => asset(&path, "text/css; charset=utf-8"),
        Some((_, "js")) => asset(&path, "text/javascript; charset=utf-8"),
        Some((_, "svg")) => asset(&path, "image/svg+xml"),
        Some((_, "woff2")) => font(&path),
        _ => None,
    };
    found.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response())
}

fn asset(path: &str, media_type: &'static str) -> Option<Response> {
    Some(([(CONTENT_TYPE, media_type)], read(path)?).into_response())
}

fn font(path: &str) -> Option<Response> {
    let bytes = Files::default()
        .bytes(&format!("templates/{path}"))
        .ok()??;
    let headers = [(CONTENT_TYPE, "font/woff2"), (CACHE_CONTROL, FONT_CACHING)];
    Some((headers, bytes).into_response())
}
