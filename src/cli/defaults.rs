//! `[defaults]` in `spielheft.toml`: flags that a command gets unless they are typed.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};

use crate::catalogue::Catalogue;
use crate::definition::project::Preset;
use crate::definition::{At, Literal};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::Lang;

/// These choose the project and its defaults, so they cannot come from there.
const ONLY_TYPED: [&str; 4] = ["project", "no-defaults", "help", "version"];

/// Ways to say who plays. One that is typed replaces the defaults of all.
const PEOPLE: [&str; 3] = ["players", "names", "roster"];

struct Saved {
    /// `None` for every command that has the flag.
    command: Option<String>,
    flag: String,
    value: At<Literal>,
}

/// A command's own come before the general ones.
fn saved(catalogue: &Catalogue) -> Vec<Saved> {
    let mut saved = Vec::new();
    for (key, preset) in &catalogue.settings.defaults {
        let mut add = |command: Option<&String>, flag: &str, value| {
            saved.push(Saved {
                command: command.cloned(),
                flag: flag.replace('_', "-"),
                value,
            });
        };
        match &**preset {
            Preset::Flag(value) => add(None, key, preset.with(value.clone())),
            Preset::Command(flags) => flags
                .iter()
                .for_each(|(flag, value)| add(Some(key), flag, value.clone())),
        }
    }
    saved.sort_by_key(|saved| saved.command.is_none());
    saved
}

/// The flags of a program and of those of its commands that `wanted` picks.
fn flags<'a>(
    program: &'a Command,
    wanted: impl Fn(&str) -> bool + 'a,
) -> impl Iterator<Item = (&'a str, &'a Arg)> {
    let commands = program
        .get_subcommands()
        .filter(move |command| wanted(command.get_name()));
    let args = commands.chain([program]).flat_map(Command::get_arguments);
    args.filter_map(|arg| {
        Some((
            arg.get_long().filter(|long| !ONLY_TYPED.contains(long))?,
            arg,
        ))
    })
}

/// Refuses a default for a command or a flag that does not exist, whichever command runs.
pub fn validate(program: &Command, catalogue: &Catalogue) -> Result<()> {
    for Saved {
        command,
        flag,
        value,
    } in &saved(catalogue)
    {
        let place = catalogue.settings_source.place(value.span());
        if let Some(name) = command
            .as_ref()
            .filter(|name| program.find_subcommand(name).is_none())
        {
            let known = program.get_subcommands().map(Command::get_name);
            return Err(Diagnostic::unknown(Code::UnknownKey, "command", name, known).at(place));
        }
        let known = flags(program, |name| {
            command.as_ref().is_none_or(|command| command == name)
        });
        let known: std::collections::BTreeSet<&str> = known.map(|(long, _)| long).collect();
        if !known.contains(flag.as_str()) {
            return Err(Diagnostic::unknown(Code::UnknownKey, "flag", flag, known).at(place));
        }
        if flag == "lang" {
            for tag in value.to_string().trim_matches(['[', ']']).split(',') {
                Lang::among(tag.trim(), catalogue.locales.languages())
                    .map_err(|error| error.at(place.clone()))?;
            }
        }
    }
    Ok(())
}

/// Reads the typed `line`, and what it leaves open from the defaults of these `commands`.
pub fn complete(
    program: &Command,
    commands: &[&str],
    line: &[OsString],
    catalogue: &Catalogue,
) -> Result<ArgMatches> {
    let parse = |line: &[OsString]| program.clone().try_get_matches_from(line);
    let typed =
        parse(line).map_err(|error| Diagnostic::error(Code::BadValue, first_line(&error)))?;
    let own = typed.subcommand().map_or(&typed, |(_, own)| own);
    let find = |flag: &str| {
        flags(program, |name| commands.contains(&name))
            .find(|(long, _)| *long == flag)
            .map(|(_, arg)| arg)
    };
    let is_typed = |flag: &str| {
        find(flag).is_some_and(|arg| {
            own.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
        })
    };
    let names_a_file = is_typed("output")
        && own
            .get_raw("output")
            .into_iter()
            .flatten()
            .any(|path| Path::new(path).extension().is_some());
    let (mut line, mut matches, mut settled) = (line.to_vec(), typed.clone(), Vec::new());
    for Saved {
        command: owner,
        flag,
        value,
    } in saved(catalogue)
    {
        let is_replaced = is_typed(&flag)
            || PEOPLE.contains(&flag.as_str()) && PEOPLE.into_iter().any(is_typed)
            || flag == "format" && names_a_file;
        let applies = owner.is_none_or(|owner| commands.contains(&owner.as_str()))
            && !is_replaced
            && !settled.contains(&flag);
        let Some(arg) = find(&flag).filter(|_| applies) else {
            continue;
        };
        let end = line
            .iter()
            .position(|word| word == "--")
            .unwrap_or(line.len());
        let words = words(&flag, arg, &value);
        let longer = [&line[..end], &words, &line[end..]].concat();
        match parse(&longer) {
            Ok(parsed) => (line, matches) = (longer, parsed),
            // What is typed wins over a default that it rules out.
            Err(error) if error.kind() == ErrorKind::ArgumentConflict && words.len() < 2 => {}
            Err(error) => {
                let place = catalogue.settings_source.place(value.span());
                return Err(Diagnostic::error(Code::BadValue, first_line(&error)).at(place));
            }
        }
        settled.push(flag);
    }
    Ok(matches)
}

/// The flag as it would be typed.
fn words(flag: &str, arg: &Arg, value: &Literal) -> Vec<OsString> {
    match value {
        Literal::Bool(false) if !arg.get_action().takes_values() => Vec::new(),
        Literal::Bool(true) if !arg.get_action().takes_values() => vec![format!("--{flag}").into()],
        Literal::List(items) => items
            .iter()
            .flat_map(|item| words(flag, arg, item))
            .collect(),
        _ => vec![format!("--{flag}={value}").into()],
    }
}

/// Clap's complaint without its usage text.
fn first_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let complaint = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .next()
        .unwrap_or_default();
    complaint.split_whitespace().collect::<Vec<_>>().join(" ")
}
