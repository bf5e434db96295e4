//! The headings and messages of a variant's rules, which rule cards and the booklet share.

use crate::catalogue::{Game, RulePart, RulePartKind};
use crate::diagnostic::Result;
use crate::text::Texts;

/// The sentence after a variant's note, which says that it overrules the parts that follow.
const NOTE_PREVAILS: &str = "part-variant-prevails";

/// One part of the rules, such as the goal or a turn.
pub(super) struct HeadedPart {
    /// The part's heading.
    pub head: String,
    /// The ids of the messages whose paragraphs stand under the heading.
    pub messages: Vec<String>,
}

/// Returns the parts of a variant's rules in their order, headed in the language of `texts`.
pub(super) fn headed_parts(game: &Game, texts: &Texts) -> Result<Vec<HeadedPart>> {
    let mut parts = Vec::new();
    for part in game.rule_parts()? {
        let head = heading(&part, texts);
        let mut messages = vec![part.message];
        if part.kind == RulePartKind::VariantNote {
            messages.push(NOTE_PREVAILS.to_owned());
        }
        parts.push(HeadedPart { head, messages });
    }
    Ok(parts)
}

/// Returns the heading of a part: the game's own, or else the one that all games share.
fn heading(part: &RulePart, texts: &Texts) -> String {
    if part.kind == RulePartKind::VariantNote {
        return texts.get("part-variant");
    }

    let own_title = format!("{}.title", part.name);
    if texts.has(&own_title) {
        texts.get(&own_title)
    } else {
        texts.get(&format!("part-{}", part.name))
    }
}
