//! Places, the ways between them, and going there. Each visit is a scene of its own.

use crate::{
    campaign::{
        access::{edit::Edit, lookup::Campaign},
        adventure::lurkers,
        kinds::{Detail, Foe, Place, Region, Scene, Way},
        matching::holds_all,
        pictures::maps,
        prep, scene,
        typed::{id::Id, kind::Any},
        wording::joined,
    },
    rules::dice::Dice,
};

/// A way, as it is seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exit {
    pub way: Id<Way>,
    pub to: Id<Place>,
}

/// Where the party is.
pub fn here(campaign: &Campaign) -> Option<Place> {
    campaign.get(campaign.read(campaign.scene(), Scene::PLACE)).filter(|place| campaign.is_live(place.id()))
}

/// The place that the party left for a scene that is in none.
pub fn last_left(campaign: &Campaign) -> Option<Id<Place>> {
    let last = campaign.get(scene::previous(campaign)).filter(|_| here(campaign).is_none())?;
    last.place().filter(|place| campaign.is_live(*place))
}

/// The place after this one in the key, if it is unvisited and no way leads to it from an earlier one.
pub fn next_unjoined(campaign: &Campaign) -> Option<Id<Place>> {
    let here = here(campaign)?;
    let next = campaign.owned::<Place>(here.owner()).into_iter().skip_while(|place| place.id() != here.id()).nth(1)?;
    let is_earlier = |exit: &Exit| campaign.get(exit.to).is_some_and(|other| other.sort_key() < next.sort_key());
    (next.secret() && !exits(campaign, next.id()).iter().any(is_earlier)).then(|| next.id())
}

pub fn has_any(campaign: &Campaign, region: Id<Region>) -> bool {
    !campaign.latest(Place::OWNER, region, 1).is_empty()
}

/// The region of the scene if it has places, or else the newest that has.
pub fn region_at_hand(campaign: &Campaign) -> Option<Id<Region>> {
    let has_places = |region: &Id<Region>| has_any(campaign, *region);
    let own = campaign.get(campaign.read(campaign.scene(), Scene::REGION)).map(|region| region.id());
    own.filter(has_places).or_else(|| campaign.all::<Region>().iter().rev().map(Region::id).find(has_places))
}

/// `4 The rendering vats`.
pub fn label(campaign: &Campaign, place: Id<Place>) -> String {
    joined(&[campaign.read(place, Place::KEY).trim().to_owned(), campaign.title(place)], " ")
}

/// A region's places whose key or name holds the words of `query`.
pub fn matching(campaign: &Campaign, region: Id<Region>, query: &str) -> Vec<Place> {
    let mut places = campaign.owned::<Place>(region);
    places.retain(|place| holds_all(&format!("{} {}", place.key(), place.name()), query));
    places
}

/// Makes a region that is secret until the party comes to one of its places.
pub fn add_region(edit: &mut Edit, name: &str) -> Id<Region> {
    prep::make_secret(edit, name)
}

/// Makes a secret place from words such as `4. The vats`. With no key, it takes the next number.
pub fn add(edit: &mut Edit, region: Id<Region>, words: &str) -> Id<Place> {
    let keyed = words.split_once(' ').filter(|(key, _)| key.len() <= 6 && key.contains(|c: char| c.is_ascii_digit()));
    let (key, name) =
        keyed.map(|(key, name)| (key.trim_end_matches(['.', ':', ')']).to_owned(), name)).unwrap_or_else(|| {
            let highest = edit.owned::<Place>(region).iter().filter_map(|place| place.key().parse::<u16>().ok()).max();
            ((u32::from(highest.unwrap_or(0)) + 1).to_string(), words)
        });
    let place = add_keyed(edit, region, &key, name);
    prep::private_note(edit, place.any(), "");
    place
}

pub(super) fn add_keyed(edit: &mut Edit, region: Id<Region>, key: &str, name: &str) -> Id<Place> {
    let place = edit.create_named_in::<Place>(region, name);
    edit.set(place, Place::KEY, key);
    edit.set(place, Any::SECRET, true);
    place
}

pub fn connect(edit: &mut Edit, from: Id<Place>, to: Id<Place>, name: &str, is_concealed: bool) -> Id<Way> {
    let way = edit.create_named_in::<Way>(from, name);
    edit.set(way, Way::TO, to);
    edit.set(way, Way::CONCEALED, is_concealed);
    conceal(edit, way);
    way
}

/// Makes a way as secret as it was meant to start.
pub fn conceal(edit: &mut Edit, way: Id<Way>) {
    edit.set(way, Any::SECRET, edit.read(way, Way::CONCEALED));
}

/// The ways out of a place, in the order of the places that they lead to.
pub fn exits(campaign: &Campaign, place: Id<Place>) -> Vec<Exit> {
    let outward = campaign.owned::<Way>(place).into_iter().map(|way| (way.id(), way.to()));
    let inward = campaign.linked(Way::TO, place).into_iter().map(|way| (way.id(), way.owner()));
    let mut exits: Vec<_> = outward.chain(inward).filter_map(|(way, to)| Some((way, campaign.get(to)?))).collect();
    exits.retain(|(_, to)| to.id() != place);
    exits.sort_by_cached_key(|(_, to)| to.sort_key());
    exits.into_iter().map(|(way, to)| Exit { way, to: to.id() }).collect()
}

/// The places to which no way leads from this one, each with its label. Those of other regions come last, and name it.
pub fn unjoined_to(campaign: &Campaign, place: Id<Place>) -> Vec<(Id<Place>, String)> {
    let (region, exits) = (campaign.read(place, Place::OWNER), exits(campaign, place));
    let mut others = campaign.all::<Place>();
    others.retain(|other| {
        other.id() != place && campaign.is_live(other.id()) && exits.iter().all(|exit| exit.to != other.id())
    });
    others.sort_by_key(|other| other.owner() != region);
    let words = |other: &Place| match other.owner() == region {
        true => label(campaign, other.id()),
        false => format!("{}: {}", campaign.title(other.owner()), label(campaign, other.id())),
    };
    others.iter().map(|other| (other.id(), words(other))).collect()
}

/// Goes through a way out, which is then no secret.
pub fn go_through(edit: &mut Edit, exit: Exit, dice: &mut dyn Dice) {
    edit.set(exit.way, Any::SECRET, false);
    go(edit, exit.to, dice);
}

/// Begins a scene in a place, with the foes and details that were left there. The past must be loaded.
pub fn go(edit: &mut Edit, id: Id<Place>, dice: &mut dyn Dice) {
    let Some(place) = edit.get(id).filter(|_| here(edit).is_none_or(|here| here.id() != id)) else { return };
    // Many books leave their doors to the map, so the party's path draws one.
    let is_unjoined = exits(edit, id).is_empty() || next_unjoined(edit) == Some(id);
    let from = here(edit).filter(|here| here.owner() == place.owner() && is_unjoined);
    from.into_iter().for_each(|from| _ = connect(edit, from.id(), id, "", false));
    edit.set(place.owner(), Any::SECRET, false);
    edit.set(id, Any::SECRET, false);
    let (visits, visit) = (edit.linked(Scene::PLACE, id), edit.create_named::<Scene>(&place.title()));
    edit.set(visit, Scene::REGION, place.owner());
    edit.set(visit, Scene::PLACE, id);
    scene::enter(edit, visit);
    for earlier in visits.iter().map(Scene::id) {
        edit.owned::<Foe>(earlier).iter().for_each(|foe| edit.set(foe.id(), Foe::OWNER, visit));
        edit.standing::<Detail>(earlier).iter().for_each(|detail| edit.set(detail.id(), Detail::OWNER, visit));
    }
    for lurker in lurkers::waiting(edit, id).iter().filter(|lurker| !lurker.waits()) {
        lurkers::bring_on(edit, lurker.id(), dice);
    }
    maps::uncover_about(edit, &place);
    edit.label("the move to another place");
}

/// `here`, `seen`, `seen · 1 foe left`, or nothing.
pub fn visit_in_words(campaign: &Campaign, place: Id<Place>) -> String {
    let Some(visit) = campaign.latest(Scene::PLACE, place, 1).pop() else { return String::new() };
    if campaign.read(campaign.scene(), Scene::PLACE) == Some(place) {
        return "here".to_owned();
    }
    let figures = |foe: Foe| Some(campaign.owned::<Foe>(foe.id())).filter(|it| !it.is_empty()).unwrap_or(vec![foe]);
    let foes = campaign.owned::<Foe>(visit.id()).into_iter().flat_map(figures);
    match foes.filter(|foe| !campaign.game().vitals(campaign, foe.id().into()).is_down).count() {
        0 => "seen".to_owned(),
        1 => "seen · 1 foe left".to_owned(),
        left => format!("seen · {left} foes left"),
    }
}
