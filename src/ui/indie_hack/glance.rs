//! A roll as the table view shows it.

use super::terms::*;
use crate::play::indie_hack::dice as faces;

#[component]
pub fn Dice(id: Id) -> impl IntoView {
    let die = move |side: Side| {
        let face = move || Id(faces::face(&campaign(), &get(id), side) as u64);
        keyed(face, move |face| view! { <Die face=face.0 as i32 class=side.key() /> })
    };
    view! {
        <div class="dice">
            {die(Side::Dark)} {die(Side::Light)}
            <h2>{text(move || faces::outcome(&campaign(), &get(id)).to_string())}</h2>
        </div>
    }
}
