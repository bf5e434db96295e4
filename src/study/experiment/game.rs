//! Finds the experiment in a game: the whole game played alone, or else its first turn.

use super::{Choosing, Experiment, Trial, refusal, refuse_unfit_scores};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::definition::sheet::SheetKind;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{OpenQuestion, QuestionKind};
use crate::sim::{Advice, Budget, Observer, Report, Table, is_beyond_reach};

/// The solver may visit so many states, which takes a fraction of a second.
const MAX_STATES: usize = 20_000;

/// A trial may take so many throws on average. Twenty such trials still fit into a lesson.
const MAX_THROWS: f64 = 10.0;

/// A choice may have so many options, since one die can then decide it.
const MAX_OPTIONS: u64 = 6;

/// A turn stands for its game only if no choice has more options than a coin.
const MAX_OPTIONS_IN_A_TURN: u64 = 2;

/// A table of best play that a child can follow has at most so many rows.
const MAX_ADVICE_ROWS: usize = 4;

/// So many seeded games are searched for choices, each for so many questions and steps.
const SAMPLED_GAMES: u64 = 200;
const SAMPLED_QUESTIONS: u64 = 50;
const SAMPLED_STEPS: u64 = 100_000;

/// Games that never end may have no more than this share, which is what the solver may cut off.
const MAX_UNFINISHED: f64 = 1e-9;

/// Returns a game's experiment, or the error `no-worksheet` with the reason why it has none.
pub fn of_game(game: &Game) -> Result<Experiment> {
    let players = game.definition.players.min;
    match played_alone(game) {
        // Rules need not work for fewer players than they are written for.
        Err(fault) if !is_refusal(&fault) && players > 1 && game.rules(players).is_ok() => {
            let name = game.name();
            let message = format!("{name} is for {players} or more, and its rules fail for one");
            Err(refusal(message).hint(format!("played alone: {}", fault.message)))
        }
        Ok(_) if is_played_on_paper(game) => Err(refusal(format!(
            "{} is played on its own board or mat, which a worksheet has no room for",
            game.name()
        ))),
        result => result,
    }
}

/// Returns whether a game's text speaks of fields and moves, where a pupil would need points.
fn is_played_on_paper(game: &Game) -> bool {
    game.board().is_some() || game.sheet_kind() == SheetKind::Mat
}

/// Tries the whole game, and then its first turn. If neither does, the reason is that of the game.
fn played_alone(game: &Game) -> Result<Experiment> {
    let table = table_for_one(game)?;
    let reason = match whole_game(&table) {
        Err(reason) if is_refusal(&reason) => reason,
        result => return result,
    };
    match first_turn(&table) {
        Err(error) if is_refusal(&error) => Err(reason),
        result => result,
    }
}

/// Returns whether an error only rules a kind of trial out, and is no fault of the rules.
fn is_refusal(error: &Diagnostic) -> bool {
    error.code == Code::NoWorksheet || is_beyond_reach(error)
}

fn budget() -> Budget<'static> {
    Budget::for_states(MAX_STATES)
}

/// Seats one player who chooses at random, unless the rules show at once that this is no lesson.
fn table_for_one(game: &Game) -> Result<Table> {
    let name = game.name();
    if game.definition.rules.is_none() {
        return Err(refusal(format!("{name} has no rules that run")));
    }
    if game.seating(1).is_err() {
        return Err(refusal(format!("{name} is played in teams, not alone")));
    }

    let table = Table::new(game, 1, &[Policy::Random], budget())?;
    let features = &table.rules.features;
    let lack = if features.has_attempts {
        "has feats of skill, whose rates are only assumed"
    } else if !features.has_chance {
        "has no chance in it"
    } else if !features.has_scores && features.has_counters {
        "is played for counters, and has no score of one player alone"
    } else if !features.has_scores {
        "has no score"
    } else {
        return Ok(table);
    };
    Err(refusal(format!("{name} {lack}")))
}

fn whole_game(table: &Table) -> Result<Experiment> {
    let name = table.game.name();
    let report = table
        .odds(budget())
        .map_err(|error| unsolved(&name, error))?;
    let mut experiment = reported(table, &report)?;

    experiment.choosing = choosing_by_lot(table, MAX_OPTIONS)?;
    if matches!(experiment.choosing, Choosing::Nothing) || experiment.needs_partner {
        return Ok(experiment);
    }
    Ok(with_best_play(&table.game).unwrap_or(experiment))
}

/// Rewords a refusal of the solver, whose hints are about other commands.
fn unsolved(name: &str, error: Diagnostic) -> Diagnostic {
    if !is_beyond_reach(&error) {
        return error;
    }
    let reason = &error.message;
    refusal(format!("{name} has no exact odds within reach: {reason}"))
}

/// Makes an experiment of the figures of a whole game.
fn reported(table: &Table, report: &Report) -> Result<Experiment> {
    let name = table.game.name();
    if report.unfinished > MAX_UNFINISHED {
        return Err(refusal(format!("{name} may never end for one player")));
    }
    let Some(chances) = report.score[0].distribution.clone() else {
        return Err(refusal(format!(
            "{name} has too many scores to work out their chances in {MAX_STATES} states"
        )));
    };
    let throws = report.throws.mean.unwrap_or_default();
    let mut experiment = validated(table, Trial::Game, chances, throws)?;
    experiment.has_several_turns = report.turns.max.is_none_or(|most| most > 1.0);
    Ok(experiment)
}

/// Makes an experiment of the first turn, unless that is more about choosing than about chance.
fn first_turn(table: &Table) -> Result<Experiment> {
    let choosing = choosing_by_lot(table, MAX_OPTIONS_IN_A_TURN)?;
    let turn = table.first_turn(budget())?;
    let mut experiment = validated(table, Trial::Turn, turn.scores, turn.throws)?;
    experiment.choosing = choosing;
    Ok(experiment)
}

/// Makes an experiment without choices, unless its scores or its length do not suit a lesson.
fn validated(
    table: &Table,
    trial: Trial,
    chances: Vec<(f64, f64)>,
    throws: f64,
) -> Result<Experiment> {
    let name = table.game.name();
    refuse_unfit_scores(&format!("{name}, played alone,"), chances.len())?;
    if throws > MAX_THROWS {
        return Err(refusal(format!(
            "{name} takes {throws:.0} throws on average, and a lesson has time for {MAX_THROWS}"
        )));
    }
    Ok(Experiment {
        trial,
        chances,
        throws,
        has_several_turns: false,
        choosing: Choosing::Nothing,
        needs_partner: table.rules.features.has_secrets,
    })
}

/// The most options that any choice has had.
#[derive(Default)]
struct WidestChoice(u64);

impl Observer for WidestChoice {
    fn answered(&mut self, ask: OpenQuestion, _: u64) {
        if ask.kind == QuestionKind::Choice {
            self.0 = self.0.max(ask.count);
        }
    }
}

/// Returns whether there is anything to choose, and refuses a choice of too many options.
fn choosing_by_lot(table: &Table, most_options: u64) -> Result<Choosing> {
    if !table.rules.features.has_choices {
        return Ok(Choosing::Nothing);
    }

    let mut widest = WidestChoice::default();
    let mut playout = table.playout();
    playout.max_length = SAMPLED_QUESTIONS;
    playout.give_up_after(SAMPLED_STEPS);
    for run in 0..SAMPLED_GAMES {
        playout.play_observed(0, run, &mut widest)?;
    }

    match widest.0 {
        0 | 1 => Ok(Choosing::Nothing),
        options if options <= most_options => Ok(Choosing::ByLot { options }),
        options => Err(refusal(format!(
            "the odds of {} depend on a choice among {options} options, and a worksheet can \
             settle {most_options}",
            table.game.name()
        ))),
    }
}

/// Returns the experiment under best play, if a few rows tell all of that play.
fn with_best_play(game: &Game) -> Option<Experiment> {
    let table = Table::new(game, 1, &[Policy::BestScore], budget()).ok()?;
    // Of two options that are equally good, the table might name one and the solver take the other.
    if table.has_tied_options() {
        return None;
    }
    let [advice] = <[Advice; 1]>::try_from(table.strategy()).ok()?;
    let is_short = advice.rows.as_ref()?.len() <= MAX_ADVICE_ROWS;
    if !is_short || advice.variables.len() != 1 || !advice.across.is_empty() {
        return None;
    }

    let mut experiment = reported(&table, &table.odds(budget()).ok()?).ok()?;
    experiment.choosing = Choosing::Best(advice);
    Some(experiment)
}
