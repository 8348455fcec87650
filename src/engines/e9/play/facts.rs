//! What throws and events keep of what happened: ids and numbers, and no words. `wording` tells them.
//!
//! Files hold these, so a key and the order of its parts never change. A new part goes in a new fact.

use super::{
    check::Check,
    news::News,
    shorthand::{Shorthand, Tokens, shorthand},
};
use crate::{
    campaign::{
        Any, Edit, Id,
        kinds::{Creature, Event},
    },
    engines::e9::records::{Approach, Attack, Spell, Task, Throw, Weapon},
    rules::{
        e9::{
            Ability, Difficulty, Encounter, Fate, Leaning, Outcome, Talent, Thrown, effect::Span, factor::Ground,
            mark::Mark, social::Attitude,
        },
        word::words,
    },
};

shorthand! {
    /// One sentence's worth of what happened.
    pub enum Fact {
        Checked = "check" { who: Id<Creature>, against: Against, passed: bool },
        AbilityChecked = "ability-check" { who: Id<Creature>, face: i32, score: i32, number: i32, passed: bool },
        Morale = "morale" { who: Id<Creature>, against: Against, held: bool },
        Reasons = "reasons" { reasons: Vec<Ground> },
        /// An attack throw. It names `by` in a group, and `at` where the attacks are spread.
        Swing = "swing" {
            by: Option<Id<Creature>>,
            with: Option<Id<Weapon>>,
            at: Option<Id<Creature>>,
            sneak: Option<Against>,
            thrown: Option<Against>,
            outcome: Outcome,
        },
        Damage = "damage" { dealt: i32, absorbed: i32 },
        /// What else a monster's attack does.
        Effect = "effect" { of: Id<Attack> },
        Shoved = "shoved",
        ShieldDestroyed = "shield-destroyed",
        Sundered = "sundered" { by: i32 },
        /// Cleave went to a target that is harder to hit than the one that fell.
        HarderTarget = "harder-target",
        CriticalSave = "critical-save" { against: Against, passed: bool, lost: i32 },
        HoldSave = "hold-save" { against: Against, passed: bool },
        DeathSave = "death-save" { against: Against, fate: Fate },
        RoundSave = "round-save" { who: Id<Creature>, against: Against, fate: Fate },
        Waking = "waking" { who: Id<Creature>, against: Against, woke: bool },
        Steadying = "steadying" { against: Against, fate: Fate },
        Medicine = "medicine" { against: Against },
        /// Hit points as this device knew them, and all that the throw had `lost` them by then.
        Health = "health" { who: Id<Creature>, hp: i32, max: i32, lost: i32, was_down: bool },
        Dead = "dead" { who: Id<Creature> },
        /// The rest of the attacks on someone who fell were not thrown.
        Spared = "spared" { who: Id<Creature> },
        NoneStanding = "none-standing",
        NeedsBedRest = "needs-bed-rest",
        Unmended = "unmended",
        Heals = "heals" { who: Id<Creature>, regained: i32 },
        Inn = "inn",
        Dusk = "dusk",
        Lit = "lit" { turn: i32 },
        TorchOut = "torch-out" { was_last: bool },
        EncounterDie = "encounter-die" { face: Option<i32>, difficulty: Difficulty },
        /// `fuel` is the spell whose preparation was spent.
        Casts = "casts" { who: Id<Creature>, spell: Id<Spell>, fuel: Option<Id<Spell>> },
        /// Armour or a shield should have stopped the casting.
        Barred = "barred",
        /// A spell is listed once for each time that it is prepared.
        Prepared = "prepared" { who: Id<Creature>, spells: Vec<Id<Spell>> },
        Unprepared = "unprepared" { spells: Vec<Id<Spell>> },
        Ritual = "ritual" { talent: Talent, checks: Vec<Against> },
        TooHigh = "too-high",
        NoSlot = "no-slot",
        Score = "score" { ability: Ability, total: i32, score: i32 },
        /// With no one named, it is the party's.
        Award = "award" { to: Option<Id<Creature>> },
        HitDice = "hit-dice" { total: i32, maximum: i32 },
        Trained = "trained" { talent: Talent },
        /// How many of each circle, from the first.
        Slots = "slots" { counts: Vec<i32> },
        Rolled = "rolled" { faces: Vec<i32> },
        Dropped = "dropped" { faces: Vec<i32> },
        LeftOut = "left-out" { lines: i32 },
        /// A check or a save that is one step of something larger.
        Tried = "tried" { who: Id<Any>, check: Check, against: Against, passed: bool },
        News = "news" { news: News, who: Option<Id<Any>>, number: i32 },
        /// What an effect's dice gave: its damage or healing, and its duration.
        Potency = "potency" { amount: i32, lasts: i32 },
        Marked = "marked" { who: Id<Creature>, mark: Mark, span: Span, lasts: i32 },
        Sworn = "sworn" { who: Id<Creature>, mark: Mark },
        Unmarked = "unmarked" { who: Id<Creature>, mark: Mark },
        /// One creature's part in forcing something.
        Heaves = "heaves" { who: Id<Creature>, face: i32, score: i32 },
        Reaction = "reaction" { dice: i32, bonus: i32 },
        Attitude = "attitude" { who: Id<Any>, attitude: Attitude, is_passing: bool },
        SecondClass = "second-class" { who: Id<Creature>, class: Id<Any> },
        Stirs = "stirs" { encounter: Encounter },
        Travelled = "travelled" { leagues: i32, hours: i32 },
    }
}

shorthand! {
    /// A throw's result as a whole.
    pub enum Verdict {
        Outcome = "outcome" { outcome: Outcome },
        Passed = "passed" { passed: i32, of: i32 },
        Held = "held" { held: i32, of: i32 },
        NoneToCheck = "none-to-check",
        /// `harm` takes in what a critical hit cost.
        Struck = "struck" { outcome: Outcome, harm: i32 },
        Volley = "volley" { hits: i32, of: i32, harm: i32 },
        NoneToAttack = "none-to-attack",
        TooLate = "too-late",
        Loses = "loses" { hp: i32 },
        /// A round's end, whose lines say what became of each.
        Fates = "fates",
        Fate = "fate" { fate: Fate },
        Heals = "heals" { hp: i32 },
        Regained = "regained" { hp: i32 },
        Burns = "burns" { turns: i32 },
        Encounter = "encounter" { encounter: Encounter },
        Abilities = "abilities",
        Level = "level" { level: i32 },
        Total = "total" { total: i32 },
        /// Of so many targets, it `touched` some, and some are `owed` a save of their own.
        Worked = "worked" { rolled: i32, harm: i32, healed: i32, touched: i32, owed: i32, of: i32 },
        Attempted = "attempted" { task: Task, passed: bool },
        Answered = "answered" { approach: Approach, passed: bool },
        Attitude = "attitude" { attitude: Attitude },
        Leagues = "leagues" { leagues: i32, is_halted: bool },
        Told = "told" { news: News, number: i32 },
        /// The secret lines of another throw.
        Aside = "aside",
    }
}

shorthand! {
    /// What a real die is wanted for.
    pub enum Asking {
        Check = "check" { who: Id<Creature>, check: Check },
        /// A die of an attack. `of_two` is its place, if the throw is Easy or Hard.
        Strike = "strike" {
            who: Id<Creature>,
            stage: Stage,
            at: Option<Id<Creature>>,
            of_two: Option<i32>,
            difficulty: Difficulty,
            reasons: Vec<Ground>,
        },
        HitDie = "hit-die" { who: Id<Creature> },
        Ability = "ability" { ability: Ability, leaning: Leaning },
        FirstAid = "first-aid",
        /// How many targets an effect reaches.
        Reach = "reach",
        Potency = "potency",
        Harm = "harm" { who: Id<Creature> },
        Dodge = "dodge" { who: Id<Creature> },
        /// How much a task brings in.
        Yield = "yield" { who: Id<Creature> },
        Reaction = "reaction",
        Encounter = "encounter",
        /// `digit` is its place in a number such as a d66's.
        Tray = "tray" { number: i32, of: i32, digit: Option<Digit> },
    }
}

words! {
    /// The parts of an attack that take dice.
    pub enum Stage {
        Attack = "attack" "attack",
        Stealth = "stealth" "Stealth",
        Damage = "damage" "damage",
        Doom = "doom" "save against Doom",
        Hold = "hold" "save against Hold",
    }
}

words! {
    /// The place of one die in a number that several spell.
    pub enum Digit {
        Units = "units" "units",
        Tens = "tens" "tens",
        Hundreds = "hundreds" "hundreds",
    }
}

/// The die that counted, unless none was thrown, and what it had to reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Against {
    pub kept: Option<i32>,
    pub threshold: i32,
    pub difficulty: Difficulty,
}

impl From<&Thrown> for Against {
    fn from(Thrown { throw, kept, .. }: &Thrown) -> Self {
        Self { kept: kept.map(|face| face as i32), threshold: throw.threshold, difficulty: throw.difficulty }
    }
}

impl Shorthand for Against {
    fn put(&self, text: &mut String) {
        self.difficulty.put(text);
        self.kept.put(text);
        self.threshold.put(text);
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        Some(Self {
            difficulty: Shorthand::take(tokens)?,
            kept: Shorthand::take(tokens)?,
            threshold: i32::take(tokens)?,
        })
    }
}

impl Shorthand for Check {
    fn put(&self, text: &mut String) {
        *text += &format!(" {}", self.key());
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        tokens.next().map(Self::from_key)
    }
}

impl Shorthand for Ground {
    fn put(&self, text: &mut String) {
        *text += &format!(" {}", self.key());
    }

    fn take(tokens: &mut Tokens) -> Option<Self> {
        Self::from_key(tokens.next()?)
    }
}

impl Fact {
    pub fn about<K>(who: Id<K>, news: News) -> Self {
        Self::counted(who.any(), news, 0)
    }

    pub fn counted(who: impl Into<Option<Id<Any>>>, news: News, number: i32) -> Self {
        Self::News { news, who: who.into(), number }
    }

    pub fn reasons(reasons: Vec<Ground>) -> Option<Self> {
        (!reasons.is_empty()).then_some(Self::Reasons { reasons })
    }
}

impl Verdict {
    pub fn of(succeeded: bool) -> Self {
        Self::Outcome { outcome: if succeeded { Outcome::Success } else { Outcome::Failure } }
    }
}

/// The links of a throw or an event. Its facts name those by their fields, which is shorter than by their ids.
pub struct Links([(&'static str, Option<Id<Any>>); 3]);

impl Links {
    pub fn of(entry: &Any) -> Self {
        let entry = entry.untyped();
        Self([
            ("@actor", Event::ACTOR.read(entry)),
            ("@target", Event::TARGET.read(entry)),
            ("@tool", Throw::TOOL.read(entry).map(Id::any)),
        ])
    }

    /// Those of an entry that has none.
    pub fn none() -> Self {
        Self([("@actor", None), ("@target", None), ("@tool", None)])
    }

    /// One line of facts, as it is stored.
    pub fn write(&self, facts: &[Fact]) -> String {
        let line = facts.iter().map(Fact::written).collect::<Vec<_>>().join(" ; ");
        let links = self.0.iter().filter_map(|(name, id)| Some((name, id.as_ref()?.to_string())));
        links.fold(line, |line, (name, id)| line.replace(&id, name))
    }

    fn read(&self, line: &str) -> Vec<Fact> {
        // A link that was withheld from a players' copy reads as one that dangles.
        let digits = |id: Option<Id<Any>>| format!("{:016x}", id.map_or(0, |id| id.raw().0));
        let line = self.0.iter().fold(line.to_owned(), |line, (name, id)| line.replace(name, &digits(*id)));
        line.split(';').filter_map(Fact::read).collect()
    }
}

/// The facts of a throw or an event, by the line.
pub fn of(entry: &Any) -> Vec<Vec<Fact>> {
    let links = Links::of(entry);
    Throw::FACTS.read(entry.untyped()).lines().map(|line| links.read(line)).collect()
}

/// Starts an entry of the journal for what took no dice. It is as secret as `actor` and `target` are.
pub fn open_event(edit: &mut Edit, actor: Option<Id<Creature>>, target: Option<Id<Any>>) -> Id<Event> {
    let event = edit.create_in::<Event>(edit.scene());
    edit.set(event, Event::ACTOR, actor.map(Id::any));
    edit.set(event, Event::TARGET, target);
    event
}

/// Says what an event was. Its first line is its sentence, and any others are what came of it.
pub fn tell(edit: &mut Edit, event: Id<Event>, lines: &[Vec<Fact>]) {
    let Some(links) = edit.get(event).map(|event| Links::of(&event)) else { return };
    let lines = lines.iter().filter(|facts| !facts.is_empty()).map(|facts| links.write(facts));
    edit.set(event, Event::FACTS, lines.collect::<Vec<_>>().join("\n"));
}

/// Makes an entry of one line about a creature.
pub fn note(edit: &mut Edit, who: Id<Creature>, facts: &[Fact]) {
    let event = open_event(edit, Some(who), None);
    tell(edit, event, &[facts.to_vec()]);
}

/// Makes an entry of what time has brought, if it has brought anything.
pub fn note_any(edit: &mut Edit, facts: Vec<Fact>) -> Option<Id<Event>> {
    let event = (!facts.is_empty()).then(|| open_event(edit, None, None))?;
    tell(edit, event, &[facts]);
    Some(event)
}
