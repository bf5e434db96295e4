//! Plays one variant at several tables, and notes all that this shows.

use std::collections::BTreeSet;

use super::cells::CellCoverage;
use super::explore::{LONG_PROOF_STEPS, SHORT_PROOF_STEPS, explore};
use super::sampling::{self, SampledGame};
use super::secrets;
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result, Span, counted};
use crate::rules::RequiredMessage;
use crate::sim::Table;
use crate::study::WorkedExample;

/// Each table plays for at least this many steps before a cell is said never to be written.
const UNWRITTEN_CELL_STEPS: u64 = 3_000_000;
/// Leaked secrets are looked for at only this many tables, the smallest first.
const TABLES_FOR_SECRETS: usize = 2;

/// The machine steps that each part of a playtest may take.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For the seeded games of each table and policy.
    sampling_steps: u64,
    /// For trying every way to play at the smallest table.
    proof_steps: u64,
    /// For changing secrets at one table.
    secret_steps: u64,
}

impl Effort {
    /// The effort of a plain check, which also comes before each build.
    pub const USUAL: Self = Self {
        sampling_steps: 30_000,
        proof_steps: SHORT_PROOF_STEPS,
        secret_steps: 90_000,
    };

    /// The effort under `--deep`.
    pub const DEEP: Self = Self {
        sampling_steps: 150_000,
        proof_steps: LONG_PROOF_STEPS,
        secret_steps: 450_000,
    };
}

/// What playing a variant has shown. After a fault, it holds what was known until then.
#[derive(Default)]
pub struct Playtest {
    /// The errors, warnings and notes, in the order in which play met them.
    pub found: Vec<Diagnostic>,
    /// The messages that the rules ask for, at any of the tables.
    pub required_messages: Vec<RequiredMessage>,
    /// The numbers of players that were tried.
    pub table_sizes: Vec<usize>,
    /// Whether every way to play at the smallest table was tried.
    pub is_proved: bool,
    /// Whether the rules have feats of dexterity, whose rate of success is only assumed.
    pub has_attempts: bool,
    /// Where each branch of the rules is.
    pub branches: Vec<Span>,
    /// The indices of the branches that play took.
    pub reached_branches: BTreeSet<usize>,
}

/// A table with how much it has played, so that it can go on where it stopped.
struct TableInPlay {
    table: Table,
    next_run: u64,
    spent_steps: u64,
}

impl Playtest {
    /// Plays a variant until its first fault. The `examples` may be those of all variants.
    pub fn run(game: &Game, examples: &[WorkedExample], effort: Effort) -> Self {
        let mut playtest = Self::default();
        if game.is_pad() {
            return playtest;
        }
        if game.definition.rules.is_none() {
            playtest.found.push(no_rules(game));
        } else if let Err(error) = playtest.play(game, examples, effort) {
            playtest.found.push(error);
        }
        playtest
    }

    fn play(&mut self, game: &Game, examples: &[WorkedExample], effort: Effort) -> Result<()> {
        let mut cells = CellCoverage::new(game);
        self.follow_examples(game, examples, &mut cells);

        let mut tables = self.set_up_tables(game)?;
        let features = &tables[0].table.rules.features;
        self.has_attempts = features.has_attempts;
        self.branches.clone_from(&features.branches);

        // A cell that is still empty may only be rare, so play goes on for longer and longer.
        let mut steps = effort.sampling_steps;
        self.play_on(&mut tables, &mut cells, steps)?;
        while steps < UNWRITTEN_CELL_STEPS && !cells.unwritten()?.is_empty() {
            steps *= 2;
            self.play_on(&mut tables, &mut cells, steps)?;
        }

        self.is_proved = explore(&tables[0].table, effort.proof_steps)?;
        self.found.extend(cells.unwritten()?);

        let sensible_tables = tables
            .iter()
            .map(|in_play| &in_play.table)
            .filter(|table| table.policies[0] == Policy::Sensible);
        for table in sensible_tables.take(TABLES_FOR_SECRETS) {
            self.found
                .extend(secrets::check(table, effort.secret_steps)?);
        }
        Ok(())
    }

    /// Fills in the sheet for each example that has this variant and these parameters.
    fn follow_examples(
        &mut self,
        game: &Game,
        examples: &[WorkedExample],
        cells: &mut CellCoverage<'_>,
    ) {
        for example in examples {
            if example.game.variant != game.variant || example.game.params != game.params {
                continue;
            }
            let caption_id = example.caption.as_deref().unwrap_or_default();
            let hint = format!("{} leads here", caption_id.replace('-', " "));
            for fault in cells.add(&example.record) {
                self.found.push(fault.hint(&hint));
            }
        }
    }

    /// Compiles the rules for each size of table and each policy, the smallest table first.
    fn set_up_tables(&mut self, game: &Game) -> Result<Vec<TableInPlay>> {
        let mut all = Vec::new();
        for players in sampling::table_sizes(game) {
            let tables = match sampling::tables_by_policy(game, players) {
                Ok(tables) => tables,
                // Rules that fail at once, and in no particular variant, need no further hint.
                Err(error) if all.is_empty() && game.variant.is_none() => return Err(error),
                Err(error) => {
                    let players = counted(players, "player");
                    let hint = format!("that is in {}, for {players}", game.name());
                    return Err(error.hint(hint));
                }
            };

            let messages = &tables[0].rules.features.messages;
            self.required_messages.extend(messages.iter().cloned());
            self.table_sizes.push(players);
            all.extend(tables.into_iter().map(|table| TableInPlay {
                table,
                next_run: 0,
                spent_steps: 0,
            }));
        }
        Ok(all)
    }

    /// Plays further games, until each table has spent `total_steps` in all.
    fn play_on(
        &mut self,
        tables: &mut [TableInPlay],
        cells: &mut CellCoverage<'_>,
        total_steps: u64,
    ) -> Result<()> {
        for in_play in tables {
            let table = &in_play.table;
            let steps_left = total_steps.saturating_sub(in_play.spent_steps);
            for sampled in sampling::games(table, in_play.next_run, steps_left) {
                let SampledGame { run, record } = sampled?;
                in_play.next_run = run + 1;
                in_play.spent_steps += sampling::cost(&record);

                for fault in cells.add(&record) {
                    let hint = sampling::replay_hint(table, run);
                    self.found.push(fault.hint(hint));
                }
                self.reached_branches.extend(record.branches);
            }
        }
        Ok(())
    }
}

fn no_rules(game: &Game) -> Diagnostic {
    let message = format!("{} has no rules, so it was not simulated", game.id);
    Diagnostic::note(Code::NoRules, message)
        .at(game.source.place(0..0))
        .hint("with `[rules]`, `check` plays it and fills in its sheet")
}
