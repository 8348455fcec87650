//! The kinds of record that every game shares. A game adds its own kinds, and its own fields on these.

mod history;
mod people;
mod pictures;
mod places;
mod prep;
mod root;
mod scenes;
mod sheets;

pub use self::{
    history::{Ceiling, Change, Event, Former, Happening, Replaced},
    people::{Anyone, Character, Class, Colour, Creature, Foe, Person, Portrayed, Purse, Spot},
    pictures::{Map, Picture, Tile},
    places::{Draw, Lurker, Place, Region, RollTable, Way},
    prep::{Plan, Question, Step},
    root::{AllCopies, GameKey, Pack, Root},
    scenes::{Call, Evening, Presence, Scene},
    sheets::{Bond, Crossable, Dated, Detail, Form, Item, Note, Oath, Progress, Relationship, Written},
};
use super::typed::kind::{Any, Declaration};

pub const DECLARATIONS: &[Declaration] = &[
    Any::DECLARATION,
    Root::DECLARATION,
    Pack::DECLARATION,
    Evening::DECLARATION,
    Scene::DECLARATION,
    Character::DECLARATION,
    Person::DECLARATION,
    Presence::DECLARATION,
    Foe::DECLARATION,
    Region::DECLARATION,
    Detail::DECLARATION,
    Relationship::DECLARATION,
    Oath::DECLARATION,
    Item::DECLARATION,
    Note::DECLARATION,
    Event::DECLARATION,
    Replaced::DECLARATION,
    Change::DECLARATION,
    Former::DECLARATION,
    Class::DECLARATION,
    Question::DECLARATION,
    Step::DECLARATION,
    Plan::DECLARATION,
    Call::DECLARATION,
    Place::DECLARATION,
    Way::DECLARATION,
    Lurker::DECLARATION,
    RollTable::DECLARATION,
    Draw::DECLARATION,
    Picture::DECLARATION,
    Map::DECLARATION,
    Tile::DECLARATION,
];
