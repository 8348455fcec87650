//! What an evening left behind, to be read out as the next one opens.

use crate::{
    campaign::{
        access::lookup::Campaign,
        detail, evening,
        kinds::{Character, Detail, Evening, Foe, Note, Relationship},
        people,
        printout::Printout,
        typed::{id::Id, kind::Any},
    },
    rules::detail::Tone,
};

/// The title of the section of notes.
pub const NOTES: &str = "Notes";

/// A recap is read aloud, so it holds no secret even on the GM's screen.
pub fn of(campaign: &Campaign, evening: Id<Evening>) -> Printout {
    campaign.after(evening, |campaign| {
        campaign.as_players(|campaign| {
            let scenes = evening::scenes(campaign, evening);
            let subtitle = scenes.iter().map(|scene| scene.title()).collect::<Vec<_>>().join(" · ");
            let mut recap = Printout { title: evening::title(campaign, evening), subtitle, ..Printout::default() };
            campaign.game().recap_harm(campaign, evening, &mut recap);

            let (grudges, bonds): (Vec<_>, Vec<_>) = evening::made(campaign, evening, Relationship::SCENE)
                .into_iter()
                .filter(|it| campaign.is_live(it.id()) && evening::stood_after(campaign, evening, it))
                .partition(|it| it.tone() == Tone::Negative);
            let line = |it: Relationship| format!("{}: {}", people::direction(campaign, &it), it.title());
            recap.tell("New grudges", grudges.into_iter().map(line));
            recap.tell("New debts and bonds", bonds.into_iter().map(line));

            if is_known_as_it_stood(campaign, evening) {
                recap.tell("Still owed", campaign.game().still_owed(campaign, evening));
            }
            let entries = scenes.iter().flat_map(|scene| evening::entries(campaign, evening, scene.id()));
            recap.tell(NOTES, entries.filter_map(|entry| entry.as_a::<Note>()).map(|note| note.text()));
            recap
        })
    })
}

/// Whether debts and hit points are known as an evening left them. Of one that ended in format 1 they are not.
pub fn is_known_as_it_stood(campaign: &Campaign, evening: Id<Evening>) -> bool {
    campaign
        .get(evening)
        .is_some_and(|one| !one.done() || one.ended().is_some() || campaign.root().evening() == Some(evening))
}

/// Names the `victims` once each: the characters a line each, and the foes together.
pub fn tell_fallen(campaign: &Campaign, victims: impl IntoIterator<Item = Id<Any>>, recap: &mut Printout) {
    let mut fallen: Vec<Any> = Vec::new();
    for victim in victims.into_iter().filter_map(|id| campaign.recall(id)) {
        if !fallen.contains(&victim) {
            fallen.push(victim);
        }
    }
    recap.tell("Who fell", fallen.iter().filter(|one| one.is::<Character>()).map(Any::title));
    let foes: Vec<String> = fallen.iter().filter(|one| one.is::<Foe>()).map(Any::title).collect();
    recap.tell("Foes felled", [foes.join(", ")]);
}

/// `Wren: Bitten forearm, Cracked ribs`, for each holder in the order first met.
pub fn by_holder(campaign: &Campaign, details: &[Detail]) -> Vec<String> {
    let mut lines: Vec<(Id<Any>, String)> = Vec::new();
    for detail in details {
        let (holder, words) = (detail.owner(), detail::words(detail));
        match lines.iter_mut().find(|(known, _)| *known == holder) {
            Some((_, line)) => *line += &format!(", {words}"),
            None => lines.push((holder, format!("{}: {words}", campaign.title(holder)))),
        }
    }
    lines.into_iter().map(|(_, line)| line).collect()
}
