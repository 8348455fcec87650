//! Campaigns out to files and links, and in from them.

pub mod adventure;
pub mod exports;
pub mod import;
pub mod link_box;
mod preview;
mod qr;
mod recovery;
pub mod safety;
pub mod saver;
pub mod share;
mod storage;

pub fn start() {
    exports::provide();
    import::follow_links();
}
