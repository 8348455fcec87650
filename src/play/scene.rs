//! Scenes, and who is in them.

use crate::campaign::{Campaign, Edit, Id, Kind, Record, fields::*};
use crate::rules::Keep;

/// Starts a new scene in the same region. Marks are made against a scene's id, so they lapse by themselves.
pub fn begin(edit: &mut Edit) -> Id {
    let name = format!("Scene {}", played(edit).len() + 1);
    let scene = edit.create_named(Kind::Scene, Id::NONE, &name);
    edit.set(scene, REGION, edit.get(edit.scene()).get(REGION));
    enter(edit, scene);
    scene
}

/// Makes `scene` the one being played, revealing it if it was prepared in secret.
pub fn enter(edit: &mut Edit, scene: Id) {
    edit.move_last(scene);
    edit.set(scene, SECRET, false);
    edit.set(scene, BEGAN, edit.now());
    edit.set(scene, EVENING, edit.root().get(EVENING));
    edit.set(Id::ROOT, SCENE, scene);
}

/// The scenes played so far, oldest first. One that is prepared is secret until then.
pub fn played(campaign: &Campaign) -> Vec<Record> {
    let mut scenes = campaign.all(Kind::Scene);
    scenes.keep(|scene| !scene.get(SECRET));
    scenes
}

/// The scene before the one being played.
pub fn previous(campaign: &Campaign) -> Id {
    let now = campaign.scene();
    let recent = campaign.recent(Kind::Scene, 24);
    let earlier = recent.iter().take_while(|scene| scene.id != now).filter(|scene| !scene.get(SECRET));
    earlier.last().map_or(Id::NONE, |scene| scene.id)
}

/// The characters who are not sitting out.
pub fn party(campaign: &Campaign) -> Vec<Record> {
    let mut party = campaign.all(Kind::Character);
    party.keep(|character| !character.get(ABSENT));
    party
}

pub fn foes(campaign: &Campaign) -> Vec<Record> {
    campaign.owned(campaign.scene(), Kind::Foe)
}

/// Copies a foe from the pack into `scene`, numbered if its name is taken there.
pub fn add_foe(edit: &mut Edit, template: Id, scene: Id) -> Id {
    let name = free_name(edit, scene, &edit.get(template).title());
    let foe = edit.copy(template, scene);
    edit.write(foe, NAME, &name);
    edit.set(foe, SECRET, false);
    foe
}

/// `name`, or `name 2` and so on if a foe in `scene` has it.
pub fn free_name(campaign: &Campaign, scene: Id, name: &str) -> String {
    let foes = campaign.owned(scene, Kind::Foe);
    let numbered = (2..).map(|number: usize| format!("{name} {number}"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| foes.iter().all(|foe| foe.text(NAME) != name)).unwrap_or_default()
}

/// Brings a foe from an earlier scene into this one, as it is.
pub fn bring_foe(edit: &mut Edit, foe: Id) {
    edit.set(foe, OWNER, edit.scene());
}

/// Whether a scene still has the numbered title that it began with.
pub fn is_untitled(scene: &Record) -> bool {
    scene.text(NAME).strip_prefix("Scene ").is_some_and(|number| number.parse::<usize>().is_ok())
}
