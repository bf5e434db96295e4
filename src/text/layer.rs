//! One parsed Fluent file.

use std::sync::Arc;

use fluent::FluentResource;
use fluent_syntax::parser::ParserError;

use super::summary::MessageSummary;
use super::{calls, overriding, syntax};
use crate::definition::InlineText;
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source, Span};
use crate::files::typing_hint;

/// Brackets may be nested only so deep, since Fluent's parser recurses once for each that is open.
const MAX_NESTING: usize = 64;

/// The parsed messages of one Fluent file, or one message from a game's `[text]` table.
#[derive(Debug)]
pub struct MessageFile {
    /// The messages as they are written, which is what places point into.
    written: Arc<FluentResource>,
    /// The messages as Fluent is to run them, which is with their calls rewritten.
    pub(super) resource: Arc<FluentResource>,
    origin: FluentOrigin,
}

/// Where some Fluent code comes from.
#[derive(Clone, Debug)]
enum FluentOrigin {
    /// It is the whole text of a file.
    File(Arc<Source>),
    /// It was put together from the value at this place in a game's `[text]` table.
    Inline(Place),
}

impl MessageFile {
    /// Parses a Fluent file.
    pub fn file(source: &Arc<Source>) -> Result<Arc<Self>> {
        Self::parse(source.text.clone(), FluentOrigin::File(source.clone()))
    }

    /// Parses the message `id`, which is written at `place` in a game's `[text]` table.
    pub fn inline(id: &str, text: &InlineText, place: Place) -> Result<Arc<Self>> {
        let mut code = format!("{id} = {}\n", indented(text.value().unwrap_or_default()));
        for (name, attribute) in text.attributes() {
            if !is_identifier(name) {
                let message = format!("`{name}` cannot name a part of the message `{id}`");
                let hint = "begin with a letter from a to z, and go on with those, digits or `-`";
                let error = Diagnostic::error(Code::BadFluent, message);
                return Err(error.at(place).hint(hint));
            }
            code += &format!("    .{name} = {}\n", indented(attribute));
        }
        Self::parse(code, FluentOrigin::Inline(place))
    }

    fn parse(code: String, origin: FluentOrigin) -> Result<Arc<Self>> {
        if let Some(offset) = first_bracket_too_deep(&code) {
            let message = format!("brackets are nested more than {MAX_NESTING} deep");
            let place = origin.place(offset..offset + 1);
            return Err(Diagnostic::error(Code::BadFluent, message).at(place));
        }

        let written = FluentResource::try_new(code)
            .map_err(|(resource, errors)| syntax_error(&errors[0], resource.source(), &origin))?;
        Ok(Self::new(written, origin))
    }

    fn new(written: FluentResource, origin: FluentOrigin) -> Arc<Self> {
        let written = Arc::new(written);
        let resource = match calls::rewritten(&written) {
            Some(code) => Arc::new(syntax::parse_sound(code)),
            None => written.clone(),
        };
        Arc::new(Self {
            written,
            resource,
            origin,
        })
    }

    /// Returns the file without the messages whose ids are unwanted, and without their attributes.
    pub fn without(self: Arc<Self>, is_unwanted: impl Fn(&str) -> bool) -> Arc<Self> {
        let written = self.written.source();
        let mut code = written.to_owned();
        for message in syntax::messages(&self.written) {
            if is_unwanted(message.id.name) {
                let start = syntax::span_of(message.id.name, written).start;
                let end = overriding::end_of(message, &self.written);
                // Blank lines of the same length keep the other messages at their places.
                code.replace_range(start..end, &"\n".repeat(end - start));
            }
        }

        if code == written {
            return self;
        }
        Self::new(syntax::parse_sound(code), self.origin.clone())
    }

    /// Returns where a message or an attribute is written, if it is in this file.
    pub fn place_of(&self, id: &str) -> Option<Place> {
        let mut messages = self.messages().into_iter();
        let message = messages.find(|message| message.id == id)?;
        Some(message.place)
    }

    /// Returns the messages and their attributes, in the file's order.
    pub fn messages(&self) -> Vec<MessageSummary> {
        let mut found = Vec::new();
        for message in syntax::messages(&self.written) {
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

    /// Returns the place of a name in the written code.
    fn place_of_slice(&self, name: &str) -> Place {
        let span = syntax::span_of(name, self.written.source());
        self.origin.place(span)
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

/// Indents all lines of a text but the first, since a Fluent message ends at an unindented line.
fn indented(text: &str) -> String {
    text.trim().replace('\n', "\n        ")
}

/// Returns whether Fluent takes this as the name of an attribute.
fn is_identifier(name: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.chars().all(is_allowed)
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
