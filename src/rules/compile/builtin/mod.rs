//! The built-in functions, in a file for each family. `docs/reference/rules.md` says what they do.

mod board;
mod iterators;
mod order;
mod paper;
mod python;
mod question;
mod results;
mod seats;
mod throw;

use super::Compiler;
use super::errors::{unknown_name, unsupported};
use super::operand::Operand;
use super::predefined::{BUILTIN_FUNCTIONS, LAZY_FUNCTIONS};
use crate::diagnostic::Result;
use crate::rules::op::{LOSERS, QuestionKind, WINNERS};
use crate::rules::syntax::{CallExpr, Expr};
use crate::rules::types::SequenceKind;
use order::MinMax;
use seats::Rotation;

impl<'a> Compiler<'a> {
    /// Compiles a call of a name that the code does not define. `expr` is the whole call.
    pub fn compile_builtin_call(&mut self, call: &'a CallExpr, expr: &'a Expr) -> Result<Operand> {
        match call.name.as_str() {
            "len" => self.compile_len(call),
            "abs" => self.compile_abs(call),
            "int" => self.compile_int(call),
            "bool" => self.compile_bool(call),
            "divmod" => self.compile_divmod(call),
            "any" => self.compile_any(call),
            "all" => self.compile_all(call),
            "sum" => self.compile_sum(call),
            "set" => self.compile_set(call),
            "list" => self.compile_list_or_tuple(call, SequenceKind::List),
            "tuple" => self.compile_list_or_tuple(call, SequenceKind::Tuple),
            "min" => self.compile_min_or_max(call, MinMax::Min),
            "max" => self.compile_min_or_max(call, MinMax::Max),
            "sorted" => self.compile_sorted(call),
            "range" => self.compile_range_value(expr),
            "subsets" => self.compile_subsets_value(expr),

            "seats" => self.compile_seats(call),
            "after" => self.compile_neighbour(call, Rotation::Clockwise),
            "before" => self.compile_neighbour(call, Rotation::Anticlockwise),
            "members" => self.compile_members(call),
            "team" => self.compile_team(call),

            "roll" => self.compile_roll(call),
            "choose" => self.compile_choose_or_lot(call, QuestionKind::Choice),
            "lot" => self.compile_choose_or_lot(call, QuestionKind::Lot),
            "attempt" => self.compile_attempt(call),
            "reveal" => self.compile_reveal(call),

            "unstruck" => self.compile_unstruck(call),
            "pay" => self.compile_pay(call),

            name if LAZY_FUNCTIONS.contains(&name) => {
                let error = unsupported(format!("`{name}(…)` is no value"));
                Err(error.hint("loop over it, or write `list(…)` round it"))
            }
            _ => {
                self.compile_builtin_procedure(call)?;
                Ok(Operand::nothing())
            }
        }
    }

    /// Compiles a call of a built-in that gives no value, and fails for an unknown name.
    fn compile_builtin_procedure(&mut self, call: &'a CallExpr) -> Result<()> {
        match call.name.as_str() {
            "turn" => self.compile_turn(call),
            "out" => self.compile_out(call),

            "score" | "note" => self.compile_score_or_note(call),
            "strike" | "restore" => self.compile_strike_or_restore(call),
            "say" => self.compile_say(call),

            "wins" => self.compile_wins_or_loses(call, WINNERS),
            "loses" => self.compile_wins_or_loses(call, LOSERS),
            "highest_wins" => self.compile_ranking(call, MinMax::Max, WINNERS),
            "lowest_wins" => self.compile_ranking(call, MinMax::Min, WINNERS),
            "highest_loses" => self.compile_ranking(call, MinMax::Max, LOSERS),
            "lowest_loses" => self.compile_ranking(call, MinMax::Min, LOSERS),
            "draw" => self.compile_draw(call),
            "progress" => self.compile_progress(call),

            name => {
                let own_names = self.module.usage.assigned.keys().map(String::as_str);
                let known = own_names.chain(BUILTIN_FUNCTIONS);
                Err(unknown_name("function", name, known))
            }
        }
    }
}
