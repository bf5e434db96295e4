//! Finds the Fluent files of a language.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use crate::diagnostic::{Result, Warnings};
use crate::files::Files;
use crate::text::{Bundle, Lang, Layer, Texts};

#[derive(Debug)]
pub struct Locales {
    files: Files,
    pub(super) warnings: Warnings,
    languages: OnceLock<Vec<Lang>>,
    /// Every game's texts include the program's own, so these are parsed once.
    shared: Mutex<BTreeMap<Lang, Vec<Arc<Layer>>>>,
}

impl Locales {
    pub(super) fn new(files: Files, warnings: Warnings) -> Self {
        Self {
            files,
            warnings,
            languages: OnceLock::new(),
            shared: Mutex::default(),
        }
    }

    /// One for each folder in `locales/`.
    pub fn languages(&self) -> &[Lang] {
        self.languages.get_or_init(|| {
            self.files
                .list("locales")
                .iter()
                .filter_map(|tag| Lang::parse(tag))
                .collect()
        })
    }

    /// The program's own messages, which belong to no game.
    pub fn texts(&self, lang: &Lang) -> Result<Texts> {
        let mut langs = vec![lang.clone(), Lang::english()];
        langs.dedup();
        let bundles = langs
            .into_iter()
            .map(|lang| Ok(Bundle::new(lang.clone(), self.shared_layers(&lang)?)));
        Ok(Texts::new(
            "spielheft",
            bundles.collect::<Result<_>>()?,
            Vec::new(),
            self.warnings.clone(),
        ))
    }

    pub fn texts_in(&self, langs: &[Lang]) -> Result<Vec<Texts>> {
        langs.iter().map(|lang| self.texts(lang)).collect()
    }

    /// Every `.ftl` file that lies directly in the language's folder.
    pub fn shared_layers(&self, lang: &Lang) -> Result<Vec<Arc<Layer>>> {
        let mut shared = self.shared.lock().expect("no holder of the lock panics");
        if !shared.contains_key(lang) {
            let mut layers = Vec::new();
            for folder in lang.folders() {
                for stem in self.files.stems(&format!("locales/{folder}"), "ftl") {
                    layers.extend(self.layers(&format!("locales/{folder}/{stem}.ftl"))?);
                }
            }
            shared.insert(lang.clone(), layers);
        }
        Ok(shared[lang].clone())
    }

    pub(super) fn layers(&self, path: &str) -> Result<Vec<Arc<Layer>>> {
        self.files.layers(path)?.iter().map(Layer::file).collect()
    }
}
