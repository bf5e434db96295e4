//! One parsed Fluent file, and what its messages are made of.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::ParserError;

use crate::definition::InlineText;
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source, Span};
use crate::files::typing_hint;

/// Brackets may be nested only so deep, since Fluent's parser recurses once for each that is open.
const MAX_NESTING: usize = 64;

/// The parsed messages of one Fluent file, or one message from a game's `[text]` table.
#[derive(Debug)]
pub struct MessageFile {
    /// The messages as Fluent holds them.
    pub(super) resource: Arc<FluentResource>,
    origin: FluentOrigin,
}

/// Where some Fluent code comes from.
#[derive(Debug)]
enum FluentOrigin {
    /// It is the whole text of a file.
    File(Arc<Source>),
    /// It was put together from the value at this place in a game's `[text]` table.
    Inline(Place),
}

/// What `check` compares of a message or an attribute between languages.
#[derive(Clone, Debug)]
pub struct MessageSummary {
    /// Its id, such as `goal` or `rule-seven.title`.
    pub id: String,
    /// Where it is written.
    pub place: Place,
    /// The names of the variables that it uses, without their `$`.
    pub variables: BTreeSet<String>,
    /// The numbers that it states in digits.
    pub numbers: BTreeSet<String>,
}

impl MessageFile {
    /// Parses a Fluent file.
    pub fn file(source: &Arc<Source>) -> Result<Arc<Self>> {
        Self::parse(source.text.clone(), FluentOrigin::File(source.clone()))
    }

    /// Parses the message `id`, which is written at `place` in a game's `[text]` table.
    pub fn inline(id: &str, text: &InlineText, place: Place) -> Result<Arc<Self>> {
        // In Fluent, a message goes on for as long as its lines are indented.
        let indent = |text: &str| text.trim().replace('\n', "\n        ");
        let code = match text {
            InlineText::Plain(text) => format!("{id} = {}\n", indent(text)),
            InlineText::Titled { title, text } => {
                format!("{id} = {}\n    .title = {}\n", indent(text), indent(title))
            }
        };
        Self::parse(code, FluentOrigin::Inline(place))
    }

    fn parse(code: String, origin: FluentOrigin) -> Result<Arc<Self>> {
        if let Some(offset) = first_bracket_too_deep(&code) {
            let message = format!("brackets are nested more than {MAX_NESTING} deep");
            let place = origin.place(offset..offset + 1);
            return Err(Diagnostic::error(Code::BadFluent, message).at(place));
        }

        let resource = FluentResource::try_new(code)
            .map_err(|(resource, errors)| syntax_error(&errors[0], resource.source(), &origin))?;
        Ok(Arc::new(Self {
            resource: Arc::new(resource),
            origin,
        }))
    }

    /// Returns where a message or an attribute is written, if it is in this file.
    pub(super) fn place_of(&self, id: &str) -> Option<Place> {
        let mut messages = self.messages().into_iter();
        let message = messages.find(|message| message.id == id)?;
        Some(message.place)
    }

    /// Returns the messages and their attributes, in the file's order.
    pub fn messages(&self) -> Vec<MessageSummary> {
        let mut found = Vec::new();
        for entry in self.resource.entries() {
            let Entry::Message(message) = entry else {
                continue;
            };

            let name = message.id.name;
            if let Some(value) = &message.value {
                let place = self.place_of_slice(name);
                found.push(MessageSummary::new(name.to_owned(), place, value));
            }
            for attribute in &message.attributes {
                let id = format!("{name}.{}", attribute.id.name);
                let place = self.place_of_slice(attribute.id.name);
                found.push(MessageSummary::new(id, place, &attribute.value));
            }
        }
        found
    }

    /// Returns the place of a slice of the parsed code.
    ///
    /// Fluent's syntax tree has no spans. But it borrows its names from the code, so a name's
    /// address tells where it stands.
    fn place_of_slice(&self, slice: &str) -> Place {
        let start = slice.as_ptr().addr() - self.resource.source().as_ptr().addr();
        self.origin.place(start..start + slice.len())
    }
}

impl FluentOrigin {
    /// Returns the place of a part of the code. For an inline text, that is always the whole value.
    fn place(&self, span: Span) -> Place {
        match self {
            Self::File(source) => source.place(span),
            Self::Inline(place) => place.clone(),
        }
    }

    /// Returns the advice for a syntax error that has no telling cause.
    fn general_hint(&self) -> &'static str {
        match self {
            Self::File(_) => {
                "write `id = text`, indent further lines, and put a value in braces: { $rounds }"
            }
            Self::Inline(_) => "a text cannot be empty, and puts a value in braces: { $rounds }",
        }
    }
}

/// Returns the offset of the first bracket that is nested deeper than [`MAX_NESTING`].
fn first_bracket_too_deep(code: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (offset, byte) in code.bytes().enumerate() {
        match byte {
            b'{' | b'(' if depth == MAX_NESTING => return Some(offset),
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

fn syntax_error(error: &ParserError, code: &str, origin: &FluentOrigin) -> Diagnostic {
    let mut offset = error.pos.start.min(code.len());
    // An unclosed brace is noticed only where the next message starts, so the place is moved back
    // into the text that could not be parsed.
    if let Some(unparsed) = &error.slice {
        offset = offset.min(unparsed.end.saturating_sub(1));
    }

    let place = origin.place(offset..offset + 1);
    let hint = typing_hint(&place).unwrap_or(origin.general_hint());
    Diagnostic::error(Code::BadFluent, error.kind.to_string())
        .at(place)
        .hint(hint)
}

impl MessageSummary {
    fn new(id: String, place: Place, pattern: &Pattern<&str>) -> Self {
        let mut message = Self {
            id,
            place,
            variables: BTreeSet::new(),
            numbers: BTreeSet::new(),
        };
        message.read_pattern(pattern);
        message
    }

    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.read_text(value),
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_text(&mut self, text: &str) {
        let numbers = text
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        self.numbers.extend(numbers.map(str::to_owned));
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline_expression(inline),
            Expression::Select { selector, variants } => {
                self.read_inline_expression(selector);
                for variant in variants {
                    self.read_pattern(&variant.value);
                }
            }
        }
    }

    fn read_inline_expression(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}
