//! The figure `ranking`: all throws from the lowest to the highest, calls above and the truth below.

use serde::Serialize;

use super::feed::{Feed, Moment};
use super::turns::{self, Item, Turns, events};
use crate::catalogue::marks::Marks;
use crate::definition::Literal;
use crate::definition::figure::ranking::DeclaredRanking;
use crate::diagnostic::Result;
use crate::rules::Event;

/// A longer order cannot be taken in at a glance.
const MOST_RANKS: usize = 60;

/// The most dice that stand for one rank.
const MOST_FACES: usize = 6;

/// Of more calls and truths than these, the last are shown.
const MOST_PINS: usize = 6;

/// An order of throws, and where the players stand in it.
#[derive(Serialize)]
pub struct Ranking {
    /// The ranks, from the lowest to the highest.
    ranks: Vec<Rank>,
    /// The calls and truths, in the order of play.
    pins: Vec<Pin>,
    /// What comes of them.
    outcome: Vec<Item<()>>,
}

/// One place in the order.
#[derive(Serialize)]
struct Rank {
    faces: Vec<i64>,
    label: Marks,
    follows_gap: bool,
}

/// A rank that a player calls, or really has.
#[derive(Serialize)]
struct Pin {
    /// The index of the rank.
    rank: usize,
    is_call: bool,
    /// Who calls it, has it, or lifts the cup.
    names: Vec<String>,
    /// The marks beside the name.
    shows: Marks,
    /// Whether it lay under a cup.
    was_secret: bool,
}

impl Ranking {
    /// Makes the figure. With calls it ends after the first truth, since a new round begins there.
    pub fn new(feed: &Feed<'_>, declared: &DeclaredRanking) -> Result<Self> {
        events::check_name(feed, "truth", &declared.truth)?;
        if let Some(calls) = &declared.calls {
            events::check_name(feed, "calls", calls)?;
        }
        let moments = round_of(feed, declared);
        let is_pin = |moment: &&Moment<'_>| is_call(declared, moment) || is_truth(declared, moment);
        let Some(last_pin) = moments.iter().rfind(is_pin) else {
            return Err(feed.error("the example has neither the figure's `calls` nor its `truth`"));
        };

        let order = last_pin.numbers("order", &declared.order)?;
        let pins = moments.iter().filter(is_pin);
        let pins = pins.map(|moment| Pin::new(feed, declared, moment, &order));
        let mut pins = pins.collect::<Result<Vec<_>>>()?;
        pins.drain(..pins.len().saturating_sub(MOST_PINS));

        Ok(Self {
            ranks: ranks(feed, declared, last_pin, &order)?,
            pins,
            outcome: outcome(feed, declared, &moments, last_pin.index)?,
        })
    }
}

impl Pin {
    fn new(
        feed: &Feed<'_>,
        declared: &DeclaredRanking,
        moment: &Moment<'_>,
        order: &[i64],
    ) -> Result<Self> {
        let is_call = is_call(declared, moment);
        let mut value = first_number(feed, moment.event());
        let moment = &moment.with("number", Literal::Int(value.unwrap_or(0)));
        let mut shows = Marks::new();
        if !is_call {
            if let Some(formula) = &declared.value {
                value = Some(moment.number("value", formula)?);
            }
            shows = moment.marks("shows", declared.shows.as_deref().unwrap_or_default())?;
        }
        let Some(rank) = order.iter().position(|rank| Some(*rank) == value) else {
            let name = events::name_of(moment.event());
            let value = value.map_or("no number".to_owned(), |value| value.to_string());
            let message = format!("`{name}` gives {value}, which the figure's `order` lacks");
            return Err(feed.error(message));
        };

        let seat = match *moment.event() {
            Event::Score { side, .. } | Event::Note { side, .. } => {
                feed.record.seating.sides[side].start
            }
            _ => moment.seat(),
        };
        Ok(Self {
            rank,
            is_call,
            names: vec![feed.names[seat].clone()],
            shows,
            was_secret: matches!(moment.event(), Event::Reveal { .. }),
        })
    }
}

fn first_number(feed: &Feed<'_>, event: &Event) -> Option<i64> {
    if let Event::Choice { value, .. } = event {
        return events::numbers_in(value).first().copied();
    }
    let stated = events::stated_numbers(feed, event);
    stated.first().map(|number| *number as i64)
}

fn is_call(declared: &DeclaredRanking, moment: &Moment<'_>) -> bool {
    declared.calls.as_deref() == Some(events::name_of(moment.event()))
}

fn is_truth(declared: &DeclaredRanking, moment: &Moment<'_>) -> bool {
    declared.truth == events::name_of(moment.event())
}

/// Returns the moments to show. With calls, they end with the turn in which the truth comes out.
fn round_of<'a>(feed: &'a Feed<'a>, declared: &DeclaredRanking) -> Vec<Moment<'a>> {
    let mut moments = Vec::new();
    let mut is_settled = false;
    for moment in feed.moments() {
        if is_settled && matches!(moment.event(), Event::Turn { .. }) {
            break;
        }
        is_settled |= declared.calls.is_some() && is_truth(declared, &moment);
        moments.push(moment);
    }
    moments
}

fn ranks(
    feed: &Feed<'_>,
    declared: &DeclaredRanking,
    moment: &Moment<'_>,
    order: &[i64],
) -> Result<Vec<Rank>> {
    if order.len() > MOST_RANKS {
        return Err(feed.error(format!("the figure's `order` has over {MOST_RANKS} ranks")));
    }
    let gaps = declared
        .gaps
        .as_ref()
        .map(|formula| moment.numbers("gaps", formula));
    let gaps = gaps.transpose()?.unwrap_or_default();

    let mut ranks = Vec::new();
    for &rank in order {
        let moment = moment.with("rank", Literal::Int(rank));
        let faces = match &declared.faces {
            Some(formula) => moment.numbers("faces", formula)?,
            None => digits(rank),
        };
        if faces.len() > MOST_FACES {
            let message = format!("the figure's rank {rank} has over {MOST_FACES} dice");
            return Err(feed.error(message));
        }
        ranks.push(Rank {
            faces,
            label: moment.marks("label", declared.label.as_deref().unwrap_or("{rank}"))?,
            follows_gap: gaps.contains(&rank),
        });
    }
    Ok(ranks)
}

fn digits(number: i64) -> Vec<i64> {
    let text = number.to_string();
    let digits = text.chars().filter_map(|digit| digit.to_digit(10));
    digits.map(i64::from).collect()
}

/// Returns the signs for all that happens after the event at the index `last_pin`.
fn outcome(
    feed: &Feed<'_>,
    declared: &DeclaredRanking,
    moments: &[Moment<'_>],
    last_pin: usize,
) -> Result<Vec<Item<()>>> {
    let mut turns = Turns::new(
        feed,
        &declared.on,
        declared.holds.as_deref(),
        declared.token,
    )?;
    turns.begin_within(&moments[last_pin])?;
    for moment in &moments[last_pin + 1..] {
        turns.read(moment)?;
    }

    let turns = turns.into_all()?.into_iter();
    let mut items: Vec<Item<()>> = turns.flat_map(|turn| turn.items).collect();
    turns::shorten_items(&mut items);
    turns::name_changes_only(&mut items, Vec::new());
    Ok(items)
}
