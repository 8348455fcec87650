//! A region's map: its tiles, what is uncovered, and its pins.

use super::jpeg::Digest;
use crate::campaign::{
    access::{edit::Edit, lookup::Campaign},
    kinds::{Map, Place, Region, Spot, Tile},
    typed::{id::Id, kind::Any},
};

/// The side of a tile, in pixels.
pub const TILE: i32 = 80;

/// The top left corners of the tiles of a picture.
pub fn corners((width, height): (i32, i32)) -> impl Iterator<Item = Spot> {
    let steps = |length: i32| (0..length).step_by(TILE as usize);
    steps(height).flat_map(move |y| steps(width).map(move |x| Spot { x, y }))
}

/// Adds a map that is all covered. `tiles` are in the order of [`corners`].
pub fn add(edit: &mut Edit, region: Id<Region>, size: (i32, i32), tiles: &[Digest]) -> Id<Map> {
    let name = match edit.owned::<Map>(region).len() {
        0 => "Map".to_owned(),
        others => format!("Map {}", others + 1),
    };
    let map = edit.create_named_in::<Map>(region, &name);
    edit.set(map, Map::WIDTH, size.0);
    edit.set(map, Map::HEIGHT, size.1);
    for (corner, digest) in corners(size).zip(tiles) {
        let tile = edit.create_in::<Tile>(map);
        edit.set(tile, Tile::DIGEST, digest.to_string());
        edit.set(tile, Tile::CORNER, corner);
        edit.set(tile, Any::SECRET, true);
    }
    map
}

/// The corner of the tile that holds a pixel.
pub fn corner_at(Spot { x, y }: Spot) -> Spot {
    Spot { x: x - x.rem_euclid(TILE), y: y - y.rem_euclid(TILE) }
}

/// Uncovers the area of a place that is pinned, or at least the four tiles that meet nearest to its pin.
pub fn uncover_about(edit: &mut Edit, place: &Place) {
    let Some((map, pin)) = place.map().zip(place.pin()) else { return };
    let [across, down] = [place.width(), place.height()].map(|side| side.max(TILE) / 2);
    let area = [-1, 1].map(|sign| Spot { x: pin.x + sign * across, y: pin.y + sign * down });
    cover(edit, map, false, |corner| is_between(corner, area));
}

/// Whether a tile is touched by the rectangle between two pixels.
pub fn is_between(corner: Spot, pixels: [Spot; 2]) -> bool {
    let [one, other] = pixels.map(corner_at);
    let is_within = |at: i32, one: i32, other: i32| (one.min(other)..=one.max(other)).contains(&at);
    is_within(corner.x, one.x, other.x) && is_within(corner.y, one.y, other.y)
}

/// Covers or uncovers the tiles whose corners are chosen.
pub fn cover(edit: &mut Edit, map: Id<Map>, is_covered: bool, is_chosen: impl Fn(Spot) -> bool) {
    for tile in edit.owned::<Tile>(map).iter().filter(|tile| tile.corner().is_some_and(&is_chosen)) {
        edit.set(tile.id(), Any::SECRET, is_covered);
    }
    edit.label(if is_covered { "the covering of the map" } else { "the uncovering of the map" });
}

/// Pins a place in the middle of the rectangle between two pixels, which is then its area.
pub fn pin(edit: &mut Edit, place: Id<Place>, map: Id<Map>, [one, other]: [Spot; 2]) {
    edit.set(place, Place::MAP, map);
    edit.set(place, Place::PIN, Spot { x: one.x.midpoint(other.x), y: one.y.midpoint(other.y) });
    edit.set(place, Place::WIDTH, (one.x - other.x).abs());
    edit.set(place, Place::HEIGHT, (one.y - other.y).abs());
}

/// The first place after `last` in its region that is on no map.
pub fn next_to_pin(campaign: &Campaign, last: Id<Place>) -> Option<Id<Place>> {
    let later = campaign.owned::<Place>(campaign.read(last, Place::OWNER)).into_iter().skip_while(|it| it.id() != last);
    later.filter(|place| campaign.get(place.map()).is_none()).map(|place| place.id()).next()
}

/// The maps of a region of which the reader may see anything, that of `place` first.
pub fn of(campaign: &Campaign, region: Id<Region>, place: Option<Id<Place>>) -> Vec<Id<Map>> {
    let own = campaign.get(place).and_then(|place| place.map());
    let maps = campaign.owned::<Map>(region).into_iter().map(|map| map.id());
    let mut maps: Vec<_> = maps.filter(|map| !campaign.latest(Tile::OWNER, *map, 1).is_empty()).collect();
    maps.sort_by_key(|map| Some(*map) != own);
    maps
}
