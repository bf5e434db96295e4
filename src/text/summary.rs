//! What a message is made of, as far as `check` looks at it.

use std::collections::BTreeSet;

use fluent_syntax::ast::{InlineExpression, Pattern};

use super::syntax::{self, Node};
use crate::diagnostic::Place;

/// What `check` compares of a message or an attribute between languages.
#[derive(Clone, Debug)]
pub struct MessageSummary {
    /// Its id, such as `goal` or `rule-seven.title`.
    pub id: String,
    /// Where it is written.
    pub place: Place,
    /// The names of the variables that it uses, without their `$`.
    pub variables: BTreeSet<String>,
    /// The ids of the messages and attributes that it takes in.
    pub references: BTreeSet<String>,
    /// The numbers that it states in digits.
    pub numbers: BTreeSet<String>,
}

impl MessageSummary {
    /// Sums up the `pattern` of the message or attribute `id`, which is written at `place`.
    pub(super) fn new(id: String, place: Place, pattern: &Pattern<&str>) -> Self {
        let mut message = Self {
            id,
            place,
            variables: BTreeSet::new(),
            references: BTreeSet::new(),
            numbers: BTreeSet::new(),
        };
        for node in syntax::nodes(pattern) {
            match node {
                Node::Text(text) => message.read_text(text),
                Node::Expression(expression, _) => message.read_expression(expression),
            }
        }
        message
    }

    fn read_text(&mut self, text: &str) {
        let numbers = text
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        self.numbers.extend(numbers.map(str::to_owned));
    }

    fn read_expression(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.references.insert(match attribute {
                    Some(attribute) => format!("{}.{}", id.name, attribute.name),
                    None => id.name.to_owned(),
                });
            }
            // A number that a function is to write is stated. The value of an option is not.
            InlineExpression::FunctionReference { arguments, .. } => {
                if let [InlineExpression::NumberLiteral { value }] = arguments.positional[..] {
                    self.read_text(value);
                }
            }
            _ => {}
        }
    }
}
