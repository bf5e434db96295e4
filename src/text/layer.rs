//! One parsed Fluent file, and what its messages are made of.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::definition::InlineText;
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};
use crate::files::typing_hint;

/// Fluent's parser recurses once for each open brace.
const MAX_NESTING: usize = 64;

#[derive(Debug)]
pub struct Layer {
    pub(super) resource: Arc<FluentResource>,
    /// The whole file, or the one value of a game's `[text]` table.
    pub origin: Place,
    inline: bool,
}

/// A message or an attribute, as `check` compares it between languages.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: String,
    pub place: Place,
    pub variables: BTreeSet<String>,
    /// The numbers that it states in digits.
    pub numbers: BTreeSet<String>,
}

impl Layer {
    pub fn file(source: &Arc<Source>) -> Result<Arc<Self>> {
        Self::parse(source.text.clone(), source.place(0..0), false)
    }

    pub fn inline(id: &str, text: &InlineText, place: Place) -> Result<Arc<Self>> {
        let indent = |text: &str| text.trim().replace('\n', "\n        ");
        let code = match text {
            InlineText::Plain(text) => format!("{id} = {}\n", indent(text)),
            InlineText::Titled { title, text } => {
                format!("{id} = {}\n    .title = {}\n", indent(text), indent(title))
            }
        };
        Self::parse(code, place, true)
    }

    fn parse(code: String, origin: Place, inline: bool) -> Result<Arc<Self>> {
        let error = |message: String, offset: usize| {
            let place = if inline {
                origin.clone()
            } else {
                origin.source.place(offset..offset + 1)
            };
            Diagnostic::error(Code::BadFluent, message).at(place)
        };
        let mut depth = 0_usize;
        for (offset, bracket) in code.match_indices(['{', '}', '(', ')']) {
            depth = if "{(".contains(bracket) {
                depth + 1
            } else {
                depth.saturating_sub(1)
            };
            if depth > MAX_NESTING {
                return Err(error(
                    format!("brackets are nested more than {MAX_NESTING} deep"),
                    offset,
                ));
            }
        }
        match FluentResource::try_new(code) {
            Ok(resource) => Ok(Arc::new(Self {
                resource: Arc::new(resource),
                origin,
                inline,
            })),
            Err((resource, errors)) => {
                // An unclosed brace is noticed only where the next message starts.
                let end = errors[0]
                    .slice
                    .as_ref()
                    .map_or(usize::MAX, |junk| junk.end.saturating_sub(1));
                let offset = errors[0].pos.start.min(end).min(resource.source().len());
                let error = error(errors[0].kind.to_string(), offset);
                let usual = match inline {
                    true => "a text cannot be empty, and puts a value in braces: { $rounds }",
                    false => {
                        "write `id = text`, indent further lines, and put a value in braces: { $rounds }"
                    }
                };
                let hint = error.place.as_ref().and_then(typing_hint).unwrap_or(usual);
                Err(error.hint(hint))
            }
        }
    }

    pub(super) fn place_of(&self, id: &str) -> Option<Place> {
        self.messages()
            .into_iter()
            .find(|message| message.id == id)
            .map(|message| message.place)
    }

    /// In the file's order.
    pub fn messages(&self) -> Vec<Message> {
        let mut found = Vec::new();
        for entry in self.resource.entries() {
            let Entry::Message(message) = entry else {
                continue;
            };
            let name = message.id.name;
            found.extend(
                message
                    .value
                    .iter()
                    .map(|value| self.describe(name.to_owned(), name, value)),
            );
            for attribute in &message.attributes {
                let id = format!("{name}.{}", attribute.id.name);
                found.push(self.describe(id, attribute.id.name, &attribute.value));
            }
        }
        found
    }

    /// `name` is a slice of the parsed text, which is how its place is known.
    fn describe(&self, id: String, name: &str, pattern: &Pattern<&str>) -> Message {
        let start = name.as_ptr().addr() - self.resource.source().as_ptr().addr();
        let place = if self.inline {
            self.origin.clone()
        } else {
            self.origin.source.place(start..start + name.len())
        };
        let mut message = Message {
            id,
            place,
            variables: BTreeSet::new(),
            numbers: BTreeSet::new(),
        };
        message.read_pattern(pattern);
        message
    }
}

impl Message {
    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let numbers = value
                        .split(|c: char| !c.is_ascii_digit())
                        .filter(|digits| !digits.is_empty());
                    self.numbers.extend(numbers.map(str::to_owned));
                }
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Select {
            selector: inline, ..
        }
        | Expression::Inline(inline)) = expression;
        match inline {
            InlineExpression::VariableReference { id } => {
                drop(self.variables.insert(id.name.to_owned()))
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants
                .iter()
                .for_each(|variant| self.read_pattern(&variant.value));
        }
    }
}
