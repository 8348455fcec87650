//! The record of one use of the dice, and the terms of its set-up.

use serde_json::Value;

use super::{Listener, Tool};
use crate::{
    campaign::{
        Any, Id,
        kinds::{Call, Creature, Item, Scene},
        typed::{declare::record, stored::Scalar},
    },
    rules::{
        e9::{
            Difficulty, Outcome, Range,
            effect::{Effect, Portion},
            manoeuvre::Manoeuvre,
        },
        word::words,
    },
    store::schema::Shape,
};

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
        Cast = "cast" "A spell",
        Use = "use" "An effect",
        Trap = "trap" "A trap",
        Apply = "apply" "Apply a roll",
        Suffer = "suffer" "A save that is owed",
        Ongoing = "ongoing" "Fire and poison",
        Rebuke = "rebuke" "Rebuke the unholy",
        Task = "task" "A task",
        Parley = "parley" "Parley",
        Travel = "travel" "Travel",
        Aside = "aside" "Behind the screen",
        BedRest = "bed-rest" "Bed rest",
        Lantern = "lantern" "A lantern",
    }
}

words! {
    /// What the Handbook gives a check for, outside a fight.
    pub enum Task {
        Search = "search" "Search",
        Sneak = "sneak" "Sneak",
        Watch = "watch" "Keep watch",
        Surprise = "surprise" "Surprise",
        Force = "force" "Force a door",
        Inspect = "inspect" "Inspect a mechanism",
        Pick = "pick" "Pick a lock",
        Disarm = "disarm" "Disarm a trap",
        Climb = "climb" "Climb",
        Scale = "scale" "Scale a sheer wall",
        Lookout = "lookout" "Climb a lookout",
        Forage = "forage" "Forage",
        Track = "track" "Find tracks",
        ReadTracks = "read-tracks" "Read tracks",
        Repair = "repair" "Repair",
        Fletch = "fletch" "Make ammunition",
        Shelter = "shelter" "Keep a flame alight",
        Rally = "rally" "Rally",
    }
}

words! {
    /// How old tracks are.
    pub enum Trail {
        Today = "today" "Hours old",
        Fresh = "fresh" "Within the hour",
        Old = "old" "A day or more",
    }
}

words! {
    /// What a parley tries.
    pub enum Approach {
        React = "react" "Reaction",
        Greet = "greet" "Greet",
        Befriend = "befriend" "Befriend",
        Persuade = "persuade" "Persuade",
        Threaten = "threaten" "Threaten",
        Recruit = "recruit" "Recruit",
        Order = "order" "Order",
        Nerve = "nerve" "Morale",
    }
}

record! {
    /// One use of the dice, from its set-up to what came of it.
    Throw = "throw" ("throw", "throws") in Scene as Roll {
        /// In format 1: who does what, in words.
        name: String,
        /// In format 1: what came of it, in words.
        text: String as Prose,
        /// What came of it, a line for each step: facts between semicolons, each a key and then ids and numbers.
        facts: String as Prose,
        /// What it is for.
        action: Action,
        /// Who throws.
        actor: Option<Id<Creature>> as Tie,
        /// Whom it is aimed at.
        target: Option<Id<Creature>> as Tie,
        /// Whom a parley is with.
        listener: Option<Id<Listener>> = "target" as Tie,
        /// All whom an effect is aimed at, or who take part in a task: their ids.
        targets: Vec<Id<Creature>>,
        /// The weapon, monster's attack, item or spell.
        tool: Option<Id<Tool>>,
        /// The second weapon of an attack.
        off_hand: Option<Id<Item>>,
        /// The key of the save, talent or ability that is checked; in the dice tray, the expression.
        checked: String,
        /// The referee's call, before any reasons.
        difficulty: Difficulty,
        /// The damage taken or passed on, a number to reach or to add, the paces of a charge, days, or the 6s rolled.
        amount: i32,
        /// How many of a group attack.
        attackers: i32 = "count",
        /// How far a shot travels.
        band: Range,
        /// A melee weapon is thrown.
        hurled: bool,
        /// It is an expert's attack on an unaware target.
        sneak: bool,
        /// Its target stands beside a Defender.
        defended: bool,
        /// It cleaves into a target that is harder to hit than the one that fell.
        harder_target: bool,
        /// The ids of those who were in peril when the round ended, or who throw their own saves against an effect.
        owing: Vec<Id<Creature>>,
        /// Its dice as `sides:face`, with an `x` after one that is dropped, in a line for each line of its facts.
        faces: String as Prose,
        /// The sides of the next real die that it needs.
        wanted: Option<Sides>,
        /// What that die is for, as one fact.
        asking: String as Prose,
        /// It has had all its dice.
        done: bool,
        /// Its result, as one fact.
        upshot: String,
        /// In format 1: its result in a few words, or what its next real die is for.
        verdict: String,
        /// Whether it succeeded.
        outcome: Outcome,
        /// What it does to its targets.
        effect: Option<Effect>,
        /// How much of its damage or healing is applied.
        portion: Portion,
        /// Armour counts against its damage.
        armoured: bool,
        /// Its mark lasts while an oath is kept.
        sworn: bool,
        /// What a melee attack is meant to do.
        manoeuvre: Manoeuvre,
        /// How far off an attack's target is, or how far a dodge must go to get clear. 0: not said.
        paces: i32,
        /// What is attempted.
        task: Task,
        /// How old the tracks are that are looked for.
        trail: Trail,
        /// The other side is on its guard: suspicious, lying in wait, or known to be coming.
        wary: bool,
        /// What a parley tries.
        approach: Approach,
        /// It is made at a live table where only the GM moves the clock.
        timeless: bool,
        /// It is a save that is owed, whatever the scene.
        due: bool,
        /// The throw whose secret part it is, or that left it as a save to be thrown.
        prompt: Option<Id<Any>>,
        /// The GM's call that it answers.
        call: Option<Id<Call>>,
        /// Damage left over from a felling blow, which Cleave may pass on.
        excess: i32,
    }
}

/// How many sides a die has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides(pub u32);

impl Scalar for Option<Sides> {
    const SHAPE: Shape = Shape::Number;

    fn from_value(value: &Value) -> Self {
        u32::try_from(i32::from_value(value)).ok().filter(|sides| *sides > 0).map(Sides)
    }

    fn into_value(self) -> Value {
        self.map_or(0, |Sides(sides)| sides.try_into().unwrap_or(i32::MAX)).into_value()
    }
}

/// Ids between spaces. One that cannot be read is passed over.
impl Scalar for Vec<Id<Creature>> {
    const SHAPE: Shape = Shape::Prose;

    fn from_value(value: &Value) -> Self {
        String::from_value(value).split_whitespace().filter_map(Id::parse).collect()
    }

    fn into_value(self) -> Value {
        self.iter().map(Id::to_string).collect::<Vec<_>>().join(" ").into_value()
    }
}
