//! The loop that runs instructions.
//!
//! Playouts spend nearly all their time here. The loop is one function with one `match`, so that
//! the program counter, the fuel and the memory's address stay in the processor's registers. Its
//! helpers are macros where they must change those or leave the loop.

use super::arithmetic::calculate;
use super::driver::{Driver, OpenQuestion, Pause};
use super::memory::MachineMemory;
use super::meter::{Meter, WorkLimits};
use super::{board, events, fault, moves, table};
use crate::diagnostic::Result;
use crate::rules::environment::Environment;
use crate::rules::event::Event;
use crate::rules::link::LinkMode;
use crate::rules::op::{OUT, Op, RANKING, SCORES, SortOrder};
use crate::rules::site::Offer;
use crate::rules::verdict::Ranking;
use crate::rules::{cost, dice};

/// All that changes while instructions run. The compiler has one too, to work out constants.
pub struct Interpreter {
    /// The game's state and the constants.
    pub memory: MachineMemory,
    /// The index of the next instruction or, after a fault, of the one that failed.
    pub pc: usize,
    /// The work so far, and its limits.
    pub meter: Meter,
}

impl Interpreter {
    /// Makes one that stands at the first instruction, with all its words 0.
    pub fn new() -> Self {
        Self {
            memory: MachineMemory::new(),
            pc: 0,
            meter: Meter::new(WorkLimits::GAME),
        }
    }

    /// Runs to the next pause or fault.
    ///
    /// Each round of a loop uses one unit of fuel, and each answer fills it up again. So a
    /// loop that never ends and never asks is a fault.
    pub fn run(
        &mut self,
        environment: &Environment,
        ops: &[Op],
        mode: LinkMode,
        driver: &mut impl Driver,
    ) -> Result<Pause> {
        let mut regs = self.memory.read_write();
        // An iterator stands in for the program counter, which keeps the head of the loop short.
        // Playouts take up to a fifth longer when that head lies across two cache lines.
        let mut upcoming = ops[self.pc..].iter();
        let meter = &mut self.meter;
        let mut fuel = meter.take_fuel();
        let players = environment.seating.players;

        macro_rules! go_to {
            ($index:expr) => {
                upcoming = ops[usize::from($index)..].iter()
            };
        }
        // Leaves the loop at the current instruction, and not at the next.
        macro_rules! stop_here {
            ($result:expr) => {{
                go_to!(ops.len() - upcoming.len() - 1);
                break $result;
            }};
        }
        // Works like `?`, but leaves only the loop.
        macro_rules! or_stop {
            ($result:expr) => {
                match $result {
                    Ok(value) => value,
                    Err(fault) => stop_here!(Err(fault)),
                }
            };
        }
        macro_rules! or_overflow {
            ($checked:expr) => {
                or_stop!($checked.ok_or_else(fault::overflow))
            };
        }
        macro_rules! jump_if {
            ($test:expr, $is:expr, $go:expr) => {{
                let outcome: bool = $test;
                if outcome == $is {
                    // This keeps the jump a branch. As a conditional move, it would make the next
                    // instruction wait for the test.
                    std::hint::cold_path();
                    go_to!($go);
                }
            }};
        }
        macro_rules! use_fuel {
            ($rounds:expr) => {
                fuel = or_stop!(fuel.checked_sub($rounds).ok_or_else(|| meter.out_of_fuel()))
            };
        }
        macro_rules! charge {
            ($operations:expr) => {
                or_stop!(meter.charge($operations))
            };
        }
        macro_rules! next_round {
            ($go:expr) => {{
                use_fuel!(1);
                go_to!($go);
            }};
        }
        macro_rules! begin_turn {
            ($seat:expr) => {{
                if mode.observed {
                    driver.event(Event::Turn { seat: $seat });
                }
                if driver.turn($seat, &regs.0[environment.position.clone()]) {
                    break Ok(Pause::Turn($seat));
                }
            }};
        }

        let result = loop {
            let op = upcoming.next().expect("a program stops before its end");

            match *op {
                Op::Copy { to, from } => regs[to] = regs[from],
                Op::CopySet { to, from } => regs.put_set(to, regs.set(from)),
                Op::CopyMany { to, from, words } => regs.copy(to, from, words),

                // Arithmetic.
                Op::Add { to, a, b } => regs[to] = or_overflow!(regs[a].checked_add(regs[b])),
                Op::Subtract { to, a, b } => regs[to] = or_overflow!(regs[a].checked_sub(regs[b])),
                Op::Multiply { to, a, b } => regs[to] = or_overflow!(regs[a].checked_mul(regs[b])),
                Op::Calculate { how, to, a, b } => {
                    regs[to] = or_stop!(calculate(how, regs[a], regs[b]));
                }
                Op::Min { to, a, b } => regs[to] = regs[a].min(regs[b]),
                Op::Max { to, a, b } => regs[to] = regs[a].max(regs[b]),
                Op::Abs { to, a } => regs[to] = or_overflow!(regs[a].checked_abs()),
                Op::Compare { to, a, b, words } => regs[to] = regs.compare(a, b, words) as i64,

                // Jumps and tests.
                Op::Label(_) => {}
                Op::Jump(go) => go_to!(go),
                Op::Loop(go) => next_round!(go),
                Op::IfLess { a, b, is, go } => jump_if!(regs[a] < regs[b], is, go),
                Op::IfEqual { a, b, is, go } => jump_if!(regs[a] == regs[b], is, go),
                Op::IfIn { item, set, is, go } => jump_if!(regs.has(set, regs[item]), is, go),
                Op::IfEmpty { set, is, go } => jump_if!(regs.set(set).is_empty(), is, go),
                Op::IfSubset { a, b, is, go } => {
                    let only_in_a = regs.set(a) - regs.set(b);
                    jump_if!(only_in_a.is_empty(), is, go);
                }
                Op::IfAnySubset { sets, of, is, go } => {
                    let found = regs.first_subset(sets, of);
                    use_fuel!(found.map_or(regs.len(sets), |index| index + 1) as u64);
                    jump_if!(found.is_some(), is, go);
                }
                Op::IfSensible { seat, is, go } => {
                    // The question that follows refuses a number that is no seat.
                    let is_sensible = mode.sensible.wrapping_shr(regs[seat] as u32) & 1 == 1;
                    jump_if!(is_sensible, is, go);
                }

                // Loops.
                Op::NextNumber {
                    to,
                    counter,
                    end,
                    step,
                    go,
                } => {
                    let number = regs[counter];
                    let step = regs[step];
                    let is_in_range = if step > 0 {
                        number < regs[end]
                    } else {
                        number > regs[end]
                    };
                    if is_in_range {
                        regs[counter] = number.saturating_add(step);
                        regs[to] = number;
                        next_round!(go);
                    }
                }
                Op::NextItem {
                    to,
                    seq,
                    counter,
                    go,
                } => {
                    let index = regs[counter];
                    if (index as usize) < regs.len(seq) {
                        regs[counter] = index + 1;
                        regs.copy(to, seq.base + index as u16 * seq.stride, seq.stride);
                        next_round!(go);
                    }
                }
                Op::NextMember { to, set, go } => {
                    if let Some(member) = regs.take_lowest(set) {
                        regs[to] = member;
                        next_round!(go);
                    }
                }
                Op::NextTurn {
                    to,
                    seat,
                    left,
                    once,
                    go,
                } => {
                    let mut next = or_stop!(table::seat(regs[seat], players));
                    let mut untried = if once { regs[left] } else { players as i64 };
                    while untried > 0 && table::is_out(next, regs[OUT]) {
                        next = table::following(next, players);
                        untried -= 1;
                    }
                    if untried > 0 {
                        regs[left] = if once { untried - 1 } else { 0 };
                        regs[seat] = table::following(next, players) as i64;
                        regs[to] = next as i64;
                        next_round!(go);
                        begin_turn!(next);
                    }
                }

                // Sequences.
                Op::Load { to, seq, index } => {
                    let item = or_stop!(regs.item(seq, regs[index]));
                    regs.copy(to, item, seq.stride);
                }
                Op::Store { from, seq, index } => {
                    let item = or_stop!(regs.item(seq, regs[index]));
                    regs.copy(item, from, seq.stride);
                }
                Op::Clear { list } => regs.reborrow().shorten(list, 0, list.cap.into()),
                Op::Push { list, item } => or_stop!(regs.push(list, item)),
                Op::PushEach { list, front, set } => {
                    let rounds = or_stop!(regs.reborrow().push_each(list, front, set));
                    use_fuel!(rounds);
                }
                Op::Extend { list, cap, from } => {
                    charge!(cost::of_moving(from, regs.len(from)));
                    or_stop!(regs.reborrow().extend(from.list_at(list, cap), from));
                }
                Op::Delete { list, index } => {
                    charge!(cost::of_moving(list, regs.len(list)));
                    let index = regs[index];
                    or_stop!(regs.reborrow().delete(list, index));
                }
                Op::Cut { list, from, until } => {
                    charge!(cost::of_moving(list, regs.len(list)));
                    let from = regs[from];
                    let until = regs[until];
                    regs.reborrow().cut(list, from, until);
                }
                Op::Find { to, seq, item } => {
                    let index = regs.positions_of(seq, item).next();
                    charge!(cost::of_reading(seq, index.unwrap_or(regs.len(seq))));
                    regs[to] = index.map_or(-1, |index| index as i64);
                }
                Op::Count { to, seq, item } => {
                    charge!(cost::of_reading(seq, regs.len(seq)));
                    regs[to] = regs.positions_of(seq, item).count() as i64;
                }
                Op::Sum { to, seq } => {
                    charge!(regs.len(seq));
                    regs[to] = or_stop!(regs.reborrow().sum(seq));
                }
                Op::Sort {
                    seq,
                    key,
                    descending,
                } => {
                    let order = if descending {
                        SortOrder::Descending
                    } else {
                        SortOrder::Ascending
                    };
                    charge!(cost::of_sorting(seq, regs.len(seq)));
                    regs.reborrow().sort(seq, key, order);
                }
                Op::Reverse { seq } => {
                    charge!(cost::of_reading(seq, regs.len(seq)));
                    regs.reborrow().reverse(seq);
                }
                Op::CountSubsets { to, of } => {
                    regs[to] = dice::count_subsets(regs.words(of.base, regs.len(of)));
                }
                Op::NthSubset { to, of, index } => {
                    let index = regs[index];
                    regs.reborrow()
                        .nth_subset(of.list_at(to, of.cap), of, index);
                }

                // Sets.
                Op::Edit { how, set, item } => or_stop!(regs.edit(how, set, regs[item])),
                Op::EditAt {
                    how,
                    sets,
                    index,
                    item,
                } => {
                    let set = or_stop!(regs.item(sets, regs[index]));
                    or_stop!(regs.edit(how, set, regs[item]));
                }
                Op::Union { to, a, b } => regs.put_set(to, regs.set(a) | regs.set(b)),
                Op::Intersection { to, a, b } => regs.put_set(to, regs.set(a) & regs.set(b)),
                Op::Difference { to, a, b } => regs.put_set(to, regs.set(a) - regs.set(b)),
                Op::SymmetricDifference { to, a, b } => regs.put_set(to, regs.set(a) ^ regs.set(b)),
                Op::Size { to, set } => regs[to] = regs.reborrow().size(set),
                Op::Nth { to, set, index } => {
                    let member = regs.reborrow().nth(set, index);
                    regs[to] = or_stop!(member.ok_or_else(fault::empty)).into();
                }
                Op::Highest { to, set } => {
                    let member = regs.set(set).highest();
                    regs[to] = or_stop!(member.ok_or_else(fault::empty)).into();
                }

                // The board.
                Op::Board {
                    query,
                    to,
                    args,
                    ways,
                } => or_stop!(board::query(
                    environment,
                    regs.reborrow(),
                    query,
                    to,
                    args,
                    ways
                )),
                Op::Ray { to, at, way } => {
                    or_stop!(board::ray(environment, &mut regs.reborrow(), to, at, way))
                }
                Op::PushMoves { .. } => {
                    let rounds = or_stop!(moves::push(environment, regs.reborrow(), op));
                    use_fuel!(rounds);
                }
                Op::AddDirections {
                    last,
                    ways,
                    directions,
                    fault,
                } => {
                    let count = regs.len(directions);
                    let error = &environment.faults[usize::from(fault)];
                    let added = board::ways_of(regs.words(directions.base, count), last);
                    let refuse = |value| fault::out_of_bounds(error, value, 0, last.into());
                    regs[ways] |= or_stop!(added.map_err(refuse));
                    use_fuel!(count as u64);
                }

                // The table.
                Op::Ask {
                    kind,
                    to,
                    seat,
                    count,
                    scale,
                    site,
                } => {
                    let seat = or_stop!(table::seat(regs[seat], players));
                    if regs[count] <= 0 {
                        stop_here!(Err(fault::no_option()));
                    }
                    let ask = OpenQuestion {
                        kind,
                        seat,
                        count: regs[count] as u64,
                        site: site.into(),
                    };
                    let Some(answer) = driver.answer(ask) else {
                        stop_here!(Ok(Pause::Ask(ask)));
                    };
                    regs[to] = scale.at(answer.min(ask.count - 1));

                    meter.return_fuel(fuel);
                    meter.count_question();
                    fuel = meter.take_fuel();
                }
                Op::Dice {
                    to,
                    answer,
                    number,
                    site,
                } => {
                    let answer = regs[answer] as u64;
                    let count = regs[number] as usize;
                    let base = usize::from(to.base);
                    let site = &environment.question_sites[usize::from(site)];
                    if let Offer::Dice { pool, .. } = &site.offer {
                        pool.decode(answer, &mut regs.0[base..base + count]);
                    }
                    regs.reborrow().shorten(to, count, to.cap.into());
                }
                Op::Turn { seat } => {
                    let seat = or_stop!(table::seat(regs[seat], players));
                    begin_turn!(seat);
                }
                Op::Neighbour {
                    to,
                    seat,
                    clockwise,
                } => {
                    let seat = or_stop!(table::seat(regs[seat], players));
                    let neighbour = if clockwise {
                        table::seat_after(seat, players, regs[OUT])
                    } else {
                        table::seat_before(seat, players, regs[OUT])
                    };
                    regs[to] = neighbour as i64;
                }
                Op::Seats { to, first } => {
                    let first = or_stop!(table::seat(regs[first], players));
                    let seats = table::seats_in_play(first, players, regs[OUT]);
                    regs.reborrow().fill(to, seats);
                }
                Op::Mark { mask, index } => {
                    let marked = if mask == OUT {
                        table::seat(regs[index], players)
                    } else {
                        table::side(regs[index], environment.seating.sides.len())
                    };
                    regs[mask] |= 1 << or_stop!(marked);
                }
                Op::Score {
                    side,
                    points,
                    sides,
                } => {
                    let side = or_stop!(table::side(regs[side], sides.into()));
                    let score = SCORES + side as u16;
                    regs[score] = or_overflow!(regs[score].checked_add(regs[points]));
                }
                Op::Pay {
                    purses,
                    payer,
                    payee,
                    amount,
                } => {
                    regs[amount] = or_stop!(table::pay(
                        &mut regs.reborrow(),
                        purses,
                        payer,
                        payee,
                        amount
                    ))
                }
                Op::Strike {
                    open,
                    fields,
                    side,
                    field,
                } => {
                    if open {
                        or_stop!(table::restore(
                            environment,
                            &mut regs.reborrow(),
                            fields,
                            side,
                            field
                        ));
                    } else {
                        or_stop!(table::strike(
                            environment,
                            &mut regs.reborrow(),
                            fields,
                            side,
                            field
                        ));
                    }
                }
                Op::Progress => driver.progress(),
                Op::End(ranking) => {
                    regs[RANKING] = Ranking::to_word(ranking);
                    stop_here!(Ok(Pause::Over));
                }

                // Faults and observation.
                Op::Check {
                    value,
                    low,
                    high,
                    fault,
                } => {
                    if !(regs[low]..=regs[high]).contains(&regs[value]) {
                        let error = &environment.faults[usize::from(fault)];
                        let error = fault::out_of_bounds(error, regs[value], regs[low], regs[high]);
                        stop_here!(Err(error));
                    }
                }
                Op::Charge(operations) => charge!(operations as usize),
                Op::Fail(fault) => stop_here!(Err(environment.faults[usize::from(fault)].clone())),
                Op::Event(index) => {
                    let site = &environment.event_sites[usize::from(index)];
                    if let Some(event) = or_stop!(events::read(environment, regs.0, site)) {
                        charge!(cost::of_event(&event));
                        driver.event(event);
                    }
                }
                Op::Branch(index) => driver.branch(index.into()),
            }
        };

        self.pc = ops.len() - upcoming.len();
        meter.return_fuel(fuel);
        result
    }
}
