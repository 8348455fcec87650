//! Fields of the records that a merge makes.

use crate::campaign::field::fields;

fields! {
    /// On replaced text: the name of its owner's field that held it.
    WAS_IN: String = "was_in";
}
