//! Reads the plain objects of a PDF, whether they are written out or referred to, and makes new ones.

use lopdf::{Dictionary, Document, Object};

/// Returns the items of an array, or else the object alone, with references followed.
pub fn parts_of<'a>(document: &'a Document, object: &'a Object) -> Option<Vec<&'a Object>> {
    let follow = |object| Some(document.dereference(object).ok()?.1);
    match follow(object)? {
        Object::Array(items) => items.iter().map(follow).collect(),
        single => Some(vec![single]),
    }
}

/// Returns the dictionary under a key, be it written there or referred to.
pub fn dictionary_at<'a>(
    document: &'a Document,
    owner: &'a Dictionary,
    key: &str,
) -> Option<&'a Dictionary> {
    let value = owner.get_deref(key.as_bytes(), document).ok()?;
    value.as_dict().ok()
}

/// Returns the whole number under a key.
pub fn integer_at(document: &Document, owner: &Dictionary, key: &str) -> Option<i64> {
    let value = owner.get_deref(key.as_bytes(), document).ok()?;
    value.as_i64().ok()
}

/// Returns the array of numbers under a key.
pub fn numbers_at(document: &Document, owner: &Dictionary, key: &str) -> Option<Vec<f64>> {
    let value = owner.get_deref(key.as_bytes(), document).ok()?;
    numbers(value.as_array().ok()?)
}

/// Returns the values of objects, if all are numbers.
pub fn numbers(objects: &[Object]) -> Option<Vec<f64>> {
    let values = objects.iter().map(|object| object.as_float_f64().ok());
    values.collect()
}

/// Returns numbers as objects of a PDF.
pub fn reals(numbers: &[f64]) -> Vec<Object> {
    numbers.iter().copied().map(Object::Real).collect()
}
