//! The figure `track`: a race or a running sum, with a hop for each throw.

use std::collections::BTreeMap;

use serde::Serialize;

use super::feed::{Feed, Moment};
use super::panel::{self, PanelHead, Step, Verdict};
use super::turns::reader::usual_token;
use crate::catalogue::marks::Marks;
use crate::definition::Literal;
use crate::definition::figure::signs::Token;
use crate::definition::figure::track::DeclaredTrack;
use crate::diagnostic::Result;
use crate::rules::Event;

/// How many hops are drawn unless the figure says which.
const USUAL_STEPS: usize = 12;

/// No place on a track is further from 0 than this, so that templates can reckon with them all.
const FURTHEST_PLACE: u64 = 1_000_000_000;

/// The races of a replay.
#[derive(Serialize)]
pub struct Track {
    /// Whether all players move one piece.
    is_shared: bool,
    /// The marks over the goal.
    sign: Marks,
    /// What is paid.
    token: Token,
    races: Vec<Race>,
}

/// Hops that are drawn on one track.
#[derive(Serialize)]
struct Race {
    goal: Option<i64>,
    hops: Vec<Hop>,
    /// What the way from the last hop to the goal costs or brings.
    short: Option<Shortfall>,
}

#[derive(Serialize)]
struct Hop {
    head: PanelHead,
    /// The position of the hop among all that are drawn, which gives its letter.
    order: usize,
    side: usize,
    /// The players of that side.
    names: Vec<String>,
    from: i64,
    to: i64,
    /// Whether the side wins or loses where the hop lands.
    verdict: Option<Verdict>,
    /// What the player pays for losing.
    forfeits: Vec<Forfeit>,
}

/// What a loser pays to another player, who has this name, or else into the pot.
#[derive(Serialize)]
struct Forfeit {
    amount: i64,
    payee: Option<String>,
}

/// The marks for the way that is left, and the player whose turn it is.
#[derive(Serialize)]
struct Shortfall {
    name: String,
    working: Marks,
}

/// Where a step's piece starts and lands.
#[derive(Clone, Copy)]
struct Way {
    from: i64,
    to: i64,
}

/// Reads the steps of a replay as hops.
struct TrackReader<'a> {
    feed: &'a Feed<'a>,
    declared: &'a DeclaredTrack,
    /// All steps, those that are not drawn too.
    steps: Vec<Step<'a>>,
    /// The way of each step, by the position of its first event.
    ways: BTreeMap<usize, Way>,
}

impl Track {
    /// Follows the pieces through a replay.
    pub fn new(feed: &Feed<'_>, declared: &DeclaredTrack) -> Result<Self> {
        let reader = TrackReader::new(feed, declared)?;
        let show = declared.show.as_deref();
        let shown = panel::shown(feed, reader.steps.clone(), show, USUAL_STEPS)?;

        let mut races = Vec::new();
        let mut drawn = 0;
        for steps in shown.chunk_by(|step, next| reader.is_one_race(step, next)) {
            races.push(reader.race(steps, drawn)?);
            drawn += steps.len();
        }

        let sign = declared.sign.as_deref().unwrap_or_default();
        Ok(Self {
            is_shared: declared.shared,
            sign: shown[0].after().marks("sign", sign)?,
            token: usual_token(feed),
            races,
        })
    }
}

impl<'a> TrackReader<'a> {
    fn new(feed: &'a Feed<'a>, declared: &'a DeclaredTrack) -> Result<Self> {
        let mut reader = Self {
            feed,
            declared,
            steps: panel::steps(feed),
            ways: BTreeMap::new(),
        };

        let mut ways = BTreeMap::new();
        for race in reader
            .steps
            .chunk_by(|step, next| reader.is_one_race(step, next))
        {
            let mut pieces: BTreeMap<usize, i64> = BTreeMap::new();
            for step in race {
                let piece = if declared.shared { 0 } else { step.side() };
                let way = reader.way(step, pieces.get(&piece).copied().unwrap_or(0))?;
                pieces.insert(piece, way.to);
                ways.insert(step.range.start, way);
            }
        }
        reader.ways = ways;
        Ok(reader)
    }

    fn is_one_race(&self, step: &Step<'_>, other: &Step<'_>) -> bool {
        !self.declared.restart || step.turn == other.turn
    }

    /// Returns the way of a step whose piece last landed on `landed`.
    fn way(&self, step: &Step<'_>, landed: i64) -> Result<Way> {
        let from = match &self.declared.from {
            Some(formula) => self.place(&step.before(), "from", formula)?,
            None => landed,
        };
        let to = match &self.declared.to {
            Some(formula) => self.place(&standing_on(step, from), "to", formula)?,
            None => from + step.throws().iter().flatten().sum::<i64>(),
        };
        Ok(Way { from, to })
    }

    /// Works out a formula that must give a place on the track.
    fn place(&self, moment: &Moment<'_>, key: &str, formula: &str) -> Result<i64> {
        let place = moment.number(key, formula)?;
        if place.unsigned_abs() > FURTHEST_PLACE {
            let message = format!("`{key}` gives {place}, and a track ends at ±{FURTHEST_PLACE}");
            return Err(self.feed.error(message));
        }
        Ok(place)
    }

    /// Makes the race of some steps, before which `drawn` hops are drawn.
    fn race(&self, steps: &[Step<'_>], drawn: usize) -> Result<Race> {
        let goal = match &self.declared.goal {
            Some(formula) => Some(self.place(&steps[0].before(), "goal", formula)?),
            None => None,
        };
        let hops = (drawn..)
            .zip(steps)
            .map(|(order, step)| self.hop(step, order));
        Ok(Race {
            goal,
            hops: hops.collect::<Result<_>>()?,
            short: self.shortfall(&steps[steps.len() - 1], goal)?,
        })
    }

    fn hop(&self, step: &Step<'_>, order: usize) -> Result<Hop> {
        let way = self.ways[&step.range.start];
        let landed = standing_on(step, way.to).with("gain", Literal::Int(way.to - way.from));
        let working = self.declared.working.as_deref().unwrap_or_default();

        let is_lost = match &self.declared.loses {
            Some(formula) => landed.number("loses", formula)? != 0,
            None => step
                .events()
                .iter()
                .any(|it| matches!(it, Event::Out { .. })),
        };
        let verdict = if is_lost {
            Some(Verdict::Loses)
        } else if self.declared.restart {
            // The end of the game says nothing about one of its races.
            None
        } else {
            step.final_verdict(&self.steps)
        };

        // Where the figure has `short`, that tells what is paid.
        let forfeits = if is_lost && self.declared.short.is_none() {
            self.forfeits(step)
        } else {
            Vec::new()
        };

        Ok(Hop {
            head: step.head(landed.marks("working", working)?),
            order,
            side: step.side(),
            names: self.feed.side_names(step.side()),
            from: way.from,
            to: way.to,
            verdict,
            forfeits,
        })
    }

    /// Returns what the player of a step pays in it.
    fn forfeits(&self, step: &Step<'_>) -> Vec<Forfeit> {
        let mut forfeits = Vec::new();
        for event in step.events() {
            if let Event::Pay { from, to, amount } = *event
                && from == Some(step.seat)
                && amount > 0
            {
                let payee = to.map(|seat| self.feed.names[seat].clone());
                forfeits.push(Forfeit { amount, payee });
            }
        }
        forfeits
    }

    fn shortfall(&self, last: &Step<'_>, goal: Option<i64>) -> Result<Option<Shortfall>> {
        let landed = self.ways[&last.range.start].to;
        let (_, turn_seat) = last.turn;
        match (&self.declared.short, goal) {
            (Some(marks), Some(goal)) if landed < goal && self.is_race_over(last) => {
                Ok(Some(Shortfall {
                    name: self.feed.names[turn_seat].clone(),
                    working: standing_on(last, landed).marks("short", marks)?,
                }))
            }
            _ => Ok(None),
        }
    }

    /// Returns whether a step is the last of its race, and ends its turn or the game.
    fn is_race_over(&self, step: &Step<'_>) -> bool {
        let record = self.feed.record;
        let mut later = self
            .steps
            .iter()
            .filter(|it| it.range.start >= step.range.end);
        let has_turn_ended = record.outcome.is_some() || step.range.end < record.events.len();
        has_turn_ended && !later.any(|other| self.is_one_race(step, other))
    }
}

/// Returns the moment after a step, at which `here` is a place on the track.
fn standing_on<'a>(step: &Step<'a>, place: i64) -> Moment<'a> {
    step.after().with("here", Literal::Int(place))
}
