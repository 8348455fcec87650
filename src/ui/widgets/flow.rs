//! Text, lists and conditions. Rows are keyed by id alone, so typing in one never loses the focus.

use std::sync::Arc;

use leptos::prelude::*;

use super::props::{Chosen, Ids, Later, Records, Row, Test, Words};
use crate::campaign::{Id, Record, id::hash};

pub fn text(words: impl Into<Words>) -> AnyView {
    text_node(words.into())
}

#[inline(never)]
fn text_node(words: Words) -> AnyView {
    match words {
        Words::Fixed(words) => words.into_any(),
        Words::Live(words) => (move || words.get()).into_any(),
    }
}

/// A row for each id.
pub fn each_id<V: IntoAny>(
    ids: impl Fn() -> Vec<Id> + Send + Sync + 'static,
    row: impl Fn(Id) -> V + Send + Sync + 'static,
) -> AnyView {
    rows(ids.into(), Row::from(move |id| row(id).into_any()))
}

/// A row for each record.
pub fn each<V: IntoAny>(
    records: impl Fn() -> Vec<Record> + Send + Sync + 'static,
    row: impl Fn(Id) -> V + Send + Sync + 'static,
) -> AnyView {
    record_rows(records.into(), Row::from(move |id| row(id).into_any()))
}

/// A row for each different text.
pub fn each_text<V: IntoAny>(
    texts: impl Fn() -> Vec<String> + Send + Sync + 'static,
    row: impl Fn(String) -> V + Send + Sync + 'static,
) -> AnyView {
    text_rows(Arc::new(texts), Box::new(move |text| row(text).into_any()))
}

/// One view, made afresh whenever the id changes, and none while it is empty.
pub fn keyed<V: IntoAny>(
    id: impl Fn() -> Id + Send + Sync + 'static,
    view: impl Fn(Id) -> V + Send + Sync + 'static,
) -> AnyView {
    one_row(id.into(), Row::from(move |id| view(id).into_any()))
}

#[component]
pub fn When(#[prop(into)] is: Test, children: Later) -> impl IntoView {
    keyed(move || Id(is.get().into()), move |_| children.build())
}

fn one_row(id: Chosen, row: Row) -> AnyView {
    rows(Ids::from(move || Vec::from_iter(Some(id.get()).filter(|id| id.is_some()))), row)
}

fn record_rows(records: Records, row: Row) -> AnyView {
    rows(Ids::from(move || records.get().iter().map(|record| record.id).collect()), row)
}

fn text_rows(
    texts: Arc<dyn Fn() -> Vec<String> + Send + Sync>,
    row: Box<dyn Fn(String) -> AnyView + Send + Sync>,
) -> AnyView {
    let texts = ArcMemo::new(move |_| texts());
    let keys = {
        let texts = texts.clone();
        move || texts.get().iter().map(|text| Id(hash(text))).collect()
    };
    let find = move |key: Id| texts.get().into_iter().find(|text| hash(text) == key.0).unwrap_or_default();
    rows(keys.into(), Row::from(move |key| row(find(key))))
}

fn rows(ids: Ids, row: Row) -> AnyView {
    let unique = move || {
        let (mut ids, mut seen) = (ids.get(), std::collections::BTreeSet::new());
        ids.retain(|id| seen.insert(id.0));
        ids
    };
    let ids = ArcMemo::new(move |_| unique());
    view! { <For each=move || ids.get() key=|id| *id children=move |id| untrack(|| row.build(id)) /> }.into_any()
}
