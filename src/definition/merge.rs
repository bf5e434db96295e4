//! Lays a game over the one it is `like`, and a variant over both.
//!
//! This works on parsed TOML, before it becomes a struct, so that every value keeps its span.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::game::Definition;
use super::read::{deserialize, parse};
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source, Sources};

/// What a game never takes from the one it is `like`.
const NOT_INHERITED: [&str; 6] = ["aliases", "credit", "ruling", "examples", "claims", "text"];

/// What holds for all variants of a game.
pub(super) const NOT_IN_VARIANTS: [&str; 7] = [
    "format", "like", "variants", "aliases", "examples", "claims", "text",
];

/// How many games may be `like` one another in a row.
const MAX_CHAIN: usize = 8;

#[derive(Debug)]
pub struct Merged {
    pub definition: Definition,
    pub sources: Sources,
    pub variant: Option<String>,
    /// The games that this one is `like`, nearest first.
    pub bases: Vec<String>,
}

/// `find` gives the file of a game by its id. No `variant` means the first.
pub fn merge(
    source: Arc<Source>,
    variant: Option<&str>,
    find: impl Fn(&str) -> Result<Arc<Source>>,
) -> Result<Merged> {
    let mut bases = Vec::new();
    let mut chain = vec![source];
    while let Some((id, place)) = like(&chain[bases.len()])? {
        if bases.len() == MAX_CHAIN {
            let message =
                format!("`like` leads in a circle, or through more than {MAX_CHAIN} games");
            return Err(Diagnostic::error(Code::BadLike, message).at(place));
        }
        chain.push(find(&id).map_err(|error| error.at(place))?);
        bases.push(id);
    }

    let mut sources = Sources::default();
    let mut merged = DeTable::new();
    for source in chain.iter().rev() {
        for key in NOT_INHERITED {
            merged.remove(key);
        }
        let start = sources.add(source.clone());
        lay_over(&mut merged, shift_table(parse(source)?, start));
    }
    let variant = apply_variant(&mut merged, variant, &sources)?;
    Ok(Merged {
        definition: deserialize(merged, &sources)?,
        sources,
        variant,
        bases,
    })
}

fn like(source: &Arc<Source>) -> Result<Option<(String, Place)>> {
    let table = parse(source)?;
    Ok(table.get("like").and_then(|like| {
        Some((
            like.get_ref().as_str()?.to_owned(),
            source.place(like.span()),
        ))
    }))
}

fn apply_variant(
    game: &mut DeTable<'_>,
    wanted: Option<&str>,
    sources: &Sources,
) -> Result<Option<String>> {
    let variants = game
        .get("variants")
        .and_then(|value| value.get_ref().as_table());
    let variants = variants.cloned().unwrap_or_default();
    let is_wanted = |id: &str| wanted.is_none_or(|wanted| wanted.eq_ignore_ascii_case(id));
    let Some((id, changes)) = variants.iter().find(|(id, _)| is_wanted(id.get_ref())) else {
        let Some(wanted) = wanted else {
            return Ok(None);
        };
        let error = Diagnostic::unknown(
            Code::UnknownVariant,
            "variant",
            wanted,
            variants.keys().map(Spanned::get_ref),
        );
        return Err(if variants.is_empty() {
            error.hint("this game has no variants")
        } else {
            error
        });
    };
    let changes = changes.get_ref().as_table().cloned().unwrap_or_default();
    if let Some(key) = changes
        .keys()
        .find(|key| NOT_IN_VARIANTS.contains(&key.get_ref().as_ref()))
    {
        return Err(Diagnostic::error(
            Code::UnknownKey,
            format!("a variant cannot change `{}`", key.get_ref()),
        )
        .at(sources.place(key.span()))
        .hint("write it at the top of the file; an example or a claim takes `variant = \"…\"`"));
    }
    lay_over(game, changes);
    Ok(Some(id.get_ref().to_string()))
}

/// Each key replaces a whole value, but parameters change one by one.
fn lay_over<'a>(base: &mut DeTable<'a>, changes: DeTable<'a>) {
    for (key, value) in changes {
        match (
            base.get_mut(key.get_ref().as_ref()).map(Spanned::get_mut),
            value.get_ref(),
        ) {
            (Some(DeValue::Table(params)), DeValue::Table(changes))
                if key.get_ref() == "params" =>
            {
                set_params(params, changes.clone());
            }
            _ => drop(base.insert(key, value)),
        }
    }
}

/// `rounds = 5` changes only the default of a parameter that exists.
fn set_params<'a>(params: &mut DeTable<'a>, changes: DeTable<'a>) {
    for (name, value) in changes {
        match params
            .get_mut(name.get_ref().as_ref())
            .map(Spanned::get_mut)
        {
            Some(DeValue::Table(param)) if !value.get_ref().is_table() => {
                param.insert(Spanned::new(name.span(), "default".into()), value)
            }
            _ => params.insert(name, value),
        };
    }
}

/// Moves all spans to where the file starts among the [`Sources`].
fn shift_table(table: DeTable<'_>, start: usize) -> DeTable<'_> {
    table
        .into_iter()
        .map(|(key, value)| (shift(key, start), shift_value(value, start)))
        .collect()
}

fn shift_value(value: Spanned<DeValue<'_>>, start: usize) -> Spanned<DeValue<'_>> {
    let span = value.span();
    let value = match value.into_inner() {
        DeValue::Table(table) => DeValue::Table(shift_table(table, start)),
        DeValue::Array(items) => DeValue::Array(
            items
                .into_iter()
                .map(|item| shift_value(item, start))
                .collect(),
        ),
        other => other,
    };
    shift(Spanned::new(span, value), start)
}

fn shift<T>(item: Spanned<T>, start: usize) -> Spanned<T> {
    Spanned::new(
        item.span().start + start..item.span().end + start,
        item.into_inner(),
    )
}
