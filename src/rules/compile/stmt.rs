//! Statements.

use super::scope::Meaning;
use super::{Compiler, Owner, Val, refuse};
use crate::diagnostic::{Code, Result};
use crate::rules::op::{Op, Target};
use crate::rules::syntax::{Block, Container, Expr, ExprKind, Function, Operator, Stmt, StmtKind};
use crate::rules::types::Type;

impl<'a> Compiler<'a> {
    pub fn stmts(&mut self, stmts: &'a [Stmt]) {
        for stmt in stmts {
            if !self.is_reached() || self.is_exhausted() {
                return;
            }
            let (next, flow, declared, loops) = (
                self.next,
                self.flow.clone(),
                self.declared.take(),
                self.frame().loops.len(),
            );
            if let Err(error) = self.at(&stmt.span, |c| c.stmt(&stmt.kind)) {
                self.note(error);
                self.flow = flow;
                self.frame().loops.truncate(loops);
            }
            (self.next, self.declared) = (next, declared);
        }
    }

    pub fn block(&mut self, block: &'a Block) {
        self.emit(Op::Branch(block.branch as u16));
        self.stmts(&block.body);
    }

    fn stmt(&mut self, stmt: &'a StmtKind) -> Result<()> {
        match stmt {
            StmtKind::Assign(targets, value) => self.assignment(targets, value)?,
            StmtKind::Declare(target, annotation, value) => {
                self.declaration(target, annotation, value)?
            }
            StmtKind::Update(target, operator, value) => self.update(target, *operator, value)?,
            StmtKind::If(arms) => self.arms(arms)?,
            StmtKind::For(target, source, block) => {
                let end = self.label();
                self.each(source, &mut |c, item| {
                    c.assign(target, &item, true)?;
                    c.loop_body(block, end);
                    Ok(())
                })?;
                self.place(end);
            }
            StmtKind::While(test, block) => {
                let (top, end) = (self.label(), self.label());
                self.place(top);
                self.jump_if(test, false, end)?;
                self.loop_body(block, end);
                self.emit(Op::Loop(top));
                self.place(end);
            }
            StmtKind::Def(function) => self.define(function)?,
            StmtKind::Return(value) => self.leave(value.as_ref())?,
            StmtKind::Assert(test, message) => {
                let holds = self.label();
                self.jump_if(test, true, holds)?;
                self.fail(refuse(
                    Code::FailedAssert,
                    message.as_deref().unwrap_or("this does not hold"),
                ));
                self.place(holds);
            }
            StmtKind::Expr(expr) => drop(self.expr(expr)?),
            StmtKind::Break | StmtKind::Continue => {
                let open = self.frame().loops.last().copied();
                let (next, end) =
                    open.ok_or_else(|| refuse(Code::BadSyntax, "this stands outside a loop"))?;
                self.emit(Op::Jump(if matches!(stmt, StmtKind::Break) {
                    end
                } else {
                    next
                }));
            }
            StmtKind::Pass => {}
        }
        Ok(())
    }

    fn arms(&mut self, arms: &'a [(Option<Expr>, Block)]) -> Result<()> {
        let (end, base) = (self.label(), self.next);
        for (test, block) in arms {
            let next = self.label();
            if let Some(test) = test.as_ref().filter(|_| self.is_reached()) {
                self.jump_if(test, false, next)?;
            }
            self.next = base;
            self.block(block);
            self.emit(Op::Jump(end));
            self.place(next);
        }
        self.place(end);
        Ok(())
    }

    fn loop_body(&mut self, block: &'a Block, end: Target) {
        let next = self.label();
        self.frame().loops.push((next, end));
        self.block(block);
        self.frame().loops.pop();
        self.place(next);
    }

    fn define(&mut self, function: &'a Function) -> Result<()> {
        if !self.module.usage.is_steady(&function.name) {
            return Err(refuse(
                Code::BadType,
                format!("`{}` is the name of something else too", function.name),
            ));
        }
        let mut defaults = Vec::new();
        for (name, default) in &function.params {
            let default = default
                .as_ref()
                .map(|default| self.expr(default))
                .transpose()?;
            if default
                .as_ref()
                .is_some_and(|value| !value.is_constant() || value.ty.is_mutable())
            {
                return Err(refuse(
                    Code::BadCall,
                    format!("the default of `{name}` must be a constant number, symbol or tuple"),
                ));
            }
            defaults.push(default);
        }
        self.bind(0, &function.name, Meaning::Function(function, defaults));
        Ok(())
    }

    fn leave(&mut self, value: Option<&'a Expr>) -> Result<()> {
        let exit = self.frame().exit;
        let (result, end) = exit.ok_or_else(|| {
            refuse(Code::BadSyntax, "`return` stands outside a function")
                .hint("`wins`, `loses` and `draw` end the game")
        })?;
        let value = value.map_or(Ok(self.nothing()), |value| self.expr(value))?;
        if self.is_reached() {
            self.store(result, &value)?;
        }
        // The function's own variables end here, so what they own is free for a new name.
        let is_own = |owner: &Owner| {
            owner.run.start > self.read(result).at.into() && owner.run.end <= self.next
        };
        let is_free = value.owner.as_ref().is_some_and(is_own);
        let owner = match value.owner {
            Some(owner) if is_free => self.frame().has_alias.then_some(Owner {
                changes: false,
                ..owner
            }),
            owner => owner,
        };
        let so_far = Val {
            owner: self.frame().result_owner.take(),
            ..self.read(result)
        };
        self.frame().result_owner = so_far.sharing(&owner).owner;
        self.emit(Op::Jump(end));
        Ok(())
    }

    fn assignment(&mut self, targets: &'a [Expr], value: &'a Expr) -> Result<()> {
        let mut value = self.expr(value)?;
        if targets.len() > 1 {
            let owner = Owner {
                run: value.run(),
                changes: false,
            };
            value = value.sharing(&Some(owner));
        }
        // A target may be part of the value, as in `a, b = pair`.
        let is_simple = matches!(targets, [target] if target.name().is_some());
        let value = if is_simple || value.is_constant() {
            value
        } else {
            self.copy(&value)
        };
        targets
            .iter()
            .try_for_each(|target| self.assign(target, &value, false))
    }

    /// Of an annotation, only the bound in `list[…, 100]` counts.
    fn declaration(
        &mut self,
        target: &'a Expr,
        annotation: &'a Expr,
        value: &'a Expr,
    ) -> Result<()> {
        if let ExprKind::Index(kind, inner) = &annotation.kind
            && let (Some("list"), ExprKind::Display(Container::Tuple, parts)) =
                (kind.name(), &inner.kind)
            && let ([_, bound], Some(name)) = (&parts[..], target.name())
        {
            let bound = self.count(bound, "a bound")?;
            self.declared = Some(bound);
            if let Some(Meaning::Variable(slot)) = self
                .frame_of(name)
                .map(|it| &self.frames[it].names[name].meaning)
            {
                self.declare(*slot, bound);
            }
        }
        self.assignment(std::slice::from_ref(target), value)
    }

    pub fn assign(&mut self, target: &'a Expr, value: &Val, is_lent: bool) -> Result<()> {
        match &target.kind {
            ExprKind::Name(name) => self.assign_name(name, value, is_lent),
            ExprKind::Display(Container::Tuple | Container::List, targets) => {
                let parts = self.unpack(value, targets.len())?;
                targets
                    .iter()
                    .zip(&parts)
                    .try_for_each(|(target, part)| self.assign(target, part, is_lent))
            }
            ExprKind::Index(..) => {
                let path = self.path(target)?;
                self.replace(&path, value)
            }
            _ => Err(refuse(
                Code::Unsupported,
                "only a name, an item of a list, or a tuple of those can be assigned",
            )),
        }
    }

    fn update(&mut self, target: &'a Expr, operator: Operator, value: &'a Expr) -> Result<()> {
        let path = self.path(target)?;
        let ty = self.type_at(&path)?;
        if matches!(ty, Type::Set(_)) {
            let value = self.expr(value)?;
            let old = self.fetch(&path)?;
            let new = self.binary(&old, operator, &value)?;
            return self.replace(&path, &new);
        }
        if ty.is_mutable() && operator == Operator::Add && !matches!(ty, Type::Record(_)) {
            return self.extend_list(&path, value);
        }
        let old = match target.name() {
            Some(_) => self.hold(target).map(Ok)?,
            None => self.fetch(&path).map(|old| Err(self.copy(&old)))?,
        };
        let value = self.expr(value)?;
        let old = old.map_or_else(Ok, |held| self.release(held))?;
        let new = self.binary(&old, operator, &value)?;
        self.replace(&path, &new)
    }
}
