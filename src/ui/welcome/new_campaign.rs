//! The dialog that starts a campaign.

use leptos::prelude::*;

use crate::{
    browser::device,
    campaign::{
        file::pack::{self, PackFile},
        game::Bundled,
        start,
    },
    store::schema::Shape,
    ui::{context::library::use_library, prelude::*, widgets::text_box::fits},
};

pub fn open() {
    use_dialogs().open("Start a campaign", NewCampaign);
}

#[component]
fn NewCampaign() -> impl IntoView {
    let (games, library, router, notices) = (use_table().games(), use_library(), use_router(), use_notices());
    let starters: Vec<(&str, Bundled)> =
        games.all().iter().flat_map(|game| pack::starters(*game).into_iter().map(|pack| (game.name(), pack))).collect();
    let (name, chosen) = (use_draft("campaign-name"), RwSignal::new(starters[0].1));
    let create = move || match PackFile::bundled(games, &chosen.get()) {
        Ok(_) if !fits(notices, &name.read(), Shape::Line) => {}
        Ok(pack) => {
            let records = start::campaign(games, &name.get(), &pack, device::fresh());
            name.set(String::new());
            library.create(&records);
            router.go(Route::Scene);
        }
        Err(problem) => notices.alert(problem.to_string()),
    };
    let chip = move |(game, pack): (&str, Bundled)| {
        let label = format!("{game}: {}", pack.name);
        view! { <Chip pressed=move || chosen.get() == pack on_press=move || chosen.set(pack)>{label}</Chip> }
    };
    view! {
        <Draft label="Campaign name" text=name placeholder="Our campaign" on_enter=create attr:data-lead="" />
        <div class="chips" role="group" aria-label="Game">{starters.into_iter().map(chip).collect_view()}</div>
        <button class="primary" on:click=move |_| create()>"Create"</button>
    }
}
