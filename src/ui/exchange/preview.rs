//! What opening or merging a file will do, before it is done.

use std::sync::Arc;

use crate::{
    browser::space,
    campaign::{
        CampaignFile,
        file::Part,
        merge::{self, duplicates::Pair, preview::contents},
        storage::{Refusal, Slot},
    },
    ui::{prelude::*, shelf, table, tv::veil},
};

/// Stands among the slots for a campaign that is yet to be made.
const NEW: Id = Id::ROOT;

/// How many changes are shown before the rest are folded away.
const FIRST_LINES: usize = 7;

/// With no words `about` it, the file is described by what it holds.
pub fn open(file: CampaignFile, mut about: String) {
    if about.is_empty() {
        about = format!("A {} for {}, with {}.", file.part.label(), file.engine.label(), contents(&file));
    }
    let title = Some(file.name().trim()).filter(|name| !name.is_empty()).unwrap_or("Unnamed").to_owned();
    let (places, file) = (untrack(|| places(&file)), Arc::new(file));
    dialog::open(title, move || {
        let (into, has_choice) = (RwSignal::new(places[0].0), places.len() > 1);
        let (places, file) = (places.clone(), file.clone());
        let outcome = move |into| match into {
            NEW => opening(file.clone()),
            _ => merging(file.clone(), Slot(into)),
        };
        view! {
            <Hint text=about.clone() />
            {has_choice
                .then(|| {
                    view! {
                        <Select
                            label="Bring into"
                            options=move || places.clone()
                            value=move || into.get()
                            choose=move |id| into.set(id)
                        />
                    }
                        .into_any()
                })}
            {keyed(move || into.get(), outcome)}
        }
    });
}

/// The campaigns that a file can go into, likeliest first. A character can join any of the same engine.
fn places(file: &CampaignFile) -> Vec<(Id, String)> {
    let (mut first, mut others) = (Vec::new(), Vec::new());
    for slot in shelf::slots() {
        let root = shelf::root(slot);
        let is_guest = file.part == Part::Character;
        // A file chosen from inside a campaign is meant for it. A link may come while any is open.
        let is_meant = slot == table::slot() && is_guest && {
            route::part(0) == "more" || file.traveller().is_some_and(|id| campaign().raw(id).is(Kind::Character))
        };
        if root.get(ENGINE) != file.engine {
        } else if is_meant || root.get(CAMPAIGN) == file.id {
            first.push((slot.0, root.title()));
        } else if is_guest {
            others.push((slot.0, root.title()));
        }
    }
    if first.is_empty() {
        first.push((NEW, "A campaign of their own".to_owned()));
    }
    first.append(&mut others);
    first
}

fn opening(file: Arc<CampaignFile>) -> AnyView {
    view! {
        {room(merge::stored_size(&file.records))}
        <Button class="primary" label="Open" press=move || create(&file, false) />
    }
    .into_any()
}

fn create(file: &CampaignFile, is_separate: bool) {
    let (stamp, seed) = table::fresh();
    table::create(&file.to_campaign(is_separate, stamp, seed));
    arrive(file);
}

fn arrive(file: &CampaignFile) {
    route::go(&file.traveller().map_or("scene".to_owned(), |character| format!("sheets/{character}")));
}

fn merging(file: Arc<CampaignFile>, slot: Slot) -> AnyView {
    let ours = shelf::read(slot);
    ours.veil(veil::is_on());
    let mut preview = merge::preview::of(&ours, &file);
    let likely = preview.pairs.iter().filter(|(pair, _)| pair.is_likely());
    let dropped = RwSignal::new(likely.map(|(pair, _)| pair.dropped).collect::<Vec<_>>());
    let lead = match preview.changes.is_empty() && preview.pairs.is_empty() {
        true => format!("There is nothing new here for {}.", ours.root().title()),
        false => format!("What changes in {}:", ours.root().title()),
    };
    let later = preview.changes.split_off(preview.changes.len().min(FIRST_LINES));
    let folded = |title: String, lines: Vec<String>| {
        (!lines.is_empty()).then(|| view! { <Fold title>{list(&lines)}</Fold> }.into_any())
    };
    let separate = file.clone();
    let confirm = move || {
        let dropped = dropped.get();
        table::open(slot);
        let news = merge::plan(&table::whole(), &file, &dropped);
        table::with_session(&mut |session| _ = session.merge(&news));
        toast(if news.is_empty() { "Nothing new." } else { "Merged. One undo takes it all back." });
        arrive(&file);
    };
    view! {
        <Hint class="count" text=lead />
        {list(&preview.changes)}
        {folded(format!("{} more", later.len()), later)}
        {(!preview.pairs.is_empty()).then(|| view! { <h3 class="label">"Noted twice?"</h3> }.into_any())}
        {preview.pairs.into_iter().map(|(pair, words)| duplicate(pair, words, dropped)).collect_view()}
        {folded(format!("Where yours is newer, and stays: {}", preview.turned_down.len()), preview.turned_down)}
        {room(preview.size)}
        <Hint text="Text that gives way is kept in More, where it can be read and restored." />
        <div class="buttons decide">
            <Button class="primary wide" label="Merge" press=confirm />
            <Button label="Keep as a separate copy" press=move || create(&separate, true) />
        </div>
    }
    .into_any()
}

fn list(lines: &[String]) -> AnyView {
    let line = |line: &String| view! { <li>{text(line.clone())}</li> }.into_any();
    view! { <ul class="changes">{lines.iter().map(line).collect_view()}</ul> }.into_any()
}

fn duplicate(pair: Pair, words: String, dropped: RwSignal<Vec<Id>>) -> AnyView {
    let is_on = move || dropped.get().contains(&pair.dropped);
    let toggle = move || {
        let mut ids = dropped.get();
        ids.retain(|id| *id != pair.dropped);
        ids.extend((!is_on()).then_some(pair.dropped));
        dropped.set(ids);
    };
    view! {
        <div class="row spread">
            <Hint class="" text=words.clone() />
            <Button class="chip toggle" label="Keep one" name=format!("Keep one. {words}") pressed=is_on press=toggle />
        </div>
    }
    .into_any()
}

/// A warning, if so many characters cannot be stored.
fn room(characters: usize) -> Option<AnyView> {
    let words = match space::room_for(characters).err().filter(|_| characters > 0)? {
        Refusal::Full => {
            "This will not fit in this browser’s storage. It can be played, but is not stored until you delete another campaign. Keep the file."
        }
        Refusal::Blocked => "This browser blocks storage, so this lasts only while the tab is open. Keep the file.",
    };
    Some(
        view! {
            <p class="warning" role="alert">
                {words}
            </p>
        }
        .into_any(),
    )
}
