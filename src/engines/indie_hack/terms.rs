//! The values that this game's records hold, beyond those of its rules.

use serde_json::Value;

use crate::{
    campaign::{
        Id,
        kinds::Character,
        typed::stored::{Scalar, Stored},
    },
    rules::{
        Word,
        dice::Dice,
        indie_hack::{Attribute, Side},
        word::words,
    },
    store::{record::Record, schema::Shape},
};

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
    /// What sort of doing a challenge is, which decides the details that it offers.
    pub enum Manner {
        Unchosen = "unchosen" "Left to Tallow",
        Fight = "fight" "Fight",
        Talk = "talk" "Talk",
        Search = "search" "Search",
        Feat = "feat" "Feat",
    }
}

impl Manner {
    pub const CHOICES: [Self; 4] = [Self::Fight, Self::Talk, Self::Search, Self::Feat];
}

words! {
    /// Whether the GM's details on a challenge start as damage.
    pub enum Risk {
        Unchosen = "unchosen" "Left to Tallow",
        Safe = "safe" "Safe",
        Dangerous = "dangerous" "Dangerous",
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
        Hurt = "hurt" "Wounds outside a fight",
        Wear = "wear" "Damage to items",
        Time = "time" "Supplies running down",
        Hindrance = "hindrance" "Other negative details",
        Boon = "boon" "Positive details",
        Scene = "scene" "Scene details",
        Sway = "sway" "Talk that goes well",
        Rebuff = "rebuff" "Talk that goes badly",
        Fluster = "fluster" "What talk costs the speaker",
        Mood = "mood" "Scene details in talk",
        Find = "find" "What a search finds",
        Stunt = "stunt" "Feats that come off",
        Mishap = "mishap" "Setbacks in a feat or search",
        Question = "question" "Questions",
        Omen = "omen" "Ill omens",
        Scar = "scar" "Scars",
        Bond = "bond" "Positive relationships",
        Grudge = "grudge" "Negative relationships",
        Master = "master" "Names of those served",
        Motive = "motive" "Details of those served",
        Order = "order" "Orders of those served",
        Name = "name" "Characters’ names",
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

words! {
    /// The sides of a roll whose hits are Deadly.
    pub enum DeadlySides {
        /// The dice have not fallen, or fell in format 1.
        Unrecorded = "unrecorded" "Unrecorded",
        Neither = "neither" "Neither",
        Dark = "dark" "Dark",
        Light = "light" "Light",
        Both = "both" "Both",
    }
}

words! {
    /// What a line of the journal tells of.
    pub enum Incident {
        /// Nothing of this game's.
        Other = "other" "Other",
        Help = "help" "Help on another phone",
        Call = "call" "A call to account",
        Atonement = "atonement" "An atonement",
        Inn = "inn" "A rest at an inn",
        Fates = "fates" "A meeting with the Fates",
        Reveal = "reveal" "A detail leaves the reserve",
    }
}

/// What a six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn new(number: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|face| i64::from(face.0) == number)
    }

    pub fn roll(dice: &mut dyn Dice) -> Self {
        Self::new(dice.roll(6).into()).expect("a d6 shows 1 to 6")
    }

    pub fn number(self) -> i32 {
        self.0.into()
    }
}

impl From<Face> for u32 {
    fn from(face: Face) -> Self {
        face.0.into()
    }
}

impl Scalar for Option<Face> {
    const SHAPE: Shape = Shape::UpTo(6);

    fn from_value(value: &Value) -> Self {
        Face::new(value.as_i64()?)
    }

    fn into_value(self) -> Value {
        self.map(Face::number).into()
    }
}

/// Files count the attributes from 1.
impl Scalar for Option<Attribute> {
    const SHAPE: Shape = Shape::UpTo(3);

    fn from_value(value: &Value) -> Self {
        let place = usize::try_from(value.as_u64()?).ok()?;
        Attribute::ALL.get(place.checked_sub(1)?).copied()
    }

    fn into_value(self) -> Value {
        self.map(|attribute| attribute.index() + 1).into()
    }
}

/// The side that gains an extra die. Files keep it as a flag, which is set for Light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpedSide(pub Side);

impl Scalar for HelpedSide {
    const SHAPE: Shape = Shape::Flag;

    fn from_value(value: &Value) -> Self {
        Self(if bool::from_value(value) { Side::Light } else { Side::Dark })
    }

    fn into_value(self) -> Value {
        (self.0 == Side::Light).into_value()
    }
}

/// Who writes a detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Writer {
    Character(Id<Character>),
    Voice(Voice),
}

impl Writer {
    pub const GM: Self = Self::Voice(Voice::Gm);
    pub const FATES: Self = Self::Voice(Voice::Fates);
}

impl Stored for Writer {
    fn shapes(name: &'static str) -> Vec<(&'static str, Shape)> {
        vec![(name, Shape::Link), ("voice", Voice::SHAPE)]
    }

    fn read(record: &Record, name: &str) -> Self {
        Option::<Id<Character>>::read(record, name)
            .map_or_else(|| Self::Voice(Voice::read(record, "voice")), Self::Character)
    }

    fn write(self, name: &'static str) -> Vec<(&'static str, Value)> {
        let (character, voice) = match self {
            Self::Character(character) => (Some(character), Voice::default()),
            Self::Voice(voice) => (None, voice),
        };
        [character.write(name), voice.write("voice")].concat()
    }
}
