//! What is added to the dice, and the odds that follow.

use super::{exploit, help, words};
use crate::{
    campaign::{Campaign, Id},
    engines::indie_hack::records::{Exploit, Roll, score_field},
    rules::indie_hack::{Challenge, Odds, Side},
};

/// One thing added to a die, and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub amount: i32,
    pub source: String,
}

/// The roller's score: the sheet's until the dice fall, and then what it was.
pub fn score(campaign: &Campaign, roll: &Roll) -> i32 {
    if roll.is_settled() { roll.score() } else { campaign.read(roll.actor(), score_field(roll.attribute())) }
}

/// What is added to one side's die. Only the roller's score is listed when it is zero.
pub fn terms(campaign: &Campaign, roll: &Roll, side: Side) -> Vec<Term> {
    let term = |amount: i32, source: &str| Term { amount, source: source.to_owned() };
    let counts = |term: &Term| term.amount != 0;
    match side {
        Side::Dark => {
            let score = term(score(campaign, roll), &words::attribute(campaign, roll.attribute()));
            let others = [
                term(-i32::from(roll.bulky()), "bulky armour"),
                term(-i32::from(roll.unproficient()), "unfamiliar armour"),
                term(roll.extra(), "the table’s ruling"),
            ];
            [score].into_iter().chain(others.into_iter().filter(counts)).collect()
        }
        Side::Light => {
            let exploits = campaign.owned::<Exploit>(roll.id()).into_iter();
            let exploits = exploits.map(|used| term(exploit::amount(&used), &exploit::name(campaign, &used)));
            [term(roll.cl(), "CL")].into_iter().filter(counts).chain(exploits).collect()
        }
    }
}

/// The [`terms`] of one side, added up.
pub fn modifier(campaign: &Campaign, roll: &Roll, side: Side) -> i32 {
    terms(campaign, roll, side).iter().map(|term| term.amount).sum()
}

pub fn challenge(campaign: &Campaign, roll: &Roll) -> Challenge {
    Challenge {
        dark_modifier: modifier(campaign, roll, Side::Dark),
        light_modifier: modifier(campaign, roll, Side::Light),
    }
}

pub fn odds(campaign: &Campaign, roll: Id<Roll>) -> Odds {
    let dice = |side| 1 + help::extra_dice(campaign, roll, side).len() as u32;
    let challenge = campaign.get(roll).map(|roll| challenge(campaign, &roll)).unwrap_or_default();
    Odds::new(challenge, dice(Side::Dark), dice(Side::Light))
}
