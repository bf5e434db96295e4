//! A game's messages: from its files under `locales/`, its `[text]` tables, and the games it is `like`.

use std::sync::Arc;

use indexmap::IndexMap;

use super::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::{Bundle, Lang, Layer, Message, Texts};

impl Game {
    /// The game's messages over the program's own. Each may use the game's parameters.
    pub fn texts(&self, lang: &Lang) -> Result<Texts> {
        let mut langs = vec![lang.clone()];
        for fallback in [Lang::english()].into_iter().chain(self.languages()?) {
            if !langs.contains(&fallback) {
                langs.push(fallback);
            }
        }
        let bundle = |lang: Lang| {
            let layers = [
                self.locales.shared_layers(&lang)?,
                self.layers(&lang)?.concat(),
            ];
            Ok(Bundle::new(lang, layers.concat()))
        };
        let bundles = langs.into_iter().map(bundle).collect::<Result<_>>()?;
        let args = self
            .params
            .iter()
            .map(|(name, value)| (name.clone(), value.into()))
            .collect();
        Ok(Texts::new(
            &self.id,
            bundles,
            args,
            self.locales.warnings.clone(),
        ))
    }

    /// Returns the game's messages in those of `langs` that it is written in, so that no page says
    /// the same twice. It warns of the languages that are left out.
    pub fn texts_in(&self, langs: &[Lang]) -> Result<Vec<Texts>> {
        let all = langs
            .iter()
            .map(|lang| self.texts(lang))
            .collect::<Result<Vec<_>>>()?;
        let is_written = |texts: &Texts| {
            ["title", "reminder", "goal"]
                .iter()
                .any(|id| texts.lang_of(id) == Some(texts.lang()))
        };
        let (mut written, mut others): (Vec<_>, Vec<_>) = all.into_iter().partition(is_written);
        if written.is_empty() {
            let own = self.languages()?;
            let Some(own) = own
                .iter()
                .find(|lang| **lang == Lang::english())
                .or(own.first())
            else {
                others.truncate(1);
                return Ok(others);
            };
            written.push(self.texts(own)?);
        }
        if !others.is_empty() {
            let tags: Vec<&str> = others.iter().map(|texts| texts.lang().tag()).collect();
            let message = format!(
                "{} has no text in {}, so its paper leaves that out",
                self.id,
                tags.join(", ")
            );
            self.locales.warnings.add(
                Diagnostic::warning(Code::Fallback, message).hint("`--lang` picks the languages"),
            );
        }
        Ok(written)
    }

    /// The title in these texts, or else the id.
    pub fn heading(&self, texts: &Texts) -> String {
        if texts.has("title") {
            texts.get("title")
        } else {
            self.id.clone()
        }
    }

    /// The languages that the game itself has any text in.
    pub fn languages(&self) -> Result<Vec<Lang>> {
        let mut languages: Vec<Lang> = self
            .definition
            .text
            .keys()
            .filter_map(|tag| Lang::parse(tag))
            .collect();
        for lang in self.locales.languages() {
            if self.files.bytes(&file(lang.tag(), &self.id))?.is_some() {
                languages.push(lang.clone());
            }
        }
        languages.sort();
        languages.dedup();
        Ok(if languages.is_empty() && !self.bases.is_empty() {
            self.locales.languages().to_vec()
        } else {
            languages
        })
    }

    /// The layers of each game that this one is `like`, the furthest first, and then its own.
    fn layers(&self, lang: &Lang) -> Result<Vec<Vec<Arc<Layer>>>> {
        let mut games = Vec::new();
        for id in self.bases.iter().rev().chain([&self.id]) {
            let mut layers = Vec::new();
            for folder in lang.folders() {
                let inline = self
                    .definition
                    .text
                    .iter()
                    .filter(|(tag, _)| *id == self.id && tag.eq_ignore_ascii_case(folder));
                for (name, text) in inline.flat_map(|(_, messages)| messages) {
                    let place = self
                        .place(text.span())
                        .unwrap_or_else(|| self.source.place(0..0));
                    layers.push(Layer::inline(name, text, place)?);
                }
                layers.extend(self.locales.layers(&file(folder, id))?);
            }
            games.push(layers);
        }
        Ok(games)
    }

    /// The game's messages in one language, by id, in their files' order.
    ///
    /// Captions are never inherited, and a game with a `turn` of its own inherits no other part of the rules.
    pub fn messages(&self, lang: &Lang) -> Result<IndexMap<String, Message>> {
        let mut messages = IndexMap::<String, Message>::new();
        for layers in self.layers(lang)? {
            let own: Vec<Message> = layers.iter().flat_map(|layer| layer.messages()).collect();
            let retold = own.iter().any(|message| message.id == "turn");
            let is_part = |id: &str| id == "setup" || id.starts_with("rule-");
            messages.retain(|id, _| !(id.starts_with("example-") || retold && is_part(id)));
            messages.extend(own.into_iter().map(|message| (message.id.clone(), message)));
        }
        Ok(messages)
    }

    /// The ids of the parts of the rule text, in order: `goal`, `setup`, `turn`, `rule-…`, `end`.
    pub fn parts(&self) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for lang in self.languages()? {
            ids.extend(
                self.messages(&lang)?
                    .into_keys()
                    .filter(|id| !id.contains('.')),
            );
        }
        let mut parts = Vec::new();
        for kind in ["goal", "setup", "turn", "rule-", "end"] {
            for id in &ids {
                if (id == kind || kind == "rule-" && id.starts_with(kind)) && !parts.contains(id) {
                    parts.push(id.clone());
                }
            }
        }
        Ok(parts)
    }

    /// The title in each language that has one.
    pub fn titles(&self) -> Result<IndexMap<Lang, String>> {
        let mut titles = IndexMap::new();
        for lang in self.languages()? {
            let bundle = Bundle::new(lang.clone(), self.layers(&lang)?.concat());
            let args = self
                .params
                .iter()
                .map(|(name, value)| (name.clone(), value.into()))
                .collect();
            let texts = Texts::new(&self.id, vec![bundle], args, self.locales.warnings.clone());
            if texts.has("title") {
                titles.insert(lang, texts.get("title"));
            }
        }
        Ok(titles)
    }

    /// The title in one language, or else in any, or else the id.
    pub fn title(&self, lang: &Lang) -> Result<String> {
        let titles = self.titles()?;
        let own = titles
            .iter()
            .rfind(|(own, _)| lang.folders().contains(&own.tag()));
        Ok(own
            .or(titles.first())
            .map_or(&self.id, |(_, title)| title)
            .clone())
    }

    /// Everything that the game is called, apart from its id.
    pub fn names(&self) -> Vec<String> {
        self.titles()
            .unwrap_or_default()
            .into_values()
            .chain(self.definition.aliases.iter().cloned())
            .collect()
    }
}

fn file(folder: &str, id: &str) -> String {
    format!("locales/{folder}/games/{id}.ftl")
}
