//! `spielheft show`: a game's rules, variants and parameters in the terminal.

use serde_json::json;

use super::context::Context;
use crate::definition::Literal;
use crate::diagnostic::Result;
use crate::document::booklet::{Booklet, Study};
use crate::render::fill_in;

#[derive(clap::Args)]
pub struct Args {
    /// An id, id:variant, a title, or the path of a .toml file
    game: String,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let catalogue = &context.catalogue;
    let game = catalogue.game(&args.game, &context.house_rules)?;
    let langs = if context.langs.is_empty() {
        vec![context.terminal_lang()]
    } else {
        context.langs.clone()
    };
    let booklet = Booklet::new(
        catalogue,
        &[Study::new(catalogue, &game, false)?],
        &langs,
        false,
    )?;
    let param = |(name, value): (&String, &Literal)| {
        let param = &game.definition.params[name];
        let (default, min, max, choices) = (&param.default, param.min, param.max, &param.choices);
        json!({ "name": name, "value": value, "default": default, "min": min, "max": max, "choices": choices, "fixed": param.fixed })
    };
    let mut shown = json!(booklet.games[0]);
    shown.as_object_mut().into_iter().for_each(|keys| {
        keys.retain(|key, _| !["emblem", "setup", "examples", "charts"].contains(&key.as_str()))
    });
    shown["variants"] = json!(game.definition.variants.keys().collect::<Vec<_>>());
    shown["params"] = game.params.iter().map(param).collect();
    shown["ruling"] = json!(game.definition.ruling);
    context.print(&shown, || {
        fill_in(
            &catalogue.files,
            "show.txt.j2",
            &json!({ "game": shown, "languages": booklet.languages }),
        )
    })
}
