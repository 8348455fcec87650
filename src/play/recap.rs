//! What an evening left behind, to be read out as the next one opens.

use super::{
    detail, e9, evening, indie_hack,
    paper::Paper,
    people,
    wording::{lines, when},
};
use crate::campaign::{Campaign, Id, Kind, Record, fields::*};
use crate::rules::Keep;
use crate::rules::indie_hack::Tone;

/// A recap is read aloud, so it holds no secret even on the GM's screen.
pub fn of(campaign: &Campaign, evening: Id) -> Paper {
    let was_veiled = campaign.veil(true);
    let scenes = lines(&evening::scenes(campaign, evening), &Record::title);
    let mut paper =
        Paper { title: evening::title(campaign, evening), subtitle: scenes.join(" · "), ..Paper::default() };
    match campaign.engine() {
        Engine::IndieHack => indie_hack::recap::tell_harm(campaign, evening, &mut paper),
        Engine::E9 => e9::recap::tell_harm(campaign, evening, &mut paper),
    }
    let mut ties = evening::made(campaign, evening, Kind::Relationship);
    ties.keep(|tie| campaign.is_live(tie.id) && evening::stood_after(campaign, evening, tie));
    for (title, is_grudge) in [("New grudges", true), ("New debts and bonds", false)] {
        let line = |tie: &Record| {
            let words = format!("{}: {}", people::direction(campaign, tie), detail::words(tie));
            when((tie.get(TONE) == Tone::Negative) == is_grudge, &words)
        };
        paper.tell(title, lines(&ties, &line));
    }
    if is_latest(campaign, evening) {
        let owed = match campaign.engine() {
            Engine::IndieHack => indie_hack::recap::still_owed(campaign, evening),
            Engine::E9 => e9::recap::still_owed(campaign),
        };
        paper.tell("Still owed", owed);
    }
    let mut notes = Vec::new();
    for scene in evening::scenes(campaign, evening) {
        notes.extend(campaign.owned(scene.id, Kind::Note));
        notes.keep(|note| evening::at(campaign, note.owner(), note) == evening);
    }
    paper.tell("Notes", lines(&notes, &|note| note.get(TEXT)));
    campaign.veil(was_veiled);
    paper
}

/// Debts and hit points are known only as they stand, which says nothing of an evening long past.
pub fn is_latest(campaign: &Campaign, evening: Id) -> bool {
    [evening::current(campaign).id, evening::last_finished(campaign)].contains(&evening)
}

/// Names the owners of `blows`: each character on a line, and the foes together.
pub fn tell_fallen(campaign: &Campaign, blows: &[Record], paper: &mut Paper) {
    let mut fallen: Vec<Record> = Vec::new();
    for victim in blows.iter().map(|blow| campaign.get(blow.owner())) {
        if campaign.is_live(victim.id) && !fallen.contains(&victim) {
            fallen.push(victim);
        }
    }
    let names = |kind| lines(&fallen, &|one| when(one.is(kind), &one.title()));
    paper.tell("Who fell", names(Kind::Character));
    paper.tell("Foes felled", Vec::from_iter(Some(names(Kind::Foe).join(", ")).filter(|foes| !foes.is_empty())));
}
