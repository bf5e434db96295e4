//! Rules as compiled for one table, and all that their instructions refer to.

use std::ops::Range;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::bits;
use super::cells::CellNumbers;
use super::event::Value;
use super::geometry::Geometry;
use super::op::{CONSTANTS, LOSERS, OUT, Op, QuestionKind, Reg, SCORES, SeqLayout, WINNERS};
use super::seating::Seating;
use super::site::{EventSite, QuestionSite};
use super::types::{ROW, SequenceKind, Type, TypedReg};
use super::verdict::Ranking;
use crate::diagnostic::{Diagnostic, Sources, Span};

/// A game's rules, compiled for one table. [`program`](Self::program) links them to be run.
#[derive(Clone, Debug)]
pub struct CompiledRules {
    /// The table that they were compiled for.
    pub seating: Seating,
    /// What they make use of.
    pub features: Arc<RuleFeatures>,
    /// What their instructions refer to.
    pub(super) environment: Arc<Environment>,
    /// The instructions, still with their labels, each with the span that it was compiled from.
    pub(super) code: Arc<[(Op, Span)]>,
}

impl CompiledRules {
    /// Returns whether the code has a top-level variable of this name.
    pub fn has_variable(&self, name: &str) -> bool {
        self.environment.variables.contains_key(name)
    }
}

/// What compiled rules make use of, as far as can be told without playing them.
#[derive(Clone, Debug)]
pub struct RuleFeatures {
    /// Whether they have a throw, a lot or an attempt.
    pub has_chance: bool,
    /// Whether a player has anything to decide.
    pub has_choices: bool,
    /// Whether any answer is hidden from the other seats.
    pub has_secrets: bool,
    /// Whether they have a feat of skill, whose rate is only assumed.
    pub has_attempts: bool,
    /// Whether any choice says which options a sensible player prefers.
    pub has_prefer: bool,
    /// Whether they score points.
    pub has_scores: bool,
    /// Whether the seats have purses.
    pub has_counters: bool,
    /// Whether `highest_wins` or its kin compare the sides.
    pub has_ranking: bool,
    /// How the game ends by its scores alone, if it ever does.
    pub score_ranking: Option<Ranking>,
    /// Whether they name winners in any other way.
    pub names_winners: bool,
    /// Whether they name losers in any other way.
    pub names_losers: bool,
    /// Whether a seat can be put out.
    pub puts_seats_out: bool,
    /// The first statement under each `if`, `else`, loop and `def`, even one that a constant rules
    /// out.
    pub branches: Vec<Span>,
    /// The messages that are needed to narrate their events, in the order of the code.
    pub messages: Vec<RequiredMessage>,
}

impl RuleFeatures {
    /// Returns whether each side ends with a number: its points, or else its counters.
    pub fn has_totals(&self) -> bool {
        self.has_scores || self.has_counters
    }

    /// Gathers what the compiled `code` makes use of, but for `has_ranking`, which only the
    /// compiler knows.
    pub(super) fn new(environment: &Environment, code: &[(Op, Span)], branches: Vec<Span>) -> Self {
        let sites = &environment.question_sites;
        let asks = |kind| sites.iter().any(|site| site.kind == kind);
        let has_op = |test: fn(&Op) -> bool| code.iter().any(|(op, _)| test(op));
        Self {
            has_chance: sites.iter().any(|site| site.kind != QuestionKind::Choice),
            has_choices: asks(QuestionKind::Choice),
            has_secrets: sites.iter().any(|site| site.question.secret),
            has_attempts: asks(QuestionKind::Attempt),
            has_prefer: has_op(|op| matches!(op, Op::IfSensible { .. })),
            has_scores: has_op(|op| matches!(op, Op::Score { .. })),
            has_counters: environment.purses.cap > 0,
            has_ranking: false,
            score_ranking: code.iter().find_map(|(op, _)| match op {
                Op::End(ranking) => *ranking,
                _ => None,
            }),
            names_winners: has_op(|op| matches!(op, Op::Mark { mask: WINNERS, .. })),
            names_losers: has_op(|op| matches!(op, Op::Mark { mask: LOSERS, .. })),
            puts_seats_out: has_op(|op| matches!(op, Op::Mark { mask: OUT, .. })),
            branches,
            messages: required_messages(environment),
        }
    }
}

/// A message that a game's texts must have, since it narrates one of the rules' events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RequiredMessage {
    /// The message's id, such as `choice-again`.
    pub id: String,
    /// The names of the arguments that it is given.
    pub args: Vec<String>,
    /// The call in the rules that needs it.
    pub span: Span,
}

fn required_messages(environment: &Environment) -> Vec<RequiredMessage> {
    let events = environment.event_sites.iter();
    let mut messages: Vec<RequiredMessage> = events
        .filter_map(|event| message_for(event, environment))
        .collect();

    // A function is compiled once for each of its calls, so the same message may come up again.
    messages.sort_by_key(|message| message.span.start);
    messages.dedup();
    messages
}

fn message_for(event: &EventSite, environment: &Environment) -> Option<RequiredMessage> {
    match event {
        EventSite::Answer { site, value, .. } => {
            message_for_question(&environment.question_sites[usize::from(*site)], &value.ty)
        }
        EventSite::Say { name, args, span } => Some(RequiredMessage {
            id: format!("say-{name}"),
            args: args
                .iter()
                .flat_map(|(name, arg)| placeables(name, &arg.ty))
                .collect(),
            span: span.clone(),
        }),
        _ => None,
    }
}

/// A throw needs no message, since all games narrate theirs alike.
fn message_for_question(site: &QuestionSite, answer: &Type) -> Option<RequiredMessage> {
    let (prefix, arg) = match site.kind {
        QuestionKind::Throw => return None,
        QuestionKind::Choice => ("choice", "value"),
        QuestionKind::Lot => ("lot", "value"),
        QuestionKind::Attempt => ("attempt", "success"),
    };
    Some(RequiredMessage {
        id: format!("{prefix}-{}", site.question.name),
        args: placeables(arg, answer),
        span: site.question.span.clone(),
    })
}

/// Returns the names by which a message can address a value of this type, and its parts.
fn placeables(name: &str, ty: &Type) -> Vec<String> {
    let ty = ty.without_name();
    let parts = match ty {
        Type::Record(fields) => fields.to_vec(),
        Type::Seq(seq) if seq.exact && seq.kind != SequenceKind::Range => {
            vec![seq.item.clone(); seq.cap.min(Value::MAX_ADDRESSED_PARTS)]
        }
        _ => Vec::new(),
    };

    let mut names = vec![name.to_owned()];
    if *ty == ROW {
        names.push(format!("{name}-id"));
    }
    for (part, number) in parts.iter().zip(1..=Value::MAX_ADDRESSED_PARTS) {
        let part_name = format!("{name}-{number}");
        // A part of no words holds only empty tuples, of which no limit bounds the number.
        if part.size() == 0 {
            names.push(part_name);
        } else {
            names.extend(placeables(&part_name, part));
        }
    }
    names
}

/// Which of the optional parts a game's state has. It always has scores.
#[derive(Clone, Copy)]
pub struct StateParts {
    /// Whether the seats and the pot have purses.
    pub has_counters: bool,
    /// Whether the sides have fields to cross off.
    pub has_fields: bool,
}

/// All that instructions refer to, and that does not change in play. The compiler fills it in.
#[derive(Debug)]
pub struct Environment {
    /// The table that the rules are compiled for.
    pub seating: Seating,
    /// The board, if the game has one that rules can use.
    pub geometry: Option<Geometry>,
    /// The numbers of the sheet's rows and cells.
    pub cells: CellNumbers,
    /// The files that all spans point into.
    pub sources: Sources,
    /// Where the scores lie, one for each side.
    pub scores: SeqLayout,
    /// Where the purses lie: one for each seat and then the pot, or none without counters.
    pub purses: SeqLayout,
    /// Where the sets of open fields lie: one for each side, or none if the sheet has no fields.
    pub fields: SeqLayout,
    /// The state before the first instruction. No register between it and the constants is used.
    pub initial_state: Vec<i64>,
    /// The words of the constants.
    pub constants: Vec<i64>,
    /// The symbols, each of which the machine knows by its index. The board's directions come
    /// first, so that a direction's symbol is also its number on the board.
    pub symbols: IndexSet<String>,
    /// The places that ask a question.
    pub question_sites: Vec<QuestionSite>,
    /// The places that report an event.
    pub event_sites: Vec<EventSite>,
    /// The errors that [`Op::Check`] and [`Op::Fail`] report.
    pub faults: Vec<Diagnostic>,
    /// The top-level variables, by name.
    pub variables: IndexMap<String, TypedReg>,
    /// The registers of the variables that the definition's `position` names.
    pub position: Range<usize>,
}

impl Environment {
    /// Lays out the scores, purses and fields of a table, and leaves all else empty.
    pub fn new(seating: Seating, parts: StateParts, sources: Sources) -> Self {
        let sides = seating.sides.len();
        let purse_count = if parts.has_counters {
            seating.players + 1
        } else {
            0
        };
        let field_set_count = if parts.has_fields { sides } else { 0 };

        let scores = array(SCORES, 1, sides);
        let purses = array(scores.end(), 1, purse_count);
        let fields = array(purses.end(), bits::WORDS, field_set_count);
        Self {
            seating,
            geometry: None,
            cells: CellNumbers::default(),
            sources,
            scores,
            purses,
            fields,
            initial_state: Vec::new(),
            constants: Vec::new(),
            symbols: IndexSet::new(),
            question_sites: Vec::new(),
            event_sites: Vec::new(),
            faults: Vec::new(),
            variables: IndexMap::new(),
            position: 0..0,
        }
    }

    /// Returns the first register after the scores, purses and fields: the code's own start there.
    pub fn first_own_register(&self) -> usize {
        self.fields.end().into()
    }

    /// Returns the number in a register, if that holds a constant.
    pub fn constant(&self, register: Reg) -> Option<i64> {
        let index = register.checked_sub(CONSTANTS)?;
        self.constants.get(usize::from(index)).copied()
    }

    /// Returns a mask with one bit for each seat of a side.
    pub fn seats_of(&self, side: usize) -> i64 {
        let seats = self.seating.sides[side].clone();
        seats.fold(0, |mask, seat| mask | 1 << seat)
    }
}

/// Lays out a sequence that always has `count` items of `stride` words each.
fn array(base: Reg, stride: usize, count: usize) -> SeqLayout {
    SeqLayout {
        base,
        stride: stride as u16,
        cap: count as u16,
        exact: true,
    }
}
