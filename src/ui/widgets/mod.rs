//! The few controls that every screen is made of.

pub mod button;
pub mod card;
pub mod choice;
pub mod composer;
pub mod dialog;
pub mod draft;
pub mod editable;
pub mod pips;
pub mod select;
pub mod stepper;
pub mod text;
