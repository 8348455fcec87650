use crate::{
    browser::{page, worker},
    campaign::Saving,
    ui::{prelude::*, table, watch::Global},
};

const SCREENS: [(&str, &str); 5] =
    [("scene", "Scene"), ("sheets", "Sheets"), ("web", "Web"), ("journal", "Journal"), ("more", "More")];

thread_local! {
    static WORKER: Global<()> = {
        page::on(worker::EVENT, |_| WORKER.with(|heard| heard.set(())));
        Global::default()
    };
}

/// The route's screen. Any other address shows the scene.
pub fn screen() -> String {
    Some(route::part(0))
        .filter(|part| SCREENS.iter().any(|screen| screen.0 == part))
        .unwrap_or_else(|| "scene".to_owned())
}

/// Asks the worker something, and again whenever it has news.
fn ask(question: fn() -> bool) -> bool {
    WORKER.with(Global::get);
    question()
}

#[component]
pub fn Header() -> impl IntoView {
    let is_saved = || table::status().saving == Saving::Saved;
    let status = move || {
        let saving = if is_saved() { "Saved" } else { "Not saved" };
        format!("{saving}{}", if ask(worker::is_ready_offline) { " · ready offline" } else { "" })
    };
    let tab = |(route, label): (&'static str, &'static str)| {
        view! {
            <a class=route href=format!("#/{route}") aria-current=move || (screen() == route).then_some("page")>
                {label}
            </a>
        }
        .into_any()
    };
    view! {
        <header class="top">
            <h1 dir="auto">{text(|| get(Id::ROOT).title())}</h1>
            <nav aria-label="Screens">{SCREENS.into_iter().map(tab).collect_view()}</nav>
            <p role="status" class=move || if is_saved() { "status" } else { "status unsaved" }>
                {text(status)}
            </p>
            <div class="history">
                <When is=|| table::status().can_redo>
                    <Button class="quiet" label="Redo" press=table::redo />
                </When>
                <Button label="Undo" disabled=|| !table::status().can_undo press=table::undo />
            </div>
        </header>
        <When is=|| ask(worker::has_update)>
            <aside class="banner" aria-label="Update">
                <Hint class="" text="A new release of Tallow is ready. It can wait until the scene is over." />
                <Button label="Update now" disabled=move || !is_saved() press=worker::update />
            </aside>
        </When>
    }
}
