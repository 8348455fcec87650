//! The hack editor. A campaign's pack is records like any others, so every change can be undone.

pub mod shelf;

use super::{engine::views, prelude::*};
use crate::{
    browser::files,
    campaign::{
        Problem,
        file::file_name,
        pack::{Bundled, Pack, starters},
    },
};

#[component]
pub fn Hack() -> impl IntoView {
    let starter = |pack: Bundled| {
        let start = move || pack.read().map_or_else(refuse, offer);
        view! { <Button class="chip" label=pack.name press=start /> }.into_any()
    };
    let starters = starters().into_iter().filter(|pack| pack.engine == campaign().engine());
    let choose = |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        leptos::task::spawn_local(async move {
            files::read(file).await.and_then(|bytes| Pack::read(&bytes)).map_or_else(refuse, offer);
        });
    };
    view! {
        <div class="page columns">
            <Card title="Your hack">
                <Editable class="title" id=Id::PACK field=NAME label="Title of the hack" />
                <Editable id=Id::PACK field=TEXT label="About the hack" />
                <Hint text="Characters hold copies of what they took, so nothing here can damage one." />
                <div class="buttons">
                    <ExportHack />
                    <label class="file">
                        "Import a hack" <input type="file" aria-label="Hack file" on:change=choose />
                    </label>
                </div>
                <When is=|| json(true) != json(false)>
                    <Hint text="Export hack leaves out hidden entries and private notes, so that it can be published." />
                    <Button label="Export with secrets" press=|| export(false) />
                </When>
                <div class="chips" role="group" aria-label="Start again from">
                    <span class="caption" aria-hidden="true">
                        "Start again from"
                    </span>
                    {starters.map(starter).collect_view()}
                </div>
            </Card>
            {(views().pack_editor)()}
        </div>
    }
}

#[component]
pub fn ExportHack() -> impl IntoView {
    view! { <Button label="Export hack" press=|| export(true) /> }
}

fn json(without_secrets: bool) -> String {
    let campaign = campaign();
    let was_veiled = campaign.veil(true);
    campaign.veil(was_veiled || without_secrets);
    let json = Pack::to_json(&campaign);
    campaign.veil(was_veiled);
    json
}

fn export(without_secrets: bool) {
    let name = format!("{} hack{}", get(Id::PACK).text(NAME), if without_secrets { "" } else { " with secrets" });
    files::download(&file_name(&name, "json"), "application/json", &json(without_secrets));
}

fn refuse(problem: Problem) {
    alert(&format!("{problem} Nothing was changed."));
}

/// Asks whether a pack replaces this campaign's, or adds to it.
fn offer(pack: Pack) {
    if pack.engine() != campaign().engine() {
        return alert(&format!(
            "This hack is for {}, and this campaign is not. Nothing was changed. Import it on More to start a campaign with it.",
            pack.engine().label()
        ));
    }
    alert("");
    let title = Some(pack.0.get(NAME)).filter(|name| !name.is_empty()).unwrap_or_else(|| "An untitled hack".to_owned());
    dialog::open(title, move || {
        let (whole, lender) = (pack.clone(), pack.clone());
        view! {
            <Hint class="" text=pack.0.get(TEXT) />
            <Hint text="Either way your characters stay as they are, and Undo takes it back." />
            <div class="buttons">
                <Button
                    class="primary"
                    label="Replace my hack"
                    press=tap(move |edit| whole.replace(edit)).then(dialog::close)
                />
                <Button
                    label="Add its entries to mine"
                    press=tap(move |edit| lender.lend(edit, None)).then(dialog::close)
                />
            </div>
        }
    });
}
