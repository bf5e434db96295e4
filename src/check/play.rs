//! Plays one variant at several tables, on a budget of machine steps.

use std::collections::BTreeSet;

use super::cells::Audit;
use super::explore::explore;
use super::secrets;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result, Span};
use crate::rules::Wanted;
use crate::sim::{Budget, Record, Table};
use crate::study::WorkedExample;

pub const SEED: u64 = 1;

/// For each table and policy, and under `--deep`. The first game is always played to its end.
const STEPS: u64 = 30_000;
const DEEP_STEPS: u64 = 150_000;
/// The same, before a cell is said never to be written.
const CLOSER_STEPS: u64 = 3_000_000;
/// For trying every way to play at the smallest table; and under `--deep`, or once a game has not ended.
const PROOF_STEPS: u64 = 60_000;
const DEEP_PROOF_STEPS: u64 = 1_500_000;

/// What playing a variant has shown.
#[derive(Default)]
pub struct Trial {
    pub found: Vec<Diagnostic>,
    pub wanted: Vec<Wanted>,
    /// The numbers of players.
    pub tables: Vec<usize>,
    /// Whether every way to play at the smallest table was tried.
    pub is_proved: bool,
    pub has_attempts: bool,
    /// Every branch of the rules, and the indices of those that play took.
    pub branches: Vec<Span>,
    pub reached: BTreeSet<usize>,
}

/// The smallest, a middle and the largest.
pub fn tables(game: &Game) -> Vec<usize> {
    let (min, max) = (game.definition.players.min, game.definition.players.max);
    // An odd table finds what even ones do not: a short team, a pot that does not divide.
    let middle = (((min + max) / 2).min(min + 3) | 1).clamp(min, max);
    BTreeSet::from([min, middle, max]).into_iter().collect()
}

/// A sensible table and, where that plays otherwise, a random one.
pub fn both_policies(game: &Game, players: usize) -> Result<Vec<Table>> {
    let mut tables = vec![Table::new(game, players, &[], Budget::default())?];
    if tables[0].rules.facts.has_prefer {
        tables.push(Table::new(
            game,
            players,
            &[Policy::Random],
            Budget::default(),
        )?);
    }
    Ok(tables)
}

/// Games from run `first` on, until the steps are spent. A game that does not end well is an error.
pub fn games(table: &Table, first: u64, steps: u64) -> impl Iterator<Item = Result<(u64, Record)>> {
    let mut spent = 0;
    (first..).map_while(move |run| {
        let record = (spent < steps).then(|| table.record(SEED, run))?;
        spent += cost(&record);
        Some(match (&record.fault, &record.outcome) {
            (Some(fault), _) => Err(fault.clone()),
            (None, None) => Err(endless(table, run, &record)),
            (None, Some(_)) => Ok((run, record)),
        })
    })
}

/// In steps. An event costs more than one, and a fresh machine far more.
fn cost(record: &Record) -> u64 {
    record.steps + 4 * record.events.len() as u64 + 200
}

fn endless(table: &Table, run: u64, record: &Record) -> Diagnostic {
    if let Err(proof) = explore(table, DEEP_PROOF_STEPS) {
        return proof;
    }
    let (mut answers, mut last) = (record.answers.iter().copied(), None);
    Record::of(&table.game, table.observed(), |_, machine| {
        last = Some(machine.question().span);
        answers.next()
    });
    let code = table
        .game
        .definition
        .rules
        .as_ref()
        .map(|rules| rules.code.span());
    let message = format!(
        "a game is not over after {} throws and decisions",
        record.answers.len()
    );
    Diagnostic::error(Code::NeverEnds, message)
        .at(last.or(code).and_then(|span| table.game.place(span)))
        .hint("add a limit on the rounds, or `[end]`, or a `prefer` that gets on with the game")
        .hint(run_hint(table, run))
}

pub fn run_hint(table: &Table, run: u64) -> String {
    format!("`{}` shows it", table.replay_command(SEED, run))
}

pub fn answers_hint(table: &Table, answers: &[u64]) -> String {
    let answers: Vec<String> = answers.iter().map(u64::to_string).collect();
    format!(
        "`spielheft replay {} --answers={}` shows it",
        table.arguments(),
        answers.join(",")
    )
}

pub fn trial(game: &Game, examples: &[WorkedExample], deep: bool) -> Trial {
    let mut trial = Trial::default();
    if game.definition.rules.is_none() {
        let note = Diagnostic::note(
            Code::NoRules,
            format!("{} has no rules, so it was not simulated", game.id),
        );
        trial.found.push(
            note.at(game.source.place(0..0))
                .hint("with `[rules]`, `check` plays it and fills in its sheet"),
        );
    } else if let Err(error) = trial.play(game, examples, deep) {
        trial.found.push(error);
    }
    trial
}

/// A table, and the games and steps that it has had.
struct Seated {
    table: Table,
    runs: u64,
    spent: u64,
}

impl Trial {
    fn play(&mut self, game: &Game, examples: &[WorkedExample], deep: bool) -> Result<()> {
        let mut audit = Audit::new(game);
        for worked in examples.iter().filter(|worked| {
            worked.game.variant == game.variant && worked.game.params == game.params
        }) {
            let hint = format!(
                "{} leads here",
                worked.caption.clone().unwrap_or_default().replace('-', " ")
            );
            self.found.extend(
                audit
                    .add(&worked.record)
                    .into_iter()
                    .map(|found| found.hint(&hint)),
            );
        }
        let mut seated = Vec::new();
        for players in tables(game) {
            let hint = |error: Diagnostic| {
                error.hint(format!("that is in {}, for {players} players", game.name()))
            };
            let is_plain = seated.is_empty() && game.variant.is_none();
            let pair = both_policies(game, players)
                .map_err(|error| if is_plain { error } else { hint(error) })?;
            self.wanted
                .extend(pair[0].rules.facts.messages.iter().cloned());
            self.tables.push(players);
            seated.extend(pair.into_iter().map(|table| Seated {
                table,
                runs: 0,
                spent: 0,
            }));
        }
        self.has_attempts = seated[0].table.rules.facts.has_attempts;
        self.branches
            .clone_from(&seated[0].table.rules.facts.branches);
        let mut steps = if deep { DEEP_STEPS } else { STEPS };
        self.play_on(&mut seated, &mut audit, steps)?;
        while steps < CLOSER_STEPS && !audit.unwritten()?.is_empty() {
            steps *= 2;
            self.play_on(&mut seated, &mut audit, steps)?;
        }
        self.is_proved = explore(
            &seated[0].table,
            if deep { DEEP_PROOF_STEPS } else { PROOF_STEPS },
        )?;
        self.found.extend(audit.unwritten()?);
        let sensible = seated
            .iter()
            .map(|seated| &seated.table)
            .filter(|table| table.policies[0] == Policy::Sensible);
        sensible
            .take(2)
            .try_for_each(|table| secrets::check(table, 3 * if deep { DEEP_STEPS } else { STEPS }))
    }

    /// Until each table has spent so many steps in all.
    fn play_on(&mut self, seated: &mut [Seated], audit: &mut Audit<'_>, steps: u64) -> Result<()> {
        for Seated { table, runs, spent } in seated {
            for game in games(table, *runs, steps.saturating_sub(*spent)) {
                let (run, record) = game?;
                (*runs, *spent) = (run + 1, *spent + cost(&record));
                self.found.extend(
                    audit
                        .add(&record)
                        .into_iter()
                        .map(|found| found.hint(run_hint(table, run))),
                );
                self.reached.extend(record.branches);
            }
        }
        Ok(())
    }
}
