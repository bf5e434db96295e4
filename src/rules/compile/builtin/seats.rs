//! The built-ins for seats, sides and turns.

use crate::diagnostic::Result;
use crate::rules::compile::Compiler;
use crate::rules::compile::arguments::optional_arguments;
use crate::rules::compile::operand::Operand;
use crate::rules::op::{OUT, Op};
use crate::rules::site::EventSite;
use crate::rules::syntax::CallExpr;
use crate::rules::types::{NumberTag, SequenceKind, Type};

const SEAT: Type = Type::Int(NumberTag::Seat);
const SIDE: Type = Type::Int(NumberTag::Side);

/// A way round the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rotation {
    Clockwise,
    Anticlockwise,
}

impl<'a> Compiler<'a> {
    /// Compiles `seats(first)`.
    pub(super) fn compile_seats(&mut self, call: &'a CallExpr) -> Result<Operand> {
        let [first] = optional_arguments(call, ["first"], 1)?;
        let first = self.compile_number_or(first, 0)?;

        let seats =
            self.allocate_sequence(SequenceKind::Tuple, SEAT, self.environment.seating.players);
        self.emit(Op::Seats {
            to: seats.seq,
            first,
        });
        Ok(seats.operand)
    }

    /// Compiles `after(seat)` or `before(seat)`.
    pub(super) fn compile_neighbour(
        &mut self,
        call: &'a CallExpr,
        rotation: Rotation,
    ) -> Result<Operand> {
        let [seat] = self.compile_number_arguments(call, ["seat"])?;
        Ok(self.emit_value(SEAT, |to| Op::Neighbour {
            to,
            seat,
            clockwise: rotation == Rotation::Clockwise,
        }))
    }

    /// Compiles `members(side)` to a look-up in a table.
    pub(super) fn compile_members(&mut self, call: &'a CallExpr) -> Result<Operand> {
        let [side] = self.compile_number_arguments(call, ["side"])?;
        let sides = &self.setup.seating.sides;
        let members_by_side: Vec<Operand> = sides
            .iter()
            .map(|seats| self.constant_numbers(NumberTag::Seat, seats.clone()))
            .collect();
        self.emit_lookup(&members_by_side, side, "side")
    }

    /// Compiles `team(seat)` to a look-up in a table.
    pub(super) fn compile_team(&mut self, call: &'a CallExpr) -> Result<Operand> {
        let [seat] = self.compile_number_arguments(call, ["seat"])?;
        let seating = &self.setup.seating;
        let side_by_seat: Vec<Operand> = (0..seating.players)
            .map(|seat| self.constant(SIDE, &[seating.side_of(seat) as i64]))
            .collect();
        self.emit_lookup(&side_by_seat, seat, "seat")
    }

    /// Compiles `turn(seat)`.
    pub(super) fn compile_turn(&mut self, call: &'a CallExpr) -> Result<()> {
        let [seat] = self.compile_number_arguments(call, ["seat"])?;
        self.emit(Op::Turn { seat });
        Ok(())
    }

    /// Compiles `out(seat)`.
    pub(super) fn compile_out(&mut self, call: &'a CallExpr) -> Result<()> {
        let [seat] = self.compile_number_arguments(call, ["seat"])?;
        self.emit(Op::Mark {
            mask: OUT,
            index: seat,
        });
        self.emit_event(EventSite::Out(seat));
        Ok(())
    }
}
