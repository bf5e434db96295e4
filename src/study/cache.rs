//! Keeps what playing has found out, for as long as the game's definition stays the same.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::experiment::Experiment;
use super::tip::ProvedTip;
use super::totals::Totals;
use crate::catalogue::Game;
use crate::definition::{Literal, RankedBy};
use crate::diagnostic::{Result, Source};
use crate::rules::Value;
use crate::sim::Record;

/// A game's results are kept for so many sets of parameters, since house rules have no end.
const MAX_PARAMETER_SETS: usize = 32;

/// The results for all games that have been studied.
#[derive(Default)]
pub struct Cache(Mutex<BTreeMap<GameKey, Revision>>);

/// What tells one variant of one game from all others.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GameKey {
    path: String,
    variant: Option<String>,
}

/// The results for a game as its files were when it was last asked for.
#[derive(Default)]
struct Revision {
    sources: Vec<Arc<Source>>,
    /// The set of parameters that was last asked for comes last.
    by_params: Vec<(Vec<Literal>, Arc<Results>)>,
}

impl Revision {
    /// Returns the results under these parameters, and drops those that were unused the longest.
    fn results(&mut self, params: Vec<Literal>) -> Arc<Results> {
        let known = self.by_params.iter().position(|(own, _)| *own == params);
        let results = match known {
            Some(index) => self.by_params.remove(index).1,
            None => Arc::default(),
        };

        self.by_params.push((params, results.clone()));
        if self.by_params.len() > MAX_PARAMETER_SETS {
            self.by_params.remove(0);
        }
        results
    }
}

/// What is known of one game under one set of parameters. None of it has words or a language.
#[derive(Default)]
pub struct Results {
    /// The length of a game, by the number of players.
    pub minutes: Memo<usize, Option<u32>>,
    /// How much skill counts.
    pub skill: Memo<(), Option<u8>>,
    /// What decides the places at a table.
    pub ranked_by: Memo<(), RankedBy>,
    /// The totals of a round, by the number of players and the number of plays.
    pub totals: Memo<(usize, usize), Arc<Totals>>,
    /// The repeats that each row of the sheet needs, by the number of players.
    pub open_rows: Memo<usize, Option<Vec<usize>>>,
    /// Where the pieces stand at the first turn, by the number of players.
    pub opening: Memo<usize, Vec<Value>>,
    /// The replay of each example in the game's file, by its index.
    pub examples: Memo<usize, Record>,
    /// Freshly played examples, by the number of players and the number of answers aimed at.
    pub fresh_examples: Memo<(usize, usize), Record>,
    /// What a pupil can repeat of the game in a lesson on chance.
    pub experiment: Memo<(), Experiment>,
    /// The tip to print, if there is one that holds.
    pub tip: Memo<(), Option<Arc<ProvedTip>>>,
}

impl Cache {
    /// Returns what is known of a game.
    ///
    /// If its file has changed, or that of its board or of a game that it is `like`, all that was
    /// known of it is dropped first. A change to a translation or a template drops nothing.
    pub fn results(&self, game: &Game) -> Arc<Results> {
        let key = GameKey {
            path: game.source.path.clone(),
            variant: game.variant.clone(),
        };
        let sources = game.defining_sources();
        let params = game.params.values().cloned().collect();

        let mut revisions = self.0.lock().expect("no holder of the lock panics");
        let revision = revisions.entry(key).or_default();
        if revision.sources != sources {
            revision.sources = sources;
            revision.by_params.clear();
        }
        revision.results(params)
    }
}

/// Remembers one result for each key. A fault is remembered too, since playing again would repeat
/// it.
pub struct Memo<K, V>(Mutex<BTreeMap<K, Result<V>>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Ord, V: Clone> Memo<K, V> {
    /// Returns the result for a key, and calls `find` for it only if it is not known yet.
    pub fn get_or(&self, key: K, find: impl FnOnce() -> Result<V>) -> Result<V> {
        let lock = || self.0.lock().expect("no holder of the lock panics");
        if let Some(known) = lock().get(&key) {
            return known.clone();
        }

        // The lock is not held meanwhile: a thread of the pool that waited for it could be the one
        // that `find` needs. Two threads may therefore find the same result, which does no harm.
        let found = find();
        lock().insert(key, found.clone());
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ever_new_house_rules_push_out_only_what_is_not_in_use() {
        let mut revision = Revision::default();
        let usual = revision.results(Vec::new());
        for number in 0..100 {
            revision.results(vec![Literal::Int(number)]);
            assert!(Arc::ptr_eq(&usual, &revision.results(Vec::new())));
        }
        assert_eq!(revision.by_params.len(), MAX_PARAMETER_SETS);
    }
}
