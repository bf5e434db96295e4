//! New tuples, lists and sets, from the items of a loop or of another value.

use super::iterate::{Body, LAZY, Rounds};
use super::slot::Purpose;
use super::{Compiler, Val, mistyped};
use crate::diagnostic::{Result, Span};
use crate::rules::bits::Bits;
use crate::rules::op::{Edit, Op};
use crate::rules::syntax::{Expr, ExprKind};
use crate::rules::types::{Kind, Tag, Type};

impl<'a> Compiler<'a> {
    /// A new tuple or list of the items of a loop.
    pub fn gather(
        &mut self,
        span: &Span,
        kind: Kind,
        each: impl FnOnce(&mut Self, Body<'_, 'a>) -> Result<Rounds>,
    ) -> Result<Val> {
        let (slot, mut owners) = (self.slot(span, Purpose::Items), Vec::new());
        self.widen(slot, &Type::up_to(kind, Type::Never, 0))?;
        let list = self.items(&self.read(slot))?;
        self.emit(Op::Clear { list: list.seq });
        let rounds = each(self, &mut |c, item| {
            if item.ty == Type::Nothing {
                return Err(mistyped(&item, "a value"));
            }
            c.widen(slot, &Type::up_to(kind, item.ty.clone(), 0))?;
            owners.push(item.owner.clone());
            let list = c.items(&c.read(slot))?;
            c.push(&list, &item)
        })?;
        self.widen(slot, &Type::up_to(kind, Type::Never, rounds.most))?;
        let list = self.items(&self.read(slot))?;
        Ok(owners
            .iter()
            .fold(list.exactly(rounds.count()), Val::sharing))
    }

    pub fn gather_set<T>(
        &mut self,
        each: impl FnOnce(&mut Self, Body<'_, 'a>) -> Result<T>,
    ) -> Result<Val> {
        let (empty, mut tag) = (self.set(Tag::Plain, Bits::default()), Tag::Plain);
        let set = self.copy(&empty).at;
        each(self, &mut |c, item| {
            let hint = "a set holds numbers from 0 to 255; other values go in a list";
            c.emit(Op::Edit {
                how: Edit::Add,
                set,
                item: c.as_number(&item).map_err(|error| error.hint(hint))?,
            });
            tag = tag.max(item.ty.tag());
            Ok(())
        })?;
        Ok(Val::new(Type::Set(tag), set))
    }

    /// Whether an expression makes its items one by one, and so is no value.
    pub fn is_lazy(&self, source: &'a Expr) -> bool {
        matches!(source.kind, ExprKind::Comprehension(None, ..))
            || LAZY
                .into_iter()
                .any(|name| self.builtin_call(source, name).is_some())
    }

    /// The items of an expression as a value, which need not be new.
    pub fn source(&mut self, source: &'a Expr) -> Result<Val> {
        if !self.is_lazy(source) {
            return self.expr(source);
        }
        self.settled(|c| c.gather(&source.span, Kind::List, |c, body| c.each(source, body)))
    }

    /// A new tuple or list of the items of an expression.
    pub fn collect(&mut self, source: &'a Expr, kind: Kind) -> Result<Val> {
        let value = self.source(source)?;
        self.at(&source.span, |c| c.settled(|c| c.fresh(&value, Some(kind))))
    }

    /// A new tuple or list with the items of a value or, without a `kind`, a new set.
    pub fn fresh(&mut self, value: &Val, kind: Option<Kind>) -> Result<Val> {
        match (kind, &value.ty) {
            (None, Type::Set(_)) => Ok(Val {
                owner: None,
                ..self.copy(value)
            }),
            (None, _) => self.gather_set(|c, body| c.each_of(value, body)),
            (Some(kind), Type::Set(tag)) => {
                let most = self.most_of(value)?;
                let list = self.empty(kind, Type::Int(*tag), most);
                let rounds = self.each_of(value, &mut |c, item| c.push(&list, &item))?;
                Ok(list.exactly(rounds.count()))
            }
            (Some(kind), _) => self
                .items(value)
                .map(|items| self.duplicate(&items, kind).value),
        }
    }

    /// How many items a value may have.
    pub fn most_of(&mut self, value: &Val) -> Result<usize> {
        let flow = self.flow.take();
        let rounds = self.each_of(value, &mut |_, _| Ok(()));
        self.flow = flow;
        Ok(rounds?.most)
    }
}
