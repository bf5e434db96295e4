//! Merges `[defaults]` of `spielheft.toml` into the options that a caller has given.

use std::collections::{BTreeMap, BTreeSet};

use super::Options;
use super::flags::{BadValue, Flags, says_nothing, words_between_commas};
use super::origins::{Origin, Origins};
use crate::catalogue::Catalogue;
use crate::definition::project::DefaultsEntry;
use crate::definition::{At, Literal};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::text::Lang;

/// A command, and the flags that `[defaults]` may set for it.
pub struct CommandFlags {
    /// The command's name.
    pub command: &'static str,
    /// The long names of its flags.
    pub flags: Vec<&'static str>,
    /// Those of them that take no general default.
    specific: Vec<&'static str>,
}

impl CommandFlags {
    /// Lists the flags of a command that takes options of this type.
    pub fn of<O: Options>(command: &'static str) -> Self {
        let mut options = O::default();
        let flags = flags_of(&mut options);
        Self {
            command,
            flags: flags.all.iter().map(|flag| flag.name).collect(),
            specific: flags.specific.clone(),
        }
    }
}

/// One line of `[defaults]`, or of `[defaults.<command>]`.
struct SavedDefault<'a> {
    /// The command that it is for, or `None` if it is for every command that has the flag.
    command: Option<&'a str>,
    flag: String,
    value: At<Literal>,
}

impl SavedDefault<'_> {
    fn origin(&self) -> Origin {
        match self.command {
            Some(_) => Origin::CommandDefault,
            None => Origin::GeneralDefault,
        }
    }

    /// Returns its place in the order of `commands`, or `None` if it is for another command.
    fn rank(&self, commands: &[&str]) -> Option<usize> {
        match self.command {
            Some(own) => commands.iter().position(|command| *command == own),
            None => Some(commands.len()),
        }
    }
}

/// Options that the project's defaults have completed.
pub struct MergedOptions<O> {
    /// The values.
    pub options: O,
    /// Where each of them comes from.
    pub origins: Origins,
}

/// Refuses a default for a command, a flag or a language that does not exist, whichever job runs.
pub fn validate(catalogue: &Catalogue, commands: &[CommandFlags]) -> Result<()> {
    for saved in saved_defaults(catalogue) {
        let place = catalogue.settings_source.place(saved.value.span());
        validate_default(&saved, catalogue, commands).map_err(|error| error.at(place))?;
    }
    Ok(())
}

/// Returns the given options, with what they leave open taken from the defaults of these commands.
///
/// A default gives way to a given option that it does not fit, and to an earlier default. Those of
/// `commands` come first, in that order, and then the general ones.
pub fn merge<O: Options>(
    given: &O,
    commands: &[&str],
    catalogue: &Catalogue,
) -> Result<MergedOptions<O>> {
    let mut options = given.clone();
    let flags = flags_of(&mut options);
    validate_given(&flags)?;

    // A flag that is settled takes no further default. One that is in use also rules out those that
    // it conflicts with. A switch that a default turns off is settled, but not in use.
    let mut origins = Origins::default();
    for name in given_names(&flags) {
        origins.insert(name, Origin::Given);
    }
    let mut settled = given_names(&flags);
    settled.extend(&flags.replaced);

    let mut merged = MergedOptions {
        options: given.clone(),
        origins,
    };
    if given.common().no_defaults {
        return Ok(merged);
    }
    for saved in defaults_for(commands, catalogue) {
        let Some(flag) = flags.all.iter().find(|flag| flag.name == saved.flag) else {
            continue;
        };
        if saved.command.is_none() && flags.specific.contains(&flag.name) {
            continue;
        }
        if settled.insert(flag.name) {
            let place = catalogue.settings_source.place(saved.value.span());
            merged
                .take_default(flag.name, &saved)
                .map_err(|fault| invalid(flag.name, &fault).at(place))?;
        }
    }
    Ok(merged)
}

impl<O: Options> MergedOptions<O> {
    /// Sets an open flag to its default, unless a flag in use rules that out.
    fn take_default(
        &mut self,
        name: &'static str,
        saved: &SavedDefault<'_>,
    ) -> Result<(), BadValue> {
        // Whether two flags fit together may depend on their values, so this tries it on a copy.
        let mut trial = self.options.clone();
        let outcome = set_flag(&mut trial, name, &saved.value);
        if is_ruled_out(name, &flags_of(&mut trial), &self.origins) {
            return Ok(());
        }
        outcome?;

        self.options = trial;
        if !says_nothing(&saved.value) {
            self.origins.insert(name, saved.origin());
        }
        Ok(())
    }
}

/// Returns a command's defaults as they would be typed, by the names of their flags.
pub fn as_typed(command: &str, catalogue: &Catalogue) -> BTreeMap<String, String> {
    let mut typed = BTreeMap::new();
    for saved in defaults_for(&[command], catalogue) {
        let words = words_between_commas(&saved.value);
        typed.entry(saved.flag).or_insert(words.join(","));
    }
    typed
}

/// Sets a flag that these options have, whatever its value was.
pub fn overrule<O: Options>(options: &mut O, name: &str, value: &Literal) -> Result<()> {
    set_flag(options, name, value).map_err(|fault| invalid(name, &fault))
}

fn set_flag<O: Options>(options: &mut O, name: &str, value: &Literal) -> Result<(), BadValue> {
    let mut flags = flags_of(options);
    let flag = flags.all.iter_mut().find(|flag| flag.name == name);
    (flag.expect("options always list the same flags").set)(value)
}

fn flags_of<O: Options>(options: &mut O) -> Flags<'_> {
    let mut flags = Flags::default();
    options.list_flags(&mut flags);
    flags
}

fn given_names(flags: &Flags<'_>) -> BTreeSet<&'static str> {
    let given = flags.all.iter().filter(|flag| flag.is_given);
    given.map(|flag| flag.name).collect()
}

/// Refuses what the command line could not have said, but a user of the library can.
fn validate_given(flags: &Flags<'_>) -> Result<()> {
    for flag in &flags.all {
        if let Some(fault) = &flag.fault {
            return Err(invalid(flag.name, fault));
        }
    }

    let given = given_names(flags);
    for [one, other] in &flags.conflicts {
        if given.contains(one) && given.contains(other) {
            let message = format!("`{one}` cannot be used with `{other}`");
            return Err(Diagnostic::error(Code::BadValue, message));
        }
    }
    Ok(())
}

/// Returns whether a flag, which is not in use itself, does not fit one that is.
fn is_ruled_out(name: &str, flags: &Flags<'_>, in_use: &Origins) -> bool {
    let pairs = flags.conflicts.iter().chain(&flags.mismatches);
    pairs
        .filter(|pair| pair.contains(&name))
        .flatten()
        .any(|other| in_use.of(other).is_some())
}

fn invalid(flag: &str, BadValue { value, why }: &BadValue) -> Diagnostic {
    let message = format!("invalid value '{value}' for `{flag}`: {why}");
    Diagnostic::error(Code::BadValue, message)
}

/// Returns the defaults of each of these commands in turn, and then the general ones.
fn defaults_for<'a>(commands: &[&str], catalogue: &'a Catalogue) -> Vec<SavedDefault<'a>> {
    let mut defaults = saved_defaults(catalogue);
    defaults.retain(|saved| saved.rank(commands).is_some());
    defaults.sort_by_key(|saved| saved.rank(commands));
    defaults
}

/// Returns all of the project's defaults, in the file's order.
fn saved_defaults(catalogue: &Catalogue) -> Vec<SavedDefault<'_>> {
    let mut all = Vec::new();
    for (key, entry) in &catalogue.settings.defaults {
        match &entry.value {
            DefaultsEntry::Flag(value) => all.push(SavedDefault {
                command: None,
                flag: key.replace('_', "-"),
                value: entry.with_value(value.clone()),
            }),
            DefaultsEntry::Command(flags) => {
                all.extend(flags.iter().map(|(flag, value)| SavedDefault {
                    command: Some(key),
                    flag: flag.replace('_', "-"),
                    value: value.clone(),
                }))
            }
        }
    }
    all
}

fn validate_default(
    saved: &SavedDefault<'_>,
    catalogue: &Catalogue,
    commands: &[CommandFlags],
) -> Result<()> {
    let names = commands.iter().map(|known| known.command);
    if let Some(command) = saved.command
        && !names.clone().any(|name| name == command)
    {
        return Err(Diagnostic::unknown(
            Code::UnknownKey,
            "command",
            command,
            names,
        ));
    }

    let flags: BTreeSet<&str> = commands
        .iter()
        .filter(|known| saved.command.is_none_or(|own| own == known.command))
        .flat_map(|known| known.flags.iter().copied())
        .collect();
    if !flags.contains(saved.flag.as_str()) {
        return Err(Diagnostic::unknown(
            Code::UnknownKey,
            "flag",
            &saved.flag,
            flags,
        ));
    }

    if saved.command.is_none() {
        refuse_specific_flag(&saved.flag, commands)?;
    }

    // The call refuses an unknown language too, but no longer knows the line that it stands on.
    if saved.flag == "lang" {
        for tag in words_between_commas(&saved.value) {
            Lang::among(tag.trim(), catalogue.locales.languages())?;
        }
    }
    Ok(())
}

/// Refuses a general default that none of the commands with this flag would take.
fn refuse_specific_flag(flag: &str, commands: &[CommandFlags]) -> Result<()> {
    let mut tables = Vec::new();
    for known in commands.iter().filter(|known| known.flags.contains(&flag)) {
        if !known.specific.contains(&flag) {
            return Ok(());
        }
        tables.push(format!("`[defaults.{}]`", known.command));
    }
    let message = format!("`{flag}` cannot be a default for all commands");
    let hint = format!("write it under {}", tables.join(" or "));
    Err(Diagnostic::error(Code::UnknownKey, message).hint(hint))
}
