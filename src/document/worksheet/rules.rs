//! What a pupil must know of a game: what to fetch, its own rule text, and how to play it alone.

use serde::Serialize;

use crate::catalogue::{EquipmentKind, Game, RulePartKind};
use crate::definition::sheet::SheetKind;
use crate::diagnostic::Result;
use crate::document::house_rule;
use crate::sim::Advice;
use crate::study::{Choosing, Experiment, Trial};
use crate::text::{Block, Texts};

/// The rules of a game, as far as one player needs them to get a score.
#[derive(Serialize)]
pub struct PupilRules {
    /// The heading beside them.
    head: String,
    /// What the pupil plays each time: a game alone, or its first turn.
    trial: String,
    /// The paragraphs, lists and tables of the game's own text.
    blocks: Vec<Block>,
    /// What a variant changes, if it has no text of its own.
    variant: Option<String>,
    /// How to choose so that the chances hold, if the game has choices.
    choosing: Option<String>,
    /// The house rules in force as one line, if there are any.
    house_rule: Option<String>,
}

impl PupilRules {
    /// Gathers the rules in the language of `texts`, which are the game's.
    pub fn new(game: &Game, experiment: &Experiment, texts: &Texts) -> Result<Self> {
        let mut blocks = Vec::new();
        let mut variant = None;
        for part in game.rule_parts()? {
            match part.kind {
                RulePartKind::Goal => {}
                // The end of a game of one turn only compares the players.
                RulePartKind::End if !experiment.has_several_turns => {}
                RulePartKind::VariantNote => {
                    let note = texts.paragraphs(&part.message, &[]).join(" ");
                    variant = Some(texts.format("worksheet-variant", &[("note", note.into())]));
                }
                _ => blocks.extend(texts.blocks(&part.message)),
            }
        }

        Ok(Self {
            head: texts.get("worksheet-rules"),
            trial: trial(game, experiment, texts),
            blocks,
            variant,
            choosing: choosing(&experiment.choosing, texts),
            house_rule: house_rule::line(game, std::slice::from_ref(texts)),
        })
    }
}

/// Says what to play, and what to do where the game's text speaks of others or of its tally.
fn trial(game: &Game, experiment: &Experiment, texts: &Texts) -> String {
    let mut messages = vec![match experiment.trial {
        Trial::Turn => "worksheet-play-turn",
        _ => "worksheet-play-game",
    }];
    if experiment.needs_partner {
        messages.push("worksheet-partner");
    } else {
        messages.push("worksheet-no-others");
    }
    if game.sheet_kind() == SheetKind::Tally {
        messages.push("worksheet-no-tally");
    }
    let sentences: Vec<String> = messages.into_iter().map(|id| texts.get(id)).collect();
    sentences.join(" ")
}

fn choosing(choosing: &Choosing, texts: &Texts) -> Option<String> {
    let way = match choosing {
        Choosing::Nothing => return None,
        Choosing::ByLot { options: 2 } => texts.get("worksheet-by-coin"),
        Choosing::ByLot { .. } => texts.get("worksheet-by-lot"),
        Choosing::Best(advice) => best_play(advice, texts),
    };
    Some(format!("{way} {}", texts.get("worksheet-other-chances")))
}

/// Puts a table of best play into one line, such as "Go on? Sum 3 … 7: yes. Sum 8 … 12: no."
fn best_play(advice: &Advice, texts: &Texts) -> String {
    let choice = texts.word_for(&advice.choice);
    let mut sentences = vec![texts.format("worksheet-best", &[("choice", choice.into())])];
    for row in advice.rows.iter().flatten() {
        let Some(Some(option)) = row.take.first() else {
            continue;
        };
        let args = [
            ("variable", texts.word_for(&advice.variables[0]).into()),
            ("values", row.when[0].text(texts).into()),
            ("option", option.text(texts).into()),
        ];
        sentences.push(texts.format("worksheet-best-row", &args));
    }
    sentences.join(" ")
}

/// Returns the line that says what to fetch for a game.
pub fn needs(game: &Game, experiment: &Experiment, texts: &Texts) -> Result<String> {
    let mut items = Vec::new();
    for equipment in &game.definition.equipment {
        if game.equipment_kind(equipment) != EquipmentKind::Pencil {
            let count = game.equipment_count(equipment)?;
            let id = format!("item-{}", equipment.item.value);
            items.push(texts.format(&id, &[("count", count.into())]));
        }
    }
    if let Choosing::ByLot { options: 2 } = experiment.choosing {
        items.push(texts.get("worksheet-coin"));
    }
    items.push(texts.get("worksheet-pencil"));
    items.push(texts.get("worksheet-crayon"));
    let items = texts.list(&items);
    Ok(texts.format("worksheet-needs", &[("items", items.into())]))
}
