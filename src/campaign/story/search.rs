//! Finding entries and people by their words, in any capitals.

use super::narration::{consequences, sentence};
use crate::campaign::{
    access::lookup::Campaign,
    journal,
    kinds::{Anyone, Scene},
    people,
    typed::{id::Id, kind::Any},
};

/// The entries of a scene that hold every word of `query`, newest first.
pub fn entries(campaign: &Campaign, scene: Id<Scene>, query: &str) -> Vec<Id<Any>> {
    let title = campaign.title(scene);
    let told =
        |entry: &Any| format!("{title} {} {}", sentence(campaign, entry), consequences(campaign, entry).join(" "));
    journal::entries(campaign, scene).iter().rev().filter(|entry| holds_all(&told(entry), query)).map(Any::id).collect()
}

/// The characters and other people whose name or description holds every word of `query`.
pub fn people(campaign: &Campaign, query: &str) -> Vec<Anyone> {
    let everyone = people::everyone(campaign).into_iter();
    everyone.filter(|one| holds_all(&format!("{} {}", one.name(), one.text()), query)).collect()
}

fn holds_all(text: &str, query: &str) -> bool {
    let text = text.to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word))
}
