//! What an evening left behind, to be read out as the next one opens. Each person and each pair has one line.

use super::{
    chapter::{self, Chapter},
    written,
};
use crate::{
    campaign::{
        access::lookup::Campaign,
        calendar::Calendar,
        evening,
        kinds::{Evening, Event, Foe, Happening, Note, Presence, Relationship, Scene},
        passage::Passage,
        printout::Printout,
        scene,
        typed::{id::Id, kind::Any},
    },
    rules::detail::Tone,
};

pub const PARTY: &str = "The party";
pub const NOTES: &str = "Notes";

/// A recap is read aloud, so it holds no secret even on the GM's screen.
pub fn of(campaign: &Campaign, evening: Id<Evening>) -> Printout {
    campaign.after(evening, |campaign| {
        campaign.as_players(|campaign| {
            let (game, scenes) = (campaign.game(), evening::scenes(campaign, evening));
            let titled = gathered(scenes.iter().filter(|it| !scene::is_untitled(it)), |it| (it.place(), it.title()));
            let titles: Vec<_> = titled.iter().map(|visits| visits[0].title()).collect();
            let title = evening::title(campaign, evening);
            let mut recap = Printout { title, subtitle: titles.join(" · "), ..Printout::default() };
            let entries: Vec<Any> = scenes.iter().flat_map(|it| evening::entries(campaign, evening, it.id())).collect();

            let chapters = scenes.iter().map(|scene| Chapter { evening: Some(evening), scene: scene.id() });
            let mut newcomers: Vec<_> = chapters.flat_map(|chapter| chapter::newcomers(campaign, chapter)).collect();
            newcomers.retain(|one| !one.name().trim().is_empty());
            let joining = newcomers.first().map(|one| Passage::about(one.id()).then(chapter::joining(&newcomers)));
            recap.tell("Newcomers", joining);
            recap.tell("People met", met(campaign, evening, &scenes));

            let fallen = game.fallen(campaign, evening, &entries);
            recap.tell("Foes felled", sorts(campaign, &fallen));
            let mut harmed = game.harmed(campaign, evening, &entries);
            harmed.retain(|one| !fallen.contains(one));
            recap.tell("Foes wounded", sorts(campaign, &harmed));
            recap.tell(PARTY, game.fortunes(campaign, evening, &entries, &fallen));
            let is_loot = |it: &Event| {
                matches!(it.happening(), Happening::Takes | Happening::Splits | Happening::Buys | Happening::Sells)
            };
            let dealings = entries.iter().filter_map(Any::as_a).filter(is_loot);
            recap.tell("Loot", dealings.map(|event| chapter::story(campaign, &event)));

            let mut feelings = evening::made(campaign, evening, Relationship::SCENE);
            feelings.retain(|it| {
                campaign.is_live(it.id())
                    && evening::stood_after(campaign, evening, it)
                    && game.made_with(campaign, it).is_none()
            });
            let feelings = gathered(feelings, |it| (it.owner(), it.to(), it.tone()));
            let events = entries.iter().filter_map(Any::as_a::<Event>);
            let enemies = gathered(events.filter(|it| it.happening() == Happening::BecomesFoe), Event::actor);
            let enemies = enemies.iter().map(|turns| chapter::story(campaign, &turns[0]));
            recap.tell("Grudges and bonds", enemies.chain(feelings.iter().map(|it| written::feelings(campaign, it))));

            if is_known_as_it_stood(campaign, evening) {
                recap.tell("Still owed", game.still_owed(campaign, evening));
            }
            let notes = gathered(entries.iter().filter_map(Any::as_a::<Note>), Note::text);
            recap.tell(NOTES, notes.iter().map(|same| Passage::default().quote(Tone::Neutral, &same[0].text())));
            recap
        })
    })
}

/// A line for each person who came into one of an evening's scenes.
fn met(campaign: &Campaign, evening: Id<Evening>, scenes: &[Scene]) -> Vec<Passage> {
    let calendar = &Calendar::of(campaign);
    let came = scenes.iter().flat_map(|scene| {
        let presences = campaign.owned::<Presence>(scene.id()).into_iter();
        presences.filter(move |it| calendar.making(scene, it) == calendar.place(Some(evening)))
    });
    let people = gathered(came.filter_map(|presence| campaign.get(presence.to())), |person| person.id());
    people.iter().map(|same| Passage::about(same[0].id()).say(&same[0].title())).collect()
}

/// Whether debts and hit points are known as an evening left them. Of one that ended in format 1 they are not.
pub fn is_known_as_it_stood(campaign: &Campaign, evening: Id<Evening>) -> bool {
    campaign
        .get(evening)
        .is_some_and(|one| !one.done() || one.ended().is_some() || campaign.root().evening() == Some(evening))
}

/// A line for each sort of foe: `Wax penitent`, or `Soot goblin × 3`.
fn sorts(campaign: &Campaign, creatures: &[Id<Any>]) -> Vec<Passage> {
    let once_each = gathered(creatures.iter().copied(), |id| *id).into_iter().map(|same| same[0]);
    let sort = |foe: &Foe| match foe.title().rsplit_once(' ') {
        Some((sort, number)) if number.parse::<u32>().is_ok() => sort.to_owned(),
        _ => foe.title(),
    };
    let line = |foes: Vec<Foe>| match foes.len() {
        1 => Passage::about(foes[0].id()).say(&foes[0].title()),
        count => Passage::about(foes[0].id()).say(&format!("{} × {count}", sort(&foes[0]))),
    };
    gathered(once_each.filter_map(|id| campaign.recall(id.cast::<Foe>())), sort).into_iter().map(line).collect()
}

/// Things in groups that share a key, in the order first met. No group is empty.
fn gathered<T, K: PartialEq>(things: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let (mut keys, mut groups): (Vec<K>, Vec<Vec<T>>) = (Vec::new(), Vec::new());
    for thing in things {
        let key = key(&thing);
        match keys.iter().position(|known| *known == key) {
            Some(place) => groups[place].push(thing),
            None => {
                keys.push(key);
                groups.push(vec![thing]);
            }
        }
    }
    groups
}
