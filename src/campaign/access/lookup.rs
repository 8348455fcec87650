//! A campaign, as one audience may read it.

use std::rc::Rc;

use super::secrets;
use crate::{
    campaign::{
        game::Game,
        games::Games,
        kinds::{Detail, Pack, Replaced, Root, Scene, Written},
        past::{SCARS, STANDING},
        typed::{
            field::Field,
            id::{Id, Link},
            kind::{Any, Kind, RecordType},
            stored::Stored,
        },
    },
    store::{
        id::RawId,
        index::Topic,
        record::{OWNER, Record},
        replaced,
        schema::KindSpec,
        state::Store,
    },
};

/// Who is looking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Gm,
    Players,
}

/// The records that one audience may see. To the players a secret is simply not there, and nothing here widens the view.
pub struct Campaign {
    pub(super) store: Rc<Store>,
    games: &'static Games,
    audience: Audience,
    /// What the edit under way has written. It can read those back, secret or not.
    pub(super) in_hand: Vec<RawId>,
}

impl Campaign {
    pub(in crate::campaign) fn new(store: Rc<Store>, games: &'static Games, audience: Audience) -> Self {
        Self { store, games, audience, in_hand: Vec::new() }
    }

    /// A campaign of just these records, which is stored nowhere.
    pub fn of(games: &'static Games, records: &[Record]) -> Self {
        Self::new(Rc::new(Store::new(&games.model, records)), games, Audience::Gm)
    }

    /// Reads the campaign without its secrets.
    pub fn as_players<T>(&self, read: impl FnOnce(&Campaign) -> T) -> T {
        read(&Self::new(self.store.clone(), self.games, Audience::Players))
    }

    pub fn games(&self) -> &'static Games {
        self.games
    }

    pub fn game(&self) -> &'static dyn Game {
        self.games.named(&self.root().engine())
    }

    pub fn root(&self) -> Root {
        self.fixed(Root::ID)
    }

    pub fn pack(&self) -> Pack {
        self.fixed(Pack::ID)
    }

    /// The scene being played. With none, marks are made against the campaign itself, and this id dangles.
    pub fn scene(&self) -> Id<Scene> {
        self.root().scene().unwrap_or(Root::ID.cast())
    }

    /// The record that a link leads to, unless it is missing, removed or hidden.
    pub fn get<K: RecordType>(&self, link: impl Link<To = K>) -> Option<K> {
        self.get_as(link)
    }

    /// As [`Self::get`], if the record is a `K`.
    pub fn get_as<K: RecordType>(&self, link: impl Link) -> Option<K> {
        K::narrow(self.shown(link.target()?.raw())?)
    }

    /// As [`Self::get`], even if the record was removed since. The journal still names those.
    pub fn recall<K: RecordType>(&self, link: impl Link<To = K>) -> Option<K> {
        K::narrow(self.held(link.target()?.raw())?)
    }

    /// One field of a record, or its default if the record is not there.
    pub fn read<K: RecordType, T: Stored>(&self, id: impl Into<Id<K>>, field: Field<K, T>) -> T {
        let id = id.into();
        self.get(id).map_or_else(|| field.read(&Record::new(id.raw())), |record| field.of(&record))
    }

    /// What to call a record, even one that is not there.
    pub fn title(&self, link: impl Link) -> String {
        self.get_as::<Any>(link).map_or_else(|| "someone".to_owned(), |record| record.title())
    }

    /// Whether a record is there, and none of its owners is removed.
    pub fn is_live(&self, link: impl Link) -> bool {
        self.get_as::<Any>(link).is_some_and(|one| !self.store.lineage(one.id().raw()).any(|owner| owner.is_removed()))
    }

    /// Whether a record is secret, or is tied to one that is: its owner, or whom it is by, at or to.
    pub fn is_secret(&self, link: impl Link) -> bool {
        link.target().is_some_and(|id| secrets::is_secret(&self.store, id.raw()))
    }

    /// Every record of a kind, oldest first, the pack's included.
    pub fn all<K: Kind>(&self) -> Vec<K> {
        self.recent(usize::MAX)
    }

    /// The last `most` of [`Self::all`], oldest first.
    pub fn recent<K: Kind>(&self, most: usize) -> Vec<K> {
        self.list(Topic::all(K::SPEC), most)
    }

    pub fn owned<K: Kind>(&self, owner: impl Into<Id<K::Owner>>) -> Vec<K> {
        self.list(Topic::linked(K::SPEC, OWNER, owner.into().raw()), usize::MAX)
    }

    /// As [`Self::owned`], for a kind that is known only at run time.
    pub fn owned_of_kind(&self, owner: impl Into<Id<Any>>, kind: &KindSpec) -> Vec<Any> {
        self.list(Topic::linked(kind, OWNER, owner.into().raw()), usize::MAX)
    }

    /// The records whose `field` links to `target`.
    pub fn linked<K: Kind, L: Link>(&self, field: Field<K, L>, target: impl Into<Id<L::To>>) -> Vec<K> {
        self.latest(field, target, usize::MAX)
    }

    /// The last `most` of [`Self::linked`], oldest first.
    pub fn latest<K: Kind, L: Link>(&self, field: Field<K, L>, target: impl Into<Id<L::To>>, most: usize) -> Vec<K> {
        self.list(Topic::linked(K::SPEC, field.name(), target.into().raw()), most)
    }

    /// The records whose `field` has a value that is kept as a flag: `true`, or any variant of `flags!` but the first.
    pub fn flagged<K: Kind, T: Stored>(&self, field: Field<K, T>, value: T) -> Vec<K> {
        let (flag, _) = field.cells(value).into_iter().find(|(_, cell)| *cell == true).expect("only flags are listed");
        self.list(Topic::flagged(K::SPEC, flag), usize::MAX)
    }

    /// The records of a kind that are marked secret themselves.
    pub fn marked_secret<K: Kind>(&self) -> Vec<K> {
        self.list(Topic::flagged(K::SPEC, Any::SECRET.name()), usize::MAX)
    }

    /// The details or relationships of `owner` that are neither crossed out nor scars.
    pub fn standing<K: Kind + Into<Written>>(&self, owner: impl Into<Id<K::Owner>>) -> Vec<K> {
        self.list(Topic::linked(K::SPEC, STANDING, owner.into().raw()), usize::MAX)
    }

    /// The last `most` scars of `owner` that are not crossed out.
    pub fn scars(&self, owner: impl Into<Id<Any>>, most: usize) -> Vec<Detail> {
        self.list(Topic::linked(Detail::SPEC, SCARS, owner.into().raw()), most)
    }

    /// The records that can be restored, oldest first.
    pub fn removed(&self) -> Vec<Any> {
        self.store.list(Topic::REMOVED).filter_map(|id| self.held(id)).collect()
    }

    /// The text that lost a merge and differs from what stands in its place, newest first.
    pub fn replaced_texts(&self) -> Vec<Replaced> {
        // Undoing a restore removes the record that it made, and a later merge may need that same record.
        let all = self.removed().into_iter().filter_map(Replaced::narrow).chain(self.all());
        all.rev().filter(|kept| !replaced::stands(&self.store, kept.id().raw())).collect()
    }

    /// A record and all that it owns, at any depth, owners first.
    pub fn family(&self, link: impl Link) -> Vec<Any> {
        let mut family: Vec<Any> = self.get_as(link).into_iter().collect();
        let mut next = 0;
        while let Some(owner) = family.get(next).map(Any::id) {
            let head = family[0].id();
            for kind in self.games.schema().kinds() {
                family.extend(self.owned_of_kind(owner, kind).into_iter().filter(|child| child.id() != head));
            }
            next += 1;
        }
        family
    }

    /// A record, its owner, and so on upward, removed or not.
    pub fn lineage(&self, link: impl Link) -> Vec<Any> {
        let records = link.target().into_iter().flat_map(|id| self.store.lineage(id.raw()));
        records.map_while(|record| self.held(record.id())).collect()
    }

    fn hides(&self, id: RawId) -> bool {
        self.audience == Audience::Players && !self.in_hand.contains(&id) && secrets::is_secret(&self.store, id)
    }

    /// A record with its kind. The two with fixed ids are there even in a file that lacks them.
    pub(super) fn unveiled(&self, id: RawId) -> Option<Any> {
        match self.store.known(id) {
            Some((record, kind)) => Some(Any::new(record.clone(), kind)),
            None if id == Root::ID.raw() => Some(Any::new(self.store.get(id), Root::SPEC)),
            None if id == Pack::ID.raw() => Some(Any::new(self.store.get(id), Pack::SPEC)),
            None => None,
        }
    }

    fn held(&self, id: RawId) -> Option<Any> {
        self.unveiled(id).filter(|_| !self.hides(id))
    }

    fn shown(&self, id: RawId) -> Option<Any> {
        self.held(id).filter(|record| !record.untyped().is_removed())
    }

    fn fixed<K: Kind>(&self, id: Id<K>) -> K {
        let blank = || K::narrow(Any::new(Record::new(id.raw()), K::SPEC));
        self.get(id).or_else(blank).expect("a kind admits itself")
    }

    fn list<K: RecordType>(&self, topic: Topic, most: usize) -> Vec<K> {
        self.newest(topic, most).into_iter().rev().filter_map(K::narrow).collect()
    }

    fn newest(&self, topic: Topic, most: usize) -> Vec<Any> {
        self.store.list(topic).rev().filter_map(|id| self.shown(id)).take(most).collect()
    }
}
