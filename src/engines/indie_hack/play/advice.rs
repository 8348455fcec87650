//! What the rules have to say while a challenge is set up and its details are written.

use super::{challenge, deadly, distance, help, masters, owed, sheet, sums, turns, uses, words};
use crate::{
    campaign::{
        Campaign,
        kinds::{Detail, Item, Person},
        wording::when,
    },
    engines::indie_hack::{
        records::{Roll, Skill},
        terms::{Gear, Purpose},
    },
    rules::{
        Word,
        dice::{percentages, signed},
        indie_hack::{Attribute, Challenge, Grade, Harm, Odds, Outcome, Owed, Reason, Role, Side, Weapon},
    },
};

/// Both sides' modifiers in a line: `Precise +2 (ranged weapon) against CL +1`.
pub fn summary(campaign: &Campaign, roll: &Roll) -> String {
    let side = |side| -> Vec<String> {
        let terms = sums::terms(campaign, roll, side);
        terms.iter().map(|term| format!("{} {}", term.source, signed(term.amount))).collect()
    };
    let (mut dark, light) = (side(Side::Dark), side(Side::Light));
    if roll.reason() != Reason::Chosen {
        dark[0] += &format!(" ({})", roll.reason().label());
    }
    let unopposed = format!("CL 0{}", when(campaign.root().teaches(), " (challenge level)"));
    format!("{} against {}", dark.join(", "), if light.is_empty() { unopposed } else { light.join(", ") })
}

/// What a challenge of this kind is for, or what is special about it.
pub fn guide(campaign: &Campaign, roll: &Roll) -> String {
    let name = words::attribute(campaign, roll.attribute());
    if let (Purpose::Skill | Purpose::Save, Some(tool)) = (roll.purpose(), campaign.get(roll.tool())) {
        return tool.text();
    }
    match roll.purpose() {
        Purpose::Save => format!("{name} is for {}.", roll.attribute().saves_against()),
        Purpose::Investigate => "Your details will be questions that the GM must answer.".to_owned(),
        Purpose::Surprise => "Win, and the party acts first.".to_owned(),
        Purpose::Rest => "Each of your details heals a wound or mends armour.".to_owned(),
        Purpose::Overthrow => match roll.attribute() {
            Attribute::Tough => format!("{name} is an open fight."),
            Attribute::Precise => format!("{name} is an assassination."),
            Attribute::Clever => format!("{name} is a betrayal."),
        },
        Purpose::Conflict => "The target is the aggressor, who rolls Light and writes what the GM would.".to_owned(),
        _ => String::new(),
    }
}

/// One row of the chart, with its chance.
pub struct ChartRow {
    pub result: String,
    pub grants: &'static str,
    pub fraction: String,
    pub percent: u32,
}

/// The chart, from Dark's best result down.
pub fn chart(odds: &Odds) -> Vec<ChartRow> {
    let rows: Vec<(i32, u64)> = odds.rows().rev().collect();
    let shares = percentages(&rows.iter().map(|(_, ways)| *ways).collect::<Vec<_>>());
    let row = |((margin, ways), percent): ((i32, u64), u32)| {
        let outcome = Challenge::default().outcome(margin, 0);
        ChartRow {
            result: format!("{outcome}{}", when(margin.abs() == 5, "+")),
            grants: grants(outcome),
            fraction: format!("{ways}/{}", odds.of()),
            percent,
        }
    };
    rows.into_iter().zip(shares).map(row).collect()
}

/// The chances of a Dark win, a draw and a Light win, in hundredths.
pub fn chances(odds: &Odds) -> Vec<u32> {
    percentages(&[odds.dark(), odds.draw(), odds.light()])
}

fn grants(outcome: Outcome) -> &'static str {
    match outcome.details_owed().get(1) {
        _ if outcome == Outcome::Draw => "a hard detail each",
        None => "a hard detail",
        Some(Owed { role: Role::Cost, .. }) => "hard, at a cost",
        Some(Owed { role: Role::Ally, .. }) => "hard, and an ally’s",
        Some(Owed { grade: Grade::Scene, .. }) => "hard and scene",
        Some(_) => "two hard details",
    }
}

/// A word on an owed detail, where its purpose is not plain.
pub fn on_detail(campaign: &Campaign, detail: &Detail) -> &'static str {
    match (detail.side(), detail.role(), campaign.get(detail.roll())) {
        _ if detail.secret() => "This goes to your reserve. The players will not see it.",
        _ if detail.harm() == Harm::Damage && sheet::is_out(campaign, detail.owner()) => {
            "This lands on someone who has fallen already."
        }
        (Side::Dark, Role::Cost, _) => "The win has a price.",
        (Side::Light, Role::Cost, _) => {
            "Light’s narrow win has a price: this one is bad for Light, and helps the roller."
        }
        (Side::Light, _, Some(roll)) if roll.purpose() == Purpose::Conflict => "",
        (Side::Light, Role::Ally, _) => "From another foe, a new one, a traitor or fate.",
        _ if uses::burdened_runner(campaign, detail.id()).is_some() => {
            "A second step is a run, and this load calls for a test."
        }
        (Side::Light, _, Some(roll)) if distance::is_ranged(campaign, &roll) => {
            "No plain miss: what does the foe do about the shot?"
        }
        (Side::Light, _, Some(roll)) if roll.purpose() == Purpose::Investigate => "An unwelcome truth, or an omen.",
        _ => "",
    }
}

/// What the rules have to say about a challenge. None of it stops the roll.
pub fn warnings(campaign: &Campaign, roll: &Roll) -> Vec<String> {
    let (actor, tool, purpose) = (roll.actor(), roll.tool(), roll.purpose());
    let (who, what) = (campaign.title(actor), campaign.title(tool));
    let mut warnings = deadly::in_words(campaign, roll);
    let mut warn = |applies: bool, warning: String| warnings.extend(applies.then_some(warning));
    warn(sheet::is_out(campaign, actor), format!("{who} has fallen, and is out of action."));
    warn(sheet::will_be_out(campaign, actor), format!("{who} falls once the wounds still owed are written."));
    warn(turns::rolled_last(campaign, roll), format!("{who} rolled last time too. Does someone else want a turn?"));
    warn(sheet::is_out(campaign, tool), format!("{what}: {}.", sheet::capacity_name(campaign, tool)));
    warn(
        sheet::will_be_out(campaign, tool),
        format!("{what}: {}, once the details still owed are written.", sheet::capacity_name(campaign, tool)),
    );
    warn(campaign.get_as::<Skill>(tool).is_some_and(|skill| skill.used()), format!("{what} is lost until a rest."));
    let reach = distance::reach(campaign, roll);
    warn(
        challenge::is_out_of_range(campaign, roll),
        format!(
            "Out of range: this reaches {}, and the target is {}. Move in first, or change the distance.",
            reach.label(),
            roll.distance().label()
        ),
    );
    let ammunition = sheet::gear(campaign, actor, Gear::Ammunition);
    let is_empty =
        !ammunition.is_empty() && ammunition.iter().all(|item| sheet::with_owed(campaign, item.id()).is_reached());
    let shoots = campaign.get_as::<Item>(tool).is_some_and(|item| item.weapon() == Weapon::Ranged);
    warn(is_empty && shoots, format!("{who} is out of ammunition."));
    warn(
        owed::roller_wounds(campaign, roll) && campaign.get_as::<Person>(roll.target()).is_some(),
        format!(
            "{} can be wounded, but cannot fall until they become a foe, from their row.",
            campaign.title(roll.target())
        ),
    );
    let count = masters::count(campaign, actor);
    warn(
        purpose == Purpose::Overthrow && !count.is_allowed(),
        format!(
            "Not yet: an overthrow needs more than {} positive relationships, and {who} has {}.",
            count.against(),
            count.positives
        ),
    );
    let runs_free = purpose == Purpose::Run && !sheet::load(campaign, actor).must_test_to_run();
    warn(runs_free, format!("{who} is not weighed down, and can run for two scene details with no roll."));
    warnings.extend(help::warnings(campaign, roll));
    warnings
}
