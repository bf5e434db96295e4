//! Words: Fluent messages, fallback between languages, and each language's typography.

mod lang;
mod layer;
mod typography;

use std::sync::Arc;

use fluent::concurrent::FluentBundle;
use fluent::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use crate::definition::Literal;
use crate::diagnostic::{Code, Diagnostic, Warnings};

pub use lang::Lang;
pub use layer::{Layer, Message};

/// A value for a message.
#[derive(Clone, Debug)]
pub enum Arg {
    Number(i64),
    /// A word that a message can select on.
    Word(String),
    /// Somebody's text, such as a name. Typography leaves it alone.
    Verbatim(String),
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&Literal> for Arg {
    fn from(value: &Literal) -> Self {
        value
            .as_int()
            .map_or_else(|| Self::Word(value.to_string()), Self::Number)
    }
}

/// The messages of one language.
pub struct Bundle {
    lang: Lang,
    layers: Vec<Arc<Layer>>,
    fluent: FluentBundle<Arc<FluentResource>>,
}

impl Bundle {
    /// Later layers replace earlier ones, message by message.
    pub fn new(lang: Lang, layers: Vec<Arc<Layer>>) -> Self {
        let mut fluent = FluentBundle::new_concurrent(vec![lang.plural_rules()]);
        fluent.set_use_isolating(false);
        for layer in &layers {
            fluent.add_resource_overriding(layer.resource.clone());
        }
        Self {
            lang,
            layers,
            fluent,
        }
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        match id.split_once('.') {
            Some((id, attribute)) => Some(
                self.fluent
                    .get_message(id)?
                    .get_attribute(attribute)?
                    .value(),
            ),
            None => self.fluent.get_message(id)?.value(),
        }
    }
}

/// Messages in the reader's language, and in the languages to fall back to.
///
/// An id may name an attribute, as in `rule-seven.title`.
pub struct Texts {
    bundles: Vec<Bundle>,
    /// What every message may use: a game's parameters.
    args: Vec<(String, Arg)>,
    /// Whose messages these are, for warnings.
    owner: String,
    warnings: Warnings,
}

impl Texts {
    /// The first bundle is the reader's language.
    pub fn new(
        owner: &str,
        bundles: Vec<Bundle>,
        args: Vec<(String, Arg)>,
        warnings: Warnings,
    ) -> Self {
        Self {
            bundles,
            args,
            owner: owner.to_owned(),
            warnings,
        }
    }

    pub fn lang(&self) -> &Lang {
        &self.bundles[0].lang
    }

    /// Whether any language has the message.
    pub fn has(&self, id: &str) -> bool {
        self.lang_of(id).is_some()
    }

    /// The language that the message will come in.
    pub fn lang_of(&self, id: &str) -> Option<&Lang> {
        self.bundle_of(id).map(|bundle| &bundle.lang)
    }

    fn bundle_of(&self, id: &str) -> Option<&Bundle> {
        self.bundles
            .iter()
            .find(|bundle| bundle.pattern(id).is_some())
    }

    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Keeps the message's line breaks. Every fallback and every fault becomes a warning.
    pub fn format(&self, id: &str, args: &[(&str, Arg)]) -> String {
        let (owner, lang) = (&self.owner, self.lang());
        let Some((bundle, pattern)) = self
            .bundles
            .iter()
            .find_map(|bundle| Some((bundle, bundle.pattern(id)?)))
        else {
            self.warnings.add(Diagnostic::warning(
                Code::MissingMessage,
                format!("{owner}: no language has `{id}`"),
            ));
            return id.to_owned();
        };
        if bundle.lang != *lang {
            let message = format!(
                "{owner}: some text is missing in `{lang}`, so `{}` stands in",
                bundle.lang
            );
            let hint = format!("`spielheft check --lang {lang}` lists what is missing");
            self.warnings
                .add(Diagnostic::warning(Code::Fallback, message).hint(hint));
        }
        let (text, fault) = self.fill(bundle, pattern, args);
        if let Some(error) = fault {
            let place = bundle
                .layers
                .iter()
                .rev()
                .find_map(|layer| layer.place_of(id));
            let message = format!("{owner}: `{id}` in `{}`: {error}", bundle.lang);
            self.warnings
                .add(Diagnostic::warning(Code::BadMessage, message).at(place));
        }
        typography::polish(&text, &bundle.lang)
    }

    /// Why the message cannot be formatted, if it cannot.
    pub fn fault(&self, id: &str, args: &[(&str, Arg)]) -> Option<String> {
        let bundle = self.bundle_of(id)?;
        self.fill(bundle, bundle.pattern(id)?, args).1
    }

    fn fill(
        &self,
        bundle: &Bundle,
        pattern: &Pattern<&str>,
        args: &[(&str, Arg)],
    ) -> (String, Option<String>) {
        let mut values = FluentArgs::new();
        let shared = self.args.iter().map(|(name, arg)| (name.as_str(), arg));
        for (name, arg) in shared.chain(args.iter().map(|(name, arg)| (*name, arg))) {
            let value = match arg {
                Arg::Number(number) => FluentValue::from(*number),
                Arg::Word(word) => FluentValue::from(word.as_str()),
                Arg::Verbatim(text) => FluentValue::from(typography::protect(text)),
            };
            values.set(name, value);
        }
        let mut errors = Vec::new();
        let text = bundle
            .fluent
            .format_pattern(pattern, Some(&values), &mut errors);
        (text.into_owned(), errors.first().map(ToString::to_string))
    }

    /// Prose: a blank line starts a paragraph, and other line breaks are spaces.
    pub fn paragraphs(&self, id: &str, args: &[(&str, Arg)]) -> Vec<String> {
        let text = self.format(id, args);
        let paragraphs = text
            .split("\n\n")
            .map(|paragraph| paragraph.trim().replace('\n', " "));
        paragraphs
            .filter(|paragraph| !paragraph.is_empty())
            .collect()
    }

    /// The lines of a message such as `reminder`.
    pub fn lines(&self, id: &str) -> Vec<String> {
        self.get(id)
            .lines()
            .map(|line| line.trim().to_owned())
            .filter(|line| !line.is_empty())
            .collect()
    }

    /// "a, b and c".
    pub fn list<S: AsRef<str>>(&self, items: &[S]) -> String {
        let items: Vec<&str> = items.iter().map(S::as_ref).collect();
        match items.split_last() {
            None => String::new(),
            Some((only, [])) => (*only).to_owned(),
            Some((last, rest)) => self.format(
                "list-and",
                &[("rest", rest.join(", ").into()), ("last", (*last).into())],
            ),
        }
    }

    pub fn decimal_point(&self) -> char {
        typography::separators(self.lang()).0
    }

    /// Rounded to at most `decimals` places.
    pub fn number(&self, value: f64, decimals: usize) -> String {
        typography::number(value, decimals, self.lang())
    }
}
