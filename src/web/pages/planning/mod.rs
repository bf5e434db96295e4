//! The page that lists the saved evenings, and plans a new one.
//!
//! `people` says who plays, and `programme` what they play. `sent` takes the form when it is
//! posted, with an `upload` or to be saved. `folder` knows what the project's folder holds.

mod folder;
mod people;
mod programme;
mod sent;
mod upload;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::response::Response;
use axum::routing::get;

use crate::web::page::{PREVIEW_FIELD, Page};
use crate::web::site::Site;
use crate::web::visit::Visit;

const PATH: &str = "/evening";

/// Returns the page's address.
pub fn routes() -> Router<Arc<Site>> {
    // An upload counts its bytes itself, so that it can answer one that is too large with the form.
    let methods = get(show).post(sent::receive);
    Router::new().route(PATH, methods.layer(DefaultBodyLimit::disable()))
}

async fn show(visit: Visit) -> Response {
    fill_in(Page::new(visit)).await
}

/// Answers with all that follows from the page's form.
async fn fill_in(mut page: Page) -> Response {
    // A page that is only fetched for its changes needs no list, for which every evening is read.
    if page.form().value(PREVIEW_FIELD).is_none() {
        page.set("evenings", folder::evenings(&page.visit().texts));
    }
    page.set("rosters", folder::rosters());
    page.set("roster_extensions", folder::ROSTER_EXTENSIONS);
    page.set("max_address_bytes", sent::MAX_ADDRESS_BYTES);
    programme::list_games(&mut page).await;

    if let Some(people) = people::read(&mut page).await {
        programme::show(&mut page, &people).await;
        people.dismiss_repeated_warnings(&mut page);
    }
    page.finish("planning")
}
