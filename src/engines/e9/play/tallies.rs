//! What an adventure has added up to since the party last came home, and the experience for it.

use super::{
    adjustment, careers, creature, effect,
    facts::{self, Fact},
    followers, health,
    news::News,
};
use crate::{
    campaign::{
        Campaign, Edit, Id,
        kinds::{Change, Character, Creature, Event, Foe, Happening, Person, Root, Scene},
        sums,
    },
    engines::e9::records::Timer,
    rules::{
        Word,
        e9::{Role, mark::Mark, tally::Tally},
    },
};

/// The levels of the foes who have fallen or fled.
fn defeated(campaign: &Campaign, since: i64) -> i32 {
    let scenes = campaign.all::<Scene>().into_iter().filter(|scene| !scene.secret());
    let foes = scenes.flat_map(|scene| campaign.owned::<Foe>(scene.id()));
    let is_beaten = |one: &Creature| {
        let when = if creature::is_down(one) { fell_at(campaign, one) } else { fled_at(campaign, one) };
        when > Some(since)
    };
    let worth = |foe: Foe| {
        let count = creature::members(campaign, foe.id()).iter().filter(|one| is_beaten(one)).count();
        foe.get(Creature::BULK).worth(foe.get(Creature::LEVEL)).saturating_mul(count as i32)
    };
    foes.map(worth).fold(0, i32::saturating_add)
}

/// When one who is down was felled, or was put down by hand.
fn fell_at(campaign: &Campaign, one: &Creature) -> Option<i64> {
    let fall = health::falls(campaign, one.id()).last().map(|fall| fall.order());
    fall.or_else(|| set_at(one, Creature::HP.name()).max(set_at(one, Creature::DEAD.name())))
}

/// A panic that was for a time counts even once it has run out.
fn fled_at(campaign: &Campaign, one: &Creature) -> Option<i64> {
    let timed = campaign.owned::<Timer>(one.id()).into_iter().rfind(|timer| timer.mark() == Mark::Panicked);
    let untimed = set_at(one, Creature::MARKED.name()).filter(|_| one.marked().contains(Mark::Panicked));
    timed.map(|timer| timer.order()).max(untimed)
}

/// When a field was last written.
fn set_at(one: &Creature, field: &str) -> Option<i64> {
    one.untyped().cell(field)?.stamp.time.try_into().ok()
}

/// The worth of the finds that were taken or split. Those with an effect are magic, and do not count.
fn recovered(campaign: &Campaign, since: i64) -> i32 {
    let is_a_find = |event: &Event| {
        event.order() > since
            && matches!(event.happening(), Happening::Takes | Happening::Splits)
            && event.target().is_none()
            && campaign.recall(event.item()).is_none_or(|item| effect::source::of(&item).is_none())
    };
    campaign.all::<Event>().iter().filter(|event| is_a_find(event)).map(Event::amount).fold(0, i32::saturating_add)
}

/// Format 1 had no homecoming, so its last award to the whole party stands for one.
fn last_old_award(campaign: &Campaign) -> Option<i64> {
    let is_one = |event: &Event| event.name() == "The party gains 1 experience.";
    campaign.all::<Event>().into_iter().rfind(is_one).map(|event| event.order())
}

/// What play has counted and the table has added by hand, in the order of [`Tally`].
pub fn counts(campaign: &Campaign) -> [i32; 4] {
    let since = campaign.root().homecoming().or_else(|| last_old_award(campaign)).unwrap_or(i64::MIN);
    let adjustments = campaign.root().adjustments();
    let adjusted = |tally: Tally, counted: i32| counted.saturating_add(adjustment::read(&adjustments, tally.key()));
    let foes = adjusted(Tally::Foes, defeated(campaign, since));
    let treasure = adjusted(Tally::Treasure, recovered(campaign, since));
    [foes, treasure, adjusted(Tally::Magic, 0), adjusted(Tally::Faith, foes)]
}

pub fn count(campaign: &Campaign, tally: Tally) -> i32 {
    counts(campaign)[tally.index()]
}

pub fn set(edit: &mut Edit, tally: Tally, to: i32) {
    let shifted = adjustment::shifted(&edit.root().adjustments(), tally.key(), to - count(edit, tally));
    edit.set(Root::ID, Root::ADJUSTMENTS, shifted);
}

/// The number that a tally must exceed.
pub fn bar(campaign: &Campaign, tally: Tally) -> i32 {
    let followers =
        campaign.flagged(Person::ALLY, true).into_iter().filter(|one| followers::is_one(campaign, one.id().into()));
    let levels =
        creature::party(campaign).into_iter().map(|one| one.level()).chain(followers.map(|one| one.level().max(1)));
    tally.bar(levels.fold(0, i32::saturating_add))
}

/// The tally of the class in which a character is rising.
fn tally_of(one: &Character) -> Tally {
    let career = careers::rising(one);
    match career.role {
        Role::Fighter => Tally::Foes,
        Role::Expert => Tally::Treasure,
        Role::MagicUser if career.is_arcane => Tally::Magic,
        Role::MagicUser => Tally::Faith,
    }
}

/// What each would gain by coming home now. Retainers gain none.
pub fn earnings(campaign: &Campaign) -> Vec<(Id<Character>, i32)> {
    let counts = counts(campaign);
    let earning = |one: &Character| match tally_of(one) {
        _ if careers::is_priest(one) && campaign.root().murder() => 0,
        tally => 1 + i32::from(counts[tally.index()] > bar(campaign, tally)),
    };
    creature::adventurers(campaign).iter().filter(|one| !one.retainer()).map(|one| (one.id(), earning(one))).collect()
}

/// `Brann 2, Tansy 1`.
pub fn earnings_in_words(campaign: &Campaign) -> String {
    let each = earnings(campaign).into_iter().map(|(one, gain)| format!("{} {gain}", campaign.title(one)));
    each.collect::<Vec<_>>().join(", ")
}

/// Gives the adventure's experience, and starts the tallies again.
pub fn come_home(edit: &mut Edit) {
    let (earnings, event) = (earnings(edit), facts::open_event(edit, None, None));
    let mut gains = Vec::new();
    for (one, gain) in earnings {
        let change = sums::add(edit, one, Character::EXPERIENCE, gain, event.any());
        edit.set(change, Change::BY_HAND, true);
        gains.push(Fact::counted(one.any(), News::Earns, gain));
    }
    facts::tell(edit, event, &[vec![Fact::counted(None, News::ComesHome, 0)], gains]);
    edit.set(Root::ID, Root::HOMECOMING, edit.get(event).map(|event| event.order()));
    edit.set(Root::ID, Root::ADJUSTMENTS, "");
    edit.set(Root::ID, Root::MURDER, false);
    edit.set(Root::ID, Root::LEAGUES, 0);
    edit.label("the homecoming");
}
