//! The decisions that are none, since best play does not depend on them.

use std::collections::BTreeMap;

use super::exact::Decision;
use super::table::Table;
use crate::diagnostic::Span;
use crate::rules::{Machine, Value};

/// A choice at which one option is always on offer, and never worse than another.
#[derive(Clone, Debug)]
pub struct IdleChoice {
    pub name: String,
    pub span: Span,
    pub option: Value,
    /// Whether another option is ever worse.
    pub matters: bool,
}

impl Table {
    /// Whether there are decisions, and all their options are equally good.
    pub fn is_indifferent(&self) -> bool {
        let is_even = |decision: Decision<'_>| decision.equals().len() as u64 == decision.options();
        self.decisions().next().is_some() && self.decisions().all(is_even)
    }

    /// Among the choices of the seats that play best.
    pub fn idle_choices(&self) -> Vec<IdleChoice> {
        let mut machine = Machine::new(&self.program);
        let mut sites: BTreeMap<(usize, usize), (String, Vec<Value>, bool)> = BTreeMap::new();
        for decision in self.decisions() {
            decision.show(&mut machine);
            let question = machine.question();
            let best = || {
                decision
                    .equals()
                    .into_iter()
                    .map(|answer| machine.option(answer))
                    .collect::<Vec<_>>()
            };
            let site = sites.entry((question.span.start, question.span.end));
            let (_, always, matters) = site.or_insert_with(|| (question.name, best(), false));
            if !always.is_empty() {
                let best = best();
                *matters |= (best.len() as u64) < decision.options();
                always.retain(|option| best.contains(option));
            }
        }
        let idle = |((start, end), (name, always, matters)): (_, (_, Vec<Value>, _))| {
            Some(IdleChoice {
                name,
                span: start..end,
                option: always.into_iter().next()?,
                matters,
            })
        };
        sites.into_iter().filter_map(idle).collect()
    }
}
