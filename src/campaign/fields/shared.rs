//! Fields that mean the same in both engines.

use crate::campaign::{Id, field::fields};
use crate::rules::{indie_hack::Tone, word::words};

words! {
    /// The rules that a campaign plays by.
    pub enum Engine {
        IndieHack = "indie-hack" "The Indie Hack",
        E9 = "e9" "E9",
    }
}

fields! {
    /// The record that this one belongs to. A relationship's owner is the one who holds it.
    OWNER: Id = "owner" as Tie;
    /// For the GM's eyes only, with all that it owns.
    SECRET: bool = "secret";
    /// Taken out of play, with all that it owns. It can be restored.
    REMOVED: bool = "removed";
    /// The sort key among records of one list. A new record's is above all the others.
    ORDER: i64 = "order";
    /// What it is called; the words of a detail, relationship, order or journal line.
    NAME: String = "name";
    /// A description or a note; a question's answer; suggestions, one a line.
    TEXT: String = "text" as Prose;
    /// When a scene or evening began, in milliseconds since 1970.
    BEGAN: i64 = "began";
    /// On the campaign record: the id that all its copies share.
    CAMPAIGN: Id = "campaign";
    /// On the campaign record: the rules that it plays by.
    ENGINE: Engine = "engine";
    /// The scene in which it was made. On the campaign record: the scene being played.
    SCENE: Id = "scene";
    /// The evening that a scene belongs to. On the campaign record: the evening being played.
    EVENING: Id = "evening";
    /// The region in which a scene is set.
    REGION: Id = "region";
    /// The scene in which it was crossed out.
    CROSSED: Id = "crossed";
    /// Whether a detail or relationship is positive or negative.
    TONE: Tone = "tone";
    /// Whom a relationship, oath or distance points to.
    TO: Id = "to" as Tie;
    /// Who rolls, or whom a journal line is about.
    ACTOR: Id = "actor" as Tie;
    /// Whom a roll is aimed at, or the other party in a journal line.
    TARGET: Id = "target" as Tie;
    /// The weapon, skill or foe's move in a roll.
    TOOL: Id = "tool";
    /// What it came from: the helper, the exploited detail, the wound of a scar, a turned relationship, a notable.
    SOURCE: Id = "source";
    /// A character's class, in words.
    CLASS: String = "class";
    /// Armour that is carried and not worn.
    STOWED: bool = "stowed";
    /// A character who sits out the scene.
    ABSENT: bool = "absent";
    /// A character whose creation is not finished.
    UNFINISHED: bool = "unfinished";
    /// A person who travels with the party.
    ALLY: bool = "ally";
    /// An order carried out, a step taken, or an evening ended.
    DONE: bool = "done";
    /// Placed in the graph by hand, at `x` and `y`.
    PLACED: bool = "placed";
    /// Where it stands in the graph, rightward.
    X: i32 = "x";
    /// Where it stands in the graph, downward.
    Y: i32 = "y";
    /// On the pack: its word for a class.
    WORD_CLASS: String = "word_class";
}
