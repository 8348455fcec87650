//! What all typed records have in common.

use std::borrow::Borrow;

use super::{field::Field, id::Id, stored::Stored};
use crate::store::{
    record::{KIND, NAME, ORDER, OWNER, REMOVED, Record},
    schema::{FieldSpec, KindSpec, Shape},
};

/// One kind of record, a group of kinds, or [`Any`]. A value of it is one record, as it was when it was looked up.
pub trait RecordType: Borrow<Any> + Clone + PartialEq + Send + Sync + 'static {
    fn admits(kind: &KindSpec) -> bool;

    /// The record as this type, if it is one.
    fn narrow(record: Any) -> Option<Self>;
}

/// One kind of record. `record!` declares one.
pub trait Kind: RecordType {
    /// What a record of this kind belongs to, or `()` if it stands alone.
    type Owner;
    const SPEC: &'static KindSpec;

    /// Whether an untyped record is of this kind.
    fn is_kind_of(record: &Record) -> bool {
        record.kind() == Some(Self::SPEC.key)
    }
}

/// A kind or group that has a `name`.
pub trait Named: RecordType {
    const NAME_FIELD: Field<Self, String>;
}

/// What one use of `record!` or `fields!` adds to the schema.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub new_kind: Option<&'static KindSpec>,
    pub applies_to: fn(&KindSpec) -> bool,
    pub fields: fn() -> Vec<FieldSpec>,
}

/// A record of any kind. Every typed record derefs to one.
#[derive(Clone, Debug, PartialEq)]
pub struct Any {
    record: Record,
    kind: &'static KindSpec,
}

impl Any {
    pub const SECRET: Field<Any, bool> = Field::declared("secret", None);
    pub const REMOVED: Field<Any, bool> = Field::declared(REMOVED, None);
    pub(in crate::campaign) const OWNER: Field<Any, Option<Id<Any>>> = Field::declared(OWNER, Some(Shape::Tie));
    /// On a record that a merge removed as a duplicate: the one that was kept.
    pub(in crate::campaign) const SAME_AS: Field<Any, Option<Id<Any>>> = Field::declared("same_as", None);
    const ORDER: Field<Any, Option<i64>> = Field::declared(ORDER, None);

    pub const DECLARATION: Declaration = Declaration {
        new_kind: None,
        applies_to: Self::admits,
        fields: || {
            [
                Self::OWNER.specs("The record that this one belongs to."),
                Self::SECRET.specs("For the GM's eyes only, with all that it owns."),
                Self::REMOVED.specs("Taken out of play, with all that it owns. It can be restored."),
                Self::SAME_AS.specs("On a record that a merge removed as a duplicate: the one that was kept."),
                Self::ORDER.specs("The sort key among records of one list. A new record's is above all the others."),
            ]
            .concat()
        },
    };

    pub(in crate::campaign) fn new(record: Record, kind: &'static KindSpec) -> Self {
        Self { record, kind }
    }

    pub fn id(&self) -> Id<Any> {
        Id::new(self.record.id())
    }

    pub fn kind(&self) -> &'static KindSpec {
        self.kind
    }

    pub fn is<K: RecordType>(&self) -> bool {
        K::admits(self.kind)
    }

    pub fn as_a<K: RecordType>(&self) -> Option<K> {
        K::narrow(self.clone())
    }

    pub fn owner(&self) -> Option<Id<Any>> {
        Self::OWNER.read(&self.record)
    }

    /// Whether it is marked secret itself. [`crate::campaign::Campaign::is_secret`] follows its ties too.
    pub fn secret(&self) -> bool {
        Self::SECRET.read(&self.record)
    }

    /// Whether it was made on a players' copy.
    pub fn is_a_players(&self) -> bool {
        self.record.cell(KIND).is_some_and(|kind| kind.stamp.is_a_players())
    }

    /// Its sort key, which is about when it was made.
    pub fn order(&self) -> i64 {
        self.record.order()
    }

    /// What lists are sorted by.
    pub fn sort_key(&self) -> (i64, Id<Any>) {
        (self.order(), self.id())
    }

    /// What to call it on screen, even when it has no name.
    pub fn title(&self) -> String {
        match self.record.text(NAME).trim() {
            "" => format!("Unnamed {}", self.kind.label),
            name => name.to_owned(),
        }
    }

    /// Its cells, for code that treats every field alike.
    pub fn untyped(&self) -> &Record {
        &self.record
    }
}

impl RecordType for Any {
    fn admits(_: &KindSpec) -> bool {
        true
    }

    fn narrow(record: Any) -> Option<Self> {
        Some(record)
    }
}

impl<K> Id<K> {
    /// This id, for where a record of any kind will do.
    pub fn any(self) -> Id<Any> {
        self.cast()
    }
}

/// The id of a typed record, for code that is generic over kinds.
pub fn id_of<K: RecordType>(record: &K) -> Id<K> {
    record.borrow().id().cast()
}

/// The ids of some records.
pub fn ids<K: RecordType>(records: &[K]) -> Vec<Id<K>> {
    records.iter().map(id_of).collect()
}

impl<K: RecordType, T: Stored> Field<K, T> {
    /// This field of a record, for code that is generic over kinds.
    pub fn of(self, record: &K) -> T {
        self.read(record.borrow().untyped())
    }
}
