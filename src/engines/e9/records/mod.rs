//! E9's kinds of record, and its fields on the shared kinds.
//!
//! `fields!` shows its fields only to the parent of the module that it is in, so every use of it is in this file.

mod effect;
mod entries;
mod light;
mod marks;
mod throw;

pub use self::{
    entries::{Attack, Feat, Origin, Preparation, Spell},
    light::{Flame, Light},
    marks::{Condition, Timer},
    throw::{Action, Approach, Sides, Task, Throw, Trail},
};
use super::terms::Terms;
use crate::{
    campaign::{
        Field, Id,
        kinds::{Change, Character, Class, Creature, Event, Foe, Item, Pack, Person, Root, Scene},
        typed::{
            declare::{fields, group},
            kind::Declaration,
        },
    },
    rules::{
        e9::{
            Ability, Circle, Difficulty, Progression, Property, Role, Size, Stance, Talent, WeaponGroup,
            effect::Effect, element::Element, mark::Mark, social::Attitude, tally::Bulk, travel::Pace,
        },
        word::words,
    },
};

pub const DECLARATIONS: &[Declaration] = &[
    Origin::DECLARATION,
    Feat::DECLARATION,
    Spell::DECLARATION,
    Preparation::DECLARATION,
    Attack::DECLARATION,
    Throw::DECLARATION,
    Condition::DECLARATION,
    Light::DECLARATION,
    Timer::DECLARATION,
    CREATURE,
    SOURCE,
    LISTENER,
    PERSON,
    CHARACTER,
    FOE,
    ORIGIN_TRAITS,
    CLASS_TRAITS,
    ITEM,
    WEAPON,
    EVENT,
    CHANGE,
    ROUNDS,
    ROOT,
    PACK,
];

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

words! {
    /// What uses up an item that is counted.
    pub enum Supply {
        ByHand = "by-hand" "By hand",
        Torch = "torch" "A new torch",
        Ration = "ration" "A night’s sleep",
        Arrow = "arrow" "A bow’s shot",
        Bolt = "bolt" "A crossbow’s shot",
        Oil = "oil" "A lantern’s day",
    }
}

fields! {
    CREATURE for Creature {
        /// Constitution, from −3 to +3.
        constitution: i32 = "con",
        /// Strength, from −3 to +3.
        strength: i32 = "str",
        /// Dexterity, from −3 to +3.
        dexterity: i32 = "dex",
        /// Intelligence, from −3 to +3.
        intelligence: i32 = "int",
        /// Wisdom, from −3 to +3.
        wisdom: i32 = "wis",
        /// Charisma, from −3 to +3.
        charisma: i32 = "cha",
        /// A character's level, or a monster's hit dice.
        level: i32,
        /// Hit points now.
        hp: i32 as Sum,
        /// The most hit points that it can have.
        max_hp: i32,
        /// The conditions that it is under, with no set end: a list of terms.
        marked: Terms<Mark>,
        /// It has died.
        dead: bool,
        /// How it spends this round.
        stance: Stance,
        /// It is in a battle-trance.
        trance: bool,
        /// First aid has been tried on this injury.
        aided: bool,
        /// The rating of a monster's hide, from 0 to 3.
        hide: i32 = "armour",
        /// How much of its hide has been sundered, or in format 1 of the armour that it wore.
        sundered: i32 as Sum,
        /// It is a monster that carries a shield.
        shield: bool,
        /// It is a monster whose shield is destroyed.
        shield_broken: bool = "broken",
        /// What the table adds to derived numbers, such as `doom:-1 armour:1`.
        adjustments: String as Prose,
        /// The scene in which it has acted this round. The next round clears it.
        acted: Option<Id<Scene>>,
        /// Whom it last attacked.
        last_target: Option<Id<Creature>>,
        /// What it last attacked with.
        last_weapon: Option<Id<Weapon>> = "tool",
        /// The second weapon of its last attack.
        last_off_hand: Option<Id<Item>> = "off_hand",
        /// The spell that it has declared for this round.
        declared: Option<Id<Spell>>,
        /// How large it is.
        bulk: Bulk,
        /// The days in a row that it has gone without sleep or water.
        parched: i32,
        /// The sixths of a day in bed that its next hit point still takes.
        mending: i32,
        /// The turn on which its last bed rest ended. Getting up since undoes that progress.
        mended_to: i32,
    }
}

/// The field of each ability, in the order of [`Ability`].
pub const ABILITIES: [Field<Creature, i32>; 6] = [
    Creature::CONSTITUTION,
    Creature::STRENGTH,
    Creature::DEXTERITY,
    Creature::INTELLIGENCE,
    Creature::WISDOM,
    Creature::CHARISMA,
];

fields! {
    CHARACTER for Character {
        /// Their origin, in words.
        origin: String,
        /// Experience toward the next level.
        experience: i32 as Sum,
        /// They are a hired companion, with a short sheet.
        retainer: bool,
        /// The talent of each ability that starts unlike the other two: a list of terms.
        odd_talents: Terms<Talent>,
        /// The talents that they chose to train: a list of terms, which may repeat.
        training: Terms<Talent>,
        /// The same list, as text to type in.
        typed_training: String = "training",
        /// A priest's domain of faith.
        domain: String,
        /// Their second class, in words.
        second_class: String,
        /// Their level in it. At 0 they have none.
        second_level: i32,
        /// It has reached the level of their first.
        second_caught_up: bool,
        /// Its role.
        second_role: Role,
        /// Its prime ability.
        second_prime: Ability,
        /// Its talents of expertise: a list of terms.
        second_expertise: Terms<Talent>,
        /// The talent that it trains at levels 2 and 6.
        second_early_talent: Talent,
        /// The talent that it trains at levels 4 and 8.
        second_magic_talent: Talent,
        /// Its magic is hampered by armour.
        second_arcane: bool,
    }
}

fields! {
    FOE for Foe {
        /// How many are met together.
        number_met: i32 = "count",
        /// Its hit points, as dice or as a list: `2d6+1` or `7, 5`. Empty: a d6 for each level.
        hit_points: String,
        /// Its morale. At 12 it never checks.
        morale: i32,
        /// A priest can rebuke it.
        unholy: bool,
    }
}

fields! {
    PERSON for Person {
        /// The level at which they save. At 0 it counts as 1.
        level: i32,
    }
}

group! {
    /// Anyone who has an attitude toward the party: of characters, only retainers do.
    Listener = Person | Foe | Character { name: String }
}

fields! {
    LISTENER for Listener {
        /// Their attitude toward the party, which in a follower is loyalty.
        attitude: Attitude,
        /// The steps by which Charm has bettered it for now.
        warmth: i32,
        /// The scene for which that lasts.
        warmed_in: Option<Id<Scene>>,
        /// The character whom they follow.
        leader: Option<Id<Character>>,
        /// What a follower is paid, in coins a day.
        wage: i32,
        /// The day up to which they have been paid.
        paid_to: i32,
    }
}

group! {
    /// What can have an effect.
    Source = Spell | Item | Attack { name: String, text: String }
}

fields! {
    SOURCE for Source {
        /// What it does. With none given, that is read from its description.
        effect: Option<Effect>,
    }
}

group! {
    /// An origin, or a character with a copy of what theirs gives.
    OriginTraits = Origin | Character
}

fields! {
    ORIGIN_TRAITS for OriginTraits {
        /// The abilities that are rolled high: a list of terms.
        enhanced: Terms<Ability>,
        /// The abilities that are rolled low: a list of terms.
        deficient: Terms<Ability>,
        /// Too small for heavy weapons.
        small: bool,
        /// A new character may swap two abilities.
        swaps: bool,
    }
}

group! {
    /// A class, or a character with a copy of what theirs gives.
    ClassTraits = Class | Character
}

fields! {
    CLASS_TRAITS for ClassTraits {
        /// The class's role.
        role: Role = "class_role",
        /// The prime ability.
        prime: Ability,
        /// What the class adds to each hit die, and to its first 6 hit points.
        hit_bonus: i32,
        /// The talents that are easier for an expert: a list of terms.
        expertise: Terms<Talent>,
        /// The talent that a magic-user trains at levels 2 and 6.
        early_talent: Talent,
        /// The talent that a magic-user trains at levels 4 and 8, and checks for rituals and preparing again.
        magic_talent: Talent,
        /// The class's magic is hampered by armour.
        arcane: bool,
    }
}

fields! {
    ITEM for Item {
        /// What it does in a fight.
        arms: Arms,
        /// A weapon's size.
        size: Size,
        /// A weapon's short, medium and long ranges in paces, such as `15/30/45`.
        ranges: String,
        /// It is a medium weapon that is held in both hands.
        two_hands: bool,
        /// The rating of a suit of armour, from 0 to 3.
        rating: i32 = "armour",
        /// How much of that rating has been sundered.
        sundered: i32 as Sum,
        /// What one weighs in pounds, if it is not a weapon, armour or a shield.
        pounds: i32,
        /// What uses one up.
        supply: Supply,
        /// It is a shield that is destroyed.
        broken: bool,
        /// It is a crossbow that has been shot, and not loaded again.
        unloaded: bool,
    }
}

group! {
    /// What a blow is struck with.
    Weapon = Item | Attack { text: String }
}

fields! {
    WEAPON for Weapon {
        /// The d6s of a monster's attack, or those that a weapon adds to its size's.
        dice: i32,
        /// What it adds to its damage.
        bonus: i32,
        /// Its properties: a list of terms.
        properties: Terms<Property>,
        /// The groups of weapons that it is in: a list of terms.
        groups: Terms<WeaponGroup>,
        /// The element of its damage.
        element: Element,
    }
}

group! {
    /// What a throw is made with.
    Tool = Item | Attack | Weapon | Spell | Source | Light
}

group! {
    /// What a pack lists, or a copy of it on a sheet or in a scene.
    Entry = Origin | Class | Feat | Spell | Item | Attack | Foe { name: String, text: String }
}

fields! {
    EVENT for Event {
        /// What happened, as in a throw.
        facts: String as Prose,
    }
}

fields! {
    CHANGE for Change {
        /// It took its owner to no hit points, as far as its device knew.
        felling: bool,
        /// The circle of the slot that a casting emptied.
        slot: Circle = "circle",
    }
}

group! {
    /// Where rounds are counted: the scene, or the campaign itself while it has none.
    Battleground = Scene | Root
}

fields! {
    ROUNDS for Battleground {
        /// How many rounds have ended.
        rounds: i32 as Clock,
    }
}

fields! {
    ROOT for Root {
        /// The exploration turns that have passed.
        turn: i32 as Clock,
        /// The nights that have passed.
        days: i32 as Clock,
        /// The hours travelled since the last night.
        hours: i32,
        /// The leagues travelled on this journey.
        leagues: i32,
        /// The forced hours and extra shifts since a whole day's rest.
        strain: i32,
        /// How fast the party travels.
        pace: Pace,
        /// Who finds the way. With no one, the best at Survival.
        navigator: Option<Id<Creature>>,
        /// Who keeps watch on the road and in camp.
        watcher: Option<Id<Creature>>,
        /// How the encounter die is thrown for each league.
        peril: Peril,
        /// The party follows a road, and cannot lose its way.
        road: bool,
        /// Each league of this ground takes a check.
        rough: bool,
        /// The difficulty of that check.
        going: Difficulty,
        /// The encounter die is thrown for each rest.
        unsafe_camp: bool,
        /// The party has no clean water.
        dry: bool,
        /// When the party last came home, in milliseconds since 1970.
        homecoming: Option<i64>,
        /// What the table adds to each of the adventure's tallies, such as `magic:3`.
        adjustments: String as Prose,
        /// The party has killed a mortal who could have been redeemed.
        murder: bool,
    }
}

words! {
    /// How likely an encounter is in each league.
    pub enum Peril {
        Quiet = "quiet" "Quiet",
        Safe = "safe" "Safe",
        Wild = "wild" "Wild",
        Deadly = "deadly" "Deadly",
    }
}

impl Peril {
    /// From safest to worst.
    pub const SCALE: [Self; 4] = [Self::Safe, Self::Quiet, Self::Wild, Self::Deadly];

    /// The difficulty of the encounter die.
    pub fn call(self) -> Difficulty {
        match self {
            Self::Safe => Difficulty::Automatic,
            Self::Quiet => Difficulty::Easy,
            Self::Wild => Difficulty::Normal,
            Self::Deadly => Difficulty::Hard,
        }
    }
}

fields! {
    PACK for Pack {
        /// Who adds their level to attacks.
        progression: Progression,
    }
}
