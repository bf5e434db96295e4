//! The places in the code where a game asks a question or tells of an event.

use super::dice::Handful;
use super::machine::AskKind;
use super::op::Reg;
use super::types::Typed;
use crate::diagnostic::Span;

#[derive(Clone, Debug)]
pub struct Question {
    /// `roll` for a throw.
    pub name: String,
    pub span: Span,
    pub secret: bool,
}

#[derive(Clone, Debug)]
pub struct Site {
    pub kind: AskKind,
    pub question: Question,
    pub offer: Offer,
    /// The variables that the code can see here.
    pub visible: Vec<(String, Typed)>,
}

/// What the answers stand for.
#[derive(Clone, Debug)]
pub enum Offer {
    /// `single` is a die that comes as a number.
    Dice {
        handful: Handful,
        number: Reg,
        single: bool,
    },
    /// The items of a set or a sequence.
    Options(Typed),
    /// The different choices of these sorted dice.
    Subsets(Typed),
    Numbers {
        first: Reg,
    },
    /// The answers below `successes` succeed.
    Attempt {
        successes: Reg,
    },
}

impl Offer {
    /// The run of registers that tells what the answers stand for, with its length.
    pub fn reads(&self) -> (Reg, usize) {
        match self {
            Self::Dice { number: at, .. }
            | Self::Numbers { first: at }
            | Self::Attempt { successes: at } => (*at, 1),
            Self::Options(options) | Self::Subsets(options) => (options.at, options.ty.size()),
        }
    }
}

/// An event, with the registers that hold its parts.
#[derive(Clone, Debug)]
pub enum Tale {
    Throw {
        site: u16,
        seat: Reg,
        dice: Typed,
        kept: Option<Typed>,
    },
    /// A choice, a lot or an attempt. `count` and `options` are those before `prefer` narrowed them.
    Answer {
        site: u16,
        seat: Reg,
        value: Typed,
        count: Reg,
        options: Option<Typed>,
    },
    Reveal(Typed),
    /// A cell is a row, and the register of its repeat.
    Score {
        side: Reg,
        points: Reg,
        cell: Option<(usize, Option<Reg>)>,
        counts: bool,
        span: Span,
    },
    Strike {
        side: Reg,
        field: Reg,
        open: bool,
    },
    Pay {
        payer: Reg,
        payee: Reg,
        amount: Reg,
    },
    Out(Reg),
    Say {
        name: String,
        args: Vec<(String, Typed)>,
        span: Span,
    },
}

impl Tale {
    /// Each run of registers that it reads, with its length.
    pub fn reads(&self) -> Vec<(Reg, usize)> {
        let (words, values): (Vec<Reg>, Vec<&Typed>) = match self {
            Self::Throw {
                seat, dice, kept, ..
            } => (vec![*seat], kept.iter().chain([dice]).collect()),
            Self::Answer {
                seat,
                value,
                count,
                options,
                ..
            } => (vec![*seat, *count], options.iter().chain([value]).collect()),
            Self::Reveal(value) => (vec![], vec![value]),
            Self::Score {
                side, points, cell, ..
            } => (
                cell.and_then(|(_, number)| number)
                    .into_iter()
                    .chain([*side, *points])
                    .collect(),
                vec![],
            ),
            Self::Strike { side, field, .. } => (vec![*side, *field], vec![]),
            Self::Pay {
                payer,
                payee,
                amount,
            } => (vec![*payer, *payee, *amount], vec![]),
            Self::Out(seat) => (vec![*seat], vec![]),
            Self::Say { args, .. } => (vec![], args.iter().map(|(_, value)| value).collect()),
        };
        words
            .into_iter()
            .map(|at| (at, 1))
            .chain(values.into_iter().map(|value| (value.at, value.ty.size())))
            .collect()
    }
}
