//! Reads marks as arithmetic, so that a figure cannot print a sum that is wrong.
//!
//! A die is its number, and dice side by side are the digits of one. Pictures are passed over. An
//! arrow or a comma begins a new statement, and what cannot be read as arithmetic is not judged.

use std::iter::Peekable;

use crate::catalogue::marks::MarkRun;

/// Quotients that differ by less than this are equal.
const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Symbol {
    Number(f64),
    /// An operation, a bracket, or a character that has no place in arithmetic.
    Character(char),
    Relation(char),
    Break,
}

type Symbols<'s> = Peekable<std::slice::Iter<'s, Symbol>>;

/// Returns whether two results are the same number.
pub fn are_equal(left: f64, right: f64) -> bool {
    (left - right).abs() < TOLERANCE
}

/// Returns the first relation in the marks that does not hold, with both its sides worked out.
pub fn false_relation(marks: &[MarkRun]) -> Option<String> {
    let symbols = symbols(marks);
    let mut statements = symbols.split(|symbol| *symbol == Symbol::Break);
    statements.find_map(false_relation_in)
}

/// Returns whether the marks end in `=`, and so ask for a result.
pub fn is_open(marks: &[MarkRun]) -> bool {
    symbols(marks).last() == Some(&Symbol::Relation('='))
}

/// Works out what stands before the `=` that the marks end in.
pub fn open_result(marks: &[MarkRun]) -> Option<f64> {
    let symbols = symbols(marks);
    let statement = symbols.strip_suffix(&[Symbol::Relation('=')])?;
    let is_end = |symbol: &Symbol| matches!(symbol, Symbol::Relation(_) | Symbol::Break);
    value_of(statement.rsplit(is_end).next()?)
}

fn false_relation_in(statement: &[Symbol]) -> Option<String> {
    let sides = statement.split(|symbol| matches!(symbol, Symbol::Relation(_)));
    let values: Vec<Option<f64>> = sides.map(value_of).collect();
    let relations = statement.iter().filter_map(|symbol| match symbol {
        Symbol::Relation(relation) => Some(*relation),
        _ => None,
    });

    for (relation, pair) in relations.zip(values.windows(2)) {
        if let [Some(left), Some(right)] = *pair
            && !holds(left, relation, right)
        {
            return Some(format!("{left} {relation} {right}"));
        }
    }
    None
}

fn holds(left: f64, relation: char, right: f64) -> bool {
    if are_equal(left, right) {
        "=≤≥".contains(relation)
    } else if left < right {
        "<≤≠".contains(relation)
    } else {
        ">≥≠".contains(relation)
    }
}

fn symbols(marks: &[MarkRun]) -> Vec<Symbol> {
    let mut text = String::new();
    for run in marks {
        match run {
            MarkRun::Die(face) => text += &face.to_string(),
            MarkRun::Icon(name) if name == "right" => text.push('→'),
            _ => text += run.text().unwrap_or(" "),
        }
    }

    let mut symbols = Vec::new();
    let mut follows_digit = false;
    for character in text.chars() {
        match (character.to_digit(10), symbols.last_mut()) {
            (Some(digit), Some(Symbol::Number(number))) if follows_digit => {
                *number = 10.0 * *number + f64::from(digit);
            }
            (Some(digit), _) => symbols.push(Symbol::Number(f64::from(digit))),
            _ if character.is_whitespace() => {}
            _ if "=≠<>≤≥".contains(character) => symbols.push(Symbol::Relation(character)),
            _ if "→,;".contains(character) => symbols.push(Symbol::Break),
            _ => symbols.push(Symbol::Character(character)),
        }
        follows_digit = character.is_ascii_digit();
    }
    symbols
}

fn value_of(side: &[Symbol]) -> Option<f64> {
    let mut symbols = side.iter().peekable();
    let value = sum(&mut symbols)?;
    Some(value).filter(|value| symbols.peek().is_none() && value.is_finite())
}

/// Takes the next symbol if it is one of these characters.
fn takes(symbols: &mut Symbols<'_>, wanted: &str) -> bool {
    let is_wanted = |next: &&Symbol| matches!(next, Symbol::Character(c) if wanted.contains(*c));
    symbols.next_if(is_wanted).is_some()
}

fn sum(symbols: &mut Symbols<'_>) -> Option<f64> {
    let mut value = product(symbols)?;
    loop {
        if takes(symbols, "+") {
            value += product(symbols)?;
        } else if takes(symbols, "−-") {
            value -= product(symbols)?;
        } else {
            return Some(value);
        }
    }
}

fn product(symbols: &mut Symbols<'_>) -> Option<f64> {
    let mut value = factor(symbols)?;
    loop {
        if takes(symbols, "×") {
            value *= factor(symbols)?;
        } else if takes(symbols, "÷") {
            value /= factor(symbols)?;
        } else {
            return Some(value);
        }
    }
}

fn factor(symbols: &mut Symbols<'_>) -> Option<f64> {
    match symbols.next()? {
        Symbol::Number(number) => Some(*number),
        Symbol::Character('−' | '-') => Some(-factor(symbols)?),
        Symbol::Character('(') => sum(symbols).filter(|_| takes(symbols, ")")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(text: &str) -> Vec<MarkRun> {
        vec![MarkRun::Text(text.into())]
    }

    #[test]
    fn products_and_brackets_come_first() {
        assert_eq!(open_result(&text("(2 × 6 + 5) × 5 + 5 =")), Some(90.0));
        assert_eq!(open_result(&text("9 < 10 → 5 × 3 ÷ 2 =")), Some(7.5));
        assert_eq!(open_result(&text("4 + −6 =")), Some(-2.0));
        assert_eq!(open_result(&text("4 ÷ 0 =")), None);
    }

    #[test]
    fn each_relation_must_hold() {
        assert_eq!(false_relation(&text("4 + 5 = 9 > 7 → 3 ≠ 4")), None);
        assert_eq!(false_relation(&text("> 7")), None);
        let wrong = false_relation(&text("4 + 5 = 9 < 7"));
        assert_eq!(wrong.as_deref(), Some("9 < 7"));
    }

    #[test]
    fn dice_side_by_side_are_digits() {
        let marks = [MarkRun::Die(5), MarkRun::Die(4), MarkRun::Sign("=".into())];
        assert_eq!(open_result(&marks), Some(54.0));
    }
}
