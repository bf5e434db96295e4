//! Turns a game's name into a [`Game`] that is known to be sound.
//!
//! This is the only place that resolves `like`, variants and house rules, that validates a sheet,
//! and that knows what the conventional names in a game's file mean.
//!
//! A game whose file says `like = "other"` starts from that game, its base, and changes some of its
//! keys. A variant changes some keys again. A house rule changes the value of one parameter.

mod arguments;
mod board;
mod columns;
mod conventions;
#[cfg(test)]
mod cpython_tests;
mod edits;
mod figure;
mod game;
mod house_rules;
mod lineage;
mod locales;
pub mod marks;
mod marks_parser;
mod names;
mod pad;
mod params;
pub mod path;
pub mod pictograms;
mod pieces;
mod repeats;
mod rule_text;
mod rules;
mod search;
mod sheet;
mod slip_rows;
mod stored;
mod supplies;
#[cfg(test)]
mod tests;
mod texts;
mod tip;
mod validate;
mod variants;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use crate::definition;
use crate::definition::project::Settings;
pub use crate::definition::search_key;
use crate::diagnostic::{Code, Diagnostic, Result, Source, Warnings};
use crate::files::{self, Files};
pub use arguments::{project_argument, shell_word};
pub use columns::MAX_COLUMNS;
pub use conventions::{ChoiceKind, EquipmentKind, RowRepeat};
pub use figure::{PartGeometry, PlacedPart};
pub use game::Game;
pub use house_rules::HouseRule;
pub use locales::Locales;
use names::GameNames;
pub use rule_text::{Messages, REMINDER, RulePart, RulePartKind, VariantAttribute};
pub use sheet::{MAX_SHEET_COUNT, MAX_THROW_BOXES};
pub use tip::{DeclaredTip, is_tip_message};
use variants::WrittenVariants;

/// The built-in games and a project's own, as one call of the library sees them.
///
/// Each call opens its own catalogue, and so sees the files as they are then.
pub struct Catalogue {
    /// The files that everything is read from.
    pub files: Files,
    /// The call's warnings. The catalogue's games and their texts add to them too.
    pub warnings: Warnings,
    /// The languages, and the messages that belong to no game.
    pub locales: Arc<Locales>,
    /// What `spielheft.toml` says. It is empty without a project.
    pub settings: Settings,
    /// The text of `spielheft.toml`, which the spans in `settings` point into.
    pub settings_source: Arc<Source>,
    /// The count behind [`Self::compilations`]. Each game shares it, and adds to it.
    compilations: Arc<AtomicU64>,
    /// The titles and aliases of all games, which are read when a name is first no id.
    name_index: Arc<OnceLock<Vec<GameNames>>>,
    /// The id of the game that each table of `[house_rules]` names, in their order.
    house_rule_ids: Vec<String>,
    /// The variants that examples and claims have asked for.
    written_variants: WrittenVariants,
}

/// A game that has been read, but whose sheet has not been validated yet.
///
/// `check` takes these, since to it a faulty sheet is a finding and no reason to stop.
#[derive(Clone)]
pub struct Draft(Game);

impl Draft {
    /// Returns the game's id.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Returns whether it is only the scoresheet of a game.
    pub fn is_pad(&self) -> bool {
        self.0.is_pad()
    }

    /// Returns the game, unless its sheet is faulty.
    pub fn validate(self) -> Result<Game> {
        sheet::validate(&self.0)?;
        Ok(self.0)
    }
}

impl Catalogue {
    /// Reads `spielheft.toml`, if there is one. Games are read only when they are asked for.
    pub fn open(files: Files) -> Result<Self> {
        let settings_source = files.source(files::SETTINGS)?;
        let settings_source = settings_source.unwrap_or_else(|| Source::new(files::SETTINGS, ""));
        let warnings = Warnings::default();
        let mut catalogue = Self {
            locales: Arc::new(Locales::new(files.clone(), warnings.clone())),
            files,
            warnings,
            settings: definition::read_settings(&settings_source)?,
            settings_source,
            compilations: Arc::default(),
            name_index: Arc::default(),
            house_rule_ids: Vec::new(),
            written_variants: WrittenVariants::default(),
        };

        // House rules for a game that does not exist are refused, and not silently ignored.
        for (name, rules) in &catalogue.settings.house_rules {
            let place = catalogue.settings_source.place(rules.span());
            let id = catalogue.find_id(name).map_err(|error| error.at(place))?;
            catalogue.house_rule_ids.push(id);
        }
        Ok(catalogue)
    }

    /// Returns a catalogue of the same files, whose warnings nobody sees.
    ///
    /// It is for work on the side, whose warnings would only repeat what the call says anyway.
    pub fn silenced(&self) -> Self {
        let warnings = Warnings::default();
        Self {
            files: self.files.clone(),
            locales: Arc::new(Locales::new(self.files.clone(), warnings.clone())),
            warnings,
            settings: self.settings.clone(),
            settings_source: self.settings_source.clone(),
            compilations: self.compilations.clone(),
            name_index: self.name_index.clone(),
            house_rule_ids: self.house_rule_ids.clone(),
            written_variants: WrittenVariants::default(),
        }
    }

    /// Returns how often the rules of its games were compiled.
    ///
    /// Playing a game begins with compiling it, so 0 shows a test that the call played nothing.
    pub fn compilations(&self) -> u64 {
        self.compilations.load(Ordering::Relaxed)
    }

    /// Returns a game as its file has it, without house rules.
    ///
    /// Its name is an id, a title or a path, with an optional `:variant`.
    pub fn plain(&self, name: &str) -> Result<Game> {
        self.plain_draft(name)?.validate()
    }

    /// Does as [`Self::plain`], but leaves the sheet to be validated.
    pub fn plain_draft(&self, name: &str) -> Result<Draft> {
        let (name, variant) = split_variant(name);
        if is_path(name) {
            let path = Path::new(name);
            let id = path.file_stem().unwrap_or_default().to_string_lossy();
            return self.load(&id, files::read_source(path)?, variant);
        }
        let id = self.find_id(name);
        let id = id.map_err(|error| self.with_hints_for_unknown_game(error, name))?;
        self.load(&id, self.source(&id)?, variant)
    }

    /// Returns the id of the game that a name finds, or `id:variant` if it names a variant too.
    pub fn find_name(&self, name: &str) -> Result<String> {
        match split_variant(name) {
            (_, Some(_)) => Ok(self.plain_draft(name)?.0.name()),
            (path, None) if is_path(path) => Ok(self.plain_draft(path)?.0.id),
            (title, None) => self.find_id(title),
        }
    }

    /// Returns one game under the project's house rules, and then under those given.
    pub fn game(&self, name: &str, rules: &[HouseRule]) -> Result<Game> {
        Ok(self.games(&[name], rules)?.remove(0))
    }

    /// Returns the named games, or all, under the project's house rules and then those given.
    pub fn games<S: AsRef<str>>(&self, names: &[S], rules: &[HouseRule]) -> Result<Vec<Game>> {
        let drafts = self.drafts(names, rules)?;
        drafts.into_iter().map(Draft::validate).collect()
    }

    /// Does as [`Self::games`], but leaves the sheets to be validated.
    pub fn drafts<S: AsRef<str>>(&self, names: &[S], rules: &[HouseRule]) -> Result<Vec<Draft>> {
        let mut games = Vec::new();
        if names.is_empty() {
            for id in self.ids() {
                games.push(self.load_by_id(&id)?.0);
            }
        }
        for name in names {
            games.push(self.plain_draft(name.as_ref())?.0);
        }

        for game in &mut games {
            self.apply_saved_rules(game)?;
        }
        self.apply_given_rules(&mut games, rules)?;
        Ok(games.into_iter().map(Draft).collect())
    }

    /// Returns the games that a booklet prints: the named ones, or else the project's, or else all.
    ///
    /// A game that is named twice comes once.
    pub fn publication(&self, named: &[String], rules: &[HouseRule]) -> Result<Vec<Draft>> {
        let mut names = named.to_vec();
        if named.is_empty() {
            for saved in &self.settings.games {
                // This trial load gives a bad name its place in `spielheft.toml`.
                let place = self.settings_source.place(saved.span());
                self.plain_draft(saved)
                    .map_err(|error| error.or_at(place))?;
                names.push(saved.value.clone());
            }
        }

        let mut drafts = self.drafts(&names, rules)?;
        let mut seen = std::collections::BTreeSet::new();
        drafts.retain(|Draft(game)| seen.insert((game.source.path.clone(), game.name())));
        Ok(drafts)
    }

    /// Returns all games under their house rules, but leaves out a broken one with a warning.
    pub fn sound_games(&self, rules: &[HouseRule]) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for id in self.ids() {
            match self.game(&id, &[]) {
                Ok(game) => games.push(game),
                Err(fault) => self.leave_out(&id, &fault),
            }
        }
        self.apply_given_rules(&mut games, rules)?;
        Ok(games)
    }

    /// Warns that a game is left out of a list, or of a game night's programme, for a fault.
    pub fn leave_out(&self, id: &str, fault: &Diagnostic) {
        let message = format!("{id} is left out: {}", fault.message);
        let warning = Diagnostic::warning(fault.code, message)
            .at(fault.place.clone())
            .hint(format!("`spielheft check {id}` says more"));
        self.warnings.add(warning);
    }

    fn source(&self, id: &str) -> Result<Arc<Source>> {
        let source = self.files.source(&lineage::definition_path(id))?;
        source
            .ok_or_else(|| Diagnostic::unknown(Code::UnknownGame, "game", id, self.ids_of_files()))
    }

    /// Reads the first variant of the game with this id.
    fn load_by_id(&self, id: &str) -> Result<Draft> {
        self.load(id, self.source(id)?, None)
    }

    fn load(&self, id: &str, source: Arc<Source>, variant: Option<&str>) -> Result<Draft> {
        self.load_with(id, source, variant, |name| self.find_id(name))
    }

    /// Reads a game, and asks `find_base` for the id of the game that a `like` names.
    fn load_with(
        &self,
        id: &str,
        source: Arc<Source>,
        variant: Option<&str>,
        find_base: impl Fn(&str) -> Result<String>,
    ) -> Result<Draft> {
        let mut lineage = vec![self.ancestor(id, source.clone())?];
        let mut merged = definition::merge(source.clone(), variant, |name| {
            // A built-in game names its base by the id, whatever that finds in the project.
            let heir = &lineage[0];
            let base_id = if heir.is_built_in() && lineage::is_built_in_id(name) {
                name.to_owned()
            } else {
                find_base(name)?
            };
            let base = self.base(&base_id, heir)?;
            lineage.insert(0, base);
            Ok(lineage[0].source.clone())
        })?;

        // The file may name its base in any spelling, and from here on it is known by its id.
        let nearest_base = lineage.iter().rev().nth(1);
        merged.definition.like = nearest_base.map(|base| base.id.clone());
        Game::new(self, id, source, merged, lineage).map(Draft)
    }
}

/// Returns the file that a game's name is the path of, if it is no id or title.
pub fn file_of_game(name: &str) -> Option<&Path> {
    let (game, _) = split_variant(name);
    is_path(game).then(|| Path::new(game))
}

fn is_path(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml")
}

/// Splits `game:variant` at its last colon. The game may be a path, as in `nim.toml:short`.
///
/// There is no variant if the whole name is a path, such as `C:\nim.toml`, or if a space follows
/// the colon, as in the title "Nim: the sun".
fn split_variant(name: &str) -> (&str, Option<&str>) {
    match name.rsplit_once(':') {
        Some((game, variant)) if !is_path(name) && !variant.starts_with(' ') => {
            (game, Some(variant))
        }
        _ => (name, None),
    }
}
