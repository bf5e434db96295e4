//! Gathers what a page shows: results, problems, a preview, downloads, and the commands behind them.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::command_line::CommandLine;
use super::form::Form;
use super::job::Reply;
use super::problem::Problem;
use super::visit::Visit;
use super::{download, template};
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::project::options::Format;
use crate::render::{Pictures, Preview};

/// With this field, a page comes with its preview. Without, it comes at once, and asks again.
pub const PREVIEW_FIELD: &str = "preview";

/// With this field, the answer is one of the page's downloads, such as `sheet.pdf`.
pub const DOWNLOAD_FIELD: &str = "download";

/// A page in the making.
pub struct Page {
    visit: Visit,
    content: Content,
    /// The file that is the answer in place of the page.
    download: Option<Response>,
}

/// What a page's template gets.
#[derive(Default, Serialize)]
pub struct Content {
    /// The page's own values, by the names that its template uses.
    #[serde(flatten)]
    values: Map<String, Value>,
    problems: Vec<Problem>,
    preview: Option<Preview>,
    /// The downloads, by the name of their offer.
    offers: BTreeMap<String, Vec<Download>>,
    /// The commands that do what the page does, apart from its downloads.
    commands: Vec<String>,
}

/// A file that one click gives.
#[derive(Serialize)]
struct Download {
    format: &'static str,
    link: String,
    /// The command that writes the same file.
    command: String,
}

impl Page {
    /// Starts the page that answers a visit.
    pub fn new(visit: Visit) -> Self {
        Self {
            visit,
            content: Content::default(),
            download: None,
        }
    }

    /// Returns the request that it answers.
    pub fn visit(&self) -> &Visit {
        &self.visit
    }

    /// Gives the request back, for another page to answer.
    pub fn into_visit(self) -> Visit {
        self.visit
    }

    /// Returns what the visitor has typed and chosen.
    pub fn form(&self) -> &Form {
        &self.visit.form
    }

    /// Gives the template a value.
    pub fn set(&mut self, name: &str, value: impl Serialize) {
        self.content.values.insert(name.to_owned(), json!(value));
    }

    /// Shows a command as one that does the same as the page.
    pub fn show_command(&mut self, command: &CommandLine) {
        let line = self.visit.site.complete(command).to_string();
        self.content.commands.push(line);
    }

    /// Returns whether the page shows any command, apart from those of its downloads.
    pub fn has_commands(&self) -> bool {
        !self.content.commands.is_empty()
    }

    /// Shows a problem, unless the page has it already.
    pub fn report(&mut self, problem: Problem) {
        if !self.content.problems.contains(&problem) {
            self.content.problems.push(problem);
        }
    }

    /// Returns the problems that it has so far.
    pub fn problems(&self) -> &[Problem] {
        &self.content.problems
    }

    /// Takes problems off the page that it shows in another way.
    pub fn dismiss(&mut self, is_shown_otherwise: impl Fn(&Problem) -> bool) {
        self.content.problems.retain(|it| !is_shown_otherwise(it));
    }

    /// Runs a command, and returns its JSON unless it fails. The page shows its problems.
    pub async fn run(&mut self, command: &CommandLine) -> Option<Value> {
        Some(self.reply_to(command, None).await?.data)
    }

    /// Draws the pages that a command prints and returns its JSON, if a preview is asked for.
    pub async fn preview(&mut self, command: &CommandLine) -> Option<Value> {
        self.form().value(PREVIEW_FIELD)?;
        let reply = self.reply_to(command, Some(Pictures::Preview)).await?;
        self.content.preview = Some(reply.preview);
        Some(reply.data)
    }

    /// Offers what a command prints in each of these formats, and makes it if it is asked for.
    pub async fn offer(&mut self, name: &str, command: &CommandLine, formats: &[Format]) {
        for format in formats {
            let mut command = command.clone();
            command.option("format", format.name());

            let key = format!("{name}.{}", format.name());
            if self.form().value(DOWNLOAD_FIELD) == Some(&key) {
                self.download = self.download_of(&command).await;
            }

            let form = self.form().clone().without(PREVIEW_FIELD);
            let download = Download {
                format: format.name(),
                link: form.with(DOWNLOAD_FIELD, &key).link_to(&self.visit.path),
                command: self.visit.site.complete(&command).to_string(),
            };
            let offer = self.content.offers.entry(name.to_owned());
            offer.or_default().push(download);
        }
    }

    /// Answers with the download that was asked for, or else fills in a template of `assets/pages/`.
    pub fn finish(self, template: &str) -> Response {
        if let Some(download) = self.download {
            return download;
        }
        let page = template::render(template, &self.visit, &self.content);

        let mut problems = self.content.problems.iter();
        let has_error = problems.any(|problem| problem.severity == Severity::Error);
        if has_error && page.status().is_success() {
            return (StatusCode::UNPROCESSABLE_ENTITY, page).into_response();
        }
        page
    }

    async fn download_of(&mut self, command: &CommandLine) -> Option<Response> {
        let files = self.reply_to(command, None).await?.files;
        if files.is_empty() {
            let error = Diagnostic::error(Code::BadOutput, "this command makes no file");
            let error = error.hint("take `dry-run` out of the `[defaults]` in spielheft.toml");
            self.report(Problem::from(&error));
            return None;
        }
        Some(download::attachment(files))
    }

    async fn reply_to(
        &mut self,
        command: &CommandLine,
        pictures: Option<Pictures>,
    ) -> Option<Reply> {
        let reply = self.visit.run(command, pictures).await;
        for problem in reply.error.iter().chain(&reply.warnings) {
            self.report(problem.clone().beside_field_of(command));
        }
        reply.error.is_none().then_some(reply)
    }
}
