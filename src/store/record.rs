//! One record: an id and its stamped fields.

use std::sync::Arc;

use serde_json::Value;

use super::{id::RawId, stamp::Stamp};

/// The field that holds a record's kind, stamped like any other.
pub const KIND: &str = "kind";
pub const OWNER: &str = "owner";
pub const ORDER: &str = "order";
pub const REMOVED: &str = "removed";
pub const NAME: &str = "name";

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
        // Values have no order of their own, and every device must break a tie alike.
        let as_json = |cell: &Cell| cell.value.to_string();
        self.value != other.value && as_json(self) > as_json(other)
    }
}

/// A record, or some of its fields. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    id: RawId,
    /// Sorted by name.
    cells: Arc<Vec<Cell>>,
}

impl Record {
    pub fn new(id: RawId) -> Self {
        Self { id, cells: Arc::default() }
    }

    pub fn id(&self) -> RawId {
        self.id
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// `None` for some fields of a record that lack its kind.
    pub fn kind(&self) -> Option<&str> {
        self.value(KIND).as_str()
    }

    pub fn owner(&self) -> Option<RawId> {
        RawId::from_value(self.value(OWNER))
    }

    pub fn order(&self) -> i64 {
        self.value(ORDER).as_i64().unwrap_or_default()
    }

    /// What lists are sorted by.
    pub fn sort_key(&self) -> (i64, RawId) {
        (self.order(), self.id)
    }

    pub fn is_removed(&self) -> bool {
        *self.value(REMOVED) == true
    }

    pub fn text(&self, name: &str) -> &str {
        self.value(name).as_str().unwrap_or_default()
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
        match self.place(&cell.name) {
            Ok(place) => Arc::make_mut(&mut self.cells)[place] = cell,
            Err(place) => Arc::make_mut(&mut self.cells).insert(place, cell),
        }
    }

    /// Drops a cell, stamp and all.
    pub fn forget(&mut self, name: &str) {
        if let Ok(place) = self.place(name) {
            Arc::make_mut(&mut self.cells).remove(place);
        }
    }

    /// This record with only the cells that `keep` accepts.
    pub fn only(&self, keep: impl Fn(&Cell) -> bool) -> Record {
        Self { id: self.id, cells: Arc::new(self.cells.iter().filter(|cell| keep(cell)).cloned().collect()) }
    }

    /// The cells of this record that would win if it were merged into `ours`.
    pub fn news_for(&self, ours: &Record) -> Record {
        if ours.cells.is_empty() {
            return self.clone();
        }
        self.only(|cell| ours.cell(&cell.name).is_none_or(|our| cell.beats(our)))
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.cells.binary_search_by(|cell| cell.name.as_str().cmp(name))
    }
}
