//! Estimates from below how many states a game has.
//!
//! Seeded games are played, and their states are noted. Where a game has few states, different
//! games soon meet in the same ones. If `once` states were seen in only one game, and `twice` of
//! the sightings were of states seen in just two, then at least about `once² / twice` states have
//! not been seen at all. That is Chao's bound on the number of species, which holds however unequal
//! the chances of the states are: the less equal, the further it falls short.
//!
//! So the sightings are sorted into strata, by how far the game has got and by what it asks, and
//! the bounds of the strata are added up. That sum is a bound too, and a much closer one.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::expand::EdgeDriver;
use super::graph::{StateGraph, StateId};
use crate::rules::{Machine, Pause, Scores};
use crate::sim::model::Model;
use crate::sim::playout::{draw_below, random_numbers};

/// A game is followed through at most so many states. The bound grows with the square of the
/// number of games, so many short ones tell more than a few long ones.
const MAX_DEPTH: u32 = 160;

/// Noting a state costs about as much as this many steps of the machine.
const STEPS_PER_SIGHTING: u64 = 32;

/// A count of `n` meetings is taken for `n + 3√n + 6`, since luck can make it too low. The true
/// mean is higher than that in fewer than 3 strata of 1,000.
const MEETING_DEVIATIONS: f64 = 3.0;
const SPARE_MEETINGS: f64 = 6.0;

/// The states that seeded games have come through, in which every option is as likely as another.
pub struct Census<'t> {
    machine: Machine<'t>,
    /// The states that were seen, without any edges.
    graph: StateGraph,
    /// For each state, how it was seen.
    sightings: Vec<Sightings>,
    strata: IndexMap<StratumKey, Stratum, FxBuildHasher>,
    /// Whether only the first state of each turn is noted.
    is_of_turns: bool,
    /// How many games have been played.
    runs: u32,
    /// What they have cost, in steps of the machine.
    work: u64,
}

/// The states in which one place in the rules asks.
#[derive(Default)]
pub struct SiteCount {
    /// How many there are at least.
    pub states: f64,
    /// Those that only one game has come through.
    pub rare: Vec<StateId>,
}

/// How many states of its game came before a sighting, and which place in the rules asks there.
#[derive(PartialEq, Eq, Hash)]
struct StratumKey {
    depth: u32,
    site: usize,
}

/// The sightings of one stratum.
#[derive(Default)]
struct Stratum {
    /// How many were of a state that only one game has come through.
    once: u32,
    /// How many were of a state that just two games have come through.
    twice: u32,
}

/// In which games a state was seen.
#[derive(Default)]
struct Sightings {
    games: u32,
    /// The latest of those games, counted from 1.
    last_run: u32,
    /// The strata of the first two sightings.
    strata: [u32; 2],
}

impl<'t> Census<'t> {
    /// Makes a census that has played no game yet.
    pub fn new(model: Model<'t>, scores_in_keys: Scores) -> Self {
        let mut graph = StateGraph {
            scores_in_keys,
            ..StateGraph::default()
        };
        // As in any graph, the first key is that of the start.
        graph.keys.intern(&[]);

        Self {
            machine: Machine::new(model.program),
            graph,
            sightings: Vec::new(),
            strata: IndexMap::default(),
            is_of_turns: false,
            runs: 0,
            work: 0,
        }
    }

    /// Returns how many states there are at least at the first question of a turn, by so many steps
    /// of play. Rules that name no turns have none.
    pub fn count_turn_starts(model: Model<'t>, work: u64) -> f64 {
        let mut census = Self::new(model, Scores::Omitted);
        census.is_of_turns = true;
        census.play_until(work);
        census.sites().iter().map(|site| site.states).sum()
    }

    /// Plays further games, until all of them together have taken so many steps.
    pub fn play_until(&mut self, work: u64) {
        while self.work < work {
            let steps_before = self.machine.steps();
            self.play();
            self.work += STEPS_PER_SIGHTING + self.machine.steps() - steps_before;
        }
        self.graph.likelihoods.resize(self.graph.keys.len(), 0.0);
    }

    /// Returns the states that were seen, as a graph in which they can be expanded.
    pub fn graph(&self) -> &StateGraph {
        &self.graph
    }

    /// Returns what the games so far tell of each place in the rules that asks.
    pub fn sites(&self) -> Vec<SiteCount> {
        let mut sites: BTreeMap<usize, SiteCount> = BTreeMap::new();
        for (key, stratum) in &self.strata {
            sites.entry(key.site).or_default().states += stratum.unseen();
        }

        for (seen, state) in self.sightings.iter().zip(0..).skip(1) {
            let first = self.strata.get_index(seen.strata[0] as usize);
            let (key, _) = first.expect("a sighting has its stratum");
            let site = sites.entry(key.site).or_default();
            site.states += 1.0;
            if seen.games == 1 {
                site.rare.push(state);
            }
        }
        sites.into_values().collect()
    }

    /// Plays one game. A fault of the rules only ends it, since the search reports those.
    fn play(&mut self) {
        self.runs += 1;
        let mut random = random_numbers(0, self.runs.into());
        let mut key = Vec::new();
        self.machine.reset();

        let mut depth = 0;
        for _ in 0..MAX_DEPTH {
            let mut driver = EdgeDriver::default();
            let Ok(Pause::Ask(ask)) = self.machine.run(&mut driver) else {
                return;
            };
            if !self.is_of_turns || driver.has_begun_a_turn() {
                key.clear();
                self.machine.pack(&mut key, self.graph.scores_in_keys);
                let site = ask.site;
                self.note(&key, StratumKey { depth, site });
                depth += 1;
            }
            self.machine.answer(draw_below(&mut random, ask.count));
        }
    }

    /// Notes that the current game has come to a state. Only its first visit there counts.
    fn note(&mut self, key: &[u8], stratum: StratumKey) {
        self.work += STEPS_PER_SIGHTING;
        let state = self.graph.keys.intern(key) as usize;
        self.sightings
            .resize_with(self.graph.keys.len(), Sightings::default);
        let seen = &mut self.sightings[state];
        if seen.last_run == self.runs {
            return;
        }
        seen.last_run = self.runs;
        seen.games += 1;

        let entry = self.strata.entry(stratum);
        let stratum = entry.index();
        entry.or_default();

        let [first, second] = seen.strata.map(|index| index as usize);
        match seen.games {
            1 => {
                seen.strata[0] = stratum as u32;
                self.strata[stratum].once += 1;
            }
            2 => {
                seen.strata[1] = stratum as u32;
                self.strata[first].once -= 1;
                self.strata[first].twice += 1;
                self.strata[stratum].twice += 1;
            }
            3 => {
                self.strata[first].twice -= 1;
                self.strata[second].twice -= 1;
            }
            _ => {}
        }
    }
}

impl Stratum {
    /// Returns how many states of this stratum no game has come through, at least.
    fn unseen(&self) -> f64 {
        let once = f64::from(self.once);
        let twice = f64::from(self.twice);
        once * once / (twice + MEETING_DEVIATIONS * twice.sqrt() + SPARE_MEETINGS)
    }
}
