//! Rolls and details in words.

use super::{dice, exploit, help, owed, sums, terms::*, words};
use crate::play::detail::words as detail_words;

/// `Wren attacks Bell ghoul`.
pub fn title(campaign: &Campaign, roll: &Record) -> String {
    let (actor, target, tool) =
        (campaign.raw(roll.get(ACTOR)).title(), campaign.raw(roll.get(TARGET)), campaign.raw(roll.get(TOOL)));
    let at = |word: &str| if target.kind().is_some() { format!("{word} {}", target.title()) } else { String::new() };
    match roll.get(PURPOSE) {
        Purpose::Plain => {
            format!("{actor} tests {}{}", words::attribute(campaign, roll.get(ATTRIBUTE)), at(" against"))
        }
        Purpose::Attack => format!("{actor} attacks{}", at("")),
        Purpose::Skill => format!("{actor} uses {}{}", tool.title(), at(" on")),
        Purpose::Save if tool.kind().is_some() => format!("{actor} saves against {}", tool.title()),
        Purpose::Save => format!("{actor} saves{}", at(" against")),
        Purpose::Investigate => format!("{actor} investigates"),
        Purpose::Surprise => format!("{actor} watches for an ambush"),
        Purpose::Run => format!("{actor} runs"),
        Purpose::Rest => format!("{actor} takes a rough rest"),
        Purpose::Overthrow => format!("{actor} rises{}", at(" against")),
        Purpose::Conflict => format!("{actor} defends{}", at(" against")),
    }
}

pub fn roll(campaign: &Campaign, roll: &Record) -> String {
    // Unbroken spaces keep each sum on one line.
    let sum = |side| dice::arithmetic(campaign, roll, side).replace(' ', "\u{a0}");
    format!(
        "{}: {} ({} against {}).",
        title(campaign, roll),
        dice::outcome(campaign, roll),
        sum(Side::Dark),
        sum(Side::Light)
    )
}

/// What a result means beyond its details, if anything.
pub fn verdict(campaign: &Campaign, roll: &Record) -> String {
    let (outcome, actor) = (dice::outcome(campaign, roll), campaign.get(roll.get(ACTOR)).title());
    match (roll.get(PURPOSE), outcome) {
        (Purpose::Surprise, _) if outcome.is_success() => "The party acts first.".to_owned(),
        (Purpose::Surprise, _) => "The party is surprised: the enemy acts first.".to_owned(),
        (Purpose::Run, _) if outcome.is_success() => format!("{actor} can run to very far."),
        (Purpose::Run, _) => format!("{actor} stumbles, and reaches only far."),
        (Purpose::Overthrow, _) if outcome.is_success() => {
            format!(
                "{} destroyed. {actor} takes new {}.",
                campaign.get(roll.get(TARGET)).title(),
                words::masters(campaign)
            )
        }
        (Purpose::Overthrow, _) => "The overthrow fails. The GM may wound, or turn a positive relationship.".to_owned(),
        (_, Outcome::Over { winner, .. }) if sums::is_deadly(campaign, roll, winner) => "The hit is Deadly.".to_owned(),
        _ => String::new(),
    }
}

/// The verdict, or failing that the result in words that need no rulebook.
pub fn meaning(campaign: &Campaign, roll: &Record) -> String {
    let actor = campaign.get(roll.get(ACTOR)).title();
    match dice::outcome(campaign, roll) {
        _ if !verdict(campaign, roll).is_empty() => verdict(campaign, roll),
        Outcome::Draw => "Each side leaves its mark.".to_owned(),
        outcome if outcome.is_success() => format!("It goes {actor}’s way."),
        _ => format!("It goes against {actor}."),
    }
}

/// Whose die is whose, for someone who has never rolled them.
pub fn dice_explained(campaign: &Campaign, roll: &Record) -> String {
    format!(
        "The Dark Die is {}’s and the Light Die the GM’s. The higher total writes what happens.",
        campaign.get(roll.get(ACTOR)).title()
    )
}

pub fn fall(victim: &Record) -> String {
    format!("{} falls.", victim.title())
}

/// How a roll was helped, hindered and exploited, and its verdict.
pub fn circumstances(campaign: &Campaign, roll: Id) -> Vec<String> {
    let how = |record: &Record| {
        if record.text(TEXT).is_empty() { ".".to_owned() } else { format!(": {}", record.text(TEXT)) }
    };
    let mut lines = Vec::new();
    for help in campaign.owned(roll, Kind::Help) {
        let verb = if help.get(HINDERS) { "hinders" } else { "helps" };
        lines.push(format!("{} {verb} with a {}{}", help::name(campaign, &help), help.get(FACE), how(&help)));
    }
    for used in campaign.owned(roll, Kind::Exploit) {
        lines.push(format!(
            "Exploited {} (Light {}){}",
            exploit::name(campaign, &used),
            signed(exploit::amount(&used)),
            how(&used)
        ));
    }
    lines.push(verdict(campaign, &campaign.get(roll)));
    lines.keep(|line| !line.is_empty());
    lines
}

pub fn detail(campaign: &Campaign, detail: &Record) -> String {
    let (on, words) = (campaign.raw(detail.owner()), detail_words(detail));
    let place = owed::place_name(campaign, &on);
    let sentence = match detail.get(GRADE) {
        _ if detail.get(OWED) => return format!("Still owed: {}.", owed::heading(campaign, detail)),
        _ if detail.get(SCAR) => format!("{place} is scarred: {words}"),
        Grade::Soft => words,
        _ if on.is(Kind::Scene) => format!("In the scene: {words}"),
        _ if detail.get(HARM) != Harm::Damage => format!("{place}: {words}"),
        _ => format!("{place} takes {words}"),
    };
    let stop = if sentence.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{sentence}{stop}{}", if detail.get(SECRET) { " (In reserve.)" } else { "" })
}

/// Where a detail came from; for a scar, its wound and that wound's roll and scene.
pub fn origin(campaign: &Campaign, record: &Record) -> String {
    let wound = Some(campaign.raw(record.get(SOURCE))).filter(|source| record.get(SCAR) && source.kind().is_some());
    let first = wound.as_ref().unwrap_or(record);
    let (scene, roll) = (campaign.get(first.get(SCENE)), campaign.get(first.get(ROLL)));
    let mut parts = wound.iter().map(|wound| format!("Once “{}”.", detail_words(wound))).gather();
    parts.extend(scene.is(Kind::Scene).then(|| format!("From {}.", scene.title())));
    parts.extend(roll.exists().then(|| self::roll(campaign, &roll)));
    parts.join(" ")
}
