//! A character's sheet, for paper.

use super::{masters, sheet, words};
use crate::{
    campaign::{
        Campaign, Id, detail,
        kinds::{Character, Item, Question},
        printout::Printout,
        story::sheet::{begin, finish},
        wording::{joined, when},
    },
    engines::indie_hack::{
        records::{Aptitude, Order, Skill, score_field},
        terms::Gear,
    },
    rules::{
        Word,
        dice::signed,
        indie_hack::{Attribute, Capacity, Deadly},
    },
};

/// The most rings that are drawn for a capacity.
const MOST_PIPS: i32 = 12;

/// With no character, a blank sheet in the pack's words.
pub fn sheet(campaign: &Campaign, character: Option<&Character>) -> Printout {
    let (id, mut page) = (character.map(Character::id), begin(campaign, character));
    for &attribute in Attribute::ALL {
        let score = character.map(|character| signed(character.get(score_field(attribute))));
        page.boxes.push((words::attribute(campaign, attribute), score.unwrap_or_default()));
    }
    let empty = Capacity { filled: 0, size: campaign.pack().capacity() };
    page.boxes.push(("Fallen".to_owned(), pips(id.map_or(empty, |id| sheet::capacity(campaign, id)))));

    let mut section = |title: &str, room, lines: fn(&Campaign, Id<Character>) -> Vec<String>| {
        page.rule(title, id.into_iter().flat_map(|id| lines(campaign, id)), room);
    };
    section("Details", 6, |campaign, id| detail::in_force(campaign, id).iter().map(detail::label).collect());
    section("Items", 9, belongings);
    section("Skills", 4, skills);
    section("Aptitudes", 2, |campaign, id| {
        campaign.owned::<Aptitude>(id).iter().map(|it| it.title() + &when(it.used(), " (used)")).collect()
    });
    if !campaign.pack().no_masters() {
        section(&words::masters(campaign), 4, oaths);
    }
    section("Scars", 4, |campaign, id| sheet::scars(campaign, id).iter().map(detail::words).collect());
    section("About the world", 3, |campaign, id| {
        campaign.owned::<Question>(id).iter().map(|asked| joined(&[asked.title(), asked.text()], " ")).collect()
    });
    finish(campaign, character, &mut page);
    page
}

fn belongings(campaign: &Campaign, id: Id<Character>) -> Vec<String> {
    let proficiencies = campaign.read(id, Character::PROFICIENCIES);
    let load = [
        when(!proficiencies.is_empty(), &format!("Proficient with {proficiencies}.")),
        sheet::load_in_words(campaign, id),
    ];
    campaign.owned::<Item>(id).iter().map(|it| item(campaign, it)).chain([joined(&load, " ")]).collect()
}

fn item(campaign: &Campaign, item: &Item) -> String {
    let weapon = format!("{}, {}", item.weapon().label(), item.range().label());
    let capacity = sheet::capacity(campaign, item.id());
    let details: Vec<String> = detail::in_force(campaign, item.id()).iter().map(detail::label).collect();
    let parts = [
        item.title() + &when(item.stowed(), " (stowed)"),
        when(item.gear() == Gear::Weapon, &weapon),
        when(item.deadly() != Deadly::Never, &format!("Deadly: {}", item.deadly().label())),
        when(capacity.size > 0, &format!("{} at {}", sheet::capacity_name(campaign, item.id()), pips(capacity))),
        details.join(", "),
        item.text(),
    ];
    joined(&parts, " · ")
}

fn skills(campaign: &Campaign, id: Id<Character>) -> Vec<String> {
    let line = |skill: &Skill| {
        let (attribute, lost) = (words::attribute(campaign, skill.attribute()), when(skill.used(), ", lost"));
        format!("{} ({attribute}{lost}). {}", skill.title(), skill.text())
    };
    campaign.owned(id).iter().map(line).collect()
}

fn oaths(campaign: &Campaign, id: Id<Character>) -> Vec<String> {
    let mut lines = Vec::new();
    for oath in masters::oaths(campaign, id) {
        let details = campaign.get(oath.to()).into_iter().flat_map(|master| detail::in_force(campaign, master.id()));
        let known = details.map(|detail| detail::words(&detail)).collect::<Vec<_>>().join("; ");
        lines.push(joined(&[campaign.title(oath.to()), known, when(oath.called(), "called to account")], ": "));
        for order in campaign.owned::<Order>(oath.id()) {
            lines.push(format!("{} {}{}", ring(order.done()), order.title(), when(order.evil(), " (evil)")));
        }
    }
    lines
}

/// Rings to fill in with a pencil, or a fraction when there are too many to count.
fn pips(Capacity { filled, size }: Capacity) -> String {
    if size.max(filled) > MOST_PIPS {
        return format!("{filled}/{size}");
    }
    (0..size.max(filled)).map(|place| ring(place < filled)).collect()
}

fn ring(is_filled: bool) -> char {
    if is_filled { '●' } else { '○' }
}
