//! The first screen.

pub mod campaigns;
mod new_campaign;

use super::{
    engine,
    exchange::{import_button, paste_button, safari_note},
    prelude::*,
    table,
};
use crate::play::start;

const LEDE: &str = "Character sheets, dice and a web of relationships for The Indie Hack Engine and E9, \
    at the table and with no network.";

fn try_sample(engine: Engine) {
    let (stamp, seed) = table::fresh();
    match start::sample(engine, stamp, seed) {
        Ok(records) => {
            table::create(&records);
            route::go("scene");
        }
        Err(problem) => alert(&problem.to_string()),
    }
}

pub fn welcome_screen() -> View {
    tag("main").class("welcome").child((
        div("hero").child((
            span("candle").attr("aria-hidden", "true"),
            tag("h1").child("Tallow"),
            paragraph(LEDE).class("lede"),
        )),
        super::hosted::offers_card(),
        div("choices").child((
            button("Try the Indie Hack sample", || try_sample(Engine::IndieHack)).class("primary"),
            button("Try the E9 sample", || try_sample(Engine::E9)).class("primary"),
            button("New campaign", new_campaign::open),
            import_button(),
            paste_button(),
        )),
        campaigns::campaigns_card(),
        safari_note(),
        div("credits").child((hint(engine::of(Engine::IndieHack).credit), hint(engine::of(Engine::E9).credit))),
    ))
}
