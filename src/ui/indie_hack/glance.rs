//! A roll as the table view shows it.

use super::terms::*;
use crate::play::indie_hack::dice as faces;

pub fn dice_at_a_glance(id: Id) -> View {
    let die = move |side: Side| {
        let face = move || Id(faces::face(&campaign(), &get(id), side) as u64);
        keyed(face, move |face| die(face.0 as i32, side.key()))
    };
    div("dice").child((
        die(Side::Dark),
        die(Side::Light),
        tag("h2").child(move || faces::outcome(&campaign(), &get(id)).to_string()),
    ))
}
