//! Parameters, and the house rules that change them.

use std::str::FromStr;

use super::Game;
use crate::definition::{Literal, Param};
use crate::diagnostic::{Code, Diagnostic, Result};

/// `--set [GAME.]NAME=VALUE`.
#[derive(Clone, Debug)]
pub struct HouseRule {
    pub game: Option<String>,
    pub name: String,
    pub value: Literal,
}

impl FromStr for HouseRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (target, value) = text
            .split_once('=')
            .ok_or("write NAME=VALUE, as in rounds=5")?;
        let (game, name) = match target.trim().rsplit_once('.') {
            Some((game, name)) => (Some(game.to_owned()), name),
            None => (None, target.trim()),
        };
        let value = value.trim();
        let value = match value.to_lowercase().as_str() {
            "true" | "yes" => Literal::Bool(true),
            "false" | "no" => Literal::Bool(false),
            _ => value
                .parse()
                .map_or_else(|_| Literal::Text(value.to_owned()), Literal::Int),
        };
        Ok(Self {
            game,
            name: name.replace('-', "_"),
            value,
        })
    }
}

impl HouseRule {
    /// Changes every one of the games that has the parameter; at least one must.
    pub(super) fn apply(&self, mut games: Vec<&mut Game>) -> Result<()> {
        if let (Some(game), []) = (&self.game, &games[..]) {
            let message =
                format!("`--set` names `{game}`, which is not among the games of this command");
            return Err(Diagnostic::error(Code::UnknownGame, message));
        }
        if !games
            .iter()
            .any(|game| game.params.contains_key(&self.name))
        {
            return Err(unknown(&self.name, games.iter().map(|game| &**game)));
        }
        games.retain(|game| game.params.contains_key(&self.name));
        games
            .into_iter()
            .try_for_each(|game| game.set(&self.name, self.value.clone()))
    }
}

fn unknown<'a>(name: &str, games: impl Iterator<Item = &'a Game>) -> Diagnostic {
    let params = games.flat_map(|game| &game.definition.params);
    let known: std::collections::BTreeSet<&String> = params
        .filter(|(_, param)| !param.fixed)
        .map(|(name, _)| name)
        .collect();
    let error = Diagnostic::unknown(Code::UnknownParameter, "parameter", name, &known);
    if known.is_empty() {
        error.hint("there is no parameter to set here")
    } else {
        error
    }
}

impl Game {
    /// Changes one parameter, for the rules, the sheet and the prose together.
    pub fn set(&mut self, name: &str, value: Literal) -> Result<()> {
        let Some(param) = self.definition.params.get(name) else {
            return Err(unknown(name, std::iter::once(&*self)));
        };
        if param.fixed && value != param.default {
            return Err(Diagnostic::error(
                Code::BadParameter,
                format!("`{name}` is fixed in {}", self.id),
            )
            .hint(format!(
                "`spielheft show {}` lists its variants and the parameters that can be set",
                self.id
            )));
        }
        validate(name, param, &value)?;
        self.params.insert(name.to_owned(), value);
        Ok(())
    }

    /// The parameters that differ from their defaults.
    pub fn house_rules(&self) -> Vec<(&str, &Literal)> {
        let changed = self
            .params
            .iter()
            .filter(|(name, value)| self.definition.params[*name].default != **value);
        changed
            .map(|(name, value)| (name.as_str(), value))
            .collect()
    }
}

pub(super) fn validate(name: &str, param: &Param, value: &Literal) -> Result<()> {
    let (min, max) = (param.min.unwrap_or(i64::MIN), param.max.unwrap_or(i64::MAX));
    let wanted = match (&param.default, value) {
        _ if param.choices.contains(value) => return Ok(()),
        _ if !param.choices.is_empty() => {
            format!("one of {}", Literal::List(param.choices.clone()))
        }
        (Literal::Int(_), Literal::Int(number)) if (min..=max).contains(number) => return Ok(()),
        (Literal::Int(_), _) => match (param.min, param.max) {
            (Some(min), Some(max)) => format!("a whole number from {min} to {max}"),
            (Some(min), None) => format!("a whole number from {min} up"),
            (None, Some(max)) => format!("a whole number up to {max}"),
            (None, None) => "a whole number".into(),
        },
        (Literal::Bool(_), Literal::Bool(_)) => return Ok(()),
        (Literal::Bool(_), _) => "true or false".into(),
        _ => "a whole number, true or false, unless the parameter lists its `choices`".into(),
    };
    Err(
        Diagnostic::error(Code::BadParameter, format!("`{name}` cannot be `{value}`"))
            .hint(format!("give {wanted}")),
    )
}
