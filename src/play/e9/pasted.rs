//! Pasted stat blocks: their preview, its corrections, and their way into the bestiary.

use super::{
    bestiary::{attacks_in_words, hit_points, summon, write_attacks},
    creature::set_abilities,
    terms::{stat_block::*, *},
};

/// Keeps what was pasted, and brings it into `scene` if there is one.
pub fn take_in(edit: &mut Edit, creatures: &[Creature], scene: Id, dice: &mut dyn Dice) {
    for creature in creatures {
        let kept = keep(edit, creature);
        if scene.is_some() {
            summon(edit, kept, scene, creature.count, dice);
        }
    }
}

/// Takes a referee's corrections to a preview. Hit points that cannot be read, and no attacks, change nothing.
pub fn correct(creature: &mut Creature, name: &str, points: &str, attacks: &str) {
    creature.name = name.trim().to_owned();
    if let Ok(points) = hit_points(points, creature.level) {
        creature.hit_points = points;
    }
    if !attacks.trim().is_empty() {
        creature.attacks = read_attacks(attacks);
    }
}

/// Each block that gave no creature, and why, a line each.
pub fn unread_in_words(reading: &Reading) -> String {
    let lines = reading.unread.iter().map(|it| format!("Not read: {}. {}", it.name, it.reason)).gather();
    joined(&lines, "\n")
}

/// What a preview shows beside a creature's main numbers.
pub fn reading_in_words(creature: &Creature) -> String {
    let scores = Ability::ALL.iter().zip(creature.abilities.unwrap_or_default().0);
    let scores = scores.map(|(it, score)| when(score != 0, &format!("{} {}", it.short(), signed(score)))).gather();
    let morale = creature.morale.filter(|morale| *morale > 0).map(|morale| format!("morale {morale}"));
    let count = when(creature.count > 1, &format!("{} of them", creature.count));
    joined(&[count, attacks_in_words(&creature.attacks), morale.unwrap_or_default(), joined(&scores, ", ")], " · ")
}

/// Keeps a creature in the bestiary as the GM's secret, in place of any earlier paste of the same block.
fn keep(edit: &mut Edit, creature: &Creature) -> Id {
    for old in edit.owned(Id::PACK, Kind::Foe) {
        let is_same = |note: &Record| note.text(TEXT) == creature.text;
        if old.text(NAME) == creature.name && edit.owned(old.id, Kind::Note).iter().any(is_same) {
            edit.remove(old.id);
        }
    }
    let id = write(edit, creature, Id::PACK);
    edit.set(id, SECRET, true);
    id
}

fn write(edit: &mut Edit, creature: &Creature, owner: Id) -> Id {
    let id = edit.create_named(Kind::Foe, owner, &creature.name);
    let numbers = [creature.count, creature.level, creature.armour, creature.morale.unwrap_or(0)];
    for (field, number) in [COUNT, LEVEL, ARMOUR, MORALE].into_iter().zip(numbers) {
        edit.set(id, field, number);
    }
    set_abilities(edit, id, creature.abilities.unwrap_or_default());
    edit.set(id, HIT_POINTS, creature.hit_points.to_string());
    write_attacks(edit, id, &creature.attacks);
    // A book's words stay with the GM even after the monster is met.
    for words in [&creature.text, &creature.assumptions.join(" ")] {
        if !words.is_empty() {
            let note = edit.create(Kind::Note, id);
            edit.write(note, TEXT, words);
            edit.set(note, SECRET, true);
        }
    }
    id
}
