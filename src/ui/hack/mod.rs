//! The hack editor. A campaign's pack is records like any others, so every change can be undone.

pub mod shelf;

use super::{
    engine::views,
    exchange::{file_chooser, refuse},
    prelude::*,
};
use crate::{
    browser::files,
    campaign::{
        Problem,
        file::file_name,
        pack::{Bundled, Pack, starters},
    },
};

pub fn hack_page() -> View {
    let starter = |pack: Bundled| {
        let start = move || consider(pack.read());
        button(pack.name, start).class("chip")
    };
    let starters = starters().into_iter().filter(|pack| pack.engine == campaign().engine());
    div("page columns").child((
        card("Your hack").child((
            editable("title", Id::PACK, NAME, "Title of the hack"),
            editable("", Id::PACK, TEXT, "About the hack"),
            hint("Characters hold copies of what they took, so nothing here can damage one."),
            div("buttons").child((
                export_hack(),
                file_chooser("Import a hack", "Hack file", |bytes| consider(Pack::read(bytes))),
            )),
            when(
                || json(true) != json(false),
                move || {
                    (
                        hint("Export hack leaves out hidden entries and private notes, so that it can be published."),
                        button("Export with secrets", || export(false)),
                    )
                },
            ),
            group("Start again from").child(starters.map(starter)),
        )),
        (views().pack_editor)(),
    ))
}

pub fn export_hack() -> View {
    button("Export hack", || export(true))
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

fn consider(pack: Result<Pack, Problem>) {
    pack.map_or_else(|problem| refuse(&problem), offer);
}

/// Asks whether a pack replaces this campaign's, or adds to it.
fn offer(pack: Pack) {
    if pack.engine() != campaign().engine() {
        return alert(&format!(
            "This hack is for {}, and this campaign is not. Nothing was changed. \
             Import it on More to start a campaign with it.",
            pack.engine().label()
        ));
    }
    alert("");
    let title = Some(pack.0.get(NAME)).filter(|name| !name.is_empty()).unwrap_or_else(|| "An untitled hack".to_owned());
    dialog::open(title, move || {
        let (whole, lender) = (pack.clone(), pack.clone());
        together((
            paragraph(pack.0.get(TEXT)),
            hint("Either way your characters stay as they are, and Undo takes it back."),
            div("buttons").child((
                button("Replace my hack", tap(move |edit| whole.replace(edit)).then(dialog::close)).class("primary"),
                button("Add its entries to mine", tap(move |edit| lender.lend(edit, None)).then(dialog::close)),
            )),
        ))
    });
}
