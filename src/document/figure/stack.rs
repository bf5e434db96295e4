//! The figure `stack`: a tower of dice that is taken apart, or that grows until it falls.

use serde::Serialize;

use super::feed::{Feed, Moment};
use super::turns::die::{Die, OPPOSITE_FACES, list_of};
use super::turns::{Part, Turns, TurnsFigure, events, working};
use crate::definition::figure::stack::DeclaredStack;
use crate::diagnostic::Result;
use crate::rules::Event;

/// Of a higher tower, only so many floors at the top are drawn.
const MOST_FLOORS: usize = 6;

/// What a figure of towers draws besides the signs.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum StackPart {
    /// A tower whose dice have these faces on top, from the bottom up.
    Tower { tops: Vec<i64> },
    /// The same dice side by side, with the sum of all their tops and undersides.
    Apart { tops: Vec<i64>, total: i64 },
    /// The top of a tower after an attempt to add to it.
    Building {
        floors: Vec<Floor>,
        height: usize,
        has_fallen: bool,
    },
    /// A throw that builds nothing by itself.
    Loose { dice: Vec<Die> },
}

/// One die of a tower that is being built.
#[derive(Clone, Serialize)]
pub struct Floor {
    /// The face in front, or 0 if the rules do not tell.
    face: i64,
    /// Whether the latest attempt put it there.
    is_new: bool,
}

/// Makes the figure. It is an error if the hidden faces are not what the rules make of them.
pub fn figure(feed: &Feed<'_>, declared: &DeclaredStack) -> Result<TurnsFigure<StackPart>> {
    let names = [
        ("builds", &declared.builds),
        ("begins", &declared.begins),
        ("opens", &declared.opens),
    ];
    for (key, name) in names {
        if let Some(name) = name {
            events::check_name(feed, key, name)?;
        }
    }

    let mut turns = Turns::new(
        feed,
        &declared.on,
        declared.holds.as_deref(),
        declared.token,
    )?;
    match &declared.builds {
        Some(attempt) => add_building(feed, declared, attempt, &mut turns)?,
        None => add_thrown_tower(feed, declared, &mut turns)?,
    }
    turns.finish()
}

/// Shows the first throw as a tower, and all that follows until the next throw.
fn add_thrown_tower(
    feed: &Feed<'_>,
    declared: &DeclaredStack,
    turns: &mut Turns<'_, StackPart>,
) -> Result<()> {
    let mut moments: Vec<Moment<'_>> = feed.moments().collect();
    let mut throws = moments.iter().filter(|moment| events::is_throw(moment));
    let Some(throw) = throws.next().cloned() else {
        return Err(feed.error("a `stack` without `builds` needs a throw to make its tower of"));
    };
    if let Some(next) = throws.next().map(|moment| moment.index) {
        moments.truncate(next);
    }

    let tops = throw.numbers("stack", "thrown")?;
    let is_ordinary = tops.iter().all(|top| (1..OPPOSITE_FACES).contains(top));
    if !is_ordinary || !(1..=MOST_FLOORS).contains(&tops.len()) {
        let message = format!("a thrown tower must have 1 to {MOST_FLOORS} ordinary dice");
        return Err(feed.error(message));
    }

    let open_face = tops[tops.len() - 1];
    let total = OPPOSITE_FACES * tops.len() as i64;
    working::check_result(feed, "stack", (total - open_face) as f64, &moments)?;

    let mut apart = Some(StackPart::Apart {
        tops: tops.clone(),
        total,
    });
    for moment in &moments {
        if moment.index == throw.index {
            let tower = StackPart::Tower { tops: tops.clone() };
            turns.push(throw.seat(), Part::Own(tower));
        }
        let is_opening = declared
            .opens
            .as_ref()
            .is_none_or(|it| it == events::name_of(moment.event()));
        if let Some(apart) = apart.take_if(|_| is_opening && moment.index >= throw.index) {
            turns.push(moment.seat(), Part::Own(apart));
        }
        turns.read(moment)?;
    }
    Ok(())
}

/// Shows the tower after each attempt of the name `builds`.
fn add_building(
    feed: &Feed<'_>,
    declared: &DeclaredStack,
    builds: &str,
    turns: &mut Turns<'_, StackPart>,
) -> Result<()> {
    let mut tower: Vec<Floor> = Vec::new();
    let mut own_throws = vec![Vec::new(); feed.names.len()];
    for moment in feed.moments() {
        if declared.begins.as_deref() == Some(events::name_of(moment.event())) {
            tower.clear();
        }
        match moment.event() {
            Event::Attempt {
                seat,
                name,
                success,
            } if name == builds => {
                let moment = moment.with("own_throw", list_of(own_throws[*seat].clone()));
                let faces = moment.numbers("adds", declared.adds.as_deref().unwrap_or("0"))?;
                add_floors(&mut tower, &faces);

                let building = StackPart::Building {
                    floors: tower[tower.len().saturating_sub(MOST_FLOORS)..].to_vec(),
                    height: tower.len(),
                    has_fallen: !success,
                };
                turns.push(*seat, Part::Own(building));
                if !success {
                    tower.clear();
                }
                turns.pass(&moment);
            }
            event @ Event::Throw { seat, dice, .. } => {
                own_throws[*seat].clone_from(dice);
                if !turns.signs.is_declared("roll") {
                    let dice = Die::all_of(feed, event)?;
                    turns.push(*seat, Part::Own(StackPart::Loose { dice }));
                }
                turns.read(&moment)?;
            }
            _ => turns.read(&moment)?,
        }
    }
    Ok(())
}

fn add_floors(tower: &mut Vec<Floor>, faces: &[i64]) {
    for floor in tower.iter_mut() {
        floor.is_new = false;
    }
    tower.extend(faces.iter().map(|&face| Floor { face, is_new: true }));
}
