//! Pasted stat blocks: their preview, its corrections, and their way into the bestiary.

use super::{
    bestiary::{attacks_in_words, hit_points, summon, write_attacks},
    creature::set_abilities,
};
use crate::{
    campaign::{
        Any, Edit, Id,
        kinds::{self, Foe, Note, Pack, Scene},
        wording::{joined, when},
    },
    rules::{
        Word,
        dice::{Dice, signed},
        e9::{
            Ability,
            stat_block::{Creature, Reading, read_attacks},
        },
    },
};

/// Keeps what was pasted, and brings it into `scene` if there is one.
pub fn take_in(edit: &mut Edit, creatures: &[Creature], scene: Option<Id<Scene>>, dice: &mut dyn Dice) {
    for creature in creatures {
        let kept = enter_in_bestiary(edit, creature);
        if let Some((scene, kept)) = scene.zip(edit.get(kept)) {
            summon(edit, &kept, scene, creature.count, dice);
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
    let lines = reading.unread.iter().map(|it| format!("Not read: {}. {}", it.name, it.reason)).collect::<Vec<_>>();
    joined(&lines, "\n")
}

/// What a preview shows beside a creature's main numbers.
pub fn reading_in_words(creature: &Creature) -> String {
    let scores = Ability::ALL.iter().zip(creature.abilities.unwrap_or_default().0);
    let scores =
        scores.map(|(it, score)| when(score != 0, &format!("{} {}", it.short(), signed(score)))).collect::<Vec<_>>();
    let morale = creature.morale.filter(|morale| *morale > 0).map(|morale| format!("morale {morale}"));
    let count = when(creature.count > 1, &format!("{} of them", creature.count));
    joined(&[count, attacks_in_words(&creature.attacks), morale.unwrap_or_default(), joined(&scores, ", ")], " · ")
}

/// Keeps a creature in the bestiary as the GM's secret, in place of any earlier paste of the same block.
fn enter_in_bestiary(edit: &mut Edit, creature: &Creature) -> Id<Foe> {
    for old in edit.owned::<Foe>(Pack::ID) {
        let is_same = |note: &Note| note.text() == creature.text;
        if old.name() == creature.name && edit.owned::<Note>(old.id()).iter().any(is_same) {
            edit.remove(old.id());
        }
    }
    let id = write(edit, creature);
    edit.set(id, Any::SECRET, true);
    id
}

fn write(edit: &mut Edit, creature: &Creature) -> Id<Foe> {
    let id = edit.create_named_in::<Foe>(Pack::ID, &creature.name);
    edit.set(id, Foe::NUMBER_MET, creature.count);
    edit.set(id, kinds::Creature::LEVEL, creature.level);
    edit.set(id, kinds::Creature::HIDE, creature.armour);
    edit.set(id, Foe::MORALE, creature.morale.unwrap_or(0));
    set_abilities(edit, id, creature.abilities.unwrap_or_default());
    edit.set(id, Foe::HIT_POINTS, creature.hit_points.to_string());
    write_attacks(edit, id, &creature.attacks);
    // A book's words stay with the GM even after the monster is met.
    for words in [&creature.text, &creature.assumptions.join(" ")] {
        if !words.is_empty() {
            let note = edit.create_in::<Note>(id);
            edit.set(note, Note::TEXT, words);
            edit.set(note, Any::SECRET, true);
        }
    }
    id
}
