//! Pages that are read and not edited: recaps and printed sheets.

use super::{detail, people, wording::lines};
use crate::campaign::{Campaign, Id, Kind, Record, fields::*};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paper {
    pub title: String,
    pub subtitle: String,
    /// Numbers under their names. An empty one is a box to fill in.
    pub boxes: Vec<(String, String)>,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
    /// Ruled lines left for a pencil.
    pub rules: usize,
}

impl Paper {
    /// Adds a section, unless there is nothing to say.
    pub fn tell(&mut self, title: &str, lines: Vec<String>) {
        if !lines.is_empty() {
            self.sections.push(Section { title: title.to_owned(), lines, rules: 0 });
        }
    }

    /// Adds a section that is ruled to `room` lines, and always has one to spare.
    pub fn rule(&mut self, title: &str, lines: Vec<String>, room: usize) {
        let rules = room.saturating_sub(lines.len()).max(1);
        self.sections.push(Section { title: title.to_owned(), lines, rules });
    }

    /// All its text, by which to tell whether it has changed.
    pub fn words(&self) -> String {
        let mut words = vec![self.title.as_str(), &self.subtitle];
        for (name, value) in &self.boxes {
            words.extend([name.as_str(), value]);
        }
        for section in &self.sections {
            words.push(&section.title);
            words.extend(section.lines.iter().map(String::as_str));
        }
        words.join("\n")
    }

    /// The top of either engine's sheet. With no character, it is blank.
    pub fn sheet(campaign: &Campaign, character: Id) -> Self {
        let sheet = campaign.get(character);
        let title = if sheet.exists() { sheet.title() } else { "Name:".to_owned() };
        Self { title, subtitle: format!("{}: {}", people::class_word(campaign), sheet.text(CLASS)), ..Self::default() }
    }

    /// The foot of either engine's sheet.
    pub fn finish_sheet(&mut self, campaign: &Campaign, character: Id) {
        let held = |held: &Record| format!("{}: {}", campaign.get(held.get(TO)).title(), detail::label(held));
        self.rule("Relationships", lines(&people::held(campaign, character), &held), 6);
        let mut notes = lines(&campaign.owned(character, Kind::Note), &|note| note.get(TEXT));
        notes.extend(Some(campaign.get(character).get(TEXT)).filter(|text| !text.is_empty()));
        self.rule("Notes", notes, 4);
    }
}

/// `Wren: Bitten forearm, Cracked ribs`, for each holder in the order first met.
pub fn by_holder(campaign: &Campaign, records: &[Record], words: &dyn Fn(&Record) -> String) -> Vec<String> {
    let mut holders: Vec<Id> = Vec::new();
    let mut lines: Vec<String> = Vec::new();
    for record in records {
        match holders.iter().position(|holder| *holder == record.owner()) {
            Some(place) => lines[place] += &format!(", {}", words(record)),
            None => {
                holders.push(record.owner());
                lines.push(format!("{}: {}", campaign.get(record.owner()).title(), words(record)));
            }
        }
    }
    lines
}
