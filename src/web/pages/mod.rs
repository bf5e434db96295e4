//! The pages. Each has a file here, a template in `assets/pages/`, and its words in `web-….ftl`.

mod author;
mod booklet;
mod game_frame;
mod games;
mod paper;
mod planning;
mod saved_evening;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::page::Page;
use super::site::Site;
use super::visit::Visit;

/// Returns the address of each page.
pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .merge(saved_evening::routes())
        .route("/booklet", get(booklet::page))
        .route("/booklet/search", get(booklet::search))
        .route("/", get(games::find))
        .route("/game/{name}", get(games::rules))
        .route("/game/{name}/sheet", get(paper::sheet))
        .route("/game/{name}/card", get(paper::card))
        .route("/game/{name}/board", get(paper::board))
        .route("/game/{name}/page", get(paper::booklet_page))
        .route("/author", get(author::show))
        .route("/author/findings", get(author::findings::show))
        .merge(planning::routes())
}

/// Says that there is no page at an address.
pub async fn not_found(visit: Visit) -> Response {
    let page = Page::new(visit).finish("not-found");
    (StatusCode::NOT_FOUND, page).into_response()
}
