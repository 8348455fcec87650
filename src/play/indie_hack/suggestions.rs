//! Words to offer, so that no one has to type.

use super::{sheet, terms::*, uses};
use crate::campaign::id::hash;

/// How many suggestions fit a glance.
const MOST: usize = 4;

/// Names that suit a detail's kind, what it is on, and what caused it.
pub fn for_detail(campaign: &Campaign, id: Id) -> Vec<String> {
    let detail = campaign.get(id);
    let (on, roll) = (campaign.get(detail.owner()), campaign.get(detail.get(ROLL)));
    let is_gm = detail.get(SIDE) == Side::Light;
    let occasion = match (detail.get(HARM), detail.get(TONE)) {
        _ if detail.is(Kind::Relationship) && detail.get(TONE) == Tone::Negative => Occasion::Grudge,
        _ if detail.is(Kind::Relationship) => Occasion::Bond,
        _ if detail.get(SCAR) => Occasion::Scar,
        _ if detail.get(ASKS) => Occasion::Question,
        (Harm::Damage, _) => Occasion::Wound,
        (Harm::Physical, _) => Occasion::Wear,
        (Harm::Time, _) => Occasion::Time,
        _ if is_gm && roll.get(PURPOSE) == Purpose::Investigate => Occasion::Omen,
        (_, Tone::Negative) => Occasion::Hindrance,
        (_, Tone::Positive) => Occasion::Boon,
        _ if on.is(Kind::Person) => Occasion::Motive,
        _ => Occasion::Scene,
    };
    let tags = match occasion {
        Occasion::Scar => campaign.get(detail.get(SOURCE)).text(NAME).to_ascii_lowercase(),
        Occasion::Wear | Occasion::Time => format!("{} {}", on.text(TAGS), on.get(GEAR).key()),
        _ => {
            let body =
                if on.text(TAGS).is_empty() && sheet::harmed_by(&on) == Harm::Damage { "flesh" } else { on.text(TAGS) };
            let ranged = if uses::is_ranged(campaign, &roll) { "ranged" } else { "" };
            format!(
                "{body} {} {} {} {ranged}",
                cause(campaign, &roll, is_gm),
                roll.get(PURPOSE).key(),
                detail.get(SIDE).key()
            )
        }
    };
    let taken = campaign.latest(detail.kind().unwrap_or_default(), OWNER, on.id, 12);
    let taken = taken.iter().filter(|other| other.id != id).map(|other| other.text(NAME)).gather();
    offer(campaign, occasion, &tags, id, &taken)
}

/// The tags of whatever deals a detail: the roller's weapon or skill, or the foe's move or weapon.
fn cause(campaign: &Campaign, roll: &Record, is_gm: bool) -> String {
    let tool = campaign.get(roll.get(TOOL));
    if is_gm && !tool.is(Kind::Move) {
        sheet::gear(campaign, roll.get(TARGET), Gear::Weapon).first().map(|weapon| weapon.get(TAGS)).unwrap_or_default()
    } else if !tool.exists() && roll.get(PURPOSE) == Purpose::Attack {
        "unarmed".to_owned()
    } else {
        tool.get(TAGS)
    }
}

/// Suggestions from the lists whose every tag matches, the most particular first. `seed` varies them.
pub fn offer(campaign: &Campaign, occasion: Occasion, tags: &str, seed: Id, taken: &[&str]) -> Vec<String> {
    let tags = tags.split(|letter: char| !letter.is_alphanumeric()).gather();
    let mut ranked = std::collections::BTreeSet::new();
    let mut lines: Vec<String> = Vec::new();
    for list in campaign.owned(Id::PACK, Kind::Suggestion).iter().filter(|list| list.get(OCCASION) == occasion) {
        let wanted = list.text(TAGS).split_whitespace().gather();
        if wanted
            .iter()
            .all(|wanted| wanted.split('|').any(|choice| tags.iter().any(|tag| tag.eq_ignore_ascii_case(choice))))
        {
            for line in list.text(TEXT).lines().map(str::trim).filter(|line| !line.is_empty() && !taken.contains(line))
            {
                // One key sorts by most tags matched, then by chance, and ends with the line's place.
                let rank =
                    255_u64.saturating_sub(wanted.len() as u64) << 56 | (seed.derive(hash(line)).0 & 0xff_ffff) << 32;
                ranked.insert(rank | lines.len() as u64);
                lines.push(line.to_owned());
            }
        }
    }
    let mut offered: Vec<String> = Vec::new();
    for line in ranked.iter().map(|rank| &lines[*rank as u32 as usize]) {
        if offered.len() < MOST && !offered.contains(line) {
            offered.push(line.clone());
        }
    }
    offered
}
