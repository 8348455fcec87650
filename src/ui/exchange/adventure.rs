//! An adventure's file, in and out.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    exports::LACKS_PICTURES,
    saver::{JSON, use_saver},
};
use crate::{
    campaign::{
        Kind,
        file::{
            adventure::{self, AdventureFile},
            document::file_name,
            import::NO_PICTURES,
        },
        kinds::{Foe, Place, Region, RollTable},
        wording::{counted, when},
    },
    store::stream::Envelope,
    ui::{context::gallery::use_gallery, prelude::*, prep::desk::use_desk},
};

/// Asks whether to add an adventure to the open campaign.
pub fn offer(file: AdventureFile) {
    let (table, notices) = (use_table(), use_notices());
    if table.slot().is_none() || use_router().route() == Route::Welcome {
        return notices
            .alert("This is an adventure. Nothing was changed: open or start a campaign, and add it from More.");
    }
    if !use_seat().leads() {
        return notices.alert("This is an adventure, for the GM to add to the campaign. Nothing was changed.");
    }
    let file = Arc::new(file);
    let title = Some(file.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| "An adventure".to_owned());
    use_dialogs().open(title, move || view! { <Offer file=file.clone() /> });
}

#[component]
fn Offer(file: Arc<AdventureFile>) -> impl IntoView {
    let (table, desk, gallery) = (use_table(), use_desk(), use_gallery());
    let [places, foes, tables] = [Place::SPEC, Foe::SPEC, RollTable::SPEC].map(|kind| counted(file.count(kind), kind));
    let about = format!(
        "An adventure of {places}, {foes} and {tables}. It is all secret until it is played.{}",
        when(file.lacks_pictures, NO_PICTURES)
    );
    let add = move |_| {
        if gallery.has_room_for(&file.pictures) {
            table.add_pictures(file.pictures.iter().cloned());
            desk.receive(table.play(|edit| file.add(edit)));
        }
    };
    view! {
        <Hint text=about />
        <button class="primary" on:click=add>"Add to the campaign"</button>
    }
}

#[component]
pub fn ExportAdventure(region: Id<Region>) -> impl IntoView {
    let (table, saver, notices) = (use_table(), use_saver(), use_notices());
    let export = move |_| {
        let album = table.album();
        let json = table.read_with(region, |campaign, region| adventure::to_json(campaign, region, &album));
        match Envelope::read(&json).and_then(|document| AdventureFile::from_json(table.games(), &document)) {
            Err(problem) => notices.alert(format!(
                "The adventure was not exported, as Tallow could not open it again. {problem} Nothing was lost: export \
                 the whole campaign."
            )),
            Ok(file) => {
                let (name, lacks_pictures) =
                    (file_name(&format!("adventure {}", file.name()), "json"), file.lacks_pictures);
                saver.text(&name, JSON, &json, move || match lacks_pictures {
                    true => notices.alert(LACKS_PICTURES),
                    false => notices.toast("The file holds all of this adventure’s secrets."),
                });
            }
        }
    };
    view! { <button on:click=export>"Export the adventure"</button> }
}
