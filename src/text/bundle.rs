//! The messages of one language, gathered from several files.

use std::sync::Arc;

use fluent::concurrent::FluentBundle;
use fluent::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, InlineExpression, Pattern};

use super::lang::Lang;
use super::layer::MessageFile;
use super::syntax::{self, Node};
use super::{calls, functions, overriding};
use crate::diagnostic::Place;

/// The messages of one language.
pub struct Bundle {
    lang: Lang,
    layers: Vec<Arc<MessageFile>>,
    fluent: FluentBundle<Arc<FluentResource>>,
}

/// A message whose placeables are filled in, before typography is applied.
pub(super) struct FormattedMessage {
    /// The text. Fluent makes one even where something is wrong.
    pub text: String,
    /// The first thing that was wrong, such as a variable without a value.
    pub fault: Option<String>,
}

impl Bundle {
    /// Gathers the messages of the `layers`. Later ones override earlier ones, and do so for a
    /// message's value and for each of its attributes one by one.
    pub fn new(lang: Lang, layers: Vec<Arc<MessageFile>>) -> Self {
        let mut fluent = FluentBundle::new_concurrent(vec![lang.plural_rules()]);
        // Fluent would otherwise put invisible marks of writing direction round each placeable.
        fluent.set_use_isolating(false);
        functions::add_to(&mut fluent, &lang);
        overriding::add_layers(&mut fluent, &layers);

        Self {
            lang,
            layers,
            fluent,
        }
    }

    /// Returns the language of its messages.
    pub(super) fn lang(&self) -> &Lang {
        &self.lang
    }

    /// Returns the text of a message, or of an attribute if the id is like `rule-seven.title`.
    pub(super) fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        let Some((message, attribute)) = id.split_once('.') else {
            return self.fluent.get_message(id)?.value();
        };
        let message = self.fluent.get_message(message)?;
        Some(message.get_attribute(attribute)?.value())
    }

    /// Fills in the placeables of one of its patterns.
    pub(super) fn format(&self, pattern: &Pattern<&str>, args: &FluentArgs) -> FormattedMessage {
        let mut errors = Vec::new();
        let text = self.fluent.format_pattern(pattern, Some(args), &mut errors);
        let error = errors.first().map(ToString::to_string);
        FormattedMessage {
            text: text.into_owned(),
            fault: self.faulty_call(pattern).map(str::to_owned).or(error),
        }
    }

    /// Returns where a message is written, in the last layer that has it.
    pub(super) fn place_of(&self, id: &str) -> Option<Place> {
        let mut last_first = self.layers.iter().rev();
        last_first.find_map(|layer| layer.place_of(id))
    }

    /// Returns why a call cannot be made that stands in a pattern, or in a term that this uses.
    fn faulty_call<'a>(&'a self, pattern: &'a Pattern<&'a str>) -> Option<&'a str> {
        let mut nodes = syntax::nodes(pattern);
        let terms: Vec<_> = nodes.iter().filter_map(|node| self.term(node)).collect();
        for pattern in terms.into_iter().flat_map(syntax::patterns) {
            nodes.extend(syntax::nodes(pattern));
        }

        nodes.into_iter().find_map(|node| match node {
            Node::Expression(expression, _) => calls::fault(expression),
            Node::Text(_) => None,
        })
    }

    /// Returns the term that a node refers to, if it refers to one.
    fn term(&self, node: &Node<'_>) -> Option<&Entry<&str>> {
        let Node::Expression(InlineExpression::TermReference { id, .. }, _) = node else {
            return None;
        };
        let entries = self.layers.iter().flat_map(|it| it.resource.entries());
        entries
            .filter(|entry| matches!(entry, Entry::Term(term) if term.id.name == id.name))
            .last()
    }
}
