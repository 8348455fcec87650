//! QR codes.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The most bytes that one phone reliably reads off another's screen.
pub const LONGEST: usize = 950;

/// The blank modules that a scanner needs all round.
const MARGIN: i32 = 4;

/// A code for `link`, or nothing if it is too long to scan.
#[component]
pub fn Qr(link: String, label: &'static str) -> impl IntoView {
    let code = (link.len() <= LONGEST).then(|| QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()).flatten();
    code.map(|code| {
        let side = code.size() + 2 * MARGIN;
        view! {
            <div class="qr" role="img" aria-label=label>
                <svg viewBox=format!("0 0 {side} {side}") aria-hidden="true">
                    <path d=dark_modules(&code) />
                </svg>
            </div>
        }
    })
}

fn dark_modules(code: &QrCode) -> String {
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = places.filter(|&(x, y)| code.get_module(x, y));
    dark.map(|(x, y)| format!("M{} {}h1v1h-1z", MARGIN + x, MARGIN + y)).collect()
}
