//! A tip's rule of thumb, which takes the place of each `prefer` in the rules.

use indexmap::IndexMap;

use super::setup::Setup;
use crate::definition::At;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::syntax::{self, Expr, StmtKind};

/// The word by which a rule of thumb keeps the `prefer` of a choice.
const KEEP: &str = "prefer";

/// What sensible seats prefer at the choices that a rule of thumb names. At others they prefer
/// nothing.
pub struct RuleOfThumb {
    by_choice: IndexMap<String, Preference>,
}

enum Preference {
    /// The `prefer` of the rules holds.
    Kept,
    /// This lambda holds. It is compiled where the choice stands, and so sees the variables there.
    Replaced(Expr),
}

impl RuleOfThumb {
    /// Reads the rule of thumb of a setup, if it has one.
    pub fn parse(setup: &Setup<'_>) -> Result<Option<Self>> {
        let Some(written) = setup.rule_of_thumb else {
            return Ok(None);
        };
        let mut by_choice = IndexMap::new();
        for (choice, code) in written {
            by_choice.insert(choice.clone(), Preference::parse(setup, code)?);
        }
        Ok(Some(Self { by_choice }))
    }

    /// Returns what is preferred at a choice whose `prefer` in the rules is `own`.
    pub fn at<'a>(&'a self, choice: &str, own: Option<&'a Expr>) -> Option<&'a Expr> {
        match self.by_choice.get(choice)? {
            Preference::Kept => own,
            Preference::Replaced(lambda) => Some(lambda),
        }
    }
}

impl Preference {
    fn parse(setup: &Setup<'_>, code: &At<String>) -> Result<Self> {
        if code.value == KEEP {
            return Ok(Self::Kept);
        }
        let mut body = syntax::parse(code, setup.offset_of(code), setup.sources)?.body;
        match body.pop().map(|statement| statement.kind) {
            Some(StmtKind::Expr(lambda)) if body.is_empty() => Ok(Self::Replaced(lambda)),
            _ => {
                let message = format!("a rule of thumb is a lambda, or the word \"{KEEP}\"");
                Err(Diagnostic::error(Code::BadTip, message).at(setup.sources.place(code.span())))
            }
        }
    }
}
