//! The dialog that starts a campaign.

use leptos::prelude::*;

use crate::{
    browser::{device, welcome},
    campaign::{
        file::pack::{self, PackFile},
        game::{Bundled, Game},
        likeness::{Frame, Likeness, colours, emblem::Emblem},
        start,
    },
    store::schema::Shape,
    ui::{
        context::library::use_library,
        prelude::*,
        widgets::{chip::aria, portrait::Painted, text_box::fits},
    },
};

pub fn open() {
    use_dialogs().open("Start a campaign", NewCampaign);
}

#[component]
fn NewCampaign() -> impl IntoView {
    let (games, library, router, notices) = (use_table().games(), use_library(), use_router(), use_notices());
    let (name, chosen) = (use_draft("campaign-name"), RwSignal::new(pack::starters(games.all()[0])[0]));
    let starter = move || games.all().iter().find_map(|game| game.starter(&chosen.get()));
    let records = move |starter: Option<&str>| {
        let pack = PackFile::bundled(games, &chosen.get())?;
        match starter {
            Some(starter) => start::with_starter(games, &name.get(), &pack, starter, device::fresh()),
            None => Ok(start::campaign(games, &name.get(), &pack, device::fresh())),
        }
    };
    let create = move |starter: Option<&str>| match records(starter) {
        Ok(_) if !fits(notices, &name.read(), Shape::Line) => {}
        Ok(records) => {
            name.set(String::new());
            library.create(&records);
            router.go(Route::Scene);
        }
        Err(problem) => notices.alert(problem.to_string()),
    };
    let offer = move |&game: &&'static dyn Game| {
        let choice = |pack| view! { <PackChoice game pack chosen /> };
        view! {
            <section class="starters">
                <h3>{game.name()}</h3>
                <Hint text=welcome::line_on(game.key()) />
                {pack::starters(game).into_iter().map(choice).collect_view()}
            </section>
        }
    };
    view! {
        <Draft label="Campaign name" text=name placeholder="Our campaign" on_enter=move || create(None) attr:data-lead="" />
        <div role="group" aria-label="Game">{games.all().iter().map(offer).collect_view()}</div>
        <div class="sticky begin">
            <button class="primary" on:click=move |_| create(None)>"Create"</button>
            <Show when=move || starter().is_some()>
                <button on:click=move |_| create(starter())>
                    "Open on a starter"
                    <small>"Learn the rules as you play"</small>
                </button>
            </Show>
        </div>
    }
}

/// A pack to choose, with its motto and the faces of its first classes. Its button covers the row.
#[component]
fn PackChoice(game: &'static dyn Game, pack: Bundled, chosen: RwSignal<Bundled>) -> impl IntoView {
    let file = PackFile::bundled(use_table().games(), &pack);
    let (motto, classes) = file.map(|file| (file.motto(), file.class_names())).unwrap_or_default();
    let face = |(emblem, &colour): (Emblem, _)| {
        view! { <Painted likeness=Some(Likeness { frame: Frame::Character, colour, emblem: emblem.key }) /> }
    };
    let faces = classes.iter().filter_map(|class| Emblem::suiting(class)).zip(colours()).take(4).map(face);
    view! {
        <div class="starter">
            <button
                aria-label=format!("{}: {}", game.name(), pack.name)
                aria-pressed=move || aria(chosen.get() == pack)
                on:click=move |_| chosen.set(pack)
            >
                {pack.name}
            </button>
            <p>{motto}</p>
            <span class="starter-faces">{faces.collect_view()}</span>
        </div>
    }
}
