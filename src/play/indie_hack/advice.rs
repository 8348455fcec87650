//! What the rules have to say while a challenge is set up and its details are written.

use super::{help, masters, sheet, sums, terms::*, turns, uses, words};

/// Both sides' modifiers in a line: `Precise +2 (ranged weapon) against CL +1`.
pub fn summary(campaign: &Campaign, roll: Id) -> String {
    let roll = campaign.get(roll);
    let side = |side| -> Vec<String> {
        sums::terms(campaign, &roll, side)
            .iter()
            .map(|term| format!("{} {}", term.source, signed(term.amount)))
            .gather()
    };
    let (mut dark, light) = (side(Side::Dark), side(Side::Light));
    if roll.get(REASON) != Reason::Chosen {
        dark[0] += &format!(" ({})", roll.get(REASON).label());
    }
    format!("{} against {}", dark.join(", "), if light.is_empty() { "CL 0".to_owned() } else { light.join(", ") })
}

/// What a challenge of this kind is for, or what is special about it.
pub fn guide(campaign: &Campaign, roll: Id) -> String {
    let roll = campaign.get(roll);
    let (tool, attribute) = (campaign.get(roll.get(TOOL)), roll.get(ATTRIBUTE));
    let name = words::attribute(campaign, attribute);
    match roll.get(PURPOSE) {
        Purpose::Skill | Purpose::Save if tool.exists() => tool.get(TEXT),
        Purpose::Save => format!("{name} is for {}.", attribute.saves_against()),
        Purpose::Investigate => "Your details will be questions that the GM must answer.".to_owned(),
        Purpose::Surprise => "Win, and the party acts first.".to_owned(),
        Purpose::Rest => "Each of your details heals a wound or mends armour.".to_owned(),
        Purpose::Overthrow => {
            format!("{name} is {}.", ["an open fight", "an assassination", "a betrayal"][attribute.index()])
        }
        Purpose::Conflict => "The target is the aggressor, who rolls Light and writes what the GM would.".to_owned(),
        _ if sums::is_deadly(campaign, &roll, Side::Dark) => format!("{} is Deadly at this range.", tool.title()),
        _ if sums::is_deadly(campaign, &roll, Side::Light) => "The foe’s weapon is Deadly at this range.".to_owned(),
        _ => String::new(),
    }
}

/// One row of the chart in a few words.
pub fn chart_row(outcome: Outcome) -> &'static str {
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
pub fn on_detail(campaign: &Campaign, id: Id) -> &'static str {
    let (detail, roll) = (campaign.get(id), campaign.follow(id, ROLL));
    match (detail.get(SIDE), detail.get(ROLE)) {
        (_, Role::Cost) => "The win has a price.",
        (Side::Light, Role::Ally) => "From another foe, a new one, a traitor or fate.",
        _ if uses::must_test_to_run(campaign, id) => "A second step is a run, and this load calls for a test.",
        (Side::Light, _) if uses::is_ranged(campaign, &roll) => "No plain miss: what does the foe do about the shot?",
        (Side::Light, _) if roll.get(PURPOSE) == Purpose::Investigate => "An unwelcome truth, or an omen.",
        _ => "",
    }
}

/// What the rules have to say about a challenge. None of it stops the roll.
pub fn warnings(campaign: &Campaign, id: Id) -> Vec<String> {
    let roll = campaign.get(id);
    let (actor, tool) = (campaign.get(roll.get(ACTOR)), campaign.get(roll.get(TOOL)));
    let (who, what, purpose) = (actor.title(), tool.title(), roll.get(PURPOSE));
    let mut warnings = Vec::new();
    let mut warn = |applies: bool, warning: String| warnings.extend(applies.then_some(warning));
    warn(sheet::is_out(campaign, actor.id), format!("{who} has fallen, and is out of action."));
    warn(turns::rolled_last(campaign, id), format!("{who} rolled last time too. Does someone else want a turn?"));
    warn(sheet::is_out(campaign, tool.id), format!("{what}: {}.", sheet::capacity_name(&tool)));
    warn(tool.get(USED), format!("{what} is lost until a rest."));
    let out_of_range = (purpose == Purpose::Attack || tool.get(AIMED)) && roll.get(DISTANCE) > tool.get(RANGE);
    warn(
        out_of_range,
        format!(
            "Out of range: this reaches {}, and the target is {}. Move in first, or change the distance.",
            tool.get(RANGE).label(),
            roll.get(DISTANCE).label()
        ),
    );
    let ammunition = sheet::gear(campaign, actor.id, Gear::Ammunition);
    let is_empty = !ammunition.is_empty() && ammunition.iter().all(|item| sheet::is_out(campaign, item.id));
    warn(is_empty && tool.get(WEAPON) == Weapon::Ranged, format!("{who} is out of ammunition."));
    let count = masters::count(campaign, actor.id);
    let too_soon = purpose == Purpose::Overthrow && !count.is_allowed();
    warn(
        too_soon,
        format!(
            "Not yet: an overthrow needs more than {} positive relationships, and {who} has {}.",
            count.against(),
            count.positives
        ),
    );
    let runs_free = purpose == Purpose::Run && !sheet::load(campaign, actor.id).must_test_to_run();
    warn(runs_free, format!("{who} is not weighed down, and can run for two scene details with no roll."));
    warnings.extend(help::warnings(campaign, id));
    warnings
}
