//! Finds the languages, and reads the Fluent files that belong to no game.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use crate::diagnostic::{Result, Warnings};
use crate::files::Files;
use crate::text::{Bundle, Lang, MessageFile, Texts};

/// What the `locales/` folders hold, built in and in the project, apart from the games' own texts.
#[derive(Debug)]
pub struct Locales {
    files: Files,
    /// The call's warnings, to which texts add when a message is missing or faulty.
    pub(super) warnings: Warnings,
    languages: OnceLock<Vec<Lang>>,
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
            shared: Mutex::default(),
        }
    }

    /// Returns a language for each folder in `locales/`.
    pub fn languages(&self) -> &[Lang] {
        self.languages.get_or_init(|| {
            let folders = self.files.list("locales");
            folders.iter().filter_map(|tag| Lang::parse(tag)).collect()
        })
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

    /// Parses the built-in Fluent file at this path and then the project's, as far as they exist.
    pub(super) fn layers(&self, path: &str) -> Result<Vec<Arc<MessageFile>>> {
        self.files
            .layers(path)?
            .iter()
            .map(MessageFile::file)
            .collect()
    }

    fn bundle(&self, lang: &Lang) -> Result<Bundle> {
        Ok(Bundle::new(lang.clone(), self.shared_layers(lang)?))
    }

    fn read_shared_layers(&self, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
        let mut layers = Vec::new();
        for folder in lang.folders() {
            for stem in self.files.stems(&format!("locales/{folder}"), "ftl") {
                layers.extend(self.layers(&format!("locales/{folder}/{stem}.ftl"))?);
            }
        }
        Ok(layers)
    }
}
