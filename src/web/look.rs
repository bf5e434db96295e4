//! The fields that say how any document is printed: languages, paper, style and large print.

use serde::Serialize;

use super::command_line::CommandLine;
use super::page::Page;
use super::site::Site;
use crate::catalogue::Catalogue;
use crate::project::options::UsualLook;
use crate::text::Lang;

/// What the fields of `printing.html.j2` show while nothing is chosen.
#[derive(Serialize)]
pub struct Usual {
    #[serde(flatten)]
    look: UsualLook,
    /// The languages that most games have no text in.
    rare_languages: Vec<Lang>,
}

impl Site {
    /// Returns what a command uses where its flags say nothing.
    pub fn usual(&self, command: &str) -> Usual {
        let catalogue = self.catalogue().ok();
        Usual {
            look: self.usual_look(command, catalogue.as_ref()),
            rare_languages: catalogue.as_ref().map(rare_languages).unwrap_or_default(),
        }
    }

    /// Broken defaults count as none here, since the command itself reports them.
    fn usual_look(&self, command: &str, catalogue: Option<&Catalogue>) -> UsualLook {
        match catalogue {
            Some(catalogue) if !self.settings.no_defaults => {
                UsualLook::in_project(command, catalogue).unwrap_or_else(|_| UsualLook::built_in())
            }
            _ => UsualLook::built_in(),
        }
    }
}

fn rare_languages(catalogue: &Catalogue) -> Vec<Lang> {
    let mut langs = catalogue.locales.languages().to_vec();
    langs.retain(|lang| !catalogue.locales.has_most_games(lang));
    langs
}

impl Page {
    /// Returns a flag's value for a command: that of its field, or else the project's default.
    pub fn value_or_saved(&self, command: &CommandLine, flag: &str) -> Option<String> {
        if let Some(value) = self.form().value(flag) {
            return Some(value.to_owned());
        }
        self.usual_look(command).saved.remove(flag)
    }

    /// Adds the form's languages, paper, style and large print to a command.
    pub fn take_look(&self, command: &mut CommandLine) {
        self.take_languages(command);
        command.take_options(self.form(), &["paper", "style"]);
        command.take_switches(self.form(), &["large-print"]);
    }

    /// Adds the ticked languages to a command, unless it prints in those anyway.
    ///
    /// The first is set large, so that is the page's own. The others keep their usual order.
    pub fn take_languages(&self, command: &mut CommandLine) {
        let usual = self.usual_look(command);

        let mut tags = self.form().values("lang");
        if tags.is_empty() {
            tags.extend(usual.languages.iter().map(String::as_str));
        }
        tags.sort_by_key(|tag| usual_place(tag, &usual.languages));
        tags.sort_by_key(|tag| tag.split('-').next() != Some(self.visit().texts.lang().base()));

        if tags != usual.languages {
            command.option("lang", &tags.join(",")).typed_in("lang");
        }
    }

    fn usual_look(&self, command: &CommandLine) -> UsualLook {
        let site = &self.visit().site;
        let catalogue = site.catalogue().ok();
        site.usual_look(command.name(), catalogue.as_ref())
    }
}

/// Returns the place of a language among the usual ones. Any other comes after them.
fn usual_place(tag: &str, usual: &[String]) -> usize {
    let place = usual.iter().position(|other| other == tag);
    place.unwrap_or(usual.len())
}
