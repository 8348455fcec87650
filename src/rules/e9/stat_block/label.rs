//! The labels that books put before their numbers.

use std::{collections::BTreeMap, sync::LazyLock};

use super::token::{Token, Tokens};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    ArmourClass,
    /// LotFP's "Armor", with no "Class".
    Armor,
    Ascending,
    /// E9's own armour, on a sheet.
    Rating,
    HitDice,
    Level,
    HitPoints,
    Attacks,
    Damage,
    Morale,
    Abilities,
    Move,
    Save,
    /// Not read, but some books begin with it.
    Opening,
    /// Not read.
    Other,
}

/// What must follow a label that has no colon.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Figure,
    Anything,
    Colon,
}

impl Field {
    pub fn is_armour(self) -> bool {
        matches!(self, Self::ArmourClass | Self::Armor | Self::Ascending | Self::Rating)
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::HitDice | Self::Level)
    }

    /// A creature has one of each, so a second belongs to the next creature.
    pub fn is_core(self) -> bool {
        self.is_armour() || self.is_level() || self == Self::HitPoints
    }

    /// Its value has a bearing on the creature.
    pub fn is_read(self) -> bool {
        !matches!(self, Self::Save | Self::Opening | Self::Other)
    }

    pub fn may_open(self) -> bool {
        self.is_core() || matches!(self, Self::Opening | Self::Move)
    }
}

/// Spellings are parted by commas, and their tokens by spaces.
const LABELS: &[(Field, Needs, &str)] = &[
    (Field::ArmourClass, Needs::Anything, "armor class,armour class,armorclass,ac,a . c .,dac"),
    (Field::Armor, Needs::Figure, "armor,armour"),
    (Field::Ascending, Needs::Figure, "aac,ascending ac,ad,armor defense,armour defense,armor defence,armour defence"),
    (Field::HitDice, Needs::Anything, "hit dice,hit die,hitdice,hd,h . d ."),
    (Field::Level, Needs::Figure, "level,lv,lvl,lv .,lvl ."),
    (Field::HitPoints, Needs::Figure, "hp,hps,hit points,hit point,hitpoints,h . p .,htk"),
    (
        Field::Attacks,
        Needs::Anything,
        "attacks,attack,att,atts,atk,atks,# at,# att,# atk,# attacks,# of attacks,no . of attacks,no of attacks,\
         no . attacks,number of attacks,attack ( s )",
    ),
    (Field::Attacks, Needs::Figure, "at"),
    (Field::Damage, Needs::Figure, "damage,d,damage / attack,damage per attack"),
    (Field::Damage, Needs::Anything, "dam,dmg,dg"),
    (Field::Morale, Needs::Figure, "morale,ml,mor,mrl,moral"),
    (Field::Move, Needs::Anything, "mv,movement"),
    (Field::Move, Needs::Figure, "move,speed,mov"),
    (Field::Save, Needs::Anything, "sv,save,saves,save as,saving throw,saving throws"),
    (
        Field::Opening,
        Needs::Anything,
        "frequency,no . appearing,no appearing,number appearing,no . app,no . enc,no . encountered,alignment,al,\
         climate / terrain",
    ),
    (Field::Opening, Needs::Figure, "na,# enc,# app,init,initiative"),
    (Field::Opening, Needs::Colon, "size,organization,activity cycle,diet,intelligence"),
    (
        Field::Other,
        Needs::Anything,
        "thac 0,thaco,treasure type,tt,hoard class,hc,hoard,cl / xp,hde / xp,challenge level,challenge level / xp,\
         level / xp,level / x . p . value,xp value,special attacks,special defenses,special defences,magic resistance,\
         % in lair,sa,sd,sz,behaviour,behavior,speech,possessions,encounters",
    ),
    (Field::Other, Needs::Figure, "xp,x . p .,exp,ab,attack bonus,to hit,cl,enc,mr,st,fly,swim,burrow,climb"),
    (Field::Other, Needs::Colon, "special,treasure,notes,psionic ability,spells,equipment,gear,row number"),
];

type Label = (Field, Needs, &'static str);

fn labels() -> impl DoubleEndedIterator<Item = Label> {
    LABELS.iter().flat_map(|&(field, needs, spellings)| spellings.split(',').map(move |one| (field, needs, one)))
}

static BY_FIRST_TOKEN: LazyLock<BTreeMap<&str, Vec<Label>>> = LazyLock::new(|| {
    let mut index = BTreeMap::<_, Vec<_>>::new();
    labels().for_each(|label| index.entry(label.2.split(' ').next().unwrap_or_default()).or_default().push(label));
    index
});

/// Where two spellings have the same letters, the earlier stands.
static BY_LETTERS: LazyLock<BTreeMap<String, (Field, &str)>> =
    LazyLock::new(|| labels().rev().map(|(field, _, spelling)| (letters(spelling), (field, spelling))).collect());

/// The longest label that starts here, and the place after it.
pub fn label_at(tokens: &[Token], at: usize) -> Option<(Field, Needs, usize)> {
    let first = &*tokens.at(at).text();
    let mut longest = None;
    for &(field, needs, spelling) in BY_FIRST_TOKEN.get(first)? {
        let mut end = at;
        let matches = spelling.split(' ').all(|part| {
            end += 1;
            tokens.before(end).text() == part
        });
        if matches && longest.is_none_or(|(_, _, known)| end > known) {
            longest = Some((field, needs, end));
        }
    }
    let (field, needs, mut end) = longest?;
    // In Knave one number serves for several: "HD/AB/SV/LvL".
    while field.is_level() && tokens.at(end).is("/") && tokens.at(end + 1).is("hd ab sv save saves lv lvl level") {
        end += 2;
    }
    Some((field, needs, end))
}

/// The field that a table's heading or a YAML key names, given in small letters, and a label for it.
pub fn field_named(heading: &str) -> Option<(Field, &'static str)> {
    const QUALIFIERS: [&str; 16] = [
        "long",
        "short",
        "full",
        "brief",
        "text",
        "description",
        "desc",
        "routine",
        "value",
        "score",
        "avg",
        "average",
        "max",
        "base",
        "perround",
        "dice",
    ];
    let exactly = |letters: &str| {
        BY_LETTERS.get(if matches!(letters, "weapon" | "weapons") { "attacks" } else { letters }).copied()
    };
    let loosely = |heading: &str| {
        let letters = letters(heading);
        let mut bare = QUALIFIERS.iter().filter_map(|word| letters.strip_suffix(word).or(letters.strip_prefix(word)));
        exactly(&letters).or_else(|| bare.find_map(exactly))
    };
    let before = |marks: &[char]| heading.split(marks).next().and_then(loosely);
    loosely(heading).or_else(|| before(&['(', '['])).or_else(|| before(&['/']).filter(|label| label.0.is_level()))
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

/// A quick test that spares most tokens the search.
pub fn may_be_label(token: &Token) -> bool {
    token.is_word() && token.text().len() <= 12 || token.is("# %")
}
