//! The words for a game's parameters, and the line that names the house rules on its paper.

use crate::catalogue::Game;
use crate::definition::Literal;
use crate::text::{NAME_PREFIX, PARAM_PREFIX, Texts};

/// Returns a line such as "House rule: Rows = 8", or `None` if the game is played as written.
///
/// Languages that word the rules alike, as they do where the game has no words, share them.
pub(super) fn line(game: &Game, texts: &[Texts]) -> Option<String> {
    if game.house_rules().is_empty() {
        return None;
    }

    let worded: Vec<WordedRules<'_>> = texts.iter().map(|it| WordedRules::new(game, it)).collect();
    let mut parts = Vec::new();
    for alike in worded.chunk_by(|one, other| one.rules == other.rules) {
        let heads: Vec<&str> = alike.iter().map(|it| it.head.as_str()).collect();
        let last = &alike[alike.len() - 1];
        let lead = last.texts.polished(&format!("{}:", heads.join(" · ")));
        parts.push(format!("{lead} {}", last.rules));
    }
    Some(parts.join(" · "))
}

/// The house rules in one language.
struct WordedRules<'a> {
    texts: &'a Texts,
    head: String,
    rules: String,
}

impl<'a> WordedRules<'a> {
    fn new(game: &Game, texts: &'a Texts) -> Self {
        let mut rules = Vec::new();
        for (name, value) in game.house_rules() {
            let label = param_label(name, texts).unwrap_or_else(|| name.to_owned());
            rules.push(format!("{label} = {}", value_label(value, texts)));
        }
        Self {
            texts,
            head: texts.get("sheet-house-rule").replace('\n', " "),
            rules: rules.join(", "),
        }
    }
}

/// Returns the words for a parameter, if the reader's language has any.
pub fn param_label(name: &str, texts: &Texts) -> Option<String> {
    let label = texts.own(&format!("{PARAM_PREFIX}{name}"))?;
    Some(label.replace('\n', " "))
}

/// Returns the word for a parameter's value, or else the value as the game's file writes it.
pub fn value_label(value: &Literal, texts: &Texts) -> String {
    let word = match value {
        Literal::Bool(true) => texts.own("sheet-rule-on"),
        Literal::Bool(false) => texts.own("sheet-rule-off"),
        Literal::Text(choice) => texts.own(&format!("{NAME_PREFIX}{choice}")),
        Literal::Int(_) | Literal::List(_) => None,
    };
    word.unwrap_or_else(|| value.to_string())
}
