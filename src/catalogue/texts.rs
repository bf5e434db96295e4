//! A game's messages, which come from its files under `locales/`, from its `[text]` tables, and
//! from the files under `locales/` of the games that it is `like`.
//!
//! A layer is one Fluent file, or one message of a `[text]` table. A bundle stacks the layers of
//! one language, and a later layer overrides an earlier one. [`Texts`] hold a bundle for each
//! language to try, and there the first that has a message wins.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::Game;
use super::locales::{FileOwner, game_path};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::{Bundle, Lang, MessageFile, MessageSummary, Texts};

/// The id of the message that names the game.
const TITLE: &str = "title";
/// The id of the message that sums the rules up on a sheet.
const REMINDER: &str = "reminder";
/// The id of an example's caption is this and the example's number.
const CAPTION_PREFIX: &str = "example-";

/// A part of a rule text, as the id of its message tells. They are printed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RuleTextPart {
    Goal,
    Setup,
    Turn,
    /// A further rule with a head of its own. A game may have any number of these.
    Rule,
    End,
}

impl RuleTextPart {
    const ALL: [Self; 5] = [Self::Goal, Self::Setup, Self::Turn, Self::Rule, Self::End];

    /// Returns the id of its message, or for a further rule what that id begins with.
    fn id(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Setup => "setup",
            Self::Turn => "turn",
            Self::Rule => "rule-",
            Self::End => "end",
        }
    }

    /// Returns the part that the message with this id is, if it is one.
    fn of(id: &str) -> Option<Self> {
        if id.starts_with(Self::Rule.id()) {
            return Some(Self::Rule);
        }
        Self::ALL.into_iter().find(|part| part.id() == id)
    }

    /// Returns whether it makes sense only beside the turn that it was written for.
    fn belongs_with_turn(self) -> bool {
        matches!(self, Self::Setup | Self::Rule)
    }
}

impl Game {
    /// Returns the game's messages over the program's own. Each may use the game's parameters.
    ///
    /// A message that `lang` lacks comes in English, or else in any language of the game.
    pub fn texts(&self, lang: &Lang) -> Result<Texts> {
        let mut langs = IndexSet::from([lang.clone(), Lang::english()]);
        langs.extend(self.languages()?);

        let mut bundles = Vec::new();
        for lang in langs {
            let mut layers = self.locales.shared_layers(&lang)?;
            layers.extend(self.layers_by_game(&lang)?.concat());
            bundles.push(Bundle::new(lang, layers));
        }
        Ok(self.texts_of(bundles))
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
    /// A game that has none, but is `like` another, may inherit text in any language. It gets all
    /// those under `locales/`, whether or not its bases are written in them.
    pub fn languages(&self) -> Result<Vec<Lang>> {
        let inline = self.definition.text.keys();
        let mut languages: Vec<Lang> = inline.filter_map(|tag| Lang::parse(tag)).collect();
        for lang in self.locales.languages() {
            if self.locales.has_game_file(lang, &self.id)? {
                languages.push(lang.clone());
            }
        }

        if languages.is_empty() && !self.bases.is_empty() {
            return Ok(self.locales.languages().to_vec());
        }
        languages.sort();
        languages.dedup();
        Ok(languages)
    }

    /// Returns the game's messages in one language, by id, in their files' order.
    ///
    /// Captions are never inherited, since their examples are not. A game with a `turn` of its own
    /// inherits neither the set-up nor any further rule.
    pub fn messages(&self, lang: &Lang) -> Result<IndexMap<String, MessageSummary>> {
        let mut messages = IndexMap::<String, MessageSummary>::new();
        for layers in self.layers_by_game(lang)? {
            let own: Vec<MessageSummary> =
                layers.iter().flat_map(|layer| layer.messages()).collect();
            let turn = RuleTextPart::Turn.id();

            // So far `messages` holds only what this game would inherit from its bases.
            messages.retain(|id, _| !id.starts_with(CAPTION_PREFIX));
            if own.iter().any(|message| message.id == turn) {
                messages.retain(|id, _| {
                    !RuleTextPart::of(id).is_some_and(RuleTextPart::belongs_with_turn)
                });
            }
            messages.extend(own.into_iter().map(|message| (message.id.clone(), message)));
        }
        Ok(messages)
    }

    /// Returns the ids of the messages that make up the rule text in any language, in their order:
    /// `goal`, `setup`, `turn`, each `rule-…` as the files have them, and `end`.
    pub fn rule_text_ids(&self) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for lang in self.languages()? {
            for id in self.messages(&lang)?.into_keys() {
                // An id such as `rule-seven.title` names an attribute of a message, and no part.
                let is_attribute = id.contains('.');
                if !is_attribute && RuleTextPart::of(&id).is_some() && !ids.contains(&id) {
                    ids.push(id);
                }
            }
        }
        ids.sort_by_key(|id| RuleTextPart::of(id));
        Ok(ids)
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
            let bundle = Bundle::new(lang.clone(), self.layers_by_game(&lang)?.concat());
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

    /// Makes texts of these bundles, whose messages can use the game's parameters.
    fn texts_of(&self, bundles: Vec<Bundle>) -> Texts {
        let params = self.params.iter();
        let args = params.map(|(name, value)| (name.clone(), value.into()));
        let warnings = self.locales.warnings.clone();
        Texts::new(&self.id, bundles, args.collect(), warnings)
    }

    /// Returns English if the game has text in it, and else the first language that it has.
    fn main_language(&self) -> Result<Option<Lang>> {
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

    /// Returns the layers of each game that this one is `like`, furthest first, and then its own.
    ///
    /// Only its own include `[text]` tables, since a definition does not keep those of its bases.
    fn layers_by_game(&self, lang: &Lang) -> Result<Vec<Vec<Arc<MessageFile>>>> {
        let mut games = Vec::new();
        for id in self.bases.iter().rev().chain([&self.id]) {
            let mut layers = Vec::new();
            for form in lang.lineage() {
                layers.extend(self.locales.game_layers(FileOwner::BuiltIn, &form, id)?);
            }
            for form in lang.lineage() {
                if *id == self.id {
                    layers.extend(self.inline_layers(&form)?);
                }
                layers.extend(self.locales.game_layers(FileOwner::Project, &form, id)?);
            }
            games.push(layers);
        }
        Ok(games)
    }

    /// Returns a layer for each message in the `[text]` table of exactly this language.
    fn inline_layers(&self, lang: &Lang) -> Result<Vec<Arc<MessageFile>>> {
        let mut layers = Vec::new();
        for (tag, messages) in &self.definition.text {
            if Lang::parse(tag).as_ref() != Some(lang) {
                continue;
            }
            for (id, text) in messages {
                let place = self.place(text.span());
                let place = place.unwrap_or_else(|| self.source.place(0..0));
                layers.push(MessageFile::inline(id, text, place)?);
            }
        }
        Ok(layers)
    }
}

/// Returns whether any of a game's main messages comes in the reader's language, not in a fallback.
fn is_in_readers_language(texts: &Texts) -> bool {
    [TITLE, REMINDER, RuleTextPart::Goal.id()]
        .iter()
        .any(|id| texts.lang_of(id) == Some(texts.lang()))
}
