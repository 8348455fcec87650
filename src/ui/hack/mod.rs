//! The hack editor. A campaign's pack is records like any others, so every change can be undone.

pub mod lists;

use leptos::prelude::*;

use super::{
    exchange::saver::{JSON, use_saver},
    prelude::*,
    widgets::file_chooser::FileChooser,
};
use crate::{
    campaign::{
        Problem,
        file::{
            document::file_name,
            pack::{self, PackFile},
        },
        game::Bundled,
        kinds::{Foe, Pack},
    },
    ui::tables::editor::TableList,
};

#[component]
pub fn HackPage() -> impl IntoView {
    let (table, engine) = (use_table(), use_engine());
    let has_secrets = move || table.read(|campaign| campaign.as_players(pack::to_json) != pack::to_json(campaign));
    let starter = move |starter: Bundled| {
        let start = move |_| consider(PackFile::bundled(table.games(), &starter));
        view! { <button class="chip" on:click=start>{starter.name}</button> }
    };
    view! {
        <div class="page columns">
            <Card title="Your hack">
                <Editable id=Pack::ID field=Pack::NAME label="Title of the hack" class="title" />
                <Editable id=Pack::ID field=Pack::TEXT label="About the hack" />
                <p class="muted">"Characters hold copies of what they took, so nothing here can damage one."</p>
                <div class="buttons">
                    <ExportHack />
                    <FileChooser
                        label="Import a hack"
                        name="Hack file"
                        on_read=|bytes| consider(PackFile::read(use_table().games(), bytes))
                    />
                </div>
                <Show when=has_secrets>
                    <p class="muted">"A hack’s file leaves out hidden entries and private notes, unless you ask."</p>
                    <button on:click=|_| export("hack with secrets", pack::to_json, None)>"Export with secrets"</button>
                </Show>
                <ChipGroup label="Start again from">
                    {pack::starters(engine).into_iter().map(starter).collect_view()}
                </ChipGroup>
            </Card>
            {engine.pack_editor()}
            <Card title="Tables">
                <TableList owner=Pack::ID.any() />
            </Card>
        </div>
    }
}

#[component]
pub fn ExportHack() -> impl IntoView {
    let table = use_table();
    let has_foes = table.memo(|campaign| campaign.as_players(|it| !it.latest(Foe::OWNER, Pack::ID, 1).is_empty()));
    let with_foes = move |_| {
        let caution = has_foes.get().then_some("This file holds your bestiary. To publish a hack, leave its foes out.");
        export("hack", |campaign| campaign.as_players(pack::to_json), caution);
    };
    view! {
        <button on:click=with_foes>"Export hack"</button>
        <Show when=move || has_foes.get()>
            <button on:click=|_| export("hack for players", pack::to_json_for_players, None)>
                "Hack without its foes"
            </button>
            <p class="muted">
                "A hack’s file holds its bestiary. Publish it without its foes, to keep those from players."
            </p>
        </Show>
    }
}

/// Saves the hack, unless Tallow would refuse the file, and then gives any `caution`.
fn export(called: &str, write: fn(&Campaign) -> String, caution: Option<&'static str>) {
    let notices = use_notices();
    use_table().read(|campaign| {
        let (name, json) = (file_name(&format!("{} {called}", campaign.pack().name()), "json"), write(campaign));
        match pack::objection(campaign, &json) {
            None => {
                use_saver().text(&name, JSON, &json, move || caution.into_iter().for_each(|words| notices.toast(words)))
            }
            Some(objection) => notices.alert(objection),
        }
    });
}

/// Asks whether a pack replaces this campaign's, or adds to it.
fn consider(pack: Result<PackFile, Problem>) {
    let notices = use_notices();
    let pack = match pack {
        Ok(pack) => pack,
        Err(problem) => return notices.refuse(&problem),
    };
    let game = pack.game(use_table().games());
    if game.key() != use_engine().key() {
        return notices.alert(format!(
            "This hack is for {}, and this campaign is not. Nothing was changed. \
             Import it on More to start a campaign with it.",
            game.name()
        ));
    }
    notices.clear_alert();
    let title = Some(pack.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| "An untitled hack".to_owned());
    use_dialogs().open(title, move || view! { <HackOffer pack=pack.clone() /> });
}

#[component]
fn HackOffer(pack: PackFile) -> impl IntoView {
    let (table, dialogs, about, pack) = (use_table(), use_dialogs(), pack.about(), StoredValue::new(pack));
    let take = move |how: fn(&PackFile, &mut Edit)| {
        table.play(|edit| how(&pack.read_value(), edit));
        dialogs.close();
    };
    view! {
        <Paragraph text=about />
        <p class="muted">"Either way your characters stay as they are, and Undo takes it back."</p>
        <div class="buttons">
            <button class="primary" on:click=move |_| take(PackFile::replace)>"Replace my hack"</button>
            <button on:click=move |_| take(|pack, edit| pack.lend(edit, None))>"Add its entries to mine"</button>
        </div>
    }
}
