//! Which foes and people the table view has room for.

use super::{
    access::lookup::Campaign,
    detail,
    kinds::{Detail, Foe, Person},
    scene,
    typed::{
        id::Id,
        kind::{Any, ids},
    },
};

/// How many figures the foes' side holds.
const ROOM: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cast {
    pub foes: Vec<Id<Foe>>,
    /// Those who are no foes. They have what room the foes leave.
    pub people: Vec<Id<Person>>,
    /// How many more there are.
    pub offstage: usize,
}

/// Every foe and member of a group, if they fit. Failing that the largest groups become one figure each, and then the
/// fallen make way.
pub fn cast(campaign: &Campaign) -> Cast {
    let with_members = |foe: Foe| (foe.id(), ids(&campaign.owned::<Foe>(foe.id())));
    let mut groups: Vec<_> = scene::foes(campaign).into_iter().map(with_members).collect();
    while groups.iter().map(|(_, members)| members.len().max(1)).sum::<usize>() > ROOM
        && let Some(largest) = groups.iter_mut().map(|it| &mut it.1).filter(|it| it.len() > 1).max_by_key(|it| it.len())
    {
        largest.clear();
    }
    let figures = |(foe, members): (_, Vec<_>)| if members.is_empty() { vec![foe] } else { members };
    let mut foes: Vec<Id<Foe>> = groups.into_iter().flat_map(figures).collect();
    let offstage = foes.len().saturating_sub(ROOM);
    if offstage > 0 {
        let is_down = |foe: &Id<Foe>| campaign.game().vitals(campaign, (*foe).into()).is_down;
        let (down, standing): (Vec<_>, Vec<_>) = foes.into_iter().partition(is_down);
        foes = standing.into_iter().chain(down).take(ROOM).collect();
    }
    let mut people = ids(&scene::people(campaign));
    let crowded_out = people.split_off(people.len().min(ROOM - foes.len()));
    Cast { foes, people, offstage: offstage + crowded_out.len() }
}

/// A figure's details, and those of its group.
pub fn details(campaign: &Campaign, figure: Id<Any>) -> Vec<Detail> {
    let group = campaign.get(figure).and_then(|one| campaign.get_as::<Foe>(one.owner()));
    let owners = [Some(figure), group.map(|group| group.id().any())];
    owners.into_iter().flatten().flat_map(|owner| detail::in_force(campaign, owner)).collect()
}
