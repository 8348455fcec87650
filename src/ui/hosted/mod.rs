//! The hacks and players' copies that the GM has published beside the site.

use std::{cell::Cell, rc::Rc};

use super::{exchange, prelude::*, table, watch::Global};
use crate::{
    browser::{hosted, preferences},
    campaign::{Session, id::hash},
    play::hosted::{Offer, has_news, read},
};

/// The copy that the player chose not to be told of again.
const DECLINED: &str = "declined-copy";

/// The least time between two looks at the site.
const REST_MS: f64 = 60_000.0;

struct File {
    /// A hash of its name and contents.
    id: Id,
    bytes: Vec<u8>,
    /// What it offers, or why it cannot be used.
    offer: Result<Offer, String>,
}

thread_local! {
    static FILES: Global<Vec<Rc<File>>> = Global::default();
    /// The file that would bring the open campaign something new.
    static NEWER: Global<Id> = Global::default();
    static LOOKED: Cell<f64> = const { Cell::new(0.0) };
}

/// Looks at the site now, and again when the player comes back to the page.
pub fn start() {
    look();
    page::on("online", |_| look());
    page::on("visibilitychange", |_| (js_sys::Date::now() - LOOKED.get() > REST_MS).then(look).unwrap_or_default());
    effect(|| {
        _ = (table::slot(), FILES.with(Global::get));
        NEWER.with(|newer| newer.set(Id::NONE));
        page::after(300, Box::new(compare));
    });
    // A merge ends by closing its dialog.
    effect(|| {
        if !dialog::is_open() && untrack(newer).is_some() {
            page::after(0, Box::new(compare));
        }
    });
}

fn look() {
    LOOKED.set(js_sys::Date::now());
    page::spawn(async {
        let mut files = Vec::new();
        for name in hosted::names().await {
            let bytes = hosted::fetch(&name).await;
            let id = Id(hash(&name)).derive(hash(&String::from_utf8_lossy(bytes.as_deref().unwrap_or_default())));
            files.push(find(id).unwrap_or_else(|| {
                let offer = match bytes.as_deref().map(read) {
                    Some(Ok(offer)) if offer.title.is_empty() => Ok(Offer { title: name, ..offer }),
                    Some(Ok(offer)) => Ok(offer),
                    Some(Err(problem)) => Err(format!("{name}: {problem}")),
                    None => Err(format!("{name} is listed in table/index.txt, but could not be fetched.")),
                };
                Rc::new(File { id, bytes: bytes.unwrap_or_default(), offer })
            }));
        }
        if files.iter().map(|file| file.id).ne(ids()) {
            FILES.with(|all| all.set(files));
        }
    });
}

fn compare() {
    let ours = get(Id::ROOT).get(CAMPAIGN);
    let mut copies = FILES.with(Global::get);
    copies.keep(|file| ours.is_some() && file.offer.as_ref().is_ok_and(|offer| offer.campaign == ours));
    if !copies.is_empty() {
        table::with_session(&mut Session::load_all);
    }
    let newer = copies.iter().find(|file| has_news(&file.bytes, &campaign()));
    NEWER.with(|shown| shown.set(newer.map_or(Id::NONE, |file| file.id)));
}

fn ids() -> Vec<Id> {
    FILES.with(Global::get).iter().map(|file| file.id).gather()
}

fn newer() -> Id {
    NEWER.with(Global::get)
}

fn find(id: Id) -> Option<Rc<File>> {
    FILES.with(Global::get).into_iter().find(|file| file.id == id)
}

fn receive(id: Id) {
    find(id).inspect(|file| exchange::receive(&file.bytes));
}

pub fn offers_card() -> View {
    let row = |id| match find(id).map_or(Err(String::new()), |file| file.offer.clone()) {
        Ok(Offer { title, about, .. }) => {
            let about = move || if newer() == id { "Newer than your copy".to_owned() } else { about.clone() };
            listed(title, about, move || receive(id))
        }
        Err(problem) => warning(problem),
    };
    when(|| !ids().is_empty(), move || card("From your GM").child(each_id(ids, row)))
}

pub fn newer_copy() -> View {
    let declined = RwSignal::new(Id::parse(&preferences::get(DECLINED)).unwrap_or_default());
    let decline = move || {
        preferences::set(DECLINED, &newer().to_string());
        declined.set(newer());
    };
    when(
        move || newer().is_some() && newer() != declined.get(),
        move || {
            div("banner").child((
                paragraph("Your GM has published a newer copy of this campaign. Merging it keeps your own changes."),
                button("See what is new", || receive(newer())).class("primary"),
                button("Not now", decline).class("quiet"),
            ))
        },
    )
}
