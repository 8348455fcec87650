//! What a record can be.

use crate::rules::{Word, word::words};

words! {
    /// The kinds of record. A file may hold others, which are kept and not shown.
    pub enum Kind {
        Campaign = "campaign" "campaign",
        Pack = "pack" "pack",
        Evening = "evening" "evening",
        Scene = "scene" "scene",
        Character = "character" "character",
        Person = "person" "person",
        Foe = "foe" "foe",
        Region = "region" "region",
        Detail = "detail" "detail",
        Relationship = "relationship" "relationship",
        Item = "item" "item",
        Note = "note" "note",
        Event = "event" "journal line",
        Replaced = "replaced" "replaced text",
        Class = "class" "class",
        Question = "question" "question",
        Step = "step" "step",
        Plan = "plan" "plan",
        Suggestion = "suggestion" "list of suggestions",
        Roll = "roll" "roll",
        Help = "help" "help",
        Exploit = "exploit" "exploit",
        Skill = "skill" "skill",
        Aptitude = "aptitude" "aptitude",
        Move = "move" "move",
        Gap = "gap" "distance",
        Fealty = "fealty" "oath",
        Order = "order" "order",
        Origin = "origin" "origin",
        Feat = "feat" "feat",
        Spell = "spell" "spell",
        Preparation = "preparation" "prepared spell",
        Attack = "attack" "attack",
        Throw = "throw" "throw",
        Condition = "condition" "condition",
        Light = "light" "light",
    }
}

impl Kind {
    /// The key under which a pack lists records of this kind.
    pub fn plural(self) -> String {
        match self {
            Self::Class => "classes".to_owned(),
            Self::Person => "people".to_owned(),
            Self::Fealty => "fealties".to_owned(),
            _ => format!("{}s", self.key()),
        }
    }
}
