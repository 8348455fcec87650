//! Effects as they are read from descriptions, stored, and offered by the Handbook pack.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    campaign::typed::stored::Scalar,
    engines::e9::records::Source,
    rules::e9::{
        Circle,
        effect::{Deed, Effect, Span},
    },
};

fn reading(text: &str) -> String {
    effect::wording::summary(&effect::reading::read(text))
}

#[test]
fn another_deed_keeps_the_dice_unless_it_counts_hit_dice() {
    let (blast, summary) = (effect::reading::read("One foe takes 3d6 damage."), effect::wording::summary);
    assert_eq!(summary(&blast.with_deed(Deed::Heal)), "One: heals 3d6.");
    assert_eq!(summary(&blast.with_deed(Deed::Mend)), "One: heals a hit die.");
    assert_eq!(summary(&blast.with_deed(Deed::Mend).with_deed(Deed::Harm)), "One: 1d6 damage.");
    assert_eq!(blast.with_span(Span::Rounds).lasts.bonus, 1);
}

#[test]
fn the_spells_that_format_1_bundled_are_read_from_their_own_words() {
    for (text, effect) in [
        ("One foe saves against Blast or takes 2d6. Cantrip: light a wick.", "One: save against Blast, or 2d6 damage."),
        (
            "1d6 creatures of level 1 save against Trick or sleep. Cantrip: a yawn.",
            "Up to 1d6 of level 1 at most: save against Trick, or unconscious.",
        ),
        ("One creature is concealed for a turn. Cantrip: dim a flame.", "One: concealed for 1 turn."),
        (
            "All in a cone take 4d6; half on a save against Blast. Cantrip: warm a cup.",
            "All in an area: 4d6 damage, or half on a save against Blast.",
        ),
        ("A touched creature regains a hit die.", "One: heals a hit die."),
        ("Allies’ Fear saves are easier for a turn.", "All in an area: heartened for 1 turn."),
        ("End one poison.", "One: no longer poisoned."),
        ("Daylight fills a room for a turn.", "Light for 1 turn."),
        (
            "4d6 to all in a cone: save against Blast for half",
            "All in an area: 4d6 damage, or half on a save against Blast.",
        ),
        ("+ poison: save against Doom", "One: save against Doom, or poisoned for 3 rounds."),
    ] {
        assert_eq!(reading(text), effect, "{text}");
    }
}

#[test]
fn traps_are_read_as_other_books_write_them() {
    for (text, effect) in [
        (
            "Anyone who runs must save against Hold or slide to the bottom for 1d6",
            "One: save against Hold, or 1d6 damage.",
        ),
        ("A 10 ft pit: DEX save or take 1d8+1 damage", "One: save against Blast, or 1d8+1 damage."),
        ("Save vs. poison or die", "One: save against Doom, or drop to 0 HP."),
        ("Save vs paralysis or be paralyzed for 2d4 turns", "One: save against Hold, or helpless for 2d4 turns."),
        (
            "Jets deal 3d6 fire damage, save versus breath for half",
            "One: 3d6 fire damage, or half on a save against Blast.",
        ),
        ("You hurl a bolt at one foe for 2d6 + 2 damage", "One: 2d6+2 damage."),
        ("You regain 1d6 HP", "Only its user: heals 1d6."),
        ("Save vs poison or be knocked unconscious", "One: save against Doom, or unconscious."),
        ("Save vs paralysis or be paralysed 2d4 turns", "One: save against Hold, or helpless for 2d4 turns."),
        ("Save vs spells or age 1d10 years", "One: save against Curse."),
        ("1d4 goblins attack; save vs fear or lose 1d4 STR", "One: save against Fear."),
        ("Puts 2d8 HD of creatures to sleep for 4d4 turns. No save.", "All in an area: unconscious for 4d4 turns."),
        ("Your sword deals an extra 1d6 fire damage for 3 rounds", ""),
        ("One foe is paralysed for 1 minute", "One: helpless for 10 rounds."),
        ("Deals 1d6 damage per level", "One: 1d6 damage a level."),
        ("Heals 1d6+1 HP", "One: heals 1d6+1."),
        ("Sheds light for 2 hours", "Light for 12 turns."),
    ] {
        assert_eq!(reading(text), effect, "{text}");
    }
}

#[test]
fn words_that_do_nothing_give_no_effect() {
    for text in
        ["", "A jar of burning oil, worth 2d6 coins.", "Holds 1d6 candles.", "+ one torch goes out", "by weapon"]
    {
        assert_eq!(reading(text), "", "{text}");
    }
}

#[test]
fn every_bundled_description_that_names_a_save_or_dice_has_an_effect_with_them() {
    let session = dungeon();
    for source in session.campaign().family(Pack::ID).iter().filter_map(Any::as_a::<Source>) {
        let (text, effect) = (source.text(), effect::source::given(&source));
        let summary = effect::wording::summary(&effect);
        let save = Save::ALL.iter().copied().find(|save| text.contains(&format!("against {}", save.label())));
        assert_eq!(effect.save, save, "{text}");
        assert!(save.is_none() || !effect.is_only_a_save(), "{text}");
        for dice in text.split([' ', ';', '.']).filter(|word| word.ends_with("d6")) {
            assert!(summary.contains(dice), "{text}: {summary}");
        }
        let is_timed = [" round.", " rounds.", " turn.", " turns."].iter().any(|unit| text.contains(unit));
        assert!(!is_timed || summary.contains(" for "), "{text}: {summary}");
    }
}

#[test]
fn each_circle_has_choices_for_a_wizard_and_for_any_priest_and_the_bestiary_has_forty() {
    let session = dungeon();
    let spells = session.campaign().owned::<Spell>(Pack::ID);
    for (circle, is_arcane) in Circle::ALL.iter().flat_map(|circle| [(*circle, true), (*circle, false)]) {
        let is_choice = |it: &&Spell| it.circle() == circle && it.arcane() == is_arcane && it.domain().is_empty();
        assert!(spells.iter().filter(is_choice).count() >= 3, "{circle:?}");
    }
    assert_eq!(magic::domains(&session.campaign()), ["Grave", "Hearth", "Storm"]);
    assert_eq!(session.campaign().owned::<Foe>(Pack::ID).len(), 40);
}

#[test]
fn a_chosen_effect_outlasts_a_new_description_and_can_be_no_effect_at_all() {
    let mut session = dungeon();
    let dart = session.find::<Spell>("Ember dart");
    session.play(|edit| edit.set(dart, Source::EFFECT, Effect::default()));
    assert_eq!(effect::source::of(&session.campaign().get(dart).unwrap()), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_words_are_read_and_what_is_read_is_stored_whole(
        text in "((save|against|for|half|takes|or|level|is|regains|hit dice|creatures|rounds|hours|blind|fire|Blast|End|é|-?[0-9]{1,8}|[0-9]{0,3}d[0-9]{1,3}([+-][0-9]{1,8})?) ){0,12}"
    ) {
        let effect = effect::reading::read(&text);
        let stored = Option::<Effect>::from_value(&Some(effect).into_value()).unwrap();
        prop_assert_eq!(effect::wording::summary(&stored), effect::wording::summary(&effect));
    }
}
