//! The few controls that every screen is made of.

pub mod button;
pub mod card;
pub mod choice;
pub mod composer;
pub mod dialog;
pub mod draft;
pub mod editable;
pub mod flow;
pub mod pips;
pub mod props;
pub mod stepper;
