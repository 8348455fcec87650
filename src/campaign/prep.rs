//! What a GM looks at and sets up before an evening.

use super::{
    access::{edit::Edit, lookup::Campaign},
    detail, evening,
    kinds::{Character, Class, Detail, Form, Note, Pack, Plan, Question, Root, Scene, Step},
    printout::Printout,
    typed::{
        declare::group,
        id::Id,
        kind::{Any, Kind, Named},
    },
};

group! {
    /// A question about the world, from making a character or from a roll.
    Asked = Question | Detail { name: String, text: String, owner: Id<Any> }
}

/// The details that each scene of the last evening was left with. The first evening looks at itself.
pub fn last_details(campaign: &Campaign) -> Printout {
    let last = evening::last_finished(campaign).or_else(|| Some(evening::current(campaign)?.id()));
    let mut printout = Printout { subtitle: evening::title(campaign, last), ..Printout::default() };
    campaign.after(last, |campaign| {
        for scene in last.into_iter().flat_map(|last| evening::scenes(campaign, last)) {
            printout.tell(&scene.title(), detail::in_force(campaign, scene.id()).iter().map(detail::words));
        }
    });
    printout
}

/// The questions about the world that the characters were asked, or that the GM has taken up.
pub fn questions(campaign: &Campaign) -> Vec<Asked> {
    let steps: Vec<String> = campaign.owned::<Step>(Pack::ID).iter().map(Step::name).collect();
    let holders = campaign.all::<Character>().into_iter().map(|one| one.id().any()).chain([Root::ID.any()]);
    // A creation step is kept as a question, but is about the character alone.
    let questions = holders.flat_map(|one| campaign.owned::<Question>(one)).filter(|it| !steps.contains(&it.name()));
    let details = campaign.flagged(Detail::FORM, Form::Question).into_iter();
    let details = details.filter(|detail| !detail.name().is_empty() && campaign.is_live(detail.id()));
    questions.map(Asked::from).chain(details.map(Asked::from)).collect()
}

pub fn is_answered(question: &Asked) -> bool {
    !question.text().trim().is_empty()
}

/// The questions of the classes that no one chose, which are left to the GM after the first evening.
pub fn unasked(campaign: &Campaign) -> Vec<Question> {
    let characters = campaign.all::<Character>();
    let asked: Vec<String> = questions(campaign).iter().map(Asked::name).collect();
    let is_chosen =
        |class: &Class| characters.iter().any(|one| one.source() == Some(class.id()) || one.class() == class.name());
    let classes = campaign.owned::<Class>(Pack::ID).into_iter().filter(|class| !is_chosen(class));
    let questions = classes.flat_map(|class| campaign.owned::<Question>(class.id()));
    questions.filter(|question| !asked.contains(&question.name())).collect()
}

/// Makes a plan, a scene or a region, which no player sees.
pub fn make_secret<K: Kind<Owner = ()> + Named>(edit: &mut Edit, name: &str) -> Id<K> {
    let id = edit.create_named::<K>(name);
    edit.set(id.any(), Any::SECRET, true);
    id
}

/// Takes up a question as the GM's own, which no player sees.
pub fn take_up(edit: &mut Edit, question: &str) -> Id<Question> {
    let id = edit.create_named_in(Root::ID, question);
    edit.set(id, Any::SECRET, true);
    id
}

/// Adds a note that no player sees.
pub fn private_note(edit: &mut Edit, owner: Id<Any>, text: &str) -> Id<Note> {
    let note = edit.create_in(owner);
    edit.set(note, Note::TEXT, text);
    edit.set(note, Any::SECRET, true);
    note
}

/// Whether any note of `owner` has words. A new place starts with an empty one.
pub fn has_written_note(campaign: &Campaign, owner: impl Into<Id<Any>>) -> bool {
    campaign.owned::<Note>(owner).iter().any(|note| !note.text().is_empty())
}

/// Adds a player's note of their own, which no other player's device is given.
pub fn own_note(edit: &mut Edit, character: Id<Character>, text: &str) -> Id<Note> {
    let note = private_note(edit, character.any(), text);
    edit.set(note, Note::OWN, true);
    note
}

pub fn next_step(campaign: &Campaign, plan: Id<Plan>) -> Option<Step> {
    campaign.owned::<Step>(plan).into_iter().find(|step| !step.done())
}

pub fn advance(edit: &mut Edit, plan: Id<Plan>) {
    if let Some(step) = next_step(edit, plan) {
        edit.set(step.id(), Step::DONE, true);
    }
}

/// The scenes that wait to be played.
pub fn prepared(campaign: &Campaign) -> Vec<Scene> {
    campaign.marked_secret()
}

/// A prepared detail enters the journal with its own scene, not with the one in which it was written.
pub fn add_detail(edit: &mut Edit, scene: Id<Scene>, name: &str) {
    let detail = detail::add(edit, scene, name);
    edit.set(detail, Detail::SCENE, scene);
}
