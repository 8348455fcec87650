//! Phones that play apart, and are then merged.

use proptest::prelude::{ProptestConfig, any, prop_assert_eq, proptest};

use super::{random_play::Chance, *};
use crate::{
    campaign::{
        ids,
        merge::preview,
        tests::{accept, opened},
    },
    rules::dice::Dice,
    store::testing::seeded,
};

impl Skirmish {
    /// A phone that has opened a file, some minutes after the GM's began.
    fn phone(&self, file: &CampaignFile, seed: u64) -> Self {
        let phone = Phone::new(seed);
        phone.clock.set(phone.clock.get() + 60_000 * seed);
        let session = opened(file, &phone);
        Self { campaign: session.campaign(), session, ..*self }
    }

    pub(super) fn player(&self, seed: u64) -> Self {
        self.phone(&CampaignFile::players(&self.session), seed)
    }

    pub(super) fn merge(&mut self, file: &CampaignFile) {
        accept(&mut self.session, file);
        self.campaign = self.session.campaign();
    }

    pub(super) fn character_file(&self, character: Id<Character>) -> CampaignFile {
        CampaignFile::character(&self.session, character)
    }

    /// Attacks the Ghoul with this margin, and gives each detail these words.
    fn fight(&mut self, actor: Id<Character>, margin: i32, words: &str) -> Vec<Detail> {
        let roll = self.tap(|edit| challenge::open(edit, actor, Purpose::Attack, Attribute::Tough));
        let details = self.settle(roll, margin);
        details.iter().for_each(|detail| self.tap(|edit| owed::write(edit, detail.id(), words)));
        details
    }

    fn rest(&mut self) {
        self.tap(|edit| rest::inn(edit, &rest::inn_wounds(edit)));
    }
}

#[test]
fn the_wounds_of_two_rolls_both_stay_whatever_their_words_and_tell_one_fall() {
    for words in ["Cracked ribs", ""] {
        let mut gm @ Skirmish { ash, elm, ghoul, .. } = Skirmish::new();
        gm.harm(ghoul, "Cut");
        let mut player = gm.player(2);
        gm.fight(ash, 2, words);
        player.fight(elm, 2, words);
        assert_eq!((gm.told("Ghoul falls."), player.told("Ghoul falls.")), (0, 0));
        assert!(preview::of(&gm.session, &player.character_file(elm)).pairs.is_empty());
        gm.merge(&player.character_file(elm));
        player.merge(&CampaignFile::players(&gm.session));
        for phone in [gm, player] {
            assert_eq!((phone.filled(ghoul), phone.told("Ghoul falls.")), (3, 1));
        }
    }
}

#[test]
fn two_who_each_gave_the_last_wound_tell_one_fall() {
    let mut gm @ Skirmish { ash, elm, ghoul, .. } = Skirmish::new();
    (0..2).for_each(|_| _ = gm.harm(ghoul, "Cut"));
    let mut player = gm.player(2);
    gm.fight(ash, 2, "Gash");
    player.fight(elm, 2, "Gash");
    gm.merge(&player.character_file(elm));
    assert_eq!((gm.filled(ghoul), gm.told("Ghoul falls.")), (4, 1));
}

#[test]
fn a_wound_that_both_noted_and_either_healed_leaves_one_scar() {
    let rests = [(false, true), (true, false), (true, true)];
    for ((gm_rests, player_rests), seed) in rests.into_iter().cycle().zip(2..26) {
        let mut gm @ Skirmish { ash, .. } = Skirmish::new();
        let mut player = gm.player(seed);
        match seed % 2 {
            0 => _ = gm.fight(ash, -2, "Bitten arm"),
            _ => _ = gm.harm(ash, "Bitten arm"),
        }
        player.harm(ash, "Bitten arm");
        // The two may have been found to be one before anyone rests.
        if seed > 13 {
            gm.merge(&player.character_file(ash));
        }
        for (phone, rests) in [(&mut gm, gm_rests), (&mut player, player_rests)] {
            if rests {
                phone.rest();
            }
        }
        gm.merge(&player.character_file(ash));
        player.merge(&CampaignFile::players(&gm.session));
        for phone in [gm, player] {
            assert_eq!((phone.filled(ash), sheet::scars(&phone, ash).len()), (0, 1), "seed {seed}");
        }
    }
}

#[test]
fn a_wound_that_was_rolled_and_also_noted_stays_with_its_roll() {
    for seed in 2..8 {
        let mut gm @ Skirmish { ash, .. } = Skirmish::new();
        let mut player = gm.player(seed);
        let rolled = gm.fight(ash, -2, "Bitten arm")[0].id();
        player.harm(ash, "Bitten arm");
        gm.merge(&player.character_file(ash));
        assert_eq!(ids(&sheet::harms(&gm, ash)), [rolled]);
    }
}

#[test]
fn a_characters_file_brings_their_rolls_and_all_that_those_did() {
    let mut gm @ Skirmish { ash, elm, ghoul, .. } = Skirmish::new();
    gm.harm(ghoul, "Cut");
    let mut player = gm.player(2);
    player.fight(ash, 3, "Split jaw");
    player.fight(ash, -1, "Bitten");
    let roll = player.open(Purpose::Attack, Attribute::Tough);
    player.tap(|edit| help::toggle(edit, roll, elm, Side::Dark));
    player.throw(roll, &[6, 1, 1]);
    player.tap(|edit| dice::choose(edit, roll, roll));
    owed::of_roll(&player, roll).iter().for_each(|wound| player.tap(|edit| owed::confirm(edit, wound.id())));
    gm.merge(&player.character_file(ash));
    assert_eq!(gm.story(), player.story());
    assert_eq!((gm.filled(ghoul), gm.filled(ash), gm.filled(gm.owned::<Item>(ghoul)[0].id())), (3, 1, 1));
    assert_eq!((gm.feelings(elm), gm.told("Ghoul falls.")), (vec![(ash.into(), Tone::Negative)], 1));
}

#[test]
fn someone_who_was_helped_by_name_is_matched_with_the_gms_character() {
    for is_a_guest in [false, true] {
        let mut gm @ Skirmish { ash, elm, .. } = Skirmish::new();
        let mut player = gm.phone(&gm.character_file(ash), 2);
        if is_a_guest {
            let pack = PackFile::bundled(games(), &IndieHack.packs()[0]).unwrap();
            let records = start::campaign(games(), "Mine", &pack, (Stamp { time: 1, writer: 9 }, 9));
            player.session = Session::create(Phone::new(9), &records, games());
            player.ash = player.tap(creation::blank);
        }
        let helper = player.ash;
        player.tap(|edit| help::record(edit, helper, "elm", false));
        let file = player.character_file(helper);
        let offers: Vec<String> = preview::of(&gm.session, &file).pairs.into_iter().map(|(_, words)| words).collect();
        assert_eq!(offers, ["The same person? “Elm” here, “elm” in the file."]);
        gm.merge(&file);
        assert!(gm.all::<Person>().is_empty());
        assert_eq!(gm.feelings(helper), [(elm.into(), Tone::Negative)]);
        let lines: Vec<String> = gm.all::<Event>().iter().map(|line| narration::sentence(&gm, line)).collect();
        assert_eq!(lines, ["Ash helps Elm."][..usize::from(!is_a_guest)]);
    }
}

#[test]
fn an_advance_that_both_noted_counts_once() {
    let mut gm @ Skirmish { ash, .. } = Skirmish::new();
    let mut player = gm.player(2);
    (0..2).for_each(|_| gm.tap(|edit| sheet::advance(edit, ash, Attribute::Tough)));
    player.tap(|edit| sheet::advance(edit, ash, Attribute::Clever));
    gm.merge(&player.character_file(ash));
    assert_eq!(gm.the(ash).advances(), 2);
}

/// One attack, as it is played on any phone.
struct Blow {
    actor: Id<Character>,
    foe: Id<Foe>,
    faces: [u32; 2],
    words: &'static str,
}

impl Blow {
    fn play(&self, phone: &mut Skirmish) {
        let roll = phone.tap(|edit| challenge::open(edit, self.actor, Purpose::Attack, Attribute::Tough));
        phone.tap(|edit| challenge::set_target(edit, roll, self.foe.into()));
        phone.throw(roll, &self.faces);
        for detail in owed::of_roll(phone, roll) {
            // Every wound stays on its foe, whether or not this phone has seen them fall.
            phone.tap(|edit| {
                edit.set(detail.id(), Detail::OWNER, detail.owner());
                owed::write(edit, detail.id(), self.words);
            });
        }
    }
}

/// The words of each creature's wounds, and how often the journal has it fall.
fn harm_done(phone: &Skirmish) -> Vec<(String, Vec<String>, usize)> {
    let party = scene::party(phone).into_iter().map(Any::from);
    let harm = |one: Any| {
        let mut wounds: Vec<String> = sheet::harms(phone, one.id()).iter().map(detail::words).collect();
        wounds.sort();
        (one.title(), wounds, phone.told(&format!("{} falls.", one.title())))
    };
    party.chain(scene::foes(phone).into_iter().map(Any::from)).map(harm).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(6) })]

    #[test]
    fn a_gm_and_four_players_who_fight_apart_end_with_the_wounds_that_one_device_would_have(seed in any::<u64>()) {
        let (mut chance, mut gm) = (Chance(seed), Skirmish::new());
        for (name, foe) in [("Oak", "Rat"), ("Yew", "Crow")] {
            let character = gm.tap(creation::blank);
            gm.tap(|edit| edit.set(character, Character::NAME, name));
            gm.tap(|edit| foes::new_foe(edit, edit.scene(), foe));
            gm.give(character, "Knife");
        }
        let (party, foes) = (scene::party(&gm), scene::foes(&gm));
        let mut alone = gm.phone(&CampaignFile::whole(&gm.session), 9);
        let mut phones: Vec<Skirmish> = (2..6).map(|seed| gm.player(seed)).collect();
        phones.push(gm);
        let file = |phones: &[Skirmish], seat: usize, chance: &mut Chance| match party.get(seat) {
            Some(own) if chance.roll(2) == 1 => phones[seat].character_file(own.id()),
            _ => CampaignFile::players(&phones[seat].session),
        };
        let seat = |chance: &mut Chance| chance.roll(5) as usize - 1;

        for _ in 0..30 {
            let (from, to) = (seat(&mut chance), seat(&mut chance));
            let blow = Blow {
                actor: party.get(from).cloned().or_else(|| chance.pick(&party)).unwrap().id(),
                foe: chance.pick(&foes).unwrap().id(),
                faces: [chance.roll(6), chance.roll(6)],
                words: ["", "Cut", "Deep cut"][chance.roll(3) as usize - 1],
            };
            blow.play(&mut phones[from]);
            blow.play(&mut alone);
            if from != to && chance.roll(4) == 1 {
                let file = file(&phones, from, &mut chance);
                phones[to].merge(&file);
            }
        }
        let mut files: Vec<CampaignFile> = (0..5).map(|seat| file(&phones, seat, &mut chance)).collect();
        for phone in &mut phones {
            files.sort_by_cached_key(|_| chance.roll(1000));
            files.iter().for_each(|file| phone.merge(file));
            prop_assert_eq!(harm_done(phone), harm_done(&alone));
        }
    }
}

#[test]
fn the_gms_preview_opens_on_a_players_scene_and_foes_and_tells_a_scar_from_a_healed_wound() {
    let gm @ Skirmish { ash, .. } = Skirmish::new();
    let mut player = gm.player(2);
    let wound = player.harm(ash, "Stabbed side");
    player.tap(|edit| {
        let ford = scene::begin(edit);
        edit.set(ford, Scene::NAME, "The ford");
        foes::new_foe(edit, ford, "Toll troll");
        let scar = rest::heal(edit, wound).unwrap();
        edit.set(scar, Detail::NAME, "Thin line");
    });
    assert_eq!(
        preview::of(&gm.session, &CampaignFile::whole(&player.session)).changes[..3],
        [
            "New scene from a player: The ford, with foes of its own: Toll troll. It is kept apart from yours.",
            "New detail for Ash: Stabbed side (since crossed out).",
            "New scar for Ash: Thin line.",
        ]
    );
}
