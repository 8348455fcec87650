//! Tallow, a table companion for The Indie Hack Engine and E9.

pub mod rules;
