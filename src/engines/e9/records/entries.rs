//! What packs, sheets and monsters list: origins, feats, spells and attacks.

use crate::{
    campaign::{
        Any,
        kinds::{Creature, Pack},
        typed::declare::record,
    },
    engines::e9::terms::Terms,
    rules::e9::{self as rules, Circle, Talent, WeaponGroup},
};

record! {
    /// A people that a new character can come from.
    Origin = "origin" ("origin", "origins") in Pack {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// How many faces of the origin die give it.
        faces: i32 = "count",
        /// Names for its random characters, separated by commas.
        names: String as Prose,
    }
}

record! {
    /// A fighter's feat, on a sheet or in the pack.
    Feat = "feat" ("feat", "feats") in Any as SheetEntry {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// The rules that it follows: a list of terms.
        effects: Terms<rules::Feat>,
        /// The talents that it trains: a list of terms, which may repeat.
        training: Terms<Talent>,
        /// The groups of weapons that it covers: a list of terms.
        groups: Terms<WeaponGroup>,
    }
}

record! {
    /// A spell or a miracle, on a sheet or in the pack.
    Spell = "spell" ("spell", "spells") in Any as SheetEntry {
        /// What it is called.
        name: String,
        /// A description.
        text: String as Prose,
        /// Its circle.
        circle: Circle,
        /// Its magic is hampered by armour.
        arcane: bool,
        /// The domain of a miracle. With none it is common to all priests.
        domain: String,
        /// How many times it is prepared.
        prepared: i32 as Sum,
        /// How many preparations of it have been cast, and come back after a night's rest.
        cast: i32 as Sum,
    }
}

record! {
    /// A prepared spell. Files may hold these, but play counts preparations on the spell itself.
    Preparation = "preparation" ("prepared spell", "preparations") in Any {
        /// What it is called.
        name: String,
    }
}

record! {
    /// One line of a monster's attacks.
    Attack = "attack" ("attack", "attacks") in Creature {
        /// What it is called.
        name: String,
        /// What else it does when it hits.
        text: String as Prose,
        /// How many throws it makes.
        count: i32,
        /// It is made, with those after it, in place of those before.
        alternative: bool,
        /// Its damage as its book gave it.
        original: String,
    }
}
