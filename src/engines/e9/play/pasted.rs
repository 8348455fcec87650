//! Pasted stat blocks: their preview, its corrections, and their way into the bestiary.

use std::{collections::HashMap, sync::Arc};

use super::{
    bestiary::{MOST, attacks_in_words, hit_points, summon, write_attacks},
    creature::set_abilities,
};
use crate::{
    campaign::{
        Any, Campaign, Edit, Id,
        file::pack,
        game::StatBlock,
        kinds::{self, Foe, Note, Pack, Scene},
        wording::{joined, when},
    },
    rules::{
        Word,
        dice::{Dice, signed},
        e9::{
            Ability,
            stat_block::{self, Creature, Reading, read_attacks},
        },
    },
    store::text::cut,
};

/// The most blocks, and creatures in all, that one paste brings into a scene.
const MOST_IN_SCENE: (usize, i32) = (500, 2000);

/// A preview names this many of the blocks that were not read, and shows this many characters of what was left out.
const MOST_UNREAD: usize = 500;
const LONGEST_SKIPPED: usize = 20_000;

/// A monster's name and pasted text, by which a second paste of it is known.
type Block<'a> = (&'a str, &'a str);

fn block(creature: &Creature) -> Block<'_> {
    (&creature.name, &creature.text)
}

/// Keeps what was pasted as the GM's secret, in place of any earlier paste of the same blocks, and brings it into
/// `scene` if there is one. Past a limit it changes nothing, and says so.
pub fn take_in(
    edit: &mut Edit,
    creatures: &[Creature],
    scene: Option<Id<Scene>>,
    dice: &mut dyn Dice,
) -> Result<(), String> {
    let heads: i64 = creatures.iter().map(|creature| i64::from(creature.count.clamp(1, MOST))).sum();
    if scene.is_some() && (creatures.len() > MOST_IN_SCENE.0 || heads > MOST_IN_SCENE.1.into()) {
        return Err("A scene takes at most 500 stat blocks and 2,000 creatures at a time. Nothing was added: paste \
                    fewer, or only keep them in the bestiary."
            .to_owned());
    }
    let places: HashMap<Block, usize> = creatures.iter().enumerate().map(|(place, it)| (block(it), place)).collect();
    let earlier = earlier_pastes(edit, &places);
    let distinct = || creatures.iter().enumerate().filter(|(place, it)| places[&block(it)] == *place);

    let mut room = pack::room(edit) + earlier.iter().map(|old| edit.family(*old).len()).sum::<usize>();
    for (place, creature) in distinct() {
        room = room.checked_sub(entries(creature)).ok_or_else(|| {
            format!("{} Nothing was added: there is room for the first {place} of these.", pack::LIMIT)
        })?;
    }

    edit.label("the pasted monsters");
    earlier.into_iter().for_each(|old| edit.remove(old));
    let kept: HashMap<Block, Id<Foe>> =
        distinct().map(|(_, creature)| (block(creature), write(edit, Pack::ID.any(), creature))).collect();
    for creature in creatures {
        if let Some((scene, kept)) = scene.zip(edit.get(kept[&block(creature)])) {
            summon(edit, &kept, scene, creature.count, dice);
        }
    }
    Ok(())
}

fn earlier_pastes(campaign: &Campaign, blocks: &HashMap<Block, usize>) -> Vec<Id<Foe>> {
    let is_pasted_again = |old: &&Foe| {
        campaign.owned::<Note>(old.id()).iter().any(|note| blocks.contains_key(&(&old.name(), &note.text())))
    };
    campaign.owned::<Foe>(Pack::ID).iter().filter(is_pasted_again).map(Foe::id).collect()
}

/// How many records [`write`] makes.
fn entries(creature: &Creature) -> usize {
    1 + creature.attacks.len() + notes(creature).count()
}

fn notes(creature: &Creature) -> impl Iterator<Item = String> {
    [creature.text.clone(), creature.assumptions.join(" ")].into_iter().filter(|words| !words.is_empty())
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
    let named = reading.unread.iter().take(MOST_UNREAD).map(|it| format!("Not read: {}. {}", it.name, it.reason));
    let others = reading.unread.len().saturating_sub(MOST_UNREAD);
    joined(&named.chain([when(others > 0, &format!("{others} more were not read."))]).collect::<Vec<_>>(), "\n")
}

/// The text that gave no numbers, or the start of it.
pub fn skipped_in_words(reading: &Reading) -> String {
    let whole = joined(&reading.skipped, "\n\n");
    let shown = cut(&whole, LONGEST_SKIPPED);
    format!("{shown}{}", when(shown.len() < whole.len(), "…"))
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

/// The stat blocks that stand in part of an adventure.
pub fn blocks_in(text: &str) -> Vec<StatBlock> {
    let block = |it: Creature| StatBlock {
        name: it.name.clone(),
        count: it.count,
        text: it.text.clone(),
        reading: joined(
            &[
                format!("Level {}, {} HP, armour {}", it.level, it.hit_points, it.armour),
                reading_in_words(&it),
                it.assumptions.join(" "),
            ],
            " · ",
        ),
        keep: Arc::new(move |edit, owner| write(edit, owner, &it)),
    };
    stat_block::read(text).unwrap_or_default().creatures.into_iter().map(block).collect()
}

fn write(edit: &mut Edit, owner: Id<Any>, creature: &Creature) -> Id<Foe> {
    let id = edit.create_named_in::<Foe>(owner, &creature.name);
    edit.set(id, Foe::NUMBER_MET, creature.count);
    edit.set(id, kinds::Creature::LEVEL, creature.level);
    edit.set(id, kinds::Creature::HIDE, creature.armour);
    edit.set(id, Foe::MORALE, creature.morale.unwrap_or(0));
    set_abilities(edit, id, creature.abilities.unwrap_or_default());
    edit.set(id, Foe::HIT_POINTS, creature.hit_points.to_string());
    write_attacks(edit, id, &creature.attacks);
    // A book's words stay with the GM even after the monster is met.
    for words in notes(creature) {
        let note = edit.create_in::<Note>(id);
        edit.set(note, Note::TEXT, words);
        edit.set(note, Any::SECRET, true);
    }
    edit.set(id, Any::SECRET, true);
    id
}
