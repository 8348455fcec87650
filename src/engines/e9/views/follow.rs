//! What play works out from one record, kept current.

use crate::{campaign::RecordType, ui::prelude::*};

/// A closure that reads a record as it is now, and gives the default once the record has gone.
pub fn follow<K: RecordType, T: Default>(
    id: Id<K>,
    read: impl Fn(&Campaign, &K) -> T + Copy + Send + Sync + 'static,
) -> impl Fn() -> T + Copy + Send + Sync + 'static {
    let table = use_table();
    move || table.read_with(id, read)
}
