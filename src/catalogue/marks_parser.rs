//! Parses the notation of marks, which [`super::marks`] describes.

use indexmap::IndexMap;

use super::marks::{MarkRun, Marks};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{Seating, evaluate_for_table};

/// These signs are set lighter than the number beside them.
const SIGNS: &str = "×÷+−=≠≤≥<>";

/// The most characters that marks may have, before their numbers are worked out.
const MAX_CHARACTERS: usize = 400;

/// The least and the greatest number that a die can show.
const BLANK_FACE: i64 = 0;
const MAX_FACE: i64 = 99;

/// Reads the notation of marks, whether they stand on a sheet or on a board.
pub(super) struct MarksParser<'a> {
    /// The values that `{…}` may use.
    pub params: &'a IndexMap<String, Literal>,
    /// The table that `players` and `teams` stand for.
    pub seating: &'a Seating,
    /// Returns what `:name:` stands for.
    pub picture: &'a dyn Fn(&str) -> Result<MarkRun>,
}

impl MarksParser<'_> {
    /// Reads marks into their columns. They can show the named `numbers` beside the parameters.
    pub fn parse_columns(&self, marks: &str, numbers: &[(&str, i64)]) -> Result<Vec<Marks>> {
        if marks.chars().count() > MAX_CHARACTERS {
            let message = format!("marks may be at most {MAX_CHARACTERS} characters long");
            return Err(bad_marks(message));
        }
        self.insert_numbers(marks, numbers)?
            .split_terminator('|')
            .map(|column| self.parse_column(column.trim()))
            .collect()
    }

    /// Replaces each `{…}` by its value, with a true minus sign if that is negative.
    fn insert_numbers(&self, marks: &str, numbers: &[(&str, i64)]) -> Result<String> {
        let constants = with_numbers(self.params, numbers);

        let mut done = String::new();
        let mut rest = marks;
        while let Some((before, inside)) = rest.split_once('{') {
            let Some((expression, after)) = inside.split_once('}') else {
                return Err(bad_marks("a `{` is never closed"));
            };
            let value = value_of(expression, &constants, self.seating)?;
            done += before;
            done += &value.to_string().replace('-', "−");
            rest = after;
        }
        Ok(done + rest)
    }

    /// Reads one column, whose numbers are already worked out.
    pub fn parse_column(&self, column: &str) -> Result<Marks> {
        // A sign that stands alone has no number to be lighter than.
        let is_one_character = column.chars().count() == 1;

        let mut runs = Vec::new();
        let mut rest = column;
        while let Some(first) = rest.chars().next() {
            rest = &rest[first.len_utf8()..];
            let run = if let Some((run, after)) = self.parse_enclosed(first, rest)? {
                rest = after;
                run
            } else if SIGNS.contains(first) && !is_one_character {
                MarkRun::Sign(first.into())
            } else {
                MarkRun::Text(first.into())
            };
            push_merging_text(&mut runs, run);
        }
        Ok(runs)
    }

    /// Returns the die, bold text or picture that `opening` begins, and what is left of `rest`.
    ///
    /// It is `None` if `opening` is an ordinary character, as a `*` or `:` without a partner is.
    fn parse_enclosed<'m>(
        &self,
        opening: char,
        rest: &'m str,
    ) -> Result<Option<(MarkRun, &'m str)>> {
        let closing = if opening == '[' { ']' } else { opening };
        match (opening, rest.split_once(closing)) {
            ('[', Some((face, after))) => Ok(Some((parse_die(face.trim())?, after))),
            ('[', None) => {
                Err(bad_marks("a `[` is never closed").hint("a die is written `[5]`, or `[]`"))
            }
            ('*', Some((text, after))) => Ok(Some((MarkRun::Strong(text.into()), after))),
            (':', Some((name, after))) if is_name(name) => Ok(Some(((self.picture)(name)?, after))),
            _ => Ok(None),
        }
    }
}

/// Returns the parameters together with further named `numbers`, such as `n`.
pub(super) fn with_numbers(
    params: &IndexMap<String, Literal>,
    numbers: &[(&str, i64)],
) -> IndexMap<String, Literal> {
    let mut constants = params.clone();
    for (name, number) in numbers {
        constants.insert((*name).to_owned(), Literal::Int(*number));
    }
    constants
}

/// Works out what stands between `{` and `}`.
pub(super) fn value_of(
    expression: &str,
    constants: &IndexMap<String, Literal>,
    seating: &Seating,
) -> Result<i64> {
    // Most are a plain name, which needs no compiler.
    if let Some(value) = constants.get(expression).and_then(Literal::as_int) {
        return Ok(value);
    }
    evaluate_for_table(expression.trim(), constants, seating.clone()).map_err(|error| {
        let hints = error.hints.iter();
        hints.fold(bad_marks(&error.message), Diagnostic::hint)
    })
}

/// Adds a run at the end, but lets plain text go on with the plain text before it.
fn push_merging_text(runs: &mut Marks, run: MarkRun) {
    match (runs.last_mut(), run) {
        (Some(MarkRun::Text(text)), MarkRun::Text(more)) => *text += &more,
        (_, run) => runs.push(run),
    }
}

fn parse_die(face: &str) -> Result<MarkRun> {
    if face.is_empty() {
        return Ok(MarkRun::Die(BLANK_FACE));
    }
    match face.parse() {
        Ok(number @ BLANK_FACE..=MAX_FACE) => Ok(MarkRun::Die(number)),
        _ => Err(bad_marks(format!("a die cannot show `{face}`"))
            .hint("a die is written `[5]`, `[{n}]`, or `[]` for a blank one")),
    }
}

/// Returns whether a picture could have this name. Other text between colons, as in `1:2:3`, stays.
fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.chars().all(is_allowed)
}

fn bad_marks(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Code::BadMarks, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_counts_characters_and_not_bytes() {
        let parser = MarksParser {
            params: &IndexMap::new(),
            seating: &Seating::new(1, None),
            picture: &|name| Ok(MarkRun::Icon(name.into())),
        };
        let parse = |count| parser.parse_columns(&"×".repeat(count), &[]);
        assert!(parse(MAX_CHARACTERS).is_ok());
        assert!(parse(MAX_CHARACTERS + 1).is_err());
    }
}
