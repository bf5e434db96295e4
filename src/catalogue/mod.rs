//! Resolves `game:variant`, `like` and `--set` to a ready [`Game`].

mod arguments;
#[cfg(test)]
mod cpython_tests;
mod game;
mod locales;
mod params;
mod rules;
mod texts;

use std::path::Path;
use std::sync::Arc;

use crate::definition::project::Settings;
use crate::definition::{self, Literal};
use crate::diagnostic::{Code, Diagnostic, Result, Source};
use crate::files::{self, Files};

pub use game::Game;
pub use locales::Locales;
pub use params::HouseRule;

/// The built-in games and a project's own.
pub struct Catalogue {
    pub files: Files,
    pub locales: Arc<Locales>,
    pub settings: Settings,
    /// The text of `spielheft.toml`, which the spans in `settings` point into.
    pub settings_source: Arc<Source>,
}

impl Catalogue {
    pub fn open(files: Files) -> Result<Self> {
        let settings_source = files
            .source(files::SETTINGS)?
            .unwrap_or_else(|| Source::new(files::SETTINGS, ""));
        let settings: Settings = definition::read(&settings_source)?;
        let catalogue = Self {
            locales: Arc::new(Locales::new(files.clone())),
            files,
            settings,
            settings_source,
        };
        for (id, rules) in &catalogue.settings.house_rules {
            catalogue
                .source(id)
                .map_err(|error| error.at(catalogue.settings_source.place(rules.span())))?;
        }
        Ok(catalogue)
    }

    /// Sorted.
    pub fn ids(&self) -> Vec<String> {
        self.files.stems("data/games", "toml")
    }

    fn source(&self, id: &str) -> Result<Arc<Source>> {
        let unknown = || Diagnostic::unknown(Code::UnknownGame, "game", id, self.ids());
        self.files
            .source(&format!("data/games/{id}.toml"))?
            .ok_or_else(unknown)
    }

    /// A game as its file has it, by id, title or path, with an optional `:variant`.
    pub fn plain(&self, name: &str) -> Result<Game> {
        let is_file = |name: &str| name.to_lowercase().ends_with(".toml");
        // A title may hold a colon too, and so may a path.
        let (base, variant) = match name.rsplit_once(':') {
            Some((base, variant)) if !is_file(name) && !variant.starts_with(' ') => {
                (base, Some(variant))
            }
            _ => (name, None),
        };
        if is_file(base) {
            let id = Path::new(base)
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy();
            return self.load(&id, files::read_source(Path::new(base))?, variant);
        }
        let id = self.find_id(base)?;
        self.load(&id, self.source(&id)?, variant)
    }

    /// The same game in another variant, without house rules.
    pub fn variant(&self, game: &Game, variant: Option<&str>) -> Result<Game> {
        self.load(&game.id, game.source.clone(), variant)
    }

    /// Every variant of a game, without house rules; the game itself if it has none.
    pub fn variants(&self, game: &Game) -> Result<Vec<Game>> {
        if game.definition.variants.is_empty() {
            return Ok(vec![self.variant(game, None)?]);
        }
        game.definition
            .variants
            .keys()
            .map(|variant| self.variant(game, Some(variant)))
            .collect()
    }

    fn load(&self, id: &str, source: Arc<Source>, variant: Option<&str>) -> Result<Game> {
        let merged = definition::merge(source.clone(), variant, |id| self.source(id))?;
        Game::new(id, source, merged, &self.files, self.locales.clone())
    }

    fn find_id(&self, name: &str) -> Result<String> {
        let ids = self.ids();
        let wanted = search_key(name);
        if let Some(id) = ids
            .iter()
            .find(|id| *id == name)
            .or_else(|| ids.iter().find(|id| search_key(id) == wanted))
        {
            return Ok(id.clone());
        }
        // A broken game must not keep the others from being found.
        let games = ids
            .iter()
            .filter_map(|id| self.load(id, self.source(id).ok()?, None).ok());
        let names: Vec<(String, Vec<String>)> =
            games.map(|game| (game.id.clone(), game.names())).collect();
        let fits = |names: &[String]| {
            !wanted.is_empty() && names.iter().any(|name| search_key(name) == wanted)
        };
        let found: Vec<&str> = names
            .iter()
            .filter(|(_, names)| fits(names))
            .map(|(id, _)| id.as_str())
            .collect();
        match found[..] {
            [id] => Ok(id.to_owned()),
            [] => Err(Diagnostic::unknown(Code::UnknownGame, "game", name, &ids)
                .hint("`spielheft list` shows all games")),
            _ => Err(Diagnostic::error(
                Code::UnknownGame,
                format!("several games are called `{name}`"),
            )
            .hint(format!("use an id: {}", found.join(", ")))),
        }
    }

    /// One game under the project's house rules and then those given.
    pub fn game(&self, name: &str, rules: &[HouseRule]) -> Result<Game> {
        Ok(self.games(&[name], rules)?.remove(0))
    }

    /// The named games, or all, under the project's house rules and then those given.
    pub fn games<S: AsRef<str>>(&self, names: &[S], rules: &[HouseRule]) -> Result<Vec<Game>> {
        let games: Result<Vec<Game>> = match names {
            [] => self
                .ids()
                .iter()
                .map(|id| self.load(id, self.source(id)?, None))
                .collect(),
            _ => names.iter().map(|name| self.plain(name.as_ref())).collect(),
        };
        let mut games = games?;
        for game in &mut games {
            self.apply_saved_rules(game)?;
        }
        for rule in rules {
            let id = match &rule.game {
                Some(name) if games.iter().any(|game| game.id == *name) => Some(name.clone()),
                Some(name) => Some(self.find_id(name)?),
                None => None,
            };
            rule.apply(
                games
                    .iter_mut()
                    .filter(|game| id.as_ref().is_none_or(|id| *id == game.id))
                    .collect(),
            )?;
        }
        Ok(games)
    }

    /// All games that can be read. A broken one is left out with a warning, so that the others still serve.
    pub fn sound_games(&self, rules: &[HouseRule]) -> Result<Vec<Game>> {
        let load = |id: &String| {
            self.game(id, &[])
                .map_err(|fault| self.leave_out(id, &fault))
                .ok()
        };
        let games: Vec<Game> = self.ids().iter().filter_map(load).collect();
        if rules.is_empty() {
            Ok(games)
        } else {
            self.games(&Vec::from_iter(games.iter().map(|game| &game.id)), rules)
        }
    }

    pub fn leave_out(&self, id: &str, fault: &Diagnostic) {
        let warning =
            Diagnostic::warning(fault.code, format!("{id} is left out: {}", fault.message));
        self.files.warnings.add(
            warning
                .at(fault.place.clone())
                .hint(format!("`spielheft check {id}` says more")),
        );
    }

    fn apply_saved_rules(&self, game: &mut Game) -> Result<()> {
        for (name, value) in self
            .settings
            .house_rules
            .get(&game.id)
            .iter()
            .flat_map(|rules| rules.iter())
        {
            let place = self.settings_source.place(value.span());
            game.set(name, Literal::clone(value))
                .map_err(|error| error.at(place))?;
        }
        Ok(())
    }
}

/// Makes `Mühle`, `muehle` and `MUHLE` the same.
pub fn search_key(name: &str) -> String {
    let mut key = deunicode::deunicode(name).to_lowercase();
    key.retain(|c| c.is_ascii_alphanumeric());
    key.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}
