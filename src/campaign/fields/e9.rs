//! Fields of E9. A list of terms is one line of their keys, separated by spaces.

use crate::campaign::{Field, Id, field::fields};
use crate::rules::e9::{Ability, Circle, Difficulty, Outcome, Progression, Range, Role, Size, Stance, Talent};
use crate::rules::word::words;

words! {
    /// What a throw is for.
    pub enum Action {
        Check = "check" "Check",
        Attack = "attack" "Attack",
        Cleave = "cleave" "Cleave",
        Morale = "morale" "Morale",
        Harm = "harm" "Damage",
        Critical = "critical" "Save against a critical hit",
        RoundEnd = "round-end" "The round ends",
        Steady = "steady" "Steady the dying",
        FirstAid = "first-aid" "First aid",
        Rest = "rest" "A turn of rest",
        Sleep = "sleep" "A night’s rest",
        Torch = "torch" "A new torch",
        Encounter = "encounter" "Encounter die",
        Prepare = "prepare" "Prepare again",
        Ritual = "ritual" "Ritual",
        Abilities = "abilities" "Abilities",
        Level = "level" "A new level",
        Tray = "tray" "Dice tray",
    }
}

words! {
    /// What an item does in a fight.
    pub enum Arms {
        Gear = "gear" "Gear",
        Melee = "melee" "Melee weapon",
        Ranged = "ranged" "Ranged weapon",
        Armour = "armour" "Armour",
        Shield = "shield" "Shield",
    }
}

fields! {
    /// Constitution, from −3 to +3.
    CON: i32 = "con";
    /// Strength, from −3 to +3.
    STR: i32 = "str";
    /// Dexterity, from −3 to +3.
    DEX: i32 = "dex";
    /// Intelligence, from −3 to +3.
    INT: i32 = "int";
    /// Wisdom, from −3 to +3.
    WIS: i32 = "wis";
    /// Charisma, from −3 to +3.
    CHA: i32 = "cha";
    /// A character's level, or a monster's hit dice.
    LEVEL: i32 = "level";
    /// Experience toward the next level.
    EXPERIENCE: i32 = "experience";
    /// Hit points now.
    HP: i32 = "hp";
    /// The most hit points that a creature can have.
    MAX_HP: i32 = "max_hp";
    /// The conditions that a creature is under: a list of terms.
    MARKED: String = "marked";
    /// A creature that has died.
    DEAD: bool = "dead";
    /// How a creature spends this round.
    STANCE: Stance = "stance";
    /// A fighter in a battle-trance.
    TRANCE: bool = "trance";
    /// First aid has been tried on this injury.
    AIDED: bool = "aided";
    /// How much of a creature's armour has been sundered.
    SUNDERED: i32 = "sundered";
    /// Coins carried.
    COINS: i32 = "coins";
    /// A hired companion, with a short sheet.
    RETAINER: bool = "retainer";
    /// What the table adds to derived numbers, such as `doom:-1 armour:1`.
    ADJUSTMENTS: String = "adjustments" as Prose;
    /// Whom a creature last attacked.
    LAST_TARGET: Id = "last_target";

    /// A character's origin, in words.
    ORIGIN: String = "origin";
    /// The abilities that an origin rolls high: a list of terms.
    ENHANCED: String = "enhanced";
    /// The abilities that an origin rolls low: a list of terms.
    DEFICIENT: String = "deficient";
    /// An origin, or a character, too small for heavy weapons.
    SMALL: bool = "small";
    /// An origin, or a new character, that may swap two abilities.
    SWAPS: bool = "swaps";
    /// Names for an origin's random characters, separated by commas.
    NAMES: String = "names" as Prose;

    /// The role of a class or character.
    CLASS_ROLE: Role = "class_role";
    /// The prime ability of a class or character.
    PRIME: Ability = "prime";
    /// What a class adds to each hit die, and to its first 6 hit points.
    HIT_BONUS: i32 = "hit_bonus";
    /// The talents that are easier for an expert: a list of terms.
    EXPERTISE: String = "expertise";
    /// The talent that a magic-user trains at levels 2 and 6.
    EARLY_TALENT: Talent = "early_talent";
    /// The talent that a magic-user trains at levels 4 and 8, and checks for rituals and preparing again.
    MAGIC_TALENT: Talent = "magic_talent";
    /// A class, character or spell whose magic is hampered by armour.
    ARCANE: bool = "arcane";
    /// The talent of each ability that starts unlike the other two: a list of terms.
    ODD_TALENTS: String = "odd_talents";
    /// The talents that a character chose to train, or that a feat trains: a list of terms, which may repeat.
    TRAINING: String = "training";
    /// The rules that a feat follows: a list of terms.
    EFFECTS: String = "effects";

    /// A spell's circle.
    CIRCLE: Circle = "circle";
    /// How many times a spell is prepared.
    PREPARED: i32 = "prepared";
    /// How many preparations of a spell have been cast, and come back after a night's rest.
    CAST: i32 = "cast";

    /// What an item does in a fight.
    ARMS: Arms = "arms";
    /// A weapon's size.
    SIZE: Size = "size";
    /// The properties of a weapon or a monster's attack: a list of terms.
    PROPERTIES: String = "properties";
    /// The groups that a weapon is in, or that a feat covers: a list of terms.
    GROUPS: String = "groups";
    /// A weapon's short, medium and long ranges in paces, such as `15/30/45`.
    RANGES: String = "ranges";
    /// A medium weapon that is held in both hands.
    TWO_HANDS: bool = "two_hands";
    /// The rating of a suit of armour or a monster's hide, from 0 to 3.
    ARMOUR: i32 = "armour";
    /// What an item weighs in pounds, if it is not a weapon, armour or a shield.
    POUNDS: i32 = "pounds";
    /// A shield that is destroyed, or a monster whose shield is.
    BROKEN: bool = "broken";
    /// The d6s of a monster's attack, or those that a weapon adds to its size's.
    DICE: i32 = "dice";
    /// What an attack or weapon adds to its damage.
    BONUS: i32 = "bonus";
    /// How many: monsters met together, throws of an attack, attackers in a throw, or faces of the origin die.
    COUNT: i32 = "count";

    /// A monster's hit points, as dice or as a list: `2d6+1` or `7, 5`. Empty: a d6 for each level.
    HIT_POINTS: String = "hit_points";
    /// A monster's morale. At 12 it never checks.
    MORALE: i32 = "morale";
    /// A monster that carries a shield.
    SHIELD: bool = "shield";
    /// An attack that, with those after it, is made in place of those before.
    ALTERNATIVE: bool = "alternative";
    /// An attack's damage as its book gave it.
    ORIGINAL: String = "original";

    /// What a throw is for.
    ACTION: Action = "action";
    /// The key of the save, talent or ability that is checked; in the dice tray, the expression.
    CHECK: String = "checked";
    /// The referee's call for a throw, before any reasons.
    DIFFICULTY: Difficulty = "difficulty";
    /// The damage taken or passed on, an ability check's number, or the paces of a charge.
    AMOUNT: i32 = "amount";
    /// The second weapon of an attack.
    OFF_HAND: Id = "off_hand";
    /// How far a shot travels.
    BAND: Range = "band";
    /// An attack in which a melee weapon is thrown.
    HURLED: bool = "hurled";
    /// An expert's attack on an unaware target.
    SNEAK: bool = "sneak";
    /// An attack whose target stands beside a Defender.
    DEFENDED: bool = "defended";
    /// A throw's dice as `sides:face`, in a line for each line of its text.
    FACES: String = "faces" as Prose;
    /// The sides of the next real die that a throw needs.
    WANTED: i32 = "wanted";
    /// A throw's result in a few words, or what its next real die is for.
    VERDICT: String = "verdict";
    /// Whether a throw succeeded.
    OUTCOME: Outcome = "outcome";
    /// Damage left over from a felling blow, which Cleave may pass on.
    EXCESS: i32 = "excess";

    /// How many rounds of a scene have ended.
    ROUNDS: i32 = "rounds";
    /// On the campaign record: the exploration turns that have passed. On a light: the turn it was lit.
    TURN: i32 = "turn";
    /// How many turns a light burns.
    LASTS: i32 = "lasts";
    /// On the pack: who adds their level to attacks.
    PROGRESSION: Progression = "progression";
}

/// The field of each ability, in the order of [`Ability`].
pub const ABILITIES: [Field<i32>; 6] = [CON, STR, DEX, INT, WIS, CHA];
