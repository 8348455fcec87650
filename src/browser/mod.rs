//! The browser: localStorage, files, the clock, the address and the service worker.

pub mod address;
pub mod device;
pub mod files;
pub mod focus;
pub mod hosted;
pub mod page;
pub mod preferences;
pub mod share;
pub mod space;
pub mod wake;
pub mod worker;
