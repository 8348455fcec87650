//! What was removed, and text that gave way in a merge.

use crate::{
    campaign::{
        fields::replaced::WAS_IN,
        merge::{
            preview::{field_word, subject},
            replaced,
        },
    },
    ui::prelude::*,
};

/// How many rows a list shows at first, and how many more at each tap.
const PAGE: i32 = 20;

pub fn recovery() -> View {
    let texts = || replaced::all(&campaign());
    together((
        fold("Removed characters, scenes and more", move || paged(removed, removed_row, "Nothing has been removed.")),
        fold("Replaced text", move || {
            paged(
                texts,
                replaced_row,
                "When text from another phone replaces yours, or yours stays, the other is kept here.",
            )
        }),
    ))
}

/// Characters, then scenes, then the rest, each newest first.
fn removed() -> Vec<Record> {
    let mut removed = campaign().removed();
    let rank = |record: &Record| [Kind::Scene, Kind::Character].iter().position(|kind| record.is(*kind));
    let has_words = |record: &Record| !record.text(NAME).is_empty() || !record.text(TEXT).is_empty();
    removed.keep(|record| rank(record).is_some() || (has_words(record) && !record.is(Kind::Replaced)));
    let ranked = |wanted| removed.iter().rev().filter(move |record| rank(record) == wanted).cloned();
    [Some(1), Some(0), None].into_iter().flat_map(ranked).gather()
}

fn paged(records: fn() -> Vec<Record>, row: fn(Id) -> View, empty: &'static str) -> View {
    let most = RwSignal::new(PAGE);
    let ids = Memo::new(move |_| records().iter().map(|record| record.id).gather());
    together((
        hint(move || if ids.get().is_empty() { empty } else { "" }.to_owned()),
        tag("ul").class("rows").child(each_id(move || ids.get().into_iter().take(most.get() as usize).gather(), row)),
        when(
            move || ids.get().len() > most.get() as usize,
            move || button("Show older", move || most.set(most.get() + PAGE)).class("quiet"),
        ),
    ))
}

fn removed_row(id: Id) -> View {
    let record = campaign().raw(id);
    let name = subject(&campaign(), &record);
    let done = format!("{name} is back.");
    let restore = move || {
        // It would stay out of sight under an owner that was removed.
        play(&mut |edit| edit.lineage(id).iter().for_each(|record| edit.set(record.id, REMOVED, false)));
        toast(&done);
    };
    row(record.kind().unwrap_or_default().label().to_owned(), name.clone(), format!("Restore {name}"), restore.into())
}

fn replaced_row(id: Id) -> View {
    let kept = campaign().raw(id);
    let place = format!("{}: {}", subject(&campaign(), &campaign().raw(kept.owner())), field_word(kept.text(WAS_IN)));
    let restore = tap(move |edit| replaced::restore(edit, id)).then(|| toast("Restored. The other text is kept here."));
    row(place.clone(), kept.get(TEXT), format!("Restore {place}"), restore)
}

fn row(caption: String, words: String, name: String, press: Press) -> View {
    tag("li")
        .class("row spread")
        .child((tag("div").child((hint(caption), paragraph(words).class("kept"))), button("Restore", press).name(name)))
}
