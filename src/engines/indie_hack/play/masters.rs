//! Masters: oaths, orders, being called to account, and overthrow.

use super::{incidents, owed, sheet, suggestions};
use crate::{
    campaign::{
        Campaign, Edit, Id, detail,
        kinds::{Anyone, Character, Detail, Oath, Person},
        people,
        wording::{joined, when},
    },
    engines::indie_hack::{
        records::{Order, Roll},
        terms::{Incident, Occasion},
    },
    rules::indie_hack::{Overthrow, Tone},
};

/// How many details new Masters start with.
const MOTIVES: usize = 2;

/// It ends a suggested order that is an evil deed.
const EVIL: &str = "(evil)";

/// The oaths that bind a character now. A pack without Masters has none.
pub fn oaths(campaign: &Campaign, character: Id<Character>) -> Vec<Oath> {
    let mut oaths = campaign.owned::<Oath>(character);
    oaths.retain(|oath| oath.crossed().is_none() && campaign.get(oath.to()).is_some() && !campaign.pack().no_masters());
    oaths
}

/// Every character's [`oaths`].
pub fn all_oaths(campaign: &Campaign) -> Vec<Oath> {
    campaign.all::<Character>().iter().flat_map(|character| oaths(campaign, character.id())).collect()
}

/// The Masters whom a character serves, once each.
pub fn of(campaign: &Campaign, character: Id<Character>) -> Vec<Anyone> {
    sworn_to(campaign, &oaths(campaign, character))
}

/// The Masters whom anyone serves.
fn served(campaign: &Campaign) -> Vec<Anyone> {
    sworn_to(campaign, &all_oaths(campaign))
}

/// Those whom other characters serve, and this one does not.
pub fn served_by_others(campaign: &Campaign, character: Id<Character>) -> Vec<Anyone> {
    let (own, mut masters) = (of(campaign, character), served(campaign));
    masters.retain(|master| !own.contains(master));
    masters
}

fn sworn_to(campaign: &Campaign, oaths: &[Oath]) -> Vec<Anyone> {
    let mut masters = Vec::new();
    for master in oaths.iter().filter_map(|oath| campaign.get(oath.to())) {
        if !masters.contains(&master) {
            masters.push(master);
        }
    }
    masters
}

/// Names for a character's new Masters, which no one's have or had.
pub fn suggested_names(campaign: &Campaign, character: Id<Character>) -> Vec<String> {
    let taken: Vec<String> = sworn_to(campaign, &campaign.all::<Oath>()).iter().map(Anyone::name).collect();
    suggestions::offer(campaign, Occasion::Master, "", character.raw(), &taken)
}

pub fn swear(edit: &mut Edit, character: Id<Character>, master: impl Into<Id<Anyone>>) {
    let master = master.into();
    if oaths(edit, character).iter().all(|oath| oath.to() != master) {
        let oath = edit.create_in::<Oath>(character);
        edit.set(oath, Oath::TO, master);
        edit.set(oath, Oath::SCENE, edit.scene());
    }
}

/// Swears a character to Masters of the player's own making, who are the player's to describe.
pub fn swear_to_own(edit: &mut Edit, character: Id<Character>, name: &str) -> Id<Person> {
    let master = people::add_person(edit, None, name);
    swear(edit, character, master);
    master
}

/// Swears a character to new Masters, whose starting details are suggested and can be reworded.
pub fn swear_to_new(edit: &mut Edit, character: Id<Character>, name: &str) -> Id<Person> {
    let master = swear_to_own(edit, character, name);
    for _ in 0..MOTIVES {
        let motive = edit.create_in::<Detail>(master);
        owed::write(edit, motive, &suggestions::first(edit, motive).unwrap_or_default());
    }
    master
}

/// Goals and methods for Masters who lack their starting details.
pub fn suggested_motives(campaign: &Campaign, master: Id<Anyone>) -> Vec<String> {
    let taken: Vec<String> = campaign.owned::<Detail>(master).iter().map(Detail::name).collect();
    if taken.len() >= MOTIVES || campaign.get_as::<Person>(master).is_none() {
        return Vec::new();
    }
    suggestions::offer(campaign, Occasion::Motive, "", master.raw(), &taken)
}

/// Orders that suit the name and details of an oath's Masters, and that it has not had.
pub fn suggested_orders(campaign: &Campaign, oath: &Oath) -> Vec<String> {
    let motives = detail::in_force(campaign, oath.to());
    let tags: Vec<String> = motives.iter().map(Detail::name).chain([campaign.title(oath.to())]).collect();
    let given = campaign.owned::<Order>(oath.id());
    let taken: Vec<String> = given.iter().flat_map(|it| [it.name(), format!("{} {EVIL}", it.name())]).collect();
    suggestions::offer(campaign, Occasion::Order, &tags.join(" "), oath.id().raw(), &taken)
}

/// Gives one of the [`suggested_orders`].
pub fn give_order(edit: &mut Edit, oath: Id<Oath>, words: &str) {
    let order = edit.create_named_in::<Order>(oath, words.trim_end_matches(EVIL));
    edit.set(order, Order::EVIL, words.ends_with(EVIL));
}

pub fn has_open_orders(campaign: &Campaign, oath: &Oath) -> bool {
    campaign.owned::<Order>(oath.id()).iter().any(|order| !order.done())
}

/// Calls the holder of an oath to account, or accepts their atonement.
pub fn toggle_called(edit: &mut Edit, oath: Id<Oath>) {
    edit.toggle(oath, Oath::CALLED);
    let Some(oath) = edit.get(oath) else { return };
    let incident = if oath.called() { Incident::Call } else { Incident::Atonement };
    incidents::note(edit, incident, oath.owner(), oath.to());
}

/// Notes an evil deed that was done or allowed with no order written for it.
pub fn add_evil_deed(edit: &mut Edit, oath: Id<Oath>, name: &str) {
    let deed = edit.create_named_in::<Order>(oath, name);
    edit.set(deed, Order::EVIL, true);
    edit.set(deed, Order::DONE, true);
}

pub fn count(campaign: &Campaign, character: Id<Character>) -> Overthrow {
    let mut held = people::held(campaign, character);
    held.retain(|relationship| !campaign.is_secret(relationship.id()));
    let of_tone = |tone| held.iter().filter(|relationship| relationship.tone() == tone).count();
    let orders = oaths(campaign, character).into_iter().flat_map(|oath| campaign.owned::<Order>(oath.id()));
    Overthrow {
        positives: of_tone(Tone::Positive),
        negatives: of_tone(Tone::Negative),
        evil_deeds: orders.filter(|order| order.evil() && order.done()).count(),
        wounds: sheet::harms(campaign, character).len(),
    }
}

/// The [`count`], and what it allows.
pub fn count_in_words(campaign: &Campaign, character: Id<Character>) -> String {
    let count @ Overthrow { positives, negatives, evil_deeds, wounds } = count(campaign, character);
    let verdict =
        if count.is_allowed() { "An overthrow can be tried" } else { "Not yet strong enough to overthrow them" };
    let weights = [(negatives, "negative"), (evil_deeds, "for evil deeds"), (wounds, "for wounds")];
    let weights = joined(&weights.map(|(count, what)| when(count > 0, &format!("{count} {what}"))), ", ");
    let weights = when(!weights.is_empty(), &format!(" ({weights})"));
    format!("{verdict}: positive ties count {positives}, and must outnumber {}{weights}.", count.against())
}

/// Who serves whom, and the orders that are still open.
pub fn oath_in_words(campaign: &Campaign, oath: &Oath) -> String {
    let orders = campaign.owned::<Order>(oath.id());
    let open: Vec<String> = orders.iter().filter(|order| !order.done()).map(|order| order.title()).collect();
    let orders = if open.is_empty() { "no orders".to_owned() } else { open.join("; ") };
    format!("{}{}: {orders}", people::direction(campaign, oath), when(oath.called(), " (called to account)"))
}

/// Destroyed Masters bind no one. An exploit after the dice can still save them.
pub(super) fn settle_overthrow(edit: &mut Edit, roll: &Roll, succeeded: bool) {
    let Some(master) = edit.recall(roll.target()).and_then(|target| target.as_a::<Anyone>()) else { return };
    for oath in edit.linked(Oath::TO, master.id()) {
        if oath.crossed().is_none() || oath.roll() == Some(roll.id()) {
            edit.set(oath.id(), Oath::CROSSED, succeeded.then(|| roll.owner()));
            edit.set(oath.id(), Oath::ROLL, succeeded.then(|| roll.id()));
        }
    }
}
