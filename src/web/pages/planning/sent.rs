//! Acts on the posted form: keeps a roster, draws again or saves, and leads on to an address.

use axum::extract::Multipart;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::people::{self, NAMES_FIELD, READING_FIELDS, ROSTER_FIELD};
use super::upload::{Posted, UPLOAD_FIELD, Upload, too_large};
use super::{PATH, fill_in, folder, programme};
use crate::diagnostic::{Code, Diagnostic};
use crate::web::form::Form;
use crate::web::page::Page;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

/// The longest address that the form may become. The server takes none over 65,534 bytes, and
/// links add a few fields.
pub const MAX_ADDRESS_BYTES: usize = 60_000;

/// The button that saves. Its value is the fingerprint of the plan that the page shows.
const SAVE_FIELD: &str = "save";

/// The button that draws another programme. Its value is the seed.
const DRAW_FIELD: &str = "draw";

/// With this field, the page says that its roster has just been put into the project.
const KEPT_FIELD: &str = "kept";

/// A pasted list that is too long for an address is kept under this name.
const PASTED_NAME: &str = "names.txt";

/// Answers the posted form with a redirect, or with the page and what is wrong.
pub async fn receive(mut visit: Visit, parts: Multipart) -> Response {
    let posted = match Posted::read(parts).await {
        Ok(posted) => posted,
        Err(error) => return error.into_response(),
    };
    let shown = posted.form.value(SAVE_FIELD).map(str::to_owned);
    let draws = posted.form.value(DRAW_FIELD).is_some();
    visit.form = with_new_draw(posted.form).without(SAVE_FIELD);

    if let Some(field) = posted.overlong_field {
        return refuse(visit, &field, &too_large(&field)).await;
    }
    if let Some(upload) = posted.upload {
        match upload.keep() {
            Ok(path) => visit.form = with_kept_roster(without_corrections(&visit.form), &path),
            Err(error) => return refuse(visit, UPLOAD_FIELD, &error).await,
        }
    } else if let Some(shown) = shown {
        return save(Page::new(visit), &shown).await;
    }
    go_to_address(visit, if draws { "#programme" } else { "" }).await
}

/// Returns the form with the seed of its button for a new draw, if that was pressed.
fn with_new_draw(form: Form) -> Form {
    let Some(seed) = form.value(DRAW_FIELD).map(str::to_owned) else {
        return form;
    };
    form.without(DRAW_FIELD).without("swap").with("seed", &seed)
}

/// Returns the form without what it says of the columns of an earlier roster.
fn without_corrections(form: &Form) -> Form {
    READING_FIELDS.into_iter().fold(form.clone(), Form::without)
}

fn with_kept_roster(form: Form, path: &str) -> Form {
    form.with(ROSTER_FIELD, path).with(KEPT_FIELD, "1")
}

/// Leads to the form's address. A pasted list for which that has no room becomes a file first.
async fn go_to_address(mut visit: Visit, fragment: &str) -> Response {
    let is_too_long = |form: &Form| form.link_to(PATH).len() > MAX_ADDRESS_BYTES;
    if is_too_long(&visit.form) {
        let form = visit.form.clone().without(NAMES_FIELD);
        if is_too_long(&form) {
            return show_again(Page::new(visit)).await;
        }

        let list = Upload {
            name: PASTED_NAME.to_owned(),
            bytes: visit.form.typed(NAMES_FIELD).into(),
        };
        match list.keep() {
            Ok(_) if form.value(ROSTER_FIELD).is_some() => visit.form = form,
            Ok(path) => visit.form = with_kept_roster(form, &path),
            Err(error) => return refuse(visit, NAMES_FIELD, &error).await,
        }
    }
    Redirect::to(&(visit.form.link_to(PATH) + fragment)).into_response()
}

/// Saves the evening and leads to its page, unless it is no longer the one that was `shown`.
async fn save(mut page: Page, shown: &str) -> Response {
    let Some(people) = people::read(&mut page).await else {
        return show_again(page).await;
    };
    let dry_run = programme::dry_run(&page, &people);
    let Some(plan) = page.run(&dry_run).await else {
        return show_again(page).await;
    };
    if programme::fingerprint(&plan) != shown {
        page.set("has_changed", true);
        return (StatusCode::CONFLICT, show_again(page).await).into_response();
    }

    let file = programme::file_name(page.form());
    let saving = programme::saving(&page, &people, &file);
    match page.run(&saving).await {
        Some(_) => Redirect::to(&folder::link_to_evening(&file)).into_response(),
        None => show_again(page).await,
    }
}

/// Shows the form again as it was typed, with an error beside one of its fields.
async fn refuse(visit: Visit, field: &str, error: &Diagnostic) -> Response {
    let mut problem = Problem::from(error);
    problem.field = Some(field.to_owned());
    let mut page = Page::new(visit);
    page.report(problem);

    let page = show_again(page).await;
    if error.code() == Code::FileTooLarge.name() {
        return (StatusCode::PAYLOAD_TOO_LARGE, page).into_response();
    }
    page
}

/// Answers with the page itself, although the browser's address does not hold its form.
async fn show_again(mut page: Page) -> Response {
    page.set("is_posted", true);
    fill_in(page).await
}
