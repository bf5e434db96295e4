//! Hands a game's code, and all that is constant for it, to the compiler.

use std::sync::atomic::Ordering;

use super::{Game, RowRepeat};
use crate::definition::sheet::RowDefinition;
use crate::definition::{At, Quantity};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::{self, Repeat, Rules, Setup};

impl Game {
    /// The rules, compiled for a table.
    pub fn rules(&self, players: usize) -> Result<Rules> {
        let definition = &self.definition;
        let code = definition
            .rules
            .as_ref()
            .map(|rules| &rules.code)
            .ok_or_else(|| {
                Diagnostic::error(Code::NoRules, format!("{} has no rules that run", self.id))
                    .hint("add `[rules]` with its `code`")
            })?;
        let sheet = definition.sheet.as_deref();
        let rows = sheet
            .iter()
            .flat_map(|sheet| &sheet.rows)
            .map(|row| Ok((row.id.as_str(), self.repeat(row)?)));
        let fields = sheet.iter().flat_map(|sheet| sheet.field_ids(&self.params));
        let amount = |amount: &Option<At<Quantity>>| {
            amount
                .as_ref()
                .map_or(Ok(0), |amount| self.quantity(amount))
        };
        let counters = definition
            .counters
            .as_ref()
            .map(|it| -> Result<_> { Ok((amount(&it.each)?, amount(&it.pot)?)) });
        self.compilations.fetch_add(1, Ordering::Relaxed);
        rules::compile(&Setup {
            code,
            sources: &self.sources,
            seating: self.seating(players)?,
            params: &self.params,
            rows: rows.collect::<Result<_>>()?,
            fields: fields.filter_map(|field| field.try_into().ok()).collect(),
            counters: counters.transpose()?,
            dice: &definition.dice,
            most_dice: self.dice(players),
            board: self.board().cloned(),
            position: &definition.position,
        })
    }

    fn repeat(&self, row: &RowDefinition) -> Result<Option<Repeat>> {
        Ok(match RowRepeat::of(row) {
            _ if !row.takes_entries() => None,
            RowRepeat::Once => Some(Repeat::Once),
            RowRepeat::Open => Some(Repeat::Open),
            RowRepeat::Times(count) => Some(Repeat::Times(self.quantity(count)?)),
        })
    }
}
