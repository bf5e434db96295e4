//! Groups cards by the registers that a turn needs next, and builds the stages that they share.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Walked;
use super::builder::{StageBuilder, StageStops};
use super::cards::{CardId, Cards};
use super::stage::Stage;
use crate::rules::{Machine, Reg, ResumableProgram};
use crate::sim::interner::Interner;
use crate::sim::policy::BestSeats;

/// The values of so many cards are worked out side by side, which processors do in one instruction.
pub const BATCH_SIZE: usize = 16;

/// A further stage pays only if it is shared by this many cards in the mean.
const MIN_SHARING: usize = 3;
/// No turn is cut into more shared stages than this.
const MAX_STAGES: usize = 8;

/// Cards that share the first stages of their turn.
pub struct Group {
    /// The cards.
    pub cards: Vec<CardId>,
    /// The stages, of which there is at least one.
    pub stages: Vec<Arc<Stage>>,
    /// Whether the cards share no further stage. There are then at most [`BATCH_SIZE`] of them.
    pub is_batch: bool,
}

/// The whole turns of a batch of cards.
pub struct Turns<'a> {
    /// The cards.
    pub cards: &'a [CardId],
    /// The stages that they share.
    pub shared: &'a [Arc<Stage>],
    /// For each card, the rest of its turn. The exits of these stages are cards.
    pub own: &'a [Stage],
}

impl Turns<'_> {
    /// Returns the stages of one card's turn, given its index in the batch.
    pub fn stages(&self, lane: usize) -> impl Iterator<Item = &Stage> {
        let shared = self.shared.iter().map(Arc::as_ref);
        shared.chain([&self.own[lane]])
    }
}

/// What one thread needs to make turns of groups.
pub struct Grouper<'p> {
    /// The builder of all its stages.
    pub builder: StageBuilder<'p>,
    /// A machine in which cards are looked at.
    pub machine: Machine<'p>,
    program: &'p ResumableProgram,
    nothing_unknown: StageStops,
    own_stages: Vec<Stage>,
}

impl<'p> Grouper<'p> {
    /// Makes one. That is costly, so one is best kept.
    pub fn new(program: &'p ResumableProgram, best_seats: BestSeats) -> Self {
        Self {
            builder: StageBuilder::new(program, best_seats),
            machine: Machine::new(&program.program),
            program,
            nothing_unknown: StageStops::new(program, Vec::new()),
            own_stages: (0..BATCH_SIZE).map(|_| Stage::default()).collect(),
        }
    }

    /// Builds the next stage of a group that is no batch, and divides the group for the one after.
    pub fn advance(&mut self, mut group: Group, cards: &Cards) -> Walked<Vec<Group>> {
        let last = last_of(&group.stages);
        let mut known = self.words(cards, group.cards[0], &last.unknown);
        let unknown = self.differing(cards, &group.cards, &known);
        known.retain(|(register, _)| !unknown.contains(register));

        let mut stage = Stage::default();
        let stops = StageStops::new(self.program, unknown);
        self.builder
            .build(&mut stage, last.exit_keys(), &known, &stops)?;
        group.stages.push(Arc::new(stage));
        Ok(self.divide(&group.cards, &group.stages, cards))
    }

    /// Divides cards by the registers that their last stage stopped at, or into batches if too few
    /// agree in those.
    pub fn divide(
        &mut self,
        members: &[CardId],
        stages: &[Arc<Stage>],
        cards: &Cards,
    ) -> Vec<Group> {
        let needed = self.most_needed(last_of(stages));
        let parts = self.partition(cards, members, &needed);
        let is_shared = !needed.is_empty()
            && parts.len() * MIN_SHARING <= members.len()
            && stages.len() < MAX_STAGES;

        let parts = if is_shared {
            parts
        } else {
            members.chunks(BATCH_SIZE).map(<[_]>::to_vec).collect()
        };
        let group = |cards| Group {
            cards,
            stages: stages.to_vec(),
            is_batch: !is_shared,
        };
        parts.into_iter().map(group).collect()
    }

    /// Builds the rest of the turn for each card of a batch.
    pub fn finish<'a>(&'a mut self, batch: &'a Group, cards: &Cards) -> Walked<Turns<'a>> {
        let last = last_of(&batch.stages);
        for (lane, card) in batch.cards.iter().enumerate() {
            let known = self.words(cards, *card, &last.unknown);
            let stage = &mut self.own_stages[lane];
            self.builder
                .build(stage, last.exit_keys(), &known, &self.nothing_unknown)?;
        }
        Ok(Turns {
            cards: &batch.cards,
            shared: &batch.stages,
            own: &self.own_stages[..batch.cards.len()],
        })
    }

    /// Returns those registers in which any of the `members` has another word than is given.
    pub fn differing(
        &mut self,
        cards: &Cards,
        members: &[CardId],
        words: &[(Reg, i64)],
    ) -> Vec<Reg> {
        let mut alike = words.to_vec();
        for card in members {
            cards.load(*card, &mut self.machine);
            alike.retain(|(register, word)| self.machine.word(*register) == *word);
        }
        let differing = words.iter().filter(|pair| !alike.contains(pair));
        differing.map(|(register, _)| *register).collect()
    }

    /// Returns what a card holds in some registers.
    fn words(&mut self, cards: &Cards, card: CardId, registers: &[Reg]) -> Vec<(Reg, i64)> {
        cards.load(card, &mut self.machine);
        let with_word = |register: &Reg| (*register, self.machine.word(*register));
        registers.iter().map(with_word).collect()
    }

    /// Returns the unknown registers of the instruction at which most exits of a stage stop.
    fn most_needed(&self, stage: &Stage) -> Vec<Reg> {
        let mut exit_counts: BTreeMap<usize, usize> = BTreeMap::new();
        for pc in stage.exits.iter().filter_map(|exit| exit.stop) {
            *exit_counts.entry(pc).or_default() += 1;
        }
        let busiest = exit_counts.iter().min_by_key(|(_, count)| Reverse(**count));
        let Some((pc, _)) = busiest else {
            return Vec::new();
        };
        let is_needed = |register: &Reg| self.program.touches(*pc, &[*register]);
        stage.unknown.iter().copied().filter(is_needed).collect()
    }

    /// Puts those cards together that have the same words in some registers.
    fn partition(&mut self, cards: &Cards, members: &[CardId], by: &[Reg]) -> Vec<Vec<CardId>> {
        let mut seen = Interner::default();
        let mut parts: Vec<Vec<CardId>> = Vec::new();
        let mut words = Vec::new();
        for card in members {
            cards.load(*card, &mut self.machine);
            words.clear();
            words.extend(by.iter().map(|register| self.machine.word(*register)));

            let part = seen.intern(&words) as usize;
            parts.resize_with(seen.len(), Vec::new);
            parts[part].push(*card);
        }
        parts
    }
}

fn last_of(stages: &[Arc<Stage>]) -> &Stage {
    stages.last().expect("a group has a stage")
}
