//! Walks through the cards of a layer: builds each one's turn, and hands it to a pass.
//!
//! The work goes in rounds. Threads take a round's groups side by side, and the pass merges what
//! they have found in the order of the groups. So no result depends on the number of threads.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use rayon::prelude::*;

use super::builder::{StageStops, entry_key};
use super::cards::{CardId, Cards};
use super::cost::{Cost, Effort};
use super::groups::{Group, Grouper, Turns};
use super::overlap::turns_overlap;
use super::stage::Stage;
use super::{Halt, Walked};
use crate::rules::{Reg, ResumableProgram};
use crate::sim::budget::{Budget, Phase};
use crate::sim::model::Model;
use crate::sim::policy::BestSeats;

/// A group of more cards than this is divided before the threads get it.
const MAX_GROUP_SIZE: usize = 256;
/// A round has this many groups.
const ROUND_SIZE: usize = 64;
/// This many first stages are kept for later layers and passes.
const MAX_FIRST_STAGES: usize = 8;
/// A game must show a long turn within this many layers, of which the first is only the set-up.
const LAYERS_TO_SHOW_A_LONG_TURN: usize = 3;
/// Turns are checked for overlap up to this layer, which follows the set-up and the first turn.
const LAST_LAYER_TO_COMPARE: usize = 2;

/// One walk through a game's turns, and what it finds out about them.
pub trait Pass: Sync {
    /// What it finds out about one group.
    type Part: Default + Send;

    /// Returns the cards that it walks through.
    fn cards(&self) -> &Cards;

    /// Looks at the turns of a batch. Threads do this side by side.
    fn visit(&self, turns: &Turns<'_>, part: &mut Self::Part) -> Walked<()>;

    /// Takes in what was found out about a group.
    fn merge(&mut self, part: Self::Part) -> Walked<()>;
}

/// An instruction at which turns begin.
struct Head {
    /// What the first card at it holds in each live register.
    first_words: Vec<(Reg, i64)>,
    /// The registers in which any card so far has differed from that.
    differing: Vec<Reg>,
}

/// The first stage of some turns, with the key that it was built from.
pub struct FirstStage {
    key: Vec<u8>,
    /// The stage.
    pub stage: Arc<Stage>,
}

/// Builds turns for one pass after another.
pub struct Walker<'p, 'b> {
    /// The first stages that were built last.
    pub first_stages: Vec<FirstStage>,
    /// What a pass does that goes over cards which are known to fit the budget. It is `None` while
    /// cards are still being found.
    pub phase: Option<Phase>,
    /// What the passes have cost so far.
    pub cost: Cost<'p, 'b>,
    program: &'p ResumableProgram,
    best_seats: BestSeats,
    /// The grouper of the calling thread.
    grouper: Grouper<'p>,
    /// The groupers that no other thread is using.
    spare_groupers: Mutex<Vec<Grouper<'p>>>,
    heads: BTreeMap<usize, Head>,
}

impl<'p, 'b> Walker<'p, 'b> {
    /// Makes one that has walked nothing yet.
    pub fn new(model: Model<'p>, program: &'p ResumableProgram, budget: Budget<'b>) -> Self {
        let best_seats = model.best_seats();
        Self {
            first_stages: Vec::new(),
            phase: None,
            cost: Cost::new(model, budget),
            program,
            best_seats,
            grouper: Grouper::new(program, best_seats),
            spare_groupers: Mutex::default(),
            heads: BTreeMap::new(),
        }
    }

    /// Completes the layer that a pass has just found. Returns its index, or `None` if the game is
    /// over. A game is not suited unless one of its first turns has `min_edges`.
    pub fn next_layer(&mut self, cards: &mut Cards, min_edges: usize) -> Walked<Option<usize>> {
        let walked = cards.layers.len();
        let goes_on = cards.complete_layer(&mut self.grouper.machine)?;
        let is_judged = walked == LAYERS_TO_SHOW_A_LONG_TURN || !goes_on;
        if is_judged && self.cost.spent.most_edges < min_edges {
            return Err(Halt::Unsuited);
        }

        // A caller that takes turns of any length wants this solver, whatever it costs.
        if min_edges > 0 && goes_on && walked <= LAST_LAYER_TO_COMPARE {
            let builder = &mut self.grouper.builder;
            if turns_overlap(self.program, builder, cards, &cards.layers[walked])? {
                return Err(Halt::Unsuited);
            }
        }
        Ok(goes_on.then_some(walked))
    }

    /// Hands a pass the turns of all cards in one of its layers.
    pub fn walk<P: Pass>(&mut self, pass: &mut P, layer: usize) -> Walked<()> {
        self.cost.begin_layer();
        let mut groups = self.first_groups(pass.cards(), layer)?;

        while !groups.is_empty() {
            let states_before = self.cost.spent.states;
            let round = self.take_round(&mut groups, pass.cards())?;
            for visited in self.visit_round(round, pass) {
                let (part, effort) = visited?;
                pass.merge(part)?;
                self.cost.spent.add(effort);
            }

            let phase = match self.phase {
                Some(phase) => phase,
                None => {
                    (self.cost.budget.progress)((self.cost.spent.states - states_before) as u64);
                    let used = self.cost.check(pass.cards(), layer)?;
                    Phase::Exploring { used }
                }
            };
            (self.cost.budget.phase)(phase);
        }
        Ok(())
    }

    /// Divides a layer into the groups that follow its first stages.
    fn first_groups(&mut self, cards: &Cards, layer: usize) -> Walked<Vec<Group>> {
        let mut by_head: BTreeMap<usize, Vec<CardId>> = BTreeMap::new();
        for card in &cards.layers[layer] {
            cards.load(*card, &mut self.grouper.machine);
            let pc = self.grouper.machine.pc();
            by_head.entry(pc).or_default().push(*card);
        }

        let mut groups = Vec::new();
        for members in by_head.values() {
            let unknown = self.unknown_at_head(cards, members);
            let stage = self.first_stage(cards, members[0], unknown)?;
            groups.extend(self.grouper.divide(members, &[stage], cards));
        }
        Ok(groups)
    }

    /// Returns the registers in which the cards at one head differ. Those of earlier layers count
    /// too, so that a counter of rounds does not call for a new first stage in each.
    fn unknown_at_head(&mut self, cards: &Cards, members: &[CardId]) -> Vec<Reg> {
        let machine = &mut self.grouper.machine;
        cards.load(members[0], machine);
        let head = self.heads.entry(machine.pc()).or_insert_with(|| Head {
            first_words: (machine.live_registers().map(|at| (at, machine.word(at)))).collect(),
            differing: Vec::new(),
        });

        let differing = self.grouper.differing(cards, members, &head.first_words);
        head.differing.extend(differing);
        head.differing.sort_unstable();
        head.differing.dedup();
        head.differing.clone()
    }

    fn first_stage(
        &mut self,
        cards: &Cards,
        card: CardId,
        unknown: Vec<Reg>,
    ) -> Walked<Arc<Stage>> {
        cards.load(card, &mut self.grouper.machine);
        let key = entry_key(&mut self.grouper.machine, &unknown);
        let is_wanted = |first: &&FirstStage| first.key == key && first.stage.unknown == unknown;
        if let Some(first) = self.first_stages.iter().find(is_wanted) {
            return Ok(first.stage.clone());
        }

        let mut stage = Stage::default();
        let stops = StageStops::new(self.program, unknown);
        let builder = &mut self.grouper.builder;
        builder.build(&mut stage, [&key[..]].into_iter(), &[], &stops)?;

        self.cost.largest_stage = self.cost.largest_stage.max(stage.nodes.len());
        let stage = Arc::new(stage);
        let first = FirstStage {
            key,
            stage: stage.clone(),
        };
        self.first_stages.insert(0, first);
        self.first_stages.truncate(MAX_FIRST_STAGES);
        Ok(stage)
    }

    /// Takes the groups for one round, and divides those that are too large for one thread.
    fn take_round(&mut self, groups: &mut Vec<Group>, cards: &Cards) -> Walked<Vec<Group>> {
        let mut round = Vec::new();
        while round.len() < ROUND_SIZE
            && let Some(group) = groups.pop()
        {
            if group.cards.len() > MAX_GROUP_SIZE {
                groups.extend(self.grouper.advance(group, cards)?);
            } else {
                round.push(group);
            }
        }
        Ok(round)
    }

    fn visit_round<P: Pass>(
        &mut self,
        mut round: Vec<Group>,
        pass: &P,
    ) -> Vec<Walked<(P::Part, Effort)>> {
        // A game with short turns is turned down before any thread has had to start.
        if round.len() == 1 {
            return vec![visit_group(round.remove(0), pass, &mut self.grouper)];
        }
        let visit = |group| {
            let spare = self.spare_groupers().pop();
            let mut grouper = spare.unwrap_or_else(|| Grouper::new(self.program, self.best_seats));
            let visited = visit_group(group, pass, &mut grouper);
            self.spare_groupers().push(grouper);
            visited
        };
        round.into_par_iter().with_max_len(1).map(visit).collect()
    }

    fn spare_groupers(&self) -> MutexGuard<'_, Vec<Grouper<'p>>> {
        let groupers = self.spare_groupers.lock();
        groupers.expect("no holder of the lock panics")
    }
}

/// Hands a pass the turns of a group, batch by batch.
fn visit_group<P: Pass>(
    group: Group,
    pass: &P,
    grouper: &mut Grouper<'_>,
) -> Walked<(P::Part, Effort)> {
    let mut part = P::Part::default();
    let mut effort = Effort::default();
    // What this grouper has built before is no part of this group's work.
    grouper.builder.take_work();

    let mut groups = vec![group];
    while let Some(group) = groups.pop() {
        if group.is_batch {
            let turns = grouper.finish(&group, pass.cards())?;
            effort.count(&turns);
            pass.visit(&turns, &mut part)?;
        } else {
            groups.extend(grouper.advance(group, pass.cards())?);
        }
    }

    effort.work = grouper.builder.take_work();
    Ok((part, effort))
}
