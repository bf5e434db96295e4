//! Calls of the code's own functions and lambdas, which are all inlined, and the arguments of any call.

use super::scope::Meaning;
use super::slot::Purpose;
use super::{Compiler, Val, refuse};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::op::Op;
use crate::rules::operands::Role;
use crate::rules::syntax::{Call, Expr, ExprKind, Function};
use crate::rules::types::{INT, Type};

/// The value for each parameter of a function, where there is one.
type Arguments = Vec<Option<Val>>;

/// For each parameter, which of the call's arguments is for it. Only the first `by_place` can go without a keyword.
fn match_up(call: &Call, names: &[&str], by_place: usize) -> Result<Vec<Option<usize>>> {
    let (function, mut found) = (&call.name, vec![None; names.len()]);
    for (index, (keyword, _)) in call.args.iter().enumerate() {
        let place = match keyword {
            None if index < by_place => index,
            None => {
                let error = refuse(
                    Code::BadCall,
                    format!("`{function}` takes at most {by_place} arguments without a name"),
                );
                return Err(error.hint(format!(
                    "write `{function}({})`",
                    signature(names, by_place)
                )));
            }
            Some(keyword) => names
                .iter()
                .position(|name| name == keyword)
                .ok_or_else(|| {
                    Diagnostic::unknown(
                        Code::BadCall,
                        &format!("argument of `{function}`:"),
                        keyword,
                        names,
                    )
                })?,
        };
        if found[place].replace(index).is_some() {
            return Err(refuse(
                Code::BadCall,
                format!("`{}` is given twice", names[place]),
            ));
        }
    }
    Ok(found)
}

fn signature(names: &[&str], by_place: usize) -> String {
    let written = |(index, name): (usize, &&str)| {
        if index < by_place {
            (*name).to_owned()
        } else {
            format!("{name}=…")
        }
    };
    names
        .iter()
        .enumerate()
        .map(written)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn lacking(call: &Call, name: &str) -> Diagnostic {
    refuse(
        Code::BadCall,
        format!("`{}` lacks its argument `{name}`", call.name),
    )
}

impl<'a> Compiler<'a> {
    pub fn arguments<const N: usize>(
        &self,
        call: &'a Call,
        names: [&str; N],
        by_place: usize,
    ) -> Result<[Option<&'a Expr>; N]> {
        let found = match_up(call, &names, by_place)?;
        Ok(std::array::from_fn(|place| {
            found[place].map(|index| &call.args[index].1)
        }))
    }

    /// The arguments that a call must have, and then those that it may have, by their keywords.
    pub fn split<const N: usize, const K: usize>(
        &self,
        call: &'a Call,
        required: [&str; N],
        keywords: [&str; K],
    ) -> Result<([&'a Expr; N], [Option<&'a Expr>; K])> {
        let names = [&required[..], &keywords[..]].concat();
        let found = match_up(call, &names, N)?;
        if let Some(place) = found[..N].iter().position(Option::is_none) {
            return Err(lacking(call, names[place]).hint(format!(
                "write `{}({})`",
                call.name,
                signature(&names, N)
            )));
        }
        let arg = |place: usize| found[place].map(|index| &call.args[index].1);
        Ok((
            std::array::from_fn(|place| &call.args[found[place].unwrap_or(0)].1),
            std::array::from_fn(|place| arg(N + place)),
        ))
    }

    pub fn required<const N: usize>(
        &self,
        call: &'a Call,
        names: [&str; N],
    ) -> Result<[&'a Expr; N]> {
        self.split(call, names, []).map(|(args, [])| args)
    }

    /// The expression as a call of a built-in, unless the code has taken that name for itself.
    pub fn builtin_call(&self, expr: &'a Expr, name: &str) -> Option<&'a Call> {
        match &expr.kind {
            ExprKind::Call(call) if call.name == name && self.frame_of(name).is_none() => {
                Some(call)
            }
            _ => None,
        }
    }

    fn function(&self, name: &str) -> Result<Option<(&'a Function, Arguments)>> {
        match self.meaning(name)? {
            Some(Meaning::Function(function, defaults)) => Ok(Some((*function, defaults.clone()))),
            None if !self.setup.params.contains_key(name) => Ok(None),
            _ => Err(refuse(
                Code::BadType,
                format!("`{name}` is a variable or a parameter here, not a function"),
            )
            .hint("rename it")),
        }
    }

    pub fn call(&mut self, call: &'a Call, whole: &'a Expr) -> Result<Val> {
        let Some((function, mut args)) = self.function(&call.name)? else {
            return self.builtin(call, whole);
        };
        let names: Vec<&str> = function
            .params
            .iter()
            .map(|(name, _)| name.as_str())
            .collect();
        let found = match_up(call, &names, names.len())?;
        let held = call
            .args
            .iter()
            .map(|(_, arg)| self.hold(arg))
            .collect::<Result<Vec<_>>>()?;
        for (arg, index) in args.iter_mut().zip(found) {
            *arg = index.map(|index| held[index].value.clone()).or(arg.take());
        }
        let result = self.inline(function, args)?;
        held.into_iter()
            .try_for_each(|held| self.release(held).map(drop))?;
        Ok(result)
    }

    fn inline(&mut self, function: &'a Function, args: Arguments) -> Result<Val> {
        let (usage, name) = (&function.usage, &function.name);
        if self
            .frames
            .iter()
            .any(|frame| frame.usage.is_some_and(|open| std::ptr::eq(open, usage)))
        {
            return Err(refuse(Code::Unsupported, format!("`{name}` calls itself"))
                .hint("the rules have no recursion: use a loop"));
        }
        let (result, end) = (self.slot(&self.span.clone(), Purpose::Result), self.label());
        let next = self.next;
        self.enter(usage, usage.assigned.keys().map(String::as_str));
        self.frame().exit = Some((result, end));
        for ((param, _), arg) in function.params.iter().zip(args) {
            let arg = arg.ok_or_else(|| {
                refuse(
                    Code::BadCall,
                    format!("`{name}` lacks its argument `{param}`"),
                )
            })?;
            if usage.is_steady(param) && arg.ty != Type::Nothing {
                self.bind(self.frames.len() - 1, param, Meaning::Value(arg));
            } else {
                self.assign_name(param, &arg, false)?;
            }
        }
        self.block(&function.block);
        let value = self.read(result);
        let gives_value = !matches!(value.ty, Type::Never | Type::Nothing);
        let runs_off = self.is_reached() && !gives_value;
        if gives_value {
            self.fail(refuse(
                Code::NoValue,
                format!("`{name}` ends without a `return`"),
            ));
        }
        self.place(end);
        self.next = next;
        let owner = self.frames.pop().and_then(|frame| frame.result_owner);
        Ok(if runs_off {
            self.nothing()
        } else {
            value.sharing(&owner)
        })
    }

    /// What a `key=` or a `prefer=` makes of an item. It must not change the game, since not every policy runs it.
    pub fn apply(&mut self, key: &'a Expr, item: &Val) -> Result<Val> {
        self.at(&key.span, |c| {
            let (start, base) = (c.code.len(), c.next);
            let value = c.settled(|c| c.key(key, item))?;
            let changes = |op: &Op| {
                op.is_seen() || op.touches(|role, run| role != Role::Read && run.start < base)
            };
            if let Some((_, span)) = c.code[start..].iter().find(|(op, _)| changes(op)) {
                let error = refuse(
                    Code::BadCall,
                    "this changes the game, but runs for a `key=` or a `prefer=`",
                );
                return Err(error.at(c.setup.sources.place(span.clone())));
            }
            Self::need_order(&value.ty).map(|()| value)
        })
    }

    fn key(&mut self, key: &'a Expr, item: &Val) -> Result<Val> {
        match (
            &key.kind,
            key.name()
                .map(|name| self.function(name))
                .transpose()?
                .flatten(),
        ) {
            (ExprKind::Lambda(params, body), _) if params.len() == 1 => {
                self.enter_inner();
                self.assign_name(&params[0], item, true)?;
                let value = self.expr(body)?;
                self.frames.pop();
                Ok(value)
            }
            (_, Some((function, mut args))) if !args.is_empty() => {
                args[0] = Some(item.clone());
                self.inline(function, args)
            }
            (ExprKind::Name(name), None) if name == "len" => self.size(item),
            (ExprKind::Name(name), None) if name == "sum" => self.sum_of(item),
            (ExprKind::Name(name), None) if name == "abs" => {
                let a = self.as_number(item)?;
                Ok(self.compute(INT, |to| Op::Abs { to, a }))
            }
            _ => Err(
                refuse(Code::BadCall, "this needs a function of one argument")
                    .hint("write `lambda x: …`"),
            ),
        }
    }
}
