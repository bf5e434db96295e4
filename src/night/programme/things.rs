//! The things that games need, and the words for them in every language.

use std::collections::{BTreeMap, BTreeSet};

use crate::catalogue::{Catalogue, EquipmentKind, Game, search_key};
use crate::definition::sheet::SheetKind;
use crate::diagnostic::Result;
use crate::text::{Lang, Texts};

/// A printed board, which no game lists among its equipment.
const BOARD: &str = "board";
/// A printed mat, which no game lists among its equipment.
const MAT: &str = "mat";

/// At these counts, every language shows each form that a noun has.
const COUNTS: [usize; 3] = [1, 2, 5];
/// A shorter part of a name is too likely to be an article or the like.
const SHORTEST_PART: usize = 4;

/// Returns the ids of all that a game needs: its equipment, its board or mat, and what its paper
/// takes.
pub fn needed_by(game: &Game) -> Vec<&str> {
    let equipment = game.definition.equipment.iter();
    let mut things: Vec<&str> = equipment.map(|needed| needed.item.as_str()).collect();
    let unlisted = [
        (BOARD, game.board().is_some()),
        (MAT, game.sheet_kind() == SheetKind::Mat),
        (EquipmentKind::PENCIL, game.needs_pencil()),
        (EquipmentKind::SCISSORS, game.needs_scissors()),
    ];
    for (thing, is_needed) in unlisted {
        if is_needed {
            things.push(thing);
        }
    }
    things
}

/// What one thing is called.
#[derive(Default)]
struct ThingNames {
    /// Its id, and its name in each language and number.
    all: BTreeSet<String>,
    /// Its id and its English names.
    english: BTreeSet<String>,
}

impl ThingNames {
    fn add(&mut self, message: &str, texts: &Texts) {
        if texts.lang_of(message) != Some(texts.lang()) {
            return;
        }
        for count in COUNTS {
            let phrase = texts.format(message, &[("count", count.into())]);
            let name = phrase.trim_start_matches(|c: char| c.is_numeric() || c.is_whitespace());
            self.all.insert(name.to_owned());
            if *texts.lang() == Lang::english() {
                self.english.insert(name.to_owned());
            }
        }
    }

    /// Returns whether its English name has one of `other`'s in it, as "pack of 32 cards" has.
    fn is_kind_of(&self, other: &Self) -> bool {
        let mut words = self.english.iter().flat_map(|name| name.split_whitespace());
        words.any(|word| other.english.contains(word))
    }
}

/// Finds things by their ids and names.
pub struct ThingIndex(BTreeMap<String, ThingNames>);

impl ThingIndex {
    /// Gathers the names of all that these games need.
    pub fn new(catalogue: &Catalogue, games: &[Game]) -> Result<Self> {
        let shared = catalogue.locales.texts_in(catalogue.locales.languages())?;
        let mut index = BTreeMap::<String, ThingNames>::new();
        for game in games {
            for thing in needed_by(game) {
                let message = message_of(thing);
                let is_shared = shared.iter().any(|texts| texts.has(&message));
                if is_shared && index.contains_key(thing) {
                    continue;
                }

                let names = index.entry(thing.to_owned()).or_default();
                names.all.insert(thing.to_owned());
                names.english.insert(thing.to_owned());
                // A game's own word for a common thing tells of a role, as "man as the wolf" does.
                let texts = if is_shared { &shared } else { &own_texts(game) };
                for texts in texts {
                    names.add(&message, texts);
                }
            }
        }
        Ok(Self(index))
    }

    /// Returns the ids of the things that are called so, and of all kinds of them.
    pub fn called(&self, word: &str) -> BTreeSet<String> {
        let key = search_key(word);
        self.with_kinds(|name| !key.is_empty() && search_key(name) == key)
    }

    /// Does as [`Self::called`] for one of a name's words, or else for the end of a compound.
    pub fn partly_called(&self, part: &str) -> BTreeSet<String> {
        let key = search_key(part);
        if key.len() < SHORTEST_PART {
            return BTreeSet::new();
        }
        let by_word = self.with_kinds(|name| word_keys(name).any(|word| word == key));
        if !by_word.is_empty() {
            return by_word;
        }
        self.with_kinds(|name| word_keys(name).any(|word| word.ends_with(&key)))
    }

    /// Returns the longest name in which a compound ends, as "Würfelbecher" does in "Becher".
    pub fn name_at_end_of(&self, compound: &str) -> Option<&String> {
        let key = search_key(compound);
        let names = self
            .names()
            .filter(|name| search_key(name).len() >= SHORTEST_PART);
        let at_end = names.filter(|name| key.ends_with(&search_key(name)));
        at_end.max_by_key(|name| name.len())
    }

    /// Returns every id and name.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.values().flat_map(|names| &names.all)
    }

    fn with_kinds(&self, is_meant: impl Fn(&str) -> bool) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (id, meant) in &self.0 {
            if !meant.all.iter().any(|name| is_meant(name)) {
                continue;
            }
            found.insert(id.clone());
            let is_die = EquipmentKind::named(id) == EquipmentKind::Die;
            for (other, names) in &self.0 {
                if names.is_kind_of(meant) || (is_die && EquipmentKind::named(other).is_die()) {
                    found.insert(other.clone());
                }
            }
        }
        found
    }
}

fn word_keys(name: &str) -> impl Iterator<Item = String> {
    name.split_whitespace().map(search_key)
}

/// Returns the id of the message that names a thing.
fn message_of(thing: &str) -> String {
    match thing {
        BOARD | MAT => format!("printed-{thing}"),
        _ => format!("item-{thing}"),
    }
}

/// Returns a game's texts in each of its languages. Texts that are broken have no names to give.
fn own_texts(game: &Game) -> Vec<Texts> {
    let languages = game.languages().unwrap_or_default();
    let texts = languages.iter().map(|lang| game.texts(lang));
    texts.filter_map(Result::ok).collect()
}
