//! Finds a seat that wins clearly more or less than its share, and tells a board game's balance.

use super::balance;
use crate::catalogue::Game;
use crate::check::sampling::SEED;
use crate::definition::Family;
use crate::diagnostic::{Code, Diagnostic, Result, counted};
use crate::sim::{Budget, Report, Table};

/// Without a search, the shares come from this many games, or from as many as the steps allow.
const MAX_RUNS: u64 = 10_000;
const MAX_STEPS: u64 = 1_000_000;

/// A share of the wins may be off by this part of a fair one.
const TOLERANCE: f64 = 0.1;
/// It may be off by this many standard errors more, so that chance alone causes no note.
const STANDARD_ERRORS: f64 = 3.0;

/// Returns the notes on how the wins are shared, or a fault of the rules that a search has met.
pub fn findings(game: &Game) -> Vec<Diagnostic> {
    // Whoever performs a trick is meant to succeed.
    if game.definition.family == Family::Trick {
        return Vec::new();
    }
    let Ok(sensible) = Table::new(game, game.usual_table(), &[], Budget::default()) else {
        return Vec::new();
    };
    if !is_judged_by_search(&sensible) {
        return Vec::from_iter(unfair_when_sensible(&sensible));
    }
    judge_by_search(&sensible).unwrap_or_else(|fault| vec![fault])
}

fn is_judged_by_search(table: &Table) -> bool {
    let features = &table.rules.features;
    let is_on_a_board = table.game.definition.family == Family::Board;
    let has_rivals = table.rules.seating.sides.len() > 1;
    is_on_a_board && has_rivals && features.has_choices && !features.has_secrets
}

fn judge_by_search(sensible: &Table) -> Result<Vec<Diagnostic>> {
    let players = sensible.policies.len();
    let Some((table, report)) = balance::by_search(&sensible.game, players)? else {
        let mut found = vec![too_long(sensible)];
        found.extend(unfair_when_sensible(sensible));
        return Ok(found);
    };

    let shares = Shares::new(&table, &report);
    Ok(vec![
        shares.unfair_seat().unwrap_or_else(|| shares.balance()),
    ])
}

fn unfair_when_sensible(table: &Table) -> Option<Diagnostic> {
    let report = table.estimate_within(SEED, MAX_RUNS, MAX_STEPS).ok()?;
    Shares::new(table, &report).unfair_seat()
}

fn too_long(table: &Table) -> Diagnostic {
    let message = format!(
        "{name} for {players} is too long to judge by search within {steps} steps, \
         so only `sensible` play was looked at",
        name = table.game.name(),
        players = table.policies.len(),
        steps = balance::MAX_STEPS,
    );
    let arguments = table.arguments();
    note(table, Code::Balance, message).hint(format!(
        "`spielheft sim {arguments} --policy search:100` takes the time that it needs"
    ))
}

fn note(table: &Table, code: Code, message: String) -> Diagnostic {
    let game = &table.game;
    Diagnostic::note(code, message).at(game.place(game.definition.players.span()))
}

/// How the games of an estimate have ended.
struct Shares<'a> {
    table: &'a Table,
    report: &'a Report,
    /// Each side's share of the wins.
    wins: &'a [f64],
    runs: u64,
}

impl<'a> Shares<'a> {
    fn new(table: &'a Table, report: &'a Report) -> Self {
        Self {
            table,
            report,
            wins: report.win_share.as_deref().unwrap_or_default(),
            runs: report.runs.unwrap_or(0).max(1),
        }
    }

    /// Returns a note on the side whose share of the wins is furthest from fair, if it is too far.
    fn unfair_seat(&self) -> Option<Diagnostic> {
        let fair = self.wins.iter().sum::<f64>() / self.wins.len() as f64;
        let deviation = |side: usize| (self.wins[side] - fair).abs();
        // Of two sides, one is as far above as the other is below. Rounding must not pick either.
        let side = match self.wins.len() {
            2 => 0,
            sides => (0..sides).max_by(|&a, &b| deviation(a).total_cmp(&deviation(b)))?,
        };
        if deviation(side) <= TOLERANCE * fair + STANDARD_ERRORS * self.standard_error(fair) {
            return None;
        }

        let message = format!(
            "{setting}, {side} wins {share} where {fair:.0}% would be fair",
            setting = self.setting(),
            side = self.side_name(side),
            share = self.with_error(self.wins[side]),
            fair = 100.0 * fair,
        );
        let found = self.note_with_shares(Code::UnfairSeat, message);
        Some(found.hint("let the seats take turns to start"))
    }

    /// Returns the note for shares that may well be fair.
    fn balance(&self) -> Diagnostic {
        let message = format!("{}, no seat is clearly ahead", self.setting());
        self.note_with_shares(Code::Balance, message)
    }

    fn note_with_shares(&self, code: Code, message: String) -> Diagnostic {
        let hint = format!(
            "`spielheft sim {} --runs {}` halves these errors",
            self.table.arguments(),
            4 * self.runs,
        );
        note(self.table, code, message).hint(self.list()).hint(hint)
    }

    fn setting(&self) -> String {
        format!(
            "in {name} for {players} with the policy `{policy}`",
            name = self.table.game.name(),
            players = self.report.players,
            policy = self.report.policy,
        )
    }

    /// Lists every share with its standard error.
    fn list(&self) -> String {
        let mut parts = Vec::new();
        for (side, share) in self.wins.iter().enumerate() {
            let name = self.side_name(side);
            parts.push(format!("{name} wins {}", self.with_error(*share)));
        }

        let drawn = self.report.draw_share.unwrap_or(0.0);
        for (share, word) in [(drawn, "drawn"), (self.report.unfinished, "given up")] {
            if share > 0.0 {
                parts.push(format!("{} are {word}", self.with_error(share)));
            }
        }
        let games = counted(self.runs as usize, "game");
        format!("of {games}, {}", parts.join(", "))
    }

    fn side_name(&self, side: usize) -> String {
        if self.table.rules.seating.has_teams {
            return format!("team {side}");
        }
        format!("seat {side}")
    }

    fn with_error(&self, share: f64) -> String {
        let percent = 100.0 * share;
        let error = 100.0 * self.standard_error(share);
        format!("{percent:.0}% ± {error:.1}")
    }

    /// Returns a share's standard error, as if one more game had gone each way. A share of none or
    /// of all would else seem certain.
    fn standard_error(&self, share: f64) -> f64 {
        let runs = self.runs as f64;
        let cautious = (share * runs + 1.0) / (runs + 2.0);
        (cautious * (1.0 - cautious) / runs).sqrt()
    }
}
