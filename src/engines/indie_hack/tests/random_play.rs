//! Random play, on today's ids and on those of format 1, in which `x.derive(0)` is the id made two after `x`.

use std::collections::BTreeMap;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use serde_json::Value;

use super::*;
use crate::{
    campaign::{CampaignFile, Kind as _, evening, ids, kinds::Former, testing::sample},
    rules::dice::Dice,
    store::{
        id::{RawId, mix},
        schema::KindSpec,
        testing::seeded,
    },
};

pub struct Chance(pub u64);

impl Dice for Chance {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0 = mix(self.0);
        (self.0 % u64::from(sides)) as u32 + 1
    }
}

impl Chance {
    pub fn pick<K: RecordType>(&mut self, from: &[K]) -> Option<K> {
        from.get(self.roll(from.len().max(1) as u32) as usize - 1).cloned()
    }
}

/// The sample, with each id the `mix` of the one made before it.
fn sample_in_format_1() -> Session {
    let file = CampaignFile::whole(&sample(&IndieHack));
    let made = file.records.iter().map(Record::id).filter(|id| *id > RawId::LAST_FIXED);
    let chain = std::iter::successors(Some(mix(5)), |id| Some(mix(*id))).map(RawId);
    let json = made.zip(chain).fold(file.to_json(), |json, (id, old)| json.replace(&id.to_string(), &old.to_string()));
    Session::create(Phone::new(3), &CampaignFile::from_bytes(games(), json.as_bytes(), 1).unwrap().records, games())
}

/// What a player can see: the values of the records that are not removed.
fn visible(session: &Session) -> BTreeMap<(RawId, String), Value> {
    let shown = session.replica.store().records().filter(|record| record.kind().is_some() && !record.is_removed());
    let shown = shown.filter(|record| !Former::is_kind_of(record));
    let cells = shown.flat_map(|record| record.cells().iter().map(|cell| (record.id(), cell)));
    let filled = cells.filter(|(_, cell)| !cell.value.is_null());
    filled.map(|(id, cell)| ((id, cell.name.to_string()), cell.value.clone())).collect()
}

/// Makes one tap, and returns the kinds of record that it may change.
fn act(edit: &mut Edit, chance: &mut Chance) -> &'static [&'static KindSpec] {
    let (one, foe) = (chance.pick(&scene::party(edit)).unwrap().id(), chance.pick(&scene::foes(edit)));
    let (roll, waiting) = (chance.pick(&challenge::unrolled(edit)), chance.pick(&owed::waiting(edit)));
    match (chance.roll(12), roll, foe, waiting) {
        (1, ..) => _ = rest::inn(edit, &rest::inn_wounds(edit)),
        (2, ..) => {
            let threat = chance.pick(&edit.all::<Move>()).unwrap();
            challenge::open_saves(edit, &ids(&scene::party(edit)), threat.id());
            return &[Roll::SPEC];
        }
        (3, ..) => {
            challenge::open(edit, one, Purpose::Attack, Attribute::Tough);
            return &[Roll::SPEC];
        }
        (4, Some(roll), ..) => {
            let ally = chance.pick(&help::allies(edit, &roll)).map(|ally| ally.id());
            help::toggle(edit, roll.id(), ally, Side::Dark);
            return &[Help::SPEC];
        }
        (5..=7, Some(roll), ..) => {
            dice::throw(edit, roll.id(), chance);
            dice::choose(edit, roll.id(), chance.pick(&dice::dark(edit, roll.id())).unwrap().id());
            return &[Roll::SPEC, Help::SPEC, Detail::SPEC, Relationship::SPEC];
        }
        (8, .., Some(waiting)) => owed::write(edit, waiting.id(), "Cut"),
        (9, _, Some(foe), _) => {
            distance::set(edit, one, foe.id(), Distance::Far);
            return &[Gap::SPEC];
        }
        (10, ..) => {
            evening::start(edit);
            return &[Root::SPEC, Evening::SPEC];
        }
        (11, ..) => {
            scene::add_foe(edit, &chance.pick(&edit.owned::<Foe>(Pack::ID)).unwrap(), edit.scene());
            return &[];
        }
        (.., Some(waiting)) => {
            if let Some(offer) = uses::offers(edit, waiting.id()).first() {
                uses::spend(edit, waiting.id(), offer);
            }
        }
        _ => {}
    }
    &[Detail::SPEC, Event::SPEC, Gap::SPEC, Skill::SPEC, Aptitude::SPEC]
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_tap_changes_a_record_that_it_did_not_mean_to_and_undoing_all_returns_to_the_start(
        seed in any::<u64>(),
        is_format_1 in any::<bool>(),
    ) {
        let mut session = if is_format_1 { sample_in_format_1() } else { sample(&IndieHack) };
        let (start, mut chance) = (visible(&session), Chance(seed));
        let is_scar = |record: &Record| Detail::FORM.read(record) == Form::Scar;
        for _ in 0..60 {
            let before = session.replica.store().to_vec();
            let meant = session.play(|edit| act(edit, &mut chance));
            for was in before {
                let now = session.replica.store().get(was.id());
                prop_assert_eq!(now.kind(), was.kind());
                prop_assert_eq!(Detail::ROLL.read(&now), Detail::ROLL.read(&was));
                let is_meant = meant.iter().any(|kind| was.kind() == Some(kind.key));
                prop_assert!(now == was || is_meant, "{was:?} became {now:?}");
                let was_waiting = Detail::PROGRESS.read(&was) != Progress::Written || Any::SECRET.read(&was);
                prop_assert!(is_scar(&now) == is_scar(&was) || was_waiting);
            }
        }
        while session.undo().is_some() {}
        prop_assert_eq!(visible(&session), start);
    }
}

#[test]
fn resting_at_an_inn_leaves_every_order_and_oath() {
    for mut session in [sample(&IndieHack), sample_in_format_1()] {
        let sworn = |campaign: Campaign| (campaign.all::<Order>(), campaign.all::<Oath>());
        let before = sworn(session.campaign());
        assert!(!session.play(|edit| rest::inn(edit, &rest::inn_wounds(edit))).is_empty());
        assert_eq!(sworn(session.campaign()), before);
    }
}
