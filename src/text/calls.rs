//! Prepares the calls of functions in a Fluent file.
//!
//! Fluent tells a function neither whether its result is printed or selected on, nor among which
//! keys. It prints the name of a function that it does not know, and says nothing if that is a
//! selector. So such calls are rewritten into calls of helpers that are given what they need.

use fluent::{FluentResource, FluentValue};
use fluent_syntax::ast::{CallArguments, InlineExpression, Variant, VariantKey};

use super::functions::{self, FAULTY, NUMBER, SELECT};
use super::syntax::{self, Node};

/// Returns a file's code with its calls rewritten, or `None` if no call needs that.
pub fn rewritten(resource: &FluentResource) -> Option<String> {
    let code = resource.source();
    let mut rewritten = String::new();
    let mut copied_up_to = 0;

    let patterns = resource.entries().flat_map(syntax::patterns);
    for node in patterns.flat_map(syntax::nodes) {
        if let Node::Expression(expression, variants) = node
            && let InlineExpression::FunctionReference { id, arguments } = expression
            && let Some(opening) = new_opening(id.name, arguments, variants)
        {
            let name = syntax::span_of(id.name, code);
            rewritten += &code[copied_up_to..name.start];
            rewritten += &opening;
            copied_up_to = name.end + code[name.end..].find('(')? + 1;
        }
    }

    if rewritten.is_empty() {
        return None;
    }
    Some(rewritten + &code[copied_up_to..])
}

/// Returns why a call in rewritten code cannot be made, if the expression is such a call.
pub fn fault<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    let InlineExpression::FunctionReference { id, arguments } = expression else {
        return None;
    };
    match arguments.positional.first() {
        Some(InlineExpression::StringLiteral { value }) if id.name == FAULTY => Some(value),
        _ => None,
    }
}

/// Returns what replaces the name and the opening bracket of a call, unless they can stay.
fn new_opening(
    name: &str,
    arguments: &CallArguments<&str>,
    variants: &[Variant<&str>],
) -> Option<String> {
    if let Some(fault) = fault_of_call(name, arguments) {
        return Some(format!("{FAULTY}(\"{fault}\", "));
    }
    if variants.is_empty() {
        return None;
    }
    let keys: Vec<&str> = variants.iter().filter_map(number_key).collect();
    Some(format!("{SELECT}(\"{}\", ", keys.join(" ")))
}

fn fault_of_call(name: &str, arguments: &CallArguments<&str>) -> Option<String> {
    if name != NUMBER {
        return Some(format!("there is no function {name}(), only {NUMBER}()"));
    }
    if arguments.positional.len() != 1 {
        return Some(format!("{NUMBER}() takes one number, and then its options"));
    }
    let mut options = arguments.named.iter();
    options.find_map(|option| functions::option_fault(option.name.name, &literal(&option.value)))
}

fn literal<'a>(expression: &InlineExpression<&'a str>) -> FluentValue<'a> {
    match expression {
        InlineExpression::StringLiteral { value } => FluentValue::from(*value),
        InlineExpression::NumberLiteral { value } => FluentValue::try_number(value),
        _ => FluentValue::None,
    }
}

fn number_key<'a>(variant: &Variant<&'a str>) -> Option<&'a str> {
    match variant.key {
        VariantKey::NumberLiteral { value } => Some(value),
        VariantKey::Identifier { .. } => None,
    }
}
