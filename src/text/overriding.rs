//! Lays Fluent files over each other, so that a value and each attribute are replaced one by one.
//!
//! Fluent itself replaces a message as a whole. So a message that would lose a part is put together
//! from its parts in all the files, and laid on top. Other messages that refer to it then see the
//! same parts as a reader.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent::FluentResource;
use fluent::concurrent::FluentBundle;
use fluent_syntax::ast::Message;
use indexmap::IndexMap;

use super::layer::MessageFile;

/// The code of a message's attributes by their names, and that of its value under `None`.
type Parts<'a> = IndexMap<Option<&'a str>, &'a str>;

/// Adds the messages of the `layers` to a bundle. Later layers override earlier ones.
pub fn add_layers(fluent: &mut FluentBundle<Arc<FluentResource>>, layers: &[Arc<MessageFile>]) {
    let mut partly_replaced = BTreeSet::new();
    for layer in layers {
        for message in layer.parsed_messages() {
            if would_lose_a_part(fluent, message) {
                partly_replaced.insert(message.id.name);
            }
        }
        fluent.add_resource_overriding(layer.resource.clone());
    }

    if !partly_replaced.is_empty() {
        let merged = FluentResource::try_new(merged_code(&partly_replaced, layers));
        // Each part has been parsed before, so there are no errors to tell.
        let merged = merged.unwrap_or_else(|(resource, _)| resource);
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
        let wanted = layer
            .parsed_messages()
            .filter(|it| ids.contains(it.id.name));
        for message in wanted {
            let parts = messages.entry(message.id.name).or_default();
            for part in layer.parts(message) {
                parts.insert(part.attribute, part.code);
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
