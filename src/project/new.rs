//! The job `new`: starts a game of one's own, and a project around it.

use std::path::PathBuf;

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value, json};

use super::options::{CommonOptions, Flags, IdleFlags, Options};
use super::printout::safe_name;
use super::{Call, Done, Failure, Project};
use crate::catalogue::{Catalogue, Game, search_key};
use crate::definition::game_schema;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{SETTINGS, slashed, write};
use crate::render::render_text;

/// The file that the first line of a new game tells editors to take its schema from.
const SCHEMA: &str = "game.schema.json";

/// The languages of a new game's texts, unless others are asked for.
const USUAL_LANGUAGES: [&str; 4] = ["de", "fr", "it", "en"];

const NEW_SETTINGS: &str = "\
# This file makes its folder a project, whose data/, locales/ and templates/ lie over the built-in ones.
format = 1

# House rules for every command:
# [house_rules]
# GAME = { PARAMETER = 8 }
";

/// What [`Project::new_game`] starts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NewOptions {
    /// The new game's id, of small letters, digits and hyphens. It may be that of a built-in game.
    pub id: String,
    /// A game to start from, of which all is kept that the new one does not change.
    pub like: Option<String>,
    /// Whether to start a scoresheet without rules. It rules out `like`.
    pub sheet_only: bool,
    /// The languages of the game's texts. The default is German, French, Italian and English.
    pub common: CommonOptions,
}

impl Options for NewOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.value("like", &mut self.like);
        flags.switch("sheet-only", &mut self.sheet_only);
        flags.conflict("like", &["sheet-only"]);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(&["set"], "for a new game, whose file holds its parameters");
    }
}

/// A game that has been started. It serialises as the JSON of `spielheft new`.
#[derive(Debug, Serialize)]
pub struct NewGame {
    pub(crate) game: String,
    pub(crate) files: Vec<CreatedFile>,
}

/// A file that was not there before.
#[derive(Debug, Serialize)]
pub struct CreatedFile {
    /// The file's path, as it is shown to the user.
    pub path: String,
}

impl Project {
    /// Writes a new game's file into the project's folder, with `spielheft.toml` and the schema for
    /// editors if those are missing. It never replaces a file.
    ///
    /// The built-in project has no folder, so its files go into the current one.
    pub fn new_game(&self, options: &NewOptions) -> Result<Done<NewGame>, Failure> {
        self.call("new", options, start)
    }
}

fn start(call: &Call, options: &NewOptions) -> Result<NewGame> {
    let id = &options.id;
    let project_files = &call.catalogue.files;
    refuse_bad_id(id)?;
    refuse_taken_id(id, &call.catalogue)?;
    let namesake = call.catalogue.find_id(id).ok();

    let wanted = [
        (game_file(id, &call.catalogue), starter(call, options)?),
        (project_files.locate(SETTINGS), NEW_SETTINGS.to_owned()),
        (
            project_files.locate(SCHEMA),
            format!("{:#}\n", game_schema()),
        ),
    ];
    let mut files = Vec::new();
    for (path, text) in wanted {
        if !path.exists() {
            write::create(&path, text.as_bytes())?;
            let path = slashed(&path);
            files.push(CreatedFile { path });
        }
    }

    if let Some(other) = namesake {
        let note = name_in_use(id, &other, &call.catalogue);
        call.catalogue.warnings.add(note);
    }
    Ok(NewGame {
        game: id.clone(),
        files,
    })
}

fn refuse_bad_id(id: &str) -> Result<()> {
    // A safe name ends in `_` only where no name of letters, digits and hyphens would do.
    let safe = safe_name(id);
    let is_usable = !safe.ends_with('_');
    if is_usable && safe == id {
        return Ok(());
    }

    let message = format!("`{id}` cannot be an id: it takes small letters, digits and hyphens");
    let error = Diagnostic::error(Code::BadId, message);
    if is_usable {
        return Err(error.hint(format!("did you mean `{safe}`?")));
    }
    Err(error)
}

/// Returns where the project has, or would have, the file of the game with this id.
fn game_file(id: &str, catalogue: &Catalogue) -> PathBuf {
    catalogue.files.locate(&game_path(id))
}

/// Returns the path of a game's file within a project.
fn game_path(id: &str) -> String {
    format!("data/games/{id}.toml")
}

/// Returns the ids that a search cannot tell from this one, which may be among them.
fn namesakes(id: &str, catalogue: &Catalogue) -> Vec<String> {
    let key = search_key(id);
    let mut ids = catalogue.ids();
    ids.retain(|known| search_key(known) == key);
    ids
}

/// Refuses the name of one of the project's own games. That of a built-in game is free to take.
fn refuse_taken_id(id: &str, catalogue: &Catalogue) -> Result<()> {
    let file = game_file(id, catalogue);
    if file.exists() {
        let message = format!("`{}` exists already, and is left as it is", slashed(&file));
        return Err(Diagnostic::error(Code::GameExists, message).hint("take another id"));
    }

    let is_own = |known: &String| game_file(known, catalogue).exists();
    if let Some(known) = namesakes(id, catalogue).into_iter().find(is_own) {
        let message = format!("the project has a game `{known}` already");
        return Err(Diagnostic::error(Code::GameExists, message).hint(like_hint(&known)));
    }
    Ok(())
}

/// Says what becomes of the `other` game, which the new game's id has found so far.
fn name_in_use(id: &str, other: &str, catalogue: &Catalogue) -> Diagnostic {
    if search_key(id) != search_key(other) {
        let message = format!("in this project, `{id}` now finds your game, and not `{other}`");
        let hint = format!(
            "`spielheft sheet {}` prints that",
            catalogue.argument(other)
        );
        return Diagnostic::note(Code::GameExists, message).hint(hint);
    }
    if id == other || catalogue.files.is_newcomer(&game_path(other)) {
        let message =
            format!("in this project, your game takes the place of the built-in `{other}`");
        let note = Diagnostic::note(Code::GameExists, message);
        return note.hint("to have both, give your game another id and title");
    }
    let message = format!("there is a built-in game `{other}`, whose name is nearly the same");
    Diagnostic::note(Code::GameExists, message).hint(like_hint(other))
}

fn like_hint(known: &str) -> String {
    format!("to start from it, write `spielheft new my-{known} --like {known}`")
}

/// Returns the text of the game's file, from one of the templates in `templates/new/`.
fn starter(call: &Call, options: &NewOptions) -> Result<String> {
    let mut langs: IndexSet<&str> = call.langs.iter().map(|lang| lang.base()).collect();
    if langs.is_empty() {
        langs.extend(USUAL_LANGUAGES);
    }
    let mut values = json!({
        "id": options.id,
        "title": title_of(&options.id),
        "schema": SCHEMA,
        "langs": langs,
    });

    let template = match &options.like {
        Some(name) => {
            values["base"] = base_game(&call.catalogue, name, &options.id)?;
            "new/like.toml.j2"
        }
        None if options.sheet_only => "new/sheet.toml.j2",
        None => "new/game.toml.j2",
    };
    render_text(&call.catalogue.files, template, &values)
}

/// Turns a valid id such as `long-race` into `Long Race`.
fn title_of(id: &str) -> String {
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    let words: Vec<String> = id.split('-').map(capitalise).collect();
    words.join(" ")
}

/// Returns what the starter shows of the game that the new one is `like`.
fn base_game(catalogue: &Catalogue, name: &str, new_id: &str) -> Result<Value> {
    let base = catalogue.plain(name)?;
    let id = &base.id;
    if !base.is_first_variant() {
        let variant = base.variant.as_deref().unwrap_or_default();
        let message = "`--like` takes a whole game, with all its variants";
        let hint = format!("write `--like {id}`, and play `{new_id}:{variant}`");
        return Err(Diagnostic::error(Code::BadLike, message).hint(hint));
    }
    refuse_unreachable_base(&base, new_id)?;

    let rules = base.definition.rules.as_ref();
    let code: Option<Vec<&str>> = rules.map(|rules| rules.code.trim().lines().collect());
    Ok(json!({ "id": id, "params": base.params, "code": code }))
}

/// Refuses a base that the new game's file could not name, since `like` takes an id.
fn refuse_unreachable_base(base: &Game, new_id: &str) -> Result<()> {
    if !base.is_found_by_id() {
        let path = &base.source.path;
        let message = format!("`--like` takes a game by its id, and no id finds `{path}`");
        let hint = "move the file into the project's `data/games/`, where its name is its id";
        return Err(Diagnostic::error(Code::BadLike, message).hint(hint));
    }

    let hidden = game_path(new_id);
    if base
        .defining_sources()
        .iter()
        .any(|source| source.path == hidden)
    {
        let message = format!("`{new_id}` would hide the built-in game that it is to start from");
        let hint = format!("take another id, or change a copy: `spielheft export {hidden}`");
        return Err(Diagnostic::error(Code::BadLike, message).hint(hint));
    }
    Ok(())
}
