//! Turning a detail about a person into a relationship, so that the web grows from play.

use super::{exploit, manner, owed};
use crate::{
    campaign::{
        Any, Campaign, Cause, Edit, Id, detail,
        kinds::{Anyone, Character, Detail, Foe, Form, Person, Relationship},
        people, scene,
        wording::arrow,
    },
    engines::indie_hack::terms::Manner,
    rules::indie_hack::{Grade, Harm},
};

/// Who would hold a relationship, and whom it would be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pairing {
    pub holder: Id<Anyone>,
    pub to: Id<Anyone>,
}

impl Pairing {
    pub fn in_words(self, campaign: &Campaign) -> String {
        arrow(&campaign.title(self.holder), &campaign.title(self.to))
    }
}

/// The relationship that a detail from a roll would make: between the roller and the person whom it is about.
pub fn likeliest(campaign: &Campaign, detail: &Detail) -> Option<Pairing> {
    let roll = campaign.get(detail.roll()).filter(|_| can_become_one(detail))?;
    let holder = subject(campaign, detail).map(Anyone::from).or_else(|| campaign.get_as(detail.owner()))?;
    let to = if holder.is::<Person>() {
        campaign.get(roll.actor())?.id().into()
    } else {
        detail::person_behind(campaign, roll.target())
            .filter(|_| manner::of(campaign, &roll) == Manner::Talk)?
            .id()
            .into()
    };
    Some(Pairing { holder: holder.id(), to })
}

/// The [`likeliest`], and for a person's detail one toward each of the party.
pub fn offers(campaign: &Campaign, detail: &Detail) -> Vec<Pairing> {
    let mut offers = Vec::from_iter(likeliest(campaign, detail));
    if let Some(person) = subject(campaign, detail).filter(|_| can_become_one(detail)) {
        let toward = |one: &Character| Pairing { holder: person.id().into(), to: one.id().into() };
        let others: Vec<_> = scene::party(campaign).iter().map(toward).filter(|it| !offers.contains(it)).collect();
        offers.extend(others);
    }
    offers
}

/// The person whom a detail is on. Of their details as a foe, only those from talk say how they feel.
fn subject(campaign: &Campaign, detail: &Detail) -> Option<Person> {
    let person = detail::person_behind(campaign, detail.owner())?;
    (detail.owner() == person.id() || owed::sways(campaign, detail)).then_some(person)
}

fn can_become_one(detail: &Detail) -> bool {
    detail::counts(detail)
        && (detail.form(), detail.harm(), detail.crossed()) == (Form::Statement, Harm::None, None)
        && !detail.name().trim().is_empty()
}

/// A player and the GM who both do this make one relationship.
fn cause(detail: Id<Detail>) -> Cause<Relationship> {
    Cause::new(detail.raw(), u64::MAX)
}

/// The relationship that a detail became.
pub fn made_of(campaign: &Campaign, detail: Id<Detail>) -> Option<Id<Relationship>> {
    campaign.get(cause(detail).id(campaign)).map(|relationship| relationship.id())
}

/// The relationship takes the detail's words, tone, secrecy and mark. The detail stays only in the journal, so that
/// one thing is not exploited twice.
pub fn make(edit: &mut Edit, id: Id<Detail>, pairing: Pairing) {
    let Some(detail) = edit.get(id).filter(|detail| offers(edit, detail).contains(&pairing)) else { return };
    let relationship = edit.bring_about_in(&cause(id), pairing.holder);
    people::describe(edit, relationship, pairing.to, detail.tone(), &detail.name());
    let is_on_a_hidden_foe = edit.get_as::<Foe>(detail.owner()).is_some_and(|foe| foe.secret());
    edit.set(relationship, Any::SECRET, detail.secret() || is_on_a_hidden_foe);
    if exploit::is_spent(edit, id, None) {
        exploit::mark(edit, None, Some(relationship.into()));
    }
    edit.set(id, Detail::GRADE, Grade::Soft);
    edit.label("the new relationship");
}
