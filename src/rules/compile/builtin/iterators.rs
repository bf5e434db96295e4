//! The built-ins that loops go over: `range`, `subsets`, `turns`, `enumerate`, `reversed`, `zip`.

use crate::diagnostic::Result;
use crate::rules::bits;
use crate::rules::compile::Compiler;
use crate::rules::compile::arguments::{argument_exprs, optional_arguments, required_arguments};
use crate::rules::compile::errors::bad_call;
use crate::rules::compile::infer::Local;
use crate::rules::compile::iterate::{Cursor, LoopBody, TripCount};
use crate::rules::compile::iterator::OpenIterator;
use crate::rules::compile::operand::Operand;
use crate::rules::compile::pending::PendingOperand;
use crate::rules::compile::sequence::SequenceOperand;
use crate::rules::dice::MAX_DICE;
use crate::rules::op::{Op, Reg, SortOrder};
use crate::rules::syntax::{CallExpr, Expr};
use crate::rules::types::{INT, NumberTag, SequenceKind, Type};

impl<'a> Compiler<'a> {
    /// Compiles `range(…)` where it is a value, so that its numbers must be stored.
    pub(super) fn compile_range_value(&mut self, range: &'a Expr) -> Result<Operand> {
        self.collect_sequence(range.span.clone(), SequenceKind::Range, |this, push| {
            let mut trips = this.compile_loop(range, push)?;
            if !trips.is_exact {
                // A range of unknown length gets room for all the numbers that a set can hold.
                trips.max = trips.max.max(bits::CAPACITY);
            }
            Ok(trips)
        })
    }

    /// Compiles `subsets(dice)` where it is a value, so that all subsets must be stored.
    pub(super) fn compile_subsets_value(&mut self, subsets: &'a Expr) -> Result<Operand> {
        self.collect_sequence(subsets.span.clone(), SequenceKind::Tuple, |this, push| {
            this.compile_loop(subsets, push)
        })
    }

    /// Compiles the argument of `subsets(dice)` to a sorted list, as the machine needs it.
    pub fn compile_subsets_argument(&mut self, call: &'a CallExpr) -> Result<SequenceOperand> {
        let [dice] = self.compile_arguments(call, ["dice"])?;
        let dice = self.as_dice(&dice)?;
        // The room is cut to that of the largest throw. More dice than that are a fault in play.
        let dice = if dice.shape.cap > MAX_DICE {
            self.convert(
                &dice.operand,
                &Type::up_to(SequenceKind::List, INT, MAX_DICE),
            )?
        } else {
            dice.operand
        };

        let sorted = self.emit_sorted(&dice, SortOrder::Ascending)?;
        self.as_sequence(&sorted)
    }

    /// Emits the number of different subsets of some sorted dice.
    pub(super) fn emit_subset_count(&mut self, dice: &SequenceOperand) -> Operand {
        self.emit_value(INT, |to| Op::CountSubsets { to, of: dice.seq })
    }

    /// Emits the subset of some sorted dice that has the given index.
    pub(super) fn emit_subset(&mut self, dice: &SequenceOperand, index: Reg) -> Operand {
        let ty = Type::up_to(SequenceKind::Tuple, INT, dice.shape.cap);
        let of = dice.seq;
        self.emit_value(ty, |to| Op::NthSubset { to, of, index })
    }

    /// Emits a loop over the different subsets of some sorted dice.
    pub fn emit_subsets_loop(
        &mut self,
        dice: &SequenceOperand,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let count = self.emit_subset_count(dice);
        self.emit_count_loop(count.reg, &mut |this, index| {
            let subset = this.emit_subset(dice, index.reg);
            body(this, subset)
        })?;

        let max_subsets = 1 << dice.shape.cap;
        Ok(TripCount::at_most(self.estimate_bound().min(max_subsets)))
    }

    /// Compiles `turns(first, once)` to a cursor.
    pub fn compile_turns_cursor(&mut self, call: &'a CallExpr) -> Result<Cursor> {
        let [first, once] = optional_arguments(call, ["first", "once"], 2)?;
        let first = self.compile_number_or(first, 0)?;
        let once = self.compile_flag(once)?.unwrap_or(false);

        let players = self.environment.seating.players;
        // Only a loop that goes round once counts its seats down.
        let seats_to_visit = self.constant_int(if once { players as i64 } else { 0 });
        let next_seat = self.copy_register(first);
        let seats_left = self.copy_register(seats_to_visit);
        let seat = self.allocate(Type::Int(NumberTag::Seat));

        // Without `once` the loop has no bound, and one round is only the default for a list.
        let trips = TripCount::at_most(players);
        Ok(self.new_cursor(seat, trips, |to, go| Op::NextTurn {
            to,
            seat: next_seat,
            left: seats_left,
            once,
            go,
        }))
    }

    /// Compiles the arguments of `enumerate(items, start)`.
    pub fn open_enumerate(
        &mut self,
        call: &'a CallExpr,
        extended: Option<Local>,
    ) -> Result<OpenIterator<'a>> {
        let [items, start] = optional_arguments(call, ["items", "start"], 2)?;
        let items = items.ok_or_else(|| bad_call("`enumerate` needs items"))?;
        let items = self.open_iterator_while_extending(items, extended)?;
        let start = self.compile_number_or(start, 0)?;
        Ok(OpenIterator::Enumerate(
            Box::new(items),
            self.copy_register(start),
        ))
    }

    /// Emits a loop that pairs each of some items with the number in `counter`, which counts on.
    pub fn emit_enumerate_loop(
        &mut self,
        items: &OpenIterator<'a>,
        counter: Reg,
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        let one = self.constant_int(1);
        self.emit_iteration(items, &mut |this, item| {
            let pair = this.emit_tuple(&[Operand::number(counter), item])?;
            this.emit(Op::Add {
                to: counter,
                a: counter,
                b: one,
            });
            body(this, pair)
        })
    }

    /// Compiles the argument of `reversed(items)`, and a reversed copy for the loop to go through.
    pub fn open_reversed(
        &mut self,
        call: &'a CallExpr,
        extended: Option<Local>,
    ) -> Result<OpenIterator<'a>> {
        let [items] = required_arguments(call, ["items"])?;
        if extended.is_some_and(|variable| self.is_list_of(items, variable)) {
            let cursor = self.compile_reversed_growing_cursor(items)?;
            return Ok(OpenIterator::Growing(cursor));
        }

        let pending = self.begin_use(items)?;
        let sequence = self.as_sequence(&pending.operand)?;
        let reversed = self.emit_shallow_copy(&sequence, SequenceKind::Tuple);
        self.emit(Op::Reverse { seq: reversed.seq });
        Ok(OpenIterator::Reversed(pending, reversed))
    }

    /// Compiles the arguments of `zip(…)`.
    pub fn open_zip(&mut self, call: &'a CallExpr) -> Result<OpenIterator<'a>> {
        let has_keyword = call.args.iter().any(|arg| arg.keyword.is_some());
        if call.args.is_empty() || has_keyword {
            return Err(bad_call("`zip` needs tuples or lists, and nothing else"));
        }
        self.begin_uses(argument_exprs(call)).map(OpenIterator::Zip)
    }

    /// Emits the loop of `zip(…)`, which counts up to the length of the shortest sequence.
    pub fn emit_zip_loop(
        &mut self,
        pending: &[PendingOperand],
        body: LoopBody<'_, 'a>,
    ) -> Result<TripCount> {
        for sequence in pending {
            self.renew_use(sequence)?;
        }
        let sequences = pending
            .iter()
            .map(|pending| self.as_sequence(&pending.operand))
            .collect::<Result<Vec<_>>>()?;

        let shortest = self.infer_and_fold(|this| Ok(this.emit_shortest_length(&sequences)))?;
        let trips = self.emit_count_loop(shortest.reg, &mut |this, index| {
            let tuple = this.emit_items_at(&sequences, index.reg)?;
            body(this, tuple)
        })?;
        for sequence in pending {
            self.end_lasting_use(sequence)?;
        }

        let capacities = sequences.iter().map(|sequence| sequence.shape.cap);
        Ok(TripCount {
            max: capacities.min().unwrap_or(0),
            is_exact: trips.is_exact,
        })
    }

    fn emit_shortest_length(&mut self, sequences: &[SequenceOperand]) -> Operand {
        let mut shortest = self.constant_int(i64::MAX);
        for sequence in sequences {
            let a = shortest;
            let b = self.length_register(sequence);
            shortest = self.emit_value(INT, |to| Op::Min { to, a, b }).reg;
        }
        Operand::number(shortest)
    }

    /// Emits a tuple of the item that each sequence has at one index.
    fn emit_items_at(&mut self, sequences: &[SequenceOperand], index: Reg) -> Result<Operand> {
        let items: Vec<Operand> = sequences
            .iter()
            .map(|sequence| self.load_item(sequence, index))
            .collect();
        self.emit_tuple(&items)
    }
}
