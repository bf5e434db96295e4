//! Lays Fluent files over each other, so that a value and each attribute are replaced one by one.
//!
//! Fluent itself replaces a message as a whole. So a message that would lose a part is put together
//! from its parts in all the files, and laid on top. Other messages that refer to it then see the
//! same parts as a reader.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent::FluentResource;
use fluent::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Message};
use indexmap::IndexMap;

use super::layer::MessageFile;
use super::syntax::{self, span_of};

/// The code of a message's attributes by their names, and that of its value under `None`. Each
/// begins after the name, with the `=`.
type Parts<'a> = IndexMap<Option<&'a str>, &'a str>;

/// Adds the messages of the `layers` to a bundle. Later layers override earlier ones.
pub fn add_layers(fluent: &mut FluentBundle<Arc<FluentResource>>, layers: &[Arc<MessageFile>]) {
    let mut partly_replaced = BTreeSet::new();
    for layer in layers {
        for message in syntax::messages(&layer.resource) {
            if would_lose_a_part(fluent, message) {
                partly_replaced.insert(message.id.name);
            }
        }
        fluent.add_resource_overriding(layer.resource.clone());
    }

    if !partly_replaced.is_empty() {
        let merged = syntax::parse_sound(merged_code(&partly_replaced, layers));
        fluent.add_resource_overriding(Arc::new(merged));
    }
}

/// Returns whether the bundle's message of the same id has a part that `message` lacks.
fn would_lose_a_part(fluent: &FluentBundle<Arc<FluentResource>>, message: &Message<&str>) -> bool {
    let Some(earlier) = fluent.get_message(message.id.name) else {
        return false;
    };
    let has_attribute = |name: &str| message.attributes.iter().any(|own| own.id.name == name);

    let loses_value = earlier.value().is_some() && message.value.is_none();
    loses_value || earlier.attributes().any(|it| !has_attribute(it.id()))
}

/// Writes the messages with these `ids` anew, with each part from the last layer that has it.
fn merged_code(ids: &BTreeSet<&str>, layers: &[Arc<MessageFile>]) -> String {
    let mut messages = IndexMap::<&str, Parts<'_>>::new();
    for layer in layers {
        for message in syntax::messages(&layer.resource) {
            if ids.contains(message.id.name) {
                let parts = messages.entry(message.id.name).or_default();
                parts.extend(parts_of(message, &layer.resource));
            }
        }
    }

    let mut code = String::new();
    for (id, parts) in &messages {
        let value = parts.get(&None).unwrap_or(&"=");
        code += &format!("{id}{}\n", value.trim_ascii_end());
        for (attribute, text) in parts {
            if let Some(name) = attribute {
                code += &format!("    .{name}{}\n", text.trim_ascii_end());
            }
        }
    }
    code
}

/// Returns the parts that a message has in the file in which it stands.
fn parts_of<'a>(message: &Message<&'a str>, file: &'a FluentResource) -> Parts<'a> {
    let code = file.source();
    let mut parts = Parts::new();

    // Each part ends where the next begins, so they are cut off from the message's end.
    let mut end = end_of(message, file);
    for attribute in message.attributes.iter().rev() {
        let name = span_of(attribute.id.name, code);
        parts.insert(Some(attribute.id.name), &code[name.end..end]);
        end = name.start - ".".len();
    }
    if message.value.is_some() {
        let name = span_of(message.id.name, code);
        parts.insert(None, &code[name.end..end]);
    }
    parts
}

/// Returns the offset at which a message ends, which is at the next comment, message or term.
pub(super) fn end_of(message: &Message<&str>, file: &FluentResource) -> usize {
    let code = file.source();
    let start = span_of(message.id.name, code).start;

    let mut starts = file.entries().filter_map(|entry| start_of(entry, code));
    let next_entry = starts.find(|other| *other > start).unwrap_or(code.len());
    match code[start..next_entry].find("\n#") {
        Some(before_comment) => start + before_comment,
        None => next_entry,
    }
}

/// Returns the offset at which an entry begins, if it is a message or a term.
fn start_of(entry: &Entry<&str>, code: &str) -> Option<usize> {
    match entry {
        Entry::Message(message) => Some(span_of(message.id.name, code).start),
        Entry::Term(term) => Some(span_of(term.id.name, code).start - "-".len()),
        _ => None,
    }
}
