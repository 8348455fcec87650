//! Fields of The Indie Hack Engine.

use crate::campaign::{Field, Id, field::fields};
use crate::rules::indie_hack::{Attribute, Deadly, Distance, Grade, Harm, Reason, Role, Side, Weapon};
use crate::rules::word::words;

words! {
    /// What a roll is for.
    pub enum Purpose {
        Plain = "plain" "Plain",
        Attack = "attack" "Attack",
        Skill = "skill" "Skill",
        Save = "save" "Save",
        Investigate = "investigate" "Investigate",
        Surprise = "surprise" "Surprise",
        Run = "run" "Run",
        Rest = "rest" "Rough rest",
        Overthrow = "overthrow" "Overthrow",
        Conflict = "conflict" "Conflict",
    }
}

words! {
    /// What an item is for, which decides the details that wear it out.
    pub enum Gear {
        Tool = "tool" "Tool",
        Weapon = "weapon" "Weapon",
        Armour = "armour" "Armour",
        Ammunition = "ammunition" "Ammunition",
        Supply = "supply" "Food or light",
    }
}

words! {
    /// Who writes a detail, when it is not a named character.
    pub enum Voice {
        Gm = "gm" "the GM",
        Player = "player" "another player",
        Fates = "fates" "the Fates",
    }
}

words! {
    /// Where a list of suggestions is offered.
    pub enum Occasion {
        Wound = "wound" "Wounds",
        Wear = "wear" "Damage to items",
        Time = "time" "Supplies running down",
        Hindrance = "hindrance" "Other negative details",
        Boon = "boon" "Positive details",
        Scene = "scene" "Scene details",
        Question = "question" "Questions",
        Omen = "omen" "Ill omens",
        Scar = "scar" "Scars",
        Bond = "bond" "Positive relationships",
        Grudge = "grudge" "Negative relationships",
        Master = "master" "Masters' names",
        Motive = "motive" "Masters' details",
        Name = "name" "Characters' names",
    }
}

words! {
    /// What enough scars lead to.
    pub enum ScarRule {
        Story = "story" "Story only",
        Advancement = "advancement" "Advancement",
        Retirement = "retirement" "Retirement",
    }
}

fields! {
    /// A character's Tough, or a class's bonus to it.
    TOUGH: i32 = "tough";
    /// A character's Precise, or a class's bonus to it.
    PRECISE: i32 = "precise";
    /// A character's Clever, or a class's bonus to it.
    CLEVER: i32 = "clever";
    /// How many details it takes to fall, break or run out. On the pack: a new character's Fallen.
    CAPACITY: i32 = "capacity";
    /// What a class or character is proficient with, separated by commas.
    PROFICIENCIES: String = "proficiencies";
    /// The character carries a full pack.
    FULL_PACK: bool = "full_pack";
    /// How many advances the character has taken for scars.
    ADVANCES: i32 = "advances";
    /// In creation: the attribute that the random +1 fell on, from 1 to 3.
    LUCK: i32 = "luck";
    /// In creation: the attribute chosen for +1, from 1 to 3.
    GIFT: i32 = "gift";
    /// In creation: the attribute chosen for −1, from 1 to 3.
    FLAW: i32 = "flaw";
    /// What a foe, or one roll, adds to the Light Die.
    CL: i32 = "cl";
    /// How far off a foe starts, or how far it is from one character.
    DISTANCE: Distance = "distance";
    /// Words, separated by spaces, that match suggestions to weapons and targets.
    TAGS: String = "tags";
    /// Where a list of suggestions is offered.
    OCCASION: Occasion = "occasion";

    /// What an item is for.
    GEAR: Gear = "gear";
    /// How a weapon is fought with.
    WEAPON: Weapon = "weapon";
    /// The furthest that a weapon or skill reaches.
    RANGE: Distance = "range";
    /// The distances at which a weapon is Deadly.
    DEADLY: Deadly = "deadly";
    /// The proficiency that an item calls for. Empty: anyone can use it.
    NEEDS: String = "needs";
    /// The name of an item's capacity, such as Jammed.
    SPENT: String = "spent";
    /// Armour that cancels Deadly while it has capacity.
    VEST: bool = "vest";
    /// A firearm that may be fired in one hand, or a roll in which it is.
    ONE_HANDED: bool = "one_handed";

    /// The attribute of a roll or skill, or of the save against a move.
    ATTRIBUTE: Attribute = "attribute";
    /// A skill that is aimed at a foe.
    AIMED: bool = "aimed";
    /// A skill whose details heal.
    HEALS: bool = "heals";
    /// A skill lost, or an aptitude called on, since the last rest.
    USED: bool = "used";
    /// An oath whose holder has been called to account, and has not atoned.
    CALLED: bool = "called";
    /// An order that is an evil deed.
    EVIL: bool = "evil";

    /// The capacity that a detail counts toward, or that the details of a skill or move do.
    HARM: Harm = "harm";
    /// Whether a detail is hard, scene or soft.
    GRADE: Grade = "grade";
    /// The heaviest grade that the chart allowed a detail.
    GRANTED: Grade = "granted";
    /// Why the chart granted a detail.
    ROLE: Role = "role";
    /// The side that a detail or an exploit favours.
    SIDE: Side = "side";
    /// The roll that granted a detail or made a relationship.
    ROLL: Id = "roll";
    /// The character who writes a detail.
    WRITER: Id = "writer";
    /// Who writes a detail when no character does.
    VOICE: Voice = "voice";
    /// A detail that is granted and not yet written. It counts toward nothing.
    OWED: bool = "owed";
    /// A detail that counts already, and waits for its name or answer.
    LATER: bool = "later";
    /// A detail that is a question for the GM.
    ASKS: bool = "asks";
    /// A detail that is a scar.
    SCAR: bool = "scar";
    /// A detail that was spent on moving.
    MOVED: bool = "moved";

    /// What a roll is for.
    PURPOSE: Purpose = "purpose";
    /// Why a roll uses its attribute.
    REASON: Reason = "reason";
    /// The attribute's score when the dice fell.
    SCORE: i32 = "score";
    /// A roll that takes −1 for bulky armour.
    BULKY: bool = "bulky";
    /// A roll that takes −1 for armour worn without proficiency.
    UNPROFICIENT: bool = "unproficient";
    /// What the table adds to the Dark Die besides.
    EXTRA: i32 = "extra";
    /// The face of the roller's own Dark Die, or of a helper's or hinderer's die.
    FACE: i32 = "face";
    /// The face of the Light Die.
    LIGHT_FACE: i32 = "light_face";
    /// Whose Dark Die counts: the id of a help, or of the roll itself.
    CHOSEN: Id = "chosen";
    /// A help that is a hindrance: an extra Light Die.
    HINDERS: bool = "hinders";

    /// On the pack: its word for Tough.
    WORD_TOUGH: String = "word_tough";
    /// On the pack: its word for Precise.
    WORD_PRECISE: String = "word_precise";
    /// On the pack: its word for Clever.
    WORD_CLEVER: String = "word_clever";
    /// On the pack: its word for Masters.
    WORD_MASTERS: String = "word_masters";
    /// On the pack: its words for the Fates, such as "the Goddesses".
    WORD_FATES: String = "word_fates";
    /// On the pack: the game has no Masters.
    NO_MASTERS: bool = "no_masters";
    /// On the pack: characters may hinder each other.
    HINDERING: bool = "hindering";
    /// On the pack: characters may come into conflict.
    CONFLICT: bool = "conflict";
    /// On the pack: how many damage details a Deadly hit adds.
    DEADLY_DAMAGE: i32 = "deadly_damage";
    /// On the pack: what scars lead to.
    SCAR_RULE: ScarRule = "scar_rule";
    /// On the pack: how many scars bring an advance, or retirement.
    SCAR_COUNT: i32 = "scar_count";
    /// On the pack: creation adds a random +1, and a chosen +1 and −1.
    ADJUSTS: bool = "adjusts";
}

/// The field that holds an attribute's score.
pub fn score_field(attribute: Attribute) -> Field<i32> {
    match attribute {
        Attribute::Tough => TOUGH,
        Attribute::Precise => PRECISE,
        Attribute::Clever => CLEVER,
    }
}
