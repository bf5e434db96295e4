//! The loop that runs instructions.

use super::memory::Memory;
use super::native::{
    below, board, calculate, direction, following, geometry, neighbour, pay, point, strike,
};
use super::{Ask, Driver, Pause, fault, tell};
use crate::diagnostic::Result;
use crate::rules::dice;
use crate::rules::link::Mode;
use crate::rules::op::{OUT, Op, RANKING, SCORES, Seq};
use crate::rules::site::Offer;
use crate::rules::verdict::Ranking;
use crate::rules::world::World;

/// All that changes while instructions run.
pub struct Core {
    pub memory: Memory,
    /// The next instruction; after a fault, the one that failed.
    pub pc: usize,
    pub steps: u64,
}

impl Core {
    pub fn new() -> Self {
        Self {
            memory: Memory::new(),
            pc: 0,
            steps: 0,
        }
    }

    /// Runs to the next pause. Loops may go round `tank` times between two questions.
    pub fn run(
        &mut self,
        world: &World,
        ops: &[Op],
        mode: Mode,
        tank: u64,
        driver: &mut impl Driver,
    ) -> Result<Pause> {
        let (mut m, mut pc, mut fuel) = (self.memory.view(), self.pc, tank);
        let players = world.seating.players;
        let stop = loop {
            let op = &ops[pc];
            pc += 1;
            macro_rules! or_stop {
                ($result:expr) => {
                    match $result {
                        Ok(value) => value,
                        Err(fault) => {
                            pc -= 1;
                            break Err(fault);
                        }
                    }
                };
            }
            macro_rules! jump_if {
                ($test:expr, $is:expr, $go:expr) => {
                    if $test == $is {
                        // Keeps this a branch. As a conditional move, it would make the next instruction wait for the test.
                        std::hint::cold_path();
                        pc = $go.into();
                    }
                };
            }
            macro_rules! again {
                ($go:expr) => {{
                    fuel = or_stop!(fuel.checked_sub(1).ok_or_else(fault::endless));
                    pc = $go.into();
                }};
            }
            macro_rules! turn {
                ($seat:expr) => {{
                    if mode.observed {
                        driver.event(crate::rules::Event::Turn { seat: $seat });
                    }
                    if driver.turn($seat, &m.0[world.position.clone()]) {
                        break Ok(Pause::Turn($seat));
                    }
                }};
            }
            match *op {
                Op::Copy { to, from } => m[to] = m[from],
                Op::CopySet { to, from } => m.put_set(to, m.set(from)),
                Op::CopyMany { to, from, words } => m.copy(to, from, words),

                Op::Add { to, a, b } => {
                    m[to] = or_stop!(m[a].checked_add(m[b]).ok_or_else(fault::overflow))
                }
                Op::Subtract { to, a, b } => {
                    m[to] = or_stop!(m[a].checked_sub(m[b]).ok_or_else(fault::overflow))
                }
                Op::Multiply { to, a, b } => {
                    m[to] = or_stop!(m[a].checked_mul(m[b]).ok_or_else(fault::overflow))
                }
                Op::Calculate { how, to, a, b } => m[to] = or_stop!(calculate(how, m[a], m[b])),
                Op::Min { to, a, b } => m[to] = m[a].min(m[b]),
                Op::Max { to, a, b } => m[to] = m[a].max(m[b]),
                Op::Abs { to, a } => {
                    m[to] = or_stop!(m[a].checked_abs().ok_or_else(fault::overflow))
                }
                Op::Compare { to, a, b, words } => m[to] = m.compare(a, b, words) as i64,

                Op::Label(_) => {}
                Op::Jump(go) => pc = go.into(),
                Op::Loop(go) => again!(go),
                Op::IfLess { a, b, is, go } => jump_if!(m[a].lt(&m[b]), is, go),
                Op::IfEqual { a, b, is, go } => jump_if!(m[a].eq(&m[b]), is, go),
                Op::IfIn { item, set, is, go } => jump_if!(m.has(set, m[item]), is, go),
                Op::IfEmpty { set, is, go } => jump_if!(m.set(set).is_empty(), is, go),
                Op::IfSubset { a, b, is, go } => jump_if!((m.set(a) - m.set(b)).is_empty(), is, go),
                Op::IfSensible { seat, is, go } => {
                    jump_if!((mode.sensible >> (m[seat] & 31) & 1).eq(&1), is, go)
                }

                Op::NextNumber {
                    to,
                    counter,
                    end,
                    step,
                    go,
                } => {
                    let (number, step) = (m[counter], m[step]);
                    if if step > 0 {
                        number < m[end]
                    } else {
                        number > m[end]
                    } {
                        m[counter] = number.saturating_add(step);
                        m[to] = number;
                        again!(go);
                    }
                }
                Op::NextItem {
                    to,
                    seq,
                    counter,
                    go,
                } => {
                    let index = m[counter];
                    if (index as usize) < m.len(seq) {
                        m[counter] = index + 1;
                        m.copy(to, seq.base + index as u16 * seq.stride, seq.stride);
                        again!(go);
                    }
                }
                Op::NextMember { to, set, go } => {
                    if let Some(member) = m.take_lowest(set) {
                        m[to] = member;
                        again!(go);
                    }
                }
                Op::NextTurn {
                    to,
                    seat,
                    left,
                    once,
                    go,
                } => {
                    let mut next = or_stop!(below(m[seat], players, "seat"));
                    let mut tries = if once { m[left] } else { players as i64 };
                    while tries > 0 && m[OUT] >> next & 1 == 1 {
                        (next, tries) = (following(next, players), tries - 1);
                    }
                    if tries > 0 {
                        m[left] = if once { tries - 1 } else { 0 };
                        m[seat] = following(next, players) as i64;
                        m[to] = next as i64;
                        again!(go);
                        turn!(next);
                    }
                }

                Op::Load { to, seq, index } => {
                    m.copy(to, or_stop!(m.item(seq, m[index])), seq.stride)
                }
                Op::Store { from, seq, index } => {
                    m.copy(or_stop!(m.item(seq, m[index])), from, seq.stride)
                }
                Op::Clear { list } => m.shorten(list, 0, list.cap.into()),
                Op::Push { list, item } => or_stop!(m.push(list, item)),
                Op::PushEach { list, front, set } => {
                    let rounds = or_stop!(m.push_each(list, front, set));
                    fuel = or_stop!(fuel.checked_sub(rounds).ok_or_else(fault::endless));
                }
                Op::Extend { list, cap, from } => {
                    or_stop!(m.extend(
                        Seq {
                            base: list,
                            cap,
                            exact: false,
                            ..from
                        },
                        from
                    ))
                }
                Op::Delete { list, index } => or_stop!(m.delete(list, m[index])),
                Op::Cut { list, from, until } => m.cut(list, m[from], m[until]),
                Op::Find { to, seq, item } => {
                    let index = m.matches(seq, item).next();
                    m[to] = index.map_or(-1, |index| index as i64);
                }
                Op::Count { to, seq, item } => m[to] = m.matches(seq, item).count() as i64,
                Op::Sum { to, seq } => m[to] = or_stop!(m.sum(seq)),
                Op::Sort {
                    seq,
                    key,
                    descending,
                } => m.sort(seq, key, descending),
                Op::Reverse { seq } => m.reverse(seq),
                Op::Subsets { to, of } => m[to] = dice::subsets(m.words(of.base, m.len(of))),
                Op::Subset { to, of, index } => m.subset(
                    Seq {
                        base: to,
                        exact: false,
                        ..of
                    },
                    of,
                    m[index],
                ),

                Op::Edit { how, set, item } => or_stop!(m.edit(how, set, m[item])),
                Op::EditAt {
                    how,
                    sets,
                    index,
                    item,
                } => {
                    or_stop!(
                        m.item(sets, m[index])
                            .and_then(|set| m.edit(how, set, m[item]))
                    )
                }
                Op::Union { to, a, b } => m.put_set(to, m.set(a) | m.set(b)),
                Op::Intersection { to, a, b } => m.put_set(to, m.set(a) & m.set(b)),
                Op::Difference { to, a, b } => m.put_set(to, m.set(a) - m.set(b)),
                Op::Either { to, a, b } => m.put_set(to, m.set(a) ^ m.set(b)),
                Op::Size { to, set } => m[to] = m.set(set).len() as i64,
                Op::Nth { to, set, index } => {
                    m[to] =
                        or_stop!(m.set(set).nth(m[index] as usize).ok_or_else(fault::empty)).into();
                }
                Op::Highest { to, set } => {
                    m[to] = or_stop!(m.set(set).highest().ok_or_else(fault::empty)).into()
                }

                Op::Board {
                    query,
                    to,
                    args,
                    ways,
                } => or_stop!(board(geometry(world), &mut m, query, to, args, ways)),
                Op::Ray { to, at, way } => {
                    let geometry = geometry(world);
                    let (at, way) = (
                        or_stop!(point(geometry, m[at])),
                        or_stop!(direction(geometry, m[way])),
                    );
                    m.fill(to, geometry.ray(at, way).map(i64::from));
                }

                Op::Ask {
                    to,
                    seat,
                    count,
                    scale,
                    kind,
                    site,
                } => {
                    let seat = or_stop!(below(m[seat], players, "seat"));
                    if m[count] <= 0 {
                        or_stop!(Err(fault::no_option()));
                    }
                    let ask = Ask {
                        kind,
                        seat,
                        count: m[count] as u64,
                        site: site.into(),
                    };
                    let Some(answer) = driver.answer(ask) else {
                        pc -= 1;
                        break Ok(Pause::Ask(ask));
                    };
                    m[to] = scale.at(answer.min(ask.count - 1));
                    self.steps += 1 + tank - std::mem::replace(&mut fuel, tank);
                }
                Op::Dice {
                    to,
                    answer,
                    number,
                    site,
                } => {
                    let (answer, number, base) =
                        (m[answer] as u64, m[number] as usize, usize::from(to.base));
                    if let Offer::Dice { handful, .. } = &world.sites[usize::from(site)].offer {
                        handful.fall(answer, &mut m.0[base..base + number]);
                    }
                    m.shorten(to, number, to.cap.into());
                }
                Op::Turn { seat } => {
                    let seat = or_stop!(below(m[seat], players, "seat"));
                    turn!(seat);
                }
                Op::Neighbour {
                    to,
                    seat,
                    clockwise,
                } => {
                    let seat = or_stop!(below(m[seat], players, "seat"));
                    m[to] = neighbour(seat, players, m[OUT], clockwise) as i64;
                }
                Op::Seats { to, first } => {
                    let (first, out) = (or_stop!(below(m[first], players, "seat")), m[OUT]);
                    m.fill(
                        to,
                        (first..players)
                            .chain(0..first)
                            .filter(|seat| out >> seat & 1 == 0)
                            .map(|seat| seat as i64),
                    );
                }
                Op::Mark { mask, index } => {
                    let (count, what) = if mask == OUT {
                        (players, "seat")
                    } else {
                        (world.seating.sides.len(), "side")
                    };
                    m[mask] |= 1 << or_stop!(below(m[index], count, what));
                }
                Op::Score {
                    side,
                    points,
                    sides,
                } => {
                    let at = SCORES + or_stop!(below(m[side], sides.into(), "side")) as u16;
                    m[at] = or_stop!(m[at].checked_add(m[points]).ok_or_else(fault::overflow));
                }
                Op::Pay {
                    purses,
                    payer,
                    payee,
                    amount,
                } => m[amount] = or_stop!(pay(&mut m, purses, payer, payee, amount)),
                Op::Strike {
                    fields,
                    side,
                    field,
                    open,
                } => or_stop!(strike(world, &mut m, fields, side, field, open)),
                Op::Progress => driver.progress(),
                Op::End(ranking) => {
                    m[RANKING] = Ranking::to_word(ranking);
                    pc -= 1;
                    break Ok(Pause::Over);
                }

                Op::Check {
                    value,
                    low,
                    high,
                    complaint,
                } => {
                    if !(m[low]..=m[high]).contains(&m[value]) {
                        let error = world.complaints[usize::from(complaint)].clone();
                        or_stop!(Err(error.hint(format!(
                            "it is {}, and may be from {} to {}",
                            m[value], m[low], m[high]
                        ))));
                    }
                }
                Op::Fail(complaint) => {
                    or_stop!(Err(world.complaints[usize::from(complaint)].clone()))
                }
                Op::Tell(tale) => {
                    if let Some(event) =
                        or_stop!(tell::event(world, m.0, &world.tales[usize::from(tale)]))
                    {
                        driver.event(event);
                    }
                }
                Op::Branch(branch) => driver.branch(branch.into()),
            }
        };
        self.pc = pc;
        self.steps += tank - fuel;
        stop
    }
}
