//! The views of E9.

mod editors;
mod entries;
pub mod pack_editor;

/// What every view of this engine works with.
mod terms {
    pub(crate) use super::entries::*;
    pub(crate) use crate::{campaign::fields::e9::*, play::e9::*, rules::e9::*, ui::prelude::*};
}
