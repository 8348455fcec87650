//! A character's sheet, for paper.

use super::{masters, sheet, terms::*, words};
use crate::play::{
    detail,
    paper::Paper,
    wording::{joined, lines, when},
};

/// With no character, a blank sheet in the pack's words.
pub fn sheet(campaign: &Campaign, id: Id) -> Paper {
    let (character, mut paper) = (campaign.get(id), Paper::sheet(campaign, id));
    let owned = |kind, line: &dyn Fn(&Record) -> String| lines(&campaign.owned(id, kind), line);
    for attribute in Attribute::ALL {
        let score = when(character.exists(), &signed(character.get(score_field(*attribute))));
        paper.boxes.push((words::attribute(campaign, *attribute), score));
    }
    let empty = Capacity { filled: 0, size: campaign.pack().get(CAPACITY) };
    paper
        .boxes
        .push(("Fallen".to_owned(), pips(if character.exists() { sheet::capacity(campaign, id) } else { empty })));

    let details = detail::in_force(campaign, id);
    paper.rule("Details", lines(&details, &detail::label), 6);
    let mut items = owned(Kind::Item, &|item| self::item(campaign, item));
    let proficiencies = character.text(PROFICIENCIES);
    let load = [
        when(!proficiencies.is_empty(), &format!("Proficient with {proficiencies}.")),
        sheet::load_in_words(campaign, id),
    ];
    items.extend(Some(joined(&load, " ")).filter(|load| !load.is_empty()));
    paper.rule("Items", items, 9);
    let skill = |skill: &Record| {
        let (attribute, lost) = (words::attribute(campaign, skill.get(ATTRIBUTE)), when(skill.get(USED), ", lost"));
        format!("{} ({attribute}{lost}). {}", skill.title(), skill.text(TEXT))
    };
    paper.rule("Skills", owned(Kind::Skill, &skill), 4);
    paper.rule("Aptitudes", owned(Kind::Aptitude, &|one| one.title() + &when(one.get(USED), " (used)")), 2);
    if !campaign.pack().get(NO_MASTERS) {
        let mut sworn = Vec::new();
        for oath in masters::oaths(campaign, id) {
            let master = campaign.get(oath.get(TO));
            let known = lines(&detail::in_force(campaign, master.id), &detail::words).join("; ");
            sworn.push(joined(&[master.title(), known, when(oath.get(CALLED), "called to account")], ": "));
            let order = |order: &Record| {
                let mark = if order.get(DONE) { '●' } else { '○' };
                format!("{mark} {}{}", order.title(), when(order.get(EVIL), " (evil)"))
            };
            sworn.extend(lines(&campaign.owned(oath.id, Kind::Order), &order));
        }
        paper.rule(&words::masters(campaign), sworn, 4);
    }
    paper.rule("Scars", lines(&sheet::scars(campaign, id), &detail::words), 4);
    paper.rule("About the world", owned(Kind::Question, &|asked| joined(&[asked.title(), asked.get(TEXT)], " ")), 3);
    paper.finish_sheet(campaign, id);
    paper
}

fn item(campaign: &Campaign, item: &Record) -> String {
    let weapon = format!("{}, {}", item.get(WEAPON).label(), item.get(RANGE).label());
    let capacity = sheet::capacity(campaign, item.id);
    let parts = [
        item.title() + &when(item.get(STOWED), " (stowed)"),
        when(item.get(GEAR) == Gear::Weapon, &weapon),
        when(item.get(DEADLY) != Deadly::default(), &format!("Deadly: {}", item.get(DEADLY).label())),
        when(capacity.size > 0, &format!("{} at {}", sheet::capacity_name(item), pips(capacity))),
        lines(&detail::in_force(campaign, item.id), &detail::label).join(", "),
        item.get(TEXT),
    ];
    joined(&parts, " · ")
}

/// Rings to fill in with a pencil, or a fraction when there are too many to count.
pub fn pips(Capacity { filled, size }: Capacity) -> String {
    if size.max(filled) > 12 {
        return format!("{filled}/{size}");
    }
    (0..size.max(filled)).map(|place| if place < filled { '●' } else { '○' }).collect()
}
