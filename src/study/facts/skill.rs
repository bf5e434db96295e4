//! Tells whether a game is decided by luck, by skill or by both.

use super::{SEED, SampleLimit, SampleSize, table};
use crate::catalogue::Game;
use crate::definition::{DecidedBy, Policy};
use crate::diagnostic::Result;
use crate::rules::{OpenQuestion, QuestionKind};
use crate::sim::{Budget, Observer, Table};

const SAMPLE_FOR_SKILL: SampleSize = SampleSize(&[SampleLimit {
    games: 20,
    steps: 5_000,
}]);
/// So many throws and decisions of a game are enough to see which kinds it has.
const MAX_LENGTH_FOR_SKILL: u64 = 200;
/// The solver may visit so many states to find that decisions change nothing.
const MAX_STATES_FOR_SKILL: usize = 500;

const PURE_LUCK: u8 = 1;
const LUCK_AND_SKILL: u8 = 2;
const PURE_SKILL: u8 = 3;

/// The kinds of question that came up in play with more than one possible answer.
#[derive(Default)]
struct QuestionsSeen {
    chance: bool,
    choices: bool,
    attempts: bool,
}

impl Observer for QuestionsSeen {
    fn answered(&mut self, ask: OpenQuestion, _: u64) {
        if ask.count <= 1 {
            return;
        }
        match ask.kind {
            QuestionKind::Throw | QuestionKind::Lot => self.chance = true,
            QuestionKind::Choice => self.choices = true,
            QuestionKind::Attempt => self.attempts = true,
        }
    }
}

/// Returns 1 for pure luck, 2 for luck and skill, 3 for pure skill, as the game states it or
/// else as play shows it. It is `None` for a game that neither states it nor has rules.
pub fn skill(game: &Game) -> Result<Option<u8>> {
    match game.definition.decided_by {
        Some(DecidedBy::Luck) => Ok(Some(PURE_LUCK)),
        Some(DecidedBy::Both) => Ok(Some(LUCK_AND_SKILL)),
        Some(DecidedBy::Skill) => Ok(Some(PURE_SKILL)),
        None => skill_in_play(game),
    }
}

/// Returns the level of skill that a few random games show, or `None` without rules.
fn skill_in_play(game: &Game) -> Result<Option<u8>> {
    let Some(table) = table(game, game.usual_table(), Policy::Random)? else {
        return Ok(None);
    };

    let mut seen = QuestionsSeen::default();
    let mut playout = table.playout();
    playout.max_length = MAX_LENGTH_FOR_SKILL;
    SAMPLE_FOR_SKILL.collect(playout, |playout, run| {
        playout.play_observed(SEED, run, &mut seen).map(Some)
    })?;

    let features = &table.rules.features;
    // A decision that the rules rank is meant to matter, though it may come late or seldom.
    let choices_matter =
        features.has_prefer || (seen.choices && !(seen.chance && choices_are_blind(game)));
    let has_skill = choices_matter || seen.attempts;
    let has_luck = seen.chance || features.has_secrets;

    let level = match (has_skill, has_luck) {
        (false, _) => PURE_LUCK,
        (true, true) => LUCK_AND_SKILL,
        (true, false) => PURE_SKILL,
    };
    Ok(Some(level))
}

/// Returns whether, for one side that plays alone, every option gives the same mean score.
fn choices_are_blind(game: &Game) -> bool {
    let Some(players) = game.players_for_one_side() else {
        return false;
    };
    let budget = Budget::for_states(MAX_STATES_FOR_SKILL);
    Table::new(game, players, &[Policy::BestScore], budget)
        .is_ok_and(|table| table.rules.features.has_scores && table.is_indifferent())
}
