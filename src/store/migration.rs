//! Moving format 1's pieces, which format 2 reads as they are, out of an older release's reach.

use super::{device::Device, piece, slot::Slot, text::VERSION};

impl Slot {
    /// Whether any readable piece is still under a key of format 1.
    pub fn has_format_1(self, device: &dyn Device) -> bool {
        self.format_1(device).any(|(_, text)| piece::read(&text).is_ok())
    }

    /// Moves the pieces to keys that an older release will not open, but for the `unreadable`, which are never touched.
    ///
    /// Each is written before it is removed, so this can stop at any step. One that has no room to move is sealed where
    /// it lies, or an older release would show that part as the campaign.
    pub fn migrate(self, device: &dyn Device, unreadable: &[String]) {
        for (key, text) in self.format_1(device).filter(|(key, _)| !unreadable.contains(key)) {
            if self.is_deleted(device) {
                return;
            }
            if device.set(&key.replacen(&self.prefix(1), &self.prefix(VERSION), 1), &text).is_ok() {
                device.remove(&key);
            } else if let Some(sealed) = piece::seal(&text) {
                // If even that is refused, the piece is as it was.
                let _ = device.set(&key, &sealed);
            }
        }
    }

    fn format_1(self, device: &dyn Device) -> impl Iterator<Item = (String, String)> {
        let old = self.prefix(1);
        let keys = self.keys(device).into_iter();
        keys.filter(move |key| key.starts_with(&old) && self.parse_key(key).is_some())
            .filter_map(|key| device.get(&key).map(|text| (key, text)))
    }
}
