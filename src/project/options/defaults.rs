//! Merges `[defaults]` of `spielheft.toml` into the options that a caller has given.

use std::collections::BTreeSet;

use super::Options;
use super::flags::{BadValue, Flags, says_nothing, words_between_commas};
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
}

impl CommandFlags {
    /// Lists the flags of a command that takes options of this type.
    pub fn of<O: Options>(command: &'static str) -> Self {
        let mut options = O::default();
        let flags = flags_of(&mut options);
        Self {
            command,
            flags: flags.all.iter().map(|flag| flag.name).collect(),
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
/// A default gives way to a given option that it conflicts with, and to an earlier default.
/// [`saved_defaults`] says which is earlier. The order of `commands` does not count.
pub fn merge<O: Options>(given: &O, commands: &[&str], catalogue: &Catalogue) -> Result<O> {
    let mut options = given.clone();
    let mut flags = flags_of(&mut options);
    validate_given(&flags)?;
    if !given.common().no_defaults {
        fill_open_flags(&mut flags, commands, catalogue)?;
    }

    // The flags borrow the options' fields.
    drop(flags);
    Ok(options)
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

/// Sets each flag that is still open to its first default, unless a flag in use rules it out.
fn fill_open_flags(flags: &mut Flags<'_>, commands: &[&str], catalogue: &Catalogue) -> Result<()> {
    // A flag that is settled takes no further default. One that is in use also rules out those that
    // it conflicts with. A switch that a default turns off is settled, but not in use.
    let mut in_use = given_names(flags);
    let mut settled = in_use.clone();
    settled.extend(&flags.replaced);

    for saved in saved_defaults(catalogue) {
        if saved.command.is_some_and(|own| !commands.contains(&own)) {
            continue;
        }
        let Some(flag) = flags.all.iter_mut().find(|flag| flag.name == saved.flag) else {
            continue;
        };
        let was_open = settled.insert(flag.name);
        if !was_open || is_ruled_out(flag.name, &flags.conflicts, &in_use) {
            continue;
        }

        let place = catalogue.settings_source.place(saved.value.span());
        (flag.set)(&saved.value).map_err(|fault| invalid(flag.name, &fault).at(place))?;
        if !says_nothing(&saved.value) {
            in_use.insert(flag.name);
        }
    }
    Ok(())
}

/// Returns whether a flag, which is not in use itself, conflicts with one that is.
fn is_ruled_out(name: &str, conflicts: &[[&str; 2]], in_use: &BTreeSet<&str>) -> bool {
    conflicts
        .iter()
        .filter(|pair| pair.contains(&name))
        .flatten()
        .any(|other| in_use.contains(other))
}

fn invalid(flag: &str, BadValue { value, why }: &BadValue) -> Diagnostic {
    let message = format!("invalid value '{value}' for `{flag}`: {why}");
    Diagnostic::error(Code::BadValue, message)
}

/// Returns the project's defaults: those for one command before the general ones.
///
/// Each of the two groups is in the file's order.
fn saved_defaults(catalogue: &Catalogue) -> Vec<SavedDefault<'_>> {
    let mut own = Vec::new();
    let mut general = Vec::new();
    for (key, preset) in &catalogue.settings.defaults {
        match &preset.value {
            DefaultsEntry::Flag(value) => general.push(SavedDefault {
                command: None,
                flag: key.replace('_', "-"),
                value: preset.with_value(value.clone()),
            }),
            DefaultsEntry::Command(flags) => {
                own.extend(flags.iter().map(|(flag, value)| SavedDefault {
                    command: Some(key),
                    flag: flag.replace('_', "-"),
                    value: value.clone(),
                }))
            }
        }
    }
    own.append(&mut general);
    own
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

    // The call refuses an unknown language too, but no longer knows the line that it stands on.
    if saved.flag == "lang" {
        for tag in words_between_commas(&saved.value) {
            Lang::among(tag.trim(), catalogue.locales.languages())?;
        }
    }
    Ok(())
}
