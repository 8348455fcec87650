//! The emblems that the packs and the sample have before anyone chooses.

use super::*;
use crate::campaign::tests::emblems::{emblems_in_pack, emblems_of};

#[test]
fn each_class_and_monster_has_an_emblem_that_suits_it() {
    let (classes, foes) = emblems_in_pack(&E9, "Handbook");
    assert_eq!(classes, "Sword, Hood, Pointed hat, Prayer");
    assert_eq!(
        foes,
        "Rat, Goblin, Bandit, Skull, Hound, Skull and candle, Eel, Spider, Ogre, Reaper, Great helm, Dragon, Bat, Snake, \
         Guard, Wanderer, Zombie, Fairy, Wolf, Boar, Ghoul, Lizardfolk, Imp, Bandit, Slime, Mushroom, Harpy, Cultist, \
         Crowned skull, Bear, Gargoyle, Ghost, Lizard, Troll, Minotaur, Walking tree, Tentacle, Giant, Fangs, Reaper"
    );
}

#[test]
fn everyone_in_the_sample_has_an_emblem_that_suits_them() {
    let campaign = dungeon().campaign();
    assert_eq!(emblems_of::<Character>(&campaign), "Sword, Hood, Pointed hat, Prayer");
    assert_eq!(emblems_of::<Person>(&campaign), "Key, Quill");
}
