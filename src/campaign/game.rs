//! What the shared code asks of a game, apart from its views.

use std::sync::Arc;

use super::{
    access::{edit::Edit, lookup::Campaign},
    cue::{Cue, Hands},
    glance::{Landing, Vitals},
    kinds::{Anyone, Call, Character, Creature, Evening, Foe, Scene, Written},
    passage::Passage,
    printout::Printout,
    typed::{
        id::Id,
        kind::{Any, Declaration},
    },
};
use crate::rules::{detail::Tone, dice::Dice};

/// A pack that ships with Tallow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bundled {
    pub name: &'static str,
    pub json: &'static str,
}

/// A monster whose numbers stand in a text.
#[derive(Clone)]
pub struct StatBlock {
    pub name: String,
    /// How many the text says there are.
    pub count: i32,
    /// As it was pasted.
    pub text: String,
    /// How its numbers were read.
    pub reading: String,
    pub keep: Keeping,
}

/// Someone's part of a split.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Share {
    Whole,
    Half,
}

/// Makes a secret foe of a stat block, under this owner.
pub type Keeping = Arc<dyn Fn(&mut Edit, Id<Any>) -> Id<Foe> + Send + Sync>;

/// The half of an engine that needs no browser.
pub trait Game: Sync {
    /// How files spell it.
    fn key(&self) -> &'static str;

    fn name(&self) -> &'static str;

    /// Its kinds of record, and its fields on the shared kinds.
    fn records(&self) -> &'static [Declaration];

    /// Its packs. The sample is played with the first.
    fn packs(&self) -> &'static [Bundled];

    /// A short first evening for one of its packs, as an outline's JSON. It opens on the scene that it names.
    fn starter(&self, _pack: &Bundled) -> Option<&'static str> {
        None
    }

    /// The least that a hack of it starts from, as a pack's JSON.
    fn empty_pack(&self) -> &'static str;

    /// Its sample campaign, as an outline's JSON.
    fn sample(&self) -> &'static str;

    /// The title and Markdown of an adventure that comes with it.
    fn adventure(&self) -> Option<(&'static str, &'static str)> {
        None
    }

    fn stat_blocks(&self, _text: &str) -> Vec<StatBlock> {
        Vec::new()
    }

    /// Brings copies of `template` into the scene being played, in plain view. With none they have only a name.
    fn summon(&self, edit: &mut Edit, template: Option<&Foe>, name: &str, count: i32, dice: &mut dyn Dice);

    /// The words by which a text may name a save.
    fn saves(&self, campaign: &Campaign) -> Vec<String>;

    /// Names of its packs' items, each with what other books call it.
    fn item_synonyms(&self) -> &'static [(&'static str, &'static [&'static str])] {
        &[]
    }

    /// What a character of the party is given of a split.
    fn share(&self, _: &Character) -> Option<Share> {
        Some(Share::Whole)
    }

    /// Those of the last `most` rolls of a scene whose dice have fallen, oldest first.
    fn rolls(&self, campaign: &Campaign, scene: Id<Scene>, most: usize) -> Vec<Any>;

    /// Who makes a roll.
    fn roller(&self, roll: &Any) -> Option<Id<Any>>;

    /// What in this scene waits for one device of a live table, oldest first.
    fn cues(&self, campaign: &Campaign, hands: &Hands) -> Vec<Cue>;

    /// Makes a roll one of a call's.
    fn add_to_call(&self, edit: &mut Edit, roll: Id<Any>, call: Id<Call>);

    /// A call's rolls, and whether the dice of each have fallen.
    fn called(&self, campaign: &Campaign, call: Id<Call>) -> Vec<(Any, bool)>;

    /// The fields that hold a set of words, to which two devices may each add one at once.
    fn sets(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether the journal tells of this among a roll's consequences, and not on a line of its own.
    fn is_told_with_a_roll(&self, _: &Campaign, _: &Written) -> bool {
        false
    }

    /// The record of a journal entry as a sentence, if the game has its own words for it.
    fn sentence(&self, campaign: &Campaign, entry: &Any) -> Option<String>;

    /// What Undo calls a roll or an event that keeps no words of its own.
    fn heading(&self, _: &Campaign, _entry: &Any) -> Option<String> {
        None
    }

    /// What came of a journal entry, a sentence each.
    fn consequences(&self, campaign: &Campaign, entry: &Any) -> Vec<String>;

    /// A journal entry as story, if the game has its own words for it.
    fn story(&self, campaign: &Campaign, entry: &Any) -> Option<Passage>;

    /// How the dice fell, if the entry is a roll.
    fn landing(&self, campaign: &Campaign, entry: &Any) -> Option<Landing>;

    /// The character whose creation left this entry, if one's did.
    fn made_with(&self, campaign: &Campaign, entry: &Any) -> Option<Id<Character>>;

    /// How a character, foe or group fares.
    fn vitals(&self, campaign: &Campaign, creature: Id<Creature>) -> Vitals;

    /// Who fell in an evening of these entries, in the order that they did.
    fn fallen(&self, campaign: &Campaign, evening: Id<Evening>, entries: &[Any]) -> Vec<Id<Any>>;

    /// Who was harmed in an evening of these entries.
    fn harmed(&self, campaign: &Campaign, evening: Id<Evening>, entries: &[Any]) -> Vec<Id<Any>>;

    /// A line for each character whom an evening changed.
    fn fortunes(&self, campaign: &Campaign, evening: Id<Evening>, entries: &[Any], fallen: &[Id<Any>]) -> Vec<Passage>;

    /// What the table has yet to settle after the latest evening.
    fn still_owed(&self, campaign: &Campaign, evening: Id<Evening>) -> Vec<Passage>;

    /// A character's sheet for paper, or with no character a blank one.
    fn printed_sheet(&self, campaign: &Campaign, character: Option<&Character>) -> Printout;

    /// Words to offer for a new relationship.
    fn suggest_relationship(&self, _: &Campaign, _to: Id<Anyone>, _: Tone) -> Vec<String> {
        Vec::new()
    }

    /// Whether oaths are in play under the pack's rules. The web draws none that are not.
    fn has_oaths(&self, _: &Campaign) -> bool {
        true
    }

    /// Whether a detail or relationship has had its use in this scene.
    fn is_spent(&self, _: &Campaign, _: Id<Written>) -> bool {
        false
    }
}
