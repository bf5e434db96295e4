//! Fills in a page's template.
//!
//! Besides its page's [`Content`], every template and macro has:
//!
//! - `t(id, name=value, …)`, a message in the page's language, and `has_message(id)`;
//! - `number(value, decimals)` and `and_list(items)`, written as that language does;
//! - `typed(field)` and `chosen(field)`, a field's text and all its values;
//! - `link(path, field=value, …)`, an address with the present form, in which these fields differ;
//! - the filter `urlencode`, for a name in an address;
//! - `pictogram(name)`, the `solid` and the `line` path of one of our paper's pictograms;
//! - `usual(command)`, what a command uses where its flags say nothing;
//! - `site`, with the page's `path` and `language`, all `languages`, and the project's `folder` and
//!   `revision`.

use std::sync::{Arc, LazyLock};

use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, Value};
use serde_json::{Map, json};

use super::assets;
use super::form::{Form, percent_encoded};
use super::page::{Content, DOWNLOAD_FIELD, PREVIEW_FIELD};
use super::visit::{LANGUAGE_COOKIE, LANGUAGE_FIELD, Visit, speaks};
use crate::catalogue::pictograms;
use crate::files::{Files, slashed};
use crate::render::text_environment;
use crate::text::{Arg, Texts};

const SECONDS_IN_A_YEAR: u32 = 365 * 24 * 60 * 60;

/// Answers with the template `assets/pages/<name>.html.j2`.
pub fn render(name: &str, visit: &Visit, content: &Content) -> Response {
    match fill_in(name, visit, content) {
        Ok(html) => (
            AppendHeaders(language_cookie(visit).map(|it| (SET_COOKIE, it))),
            Html(html),
        )
            .into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")).into_response(),
    }
}

fn fill_in(name: &str, visit: &Visit, content: &Content) -> Result<String, Error> {
    let mut environment = text_environment();
    environment.set_loader(|name| Ok(load(name)));
    add_messages(&mut environment, &visit.texts);
    add_form(&mut environment, &visit.form);
    environment.add_filter("urlencode", percent_encoded);
    environment.add_function("pictogram", pictogram);
    environment.add_global("site", site(visit));
    let served = visit.site.clone();
    environment.add_function("usual", move |command: &str| {
        Value::from_serialize(served.usual(command))
    });

    // As globals, these reach imported macros too.
    let content = Value::from_serialize(content);
    for key in content.try_iter()? {
        environment.add_global(key.to_string(), content.get_item(&key)?);
    }
    let template = environment.get_template(&format!("{name}.html.j2"))?;
    template.render(())
}

fn load(name: &str) -> Option<String> {
    let bytes = assets::read(&format!("pages/{name}"))?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn add_messages(environment: &mut Environment<'_>, texts: &Arc<Texts>) {
    let own = texts.clone();
    environment.add_function("t", move |id: &str, args: Kwargs| message(&own, id, &args));
    let own = texts.clone();
    environment.add_function("has_message", move |id: &str| own.has(id));
    let own = texts.clone();
    environment.add_function("number", move |it: f64, decimals: u8| {
        own.number(it, decimals)
    });
    let own = texts.clone();
    environment.add_function("and_list", move |items: Vec<String>| own.list(&items));
}

fn message(texts: &Texts, id: &str, given: &Kwargs) -> Result<String, Error> {
    let mut args = Vec::new();
    for name in given.args() {
        let value: Value = given.get(name)?;
        let arg = match value.as_i64() {
            Some(number) => Arg::Number(number),
            None => Arg::Verbatim(value.to_string()),
        };
        args.push((name, arg));
    }
    Ok(texts.format(id, &args))
}

fn add_form(environment: &mut Environment<'_>, form: &Form) {
    let own = form.clone();
    environment.add_function("typed", move |field: &str| own.typed(field).to_owned());
    let own = form.clone();
    environment.add_function("chosen", move |field: &str| {
        Value::from_iter(own.values(field))
    });

    let own = form.clone().without(PREVIEW_FIELD).without(DOWNLOAD_FIELD);
    environment.add_function("link", move |path: &str, it: Kwargs| link(&own, path, &it));
}

fn link(form: &Form, path: &str, changes: &Kwargs) -> Result<String, Error> {
    let mut form = form.clone();
    for field in changes.args() {
        let value: Value = changes.get(field)?;
        form = form.with(field, &value.to_string());
    }
    Ok(form.link_to(path))
}

/// Returns a built-in pictogram, so that the page has it whatever a project has done to its own.
fn pictogram(name: &str) -> Value {
    static ALL: LazyLock<Map<String, serde_json::Value>> = LazyLock::new(|| {
        let built_in = pictograms::load(&Files::default()).expect("the built-in files are sound");
        built_in.for_templates()
    });
    Value::from_serialize(ALL.get(name))
}

fn site(visit: &Visit) -> Value {
    let mut languages = Vec::new();
    for texts in &visit.languages {
        languages.push(json!({
            "tag": texts.lang().tag(),
            "name": language_name(texts),
            "is_for_page": speaks(texts),
        }));
    }
    Value::from_serialize(json!({
        "path": visit.path,
        "language": visit.language(),
        "languages": languages,
        "revision": visit.revision,
        "folder": slashed(visit.site.folder),
    }))
}

/// Returns what a language calls itself, or else its tag.
fn language_name(texts: &Texts) -> String {
    const NAME: &str = "language-name";
    if texts.lang_of(NAME) == Some(texts.lang()) {
        return texts.get(NAME);
    }
    texts.lang().tag().to_owned()
}

/// Returns the cookie that remembers the page's language, if the visitor has just chosen that.
fn language_cookie(visit: &Visit) -> Option<String> {
    visit.form.value(LANGUAGE_FIELD)?;
    let tag = visit.language();
    Some(format!(
        "{LANGUAGE_COOKIE}={tag}; Path=/; Max-Age={SECONDS_IN_A_YEAR}; SameSite=Strict"
    ))
}
