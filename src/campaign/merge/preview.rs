//! A merge in plain words.

use std::{collections::BTreeSet, rc::Rc};

use serde_json::Value;

use super::{
    duplicates::{self, Pair},
    folding, plan,
};
use crate::{
    campaign::{
        access::lookup::Campaign,
        evening,
        file::document::{CampaignFile, Part},
        kinds::{
            Anyone, Change, Character, Crossable, Detail, Evening, Event, Foe, Form, Former, Happening, Note, Oath,
            Portrayed, Progress, Replaced, Root, Scene,
        },
        loot, scene,
        session::Session,
        typed::{
            id::Id,
            kind::{Any, Kind},
            stored::Scalar,
        },
        wording::when,
    },
    rules::dice::signed,
    store::{
        id::RawId,
        index::Topic,
        record::{Cell, KIND, NAME, OWNER, REMOVED, Record},
        schema::{Category, KindSpec, Shape},
        state::Store,
        text::shorten,
    },
};

/// No one reads more lines than this.
const MOST_LINES: usize = 200;

/// The most characters that are quoted of any text.
const EXCERPT: usize = 80;

/// The field in which a game may list a creature's conditions, with spaces between them.
const CONDITIONS: &str = "marked";

#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// What will change, a sentence each. With none, the file holds nothing new.
    pub changes: Vec<String>,
    /// Where the file differs and is older, so that ours stays.
    pub turned_down: Vec<String>,
    /// The characters who are in the file, and stay removed here.
    pub stay_removed: Vec<String>,
    /// Each pair of duplicates, and what it is.
    pub pairs: Vec<(Pair, String)>,
    /// The characters of storage that the merge needs.
    pub size: usize,
}

/// While the players are looking, changes to secrets are counted and not told.
pub fn of(session: &Session, file: &CampaignFile) -> Preview {
    keeping_one(session, file, Pair::is_likely)
}

/// As [`of`], with the totals that are reached when just one is kept of each pair that `is_folded`.
pub fn keeping_one(session: &Session, file: &CampaignFile, is_folded: impl Fn(&Pair) -> bool) -> Preview {
    let ours = session.replica.store();
    let theirs = plan::incoming(ours, file);
    let news = plan::news(ours, &theirs, file, &[]);
    let mut merged = Store::clone(ours);
    merged.absorb(&news);
    let merged = Rc::new(merged);
    let (before, after) = (session.campaign(), Campaign::new(merged.clone(), session.games, session.audience));
    let pairs = duplicates::find(ours, &theirs).into_iter();
    let pairs: Vec<_> = pairs.filter_map(|pair| Some((pair, pair_words(&before, &after, pair)?))).collect();

    drop(after);
    let mut merged = Rc::unwrap_or_clone(merged);
    for (pair, _) in pairs.iter().filter(|(pair, _)| is_folded(pair)) {
        if Change::is_kind_of(&merged.get(pair.kept)) {
            merged.absorb(&folding::fold(&merged, pair));
        }
    }
    let merged = Rc::new(merged);
    let after = Campaign::new(merged.clone(), session.games, session.audience);

    // A change is told as what it does to its owner's number, and to that of an owner whom it leaves.
    let told_as = |id| match merged.get(id) {
        change if Change::is_kind_of(&change) => [change.owner(), ours.get(id).owner()],
        _ => [Some(id), None],
    };
    let ids: BTreeSet<RawId> = news.iter().flat_map(|news| told_as(news.id())).flatten().collect();
    let mut changed: Vec<_> = ids.into_iter().map(|id| either_side(ours, &merged, id)).collect();
    changed.retain(|(_, now)| !Replaced::is_kind_of(now) && !Former::is_kind_of(now));
    changed.sort_by_cached_key(|(was, now)| (!is_headline(&before, was, now), now.sort_key()));
    Preview {
        changes: changes(&before, &after, &changed, &pairs),
        turned_down: turned_down(&after, &theirs, file.part),
        stay_removed: stay_removed(&after, &theirs),
        pairs,
        size: plan::stored_size(&news),
    }
}

/// What must not be lost among the other lines: a find that changes hands, and a scene or foe that a player adds.
fn is_headline(before: &Campaign, was: &Record, now: &Record) -> bool {
    let is_a_players = was.kind().is_none() && now.cell(KIND).is_some_and(|kind| kind.stamp.is_a_players());
    is_retaken(was, now)
        || (is_a_players && !before.is_players_copy() && (Scene::is_kind_of(now) || Foe::is_kind_of(now)))
}

/// Whether two devices gave one find to different takers, and the other's stands.
fn is_retaken(was: &Record, now: &Record) -> bool {
    let is_a_taking = |event| matches!(Event::HAPPENING.read(event), Happening::Takes | Happening::Splits);
    let fate = |event| (Event::HAPPENING.read(event), Event::ACTOR.read(event));
    Event::is_kind_of(was) && is_a_taking(was) && fate(was) != fate(now)
}

fn retaken(before: &Campaign, after: &Campaign, event: Id<Event>) -> Option<String> {
    let told = |campaign: &Campaign| Some(loot::wording::sentence(campaign, &campaign.get(event)?));
    Some(format!("One find was taken twice, and counts once. “{}” replaces “{}”", told(after)?, told(before)?))
}

/// A record with its totals, before and after a merge. A sum that loses its only changes is there, and empty.
fn either_side(ours: &Store, merged: &Store, id: RawId) -> (Record, Record) {
    let [was, mut now] = [ours, merged].map(|store| store.with_totals(&store.get(id)));
    for cell in was.cells() {
        if now.cell(&cell.name).is_none() {
            now.put(Cell::new(&cell.name, Value::Null, cell.stamp));
        }
    }
    (was, now)
}

/// Tells of a pair that a live table has found, while both still stand.
pub fn noted_twice(campaign: &Campaign, pair: Pair) -> Option<String> {
    let (one, other) = (campaign.get(Id::<Any>::new(pair.kept))?, campaign.get(Id::<Any>::new(pair.dropped))?);
    let what = match one.as_a::<Change>() {
        Some(change) => format!("{} {}", signed(change.amount()), field_word(campaign, &change.field())),
        None => format!("“{}”", other.title()),
    };
    Some(format!("{}: {what} was noted on two devices while they were apart.", campaign.title(one.owner())))
}

fn pair_words(before: &Campaign, after: &Campaign, pair: Pair) -> Option<String> {
    let (one, other) = (shown(after, pair.kept)?, shown(after, pair.dropped)?);
    if let Some(change) = one.as_a::<Change>() {
        let (who, field, amount) =
            (after.title(change.owner()), field_word(after, &change.field()), signed(change.amount()));
        if change.by_hand() {
            return Some(format!("{who}: {amount} {field}, by hand both here and in the file."));
        }
        let is_rolled_here = before.get(change.id()).is_some();
        let (here, there) = if is_rolled_here { ("rolled", "by hand") } else { ("by hand", "rolled") };
        return Some(format!("{who}: {amount} {field}, {here} here and {there} in the file."));
    }
    let (here, there) = if before.get(one.id()).is_some() { (one, other) } else { (other, one) };
    let whose =
        if here.is::<Anyone>() { "The same person?".to_owned() } else { format!("{}:", after.title(here.owner())) };
    Some(format!("{whose} “{}” here, “{}” in the file.", here.title(), there.title()))
}

/// A sentence for each change that a player would look for, then counts of the rest. It passes over `pairs`.
fn changes(before: &Campaign, after: &Campaign, changed: &[(Record, Record)], pairs: &[(Pair, String)]) -> Vec<String> {
    let (mut lines, mut journal, mut other) = (Vec::new(), 0, 0);
    for (was, now) in changed {
        let is_new = was.kind() != now.kind();
        let comes_with_owner = is_new && now.owner().is_some_and(|owner| shown(before, owner).is_none());
        let is_paired = is_new && pairs.iter().any(|(pair, _)| [pair.kept, pair.dropped].contains(&now.id()));
        let journal_kind =
            now.kind().and_then(|key| after.games().schema().kind(key)).filter(|kind| is_in_journal(kind));
        if let Some(kind) = journal_kind.filter(|_| is_new) {
            journal += usize::from(kind.category != Category::Component && !now.is_removed());
        } else if is_retaken(was, now) && lines.len() < MOST_LINES {
            lines.extend(retaken(before, after, Id::new(now.id())));
        } else if !comes_with_owner && !is_paired {
            let is_told = lines.len() < MOST_LINES && journal_kind.is_none();
            let told = if is_told { sentences(before, after, was, now) } else { Vec::new() };
            // Not even a count may announce what the GM has hidden.
            let is_hidden = after.is_players_copy() && after.is_secret(Id::<Any>::new(now.id()));
            other += usize::from(told.is_empty() && !is_hidden && (is_new || differences(was, now).next().is_some()));
            lines.extend(told);
        }
    }
    for (count, one, many) in
        [(journal, "new journal entry", "new journal entries"), (other, "other change", "other changes")]
    {
        if count > 0 {
            lines.push(format!("{count} {}.", if count == 1 { one } else { many }));
        }
    }
    lines
}

/// What becomes of one record.
fn sentences(before: &Campaign, after: &Campaign, was: &Record, now: &Record) -> Vec<String> {
    let is_owed = |record| Detail::PROGRESS.read(record) == Progress::Owed;
    if let Some(gone) =
        shown(before, was.id()).filter(|_| now.is_removed() && after.recall(Id::<Any>::new(now.id())).is_some())
    {
        return vec![format!("{} is removed.", subject(before, &gone))];
    }
    let Some(record) = shown(after, now.id()).filter(|it| after.is_live(it.id()) && !is_owed(now)) else {
        return Vec::new();
    };
    if was.kind() != now.kind() || is_owed(was) {
        return vec![record.as_a().map_or_else(|| new_record(after, &record), |scene| new_scene(after, &scene))];
    }
    let was = Any::new(was.clone(), record.kind());
    differences(was.untyped(), now).filter_map(|cell| change(after, &was, cell)).collect()
}

fn new_record(after: &Campaign, record: &Any) -> String {
    let place = after.get(record.owner()).map(|owner| format!(" for {}", owner.title())).unwrap_or_default();
    let is_a_scar = record.as_a::<Detail>().is_some_and(|detail| detail.form() == Form::Scar);
    let is_crossed = record.as_a::<Crossable>().is_some_and(|it| it.crossed().is_some());
    let what = if is_a_scar { "scar" } else { record.kind().label };
    format!("New {what}{place}: {}{}.", words_of(after, record), when(is_crossed, " (since crossed out)"))
}

fn new_scene(after: &Campaign, scene: &Scene) -> String {
    let title = shorten(&scene.title(), EXCERPT);
    let foes: Vec<String> = after.owned::<Foe>(scene.id()).iter().map(|foe| shorten(&foe.title(), EXCERPT)).collect();
    let with_foes =
        |whose| when(!foes.is_empty(), &format!(", with {whose}: {}", shorten(&foes.join(", "), 3 * EXCERPT)));
    if !scene.is_a_players() || after.is_players_copy() {
        return format!("New scene: {title}{}.", with_foes("foes"));
    }
    let fate = if scene::is_stray(after, scene) {
        "Nothing happened there, so it is not shown"
    } else {
        "It is kept apart from yours"
    };
    format!("New scene from a player: {title}{}. {fate}.", with_foes("foes of its own"))
}

fn stay_removed(after: &Campaign, theirs: &Store) -> Vec<String> {
    let characters = theirs.list(Topic::all(Character::SPEC)).map(Id::<Character>::new);
    let removed = characters.filter(|id| after.get(*id).is_none()).filter_map(|id| after.recall(id));
    removed
        .map(|one| {
            format!("{} was removed here since, and can be restored from More, under Removed characters.", one.title())
        })
        .collect()
}

fn turned_down(after: &Campaign, theirs: &Store, part: Part) -> Vec<String> {
    let mut lines = Vec::new();
    // A character's file holds a few fields of others, which are not its news.
    for record in theirs.records().filter(|record| part != Part::Character || record.kind().is_some()) {
        let Some(now) = shown(after, record.id()).filter(|now| !is_in_journal(now.kind())) else { continue };
        // Neither side's sum gives way to the other's.
        let is_sum = |cell: &Cell| after.games().schema().shape(&cell.name) == Some(Shape::Sum);
        for cell in differences(now.untyped(), record).filter(|cell| cell.stamp.time > 0 && !is_sum(cell)) {
            if let Some(shape) = plain_shape(after, &cell.name).filter(|_| lines.len() < MOST_LINES) {
                let (stays, older) = (said(shape, now.untyped().value(&cell.name)), said(shape, &cell.value));
                lines.push(format!(
                    "{}: {} stays {stays}, not {older}.",
                    subject(after, &now),
                    field_word(after, &cell.name)
                ));
            }
        }
    }
    lines
}

/// A record with its owner, such as `Knife (Wren)`.
pub fn subject(campaign: &Campaign, record: &Any) -> String {
    match campaign.get(record.owner()) {
        Some(owner) => format!("{} ({})", words_of(campaign, record), owner.title()),
        None => words_of(campaign, record),
    }
}

/// What a player calls a field. A pack keeps its own word for one under `word_` and the field's name.
pub fn field_word(campaign: &Campaign, name: &str) -> String {
    let own = campaign.pack().untyped().text(&format!("word_{name}")).trim().to_owned();
    match name {
        _ if !own.is_empty() => own,
        "text" => "notes".to_owned(),
        CONDITIONS => "conditions".to_owned(),
        _ if name.len() == 2 => name.to_uppercase(),
        _ => name.replace('_', " ").replace(" hp", " HP"),
    }
}

fn change(after: &Campaign, was: &Any, cell: &Cell) -> Option<String> {
    let (name, who) = (cell.name.as_str(), subject(after, was));
    let linked = RawId::from_value(&cell.value).and_then(|id| shown(after, id)).map(|linked| linked.title());
    let is_crossing = name == Crossable::CROSSED.name();
    Some(match name {
        _ if name == Root::PLAYERS_COPY.name() => "This device becomes the GM’s, with every secret.".to_owned(),
        _ if name == Portrayed::EMBLEM.name() => format!("{who} has a new emblem."),
        _ if name == Portrayed::COLOUR.name() => format!("{who} has a new colour."),
        _ if name == Root::SHOWS_NUMBERS.name() => {
            format!("Players see foes’ harm in {}.", if cell.value == true { "numbers" } else { "words" })
        }
        CONDITIONS => match cell.value.as_str().filter(|keys| !keys.is_empty()) {
            Some(keys) => format!("{who} is now {}.", listed(keys)),
            None => format!("{who} is no longer {}.", listed(was.untyped().text(name))),
        },
        REMOVED => format!("{who} comes back."),
        OWNER => format!("{who} passes to {}.", linked?),
        NAME if !cell.value.is_null() => format!("{who} becomes {}.", said(Shape::Line, &cell.value)),
        _ if is_crossing && cell.value.is_null() => format!("{who} is no longer crossed out."),
        _ if is_crossing => format!("{who} is crossed out."),
        _ if name == Root::SCENE.name() && was.is::<Root>() => format!("Play moves on to {}.", linked?),
        _ if name == Evening::DONE.name() && was.is::<Evening>() => {
            format!("{who} {}.", if cell.value == true { "has ended" } else { "is under way" })
        }
        _ if after.games().schema().shape(name) == Some(Shape::Flag) && !is_layout(name) => {
            format!(
                "{who} is {} marked {}.",
                if cell.value == true { "now" } else { "no longer" },
                field_word(after, name)
            )
        }
        _ => {
            let shape = plain_shape(after, name)?;
            let (from, to) = (said(shape, was.untyped().value(name)), said(shape, &cell.value));
            let word = field_word(after, name);
            let goes = if word.ends_with('s') && !word.ends_with("ss") { "go" } else { "goes" };
            let who = if was.is::<Root>() && name == Root::COINS.name() { "The party’s purse" } else { &who };
            format!("{who}: {word} {goes} from {from} to {to}.")
        }
    })
}

fn shown(campaign: &Campaign, id: RawId) -> Option<Any> {
    campaign.get(Id::new(id))
}

/// The cells of `now` whose values `was` does not have.
fn differences<'a>(was: &'a Record, now: &'a Record) -> impl Iterator<Item = &'a Cell> {
    now.cells().iter().filter(|cell| *was.value(&cell.name) != cell.value)
}

/// What the journal tells, the preview only counts.
fn is_in_journal(kind: &KindSpec) -> bool {
    kind == Event::SPEC || matches!(kind.category, Category::Roll | Category::Component)
}

/// Whether a field only says where someone stands in the web.
fn is_layout(name: &str) -> bool {
    Anyone::SPOT.has_cell(name)
}

/// The shape of a field, if its values mean something to a player as they are.
fn plain_shape(campaign: &Campaign, name: &str) -> Option<Shape> {
    let is_plain = |shape: &Shape| shape.is_text() || shape.is_number() || matches!(shape, Shape::Word(_));
    campaign.games().schema().shape(name).filter(|shape| is_plain(shape) && !is_layout(name))
}

fn said(shape: Shape, value: &Value) -> String {
    match (shape, value.as_str()) {
        _ if shape.is_number() => i32::from_value(value).to_string(),
        (Shape::Word(keys), key) => key.unwrap_or(keys[0]).replace('-', " "),
        (_, Some(text)) => format!("“{}”", shorten(text, EXCERPT)),
        (_, None) => "empty".to_owned(),
    }
}

fn listed(keys: &str) -> String {
    shorten(&keys.replace(' ', ", ").replace('-', " "), EXCERPT)
}

/// A record's name or, if it has none, its text.
fn words_of(campaign: &Campaign, record: &Any) -> String {
    if let Some(evening) = record.as_a::<Evening>() {
        return shorten(&evening::title(campaign, evening.id()), EXCERPT);
    }
    if let Some(oath) = record.as_a::<Oath>() {
        return shorten(&format!("Sworn to {}", campaign.title(oath.to())), EXCERPT);
    }
    let (name, text) = (record.untyped().text(NAME), Note::TEXT.read(record.untyped()));
    shorten(&if name.is_empty() && !text.is_empty() { text } else { record.title() }, EXCERPT)
}
