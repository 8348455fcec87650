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
        together((
            hint(about.clone()),
            has_choice.then(|| {
                select("Bring into", move || places.clone(), move || into.get(), move |id| into.set(id)).class("field")
            }),
            keyed(move || into.get(), outcome),
        ))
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

fn opening(file: Arc<CampaignFile>) -> View {
    together((room(merge::stored_size(&file.records)), button("Open", move || create(&file, false)).class("primary")))
}

fn create(file: &CampaignFile, is_separate: bool) {
    let (stamp, seed) = table::fresh();
    table::create(&file.to_campaign(is_separate, stamp, seed));
    arrive(file);
}

fn arrive(file: &CampaignFile) {
    route::go(&file.traveller().map_or("scene".to_owned(), |character| format!("sheets/{character}")));
}

fn merging(file: Arc<CampaignFile>, slot: Slot) -> View {
    let ours = shelf::read(slot);
    ours.veil(veil::is_on());
    let mut preview = merge::preview::of(&ours, &file);
    let likely = preview.pairs.iter().filter(|(pair, _)| pair.is_likely());
    let dropped = RwSignal::new(likely.map(|(pair, _)| pair.dropped).gather());
    let lead = match preview.changes.is_empty() && preview.pairs.is_empty() {
        true => format!("There is nothing new here for {}.", ours.root().title()),
        false => format!("What changes in {}:", ours.root().title()),
    };
    let later = preview.changes.split_off(preview.changes.len().min(FIRST_LINES));
    let folded = |title: String, lines: Vec<String>| (!lines.is_empty()).then(|| fold(title, move || list(&lines)));
    let separate = file.clone();
    let confirm = move || {
        let dropped = dropped.get();
        table::open(slot);
        let news = merge::plan(&table::whole(), &file, &dropped);
        table::with_session(&mut |session| _ = session.merge(&news));
        toast(if news.is_empty() { "Nothing new." } else { "Merged. One undo takes it all back." });
        arrive(&file);
    };
    together((
        paragraph(lead).class("count"),
        list(&preview.changes),
        folded(format!("{} more", later.len()), later),
        (!preview.pairs.is_empty()).then(|| subheading("Noted twice?")),
        preview.pairs.into_iter().map(|(pair, words)| duplicate(pair, words, dropped)),
        folded(format!("Where yours is newer, and stays: {}", preview.turned_down.len()), preview.turned_down),
        room(preview.size),
        hint("Text that gives way is kept in More, where it can be read and restored."),
        div("buttons decide").child((
            button("Merge", confirm).class("primary wide"),
            button("Keep as a separate copy", move || create(&separate, true)),
        )),
    ))
}

fn list(lines: &[String]) -> View {
    let line = |line: &String| tag("li").child(line.clone());
    tag("ul").class("changes").child(lines.iter().map(line))
}

fn duplicate(pair: Pair, words: String, dropped: RwSignal<Vec<Id>>) -> View {
    div("row spread")
        .child((paragraph(words.clone()), tick("Keep one", dropped, pair.dropped).name(format!("Keep one. {words}"))))
}

/// A warning, if so many characters cannot be stored.
fn room(characters: usize) -> Option<View> {
    let words = match space::room_for(characters).err().filter(|_| characters > 0)? {
        Refusal::Full => {
            "This will not fit in this browser’s storage. It can be played, but is not stored \
             until you delete another campaign. Keep the file."
        }
        Refusal::Blocked => "This browser blocks storage, so this lasts only while the tab is open. Keep the file.",
    };
    Some(tag("p").class("warning").attr("role", "alert").child(words))
}
