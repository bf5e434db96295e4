//! Rules as compiled for one table, and what their instructions refer to.

use std::ops::Range;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::bits;
use super::geometry::Geometry;
use super::machine::AskKind;
use super::op::{Op, Reg, SCORES, Seq};
use super::seating::Seating;
use super::site::{Site, Tale};
use super::types::Typed;
use crate::diagnostic::{Diagnostic, Sources, Span};

#[derive(Clone, Debug)]
pub struct Rules {
    pub seating: Seating,
    pub facts: Arc<Facts>,
    pub(super) world: Arc<World>,
    /// With labels.
    pub(super) code: Arc<[(Op, Span)]>,
}

#[derive(Clone, Debug)]
pub struct Facts {
    pub has_chance: bool,
    pub has_choices: bool,
    pub has_secrets: bool,
    pub has_attempts: bool,
    pub has_prefer: bool,
    pub has_scores: bool,
    pub has_counters: bool,
    /// Whether `highest_wins` or its kin compare the sides.
    pub has_ranking: bool,
    /// The first statement under each `if`, `else`, loop and `def`, also where a constant rules it out.
    pub branches: Vec<Span>,
    pub messages: Vec<Wanted>,
}

/// A message that tells one of the rules' events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub id: String,
    pub args: Vec<String>,
    pub span: Span,
}

impl Facts {
    pub(super) fn new(
        world: &World,
        code: &[(Op, Span)],
        branches: Vec<Span>,
        has_ranking: bool,
    ) -> Self {
        let asks = |kind| world.sites.iter().any(|site| site.kind == kind);
        let asked = world.sites.iter().filter_map(|site| {
            let (prefix, arg) = match site.kind {
                AskKind::Throw => return None,
                AskKind::Choice => ("choice", "value"),
                AskKind::Lot => ("lot", "value"),
                AskKind::Attempt => ("attempt", "success"),
            };
            let (id, span) = (
                format!("{prefix}-{}", site.question.name),
                site.question.span.clone(),
            );
            Some(Wanted {
                id,
                args: vec![arg.to_owned()],
                span,
            })
        });
        let said = world.tales.iter().filter_map(|tale| {
            let Tale::Say { name, args, span } = tale else {
                return None;
            };
            let args = args.iter().map(|(name, _)| name.clone()).collect();
            Some(Wanted {
                id: format!("say-{name}"),
                args,
                span: span.clone(),
            })
        });
        let mut messages: Vec<Wanted> = asked.chain(said).collect();
        messages.sort_by_key(|wanted| wanted.span.start);
        messages.dedup();
        Self {
            has_chance: world.sites.iter().any(|site| site.kind != AskKind::Choice),
            has_choices: asks(AskKind::Choice),
            has_secrets: world.sites.iter().any(|site| site.question.secret),
            has_attempts: asks(AskKind::Attempt),
            has_prefer: code
                .iter()
                .any(|(op, _)| matches!(op, Op::IfSensible { .. })),
            has_scores: code.iter().any(|(op, _)| matches!(op, Op::Score { .. })),
            has_counters: world.purses.cap > 0,
            has_ranking,
            branches,
            messages,
        }
    }
}

#[derive(Debug)]
pub struct World {
    pub seating: Seating,
    pub geometry: Option<Geometry>,
    pub sources: Sources,
    pub scores: Seq,
    pub purses: Seq,
    pub fields: Seq,
    /// The state before the first instruction. No register beyond it is used.
    pub start: Vec<i64>,
    pub constants: Vec<i64>,
    /// The board's directions come first, so that a direction is its own number.
    pub symbols: IndexSet<String>,
    pub sites: Vec<Site>,
    pub tales: Vec<Tale>,
    pub complaints: Vec<Diagnostic>,
    /// The top-level variables.
    pub variables: IndexMap<String, Typed>,
    /// The registers of those that the definition's `position` names.
    pub position: Range<usize>,
}

impl World {
    pub fn new(seating: Seating, has_counters: bool, has_fields: bool, sources: Sources) -> Self {
        let sides = seating.sides.len() as u16;
        let row = |base: Reg, stride: usize, cap: u16| Seq {
            base,
            stride: stride as u16,
            cap,
            exact: true,
        };
        let scores = row(SCORES, 1, sides);
        let purses = row(
            scores.end(),
            1,
            if has_counters {
                seating.players as u16 + 1
            } else {
                0
            },
        );
        let fields = row(
            purses.end(),
            bits::WORDS,
            if has_fields { sides } else { 0 },
        );
        Self {
            seating,
            geometry: None,
            sources,
            scores,
            purses,
            fields,
            start: Vec::new(),
            constants: Vec::new(),
            symbols: IndexSet::new(),
            sites: Vec::new(),
            tales: Vec::new(),
            complaints: Vec::new(),
            variables: IndexMap::new(),
            position: 0..0,
        }
    }

    /// The first register that is the code's own.
    pub fn own(&self) -> usize {
        self.fields.end().into()
    }

    /// One bit for each seat of a side.
    pub fn seats_of(&self, side: usize) -> i64 {
        self.seating.sides[side]
            .clone()
            .fold(0, |mask, seat| mask | 1 << seat)
    }
}
