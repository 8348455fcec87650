//! QR codes.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::ui::prelude::*;

/// The most bytes that one phone reliably reads off another's screen.
pub const LONGEST: usize = 950;

/// The blank modules that a scanner needs all round.
const MARGIN: i32 = 4;

/// A code for `link`, or nothing if it is too long to scan.
pub fn code(link: &str, label: &'static str) -> Option<View> {
    let link = Some(link).filter(|link| link.len() <= LONGEST)?;
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let (size, mut path) = (code.size(), String::new());
    for [x, y] in (0..size * size).map(|place| [place % size, place / size]).filter(|[x, y]| code.get_module(*x, *y)) {
        path += &format!("M{} {}h1v1h-1z", MARGIN + x, MARGIN + y);
    }
    let side = size + 2 * MARGIN;
    let picture = tag("svg").attr("viewBox", format!("0 0 {side} {side}")).attr("aria-hidden", "true");
    Some(div("qr").attr("role", "img").name(label).child(picture.child(tag("path").attr("d", path))))
}
