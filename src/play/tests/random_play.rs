//! Random play, on today's ids and on those of format 1, in which `x.derive(0)` is the id made two after `x`.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::campaign::{
    CampaignFile,
    id::mix,
    testing::{Phone, records, seeded, visible},
};
use crate::play::indie_hack::{challenge, dice, distance, help, rest, uses};
use crate::rules::dice::Dice;

struct Chance(u64);

impl Dice for Chance {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0 = mix(self.0);
        (self.0 % u64::from(sides)) as u32 + 1
    }
}

impl Chance {
    fn pick(&mut self, from: &[Record]) -> Id {
        from.get(self.roll(from.len().max(1) as u32) as usize - 1).map_or(Id::NONE, |record| record.id)
    }
}

/// The sample, with each id the `mix` of the one made before it.
fn sample_in_format_1() -> Session {
    let file = CampaignFile::whole(sample(Engine::IndieHack).campaign());
    let made = file.records.iter().map(|record| record.id).filter(|id| *id > Id::PACK);
    let chain = std::iter::successors(Some(mix(5)), |id| Some(mix(*id)));
    let json =
        made.zip(chain).fold(file.to_json(), |json, (id, old)| json.replace(&id.to_string(), &Id(old).to_string()));
    Session::create(Phone::new(3), &CampaignFile::read(json.as_bytes(), 1).unwrap().records)
}

/// Makes one tap, and returns the kinds of record that it may change.
fn act(edit: &mut Edit, chance: &mut Chance) -> &'static [Kind] {
    let (one, foe) = (chance.pick(&scene::party(edit)), chance.pick(&scene::foes(edit)));
    let (roll, waiting) = (chance.pick(&challenge::unrolled(edit)), chance.pick(&owed::waiting(edit)));
    match chance.roll(12) {
        1 => _ = rest::inn(edit, &rest::inn_wounds(edit)),
        2 => {
            let party: Vec<Id> = scene::party(edit).iter().map(|one| one.id).collect();
            challenge::open_saves(edit, &party, chance.pick(&edit.all(Kind::Move)));
            return &[Kind::Roll];
        }
        3 => {
            challenge::open(edit, one, Purpose::Attack, Attribute::Tough);
            return &[Kind::Roll];
        }
        4 if roll.is_some() => {
            help::toggle(edit, roll, chance.pick(&help::allies(edit, roll)), Side::Dark);
            return &[Kind::Help];
        }
        5..=7 if roll.is_some() => {
            dice::throw(edit, roll, chance);
            dice::choose(edit, roll, chance.pick(&dice::dark(edit, roll)));
            return &[Kind::Roll, Kind::Help, Kind::Detail, Kind::Relationship];
        }
        8 => owed::write(edit, waiting, "Cut"),
        9 if foe.is_some() => {
            distance::set(edit, one, foe, Distance::Far);
            return &[Kind::Gap];
        }
        10 => {
            evening::start(edit);
            return &[Kind::Campaign, Kind::Evening];
        }
        11 => {
            scene::add_foe(edit, chance.pick(&edit.owned(Id::PACK, Kind::Foe)), edit.scene());
            return &[];
        }
        _ => uses::offers(edit, waiting).iter().take(1).for_each(|offer| uses::spend(edit, waiting, offer.key())),
    }
    &[Kind::Detail, Kind::Event, Kind::Gap, Kind::Skill, Kind::Aptitude]
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_tap_changes_a_record_that_it_did_not_mean_to_and_undoing_all_returns_to_the_start(
        seed in any::<u64>(),
        is_format_1 in any::<bool>(),
    ) {
        let mut session = if is_format_1 { sample_in_format_1() } else { sample(Engine::IndieHack) };
        let (start, mut chance) = (visible(session.campaign()), Chance(seed));
        for _ in 0..60 {
            let before: BTreeMap<Id, Record> = records(session.campaign()).into_iter().map(|it| (it.id, it)).collect();
            let meant = session.tap(|edit| act(edit, &mut chance));
            for (id, was) in before {
                let now = session.campaign().raw(id);
                prop_assert_eq!(now.kind(), was.kind());
                prop_assert_eq!(now.get(ROLL), was.get(ROLL));
                prop_assert!(now == was || meant.contains(&was.kind().unwrap()), "{was:?} became {now:?}");
                prop_assert!(now.get(SCAR) == was.get(SCAR) || was.get(OWED) || was.get(LATER) || was.get(SECRET));
            }
        }
        while session.undo().is_some() {}
        prop_assert_eq!(visible(session.campaign()), start);
    }
}

#[test]
fn resting_at_an_inn_leaves_every_order_and_oath() {
    for mut session in [sample(Engine::IndieHack), sample_in_format_1()] {
        let sworn = |campaign: &Campaign| [campaign.all(Kind::Order), campaign.all(Kind::Fealty)];
        let before = sworn(session.campaign());
        assert!(!session.tap(|edit| rest::inn(edit, &rest::inn_wounds(edit))).is_empty());
        assert_eq!(sworn(session.campaign()), before);
    }
}
