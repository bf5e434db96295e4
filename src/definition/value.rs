//! The small values that all formats share.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

use crate::diagnostic::Span;

/// A value, with the place where it was written, so that an error can point to it.
///
/// Serde loses the place under `untagged`, `tag` and `flatten`, so it cannot be used there.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct At<T> {
    /// The value itself, which an `At` also dereferences to.
    pub value: T,
    #[serde(skip)]
    span: Span,
}

impl<T> At<T> {
    /// Returns where the value was written.
    pub fn span(&self) -> Span {
        self.span.clone()
    }

    /// Returns another value, as if it had been written in the same place.
    pub fn with_value<U>(&self, value: U) -> At<U> {
        At {
            value,
            span: self.span(),
        }
    }
}

impl<T> std::ops::Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = toml::Spanned::<T>::deserialize(deserializer)?;
        Ok(Self {
            span: spanned.span(),
            value: spanned.into_inner(),
        })
    }
}

// A place is not written in the file, so the schema is that of the bare value.
impl<T: JsonSchema> JsonSchema for At<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// A whole number, true, false, a word in quotes, or a list of those.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a whole number, true, false, a word in quotes, or a list of those"
)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    Text(String),
    List(Vec<Literal>),
}

impl Literal {
    /// Returns the number, if it is one.
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
        }
    }
}

/// A whole number, or the name of a parameter in quotes.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a whole number, or the name of a parameter in quotes"
)]
pub enum Quantity {
    Number(i64),
    Param(String),
}
