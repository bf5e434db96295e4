//! Who plays: a roster of the project, a pasted list, or only a number.

use serde_json::Value;

use crate::diagnostic::Code;
use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::page::Page;
use crate::web::problem::Problem;

/// The field with the pasted list.
pub const NAMES_FIELD: &str = "names";

/// The field with the path of a roster, which goes before a pasted list.
pub const ROSTER_FIELD: &str = "roster";

/// The fields that correct how a roster is read. Each is named like its flag.
pub const READING_FIELDS: [&str; 6] = [
    "tab",
    "encoding",
    "commas",
    "name-column",
    "tell-apart",
    "attendance",
];

/// The people of the form, once it is known that they can be read.
#[derive(Default)]
pub struct People {
    /// The roster's encoding, if that was a guess.
    guessed_encoding: Option<String>,
    /// What `roster` has warned of.
    doubts: Vec<Problem>,
}

impl People {
    /// Adds the flags that say who plays to a command.
    pub fn add_to(&self, command: &mut CommandLine, form: &Form) {
        if let Some(path) = form.value(ROSTER_FIELD) {
            command.option("roster", path).typed_in(ROSTER_FIELD);
        } else if form.value(NAMES_FIELD).is_some() {
            add_pasted_list(command, form);
        } else {
            command.take_options(form, &["players"]);
            return;
        }

        command.take_options(form, &READING_FIELDS);
        // The guess goes by the first language, and that of the paper may not be the page's.
        if let Some(encoding) = &self.guessed_encoding {
            command.option("encoding", encoding);
        }
    }

    /// Takes off the page what `night` says again of the roster, which the page shows in full.
    pub fn dismiss_repeated_warnings(&self, page: &mut Page) {
        page.dismiss(|problem| problem.code == Code::RosterRead.name());
        for doubt in &self.doubts {
            page.dismiss(|problem| problem.message == doubt.message);
        }
    }
}

/// Shows who is read and what can be corrected, and returns the people unless that fails.
pub async fn read(page: &mut Page) -> Option<People> {
    let form = page.form().clone();
    let mut command = CommandLine::new("roster");
    let field = if let Some(path) = form.value(ROSTER_FIELD) {
        command.operand(path);
        ROSTER_FIELD
    } else if form.value(NAMES_FIELD).is_some() {
        add_pasted_list(&mut command, &form);
        NAMES_FIELD
    } else {
        return Some(People::default());
    };
    command.take_options(&form, &READING_FIELDS);
    command.option("lang", page.visit().language());
    page.show_command(&command);

    let reply = page.visit().run(&command, None).await;
    let outline = page.visit().run(command.switch("outline"), None).await;
    page.set("outline", outline.data);
    page.set("roster", &reply.data);
    page.set("doubts", &reply.warnings);

    if let Some(mut error) = reply.error {
        error.field = Some(field.to_owned());
        page.report(error);
        return None;
    }
    Some(People {
        guessed_encoding: guessed_encoding(&reply.data, &form),
        doubts: reply.warnings,
    })
}

fn add_pasted_list(command: &mut CommandLine, form: &Form) {
    let text = form.typed(NAMES_FIELD).trim_end();
    command.lines("roster-text", text).typed_in(NAMES_FIELD);
}

fn guessed_encoding(roster: &Value, form: &Form) -> Option<String> {
    let encoding = roster["encoding"].as_str()?;
    if encoding.starts_with("UTF-") || form.value("encoding").is_some() {
        return None;
    }
    Some(encoding.to_owned())
}
