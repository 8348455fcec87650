//! How each type of value is kept in a record. What is unreadable reads as the default, and the default writes as null.

use serde_json::Value;

use super::id::Id;
use crate::{
    rules::Word,
    store::{
        id::RawId,
        record::Record,
        schema::{LARGEST_NUMBER, Shape},
    },
};

/// A type that a field holds, in one cell or in several. Most are a [`Scalar`].
pub trait Stored: Sized {
    /// The name and shape of each cell, for a field called `name`.
    fn shapes(name: &'static str) -> Vec<(&'static str, Shape)>;
    fn read(record: &Record, name: &str) -> Self;
    fn write(self, name: &'static str) -> Vec<(&'static str, Value)>;
}

/// A type that is kept in one cell.
pub trait Scalar: Sized {
    const SHAPE: Shape;
    fn from_value(value: &Value) -> Self;
    fn into_value(self) -> Value;
}

impl<T: Scalar> Stored for T {
    fn shapes(name: &'static str) -> Vec<(&'static str, Shape)> {
        vec![(name, T::SHAPE)]
    }

    fn read(record: &Record, name: &str) -> Self {
        T::from_value(record.value(name))
    }

    fn write(self, name: &'static str) -> Vec<(&'static str, Value)> {
        vec![(name, self.into_value())]
    }
}

impl Scalar for String {
    const SHAPE: Shape = Shape::Line;

    fn from_value(value: &Value) -> Self {
        value.as_str().unwrap_or_default().to_owned()
    }

    fn into_value(self) -> Value {
        (!self.is_empty()).then_some(self).into()
    }
}

impl Scalar for i32 {
    const SHAPE: Shape = Shape::Number;

    fn from_value(value: &Value) -> Self {
        value.as_i64().unwrap_or_default().clamp((-LARGEST_NUMBER).into(), LARGEST_NUMBER.into()) as i32
    }

    fn into_value(self) -> Value {
        (self != 0).then_some(self.clamp(-LARGEST_NUMBER, LARGEST_NUMBER)).into()
    }
}

/// Milliseconds since 1970.
impl Scalar for Option<i64> {
    const SHAPE: Shape = Shape::Time;

    fn from_value(value: &Value) -> Self {
        value.as_i64().filter(|time| *time != 0)
    }

    fn into_value(self) -> Value {
        self.filter(|time| *time != 0).into()
    }
}

impl Scalar for Value {
    const SHAPE: Shape = Shape::Json;

    fn from_value(value: &Value) -> Self {
        value.clone()
    }

    fn into_value(self) -> Value {
        self
    }
}

impl Scalar for bool {
    const SHAPE: Shape = Shape::Flag;

    fn from_value(value: &Value) -> Self {
        *value == true
    }

    fn into_value(self) -> Value {
        self.then_some(true).into()
    }
}

impl<K> Scalar for Option<Id<K>> {
    const SHAPE: Shape = Shape::Link;

    fn from_value(value: &Value) -> Self {
        RawId::from_value(value).map(Id::new)
    }

    fn into_value(self) -> Value {
        self.map_or(Value::Null, Id::into_value)
    }
}

/// What a link that should be there reads as, when a file lacks it. No record has this id.
const DANGLING: RawId = RawId(0);

impl<K> Scalar for Id<K> {
    const SHAPE: Shape = Shape::Link;

    fn from_value(value: &Value) -> Self {
        Id::new(RawId::from_value(value).unwrap_or(DANGLING))
    }

    fn into_value(self) -> Value {
        (self.raw() != DANGLING).then_some(self.raw()).into()
    }
}

impl<W: Word> Scalar for W {
    const SHAPE: Shape = Shape::Word(W::KEYS);

    fn from_value(value: &Value) -> Self {
        value.as_str().and_then(W::from_key).unwrap_or(W::ALL[0])
    }

    fn into_value(self) -> Value {
        (self.index() != 0).then_some(self.key()).into()
    }
}

/// Declares an enum that is kept as flags, of which at most one is set: none for the first variant.
macro_rules! flags {
    (
        $(#[doc = $doc:literal])+
        pub enum $name:ident {
            $(#[doc = $first_doc:literal])* $first:ident,
            $($(#[doc = $variant_doc:literal])* $variant:ident = $flag:literal,)+
        }
    ) => {
        $(#[doc = $doc])+
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = $first_doc])*
            #[default]
            $first,
            $($(#[doc = $variant_doc])* $variant,)+
        }

        impl $crate::campaign::typed::stored::Stored for $name {
            fn shapes(_: &'static str) -> Vec<(&'static str, $crate::store::schema::Shape)> {
                vec![$(($flag, $crate::store::schema::Shape::Flag)),+]
            }

            fn read(record: &$crate::store::record::Record, _: &str) -> Self {
                $(if *record.value($flag) == true {
                    return Self::$variant;
                })+
                Self::$first
            }

            fn write(self, _: &'static str) -> Vec<(&'static str, serde_json::Value)> {
                vec![$(($flag, (self == Self::$variant).then_some(true).into())),+]
            }
        }
    };
}
pub(crate) use flags;
