//! What every part of a sheet is made from.

use crate::catalogue::Game;
use crate::catalogue::marks::MarksReader;
use crate::definition::sheet as definition;
use crate::definition::{At, Quantity};
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::document::head::in_each_language;
use crate::rules::Seating;
use crate::sheet::{FilledSheet, SideColumn};
use crate::text::Texts;

/// The game, the table and the languages that a sheet is being made for.
pub struct SheetContext<'a> {
    /// The game, in its variant and under its house rules.
    pub game: &'a Game,
    /// What the game's definition says of its sheet.
    pub paper: &'a definition::Sheet,
    /// The reader of the marks in that definition.
    pub marks: MarksReader<'a>,
    /// The game's messages in each language of the sheet.
    pub texts: &'a [Texts],
    /// Which seats make up each side.
    pub seating: &'a Seating,
    /// What a played game wrote, if the sheet is filled in.
    pub filled: Option<FilledSheet>,
    /// For each row, the repeats that nearly all games get by with. It is `None` unless some row is
    /// open and the game has rules that can tell.
    pub open_rows: Option<&'a [usize]>,
}

impl SheetContext<'_> {
    /// Returns what each side has written. An empty sheet has no columns.
    pub fn columns(&self) -> &[SideColumn] {
        self.filled.as_ref().map_or(&[], |filled| &filled.columns)
    }

    /// Writes a score, which counts parts of the sheet's denominator, as points.
    pub fn points(&self, parts: i64) -> String {
        crate::sheet::format_points(parts, self.paper.denominator())
    }

    /// Returns the value of a number or parameter that the definition may leave out.
    pub fn optional_quantity(&self, quantity: Option<&At<Quantity>>) -> Result<Option<usize>> {
        quantity
            .map(|quantity| self.game.quantity(quantity))
            .transpose()
    }

    /// Returns a message in each language that has it. If none has, the error points at `span`,
    /// where the definition asks for the message.
    pub fn required_message(&self, id: &str, span: Span) -> Result<Vec<String>> {
        let words = in_each_language(self.texts, id);
        if words.is_empty() {
            let message = format!("no language has the message `{id}`");
            return Err(Diagnostic::error(Code::MissingMessage, message)
                .at(self.game.place(span))
                .hint(format!("add `{id} = …` to the game's texts")));
        }
        Ok(words)
    }
}
