//! Finds the languages, and reads their Fluent files in the order in which they override each other.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, OnceLock};

use crate::diagnostic::{Result, Source, Warnings};
use crate::files::Files;
use crate::text::{Bundle, Lang, MessageFile, Texts};

/// Whose file it is. The project's files override all built-in ones.
#[derive(Clone, Copy, Debug)]
pub(super) enum FileOwner {
    BuiltIn,
    Project,
}

/// What the `locales/` folders hold, built in and in the project.
#[derive(Debug)]
pub struct Locales {
    files: Files,
    /// The call's warnings, to which texts add when a message is missing or faulty.
    pub(super) warnings: Warnings,
    languages: OnceLock<Vec<Lang>>,
    /// The paths of each language's folders. Its tag may be spelled in several ways, as in `de_CH`.
    folders: OnceLock<BTreeMap<Lang, Vec<String>>>,
    /// Every game's texts include the program's own, so these are parsed once for each language.
    shared: Mutex<BTreeMap<Lang, Vec<Arc<MessageFile>>>>,
}

impl Locales {
    /// Makes locales that read each file only when it is first needed.
    pub(super) fn new(files: Files, warnings: Warnings) -> Self {
        Self {
            files,
            warnings,
            languages: OnceLock::new(),
            folders: OnceLock::new(),
            shared: Mutex::default(),
        }
    }

    /// Returns the languages that have a folder in `locales/`, sorted.
    pub fn languages(&self) -> &[Lang] {
        self.languages
            .get_or_init(|| self.folders().keys().cloned().collect())
    }

    /// Returns the path of the folder in which a language's files are, or else should be.
    pub fn folder_of(&self, lang: &Lang) -> String {
        match self.folders_of(lang).last() {
            Some(folder) => folder.clone(),
            None => format!("locales/{lang}"),
        }
    }

    /// Returns whether a language has texts for more than half as many games as English.
    pub fn has_most_games(&self, lang: &Lang) -> bool {
        2 * self.count_games(lang) > self.count_games(&Lang::english())
    }

    /// Counts the games that have a file of texts in a language, or in its more general forms.
    fn count_games(&self, lang: &Lang) -> usize {
        let mut games = BTreeSet::new();
        for form in lang.lineage() {
            for folder in self.folders_of(&form) {
                games.extend(self.files.stems(&format!("{folder}/games"), "ftl"));
            }
        }
        games.len()
    }

    /// Returns the ids of the games whose texts the project changes or adds, in any language.
    pub(super) fn changed_games(&self) -> Vec<String> {
        let mut ids = Vec::new();
        for folder in self.folders().values().flatten() {
            ids.extend(self.files.changed_stems(&format!("{folder}/games"), "ftl"));
        }
        ids
    }

    /// Returns the program's own messages, which belong to no game. They fall back to English.
    pub fn texts(&self, lang: &Lang) -> Result<Texts> {
        let mut bundles = vec![self.bundle(lang)?];
        let english = Lang::english();
        if *lang != english {
            bundles.push(self.bundle(&english)?);
        }
        let warnings = self.warnings.clone();
        Ok(Texts::new("spielheft", bundles, Vec::new(), warnings))
    }

    /// Returns the program's own messages in each of these languages.
    pub fn texts_in(&self, langs: &[Lang]) -> Result<Vec<Texts>> {
        langs.iter().map(|lang| self.texts(lang)).collect()
    }

    /// Parses each `.ftl` file that lies directly in one of the language's folders.
    ///
    /// These are the layers of a [`Bundle`], in which a later one overrides an earlier one.
    pub fn shared_layers(&self, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
        let mut shared = self.shared.lock().expect("no holder of the lock panics");
        if !shared.contains_key(lang) {
            shared.insert(lang.clone(), self.read_shared_layers(lang)?);
        }
        Ok(shared[lang].clone())
    }

    /// Returns whether the project itself writes a message that belongs to no game in a language.
    pub(super) fn project_has(&self, lang: &Lang, id: &str) -> Result<bool> {
        let layers = self.shared_layers_of(FileOwner::Project, lang)?;
        Ok(layers.iter().any(|layer| layer.place_of(id).is_some()))
    }

    /// Returns whether `owner` has a file for the game `id` in exactly this language.
    pub(super) fn has_game_file(&self, owner: FileOwner, lang: &Lang, id: &str) -> Result<bool> {
        for folder in self.folders_of(lang) {
            if self.source(owner, &game_path(folder, id))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Parses the files that `owner` has for the game `id` in exactly this language. For `de-CH`
    /// those of `de` are not among them.
    pub(super) fn game_layers(
        &self,
        owner: FileOwner,
        lang: &Lang,
        id: &str,
    ) -> Result<Vec<Arc<MessageFile>>> {
        let folders = self.folders_of(lang).iter();
        self.parse(owner, folders.map(|folder| game_path(folder, id)))
    }

    fn bundle(&self, lang: &Lang) -> Result<Bundle> {
        Ok(Bundle::new(lang.clone(), self.shared_layers(lang)?))
    }

    fn folders(&self) -> &BTreeMap<Lang, Vec<String>> {
        self.folders.get_or_init(|| language_folders(&self.files))
    }

    fn folders_of(&self, lang: &Lang) -> &[String] {
        self.folders().get(lang).map_or(&[], Vec::as_slice)
    }

    fn read_shared_layers(&self, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
        let mut layers = self.shared_layers_of(FileOwner::BuiltIn, lang)?;
        layers.extend(self.shared_layers_of(FileOwner::Project, lang)?);
        Ok(layers)
    }

    fn shared_layers_of(&self, owner: FileOwner, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
        let mut paths = Vec::new();
        for form in lang.lineage() {
            for folder in self.folders_of(&form) {
                paths.extend(self.shared_paths(folder));
            }
        }
        match owner {
            FileOwner::BuiltIn => self.parse_built_in_once(paths),
            FileOwner::Project => self.parse(owner, paths.into_iter()),
        }
    }

    /// Does as [`Self::parse`] for built-in files, which never change. All calls share them.
    fn parse_built_in_once(&self, paths: Vec<String>) -> Result<Vec<Arc<MessageFile>>> {
        static PARSED: Mutex<BTreeMap<String, Arc<MessageFile>>> = Mutex::new(BTreeMap::new());

        let mut parsed = PARSED.lock().expect("no holder of the lock panics");
        let mut layers = Vec::new();
        for path in paths {
            if !parsed.contains_key(&path)
                && let Some(source) = self.source(FileOwner::BuiltIn, &path)?
            {
                parsed.insert(path.clone(), MessageFile::file(&source)?);
            }
            layers.extend(parsed.get(&path).cloned());
        }
        Ok(layers)
    }

    /// Returns the paths of the `.ftl` files in a folder, with those that `export` writes first.
    ///
    /// A file of corrections thus overrides an exported copy, whatever it is called.
    fn shared_paths(&self, folder: &str) -> Vec<String> {
        let built_in = Files::default().stems("locales/en", "ftl");
        let mut stems = self.files.stems(folder, "ftl");
        stems.sort_by_key(|stem| !built_in.contains(stem));
        stems
            .iter()
            .map(|stem| format!("{folder}/{stem}.ftl"))
            .collect()
    }

    /// Parses the files that `owner` has at these paths.
    fn parse(
        &self,
        owner: FileOwner,
        paths: impl Iterator<Item = String>,
    ) -> Result<Vec<Arc<MessageFile>>> {
        let mut layers = Vec::new();
        for path in paths {
            if let Some(source) = self.source(owner, &path)? {
                layers.push(MessageFile::file(&source)?);
            }
        }
        Ok(layers)
    }

    fn source(&self, owner: FileOwner, path: &str) -> Result<Option<Arc<Source>>> {
        match owner {
            FileOwner::BuiltIn => Files::default().source(path),
            FileOwner::Project => self.files.project_source(path),
        }
    }
}

/// Returns the paths of the folders in `locales/`, by the language that each is named for.
fn language_folders(files: &Files) -> BTreeMap<Lang, Vec<String>> {
    let mut folders = BTreeMap::<Lang, Vec<String>>::new();
    for name in files.list("locales") {
        let Some(lang) = Lang::parse(&name) else {
            continue;
        };
        // The usual spelling comes first, since an exported copy has it.
        let is_usual = name == lang.tag();
        let paths = folders.entry(lang).or_default();
        let position = if is_usual { 0 } else { paths.len() };
        paths.insert(position, format!("locales/{name}"));
    }
    folders
}

/// Returns the path of a game's Fluent file in the folder of a language.
pub(super) fn game_path(folder: &str, id: &str) -> String {
    format!("{folder}/games/{id}.ftl")
}
