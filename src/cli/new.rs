//! `spielheft new`: starts a game of one's own, and a project around it.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::context::Context;
use super::output::safe_name;
use crate::catalogue::search_key;
use crate::definition::game_schema;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{SETTINGS, write};
use crate::render::fill_in;

/// Where the first line of a new game tells editors to look.
const SCHEMA: &str = "game.schema.json";

#[derive(clap::Args)]
pub struct Args {
    /// The new game's id: small letters, digits and hyphens
    #[arg(value_name = "ID")]
    id: String,
    /// Start from this game, and keep whatever you do not change
    #[arg(long, value_name = "GAME", conflicts_with = "sheet_only")]
    like: Option<String>,
    /// Start a scoresheet without rules
    #[arg(long)]
    sheet_only: bool,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let (id, files) = (&args.id, &context.catalogue.files);
    let folder = files.project().unwrap_or(Path::new(""));
    let game = folder.join(format!("data/games/{id}.toml"));
    refuse_bad_id(id, &game, context)?;
    let schema = format!("{:#}\n", game_schema());
    let project = "# This file makes its folder a project, whose data/, locales/ and templates/ lie over the built-in ones.\n\
        format = 1\n\n# House rules for every command:\n# [house_rules]\n# GAME = { PARAMETER = 8 }\n";
    let wanted = [
        (game, starter(&args, context)?),
        (folder.join(SETTINGS), project.into()),
        (folder.join(SCHEMA), schema),
    ];
    let mut written: Vec<PathBuf> = Vec::new();
    for (path, text) in wanted.into_iter().filter(|(path, _)| !path.exists()) {
        write::create(&path, text.as_bytes())?;
        written.push(path);
    }
    let paths: Vec<String> = written
        .iter()
        .map(|path| path.display().to_string())
        .collect();
    let listed: Vec<Value> = paths.iter().map(|path| json!({ "path": path })).collect();
    context.print(&json!({ "game": id, "files": listed }), || {
        let texts = context.texts()?;
        let project = if folder == Path::new("") {
            String::new()
        } else {
            format!(" --project {}", folder.display())
        };
        let (paths, next) = (paths.join("\n"), texts.get("new-next"));
        Ok(format!(
            "{paths}\n\n{next}\n  spielheft check {id}{project}\n  spielheft sheet {id}{project}"
        ))
    })
}

fn refuse_bad_id(id: &str, path: &Path, context: &Context) -> Result<()> {
    let safe = safe_name(id);
    if safe != id || id.contains('_') {
        let error = Diagnostic::error(
            Code::BadId,
            format!("`{id}` cannot be an id: it takes small letters, digits and hyphens"),
        );
        return Err(if safe.ends_with('_') {
            error
        } else {
            error.hint(format!("did you mean `{safe}`?"))
        });
    }
    if path.exists() {
        let message = format!("`{}` exists already, and is left as it is", path.display());
        return Err(Diagnostic::error(Code::GameExists, message).hint("take another id"));
    }
    match context
        .catalogue
        .ids()
        .iter()
        .find(|known| search_key(known) == search_key(id))
    {
        Some(known) => Err(Diagnostic::error(
            Code::GameExists,
            format!("there is a game `{known}` already"),
        )
        .hint(format!(
            "to start from it, write `spielheft new my-{known} --like {known}`"
        ))),
        None => Ok(()),
    }
}

/// The text of the game's file, from `templates/new/`.
fn starter(args: &Args, context: &Context) -> Result<String> {
    let catalogue = &context.catalogue;
    let title = Vec::from_iter(
        args.id
            .split('-')
            .map(|word| word[..1].to_uppercase() + &word[1..]),
    )
    .join(" ");
    let langs: Vec<&str> = match &context.langs[..] {
        [] => vec!["de", "fr", "it", "en"],
        langs => indexmap::IndexSet::<_>::from_iter(langs.iter().map(|lang| lang.base()))
            .into_iter()
            .collect(),
    };
    let mut values = json!({ "id": args.id, "title": title, "schema": SCHEMA, "langs": langs });
    if let Some(name) = &args.like {
        let base = catalogue.plain(name)?;
        if !base.is_first_variant() {
            let variant = base.variant.unwrap_or_default();
            return Err(Diagnostic::error(
                Code::BadLike,
                "`--like` takes a whole game, with all its variants",
            )
            .hint(format!(
                "write `--like {}`, and play `{}:{variant}`",
                base.id, args.id
            )));
        }
        // `like` finds games by their ids, so not one that was named by its path.
        catalogue.plain(&base.id)?;
        let code = base
            .definition
            .rules
            .as_ref()
            .map(|rules| Vec::from_iter(rules.code.trim().lines()));
        values["base"] = json!({ "id": base.id, "params": base.params, "code": code });
    }
    let template = match (&args.like, args.sheet_only) {
        (Some(_), _) => "new/like.toml.j2",
        (None, true) => "new/sheet.toml.j2",
        (None, false) => "new/game.toml.j2",
    };
    fill_in(&catalogue.files, template, &values)
}
