//! The first screen. Its words and controls are in `index.html`, so that they show before the app has loaded.

pub mod campaigns;
mod new_campaign;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    context::library::use_library,
    engine::use_engines,
    exchange::{import, safety::SafariNote},
    hosted::{OffersCard, about::About},
    live::join,
    prelude::*,
};
use crate::{
    browser::{
        device, files,
        welcome::{self, Choice, Screen},
    },
    campaign::start,
};

const ART_CREDIT: &str = "Emblems by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0 \
    (creativecommons.org/licenses/by/3.0). Set in Alegreya, © The Alegreya Project Authors, under the SIL Open Font \
    License.";

/// Takes over the page's welcome screen: answers its controls, fills its empty parts, and shows it when it is wanted.
pub fn adopt(is_shown: Signal<bool>) {
    let Some(screen) = Screen::adopt() else { return };
    let owner = Owner::current().unwrap_or_default();
    welcome::listen(move |choice| owner.with(|| untrack(|| carry_out(choice))));
    let fill = |selector, contents: fn() -> AnyView| {
        if let Some(part) = screen.part(selector) {
            mount_to(part, move || view! { <Show when=move || is_shown.get()>{contents()}</Show> }).forget();
        }
    };
    fill("#welcome-shelf", || view! { <Shelf /> }.into_any());
    fill("#welcome-notes", || view! { <Notes /> }.into_any());
    Effect::new(move || screen.set_shown(is_shown.get()));
}

fn carry_out(choice: Choice) {
    match choice {
        Choice::Sample(game) => open_sample(&game),
        Choice::NewCampaign => new_campaign::open(),
        Choice::Join => join::open_scanner(),
        Choice::Paste => import::ask_for_paste(),
        Choice::File(file) => preview(file),
    }
}

fn open_sample(key: &str) {
    let games = use_table().games();
    let Some(game) = games.find(key) else { return };
    match start::sample(games, game, device::fresh()) {
        Ok(records) => {
            use_library().create(&records);
            use_router().go(Route::Scene);
        }
        Err(problem) => use_notices().alert(problem.to_string()),
    }
}

fn preview(file: File) {
    let (notices, owner) = (use_notices(), Owner::current().unwrap_or_default());
    spawn_local(async move {
        match files::read(file).await {
            Ok(bytes) => owner.with(|| import::receive(&bytes)),
            Err(problem) => notices.refuse(&problem),
        }
    });
}

/// When it holds anything, it takes the place of the picture.
#[component]
fn Shelf() -> impl IntoView {
    view! {
        <OffersCard />
        <campaigns::CampaignsCard />
    }
}

#[component]
fn Notes() -> impl IntoView {
    let credits: Vec<&str> = use_engines().iter().map(|engine| engine.credit()).chain([ART_CREDIT]).collect();
    view! {
        <SafariNote />
        <Paragraph text=credits.join(" ") class="welcome-credits" />
        <Fold title="About Tallow"><About /></Fold>
    }
}
