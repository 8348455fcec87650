//! What both engines share: evenings, preparation, hacks, what is published, and the web.

mod evenings;
mod hacks;
mod published;
mod random_play;
mod web;

use super::{
    e9,
    indie_hack::{self, owed, terms::*},
    paper::Paper,
    testing::sample,
    *,
};
use crate::campaign::Session;

/// The Indie Hack sample, in a fresh scene of a fresh evening.
fn third_evening() -> (Session, Id) {
    let mut session = sample(Engine::IndieHack);
    let evening = session.tap(evening::start);
    session.tap(scene::begin);
    (session, evening)
}

fn wound(session: &mut Session, victim: Id, name: &str) -> Id {
    session.tap(|edit| {
        let wound = detail::add(edit, victim, name);
        owed::set_effect(edit, wound, Tone::Negative, true);
        wound
    })
}

fn section(paper: &Paper, title: &str) -> Vec<String> {
    paper
        .sections
        .iter()
        .find(|section| section.title == title)
        .map(|section| section.lines.clone())
        .unwrap_or_default()
}
