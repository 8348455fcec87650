//! A view for each of some records.

use std::sync::Arc;

use leptos::prelude::*;

use crate::campaign::{Any, Id};

/// A `<For>` over ids, each its own key.
///
/// Leptos compiles its list code anew for every `<For>`. Most lists here are of records, and so share this one.
#[component]
pub fn Records<K, Ids, V>(
    each: impl Fn() -> Ids + Send + 'static,
    children: impl Fn(Id<K>) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    K: 'static,
    Ids: IntoIterator<Item = Id<K>>,
    V: IntoView + 'static,
{
    let ids = Box::new(move || each().into_iter().map(Id::any).collect());
    list(ids, Arc::new(move |id| children(id.cast()).into_any()))
}

type Row = Arc<dyn Fn(Id<Any>) -> AnyView + Send + Sync>;

fn list(ids: Box<dyn Fn() -> Vec<Id<Any>> + Send>, row: Row) -> AnyView {
    view! { <For each=ids key=|id| *id children=move |id| row(id) /> }.into_any()
}
