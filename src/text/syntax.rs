//! Helps to look through Fluent's syntax tree.

use fluent::FluentResource;
use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant,
};

use crate::diagnostic::Span;

/// A piece of a message, at any depth.
pub enum Node<'a> {
    /// Plain text.
    Text(&'a str),
    /// An expression, with the variants that it selects among. Most have none.
    Expression(&'a InlineExpression<&'a str>, &'a [Variant<&'a str>]),
}

/// Parses code that was put together from code which has been parsed before, and so has no errors.
pub fn parse_sound(code: String) -> FluentResource {
    FluentResource::try_new(code).unwrap_or_else(|(resource, _)| resource)
}

/// Returns the messages of a file in their order, without its terms.
pub fn messages(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

/// Returns all texts and expressions of a pattern in the order in which they are written, with
/// those in its variants and in the arguments of its calls.
pub fn nodes<'a>(pattern: &'a Pattern<&'a str>) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    add_pattern(pattern, &mut nodes);
    nodes
}

/// Returns the value and the attributes of a message or a term.
pub fn patterns<'a>(entry: &'a Entry<&'a str>) -> Vec<&'a Pattern<&'a str>> {
    let (value, attributes) = match entry {
        Entry::Message(message) => (message.value.as_ref(), &message.attributes),
        Entry::Term(term) => (Some(&term.value), &term.attributes),
        _ => return Vec::new(),
    };
    let attributes = attributes.iter().map(|attribute| &attribute.value);
    value.into_iter().chain(attributes).collect()
}

/// Returns where a name of the syntax tree lies in the `code` that was parsed.
///
/// The tree has no spans. But it borrows its names from the code, so a name's address tells where
/// it stands.
pub fn span_of(name: &str, code: &str) -> Span {
    let start = name.as_ptr().addr() - code.as_ptr().addr();
    start..start + name.len()
}

fn add_pattern<'a>(pattern: &'a Pattern<&'a str>, nodes: &mut Vec<Node<'a>>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => nodes.push(Node::Text(value)),
            PatternElement::Placeable { expression } => add_expression(expression, nodes),
        }
    }
}

fn add_expression<'a>(expression: &'a Expression<&'a str>, nodes: &mut Vec<Node<'a>>) {
    match expression {
        Expression::Inline(inline) => add_inline(inline, &[], nodes),
        Expression::Select { selector, variants } => {
            add_inline(selector, variants, nodes);
            for variant in variants {
                add_pattern(&variant.value, nodes);
            }
        }
    }
}

fn add_inline<'a>(
    inline: &'a InlineExpression<&'a str>,
    variants: &'a [Variant<&'a str>],
    nodes: &mut Vec<Node<'a>>,
) {
    nodes.push(Node::Expression(inline, variants));
    match inline {
        InlineExpression::Placeable { expression } => add_expression(expression, nodes),
        InlineExpression::FunctionReference { arguments, .. }
        | InlineExpression::TermReference {
            arguments: Some(arguments),
            ..
        } => add_arguments(arguments, nodes),
        _ => {}
    }
}

fn add_arguments<'a>(arguments: &'a CallArguments<&'a str>, nodes: &mut Vec<Node<'a>>) {
    let named = arguments.named.iter().map(|argument| &argument.value);
    for argument in arguments.positional.iter().chain(named) {
        add_inline(argument, &[], nodes);
    }
}
