//! Finding entries and people by their words.

use super::narration;
use crate::campaign::{
    access::lookup::Campaign,
    evening,
    kinds::{Anyone, Evening, Scene},
    matching::holds_all,
    people,
    typed::{
        id::Id,
        kind::{Any, ids},
    },
};

/// The part of a scene that was played in one evening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chapter {
    pub evening: Option<Id<Evening>>,
    pub scene: Id<Scene>,
}

/// A search that goes back through the journal a chapter at a time.
#[derive(Debug, Default)]
pub struct Search {
    query: String,
    /// What is still to be read, oldest first.
    evenings: Vec<Option<Id<Evening>>>,
    chapters: Vec<Chapter>,
    /// Each chapter with a match, and its matches, newest first.
    pub found: Vec<(Chapter, Vec<Id<Any>>)>,
}

impl Search {
    pub fn new(campaign: &Campaign, query: &str) -> Self {
        Self { query: query.to_owned(), evenings: evening::all(campaign), ..Self::default() }
    }

    pub fn is_done(&self) -> bool {
        self.chapters.is_empty() && self.evenings.is_empty()
    }

    pub fn count(&self) -> usize {
        self.found.iter().map(|(_, entries)| entries.len()).sum()
    }

    pub fn step(&mut self, campaign: &Campaign) {
        if let Some(chapter) = self.chapters.pop() {
            let matches = entries(campaign, chapter, &self.query);
            self.found.extend((!matches.is_empty()).then_some((chapter, matches)));
        } else if let Some(evening) = self.evenings.pop() {
            let scenes = ids(&evening::scenes(campaign, evening));
            self.chapters = scenes.into_iter().map(|scene| Chapter { evening, scene }).collect();
        }
    }
}

/// The entries of a chapter that hold every word of `query`, newest first.
pub fn entries(campaign: &Campaign, Chapter { evening, scene }: Chapter, query: &str) -> Vec<Id<Any>> {
    campaign.after(evening, |campaign| {
        let title = campaign.title(scene);
        let words = |entry: &Any| {
            let (sentence, consequences) =
                (narration::sentence(campaign, entry), narration::consequences(campaign, entry));
            format!("{title} {sentence} {}", consequences.join(" "))
        };
        let entries = evening::entries(campaign, evening, scene);
        entries.iter().rev().filter(|entry| holds_all(&words(entry), query)).map(Any::id).collect()
    })
}

/// The characters and other people whose name or description holds every word of `query`.
pub fn people(campaign: &Campaign, query: &str) -> Vec<Anyone> {
    let everyone = people::everyone(campaign).into_iter();
    everyone.filter(|one| holds_all(&format!("{} {}", one.name(), one.text()), query)).collect()
}
