//! What opening or merging a file will do, before it is done.

use std::sync::Arc;

use leptos::prelude::*;

use super::storage::RoomWarning;
use crate::{
    browser::device,
    campaign::{
        CampaignFile,
        file::import::{self, Destination, Proposal},
        merge::{
            duplicates::Pair,
            plan,
            preview::{self, Preview},
            privacy,
        },
        session::Session,
    },
    store::slot::Slot,
    ui::{context::library::use_library, prelude::*, route::Screen},
};

/// How many changes are shown before the rest are folded away.
const FIRST_LINES: usize = 7;

const ONLY_OWN_NOTES: &str = "Of any private notes, this device takes only those of the character whose seat it has.";

pub fn open(proposal: Arc<Proposal>) {
    let title = proposal.title().to_owned();
    use_dialogs().open(title, move || view! { <Proposed proposal=proposal.clone() /> });
}

#[component]
fn Proposed(proposal: Arc<Proposal>) -> impl IntoView {
    let (options, about) = (destinations(&proposal.file), proposal.about.clone());
    let into = RwSignal::new(options.first().map_or(Destination::New, |(likeliest, _)| *likeliest));
    let choice = (options.len() > 1).then(|| {
        let options = Signal::stored(options);
        view! {
            <Select label="Bring into" options value=into on_choose=move |chosen| into.set(chosen) class="field" />
        }
    });
    let outcome = move |destination| match destination {
        Destination::New => view! { <Opening proposal=proposal.clone() /> }.into_any(),
        Destination::Stored(into) => view! { <Merging proposal=proposal.clone() into /> }.into_any(),
    };
    view! {
        <Hint text=about />
        {choice}
        <Each each=move || [into.get()] children=outcome />
    }
}

fn destinations(file: &CampaignFile) -> Vec<(Destination, String)> {
    let (table, library) = (use_table(), use_library());
    let stored: Vec<_> = library.slots().into_iter().map(|slot| (slot, library.root(slot))).collect();
    let host = table.slot().filter(|_| use_router().route().screen() == Screen::More);
    let holds = |slot, character| library.read_whole(slot, |session| session.campaign().recall(character).is_some());
    let shelf = library.shelf();
    let label = |(destination, name)| match destination {
        Destination::New => (destination, name),
        Destination::Stored(slot) => (destination, shelf.label(slot)),
    };
    import::destinations(table.games(), file, &stored, host, holds).into_iter().map(label).collect()
}

#[component]
fn Opening(proposal: Arc<Proposal>) -> impl IntoView {
    let (games, library) = (use_table().games(), use_library());
    let characters = plan::stored_size(&proposal.file.records);
    let open = move |_| {
        library.create(&proposal.file.to_campaign(games, device::fresh()));
        arrive(&proposal.file);
    };
    view! {
        <RoomWarning characters />
        <button class="primary" on:click=open>"Open"</button>
    }
}

#[component]
fn Merging(proposal: Arc<Proposal>, into: Slot) -> impl IntoView {
    let (table, library, notices) = (use_table(), use_library(), use_notices());
    let seat = use_seat().in_campaign(into);
    let (Preview { changes, turned_down, stay_removed, pairs, size }, file, is_between_players) =
        library.read_whole(into, |session| {
            let file = privacy::as_seen_from(&seat, session, &proposal.file);
            (preview::of(session, &file), Arc::new(file), privacy::is_between_players(session, &proposal.file))
        });
    let name = library.shelf().label(into);
    let lead = match (changes.is_empty() && pairs.is_empty(), size) {
        (true, 0) => format!("There is nothing new here for {name}."),
        // What the GM has hidden is not announced, and must be merged all the same.
        (true, _) => format!("This has only small updates for {name}. Merge it to stay in step."),
        (false, _) => format!("What changes in {name}:"),
    };
    let turned_down_title = format!("Where yours is newer, and stays: {}", turned_down.len());
    let folded = RwSignal::new(pairs.iter().map(|(pair, _)| *pair).filter(Pair::is_likely).collect::<Vec<_>>());
    let file = StoredValue::new(file);
    let first_folded = folded.get_untracked();
    let changes = move || {
        let (file, folded) = (&*file.get_value(), folded.get());
        let anew = |session: &Session| preview::keeping_one(session, file, |pair| folded.contains(pair)).changes;
        let mut lines =
            if folded == first_folded { changes.clone() } else { untrack(|| library.read_whole(into, anew)) };
        let later = lines.split_off(lines.len().min(FIRST_LINES));
        let title = format!("{} more", later.len());
        view! {
            <Changes lines />
            <FoldedChanges title lines=later />
        }
    };
    let merge = move |_| {
        let (file, folded) = (&*file.get_value(), folded.get());
        library.open(into);
        let was_news = table.with_session(|session| plan::carry_out(session, file, &folded)) == Some(true);
        notices.toast(if was_news { "Merged. One undo takes it all back." } else { "Nothing new." });
        arrive(file);
    };
    let keep_apart = move |_| {
        let file = &*file.get_value();
        library.create(&file.to_separate_campaign(table.games(), device::fresh()));
        arrive(file);
    };
    view! {
        <Paragraph text=lead class="count" />
        {changes}
        {stay_removed.into_iter().map(|text| view! { <Paragraph text /> }).collect_view()}
        <Duplicates pairs folded />
        <FoldedChanges title=turned_down_title lines=turned_down />
        <RoomWarning characters=size />
        <Hint text="Text that gives way is kept in More, where it can be read and restored." />
        {is_between_players.then(|| view! { <Hint text=ONLY_OWN_NOTES /> })}
        <div class="buttons decide">
            <button class="primary wide" on:click=merge>"Merge"</button>
            <button on:click=keep_apart>"Keep as a separate copy"</button>
        </div>
    }
}

/// Shows what a file has brought: its character, or else the scene.
fn arrive(file: &CampaignFile) {
    use_table().add_pictures(file.pictures.iter().cloned());
    use_router().go(file.traveller().map_or(Route::Scene, |character| Route::Sheets(Some(character))));
}

#[component]
fn Changes(lines: Vec<String>) -> impl IntoView {
    view! { <ul class="changes">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul> }
}

#[component]
fn FoldedChanges(title: String, lines: Vec<String>) -> impl IntoView {
    (!lines.is_empty()).then(|| {
        view! {
            <Fold title>
                <Changes lines=lines.clone() />
            </Fold>
        }
    })
}

#[component]
fn Duplicates(
    pairs: Vec<(Pair, String)>,
    /// The pairs of which just one is to be kept.
    folded: RwSignal<Vec<Pair>>,
) -> impl IntoView {
    let heading = (!pairs.is_empty()).then(|| view! { <Subheading text="Noted twice?" /> });
    let row = |(pair, words): (Pair, String)| {
        let name = format!("Keep one. {words}");
        view! {
            <div class="row spread">
                <Paragraph text=words />
                <Tick ticked=folded item=pair attr:aria-label=name>"Keep one"</Tick>
            </div>
        }
    };
    (heading, pairs.into_iter().map(row).collect_view())
}
