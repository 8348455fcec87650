//! The browser: localStorage, IndexedDB, files, the clock, the address, the service worker and live links.

pub mod address;
pub mod album;
mod copies;
pub mod device;
pub mod files;
pub mod focus;
pub mod hosted;
pub mod live;
mod local;
pub mod page;
pub mod preferences;
pub mod recent;
pub mod scaling;
pub mod share;
pub mod sight;
pub mod site;
pub mod size;
pub mod space;
pub mod wake;
pub mod welcome;
pub mod worker;
