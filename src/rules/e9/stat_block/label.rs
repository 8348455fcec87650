//! The labels that books put before their numbers.

use super::token::{Token, Tokens};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    ArmourClass,
    /// LotFP's "Armor", with no "Class".
    Armor,
    Ascending,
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
        matches!(self, Self::ArmourClass | Self::Armor | Self::Ascending)
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::HitDice | Self::Level)
    }

    /// A creature has one of each, so a second belongs to the next creature.
    pub fn is_core(self) -> bool {
        self.is_armour() || self.is_level() || self == Self::HitPoints
    }

    pub fn may_open(self) -> bool {
        self.is_core() || matches!(self, Self::Opening | Self::Move)
    }
}

/// Spellings are parted by commas, and their tokens by spaces.
const LABELS: &[(Field, Needs, &str)] = &[
    (Field::ArmourClass, Needs::Anything, "armor class,armour class,armorclass,ac,a . c .,dac"),
    (Field::Armor, Needs::Figure, "armor,armour"),
    (Field::Ascending, Needs::Figure, "aac,ascending ac"),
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
    (Field::Morale, Needs::Figure, "morale,ml,mor,mrl"),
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
    (Field::Other, Needs::Colon, "special,treasure,notes,psionic ability,spells,equipment,gear"),
];

/// The longest label that starts here, and the place after it.
pub fn label_at(tokens: &[Token], at: usize) -> Option<(Field, Needs, usize)> {
    let first = tokens.at(at).text.as_str();
    let mut longest = None;
    for &(field, needs, spellings) in LABELS {
        for spelling in spellings.split(',').filter(|spelling| spelling.starts_with(first)) {
            let mut end = at;
            let matches = spelling.split(' ').all(|part| {
                end += 1;
                tokens.before(end).text == part
            });
            if matches && longest.is_none_or(|(_, _, known)| end > known) {
                longest = Some((field, needs, end));
            }
        }
    }
    longest
}

/// The field that a table's heading names, given in small letters.
pub fn field_named(heading: &str) -> Option<Field> {
    let letters = |text: &'_ str| text.bytes().filter(u8::is_ascii_alphanumeric).collect::<Vec<_>>();
    let wanted = letters(heading);
    let spells = |spelling: &str| spelling.bytes().filter(u8::is_ascii_alphanumeric).eq(wanted.iter().copied());
    LABELS.iter().find(|label| label.2.split(',').any(spells)).map(|label| label.0)
}

/// A quick test that spares most tokens the search.
pub fn may_be_label(token: &Token) -> bool {
    token.is_word() && token.text.len() <= 12 || token.is("# %")
}
