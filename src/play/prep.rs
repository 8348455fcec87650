//! What a GM looks at and sets up before an evening.

use super::{detail, evening, paper::Paper, wording::lines};
use crate::campaign::{
    Campaign, Edit, Id, Kind, Record,
    fields::{indie_hack::ASKS, *},
};
use crate::rules::Keep;

/// The details that each scene of the last evening was left with. The first evening looks at itself.
pub fn last_details(campaign: &Campaign) -> Paper {
    let last = Some(evening::last_finished(campaign)).filter(|last| last.is_some());
    let last = last.unwrap_or_else(|| evening::current(campaign).id);
    let mut paper = Paper { subtitle: evening::title(campaign, last), ..Paper::default() };
    for scene in evening::scenes(campaign, last) {
        paper.tell(&scene.title(), lines(&detail::in_force(campaign, scene.id), &detail::words));
    }
    paper
}

/// The questions about the world that the characters were asked, or that the GM has taken up.
pub fn questions(campaign: &Campaign) -> Vec<Record> {
    let steps = campaign.owned(Id::PACK, Kind::Step);
    let mut questions = Vec::new();
    for holder in campaign.all(Kind::Character).iter().map(|one| one.id).chain([Id::ROOT]) {
        questions.extend(campaign.owned(holder, Kind::Question));
    }
    // A creation step is kept as a question, but is about the character alone.
    questions.keep(|question| steps.iter().all(|step| step.text(NAME) != question.text(NAME)));
    let asked = campaign.flagged(Kind::Detail, ASKS);
    questions.extend(asked.into_iter().filter(|asked| !asked.text(NAME).is_empty() && campaign.is_live(asked.id)));
    questions
}

pub fn is_answered(question: &Record) -> bool {
    !question.text(TEXT).trim().is_empty()
}

/// The questions of the classes that no one chose, which the SRD leaves to the GM after the first evening.
pub fn unasked(campaign: &Campaign) -> Vec<Record> {
    let (characters, asked) = (campaign.all(Kind::Character), questions(campaign));
    let mut unasked = Vec::new();
    for class in campaign.owned(Id::PACK, Kind::Class) {
        if characters.iter().all(|one| one.get(SOURCE) != class.id && one.text(CLASS) != class.text(NAME)) {
            unasked.extend(campaign.owned(class.id, Kind::Question));
        }
    }
    unasked.keep(|question| asked.iter().all(|asked| asked.text(NAME) != question.text(NAME)));
    unasked
}

/// Makes a plan, a scene or a question of the GM's own, which no player sees.
pub fn make_secret(edit: &mut Edit, kind: Kind, name: &str) -> Id {
    let id = edit.create_named(kind, if kind == Kind::Question { Id::ROOT } else { Id::NONE }, name);
    edit.set(id, SECRET, true);
    id
}

pub fn next_step(campaign: &Campaign, plan: Id) -> Record {
    campaign.owned(plan, Kind::Step).into_iter().find(|step| !step.get(DONE)).unwrap_or_default()
}

pub fn advance(edit: &mut Edit, plan: Id) {
    edit.set(next_step(edit, plan).id, DONE, true);
}

/// The scenes that wait to be played.
pub fn prepared(campaign: &Campaign) -> Vec<Record> {
    campaign.flagged(Kind::Scene, SECRET)
}

/// A prepared detail enters the journal with its own scene, not with the one in which it was written.
pub fn add_detail(edit: &mut Edit, scene: Id, name: &str) {
    let detail = detail::add(edit, scene, name);
    edit.set(detail, SCENE, scene);
}
