//! Typed views of the plain values that records hold.

use std::marker::PhantomData;

use serde_json::Value;

use super::{Id, text::cut};
use crate::rules::Word;

/// The largest number that a field holds, so that no sum of them overflows.
pub const LARGEST_NUMBER: i32 = 1_000_000;

/// What a field may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A name or a short phrase.
    Line,
    /// A note.
    Prose,
    Number,
    /// Milliseconds since 1970, or a sort key.
    Time,
    Flag,
    /// Another record's id.
    Link,
    /// A link that gives its target away: the record is as secret as what it is tied to.
    Tie,
    Word(&'static [&'static str]),
}

impl Shape {
    /// The most characters that text of this shape may have.
    pub fn longest(self) -> usize {
        if self == Self::Prose { 50_000 } else { 200 }
    }

    /// What is wrong with `value`, if anything.
    pub fn fault(self, value: &Value) -> Option<String> {
        let largest = i64::from(LARGEST_NUMBER);
        let expected = match (self, value) {
            (_, Value::Null) | (Self::Flag, Value::Bool(_)) => return None,
            (Self::Line | Self::Prose, Value::String(text)) => {
                let (length, limit) = (text.chars().count(), self.longest());
                return (length > limit).then(|| format!("has {length} characters, and the limit is {limit}"));
            }
            (Self::Number, _) if value.as_i64().is_some_and(|number| (-largest..=largest).contains(&number)) => {
                return None;
            }
            (Self::Time, _) if value.is_i64() => return None,
            (Self::Link | Self::Tie, Value::String(text)) if Id::parse(text).is_some() => return None,
            (Self::Word(keys), Value::String(text)) if keys.contains(&text.as_str()) => return None,
            (Self::Line | Self::Prose, _) => "text in quotes".to_owned(),
            (Self::Number, _) => format!("a whole number from -{largest} to {largest}"),
            (Self::Time, _) => "a whole number".to_owned(),
            (Self::Flag, _) => "true or false".to_owned(),
            (Self::Link | Self::Tie, _) => "an id of 16 hex digits".to_owned(),
            (Self::Word(keys), _) => format!("one of {}", keys.join(", ")),
        };
        Some(format!("should be {expected}, but is {}", cut(&super::text::json(value), 40)))
    }
}

/// A field's name and shape. A name has one shape on every kind of record.
#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub shape: Shape,
    #[cfg(test)]
    pub about: &'static str,
}

/// A field that reads and writes as a `T`.
pub struct Field<T>(pub &'static Spec, PhantomData<fn() -> T>);

impl<T> Field<T> {
    pub const fn new(spec: &'static Spec) -> Self {
        Self(spec, PhantomData)
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

/// A type that fields hold. Anything unreadable reads as the default, and the default writes as null.
pub trait Stored: Sized {
    const SHAPE: Shape;
    fn read(value: &Value) -> Self;
    fn write(self) -> Value;
}

fn unless_default(is_default: bool, value: Value) -> Value {
    if is_default { Value::Null } else { value }
}

impl Stored for String {
    const SHAPE: Shape = Shape::Line;
    fn read(value: &Value) -> Self {
        value.as_str().unwrap_or_default().to_owned()
    }
    fn write(self) -> Value {
        unless_default(self.is_empty(), self.into())
    }
}

impl Stored for i32 {
    const SHAPE: Shape = Shape::Number;
    fn read(value: &Value) -> Self {
        i64::read(value).clamp((-LARGEST_NUMBER).into(), LARGEST_NUMBER.into()) as i32
    }
    fn write(self) -> Value {
        i64::from(self.clamp(-LARGEST_NUMBER, LARGEST_NUMBER)).write()
    }
}

impl Stored for i64 {
    const SHAPE: Shape = Shape::Time;
    fn read(value: &Value) -> Self {
        value.as_i64().unwrap_or_default()
    }
    fn write(self) -> Value {
        unless_default(self == 0, self.into())
    }
}

impl Stored for bool {
    const SHAPE: Shape = Shape::Flag;
    fn read(value: &Value) -> Self {
        value.as_bool().unwrap_or_default()
    }
    fn write(self) -> Value {
        unless_default(!self, self.into())
    }
}

impl Stored for Id {
    const SHAPE: Shape = Shape::Link;
    fn read(value: &Value) -> Self {
        value.as_str().and_then(Id::parse).unwrap_or_default()
    }
    fn write(self) -> Value {
        unless_default(!self.is_some(), self.to_string().into())
    }
}

impl<W: Word> Stored for W {
    const SHAPE: Shape = Shape::Word(W::KEYS);
    fn read(value: &Value) -> Self {
        W::ALL[word_index(W::KEYS, value)]
    }
    fn write(self) -> Value {
        word_value(W::KEYS, self.index())
    }
}

/// The place of a stored word among `keys`.
pub fn word_index(keys: &[&str], value: &Value) -> usize {
    keys.iter().position(|key| Some(*key) == value.as_str()).unwrap_or(0)
}

/// How the word at `index` of `keys` is stored.
pub fn word_value(keys: &[&str], index: usize) -> Value {
    unless_default(index == 0, keys[index].into())
}

/// Declares fields as constants, and lists them in `SPECS` for checking files and writing the schema.
macro_rules! fields {
    (@shape $type:ty) => { <$type as $crate::campaign::field::Stored>::SHAPE };
    (@shape $type:ty, $shape:ident) => { $crate::campaign::field::Shape::$shape };
    ($($(#[doc = $doc:literal])+ $constant:ident: $type:ty = $name:literal $(as $shape:ident)?;)+) => {
        $(
            $(#[doc = $doc])+
            pub const $constant: $crate::campaign::Field<$type> =
                $crate::campaign::Field::new(&$crate::campaign::field::Spec {
                    name: $name,
                    shape: fields!(@shape $type $(, $shape)?),
                    #[cfg(test)]
                    about: concat!($($doc),+),
                });
        )+
        pub(super) const SPECS: &[&$crate::campaign::field::Spec] = &[$($constant.0),+];
    };
}
pub(super) use fields;
