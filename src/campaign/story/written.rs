//! Details and relationships as sentences. The table's words may be any part of speech, so they follow a colon, and
//! the words before it say whether they are for good or ill.

use super::names::{is_plural, name, subject};
use crate::{
    campaign::{
        access::lookup::Campaign,
        detail,
        kinds::{Detail, Form, Item, Person, Relationship, Scene, Written},
        passage::{Passage, Voice},
    },
    rules::detail::{Grade, Harm, Tone},
};

/// A detail's own words.
pub fn quoted(campaign: &Campaign, detail: &Detail) -> Passage {
    let words = Passage::default();
    if campaign.is_secret(detail.id()) {
        words.with(Voice::Secret, &format!("{} (secret)", detail::words(detail)))
    } else if detail.name().trim().is_empty() {
        words.with(Voice::Aside, "one not yet named")
    } else {
        words.quote(detail.tone(), &detail::words(detail))
    }
}

/// A detail or relationship after the sign of its tone.
pub fn signed_words(written: &(impl Clone + Into<Written>)) -> Passage {
    let written: Written = written.clone().into();
    let label = detail::label(&written);
    let label = if written.tone() == Tone::Neutral { label } else { label.replacen(' ', "\u{a0}", 1) };
    Passage::default().quote(written.tone(), &label)
}

/// Details in the order that they landed, with a sentence for each run that does the same to the same owner.
pub fn details(campaign: &Campaign, details: &[Detail]) -> Passage {
    let opened: Vec<_> = details.iter().map(|detail| (opening(campaign, detail), quoted(campaign, detail))).collect();
    let sentence = |run: &[(Passage, Passage)]| {
        let words = run.iter().fold(Passage::default(), |all, (_, words)| all.join("; ", words.clone()));
        run[0].0.clone().join(": ", words).stop()
    };
    opened.chunk_by(|one, next| one.0 == next.0).map(sentence).fold(Passage::default(), Passage::then)
}

fn opening(campaign: &Campaign, detail: &Detail) -> Passage {
    let (owner, who) = (campaign.recall(detail.owner()), subject(campaign, detail.owner()));
    let is_thing = owner.as_ref().is_some_and(|owner| owner.is::<Item>());
    let is_person = owner.as_ref().is_some_and(|owner| owner.is::<Person>());
    let ending = if is_thing && is_plural(&who) { "" } else { "s" };
    Passage::from(match (detail.form(), detail.harm(), detail.tone()) {
        (Form::Scar, ..) => return scarring(campaign, detail),
        (Form::Question, ..) if detail.text().trim().is_empty() => "A question hangs in the air".to_owned(),
        (Form::Question, ..) => "A question finds its answer".to_owned(),
        _ if detail.grade() == Grade::Soft => String::new(),
        (.., tone) if owner.is_some_and(|owner| owner.is::<Scene>()) => match tone {
            Tone::Neutral => "The scene shifts".to_owned(),
            Tone::Positive => "The scene shifts for the better".to_owned(),
            Tone::Negative => "The scene shifts for the worse".to_owned(),
        },
        (_, Harm::Damage, _) => format!("{who} is wounded"),
        (_, Harm::None, Tone::Neutral) => format!("We learn of {}", name(campaign, detail.owner())),
        // Its tone may be for or against the party, and not the person.
        _ if is_person => change_in(campaign, detail),
        (_, Harm::None, Tone::Positive) => format!("{who} gain{ending} an edge"),
        (_, Harm::None, Tone::Negative) if !is_thing => format!("{who} suffers a setback"),
        _ => format!("{who} suffer{ending}"),
    })
}

/// The opening for a detail whose tone says nothing of how its owner fares.
pub fn change_in(campaign: &Campaign, detail: &Detail) -> String {
    format!("Something changes in {}", name(campaign, detail.owner()))
}

fn scarring(campaign: &Campaign, scar: &Detail) -> Passage {
    let who = subject(campaign, scar.owner());
    match campaign.recall(scar.source()).filter(|wound| !wound.name().trim().is_empty()) {
        Some(wound) => {
            Passage::from(format!("{who} recovers from")).then(quoted(campaign, &wound)).say(", and keeps a scar")
        }
        None => format!("{who} bears a new scar").into(),
    }
}

/// A scene's own details, as one line.
pub fn setting(campaign: &Campaign, details: &[Detail]) -> Passage {
    let words = |detail: &Detail| match detail.crossed() {
        Some(_) if !detail.secret() => Passage::default().with(Voice::Crossed, &detail::words(detail)),
        _ if !detail.secret() && detail.name().trim().is_empty() => {
            Passage::default().with(Voice::Aside, "Something not yet named")
        }
        _ if detail.secret() || detail.tone() == Tone::Neutral => quoted(campaign, detail),
        _ => signed_words(detail),
    };
    details.iter().map(|detail| words(detail).stop()).fold(Passage::default(), Passage::then)
}

/// Relationships that one person holds toward another, all in one tone. Words that repeat are given once.
pub fn feelings(campaign: &Campaign, held: &[Relationship]) -> Passage {
    let Some(first) = held.first() else { return Passage::default() };
    let (holder, other) = (subject(campaign, first.owner()), name(campaign, first.to()));
    // A run of these would be dull in one wording. The length of the words picks one, the same on every device.
    let is_even = first.name().len() % 2 == 0;
    // A person's are mostly details from talk, which tell of a turn in it and give no reason.
    let is_a_persons = campaign.recall(first.owner()).is_some_and(|holder| holder.is::<Person>());
    let opening = match first.tone() {
        Tone::Positive if is_a_persons => format!("{holder} warms to {other}"),
        Tone::Negative if is_a_persons => format!("{holder} cools toward {other}"),
        Tone::Positive if is_even => format!("{holder} thinks well of {other}"),
        Tone::Negative if is_even => format!("{holder} thinks ill of {other}"),
        Tone::Positive => format!("{holder} feels a bond with {other}"),
        Tone::Negative => format!("{holder} bears a grudge against {other}"),
        Tone::Neutral => format!("{holder} has a tie to {other}"),
    };
    let is_new = |(place, one): &(usize, &Relationship)| held[..*place].iter().all(|other| other.name() != one.name());
    let words = held.iter().enumerate().filter(is_new).map(|(_, one)| {
        let voice = if campaign.is_secret(one.id()) { Voice::Secret } else { Voice::Written(one.tone()) };
        Passage::default().with(voice, one.name().trim())
    });
    let words = words.fold(Passage::default(), |all, words| all.join("; ", words));
    let joint = if first.name().contains(':') { ". " } else { ": " };
    Passage::about(first.owner()).say(&opening).join(joint, words).stop()
}
