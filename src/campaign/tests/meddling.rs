//! Real play with a GM who changes anything at any time: the past must stay as it was, and secrets must hold.

use super::{
    long_play::{Chance, Group, Habits, sit_down},
    *,
};
use crate::{
    campaign::{
        file::pack,
        story::{
            chapter::{self, Chapter, Paragraph},
            markdown, recap,
            search::Search,
        },
        web::{
            graph::{self, Filter},
            picture,
        },
    },
    rules::dice::Dice,
};

/// One change of a sort that reaches back into the story.
fn meddle(edit: &mut Edit, chance: &mut Chance) -> Option<()> {
    let (one, other) = (chance.pick(&people::everyone(edit))?.id(), chance.pick(&people::everyone(edit))?.id());
    let (relationship, foe) = (chance.pick(&edit.all::<Relationship>()), chance.pick(&foes_in_play(edit)));
    let item = chance.pick(&edit.owned::<Item>(one));
    let written = |detail: &Detail| detail.progress() == Progress::Written;
    let detail = chance.pick(&edit.owned::<Detail>(one)).filter(written);
    let words = chance.phrase(3);
    match chance.roll(18) {
        1 => _ = people::add_person(edit, None, &words),
        2 | 3 => _ = people::relate(edit, one, other, chance.pick(&[Tone::Positive, Tone::Negative])?, &words),
        4 => edit.set(one, Anyone::NAME, words),
        5 => edit.set(relationship?.id(), Relationship::TONE, Tone::Negative),
        6 => _ = people::turn(edit, relationship?.id()),
        7 => detail::cross_out(edit, relationship?.id()),
        8 => detail::cross_out(edit, detail?.id()),
        9 => edit.set(detail?.id(), Detail::NAME, words),
        10 => edit.remove(edit.get_as::<Person>(one).filter(|_| !is_newly_related(edit, one))?.id()),
        11 => edit.remove(foe?.id()),
        12 => edit.set(foe?.id(), Foe::NAME, words),
        13 => edit.set(item?.id(), Item::NAME, words),
        14 => people::give(edit, item?.id(), other),
        15 => edit.set(chance.pick(&scene::played(edit))?.id(), Scene::NAME, words),
        16 => scene::reopen(edit, chance.pick(&scene::played(edit))?.id()),
        17 => scene::bring_foe(edit, foe.filter(|foe| edit.get_as::<Scene>(foe.owner()).is_some())?.id()),
        _ => _ = people::become_foe(edit, edit.get_as::<Person>(one)?.id()),
    }
    Some(())
}

/// If such a person is removed, a players' copy leaves them out, and with them that line of the GM's journal.
fn is_newly_related(campaign: &Campaign, one: Id<Anyone>) -> bool {
    let made = campaign.root().evening().map(|evening| evening::made(campaign, evening, Relationship::SCENE));
    made.unwrap_or_default().iter().any(|it| it.owner() == one || it.to() == one)
}

fn foes_in_play(campaign: &Campaign) -> Vec<Foe> {
    let mut foes = campaign.all::<Foe>();
    foes.retain(|foe| campaign.lineage(foe.id()).iter().all(|owner| owner.id() != Pack::ID));
    foes
}

fn play_a_little(group: &mut Group, habits: &Habits) {
    if group.chance.one_in(8) {
        group.tap(|edit, _| scene::begin(edit));
    }
    if scene::foes(&group.campaign()).is_empty() {
        (habits.prepare)(group);
    }
    let actor = group.pick(scene::party).unwrap();
    (habits.roll)(group, actor.id());
    (0..2).for_each(|_| _ = group.tap(meddle));
}

/// All that the app says of one evening: its recap, its journal, what a search finds in it, and its web.
fn account(campaign: &Campaign, evening: Id<Evening>) -> Vec<String> {
    let mut lines = vec![words(&recap::of(campaign, evening))];
    for scene in ids(&evening::scenes(campaign, evening)) {
        lines.push(evening::scene_title(campaign, Some(evening), scene));
        let paragraphs = chapter::paragraphs(campaign, Chapter { evening: Some(evening), scene }).into_iter();
        lines.extend(paragraphs.map(|paragraph| format!("{:?}", chapter::tell(campaign, Some(evening), &paragraph))));
    }
    let mut search = Search::new(campaign, "e");
    while !search.is_done() {
        search.step(campaign);
    }
    let found = search.found.iter().filter(|(chapter, _)| chapter.evening == Some(evening));
    lines.extend(found.map(|found| format!("{found:?}")));
    let filter = Filter { after: Some(evening), ..Filter::default() };
    lines.push(campaign.after(evening, |then| words(&picture::legend(then, filter))));
    lines
        .extend(graph::web(campaign, filter).people.iter().map(|one| campaign.after(evening, |then| then.title(*one))));
    lines
}

/// No later play changes what is told of an ended evening, on the GM's device or on a player's who joins afterwards.
pub fn check_that_the_past_is_fixed(habits: &Habits, seed: u64) {
    let (mut group, mut told) = (sit_down(habits, seed), Vec::new());
    for _ in 0..3 {
        (0..10).for_each(|_| play_a_little(&mut group, habits));
        group.tap(|edit, _| evening::end(edit));
        let evening = group.campaign().root().evening().unwrap();
        told.push((evening, account(&group.campaign(), evening)));
        (0..5).for_each(|_| _ = group.tap(meddle));
        group.tap(|edit, _| evening::start(edit));
    }
    (0..10).for_each(|_| play_a_little(&mut group, habits));
    let player = opened(&CampaignFile::players(&group.session), &Phone::new(9));
    for (whose, session) in [("the GM", &group.session), ("a player", &player)] {
        for (evening, before) in &told {
            let now = account(&session.campaign(), *evening);
            before.iter().zip(&now).for_each(|(before, now)| assert_eq!(now, before, "for {whose}, seed {seed}"));
            assert_eq!(now.len(), before.len(), "for {whose}, seed {seed}");
        }
    }
}

/// Makes something secret, and returns it if its words, which are `word`, were there for all to see until now.
fn make_a_secret(edit: &mut Edit, chance: &mut Chance, word: &str) -> Option<Id<Any>> {
    let one = chance.pick(&people::everyone(edit))?.id();
    let secret = match chance.roll(7) {
        1 => prep::private_note(edit, one.any(), word).any(),
        2 => people::relate(edit, one, chance.pick(&people::everyone(edit))?.id(), Tone::Negative, word).any(),
        3 => detail::add(edit, one, word).any(),
        4 => prep::make_secret::<Scene>(edit, word).any(),
        5 => edit.create_named_in::<Item>(Pack::ID, word).any(),
        6 => return Some(people::add_person(edit, None, word).any()),
        _ => {
            let foe = chance.pick(&scene::foes(edit)).filter(|foe| !foe.name().contains(SECRET))?.id();
            edit.set(foe, Foe::NAME, word);
            return Some(foe.any());
        }
    };
    edit.set(secret, Any::SECRET, true);
    None
}

const SECRET: &str = "Zorgle";

/// Everything that can leave a device, or be shown on it to the players.
fn outputs(session: &Session) -> String {
    let campaign = session.campaign();
    let characters = campaign.all::<Character>();
    let files = characters.iter().take(2).map(|one| CampaignFile::character(session, one.id()));
    let mut out: String = files.chain([CampaignFile::players(session)]).map(|file| file.to_json()).collect();
    out += &markdown::journal(&campaign, |_| String::new());
    for after in evening::all(&campaign).into_iter().chain([None]) {
        out += &picture::file(&campaign, Filter { after, ..Filter::default() }, Default::default(), &|_| String::new());
    }
    campaign.as_players(|campaign| {
        out += &pack::to_json(campaign);
        out.extend(characters.iter().map(|one| words(&campaign.game().printed_sheet(campaign, Some(one)))));
        out.extend(ids(&campaign.all::<Evening>()).into_iter().flat_map(|evening| account(campaign, evening)));
        let entries = ids(&journal::entries(campaign, campaign.scene())).into_iter();
        out.extend(entries.map(|entry| format!("{:?}", chapter::tell(campaign, None, &Paragraph::Entry(entry)))));
    });
    out
}

/// No word that is secret reaches any output, of the GM's device or of a player's that has merged the newest copy.
pub fn check_that_secrets_hold(habits: &Habits, seed: u64) {
    let mut group = sit_down(habits, seed);
    let mut player = opened(&CampaignFile::players(&group.session), &Phone::new(9));
    let mut in_plain_sight: Vec<Id<Any>> = Vec::new();
    for turn in 0..30 {
        let actor = group.pick(scene::party).unwrap();
        (habits.roll)(&mut group, actor.id());
        in_plain_sight.extend(group.tap(|edit, chance| make_a_secret(edit, chance, &format!("{SECRET}{turn}"))));
        match group.chance.roll(10) {
            1 => _ = group.tap(|edit, _| evening::start(edit)),
            2 => _ = accept(&mut player, &CampaignFile::players(&group.session)),
            3 => _ = accept(&mut group.session, &whole(&player)),
            4 => _ = group.tap(|edit, _| in_plain_sight.pop().map(|id| edit.set(id, Any::SECRET, true))),
            5 => (habits.prepare)(&mut group),
            _ => {}
        }
    }
    group.tap(|edit, _| in_plain_sight.iter().for_each(|id| edit.set(*id, Any::SECRET, true)));
    accept(&mut player, &CampaignFile::players(&group.session));
    assert!(whole(&group.session).to_json().contains(SECRET));
    for (whose, out) in [("the GM", outputs(&group.session)), ("a player", outputs(&player))] {
        let lines: Vec<&str> = out.lines().map(|line| text::cut(line.trim(), 200)).collect();
        let leak = lines.windows(9).find(|lines| lines[2].contains(SECRET)).map(|lines| lines.join(" "));
        assert!(!out.contains(SECRET), "for {whose}, seed {seed}: {leak:?}");
    }
}
