//! Tallow, a table companion for The Indie Hack Engine and E9.
//!
//! The library offers the [`rules`] of both games and the [`campaign`] file. The rest is the app.

// Off the web there are no views, so much of what they call is reached by nothing.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
pub mod campaign;
mod engines;
pub mod rules;
mod store;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use app::start;
