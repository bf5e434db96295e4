//! Between the machine's words and the values that people read and write.

use super::memory::{View, Words};
use crate::definition::Literal;
use crate::rules::bits::Bits;
use crate::rules::event::Value;
use crate::rules::types::{PAD, Tag, Type, Typed};
use crate::rules::world::World;

fn number(world: &World, tag: Tag, number: i64) -> Value {
    let below = |count: usize| (number as u64) < count as u64;
    match tag {
        Tag::Side if world.seating.has_teams && below(world.seating.sides.len()) => {
            Value::Side(number as usize)
        }
        Tag::Side | Tag::Seat if below(world.seating.players) => Value::Seat(number as usize),
        Tag::Point
            if world
                .geometry
                .as_ref()
                .is_some_and(|it| below(it.board.len())) =>
        {
            Value::Point(number as usize)
        }
        _ => Value::Int(number),
    }
}

/// The registers may hold anything, since a variable that is no longer needed is not kept.
pub fn read(world: &World, words: &Words, value: &Typed) -> Value {
    let (m, at) = (View(words), value.at);
    match &value.ty {
        Type::Never | Type::Nothing => Value::List(Vec::new()),
        Type::Int(tag) => number(world, *tag, m[at]),
        Type::Bool => Value::Bool(m[at] != 0),
        Type::Symbol => Value::Symbol(
            world
                .symbols
                .get_index(m[at] as usize)
                .cloned()
                .unwrap_or_default(),
        ),
        Type::Set(tag) => Value::List(
            m.set(at)
                .items()
                .into_iter()
                .map(|item| number(world, *tag, item))
                .collect(),
        ),
        Type::Record(fields) => {
            let field = |at: &mut u16, ty: &Type| {
                let field = Typed {
                    ty: ty.clone(),
                    at: std::mem::replace(at, at.saturating_add(ty.size() as u16)),
                };
                Some(read(world, words, &field))
            };
            Value::List(fields.iter().scan(at, field).collect())
        }
        Type::Seq(seq) => Value::List(
            (0..m.len(seq.at(at)).min(seq.cap))
                .map(|index| nth(world, words, value, index))
                .collect(),
        ),
    }
}

/// An item of a set or a sequence.
pub fn nth(world: &World, words: &Words, of: &Typed, index: usize) -> Value {
    match &of.ty {
        Type::Seq(seq) => read(
            world,
            words,
            &Typed {
                ty: seq.item.clone(),
                at: of.at + (index * seq.item.size()) as u16,
            },
        ),
        set => number(
            world,
            set.tag(),
            View(words).set(of.at).nth(index).map_or(-1, i64::from),
        ),
    }
}

/// A number as an example writes it: a point may go by its name.
fn written_number(world: &World, written: &Literal) -> Option<i64> {
    match written {
        Literal::Int(number) => Some(*number),
        Literal::Bool(value) => Some(i64::from(*value)),
        Literal::Text(name) => Some(world.geometry.as_ref()?.board.find(name)? as i64),
        Literal::List(_) => None,
    }
}

/// Appends the words of a value, or gives `None` if it is not of the type.
pub fn write(world: &World, ty: &Type, written: &Literal, words: &mut Vec<i64>) -> Option<()> {
    match (ty, written) {
        (Type::Int(_), _) => words.push(written_number(world, written)?),
        (Type::Bool, Literal::Bool(value)) => words.push(i64::from(*value)),
        (Type::Symbol, Literal::Text(name)) => words.push(world.symbols.get_index_of(name)? as i64),
        (Type::Set(_), Literal::List(items)) => {
            let item = |item| {
                u8::try_from(written_number(world, item)?)
                    .ok()
                    .map(usize::from)
            };
            words.extend(items.iter().map(item).collect::<Option<Bits>>()?.words());
        }
        (Type::Record(fields), Literal::List(items)) if fields.len() == items.len() => {
            fields
                .iter()
                .zip(items)
                .try_for_each(|(field, item)| write(world, field, item, words))?;
        }
        (Type::Seq(seq), Literal::List(items))
            if items.len() == seq.cap || !seq.exact && items.len() < seq.cap =>
        {
            items
                .iter()
                .try_for_each(|item| write(world, &seq.item, item, words))?;
            words.extend(std::iter::repeat_n(
                PAD,
                (seq.cap - items.len()) * seq.item.size(),
            ));
            words.extend((!seq.exact).then_some(items.len() as i64));
        }
        _ => return None,
    }
    Some(())
}

pub fn matches(world: &World, value: &Value, written: &Literal) -> bool {
    match (value, written) {
        (Value::Symbol(name), Literal::Text(text)) => name == text,
        (Value::List(values), Literal::List(items)) if values.len() == items.len() => {
            // Nobody knows the order of a board's points by heart, so an ascending list of them may be written in any.
            let is_set = values
                .is_sorted_by(|a, b| matches!((a, b), (Value::Point(a), Value::Point(b)) if a < b));
            let is_written = |value| items.iter().any(|item| matches(world, value, item));
            values
                .iter()
                .zip(items)
                .all(|(value, item)| matches(world, value, item))
                || is_set && values.iter().all(is_written)
        }
        (Value::Int(number), _) => written_number(world, written) == Some(*number),
        (Value::Bool(value), _) => written_number(world, written) == Some(i64::from(*value)),
        (Value::Seat(index) | Value::Side(index) | Value::Point(index), _) => {
            written_number(world, written) == Some(*index as i64)
        }
        _ => false,
    }
}
