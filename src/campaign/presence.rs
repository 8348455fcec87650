//! People who stand in a scene without being foes.

use super::{
    access::{cause::Cause, edit::Edit, lookup::Campaign},
    kinds::{Event, Foe, Happening, Person, Presence, Scene},
    typed::{id::Id, kind::Any},
};

/// Those who stand in a scene, in the order that they came, less any who are a foe there.
pub fn people_in(campaign: &Campaign, scene: Id<Scene>) -> Vec<Person> {
    let mut people = Vec::new();
    for person in staying(campaign, scene).iter().filter_map(|presence| campaign.get(presence.to())) {
        if !people.contains(&person) && !is_a_foe_in(campaign, person.id(), scene) {
            people.push(person);
        }
    }
    people
}

pub fn is_a_foe_in(campaign: &Campaign, person: Id<Person>, scene: Id<Scene>) -> bool {
    campaign.linked(Foe::SOURCE, person).iter().any(|foe| foe.owner() == scene)
}

/// The presences of those who have neither left a scene nor been removed.
pub fn staying(campaign: &Campaign, scene: Id<Scene>) -> Vec<Presence> {
    let mut presences = campaign.owned::<Presence>(scene);
    presences.retain(|presence| !presence.done() && campaign.get(presence.to()).is_some());
    presences
}

/// There is seldom more than one, but a merge that finds two people to be one leaves them both of theirs.
pub fn of(campaign: &Campaign, person: Id<Person>, scene: Id<Scene>) -> Vec<Presence> {
    staying(campaign, scene).into_iter().filter(|presence| presence.to() == person).collect()
}

/// Brings someone into a scene, unless they are there. One who is secret comes unseen.
pub fn bring_on(edit: &mut Edit, person: Id<Person>, scene: Id<Scene>, is_hidden: bool) {
    if edit.get(person).is_some() && of(edit, person, scene).is_empty() {
        let presence = place(edit, person, scene, is_hidden || edit.is_secret(person));
        tell(edit, presence, Happening::Enters);
    }
}

/// Someone leaves a scene. They stay in the web, with all that is known of them.
pub fn send_off(edit: &mut Edit, person: Id<Person>, scene: Id<Scene>) {
    let presences = of(edit, person, scene);
    if edit.read(scene, Any::SECRET) {
        // They have not come yet, so there is nothing to tell.
        for presence in &presences {
            edit.linked(Event::TARGET, presence.id()).iter().for_each(|line| edit.remove(line.id()));
        }
    } else if let Some(seen) = presences.iter().min_by_key(|presence| presence.secret()) {
        tell(edit, seen.id(), Happening::Leaves);
    }
    presences.iter().for_each(|presence| edit.set(presence.id(), Presence::DONE, true));
}

fn place(edit: &mut Edit, person: Id<Person>, scene: Id<Scene>, is_hidden: bool) -> Id<Presence> {
    // An unseen visit has a record of its own, or the next open one would give it away, and it would hide the last.
    let presence = if is_hidden {
        edit.create_in(scene)
    } else {
        edit.bring_about_in(&Cause::new(person.raw(), scene.raw().0).linking(Presence::TO, person), scene)
    };
    edit.set(presence, Presence::TO, person);
    edit.set(presence, Presence::DONE, false);
    edit.set(presence, Any::SECRET, is_hidden);
    edit.move_last(presence);
    presence
}

/// The line is as secret as the presence, and two devices that tell of one coming or going make one line.
fn tell(edit: &mut Edit, id: Id<Presence>, happening: Happening) {
    let Some(presence) = edit.get(id) else { return };
    let number = edit.linked(Event::TARGET, id).len() as u64 + 1;
    let line = edit.bring_about_in(&Cause::new(id.raw(), number).linking(Event::TARGET, id), presence.owner());
    edit.set(line, Event::ACTOR, presence.to().any());
    edit.set(line, Event::HAPPENING, happening);
}

/// Whether the players do not know that someone is in the scene being played.
pub fn is_hidden(campaign: &Campaign, person: Id<Person>) -> bool {
    let presences = of(campaign, person, campaign.scene());
    campaign.is_secret(person) || (!presences.is_empty() && presences.iter().all(|presence| presence.secret()))
}

/// Shows the players someone who is in the scene being played. The journal tells of their coming now.
pub fn reveal(edit: &mut Edit, person: Id<Person>) {
    for unseen in of(edit, person, edit.scene()).iter().filter(|presence| presence.secret()) {
        edit.linked(Event::TARGET, unseen.id()).iter().for_each(|line| edit.move_last(line.id()));
    }
    unveil(edit, person);
}

fn unveil(edit: &mut Edit, person: Id<Person>) {
    of(edit, person, edit.scene()).iter().for_each(|presence| edit.set(presence.id(), Any::SECRET, false));
    edit.set(person, Any::SECRET, false);
    // A region that is still secret would hide them, and must not be given away with them.
    if edit.is_secret(person) {
        edit.set(person, Person::REGION, None);
    }
}

/// As a scene begins, those prepared for it are revealed unless marked hidden, and a place has those who were left there.
pub(super) fn raise_the_curtain(edit: &mut Edit, scene: Id<Scene>) {
    for presence in staying(edit, scene).iter().filter(|presence| !presence.secret()) {
        unveil(edit, presence.to());
    }
    let visits = edit.read(scene, Scene::PLACE).map(|place| edit.latest(Scene::PLACE, place, 2)).unwrap_or_default();
    for last in visits.iter().filter(|visit| visit.id() != scene) {
        for presence in staying(edit, last.id()) {
            place(edit, presence.to(), scene, presence.secret());
        }
    }
}
