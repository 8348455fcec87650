//! Text, lists and conditions. Rows are keyed by id alone, so typing in one never loses the focus.

use std::sync::Arc;

use leptos::prelude::*;

use super::props::{Test, Words};
use crate::campaign::{Id, Record, id::hash};

type Source<T> = Box<dyn Fn() -> Vec<T> + Send + Sync>;
type Row<T> = Arc<dyn Fn(T) -> AnyView + Send + Sync>;

pub fn text(words: impl Into<Words>) -> AnyView {
    text_node(words.into())
}

fn text_node(words: Words) -> AnyView {
    match words {
        Words::Fixed(words) => words.into_any(),
        Words::Live(words) => (move || words()).into_any(),
    }
}

/// A row for each id.
pub fn each_id<V: IntoAny>(
    ids: impl Fn() -> Vec<Id> + Send + Sync + 'static,
    row: impl Fn(Id) -> V + Send + Sync + 'static,
) -> AnyView {
    rows(Box::new(ids), Arc::new(move |id| row(id).into_any()))
}

/// A row for each record.
pub fn each<V: IntoAny>(
    records: impl Fn() -> Vec<Record> + Send + Sync + 'static,
    row: impl Fn(Id) -> V + Send + Sync + 'static,
) -> AnyView {
    record_rows(Box::new(records), Arc::new(move |id| row(id).into_any()))
}

/// A row for each different text.
pub fn each_text<V: IntoAny>(
    texts: impl Fn() -> Vec<String> + Send + Sync + 'static,
    row: impl Fn(String) -> V + Send + Sync + 'static,
) -> AnyView {
    text_rows(Box::new(texts), Arc::new(move |text| row(text).into_any()))
}

/// One view, made afresh whenever the id changes, and none while it is empty.
pub fn keyed<V: IntoAny>(
    id: impl Fn() -> Id + Send + Sync + 'static,
    view: impl Fn(Id) -> V + Send + Sync + 'static,
) -> AnyView {
    one_row(Box::new(id), Arc::new(move |id| view(id).into_any()))
}

#[component]
pub fn When(#[prop(into)] is: Test, children: ChildrenFn) -> impl IntoView {
    keyed(move || Id((is.0)().into()), move |_| children())
}

fn one_row(id: Box<dyn Fn() -> Id + Send + Sync>, row: Row<Id>) -> AnyView {
    rows(Box::new(move || Vec::from_iter(Some(id()).filter(|id| id.is_some()))), row)
}

fn record_rows(records: Source<Record>, row: Row<Id>) -> AnyView {
    rows(Box::new(move || records().iter().map(|record| record.id).collect()), row)
}

fn text_rows(texts: Source<String>, row: Row<String>) -> AnyView {
    let texts = Arc::new(texts);
    let keys = {
        let texts = texts.clone();
        move || texts().iter().map(|text| Id(hash(text))).collect()
    };
    rows(
        Box::new(keys),
        Arc::new(move |key| row(texts().into_iter().find(|text| hash(text) == key.0).unwrap_or_default())),
    )
}

fn rows(ids: Source<Id>, row: Row<Id>) -> AnyView {
    let unique = move || {
        let (mut ids, mut seen) = (ids(), std::collections::BTreeSet::new());
        ids.retain(|id| seen.insert(id.0));
        ids
    };
    let ids = ArcMemo::new(move |_| unique());
    view! { <For each=move || ids.get() key=|id| *id children=move |id| untrack(|| row(id)) /> }.into_any()
}
