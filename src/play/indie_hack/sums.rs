//! What is added to the dice, and the odds that follow.

use super::{exploit, help, sheet, terms::*, words};

/// One thing added to a die, and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub amount: i32,
    pub source: String,
}

/// The roller's score: the sheet's until the dice fall, and then what it was.
pub fn score(campaign: &Campaign, roll: &Record) -> i32 {
    if roll.get(CHOSEN).is_some() {
        roll.get(SCORE)
    } else {
        campaign.get(roll.get(ACTOR)).get(score_field(roll.get(ATTRIBUTE)))
    }
}

/// What is added to one side's die.
pub fn terms(campaign: &Campaign, roll: &Record, side: Side) -> Vec<Term> {
    let term = |amount: i32, source: &str| Term { amount, source: source.to_owned() };
    let (mut terms, always) = match side {
        Side::Dark => {
            let terms = vec![
                term(score(campaign, roll), &words::attribute(campaign, roll.get(ATTRIBUTE))),
                term(-i32::from(roll.get(BULKY)), "bulky armour"),
                term(-i32::from(roll.get(UNPROFICIENT)), "unfamiliar armour"),
                term(roll.get(EXTRA), "the table's ruling"),
            ];
            (terms, 1)
        }
        Side::Light => (vec![term(roll.get(CL), "CL")], 0),
    };
    for used in campaign.owned(roll.id, Kind::Exploit).iter().filter(|_| side == Side::Light) {
        terms.push(term(exploit::amount(used), &exploit::name(campaign, used)));
    }
    terms
        .into_iter()
        .enumerate()
        .filter(|(place, term)| *place < always || term.amount != 0)
        .map(|(_, term)| term)
        .gather()
}

pub fn challenge(campaign: &Campaign, roll: &Record) -> Challenge {
    let sum = |side| terms(campaign, roll, side).iter().map(|term| term.amount).sum();
    Challenge { dark_modifier: sum(Side::Dark), light_modifier: sum(Side::Light) }
}

pub fn odds(campaign: &Campaign, roll: Id) -> Odds {
    let dice = |side| 1 + help::extra_dice(campaign, roll, side).len() as u32;
    Odds::new(challenge(campaign, &campaign.get(roll)), dice(Side::Dark), dice(Side::Light))
}

/// Whether a hit by this side would be Deadly.
pub fn is_deadly(campaign: &Campaign, roll: &Record, side: Side) -> bool {
    let (actor, target, distance) = (roll.get(ACTOR), roll.get(TARGET), roll.get(DISTANCE));
    match side {
        Side::Dark => sheet::is_deadly(campaign, &campaign.get(roll.get(TOOL)), target, distance),
        Side::Light => {
            let fights = matches!(roll.get(PURPOSE), Purpose::Attack | Purpose::Save);
            let fires = |weapon: &Record| {
                !sheet::is_out(campaign, weapon.id) && sheet::is_deadly(campaign, weapon, actor, distance)
            };
            fights && sheet::gear(campaign, target, Gear::Weapon).iter().any(fires)
        }
    }
}
