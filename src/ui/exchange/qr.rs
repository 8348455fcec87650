//! QR codes.

use fast_qr::{ECL, Mode, QRBuilder};

use crate::ui::prelude::*;

/// The most bytes that one phone reliably reads off another's screen.
pub const LONGEST: usize = 950;

/// The blank modules that a scanner needs all round.
const MARGIN: usize = 4;

/// A code for `link`, or nothing if it is too long to scan.
pub fn code(link: &str, label: &'static str) -> Option<View> {
    let link = Some(link).filter(|link| link.len() <= LONGEST)?;
    let code = QRBuilder::new(link).mode(Mode::Byte).ecl(ECL::L).build().ok()?;
    let mut path = String::new();
    for (place, _) in code.data.iter().take(code.size * code.size).enumerate().filter(|(_, module)| module.value()) {
        path += &format!("M{} {}h1v1h-1z", MARGIN + place % code.size, MARGIN + place / code.size);
    }
    let side = code.size + 2 * MARGIN;
    let picture = tag("svg").attr("viewBox", format!("0 0 {side} {side}")).attr("aria-hidden", "true");
    Some(div("qr").attr("role", "img").name(label).child(picture.child(tag("path").attr("d", path))))
}
