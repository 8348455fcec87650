//! The campaign's name, the tabs, the status and Undo.

use crate::{
    browser::worker,
    campaign::Saving,
    ui::{prelude::*, table, watch::Global},
};

/// Each screen's route, name and key.
const SCREENS: [[&str; 3]; 5] = [
    ["scene", "Scene", "c"],
    ["sheets", "Sheets", "s"],
    ["web", "Web", "w"],
    ["journal", "Journal", "j"],
    ["more", "More", "m"],
];

thread_local! {
    static WORKER: Global<()> = {
        page::on(worker::EVENT, |_| WORKER.with(|heard| heard.set(())));
        Global::default()
    };
}

/// The route's screen. Any other address shows the scene.
pub fn screen() -> String {
    Some(route::part(0))
        .filter(|part| SCREENS.iter().any(|screen| screen[0] == part))
        .unwrap_or_else(|| "scene".to_owned())
}

/// Asks the worker something, and again whenever it has news.
fn ask(question: fn() -> bool) -> bool {
    WORKER.with(Global::get);
    question()
}

pub fn header() -> View {
    let is_saved = || table::status().saving == Saving::Saved;
    let status = move || {
        let saving = if is_saved() { "Saved" } else { "Not saved" };
        format!("{saving}{}", if ask(worker::is_ready_offline) { " · ready offline" } else { "" })
    };
    let tab = |[route, label, key]: [&'static str; 3]| {
        link(label, format!("#/{route}")).class(route).shortcut(key).current(move || screen() == route)
    };
    together((
        tag("header").class("top").child((
            tag("h1").any_direction().child(title(Id::ROOT)),
            tag("nav").name("Screens").child(SCREENS.into_iter().map(tab)),
            tag("p").class(either(is_saved, "status", "status unsaved")).attr("role", "status").child(status),
            div("history").child((
                when(|| table::status().can_redo, move || button("Redo", table::redo).class("quiet")),
                button("Undo", table::undo).disabled(|| !table::status().can_undo),
            )),
        )),
        when(
            || ask(worker::has_update),
            move || {
                tag("aside").class("banner").name("Update").child((
                    paragraph("A new release of Tallow is ready. It can wait until the scene is over."),
                    button("Update now", worker::update).disabled(move || !is_saved()),
                ))
            },
        ),
    ))
}
