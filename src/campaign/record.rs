//! One record: an id and its stamped fields.

use std::sync::Arc;

use serde_json::Value;

use super::{Field, Id, Kind, Stamp, field::Stored, fields, text::json};
use crate::rules::{Word, sorted};

/// The field that holds a record's kind, stamped like any other.
pub const KIND: &str = "kind";

/// One field of one record. A cleared field keeps its stamp, so that the clearing wins a merge.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub name: String,
    pub value: Value,
    pub stamp: Stamp,
}

impl Cell {
    /// Whether a merge keeps this cell rather than `other`.
    pub fn beats(&self, other: &Cell) -> bool {
        if self.stamp != other.stamp {
            return self.stamp > other.stamp;
        }
        self.value != other.value && json(&self.value) > json(&other.value)
    }
}

/// A record, or some of its fields. It is cheap to clone. One that is missing reads as all defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(Arc<Body>);

/// What the clones of a [`Record`] share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Body {
    pub id: Id,
    kind: Option<Kind>,
    /// Sorted by name.
    cells: Vec<Cell>,
}

impl std::ops::Deref for Record {
    type Target = Body;

    fn deref(&self) -> &Body {
        &self.0
    }
}

impl Record {
    pub fn new(id: Id) -> Self {
        Self(Arc::new(Body { id, ..Body::default() }))
    }

    /// Puts records in the order of their sort keys.
    pub fn sort(records: &mut Vec<Record>) {
        Self::sort_by(records, &|record| record.get(fields::ORDER));
    }

    /// Puts records in order of `key`, and those with equal keys in order of id.
    pub fn sort_by(records: &mut Vec<Record>, key: &dyn Fn(&Record) -> i64) {
        *records = sorted(records, |record| (key(record), record.id.0, 0));
    }

    /// False for what a dangling link leads to.
    pub fn exists(&self) -> bool {
        self.id.is_some()
    }

    /// `None` for a stub, or a kind that this release does not know.
    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind == Some(kind)
    }

    #[inline(never)]
    pub fn get<T: Stored>(&self, field: Field<T>) -> T {
        T::read(self.value(field.name()))
    }

    pub fn text(&self, field: Field<String>) -> &str {
        self.value(field.name()).as_str().unwrap_or_default()
    }

    pub fn owner(&self) -> Id {
        self.get(fields::OWNER)
    }

    pub fn is_crossed(&self) -> bool {
        self.get(fields::CROSSED).is_some()
    }

    /// What to call it on screen, even when it has no name or is gone.
    pub fn title(&self) -> String {
        match (self.text(fields::NAME).trim(), self.kind) {
            ("", Some(kind)) => format!("Unnamed {}", kind.label()),
            ("", None) => "someone".to_owned(),
            (name, _) => name.to_owned(),
        }
    }

    pub fn value(&self, name: &str) -> &Value {
        self.cell(name).map_or(&Value::Null, |cell| &cell.value)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cell(&self, name: &str) -> Option<&Cell> {
        // Records are small, and most names differ in length, so a scan beats a search.
        self.cells.iter().find(|cell| cell.name == name)
    }

    /// Sets a cell, whatever stamp it had.
    pub fn put(&mut self, cell: Cell) {
        let place = self.place(&cell.name);
        let body = Arc::make_mut(&mut self.0);
        if cell.name == KIND {
            body.kind = cell.value.as_str().and_then(Kind::from_key);
        }
        match place {
            Ok(place) => body.cells[place] = cell,
            Err(place) => body.cells.insert(place, cell),
        }
    }

    /// Drops a cell, stamp and all.
    pub fn forget(&mut self, name: &str) {
        if let Ok(place) = self.place(name) {
            let body = Arc::make_mut(&mut self.0);
            body.cells.remove(place);
            body.kind = body.kind.filter(|_| name != KIND);
        }
    }

    /// This record with only the cells that `keep` accepts.
    pub fn only(&self, keep: &dyn Fn(&Cell) -> bool) -> Record {
        let mut part = Record::new(self.id);
        self.cells.iter().filter(|cell| keep(cell)).for_each(|cell| part.put(cell.clone()));
        part
    }

    /// The cells of this record that would win if it were merged into `ours`.
    pub fn news_for(&self, ours: &Record) -> Record {
        if ours.cells.is_empty() {
            return self.clone();
        }
        self.only(&|cell| ours.cell(&cell.name).is_none_or(|our| cell.beats(our)))
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.cells.binary_search_by(|cell| cell.name.as_str().cmp(name))
    }
}
