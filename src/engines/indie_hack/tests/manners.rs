//! Fights, talk, searches and feats: where their details land, and the words that they offer.

use super::*;
use crate::campaign::{
    ids, presence,
    tests::{last_told, opened},
};

/// Ash and Elm before an abbess, with no foe.
pub(super) fn audience(pack: &str) -> (Skirmish, Id<Person>) {
    let mut game @ Skirmish { ghoul, .. } = Skirmish::with_pack(pack);
    game.tap(|edit| edit.remove(ghoul));
    let abbess = game.meet("Abbess");
    (game, abbess)
}

impl Skirmish {
    pub(super) fn meet(&mut self, name: &str) -> Id<Person> {
        self.tap(|edit| people::introduce(edit, edit.scene(), name, false))
    }

    fn sort(&self, roll: Id<Roll>) -> (Manner, bool) {
        (manner::of(self, &self.the(roll)), manner::is_dangerous(self, &self.the(roll)))
    }

    /// Gives Ash the skill of this name from the pack's classes.
    pub(super) fn learn(&mut self, name: &str) -> Id<Skill> {
        let (ash, template) = (self.ash, self.the(self.session.find::<Skill>(name)));
        self.tap(|edit| creation::take(edit, ash, &template))
    }

    /// Rolls Ash's Clever, and writes the first detail with these words.
    pub(super) fn talk(&mut self, margin: i32, words: &str) -> Id<Detail> {
        let roll = self.open(Purpose::Plain, Attribute::Clever);
        let detail = self.settle(roll, margin)[0].id();
        self.tap(|edit| owed::write(edit, detail, words));
        detail
    }

    /// Four words are offered for a detail, all from the lists for this occasion.
    #[track_caller]
    fn assert_offers(&self, detail: &Detail, occasion: Occasion) {
        let offered = suggestions::for_detail(self, detail.id());
        let lists = lists::of(self, occasion);
        let is_listed = |words: &String| lists.iter().any(|list| list.text.lines().any(|line| line == words));
        assert!(offered.len() == 4 && offered.iter().all(is_listed), "{occasion:?}: {offered:?}");
    }
}

#[test]
fn a_lie_lands_on_the_abbess_whether_it_is_won_or_lost_and_wounds_no_one() {
    let (mut game, abbess) = audience("Fantasy");
    let (ash, lie) = (game.ash, game.learn("Barefaced lie"));
    let believed = "Believes every word, Takes us for nobility, Blames someone else, Will repeat the tale, \
        Ashamed to have doubted, Sure we are expected";
    let doubted = "Smells a lie, Wants proof, Plays along, for now, Knows the true story, Sends someone to ask, \
        Will check every word";
    for (margin, tone, suited) in [(2, Tone::Positive, believed), (-2, Tone::Negative, doubted)] {
        let roll = game.tap(|edit| challenge::open_with(edit, ash, Purpose::Skill, lie));
        assert_eq!(story::title(&game, &game.the(roll)), "Ash uses Barefaced lie on Abbess");
        let detail = game.settle(roll, margin).remove(0);
        assert_eq!((detail.owner(), detail.tone(), detail.harm()), (abbess.any(), tone, Harm::None));
        let offered = suggestions::for_detail(&game, detail.id());
        assert!(offered.len() == 4 && offered.iter().all(|words| suited.contains(words)), "{offered:?}");
    }
}

#[test]
fn the_sort_is_guessed_from_the_action_and_only_danger_wounds() {
    use Attribute::{Clever, Precise, Tough};
    let mut game @ Skirmish { ghoul, .. } = Skirmish::new();
    let leap = game.open(Purpose::Plain, Precise);
    assert_eq!(game.sort(leap), (Manner::Feat, true), "with a foe about");
    game.tap(|edit| edit.remove(ghoul));
    for (purpose, attribute, sort, harm) in [
        (Purpose::Attack, Tough, Manner::Fight, Harm::Damage),
        (Purpose::Plain, Tough, Manner::Feat, Harm::None),
        (Purpose::Plain, Precise, Manner::Feat, Harm::None),
        (Purpose::Plain, Clever, Manner::Search, Harm::None),
        (Purpose::Investigate, Clever, Manner::Search, Harm::None),
        (Purpose::Save, Tough, Manner::Feat, Harm::Damage),
        (Purpose::Save, Precise, Manner::Feat, Harm::Damage),
        (Purpose::Save, Clever, Manner::Feat, Harm::None),
    ] {
        let roll = game.open(purpose, attribute);
        assert_eq!((game.sort(roll).0, game.settle(roll, -2)[0].harm()), (sort, harm), "{purpose:?} {attribute:?}");
    }
}

#[test]
fn a_skills_sort_is_guessed_from_its_words_unless_its_hack_says() {
    let fantasy = [("Cleave", Manner::Fight), ("Run to ground", Manner::Search), ("Light fingers", Manner::Feat)];
    let modern = [("Lean on them", Manner::Talk), ("Read the room", Manner::Search), ("Talk down", Manner::Talk)];
    for (pack, skills) in [("Fantasy", fantasy), ("Modern", modern)] {
        let mut game = Skirmish::with_pack(pack);
        for (name, sort) in skills {
            let skill = game.learn(name);
            assert_eq!(manner::of_skill(&game.the(skill)), sort, "{name}");
            game.tap(|edit| edit.set(skill, Skill::MANNER, Manner::Feat));
            assert_eq!(manner::of_skill(&game.the(skill)), Manner::Feat);
        }
    }
}

#[test]
fn each_sort_offers_its_own_words_in_both_packs_and_in_a_pack_that_predates_them() {
    use Attribute::{Clever, Precise, Tough};
    for (pack, is_old) in [("Fantasy", false), ("Modern", false), ("Fantasy", true), ("Modern", true)] {
        let (mut game, abbess) = audience(pack);
        if is_old {
            let mut later = game.owned::<Suggestion>(Pack::ID);
            later.retain(|list| matches!(list.occasion(), Occasion::Sway | Occasion::Rebuff | Occasion::Find));
            game.tap(|edit| later.iter().for_each(|list| edit.remove(list.id())));
        }
        let roll = |game: &mut Skirmish, purpose, attribute, margin, place: usize, occasion| {
            let roll = game.open(purpose, attribute);
            let detail = game.settle(roll, margin).remove(place);
            game.assert_offers(&detail, occasion);
        };
        roll(&mut game, Purpose::Plain, Clever, 2, 0, Occasion::Sway);
        roll(&mut game, Purpose::Plain, Clever, -2, 0, Occasion::Rebuff);
        roll(&mut game, Purpose::Plain, Clever, 1, 1, Occasion::Fluster);
        roll(&mut game, Purpose::Plain, Clever, -1, 1, Occasion::Sway);
        roll(&mut game, Purpose::Plain, Clever, -3, 1, Occasion::Mood);
        game.tap(|edit| presence::send_off(edit, abbess, edit.scene()));
        roll(&mut game, Purpose::Plain, Clever, 2, 0, Occasion::Find);
        roll(&mut game, Purpose::Plain, Clever, -2, 0, Occasion::Omen);
        roll(&mut game, Purpose::Plain, Tough, 2, 0, Occasion::Stunt);
        roll(&mut game, Purpose::Plain, Precise, -2, 0, Occasion::Mishap);
        roll(&mut game, Purpose::Save, Precise, -2, 0, Occasion::Hurt);
        let has_lawyers = lists::of(&game, Occasion::Rebuff).iter().any(|list| list.text.contains("Wants a lawyer"));
        assert_eq!(has_lawyers, pack == "Modern");
    }
}

#[test]
fn a_hacks_own_list_takes_the_place_of_those_that_are_lent() {
    let (mut game, _) = audience("Fantasy");
    game.tap(|edit| edit.owned::<Suggestion>(Pack::ID).iter().for_each(|list| edit.remove(list.id())));
    assert!(lists::of(&game, Occasion::Sway).is_empty(), "an empty hack stays empty");
    game.tap(|edit| {
        let list = edit.create_in::<Suggestion>(Pack::ID);
        edit.set(list, Suggestion::OCCASION, Occasion::Sway);
        edit.set(list, Suggestion::TEXT, "Opens a channel");
    });
    let detail = game.talk(2, "");
    assert_eq!(suggestions::for_detail(&game, detail), ["Opens a channel"]);
}

#[test]
fn a_tap_changes_the_sort_or_the_danger_until_a_detail_is_written() {
    let (mut game, abbess) = audience("Fantasy");
    let (ash, roll) = (game.ash, game.open(Purpose::Plain, Attribute::Tough));
    for (sort, target) in [(Manner::Talk, abbess.into()), (Manner::Feat, None)] {
        game.tap(|edit| challenge::set_manner(edit, roll, sort));
        assert_eq!((game.sort(roll), game.the(roll).target()), ((sort, false), target));
    }
    let detail = game.settle(roll, -2)[0].id();
    game.tap(|edit| challenge::toggle_danger(edit, roll));
    game.tap(|edit| owed::write(edit, detail, "Torn muscle"));
    game.tap(|edit| challenge::toggle_danger(edit, roll));
    assert_eq!((game.filled(ash), game.sort(roll)), (1, (Manner::Feat, true)));
}

#[test]
fn a_roll_stays_as_safe_as_it_was_when_foes_come_later() {
    let (mut game, _) = audience("Fantasy");
    let roll = game.play(Purpose::Plain, -2)[0].roll().unwrap();
    game.tap(|edit| foes::new_foe(edit, edit.scene(), "Wolf"));
    assert_eq!(game.sort(roll), (Manner::Feat, false));
}

#[test]
fn talk_goes_on_with_the_last_listener_and_no_bystander_is_attacked_while_a_foe_stands() {
    let (mut game, _) = audience("Fantasy");
    let (elm, porter) = (game.elm, game.meet("Porter"));
    let first = game.open(Purpose::Plain, Attribute::Clever);
    game.tap(|edit| challenge::set_target(edit, first, porter.into()));
    game.settle(first, 2);
    for actor in [game.ash, elm] {
        let next = game.tap(|edit| challenge::open(edit, actor, Purpose::Plain, Attribute::Clever));
        assert_eq!(game.the(next).target(), porter.into());
    }
    let wolf = game.tap(|edit| foes::new_foe(edit, edit.scene(), "Wolf"));
    let attack = game.open(Purpose::Attack, Attribute::Tough);
    assert_eq!(game.the(attack).target(), wolf.into());
    game.tap(|edit| challenge::set_target(edit, attack, porter.into()));
    assert!(game.warns(attack, "Porter can be wounded, but cannot fall"));
    let blow = game.settle(attack, 2).remove(0);
    game.assert_offers(&blow, Occasion::Wound);
}

#[test]
fn a_detail_on_a_person_is_exploited_for_the_side_that_won_it() {
    let (mut game, _) = audience("Fantasy");
    let details = [game.talk(2, "Trusts us"), game.talk(-2, "Takes offence")];
    let roll = game.open(Purpose::Plain, Attribute::Clever);
    for (detail, light) in details.into_iter().zip([-1, 0]) {
        assert!(exploit::offers(&game, &game.the(roll), false).iter().any(|offer| offer.id() == detail));
        game.tap(|edit| exploit::toggle(edit, roll, detail));
        assert_eq!(game.sums(roll).light_modifier, light);
    }
}

#[test]
fn a_detail_about_a_person_becomes_one_relationship_though_two_phones_make_it() {
    let (mut gm, abbess) = audience("Fantasy");
    let (ash, detail) = (gm.ash, gm.talk(-2, "Smells a lie"));
    assert_eq!(
        last_told(&gm),
        "Ash speaks with Abbess, but strikes a wrong note. Something changes in Abbess: Smells a lie."
    );
    let mut phone = gm.player(2);
    for device in [&mut gm, &mut phone] {
        let pairing = bonds::likeliest(device, &device.the(detail)).unwrap();
        device.tap(|edit| bonds::make(edit, detail, pairing));
    }
    gm.merge(&phone.character_file(ash));
    let held = people::held(&gm, abbess);
    let told: Vec<_> = held.iter().map(|it| (it.to(), it.tone(), it.name())).collect();
    assert_eq!(told, [(ash.into(), Tone::Negative, "Smells a lie".to_owned())]);
    assert!(detail::shown(&gm, abbess).is_empty());

    gm.tap(scene::begin);
    gm.meet("Abbess");
    let roll = gm.open(Purpose::Plain, Attribute::Clever);
    assert_eq!(exploit::offers(&gm, &gm.the(roll), false), [held[0].clone().into()]);
    gm.tap(|edit| exploit::toggle(edit, roll, held[0].id()));
    assert_eq!(gm.sums(roll).light_modifier, 1);
}

#[test]
fn a_relationship_keeps_its_details_secrecy_and_mark() {
    let (mut game, _) = audience("Fantasy");
    let detail = game.talk(2, "Zorgle");
    let roll = game.open(Purpose::Plain, Attribute::Clever);
    game.tap(|edit| exploit::toggle(edit, roll, detail));
    game.tap(|edit| edit.set(detail, Any::SECRET, true));
    let pairing = bonds::likeliest(&game, &game.the(detail)).unwrap();
    game.tap(|edit| bonds::make(edit, detail, pairing));
    assert!(exploit::is_spent(&game, bonds::made_of(&game, detail).unwrap(), None));
    assert!(!CampaignFile::players(&game.session).to_json().contains("Zorgle"));
}

#[test]
fn someone_hidden_is_no_target_and_the_rolls_at_them_leave_the_players_copy() {
    let (mut gm, abbess) = audience("Fantasy");
    let roll = gm.talk(2, "Zorgle");
    let roll = gm.the(roll).roll().unwrap();
    gm.tap(|edit| edit.set(abbess, Any::SECRET, true));
    let text = CampaignFile::players(&gm.session).to_json();
    assert!(!text.contains("Abbess") && !text.contains("Zorgle") && gm.player(2).get(roll).is_none());
    let next = gm.open(Purpose::Plain, Attribute::Clever);
    assert!(challenge::target_choices(&gm, &gm.the(next)).is_empty());
}

#[test]
fn masters_suggest_orders_that_suit_them_and_an_evil_one_counts_against_an_overthrow() {
    let mut game @ Skirmish { ash, .. } = Skirmish::with_pack("Modern");
    game.tap(|edit| {
        let firm = people::add_person(edit, None, "The Firm");
        masters::swear(edit, ash, firm);
    });
    let (oath, evil) = (masters::oaths(&game, ash).remove(0), "Take the shop as payment (evil)".to_owned());
    assert!(masters::suggested_orders(&game, &oath).contains(&evil));
    game.tap(|edit| masters::give_order(edit, oath.id(), &evil));
    assert!(!masters::suggested_orders(&game, &oath).contains(&evil));
    let order = game.owned::<Order>(oath.id()).remove(0);
    game.tap(|edit| edit.set(order.id(), Order::DONE, true));
    assert_eq!((order.name().as_str(), masters::count(&game, ash).evil_deeds), ("Take the shop as payment", 1));
}

#[test]
fn a_campaign_of_format_1_is_lent_words_for_talk_and_orders() {
    let file = CampaignFile::read(include_bytes!("../../../../tests/formats/v1/indie-hack.json"), 1 << 50).unwrap();
    let campaign = opened(&file, &Phone::new(1)).campaign();
    assert!(campaign.owned::<Suggestion>(Pack::ID).iter().all(|list| list.occasion() != Occasion::Rebuff));
    assert!(lists::of(&campaign, Occasion::Rebuff).iter().any(|list| list.text.contains("Demands an oath")));
    assert_eq!(masters::suggested_orders(&campaign, &masters::all_oaths(&campaign)[0]).len(), 4);
}

#[test]
fn a_save_with_no_enemy_offers_a_feats_words() {
    for pack in ["Fantasy", "Modern"] {
        let (mut game, _) = audience(pack);
        let won = game.open(Purpose::Save, Attribute::Precise);
        for detail in game.settle(won, 3) {
            game.assert_offers(&detail, Occasion::Stunt);
        }
        let lost = game.open(Purpose::Save, Attribute::Precise);
        let scene_detail = game.settle(lost, -3).remove(1);
        let offered = suggestions::for_detail(&game, scene_detail.id());
        let suited = "The light gutters, The ground gives way, The noise carries, The way back is blocked, Something \
            else is coming, Sirens, closing, The lights go out, Someone is filming, The way out is blocked, An alarm rings";
        assert!(offered.len() == 4 && offered.iter().all(|words| suited.contains(words)), "{offered:?}");
    }
}

#[test]
fn a_skill_wins_words_of_its_own() {
    for (name, list) in [
        ("Raise a corpse", "Raised dead"),
        ("Borrowed shape", "Beast shapes"),
        ("Bid the water", "Water"),
        ("Shape stone", "Stone"),
        ("Dreadful cry", "Player frightens"),
        ("Set a snare", "Player sets a snare"),
    ] {
        let mut game @ Skirmish { ash, ghoul, .. } = Skirmish::new();
        game.tap(|edit| edit.remove(ghoul));
        let skill = game.learn(name);
        let roll = game.tap(|edit| challenge::open_with(edit, ash, Purpose::Skill, skill));
        let detail = game.settle(roll, 2).remove(0);
        let lists = game.owned::<Suggestion>(Pack::ID);
        let suited = lists.iter().rfind(|it| it.name() == list).unwrap().text();
        let offered = suggestions::for_detail(&game, detail.id());
        assert!(offered.len() == 4 && offered.iter().all(|words| suited.contains(words)), "{name}: {offered:?}");
    }
}

#[test]
fn a_find_can_be_exploited_in_the_next_scene_and_an_omen_cannot() {
    let mut game = Skirmish::new();
    let find = game.talk(2, "A key on a nail");
    assert_eq!(last_told(&game), "Ash looks around, and it goes well. The search turns something up: A key on a nail.");
    game.talk(-2, "A cold spot");
    for expected in [vec![find.into()], Vec::<Id<Written>>::new()] {
        game.tap(scene::begin);
        let roll = game.open(Purpose::Attack, Attribute::Tough);
        assert_eq!(ids(&exploit::offers(&game, &game.the(roll), false)), expected);
    }
}

#[test]
fn the_journal_quotes_what_is_exploited_and_says_who_speaks_as_i() {
    let mut game @ Skirmish { ash, .. } = Skirmish::new();
    let burden = game.harm(ash, "Sees double");
    let roll = game.open(Purpose::Save, Attribute::Precise);
    game.tap(|edit| exploit::toggle(edit, roll, burden));
    let detail = game.settle(roll, 2)[0].id();
    game.tap(|edit| owed::write(edit, detail, "I roll clear"));
    assert_eq!(
        last_told(&game),
        "Ash, hampered by “Sees double”, braces for the worst, and it goes well. As Ash tells it: I roll clear."
    );
}

#[test]
fn a_skill_says_which_sort_is_guessed_for_it() {
    let mut game = Skirmish::new();
    let lie = game.learn("Barefaced lie");
    assert_eq!(manner::guess_in_words(&game.the(lie)), "As it stands, that gives Talk.");
    game.tap(|edit| edit.set(lie, Skill::MANNER, Manner::Feat));
    assert_eq!(manner::guess_in_words(&game.the(lie)), "");
}
