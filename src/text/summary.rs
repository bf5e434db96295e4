//! What a message is made of, as far as `check` looks at it.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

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
