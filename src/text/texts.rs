//! Finds a message in the best language that has it, and makes it ready to print.

use fluent::FluentArgs;
use fluent_syntax::ast::Pattern;

use super::arg::Arg;
use super::bundle::Bundle;
use super::lang::Lang;
use super::numbers::{self, NumberFormat};
use super::prose::Block;
use super::typography;
use crate::diagnostic::{Code, Diagnostic, Warnings};

/// The message `name-<name>` has the reader's word for a name in the rules.
pub const NAME_PREFIX: &str = "name-";

/// The message `param-<name>` has the reader's words for a parameter.
pub const PARAM_PREFIX: &str = "param-";

/// Messages in the reader's language, and in the languages to fall back to.
///
/// An id may name an attribute, as in `rule-seven.title`. Asking for a message never fails: what is
/// missing or faulty becomes a warning, so that a page can still be printed.
pub struct Texts {
    /// The reader's language, and then those to fall back to. There is always at least one.
    bundles: Vec<Bundle>,
    /// The values that every message may use, which are a game's parameters.
    shared_args: Vec<(String, Arg)>,
    /// Whose messages these are, as warnings name it.
    owner: String,
    warnings: Warnings,
}

impl Texts {
    /// Makes the texts of an `owner`, such as a game. The first bundle is the reader's language.
    pub fn new(
        owner: &str,
        bundles: Vec<Bundle>,
        shared_args: Vec<(String, Arg)>,
        warnings: Warnings,
    ) -> Self {
        Self {
            bundles,
            shared_args,
            owner: owner.to_owned(),
            warnings,
        }
    }

    /// Returns the reader's language.
    pub fn lang(&self) -> &Lang {
        self.bundles[0].lang()
    }

    /// Returns whether any language has the message.
    pub fn has(&self, id: &str) -> bool {
        self.find(id).is_some()
    }

    /// Returns the language that the message will come in.
    pub fn lang_of(&self, id: &str) -> Option<&Lang> {
        let (bundle, _) = self.find(id)?;
        Some(bundle.lang())
    }

    /// Returns a message if the reader's own language has it.
    pub fn own(&self, id: &str) -> Option<String> {
        let is_own = self.lang_of(id) == Some(self.lang());
        is_own.then(|| self.get(id))
    }

    /// Returns a message that needs no values but the shared ones.
    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Returns a message with its values filled in, in the typography of its language.
    ///
    /// Its line breaks are kept. If no language has the message, the id stands in for it.
    pub fn format(&self, id: &str, args: &[(&str, Arg)]) -> String {
        let Some((bundle, pattern)) = self.find(id) else {
            let message = format!("{}: no language has `{id}`", self.owner);
            let warning = Diagnostic::warning(Code::MissingMessage, message);
            self.warnings.add(warning);
            return id.to_owned();
        };
        if bundle.lang() != self.lang() {
            self.warn_of_fallback(bundle.lang());
        }

        let formatted = bundle.format(pattern, &self.fluent_args(args));
        if let Some(fault) = formatted.fault {
            let message = format!("{}: `{id}` in `{}`: {fault}", self.owner, bundle.lang());
            let warning = Diagnostic::warning(Code::BadMessage, message);
            self.warnings.add(warning.at(bundle.place_of(id)));
        }
        typography::polish(&typography::tidy(&formatted.text), bundle.lang())
    }

    /// Returns a text that the program has put together, in the typography of the reader's language.
    pub fn polished(&self, text: &str) -> String {
        typography::polish(text, self.lang())
    }

    /// Returns the reader's word for a choice, a variable or a symbol of the rules, which is the
    /// message `name-<name>`. If no language has that, the name stands in for it.
    pub fn word_for(&self, name: &str) -> String {
        let id = format!("{NAME_PREFIX}{name}");
        if self.has(&id) {
            return self.get(&id);
        }

        let owner = &self.owner;
        let message = format!("{owner}: `{name}` is printed as the code spells it");
        let hint = format!("give it a word with the message `{id}`, in each language of the game");
        let warning = Diagnostic::warning(Code::MissingMessage, message).hint(hint);
        self.warnings.add(warning);
        name.to_owned()
    }

    /// Returns what goes wrong in formatting a message, if anything does. It adds no warning.
    pub fn fault(&self, id: &str, args: &[(&str, Arg)]) -> Option<String> {
        let (bundle, pattern) = self.find(id)?;
        bundle.format(pattern, &self.fluent_args(args)).fault
    }

    /// Returns a message as prose: a blank line starts a paragraph, and other breaks are spaces.
    pub fn paragraphs(&self, id: &str, args: &[(&str, Arg)]) -> Vec<String> {
        self.format(id, args)
            .split("\n\n")
            .map(|paragraph| paragraph.trim().replace('\n', " "))
            .filter(|paragraph| !paragraph.is_empty())
            .collect()
    }

    /// Returns a rule text as its paragraphs, lists and tables.
    pub fn blocks(&self, id: &str) -> Vec<Block> {
        Block::read_all(&self.get(id))
    }

    /// Returns the lines of a message such as `reminder`, without the blank ones.
    pub fn lines(&self, id: &str) -> Vec<String> {
        self.get(id)
            .lines()
            .map(|line| line.trim().to_owned())
            .filter(|line| !line.is_empty())
            .collect()
    }

    /// Joins items as the reader's language does, such as "a, b and c".
    pub fn list<S: AsRef<str>>(&self, items: &[S]) -> String {
        let items: Vec<&str> = items.iter().map(S::as_ref).collect();
        match items[..] {
            [] => String::new(),
            [only] => only.to_owned(),
            [ref rest @ .., last] => {
                let args = [("rest", rest.join(", ").into()), ("last", last.into())];
                self.format("list-and", &args)
            }
        }
    }

    /// Returns the sign that stands before the decimals in the reader's language.
    pub fn decimal_point(&self) -> char {
        numbers::decimal_mark(self.lang())
    }

    /// Returns the sign that the reader's spreadsheet expects before the decimals.
    pub fn spreadsheet_decimal_point(&self) -> char {
        numbers::spreadsheet_decimal_mark(self.lang())
    }

    /// Writes a statistic for the reader, rounded to at most `decimals` places.
    pub fn number(&self, value: f64, decimals: u8) -> String {
        NumberFormat::with_decimals(0, decimals).write(value, self.lang())
    }

    /// Writes a statistic for the reader with exactly so many decimals, so that a column lines up.
    pub fn fixed_number(&self, value: f64, decimals: u8) -> String {
        NumberFormat::with_decimals(decimals, decimals).write(value, self.lang())
    }

    /// Returns the first bundle that has a message, and the message's text in it.
    fn find(&self, id: &str) -> Option<(&Bundle, &Pattern<&str>)> {
        self.bundles
            .iter()
            .find_map(|bundle| Some((bundle, bundle.pattern(id)?)))
    }

    /// Gathers the shared values and `args`. Of two with the same name, that of `args` holds.
    fn fluent_args<'a>(&'a self, args: &'a [(&str, Arg)]) -> FluentArgs<'a> {
        let mut values = FluentArgs::new();
        for (name, arg) in &self.shared_args {
            values.set(name.as_str(), arg.to_fluent());
        }
        for (name, arg) in args {
            values.set(*name, arg.to_fluent());
        }
        values
    }

    fn warn_of_fallback(&self, fallback: &Lang) {
        let owner = &self.owner;
        let lang = self.lang();
        let message =
            format!("{owner}: some text is missing in `{lang}`, so `{fallback}` stands in");
        let hint = format!("`spielheft check --lang {lang}` lists what is missing");
        let warning = Diagnostic::warning(Code::Fallback, message).hint(hint);
        self.warnings.add(warning);
    }
}
