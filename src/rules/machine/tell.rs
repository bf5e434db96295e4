//! Makes events of what stands in the registers.

use super::memory::{View, Words};
use super::{AskKind, value};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::event::{Cell, Event};
use crate::rules::op::Reg;
use crate::rules::site::{Offer, Tale};
use crate::rules::types::{Type, Typed};
use crate::rules::world::World;

/// `None` where nothing has happened.
pub fn event(world: &World, words: &Words, tale: &Tale) -> Result<Option<Event>> {
    let m = View(words);
    let index = |at: &Reg| m[*at] as usize;
    let read = |value: &Typed| value::read(world, words, value);
    let numbers = |value: &Typed| m.numbers(value).to_vec();
    Ok(Some(match tale {
        Tale::Throw {
            site,
            seat,
            dice,
            kept,
        } => {
            let (site, dice) = (&world.sites[usize::from(*site)], numbers(dice));
            let Offer::Dice { handful, .. } = &site.offer else {
                return Ok(None);
            };
            let (kinds, kept) = (
                handful.kinds(dice.len()),
                kept.as_ref().map(numbers).unwrap_or_default(),
            );
            Event::Throw {
                seat: index(seat),
                dice,
                kept,
                kinds,
                secret: site.question.secret,
            }
        }
        Tale::Answer {
            site,
            seat,
            value,
            count,
            options,
        } => {
            let site = &world.sites[usize::from(*site)];
            let (seat, name, secret) = (
                index(seat),
                site.question.name.clone(),
                site.question.secret,
            );
            match site.kind {
                AskKind::Attempt => Event::Attempt {
                    seat,
                    name,
                    success: m[value.at] != 0,
                },
                AskKind::Lot => Event::Lot {
                    seat,
                    name,
                    value: read(value),
                    secret,
                },
                _ => {
                    options
                        .iter()
                        .try_for_each(|options| refuse_repeats(&m, options, value))?;
                    Event::Choice {
                        seat,
                        name,
                        value: read(value),
                        forced: m[*count] == 1,
                        secret,
                    }
                }
            }
        }
        Tale::Reveal(value) => Event::Reveal { value: read(value) },
        Tale::Score {
            side,
            points,
            cell,
            counts,
            span,
        } => {
            let (side, points, span) = (index(side), m[*points], span.clone());
            match cell.map(|(row, number)| Cell {
                row,
                number: number.as_ref().map(index),
            }) {
                Some(cell) if !counts => Event::Note {
                    side,
                    points,
                    cell,
                    span,
                },
                cell => Event::Score {
                    side,
                    points,
                    cell,
                    span,
                },
            }
        }
        Tale::Strike {
            side,
            field,
            open: true,
        } => Event::Restore {
            side: index(side),
            field: m[*field],
        },
        Tale::Strike {
            side,
            field,
            open: false,
        } => Event::Strike {
            side: index(side),
            field: m[*field],
        },
        Tale::Pay {
            payer,
            payee,
            amount,
        } if m[*amount] == 0 || m[*payer] == m[*payee] => return Ok(None),
        Tale::Pay {
            payer,
            payee,
            amount,
        } => {
            let seat = |at| Some(index(at)).filter(|seat| *seat < world.seating.players);
            Event::Pay {
                from: seat(payer),
                to: seat(payee),
                amount: m[*amount],
            }
        }
        Tale::Out(seat) => Event::Out { seat: index(seat) },
        Tale::Say { name, args, .. } => Event::Say {
            name: name.clone(),
            args: args
                .iter()
                .map(|(name, arg)| (name.clone(), read(arg)))
                .collect(),
        },
    }))
}

/// An option that stands twice would count twice, in random play and in perft.
fn refuse_repeats(m: &View<&Words>, options: &Typed, chosen: &Typed) -> Result<()> {
    match &options.ty {
        Type::Seq(seq) if m.matches(seq.at(options.at), chosen.at).count() > 1 => Err(
            Diagnostic::error(Code::DuplicateOption, "the same option is offered twice")
                .hint("offer `set(…)` of them"),
        ),
        _ => Ok(()),
    }
}
