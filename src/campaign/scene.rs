//! Scenes, and who is in them.

use std::collections::HashSet;

use super::{
    access::{edit::Edit, lookup::Campaign},
    journal,
    kinds::{Character, Foe, Person, Root, Scene},
    people::oaths_to,
    presence,
    typed::{id::Id, kind::Any},
};

/// How many scenes may be prepared after the last that was played, and it still be found.
const RECENT: usize = 24;

/// Starts a new scene in the same region. Marks are made against a scene's id, so they lapse by themselves.
pub fn begin(edit: &mut Edit) -> Id<Scene> {
    let played = played(edit).into_iter().filter(|scene| !is_stray(edit, scene));
    let scene = edit.create_named(&format!("Scene {}", played.count() + 1));
    edit.set(scene, Scene::REGION, edit.read(edit.scene(), Scene::REGION));
    enter(edit, scene);
    scene
}

/// Makes `scene` the one being played, revealing it if it was prepared in secret.
pub fn enter(edit: &mut Edit, scene: Id<Scene>) {
    edit.move_last(scene);
    edit.set(scene, Any::SECRET, false);
    edit.set(scene, Scene::BEGAN, edit.now());
    edit.set(scene, Scene::EVENING, edit.root().evening());
    edit.set(Root::ID, Root::SCENE, scene);
    presence::raise_the_curtain(edit, scene);
}

/// Goes back to a scene that was played before. Its foes and marks are as they were left.
pub fn reopen(edit: &mut Edit, scene: Id<Scene>) {
    if let Some(scene) = edit.get(scene).filter(|scene| !scene.secret()) {
        // A place's foes and details are with its newest visit.
        let newest = scene.place().and_then(|place| edit.latest(Scene::PLACE, place, 1).pop());
        edit.label("the return to a scene");
        edit.set(Root::ID, Root::SCENE, newest.unwrap_or(scene).id());
    }
}

/// Whether a player began a scene only to follow the GM, and did nothing in it.
pub fn is_stray(campaign: &Campaign, scene: &Scene) -> bool {
    scene.is_a_players() && scene.id() != campaign.scene() && journal::entries(campaign, scene.id()).is_empty()
}

/// The scenes played so far, oldest first. One that is prepared is secret until then.
pub fn played(campaign: &Campaign) -> Vec<Scene> {
    campaign.all::<Scene>().into_iter().filter(|scene| !scene.secret()).collect()
}

/// The last `most` scenes that were played, but for the one being played, newest first.
pub fn lately_played(campaign: &Campaign, most: usize) -> Vec<Scene> {
    let scenes = campaign.recent::<Scene>(most + RECENT).into_iter().rev();
    scenes
        .filter(|scene| !scene.secret() && scene.id() != campaign.scene() && !is_stray(campaign, scene))
        .take(most)
        .collect()
}

/// The scene before the one being played.
pub fn previous(campaign: &Campaign) -> Option<Id<Scene>> {
    let now = campaign.scene();
    let earlier = campaign.recent::<Scene>(RECENT).into_iter().take_while(|scene| scene.id() != now);
    earlier.filter(|scene| !scene.secret()).last().map(|scene| scene.id())
}

/// The characters who are not sitting out.
pub fn party(campaign: &Campaign) -> Vec<Character> {
    campaign.all::<Character>().into_iter().filter(|character| !character.absent()).collect()
}

pub fn foes(campaign: &Campaign) -> Vec<Foe> {
    campaign.owned(campaign.scene())
}

/// Those who stand in the scene being played, less any who are a foe there. [`presence`] brings them on and off.
pub fn people(campaign: &Campaign) -> Vec<Person> {
    presence::people_in(campaign, campaign.scene())
}

/// Whether foes stand, or in a scene with none, dice have been rolled among its people.
pub fn is_under_way(campaign: &Campaign) -> bool {
    match &foes(campaign)[..] {
        [] => !people(campaign).is_empty() && journal::last_roll(campaign).is_some(),
        foes => foes.iter().any(|foe| !campaign.game().vitals(campaign, foe.id().into()).is_down),
    }
}

/// Whether the players cannot see a foe or person of the scene being played.
pub fn is_hidden(campaign: &Campaign, one: Id<Any>) -> bool {
    match campaign.get_as::<Person>(one) {
        Some(person) => presence::is_hidden(campaign, person.id()),
        None => campaign.read(one, Any::SECRET),
    }
}

pub fn reveal(edit: &mut Edit, one: Id<Any>) {
    match edit.get_as::<Person>(one) {
        Some(person) => presence::reveal(edit, person.id()),
        None => edit.set(one, Any::SECRET, false),
    }
}

/// Where someone who could be brought into a scene is known from, the likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Circle {
    LastScene,
    Ally,
    Region,
    Web,
    /// Those to whom someone is sworn, who are seldom met in person.
    Served,
}

/// Those who could be brought into a scene, the likeliest first.
pub fn people_to_offer(campaign: &Campaign, scene: Id<Scene>) -> Vec<(Circle, Person)> {
    let last = if scene == campaign.scene() { previous(campaign) } else { Some(campaign.scene()) };
    let lately = last.map(|last| presence::people_in(campaign, last)).unwrap_or_default();
    let (here, region) = (presence::people_in(campaign, scene), campaign.read(scene, Scene::REGION));
    let circle = |person: &Person| match person.region() {
        _ if lately.contains(person) => Circle::LastScene,
        _ if person.ally() => Circle::Ally,
        Some(home) if Some(home) == region => Circle::Region,
        _ if !oaths_to(campaign, person.id()).is_empty() => Circle::Served,
        _ => Circle::Web,
    };
    let mut people = campaign.all::<Person>();
    people.retain(|person| !here.contains(person) && !presence::is_a_foe_in(campaign, person.id(), scene));
    let mut offered: Vec<_> = people.into_iter().map(|person| (circle(&person), person)).collect();
    offered.sort_by_key(|(circle, _)| *circle);
    offered
}

/// The names of those who are sworn to a person.
pub fn servants(campaign: &Campaign, person: Id<Person>) -> Vec<String> {
    oaths_to(campaign, person).iter().map(|oath| campaign.title(oath.owner())).collect()
}

/// Copies a foe from the pack into `scene`, numbered if its name is taken there. One that is hidden stays so.
pub fn add_foe(edit: &mut Edit, template: &Foe, scene: Id<Scene>) -> Id<Foe> {
    let name = free_name(edit, scene, &template.title());
    let foe = edit.copy(template, scene);
    edit.set(foe, Foe::NAME, name);
    foe
}

/// `name`, or `name 2` and so on if a foe of this scene or pack has it.
pub fn free_name(campaign: &Campaign, owner: impl Into<Id<Any>>, name: &str) -> String {
    let taken: HashSet<String> = campaign.owned::<Foe>(owner).iter().map(Foe::name).collect();
    let numbered = (2..).map(|number: usize| format!("{name} {number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| !taken.contains(name)).unwrap_or_default()
}

/// Brings a foe from an earlier scene into this one, as it is.
pub fn bring_foe(edit: &mut Edit, foe: Id<Foe>) {
    edit.set(foe, Foe::OWNER, edit.scene());
}

/// Whether a scene still has the numbered title that it began with.
pub fn is_untitled(scene: &Scene) -> bool {
    scene.name().strip_prefix("Scene ").is_some_and(|number| number.parse::<usize>().is_ok())
}
