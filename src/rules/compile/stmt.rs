//! Statements: blocks, control flow, `def` and `return`.

use super::Compiler;
use super::assign::AssignMode;
use super::condition::CondJump;
use super::errors::{bad_call, bad_type};
use super::operand::Operand;
use super::scope::{BindingKind, DefinedFunction, LoopLabels, MODULE_SCOPE};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::op::{JumpTarget, Op};
use crate::rules::syntax::{Block, Expr, Function, IfArm, Stmt, StmtKind};

impl<'a> Compiler<'a> {
    /// Compiles statements as far as they can be reached. Errors are reported, and not returned.
    pub fn compile_statements(&mut self, statements: &'a [Stmt]) {
        for statement in statements {
            if !self.is_reachable() || self.is_exhausted() {
                return;
            }
            self.compile_statement(statement);
        }
    }

    /// Compiles a block behind a marker, which tells `spielheft check` whether any game enters it.
    pub fn compile_block(&mut self, block: &'a Block) {
        self.emit(Op::Branch(block.branch as u16));
        self.compile_statements(&block.body);
    }

    /// Compiles a statement and frees its temporaries. After an error, the pass goes on behind it.
    fn compile_statement(&mut self, statement: &'a Stmt) {
        let first_temporary = self.next_register;
        let outer_bound = self.declared_bound.take();
        let flow_before = self.flow.clone();
        let open_loops = self.current_scope().loops.len();

        let result = self.in_span(&statement.span, |this| {
            this.compile_statement_kind(&statement.kind)
        });
        if let Err(error) = result {
            self.report(error);
            self.flow = flow_before;
            self.current_scope().loops.truncate(open_loops);
        }

        self.next_register = first_temporary;
        self.declared_bound = outer_bound;
    }

    fn compile_statement_kind(&mut self, kind: &'a StmtKind) -> Result<()> {
        match kind {
            StmtKind::Assign(targets, value) => self.compile_assignment(targets, value),
            StmtKind::Declare(target, annotation, value) => {
                self.compile_annotated_assignment(target, annotation, value)
            }
            StmtKind::Update(target, operator, value) => {
                self.compile_augmented_assignment(target, *operator, value)
            }
            StmtKind::If(arms) => self.compile_if(arms),
            StmtKind::For(target, iterable, body) => self.compile_for(target, iterable, body),
            StmtKind::While(test, body) => self.compile_while(test, body),
            StmtKind::Def(function) => self.compile_def(function),
            StmtKind::Return(value) => self.compile_return(value.as_ref()),
            StmtKind::Assert(test, message) => self.compile_assert(test, message.as_deref()),
            StmtKind::Expr(expr) => {
                self.compile_expr(expr)?;
                Ok(())
            }
            StmtKind::Break => {
                let labels = self.innermost_loop()?;
                self.emit(Op::Jump(labels.break_to));
                Ok(())
            }
            StmtKind::Continue => {
                let labels = self.innermost_loop()?;
                self.emit(Op::Jump(labels.continue_to));
                Ok(())
            }
            StmtKind::Pass => Ok(()),
        }
    }

    /// Compiles `if`, `elif` and `else`. An arm that a constant test rules out is not compiled.
    fn compile_if(&mut self, arms: &'a [IfArm]) -> Result<()> {
        let end = self.new_label();
        let first_temporary = self.next_register;

        for IfArm { test, block } in arms {
            let next_arm = self.new_label();
            if let Some(test) = test
                && self.is_reachable()
            {
                self.compile_condition(test, CondJump::if_false(next_arm))?;
            }
            // The block can use the registers of the test again.
            self.next_register = first_temporary;
            self.compile_block(block);
            self.emit(Op::Jump(end));
            self.place_label(next_arm);
        }

        self.place_label(end);
        Ok(())
    }

    fn compile_for(&mut self, target: &'a Expr, iterable: &'a Expr, body: &'a Block) -> Result<()> {
        let end = self.new_label();
        self.compile_loop(iterable, &mut |this, item| {
            this.assign(target, &item, AssignMode::Borrow)?;
            this.compile_loop_body(body, end);
            Ok(())
        })?;
        self.place_label(end);
        Ok(())
    }

    fn compile_while(&mut self, test: &'a Expr, body: &'a Block) -> Result<()> {
        let top = self.new_label();
        let end = self.new_label();

        let head = self.begin_loop(top);
        self.compile_condition(test, CondJump::if_false(end))?;
        self.compile_loop_body(body, end);
        self.end_loop(&head);
        self.emit(Op::Loop(top));
        self.place_label(end);
        Ok(())
    }

    fn compile_loop_body(&mut self, body: &'a Block, break_to: JumpTarget) {
        let continue_to = self.new_label();
        self.current_scope().loops.push(LoopLabels {
            continue_to,
            break_to,
        });
        self.compile_block(body);
        self.current_scope().loops.pop();
        self.place_label(continue_to);
    }

    fn innermost_loop(&mut self) -> Result<LoopLabels> {
        let labels = self.current_scope().loops.last().copied();
        labels.ok_or_else(|| Diagnostic::error(Code::BadSyntax, "this stands outside a loop"))
    }

    fn compile_assert(&mut self, test: &'a Expr, message: Option<&str>) -> Result<()> {
        let holds = self.new_label();
        self.compile_condition(test, CondJump::if_true(holds))?;

        let message = message.unwrap_or("this does not hold");
        self.emit_fault(Diagnostic::error(Code::FailedAssert, message));
        self.place_label(holds);
        Ok(())
    }

    /// Binds a function's name and works out its defaults. Its body is compiled at each call.
    fn compile_def(&mut self, function: &'a Function) -> Result<()> {
        let name = &function.name;
        // The parser allows `def` only at the top level.
        if !self.module.usage.is_steady(name) {
            let message = format!("`{name}` is the name of something else too");
            return Err(bad_type(message));
        }

        let mut defaults = Vec::new();
        for parameter in &function.params {
            defaults.push(match &parameter.default {
                Some(default) => Some(self.compile_default(&parameter.name, default)?),
                None => None,
            });
        }

        let defined = DefinedFunction {
            syntax: function,
            defaults,
        };
        self.bind(MODULE_SCOPE, name, BindingKind::Function(defined));
        Ok(())
    }

    fn compile_default(&mut self, parameter: &str, default: &'a Expr) -> Result<Operand> {
        let value = self.compile_expr(default)?;
        if !value.is_constant() || value.ty.height() > 0 {
            return Err(bad_call(format!(
                "the default of `{parameter}` must be a constant number, symbol or tuple"
            )));
        }
        Ok(value)
    }

    fn compile_return(&mut self, value: Option<&'a Expr>) -> Result<()> {
        let Some(exit) = self.current_scope().exit else {
            let error = Diagnostic::error(Code::BadSyntax, "`return` stands outside a function");
            return Err(error.hint("`wins`, `loses` and `draw` end the game"));
        };

        let value = match value {
            Some(value) => self.compile_expr(value)?,
            None => Operand::nothing(),
        };
        if self.is_reachable() {
            self.store_local(exit.result, &value)?;
        }

        self.current_scope().result_aliases.extend(value.aliases);
        self.emit(Op::Jump(exit.label));
        Ok(())
    }
}
