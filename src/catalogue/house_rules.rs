//! House rules: values for a game's parameters, from `--set` or from `spielheft.toml`.

use std::str::FromStr;

use super::params::unknown_parameter;
use super::{Catalogue, Game};
use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Result};

/// A value for a parameter, which changes a game's rules, sheet and text together.
///
/// It is parsed from `NAME=VALUE` for every game that has the parameter, or from
/// `GAME.NAME=VALUE` for one game.
#[derive(Clone, Debug)]
pub struct HouseRule {
    game: Option<String>,
    name: String,
    value: Literal,
}

impl FromStr for HouseRule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (target, value) = text
            .split_once('=')
            .ok_or("write NAME=VALUE, as in rounds=5")?;
        let (game, name) = match target.trim().rsplit_once('.') {
            Some((game, name)) => (Some(game.to_owned()), name),
            None => (None, target.trim()),
        };
        Ok(Self {
            game,
            name: name.replace('-', "_"),
            value: parse_value(value.trim()),
        })
    }
}

fn parse_value(text: &str) -> Literal {
    if let Ok(number) = text.parse() {
        return Literal::Int(number);
    }
    match text.to_lowercase().as_str() {
        "true" | "yes" => Literal::Bool(true),
        "false" | "no" => Literal::Bool(false),
        _ => Literal::Text(text.to_owned()),
    }
}

impl Catalogue {
    /// Applies the house rules that `spielheft.toml` has for this game.
    pub(super) fn apply_saved_rules(&self, game: &mut Game) -> Result<()> {
        let Some(rules) = self.settings.house_rules.get(&game.id) else {
            return Ok(());
        };
        for (name, value) in rules.iter() {
            let place = self.settings_source.place(value.span());
            game.set(name, value.value.clone())
                .map_err(|error| error.at(place))?;
        }
        Ok(())
    }

    /// Applies each rule to every game that it is meant for and that has its parameter.
    ///
    /// A rule whose parameter none of those games has is refused, since it is most likely misspelt.
    pub(super) fn apply_given_rules(&self, games: &mut [Game], rules: &[HouseRule]) -> Result<()> {
        for rule in rules {
            let mut meant = self.games_meant_by(rule, games)?;
            if !meant.iter().any(|game| game.has_param(&rule.name)) {
                let meant = meant.iter().map(|game| &**game);
                return Err(unknown_parameter(&rule.name, meant));
            }

            meant.retain(|game| game.has_param(&rule.name));
            for game in meant {
                game.set(&rule.name, rule.value.clone())?;
            }
        }
        Ok(())
    }

    fn games_meant_by<'a>(
        &self,
        rule: &HouseRule,
        games: &'a mut [Game],
    ) -> Result<Vec<&'a mut Game>> {
        let Some(name) = &rule.game else {
            return Ok(games.iter_mut().collect());
        };

        // A game that was given by its path has an id that the catalogue cannot find.
        let is_id = games.iter().any(|game| game.id == *name);
        let id = if is_id {
            name.clone()
        } else {
            self.find_id(name)?
        };

        let meant: Vec<&mut Game> = games.iter_mut().filter(|game| game.id == id).collect();
        if meant.is_empty() {
            let message =
                format!("`--set` names `{name}`, which is not among the games of this command");
            return Err(Diagnostic::error(Code::UnknownGame, message));
        }
        Ok(meant)
    }
}
