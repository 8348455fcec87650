//! This game's kinds of record, and its fields on the shared kinds.

use super::terms::{DeadlySides, Face, Gear, HelpedSide, Incident, Manner, Occasion, Purpose, Risk, ScarRule, Writer};
use crate::{
    campaign::{
        Any, Field, Id,
        kinds::{
            Anyone, Call, Character, Class, Detail, Event, Foe, Item, Oath, Pack, Person, Question, Relationship, Root,
            Scene, Written,
        },
        typed::{
            declare::{fields, group, record},
            kind::Declaration,
        },
    },
    rules::indie_hack::{Attribute, Deadly, Distance, Grade, Harm, Reason, Role, Side, Weapon},
};

pub const DECLARATIONS: &[Declaration] = &[
    Suggestion::DECLARATION,
    Roll::DECLARATION,
    Help::DECLARATION,
    Exploit::DECLARATION,
    Skill::DECLARATION,
    Aptitude::DECLARATION,
    Move::DECLARATION,
    Gap::DECLARATION,
    Order::DECLARATION,
    ON_ROOT,
    ON_PACK,
    ON_CLASS,
    ON_CHARACTER,
    ON_FOE,
    ON_ITEM,
    ON_DETAIL,
    ON_RELATIONSHIP,
    ON_OATH,
    ON_EVENT,
];

record! {
    /// Words that are offered at a tap.
    Suggestion = "suggestion" ("list of suggestions", "suggestions") in Pack {
        /// What it is called.
        name: String,
        /// Its suggestions, one a line.
        text: String as Prose,
        /// Where it is offered.
        occasion: Occasion,
        /// Words, separated by spaces, that match it to weapons and targets.
        tags: String,
    }
}

record! {
    /// One challenge, from its aim to its dice.
    Roll = "roll" ("roll", "rolls") in Scene as Roll {
        /// Who rolls.
        actor: Id<Character> as Tie,
        /// Whom it is aimed at.
        target: Option<Id<Target>> as Tie,
        /// The weapon, skill or foe's move in it.
        tool: Option<Id<Tool>>,
        /// What it is for.
        purpose: Purpose,
        /// Whether it is a fight, a conversation, a search or a feat. It is guessed until it is chosen or the dice fall.
        manner: Manner,
        /// Whether losing it wounds. It is guessed in the same way.
        risk: Risk,
        /// The attribute that is rolled.
        attribute: Attribute,
        /// Why it uses its attribute.
        reason: Reason,
        /// The attribute's score when the dice fell.
        score: i32,
        /// What it adds to the Light Die.
        cl: i32,
        /// How far off its target is.
        distance: Distance,
        /// The distance was set by hand, with no foe on this device.
        distance_called: bool,
        /// The sides whose hits were Deadly when the dice fell.
        deadly_sides: DeadlySides,
        /// A firearm is fired in one hand.
        one_handed: bool,
        /// It takes −1 for bulky armour.
        bulky: bool,
        /// It takes −1 for armour worn without proficiency.
        unproficient: bool,
        /// What the table adds to the Dark Die besides.
        extra: i32,
        /// The face of the roller's own Dark Die.
        face: Option<Face>,
        /// The face of the Light Die.
        light_face: Option<Face>,
        /// Whose Dark Die counts: the id of a help, or of the roll itself. It is settled once it has one.
        chosen: Option<Id<DieHolder>>,
        /// The runner has been moved.
        moved: bool,
        /// The GM has kept one of its details from the players, whose devices would not know otherwise.
        held_back: bool,
        /// The GM's call that it answers.
        call: Option<Id<Call>>,
        /// The scene in which it was made, which its owner says too.
        scene: Option<Id<Scene>>,
    }
}

impl Roll {
    pub fn is_settled(&self) -> bool {
        self.chosen().is_some()
    }
}

record! {
    /// An extra die on a roll. One that was given to a roll on another phone belongs to the scene.
    Help = "help" ("help", "helps") in Any as Component {
        /// The name of a helper whose sheet is on another phone.
        name: String,
        /// How they help.
        text: String as Prose,
        /// The helper.
        source: Option<Id<Helper>>,
        /// The scene in which it was given.
        scene: Option<Id<Scene>>,
        /// It is a hindrance: an extra Light Die.
        helped: HelpedSide = "hinders",
        /// The face of the helper's or hinderer's die.
        face: Option<Face>,
    }
}

impl Help {
    /// Dark for help, and Light for a hindrance.
    pub fn side(&self) -> Side {
        self.helped().0
    }
}

record! {
    /// A detail that is turned to ±1 on a roll's Light Die. One with no roll belongs to the scene.
    Exploit = "exploit" ("exploit", "exploits") in Any as Component {
        /// How it is exploited.
        text: String as Prose,
        /// The exploited detail or relationship, unless it is written on another phone.
        source: Option<Id<Written>>,
        /// The scene for which the detail is spent.
        scene: Option<Id<Scene>>,
        /// The side that it favours.
        side: Side,
    }
}

record! {
    /// Something that a character can do, or that a class teaches.
    Skill = "skill" ("skill", "skills") in Any as SheetEntry {
        /// What it is called.
        name: String,
        /// What it does.
        text: String as Prose,
        /// The class's skill that it is a copy of.
        source: Option<Id<Any>>,
        /// The attribute that it is rolled with.
        attribute: Attribute,
        /// The sort of challenge that it makes. By default that is guessed from its words.
        manner: Manner,
        /// It is aimed at a foe.
        aimed: bool,
        /// The furthest that it reaches.
        range: Distance,
        /// The capacity that its details count toward.
        harm: Harm,
        /// Its details heal.
        heals: bool,
        /// It has been lost since the last rest.
        used: bool,
        /// Words, separated by spaces, that match suggestions to it.
        tags: String,
    }
}

record! {
    /// A knack that gives an extra Dark Die, once between rests.
    Aptitude = "aptitude" ("aptitude", "aptitudes") in Any as SheetEntry {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// The class's aptitude that it is a copy of.
        source: Option<Id<Any>>,
        /// It has been called on since the last rest.
        used: bool,
    }
}

record! {
    /// Something that a foe does, which calls for a save.
    Move = "move" ("move", "moves") in Foe {
        /// What it is called.
        name: String,
        /// What it does.
        text: String as Prose,
        /// The attribute of the save against it.
        attribute: Attribute,
        /// The furthest that it reaches.
        range: Distance,
        /// The capacity that its details count toward.
        harm: Harm,
        /// Words, separated by spaces, that match suggestions to it.
        tags: String,
    }
}

record! {
    /// How far a foe is from one character.
    Gap = "gap" ("distance", "gaps") in Foe {
        /// The character.
        to: Id<Character> as Tie,
        /// The scene in which it holds.
        scene: Option<Id<Scene>>,
        /// How far apart they are.
        distance: Distance,
    }
}

record! {
    /// What the Masters of an oath demand.
    Order = "order" ("order", "orders") in Oath as SheetEntry {
        /// Its words.
        name: String,
        /// It is an evil deed.
        evil: bool,
        /// It has been carried out.
        done: bool,
    }
}

fields! {
    ON_ROOT for Root {
        /// Each rule is explained on each device as it first comes up.
        teaches: bool,
    }
}

fields! {
    ON_PACK for Pack {
        /// Its word for Tough.
        word_tough: String,
        /// Its word for Precise.
        word_precise: String,
        /// Its word for Clever.
        word_clever: String,
        /// Its word for Masters.
        word_masters: String,
        /// Its words for the Fates, such as "the Goddesses".
        word_fates: String,
        /// A new character's Fallen.
        capacity: i32,
        /// The game has no Masters.
        no_masters: bool,
        /// Characters may hinder each other.
        hindering: bool,
        /// Characters may come into conflict.
        conflict: bool,
        /// How many damage details a Deadly hit adds.
        deadly_damage: i32,
        /// What scars lead to.
        scar_rule: ScarRule,
        /// How many scars bring an advance, or retirement.
        scar_count: i32,
        /// Creation adds a random +1, and a chosen +1 and −1.
        adjusts: bool,
    }
}

fields! {
    ON_CLASS for Class {
        /// Its bonus to Tough.
        tough: i32,
        /// Its bonus to Precise.
        precise: i32,
        /// Its bonus to Clever.
        clever: i32,
        /// What it is proficient with, separated by commas.
        proficiencies: String,
    }
}

fields! {
    ON_CHARACTER for Character {
        /// Their Tough.
        tough: i32,
        /// Their Precise.
        precise: i32,
        /// Their Clever.
        clever: i32,
        /// How many details it takes for them to fall.
        capacity: i32,
        /// What they are proficient with, separated by commas.
        proficiencies: String,
        /// They carry a full pack.
        full_pack: bool,
        /// How many advances they have taken for scars.
        advances: i32 as Sum,
        /// In creation: the attribute that the random +1 fell on, from 1 to 3.
        luck: Option<Attribute>,
        /// In creation: the attribute chosen for +1, from 1 to 3.
        gift: Option<Attribute>,
        /// In creation: the attribute chosen for −1, from 1 to 3.
        flaw: Option<Attribute>,
    }
}

fields! {
    ON_FOE for Foe {
        /// How many details it takes for it to fall.
        capacity: i32,
        /// What it adds to the Light Die.
        cl: i32,
        /// How far off it starts.
        distance: Distance,
        /// Words, separated by spaces, that match suggestions to its body.
        tags: String,
    }
}

fields! {
    ON_ITEM for Item {
        /// What it is for.
        gear: Gear,
        /// How many details it takes to break or run out.
        capacity: i32,
        /// The name of its capacity, such as Jammed.
        spent: String,
        /// How a weapon is fought with.
        weapon: Weapon,
        /// The furthest that a weapon reaches.
        range: Distance,
        /// The distances at which a weapon is Deadly.
        deadly: Deadly,
        /// A firearm that may be fired in one hand.
        one_handed: bool,
        /// Armour that cancels Deadly while it has capacity.
        vest: bool,
        /// The proficiency that it calls for. Empty: anyone can use it.
        needs: String,
        /// Words, separated by spaces, that match suggestions to it.
        tags: String,
    }
}

fields! {
    ON_DETAIL for Detail {
        /// The roll that granted it.
        roll: Option<Id<Roll>>,
        /// The side that it favours.
        side: Side,
        /// Why the chart granted it.
        role: Role,
        /// The heaviest grade that the chart allowed it.
        granted: Grade,
        /// Who writes it: the character who is its `writer`, or else a `voice`.
        writer: Writer,
        /// It was spent on moving.
        moved: bool,
        /// On a wound: how many its victim fell at when it landed. Its stamp says when that was.
        falls_at: i32,
    }
}

fields! {
    ON_RELATIONSHIP for Relationship {
        /// The roll that made it.
        roll: Option<Id<Roll>>,
    }
}

fields! {
    ON_OATH for Oath {
        /// Its holder has been called to account, and has not atoned.
        called: bool,
        /// The overthrow that ended it.
        roll: Option<Id<Roll>>,
    }
}

fields! {
    ON_EVENT for Event {
        /// What it tells of.
        incident: Incident,
    }
}

group! {
    /// Whom a roll can be aimed at.
    Target = Foe | Anyone | Character | Person
}

group! {
    /// What a roll is made with, or against.
    Tool = Item | Skill | Move { text: String, range: Distance, tags: String }
}

group! {
    /// What says which attribute to roll, and whether it wounds.
    Technique = Skill | Move { text: String, attribute: Attribute, harm: Harm, tags: String }
}

group! {
    /// What a rest gives back.
    Talent = Skill | Aptitude { used: bool }
}

group! {
    /// Who or what can add a die to a roll.
    Helper = Anyone | Character | Person | Aptitude
}

group! {
    /// What holds the face of a die: a roll for its roller, or a help.
    DieHolder = Roll | Help { face: Option<Face> }
}

group! {
    /// What has a capacity.
    Harmable = Character | Foe | Item { capacity: i32 }
}

group! {
    /// What a character is given a copy of, from the pack.
    Copyable = Skill | Aptitude | Item | Question { name: String, text: String, source: Option<Id<Any>> }
}

group! {
    /// What has a number for each attribute.
    Scored = Character | Class { tough: i32, precise: i32, clever: i32 }
}

/// The field that holds an attribute's score.
pub fn score_field(attribute: Attribute) -> Field<Scored, i32> {
    match attribute {
        Attribute::Tough => Scored::TOUGH,
        Attribute::Precise => Scored::PRECISE,
        Attribute::Clever => Scored::CLEVER,
    }
}

/// The roll that granted a detail or made a relationship.
pub fn roll_behind(written: &Written) -> Option<Id<Roll>> {
    written.as_a::<Detail>().map_or_else(|| written.as_a::<Relationship>()?.roll(), |detail| detail.roll())
}
