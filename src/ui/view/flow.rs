//! Lists, conditions and effects. Rows are keyed by id alone, so typing in one never loses the focus.

use leptos::prelude::{ArcMemo, Effect, Get};

use super::{
    Children, Form, View,
    props::{Chosen, Ids, Later, Press, Records, Row, Test, TextRow, Texts},
};
use crate::campaign::{Id, Record, id::hash};
use crate::rules::Gather;

/// A row for each id.
pub fn each_id<V: Children>(
    ids: impl Fn() -> Vec<Id> + Send + Sync + 'static,
    row: impl Fn(Id) -> V + Send + Sync + 'static,
) -> View {
    rows(ids.into(), Row::of(row))
}

/// A row for each record.
pub fn each<V: Children>(
    records: impl Fn() -> Vec<Record> + Send + Sync + 'static,
    row: impl Fn(Id) -> V + Send + Sync + 'static,
) -> View {
    record_rows(records.into(), Row::of(row))
}

/// A row for each different text.
pub fn each_text(
    texts: impl Fn() -> Vec<String> + Send + Sync + 'static,
    row: impl Fn(String) -> View + Send + Sync + 'static,
) -> View {
    text_rows(texts.into(), row.into())
}

/// One view, made afresh whenever the id changes, and none while it is empty.
pub fn keyed<V: Children>(
    id: impl Fn() -> Id + Send + Sync + 'static,
    view: impl Fn(Id) -> V + Send + Sync + 'static,
) -> View {
    one_row(id.into(), Row::of(view))
}

/// A view that is there, and built, only while something holds.
pub fn when<V: Children>(is: impl Into<Test>, view: impl Fn() -> V + Send + Sync + 'static) -> View {
    row_while(is.into(), Later::of(view))
}

/// Does something once the page has caught up, and again whenever what it read has changed.
pub fn effect(work: impl Into<Press>) {
    fn start(work: Press) {
        Effect::new(move || work.run());
    }
    start(work.into());
}

fn row_while(is: Test, view: Later) -> View {
    keyed(move || Id(is.get().into()), move |_| view.build())
}

fn one_row(id: Chosen, row: Row) -> View {
    rows(Ids::from(move || Vec::from_iter(Some(id.get()).filter(|id| id.is_some()))), row)
}

fn record_rows(records: Records, row: Row) -> View {
    rows(Ids::from(move || records.get().iter().map(|record| record.id).gather()), row)
}

fn text_rows(texts: Texts, row: TextRow) -> View {
    let texts = ArcMemo::new(move |_| texts.get());
    let keys = {
        let texts = texts.clone();
        move || texts.get().iter().map(|text| Id(hash(text))).gather()
    };
    let find = move |key: Id| texts.get().into_iter().find(|text| hash(text) == key.0).unwrap_or_default();
    each_id(keys, move |key| row.build(find(key)))
}

fn rows(ids: Ids, row: Row) -> View {
    View::new(Form::Rows(ids, row))
}
