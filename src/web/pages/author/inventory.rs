//! What a project's folder holds.
//!
//! This goes by the names of files alone, so a game or a language stays on offer while it is broken.

use serde::Serialize;

use crate::files::Files;
use crate::text::Lang;

const GAMES: &str = "data/games";
const LOCALES: &str = "locales";

/// The games and languages that an author can choose from.
#[derive(Serialize)]
pub struct Inventory {
    /// Whether the folder is a project at all.
    exists: bool,
    /// The games that the project defines.
    own_games: Vec<String>,
    /// The built-in games for which the project has texts.
    translated_games: Vec<String>,
    other_games: Vec<String>,
    /// The tags of the languages for which the project has a folder.
    own_languages: Vec<String>,
}

impl Inventory {
    /// Looks at the files as they are now.
    pub fn of(files: &Files) -> Self {
        let mut inventory = Self {
            exists: files.has_project(),
            own_games: Vec::new(),
            translated_games: Vec::new(),
            other_games: Vec::new(),
            own_languages: language_tags(&files.list_own(LOCALES)),
        };

        let definitions = files.list_own(GAMES);
        let mut texts = Vec::new();
        for folder in files.list_own(LOCALES) {
            texts.extend(files.list_own(&format!("{LOCALES}/{folder}/games")));
        }
        for id in files.stems(GAMES, "toml") {
            if definitions.contains(&format!("{id}.toml")) {
                inventory.own_games.push(id);
            } else if texts.contains(&format!("{id}.ftl")) {
                inventory.translated_games.push(id);
            } else {
                inventory.other_games.push(id);
            }
        }
        inventory
    }

    /// Returns the game that is shown until one is chosen: if possible, one that is worked on here.
    pub fn first_game(&self) -> &str {
        let groups = [&self.own_games, &self.translated_games, &self.other_games];
        let first = groups.into_iter().flatten().next();
        first.expect("there are built-in games")
    }
}

/// Returns the paths of the project's own files for a game: its definition, and then its texts.
pub fn files_of_game(files: &Files, id: &str) -> Vec<String> {
    let mut places = vec![(GAMES.to_owned(), format!("{id}.toml"))];
    for language in files.list_own(LOCALES) {
        places.push((format!("{LOCALES}/{language}/games"), format!("{id}.ftl")));
    }

    let mut paths = Vec::new();
    for (folder, name) in places {
        if files.list_own(&folder).contains(&name) {
            paths.push(format!("{folder}/{name}"));
        }
    }
    paths
}

fn language_tags(folders: &[String]) -> Vec<String> {
    let languages = folders.iter().filter_map(|folder| Lang::parse(folder));
    let mut tags: Vec<String> = languages.map(|lang| lang.tag().to_owned()).collect();
    tags.sort();
    tags.dedup();
    tags
}
