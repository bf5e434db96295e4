//! A game's messages, which come from its files under `locales/`, from its `[text]` tables, and
//! from those of the games that it is `like`.
//!
//! A layer is one Fluent file, or one message of a `[text]` table. A bundle stacks the layers of
//! one language, and a later layer overrides an earlier one. [`Texts`] hold a bundle for each
//! language to try, and there the first that has a message wins.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::lineage::Ancestor;
use super::locales::{FileOwner, game_path};
use super::rule_text::{self, Messages, REMINDER};
use super::{Game, is_tip_message};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::{Bundle, Lang, MessageFile, Texts};

/// The id of the message that names the game.
const TITLE: &str = "title";

impl Game {
    /// Returns the game's messages over the program's own. Each may use the game's parameters.
    ///
    /// A message that `lang` lacks comes in English, or else in any language of the game.
    pub fn texts(&self, lang: &Lang) -> Result<Texts> {
        let mut langs = IndexSet::from([lang.clone(), Lang::english()]);
        langs.extend(self.languages()?);

        let mut bundles = Vec::new();
        for lang in langs {
            bundles.push(self.bundle(lang)?);
        }
        Ok(self.texts_of(bundles))
    }

    /// Returns the same as [`Self::texts`] without what `lang` lacks, which is less work.
    pub fn texts_without_fallback(&self, lang: &Lang) -> Result<Texts> {
        let bundle = self.bundle(lang.clone())?;
        Ok(self.texts_of(vec![bundle]))
    }

    /// Returns the game's messages in those of `langs` that it is written in, so that no page says
    /// the same twice. It warns of the languages that are left out.
    ///
    /// If it is written in none of them, its messages come in one language of its own.
    pub fn texts_in(&self, langs: &[Lang]) -> Result<Vec<Texts>> {
        let mut written = Vec::new();
        let mut left_out = Vec::new();
        for lang in langs {
            let texts = self.texts(lang)?;
            if is_in_readers_language(&texts) {
                written.push(texts);
            } else {
                left_out.push(texts);
            }
        }

        if written.is_empty() {
            let Some(own) = self.main_language()? else {
                // The game has no text at all, so any one language is as good as another.
                left_out.truncate(1);
                return Ok(left_out);
            };
            written.push(self.texts(&own)?);
        }
        if !left_out.is_empty() {
            self.warn_of_left_out(&left_out);
        }
        Ok(written)
    }

    /// Returns the languages that the game itself has any text in, sorted.
    ///
    /// A game that has none gets those of the nearest game that it is `like` and that has any.
    pub fn languages(&self) -> Result<Vec<Lang>> {
        for game in self.lineage.iter().rev() {
            let languages = self.languages_of(game)?;
            if !languages.is_empty() {
                return Ok(languages);
            }
        }
        Ok(Vec::new())
    }

    /// Returns the game's messages in one language, with those that it inherits.
    pub fn messages(&self, lang: &Lang) -> Result<Messages> {
        let mut messages = Messages::new();
        for game in self.lineage.iter() {
            let own = self.messages_of(game, lang)?;
            rule_text::keep_inheritable(&mut messages, &own);
            messages.extend(own);
        }
        Ok(messages)
    }

    /// Returns the messages in one language that are written for this game, and not inherited.
    pub fn own_messages(&self, lang: &Lang) -> Result<Messages> {
        let own = self.lineage.last().expect("a lineage ends with its game");
        self.messages_of(own, lang)
    }

    /// Returns the path of the file in which the game's text in a language is, or else should be.
    pub fn text_path(&self, lang: &Lang) -> String {
        game_path(&self.locales.folder_of(lang), &self.id)
    }

    /// Returns the title that these texts give the game, or else its id.
    pub fn title_in(&self, texts: &Texts) -> String {
        if texts.has(TITLE) {
            texts.get(TITLE)
        } else {
            self.id.clone()
        }
    }

    /// Returns the title in each language that has one.
    pub fn titles(&self) -> Result<IndexMap<Lang, String>> {
        let mut titles = IndexMap::new();
        for lang in self.languages()? {
            let bundle = Bundle::new(lang.clone(), self.layers(&lang)?);
            let texts = self.texts_of(vec![bundle]);
            if texts.has(TITLE) {
                titles.insert(lang, texts.get(TITLE));
            }
        }
        Ok(titles)
    }

    /// Returns the title in one language, or else in any, or else the id.
    pub fn title(&self, lang: &Lang) -> Result<String> {
        let titles = self.titles()?;
        // A region's title, such as that of `de-CH`, comes after its language's and overrides it.
        let in_lang = titles.iter().rfind(|(own, _)| own.covers(lang));
        match in_lang.or(titles.first()) {
            Some((_, title)) => Ok(title.clone()),
            None => Ok(self.id.clone()),
        }
    }

    /// Returns all that the game is called apart from its id: its titles, and then its aliases.
    pub fn names(&self) -> Vec<String> {
        let titles = self.titles().unwrap_or_default().into_values();
        let aliases = self.definition.aliases.iter().cloned();
        titles.chain(aliases).collect()
    }

    /// Gathers the game's messages in one language, over the program's own.
    fn bundle(&self, lang: Lang) -> Result<Bundle> {
        let mut layers = self.locales.shared_layers(&lang)?;
        layers.extend(self.layers(&lang)?);
        Ok(Bundle::new(lang, layers))
    }

    /// Makes texts of these bundles, whose messages can use the game's parameters.
    fn texts_of(&self, bundles: Vec<Bundle>) -> Texts {
        let params = self.params.iter();
        let args = params.map(|(name, value)| (name.clone(), value.into()));
        let warnings = self.locales.warnings.clone();
        Texts::new(&self.id, bundles, args.collect(), warnings)
    }

    /// Returns English if the game has text in it, and else the first language that it has.
    pub(super) fn main_language(&self) -> Result<Option<Lang>> {
        let languages = self.languages()?;
        if languages.contains(&Lang::english()) {
            return Ok(Some(Lang::english()));
        }
        Ok(languages.into_iter().next())
    }

    fn warn_of_left_out(&self, left_out: &[Texts]) {
        let tags: Vec<&str> = left_out.iter().map(|texts| texts.lang().tag()).collect();
        let tags = tags.join(", ");
        let id = &self.id;
        let message = format!("{id} has no text in {tags}, so its paper leaves that out");
        let warning =
            Diagnostic::warning(Code::Fallback, message).hint("`--lang` picks the languages");
        self.locales.warnings.add(warning);
    }

    /// Returns the languages that one game of the lineage has text in, sorted.
    fn languages_of(&self, game: &Ancestor) -> Result<Vec<Lang>> {
        let inline = game.inline.keys();
        let mut languages: Vec<Lang> = inline.filter_map(|tag| Lang::parse(tag)).collect();
        for lang in self.locales.languages() {
            for owner in [FileOwner::BuiltIn, FileOwner::Project] {
                if game.takes_files_of(owner)
                    && self.locales.has_game_file(owner, lang, &game.id)?
                {
                    languages.push(lang.clone());
                }
            }
        }
        languages.sort();
        languages.dedup();
        Ok(languages)
    }

    /// Returns the messages that are written for one game of the lineage.
    fn messages_of(&self, game: &Ancestor, lang: &Lang) -> Result<Messages> {
        let layers = self.layers_of(game, lang)?;
        let messages = layers.iter().flat_map(|layer| layer.messages());
        let by_id = messages.map(|message| (message.id.clone(), message));
        Ok(by_id.collect())
    }

    /// Returns the layers of each game that this one is `like`, furthest first, and then its own.
    ///
    /// The words of those games' tips are left out, since their proofs are not inherited.
    fn layers(&self, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
        let (own, bases) = self.lineage.split_last().expect("a lineage has its game");
        let mut layers = Vec::new();
        for base in bases {
            for layer in self.layers_of(base, lang)? {
                layers.push(layer.without(is_tip_message));
            }
        }
        layers.extend(self.layers_of(own, lang)?);
        Ok(layers)
    }

    /// Returns the layers of one game of the lineage. All that a user wrote comes after all of ours.
    ///
    /// A copy of a built-in game takes the words of only those tips that it has left as they were.
    fn layers_of(&self, game: &Ancestor, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
        let is_outdated = |id: &str| game.edits.outdated_tips.iter().any(|tip| tip == id);
        let mut layers = Vec::new();
        for form in lang.lineage() {
            for layer in self.file_layers(game, FileOwner::BuiltIn, &form)? {
                layers.push(layer.without(is_outdated));
            }
        }
        for form in lang.lineage() {
            layers.extend(inline_layers(game, &form)?);
            layers.extend(self.file_layers(game, FileOwner::Project, &form)?);
        }
        Ok(layers)
    }

    /// Parses the files that `owner` has for a game in exactly this language, if they tell of it.
    fn file_layers(
        &self,
        game: &Ancestor,
        owner: FileOwner,
        lang: &Lang,
    ) -> Result<Vec<Arc<MessageFile>>> {
        if !game.takes_files_of(owner) {
            return Ok(Vec::new());
        }
        self.locales.game_layers(owner, lang, &game.id)
    }
}

/// Returns a layer for each message in a game's `[text]` table of exactly this language.
fn inline_layers(game: &Ancestor, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
    let mut layers = Vec::new();
    for (tag, messages) in &game.inline {
        if Lang::parse(tag).as_ref() != Some(lang) {
            continue;
        }
        for (id, text) in messages {
            let place = game.source.place(text.span());
            layers.push(MessageFile::inline(id, text, place)?);
        }
    }
    Ok(layers)
}

/// Returns whether any of a game's main messages comes in the reader's language, not in a fallback.
fn is_in_readers_language(texts: &Texts) -> bool {
    [TITLE, REMINDER, "goal"]
        .iter()
        .any(|id| texts.lang_of(id) == Some(texts.lang()))
}
