//! What a tap means: functions that read a campaign, or turn choices and dice into an edit.

pub mod detail;
pub mod drawing;
pub mod e9;
pub mod evening;
pub mod graph;
pub mod hosted;
pub mod indie_hack;
pub mod journal;
pub mod layout;
pub mod markdown;
pub mod paper;
pub mod people;
pub mod picture;
pub mod prep;
pub mod recap;
pub mod scene;
pub mod start;
pub mod wording;

#[cfg(test)]
mod simulation;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
