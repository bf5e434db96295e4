//! One request: who asks for what, in which language.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method};

use super::command_line::CommandLine;
use super::form::Form;
use super::job::{Job, Progress, Reply};
use super::progress::TICKET_HEADER;
use super::site::Site;
use crate::catalogue::Catalogue;
use crate::files::Files;
use crate::files::write::Writes;
use crate::render::Pictures;
use crate::text::{Lang, Texts};

/// The field that chooses the page's language. `lang` is that of the paper.
pub const LANGUAGE_FIELD: &str = "ui";

/// The cookie that remembers the chosen language.
pub const LANGUAGE_COOKIE: &str = "spielheft-language";

/// A language is offered for the page if it has this message itself.
const FIRST_MESSAGE: &str = "web-games";

/// A request for a page.
pub struct Visit {
    /// What all requests share.
    pub site: Arc<Site>,
    /// The path of the address, as it was sent.
    pub path: String,
    /// What the visitor has typed and chosen.
    pub form: Form,
    /// The page's words, in the visitor's language.
    pub texts: Arc<Texts>,
    /// The program's own messages in each language of the project that can be read.
    pub languages: Vec<Arc<Texts>>,
    /// The revision of the project's files before any was read, so that the page misses no change.
    pub revision: u64,
    ticket: Option<String>,
    writes: Writes,
}

impl FromRequestParts<Arc<Site>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Infallible> {
        let revision = site.revision();
        let form = Form::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let languages = all_texts(site);
        let preferred = preferred_languages(&form, &parts.headers, site);
        Ok(Self {
            site: site.clone(),
            path: own_path(parts.uri.path()),
            texts: first_on_offer(&preferred, &languages),
            languages,
            form,
            revision,
            ticket: header(&parts.headers, TICKET_HEADER).map(str::to_owned),
            writes: writes_of(&parts.method),
        })
    }
}

impl Visit {
    /// Returns the tag of the page's language.
    pub fn language(&self) -> &str {
        self.texts.lang().tag()
    }

    /// Returns whether a script asks, which takes only the regions and the preview from the answer.
    pub fn is_by_script(&self) -> bool {
        self.ticket.is_some()
    }

    /// Has a worker run a command, for its result and files or else for `pictures` of its pages.
    pub async fn run(&self, command: &CommandLine, pictures: Option<Pictures>) -> Reply {
        let job = Job {
            words: self.site.complete(command).words(),
            pictures,
            writes: self.writes,
        };
        let on_progress = |progress| {
            if let Some(ticket) = &self.ticket {
                self.site.tickets.update(ticket, progress);
            }
        };
        // The last command of the same request may have left its stage there.
        on_progress(Progress::default());
        self.site.workers.run(&job, on_progress).await
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let Some(ticket) = &self.ticket {
            self.site.tickets.remove(ticket);
        }
    }
}

/// Returns a path with only one slash at its start. With two, a link would lead to another site.
fn own_path(sent: &str) -> String {
    format!("/{}", sent.trim_start_matches(['/', '\\']))
}

/// Any web site can link to a page, so only a form that is posted changes files.
fn writes_of(method: &Method) -> Writes {
    if method.is_safe() {
        return Writes::Skipped;
    }
    Writes::Made
}

/// Returns whether a language has words of its own for the page.
pub fn speaks(texts: &Texts) -> bool {
    texts.lang_of(FIRST_MESSAGE) == Some(texts.lang())
}

/// Returns the messages of each language. Where the project's are broken, the built-in ones serve.
///
/// The commands report what is broken, and the page must be there to show that.
fn all_texts(site: &Site) -> Vec<Arc<Texts>> {
    let built_in = Catalogue::open(Files::default()).expect("the built-in files are sound");
    let own = site.catalogue();
    let locales = &own.as_ref().unwrap_or(&built_in).locales;

    let mut all = Vec::new();
    for lang in locales.languages() {
        let texts = locales
            .texts(lang)
            .or_else(|_| built_in.locales.texts(lang));
        all.extend(texts.map(Arc::new));
    }
    all
}

/// Returns the languages that the visitor may want, with the most likely first.
fn preferred_languages(form: &Form, headers: &HeaderMap, site: &Site) -> Vec<Lang> {
    let mut tags = form.values(LANGUAGE_FIELD);
    tags.extend(cookie(headers, LANGUAGE_COOKIE));
    tags.extend(site.settings.language.as_deref());

    // Browsers list their languages in order, so the weights after the tags say nothing more.
    let accepted = header(headers, ACCEPT_LANGUAGE.as_str()).unwrap_or_default();
    tags.extend(accepted.split(',').filter_map(|it| it.split(';').next()));

    let mut preferred: Vec<Lang> = tags
        .iter()
        .filter_map(|it| Lang::parse(it.trim()))
        .collect();
    preferred.push(Lang::english());
    preferred
}

fn first_on_offer(preferred: &[Lang], languages: &[Arc<Texts>]) -> Arc<Texts> {
    let offered: Vec<&Arc<Texts>> = languages.iter().filter(|texts| speaks(texts)).collect();
    for lang in preferred {
        // A language comes before its regional forms, so the last that fits is the closest.
        if let Some(texts) = offered.iter().rfind(|texts| texts.lang().covers(lang)) {
            return Arc::clone(texts);
        }
    }
    unreachable!("English is always among those preferred, and built in")
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let mut cookies = header(headers, COOKIE.as_str())?.split("; ");
    cookies.find_map(|cookie| cookie.strip_prefix(name)?.strip_prefix('='))
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
