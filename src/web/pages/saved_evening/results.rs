//! Enters the results of a round, table by table.
//!
//! All tables are in one form, so that saving one of them keeps what is typed for the others.

use axum::body::Bytes;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Serialize;
use serde_json::{Value, json};

use super::entry::{self, Column, Drafts, Round, Side, Table};
use super::{UNREADABLE, describing, home, night_from, open, recall};
use crate::web::command_line::CommandLine;
use crate::web::form::Form;
use crate::web::outcomes::Outcome;
use crate::web::page::Page;
use crate::web::pages::not_found;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

/// The buttons that save a table and that take its result back. Their value is its number.
const SAVE_BUTTON: &str = "save";
const TAKE_BACK_BUTTON: &str = "take-back";

/// The field with the round's fingerprint at the time when the form was shown.
const FINGERPRINT_FIELD: &str = "fingerprint";

/// The problems that name nobody are shown with their table, as if that were this field.
const TABLE_FIELD: &str = "table";

/// What came of sending the form. The template gets it as `sent`.
#[derive(Default, Serialize)]
struct Sent {
    /// The table that it was sent for, or the last of several.
    table: Option<usize>,
    /// Whether nothing was entered, since the round has changed since the form was shown.
    is_stale: bool,
    /// The answer of each `record` that has succeeded.
    recorded: Vec<Value>,
    drafts: Drafts,
    #[serde(skip)]
    commands: Vec<CommandLine>,
    #[serde(skip)]
    problems: Vec<Problem>,
}

/// Leads to the first round with an open table, or else to the last.
pub async fn to_open_round(Path(file): Path<String>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    let Some(evening) = open(&mut page, &file).await else {
        return page.finish(UNREADABLE);
    };

    let rounds = evening["rounds"].as_array().map_or(&[][..], Vec::as_slice);
    let first_open = rounds.iter().position(|it| it["open_tables"] != json!([]));
    let number = first_open.map_or(rounds.len(), |index| index + 1);
    Redirect::to(&format!("{}/results/{number}", home(page.visit()))).into_response()
}

/// Shows the tables of a round, with what is entered for them.
pub async fn show(Path((file, number)): Path<(String, String)>, visit: Visit) -> Response {
    let mut page = Page::new(visit);
    let Some(evening) = open(&mut page, &file).await else {
        return page.finish(UNREADABLE);
    };
    let Some(round) = Round::find(&evening, &number) else {
        return not_found(page.into_visit()).await;
    };

    let sent = recall(&mut page);
    if !page.has_commands() {
        page.show_command(night_from(&file).option("round", &number).switch("dry-run"));
    }
    page.set("sent", sent.unwrap_or_else(|| json!(Sent::default())));
    page.set("round", &evening["rounds"][round.round - 1]);
    page.set("fingerprint", round.fingerprint());
    page.finish("evening-round")
}

/// Enters what the form says, and leads back to it, whether that has worked or not.
pub async fn save(
    Path((file, number)): Path<(String, String)>,
    visit: Visit,
    body: Bytes,
) -> Response {
    let form = Form::parse(&body);
    let mut sent = Sent {
        drafts: entry::drafts(&form),
        ..Sent::default()
    };

    let evening = visit.run(&describing(&file, &visit), None).await;
    match Round::find(&evening.data, &number) {
        Some(round) if round.fingerprint() == form.typed(FINGERPRINT_FIELD) => {
            sent.enter(&visit, &file, &round, &form).await;
        }
        _ => sent.is_stale = true,
    }

    let address = visit.site.outcomes.keep(Outcome {
        path: visit.path.clone(),
        data: json!(sent),
        commands: sent.commands,
        problems: sent.problems,
    });
    Redirect::to(&address).into_response()
}

impl Sent {
    async fn enter(&mut self, visit: &Visit, file: &str, round: &Round, form: &Form) {
        let tables = self.chosen_tables(round, form);
        self.table = tables.last().map(|table| table.number);
        let sides: Vec<&Side> = tables.iter().flat_map(|table| &table.sides).collect();

        if form.value(TAKE_BACK_BUTTON).is_some() {
            let mut command = round.record(file, Column::Total);
            for side in &sides {
                command.operand(&side.score(""));
            }
            if self.run(visit, command, &sides, Column::Total).await {
                self.forget_drafts(&sides, Column::Place);
            }
            return;
        }

        // Totals go first, since a new total drops the places of its table.
        for column in [Column::Total, Column::Place] {
            if !self.has_draft(&sides, column) {
                continue;
            }
            let mut command = round.record(file, column);
            for score in self.scores(&sides, column, form) {
                command.operand(&score);
            }
            if !self.run(visit, command, &sides, column).await {
                return;
            }
        }
    }

    /// Returns the table whose button was pressed, or else all in which something is typed.
    fn chosen_tables<'a>(&self, round: &'a Round, form: &Form) -> Vec<&'a Table> {
        let pressed = form.value(TAKE_BACK_BUTTON).or(form.value(SAVE_BUTTON));
        let mut tables: Vec<&Table> = round.tables.iter().collect();
        match pressed {
            Some(number) => tables.retain(|table| table.number.to_string() == number),
            None => tables.retain(|table| self.is_typed_in(table)),
        }
        tables
    }

    fn is_typed_in(&self, table: &Table) -> bool {
        let sides: Vec<&Side> = table.sides.iter().collect();
        self.has_draft(&sides, Column::Total) || self.has_draft(&sides, Column::Place)
    }

    fn has_draft(&self, sides: &[&Side], column: Column) -> bool {
        let mut fields = sides.iter().map(|side| side.field(column));
        fields.any(|field| self.drafts.contains_key(&field))
    }

    /// Returns the operands for what has changed in a column.
    ///
    /// Places mean something only together, so those that stay are given again.
    fn scores(&self, sides: &[&Side], column: Column, form: &Form) -> Vec<String> {
        let mut scores = Vec::new();
        for side in sides {
            let field = side.field(column);
            let is_place = column == Column::Place && form.value(&field).is_some();
            if is_place || self.drafts.contains_key(&field) {
                scores.push(side.score(form.typed(&field)));
            }
        }
        scores
    }

    /// Runs `record` for a column of these sides, and returns whether it has entered the results.
    async fn run(
        &mut self,
        visit: &Visit,
        command: CommandLine,
        sides: &[&Side],
        column: Column,
    ) -> bool {
        let reply = visit.run(&command, None).await;
        self.commands.push(command);

        let is_entered = reply.error.is_none();
        for mut problem in reply.error.into_iter().chain(reply.warnings) {
            let side = entry::side_named_in(&problem, sides);
            problem.field = Some(side.map_or(TABLE_FIELD.to_owned(), |it| it.field(column)));
            self.problems.push(problem);
        }
        if is_entered {
            self.recorded.push(reply.data);
            self.forget_drafts(sides, column);
        }
        is_entered
    }

    fn forget_drafts(&mut self, sides: &[&Side], column: Column) {
        for side in sides {
            self.drafts.remove(&side.field(column));
        }
    }
}
