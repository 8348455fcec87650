//! Fields that hold a list of terms: one line of their keys, separated by spaces.

use std::marker::PhantomData;

use serde_json::Value;

use crate::{
    campaign::{Edit, Field, Id, RecordType, typed::stored::Scalar},
    rules::Word,
    store::schema::Shape,
};

/// A list of `W`. Keys that this release does not know are passed over when it is read, and kept when it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms<W>(String, PhantomData<W>);

impl<W: Word> Terms<W> {
    pub fn known(&self) -> Vec<W> {
        self.0.split(' ').filter_map(W::from_key).collect()
    }

    pub fn contains(&self, term: impl Into<W>) -> bool {
        let term = term.into();
        self.0.split(' ').any(|key| key == term.key())
    }

    /// Every key, known or not: `piercing, thrown`.
    pub fn in_words(&self) -> String {
        self.0.replace(' ', ", ")
    }

    fn with(&self, term: W) -> Self {
        Self(format!("{} {}", self.0, term.key()).trim().to_owned(), PhantomData)
    }

    fn without(&self, term: W) -> Self {
        Self(self.0.split(' ').filter(|key| *key != term.key()).collect::<Vec<_>>().join(" "), PhantomData)
    }
}

impl<W> Default for Terms<W> {
    fn default() -> Self {
        Self(String::new(), PhantomData)
    }
}

impl<W: Word> From<W> for Terms<W> {
    fn from(term: W) -> Self {
        Self::default().with(term)
    }
}

impl<W: Word> Scalar for Terms<W> {
    const SHAPE: Shape = Shape::Line;

    fn from_value(value: &Value) -> Self {
        Self(String::from_value(value), PhantomData)
    }

    fn into_value(self) -> Value {
        self.0.into_value()
    }
}

/// Adds a term, even if it is there already.
pub fn push<K: RecordType, W: Word>(edit: &mut Edit, id: impl Into<Id<K>>, field: Field<K, Terms<W>>, term: W) {
    let id = id.into();
    edit.set(id, field, edit.read(id, field).with(term));
}

/// Leaves a term in the list once, or not at all.
pub fn put<K, W>(edit: &mut Edit, id: impl Into<Id<K>>, field: Field<K, Terms<W>>, term: W, is_in: bool)
where
    K: RecordType,
    W: Word,
{
    let id = id.into();
    edit.set(id, field, edit.read(id, field).without(term));
    if is_in {
        push(edit, id, field, term);
    }
}

pub fn toggle<K: RecordType, W: Word>(edit: &mut Edit, id: impl Into<Id<K>>, field: Field<K, Terms<W>>, term: W) {
    let id = id.into();
    put(edit, id, field, term, !edit.read(id, field).contains(term));
}

#[test]
fn an_unknown_term_is_passed_over_and_written_back() {
    use crate::rules::e9::Property;

    let terms = Terms::<Property>::from_value(&"blunt vorpal".into()).without(Property::Blunt).with(Property::Reach);
    assert_eq!(terms.known(), [Property::Reach]);
    assert_eq!(terms.into_value(), "vorpal reach");
}
