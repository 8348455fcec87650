//! Tallow itself: the files from which a GM hosts it, and its licences.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::site,
    ui::{exchange::saver::use_saver, prelude::*},
};

const HOSTING: &str = "To give Tallow to your own table, unzip tallow.zip and put its files on GitHub Pages or any \
    other web host. tallow.html needs no host: it is the whole app in one file, for a computer. Neither holds a campaign.";

const UNAVAILABLE: &str =
    "Some of Tallow’s files could not be fetched. Nothing was lost: check your connection, reload, and try again.";

#[component]
pub fn About() -> impl IntoView {
    view! {
        <Hint text=HOSTING />
        <div class="menu">
            <Package name="tallow.zip" />
            <Package name="tallow.html" />
            <Licences />
        </div>
    }
}

#[component]
fn Package(name: &'static str) -> impl IntoView {
    let (saver, notices, is_packing) = (use_saver(), use_notices(), RwSignal::new(false));
    let save = move |_| {
        if is_packing.get() {
            return;
        }
        is_packing.set(true);
        spawn_local(async move {
            match site::package(name).await {
                Some(file) => saver.file(file, || ()),
                None => notices.alert(UNAVAILABLE),
            }
            is_packing.try_set(false);
        });
    };
    let label = move || if is_packing.get() { format!("Packing {name}…") } else { format!("Download {name}") };
    view! { <button on:click=save>{label}</button> }
}

#[component]
fn Licences() -> impl IntoView {
    let (dialogs, notices) = (use_dialogs(), use_notices());
    let open = move |_| {
        spawn_local(async move {
            let Some(text) = site::licences().await else { return notices.alert(UNAVAILABLE) };
            dialogs.open("Licences and credits", move || view! { <p class="licences">{text.clone()}</p> });
        });
    };
    view! { <button on:click=open>"Licences and credits"</button> }
}
