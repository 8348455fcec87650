//! The record of a roll, in words and numbers. `tale` tells it as a story.

use super::{deadly, dice, exploit, falls, help, incidents, manner, owed, words};
use crate::{
    campaign::{
        Any, Campaign, Id, detail,
        kinds::{Detail, Form, Relationship, Written},
        story::narration,
    },
    engines::indie_hack::{
        records::{Exploit, Help, Roll, roll_behind},
        terms::{Manner, Purpose},
    },
    rules::{
        dice::signed,
        indie_hack::{Outcome, Side},
    },
};

/// `Wren attacks Bell ghoul`.
pub fn title(campaign: &Campaign, roll: &Roll) -> String {
    let actor = campaign.title(roll.actor());
    let tool = campaign.recall(roll.tool()).map(|tool| tool.title());
    let target = campaign.recall(roll.target());
    let at = |word: &str| target.as_ref().map(|target| format!("{word} {}", target.title())).unwrap_or_default();
    match (roll.purpose(), tool) {
        (Purpose::Plain, _) if manner::of(campaign, roll) == Manner::Talk => format!("{actor} talks{}", at(" to")),
        (Purpose::Plain, _) => {
            format!("{actor} tests {}{}", words::attribute(campaign, roll.attribute()), at(" against"))
        }
        (Purpose::Attack, _) => format!("{actor} attacks{}", at("")),
        (Purpose::Skill, skill) => format!("{actor} uses {}{}", skill.as_deref().unwrap_or("a skill"), at(" on")),
        (Purpose::Save, Some(threat)) => format!("{actor} saves against {threat}"),
        (Purpose::Save, None) => format!("{actor} saves{}", at(" against")),
        (Purpose::Investigate, _) => format!("{actor} investigates"),
        (Purpose::Surprise, _) => format!("{actor} watches for an ambush"),
        (Purpose::Run, _) => format!("{actor} runs"),
        (Purpose::Rest, _) => format!("{actor} takes a rough rest"),
        (Purpose::Overthrow, _) => format!("{actor} rises{}", at(" against")),
        (Purpose::Conflict, _) => format!("{actor} defends{}", at(" against")),
    }
}

pub fn roll(campaign: &Campaign, roll: &Roll) -> String {
    let sum = |side| dice::unbroken(campaign, roll, side);
    format!(
        "{}: {} ({} against {}).",
        title(campaign, roll),
        dice::outcome(campaign, roll),
        sum(Side::Dark),
        sum(Side::Light)
    )
}

/// What a result means beyond its details, if anything.
pub fn verdict(campaign: &Campaign, roll: &Roll) -> Option<String> {
    let (outcome, actor) = (dice::outcome(campaign, roll), campaign.title(roll.actor()));
    Some(match (roll.purpose(), outcome) {
        (Purpose::Surprise, _) if outcome.is_success() => "The party acts first.".to_owned(),
        (Purpose::Surprise, _) => "The party is surprised: the enemy acts first.".to_owned(),
        (Purpose::Run, _) if outcome.is_success() => format!("{actor} can run to very far."),
        (Purpose::Run, _) => format!("{actor} stumbles, and reaches only far."),
        (Purpose::Overthrow, _) if outcome.is_success() => {
            let masters = words::masters(campaign);
            let old = campaign.recall(roll.target()).map_or_else(|| format!("{actor}’s {masters}"), |it| it.title());
            format!("{old} destroyed. {actor} takes new {masters}.")
        }
        (Purpose::Overthrow, _) => "The overthrow fails. The GM may wound, or turn a positive relationship.".to_owned(),
        _ => match deadly::hits(campaign, roll, outcome)[..] {
            [] => return None,
            [_] if outcome != Outcome::Draw => "The hit is Deadly.".to_owned(),
            [Side::Dark] => format!("{actor}’s hit is Deadly."),
            [Side::Light] => "The foe’s hit is Deadly.".to_owned(),
            _ => "Both hits are Deadly.".to_owned(),
        },
    })
}

/// The verdict, or failing that the result in words that need no rulebook.
pub fn meaning(campaign: &Campaign, roll: &Roll) -> String {
    let actor = campaign.title(roll.actor());
    verdict(campaign, roll).unwrap_or_else(|| match dice::outcome(campaign, roll) {
        Outcome::Draw => "Each side leaves its mark.".to_owned(),
        outcome if outcome.is_success() => format!("It goes {actor}’s way."),
        _ => format!("It goes against {actor}."),
    })
}

/// Whose die is whose, for someone who has never rolled them.
pub fn dice_explained(campaign: &Campaign, roll: &Roll) -> String {
    format!(
        "The Dark Die is {}’s and the Light Die the GM’s. The higher total writes what happens.",
        campaign.title(roll.actor())
    )
}

/// How a roll was helped, hindered and exploited, its verdict, and the relationships and details that it left.
pub fn consequences(campaign: &Campaign, roll: &Roll) -> Vec<String> {
    let how = |text: String| if text.is_empty() { ".".to_owned() } else { format!(": {text}") };
    let mut lines = Vec::new();
    for help in campaign.owned::<Help>(roll.id()) {
        let verb = if help.side() == Side::Light { "hinders" } else { "helps" };
        let (name, face) = (help::name(campaign, help.id()), dice::worth(help.face()));
        lines.push(format!("{name} {verb} with a {face}{}", how(help.text())));
    }
    for used in campaign.owned::<Exploit>(roll.id()) {
        let (name, amount) = (exploit::name(campaign, &used), signed(exploit::amount(&used)));
        lines.push(format!("Exploited {name} (Light {amount}){}", how(used.text())));
    }
    lines.extend(verdict(campaign, roll));
    lines.extend(campaign.linked(Relationship::ROLL, roll.id()).iter().map(|it| narration::sentence(campaign, it)));
    let details = owed::of_roll(campaign, roll.id());
    lines.extend(details.iter().map(|detail| owed::sentence(campaign, detail)));
    lines.extend(details.iter().filter_map(|detail| fall(campaign, detail)));
    lines
}

/// The fall that follows a wound or, if the wound was held in reserve, the line that reveals it.
pub fn fall(campaign: &Campaign, entry: &Any) -> Option<String> {
    match entry.as_a::<Detail>() {
        Some(wound) => falls::told(campaign, &wound).filter(|_| incidents::reveal_of(campaign, wound.id()).is_none()),
        None => falls::told(campaign, &incidents::revealed(campaign, &entry.as_a()?)?),
    }
}

/// Where a detail or relationship came from; for a scar, its wound and that wound's roll and scene.
pub fn origin(campaign: &Campaign, id: impl Into<Id<Written>>) -> String {
    let Some(written) = campaign.get(id.into()) else { return String::new() };
    let scar = written.as_a::<Detail>().filter(|detail| detail.form() == Form::Scar);
    let wound = scar.and_then(|scar| campaign.recall(scar.source()));
    let once = wound.as_ref().map(|wound| format!("Once “{}”.", detail::words(wound)));
    let first = wound.map_or(written, Written::from);
    let from = campaign.get(first.scene()).map(|scene| format!("From {}.", scene.title()));
    let rolled = campaign.get(roll_behind(&first)).map(|it| roll(campaign, &it));
    [once, from, rolled].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
