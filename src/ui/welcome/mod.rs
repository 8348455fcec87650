//! The first screen.

pub mod campaigns;
mod new_campaign;

use super::{
    engine,
    exchange::{Import, Paste, SafariNote},
    prelude::*,
    table,
};
use crate::play::start;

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

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <main class="welcome">
            <div class="hero">
                <span class="candle" aria-hidden="true"></span>
                <h1>"Tallow"</h1>
                <Hint
                    class="lede"
                    text="Character sheets, dice and a web of relationships for The Indie Hack Engine and E9, at the table and with no network."
                />
            </div>
            <super::hosted::Offers />
            <div class="choices">
                <Button class="primary" label="Try the Indie Hack sample" press=|| try_sample(Engine::IndieHack) />
                <Button class="primary" label="Try the E9 sample" press=|| try_sample(Engine::E9) />
                <Button label="New campaign" press=new_campaign::open />
                <Import />
                <Paste />
            </div>
            <campaigns::Campaigns />
            <SafariNote />
            <div class="credits">
                <Hint text=engine::of(Engine::IndieHack).credit />
                <Hint text=engine::of(Engine::E9).credit />
            </div>
        </main>
    }
}
