//! Rolls and what they left, as story.

use super::{bonds, dice, exploit, help, incidents, manner, owed, story, words};
use crate::{
    campaign::{
        Any, Campaign,
        kinds::{Detail, Event, Form, Item, Relationship, Scene},
        passage::{Passage, Voice},
        story::{
            chapter::holder,
            names::{name, subject},
            written,
        },
        wording::when,
    },
    engines::indie_hack::{
        records::{Aptitude, Exploit, Help, Roll},
        terms::{Manner, Purpose, Writer},
    },
    rules::indie_hack::{Grade, Harm, Outcome, Side, Tone, Weapon},
};

pub fn of(campaign: &Campaign, entry: &Any) -> Option<Passage> {
    if let Some(roll) = entry.as_a() {
        return Some(challenge(campaign, &roll));
    }
    let revealed = entry.as_a::<Event>().and_then(|event| incidents::revealed(campaign, &event));
    let opening = when(revealed.is_some(), "Something comes to light.");
    let detail = revealed.or_else(|| entry.as_a())?;
    let told =
        Passage::about(holder(campaign, &detail)).say(&opening).then(details(campaign, std::slice::from_ref(&detail)));
    Some(told.then(fall(campaign, entry, &detail)))
}

fn challenge(campaign: &Campaign, roll: &Roll) -> Passage {
    let (owing, mut landed): (Vec<_>, Vec<_>) = owed::of_roll(campaign, roll.id()).into_iter().partition(owed::is_owed);
    // One that became a relationship is told as that.
    landed.retain(|detail| bonds::made_of(campaign, detail.id()).is_none());
    let falls: Vec<Passage> = landed.iter().map(|detail| fall(campaign, detail, detail)).collect();
    let deed = deed(campaign, roll, &mut landed);
    let feelings = campaign.linked(Relationship::ROLL, roll.id()).into_iter();
    [deed, details(campaign, &landed)]
        .into_iter()
        .chain(falls)
        .chain(feelings.map(|it| written::feelings(campaign, &[it])))
        .chain([Passage::default().with(Voice::Aside, &unwritten(owing.len()))])
        .fold(Passage::about(roll.actor()), Passage::then)
}

/// That `count` details are owed, if any are.
fn unwritten(count: usize) -> String {
    match count {
        0 => String::new(),
        1 => "A detail is still to be written.".to_owned(),
        _ => format!("{count} details are still to be written."),
    }
}

/// What the roller did and how it went. The wounds that say how it went are taken out of `landed`.
fn deed(campaign: &Campaign, roll: &Roll, landed: &mut Vec<Detail>) -> Passage {
    let outcome = dice::outcome(campaign, roll);
    let opening = with_aids(campaign, roll).then(attempt(campaign, roll));
    let is_fight = matches!(roll.purpose(), Purpose::Attack | Purpose::Conflict | Purpose::Skill | Purpose::Save);
    let (victim, verb) = match outcome {
        _ if !is_fight => (None, ""),
        Outcome::Draw => (None, ""),
        Outcome::Over { winner: Side::Dark, .. } => (roll.target().map(|it| it.any()), " and leaves"),
        Outcome::Over { winner: Side::Light, .. } => (Some(roll.actor().any()), " but comes away with"),
    };
    let is_telling = |it: &mut Detail| {
        let is_blind = outcome.is_success() && owed::wounds_an_absent_foe(campaign, it);
        !it.secret() && (is_blind || (Some(it.owner()) == victim && it.harm() == Harm::Damage))
    };
    let wounds: Vec<_> = landed.extract_if(.., is_telling).map(|it| written::quoted(campaign, &it)).collect();
    let told = match wounds.len() {
        0 => opening.say(result(roll, outcome)),
        1 => opening.say(&format!("{verb} a wound: ")).list(wounds),
        _ => opening.say(&format!("{verb} wounds: ")).list(wounds),
    };
    let has_own_result = matches!(roll.purpose(), Purpose::Surprise | Purpose::Run | Purpose::Overthrow);
    told.stop().then(story::verdict(campaign, roll).filter(|_| !has_own_result).unwrap_or_default())
}

fn attempt(campaign: &Campaign, roll: &Roll) -> Passage {
    let (tool, target) = (campaign.recall(roll.tool()), campaign.recall(roll.target()));
    let at = |word: &str| target.as_ref().map(|it| format!(" {word} {}", name(campaign, it.id())));
    let with_tool =
        |verb: &str| tool.as_ref().map(|it| Passage::from(verb.to_owned()).quote(Tone::Neutral, &it.title()));
    let weapon = tool.as_ref().and_then(|it| it.as_a::<Item>()).map(|it| it.weapon());
    let (doing, whom) = match roll.purpose() {
        Purpose::Plain if manner::of(campaign, roll) == Manner::Talk => ("speaks".to_owned(), at("with")),
        Purpose::Plain if roll.manner() == Manner::Search && target.is_none() => ("looks around".to_owned(), None),
        Purpose::Plain => (format!("faces a test of {}", words::attribute(campaign, roll.attribute())), at("against")),
        Purpose::Attack => match weapon {
            Some(Weapon::Ranged) => ("takes aim".to_owned(), at("at")),
            _ if target.is_none() => ("attacks".to_owned(), None),
            Some(Weapon::Heavy) => ("swings".to_owned(), at("at")),
            Some(Weapon::Duelling) => ("lunges".to_owned(), at("at")),
            _ => ("goes".to_owned(), at("for")),
        },
        Purpose::Skill => {
            let trying = with_tool("tries ").unwrap_or_else(|| "tries a skill".to_owned().into());
            return trying.say(&at("on").unwrap_or_default());
        }
        Purpose::Save => match with_tool("braces against ") {
            Some(bracing) => return bracing.say(&at("from").unwrap_or_default()),
            None => ("braces".to_owned(), at("against").or(Some(" for the worst".to_owned()))),
        },
        Purpose::Investigate => ("looks for answers".to_owned(), None),
        Purpose::Surprise => ("watches for an ambush".to_owned(), None),
        Purpose::Run => ("runs".to_owned(), None),
        Purpose::Rest => ("leads a rough rest".to_owned(), None),
        Purpose::Overthrow => ("rises".to_owned(), at("against")),
        Purpose::Conflict => ("stands firm".to_owned(), at("against")),
    };
    (doing + &whom.unwrap_or_default()).into()
}

fn result(roll: &Roll, outcome: Outcome) -> &'static str {
    let is_contest = roll.target().is_some();
    match (roll.purpose(), outcome) {
        (Purpose::Surprise, _) if outcome.is_success() => ", and the party acts first",
        (Purpose::Surprise, _) => ", but the enemy acts first",
        (Purpose::Run, _) if outcome.is_success() => ", and the way is clear",
        (Purpose::Run, _) => ", but stumbles",
        (Purpose::Overthrow, _) if outcome.is_success() => ", and breaks the oath for good",
        (Purpose::Overthrow, _) => ", and fails",
        (_, Outcome::Draw) if is_contest => ", and neither gives way",
        (_, Outcome::Draw) => ", with mixed fortune",
        (_, Outcome::Over { winner, by }) => match (winner, by.get()) {
            (Side::Dark, 1) => ", and just scrapes through",
            (Side::Dark, _) if roll.manner() == Manner::Talk => ", and finds the right words",
            (Side::Dark, _) if is_contest => ", and gains the upper hand",
            (Side::Dark, _) => ", and it goes well",
            (Side::Light, 1) => ", and just falls short",
            (Side::Light, _) if roll.manner() == Manner::Talk => ", but strikes a wrong note",
            (Side::Light, _) if is_contest => ", but comes off worse",
            (Side::Light, _) => ", but it goes badly",
        },
    }
}

/// The roller's name, and who and what bore on the roll: `Wren, with a hand from Oda,`.
fn with_aids(campaign: &Campaign, roll: &Roll) -> Passage {
    let helps =
        campaign.owned::<Help>(roll.id()).into_iter().map(|it| with_how(helped(campaign, roll, &it), &it.text()));
    let exploits = campaign.owned::<Exploit>(roll.id());
    let exploits =
        [(Side::Dark, "making use of "), (Side::Light, "hampered by ")].into_iter().filter_map(|(side, verb)| {
            let used = exploits.iter().filter(|it| it.side() == side);
            let used: Vec<_> = used.map(|it| with_how(exploited(campaign, it), &it.text())).collect();
            (!used.is_empty()).then(|| Passage::from(verb.to_owned()).list(used))
        });
    let aids: Vec<Passage> = helps.chain(exploits).collect();
    let roller = Passage::from(subject(campaign, roll.actor()));
    if aids.is_empty() { roller } else { roller.say(", ").list(aids).say(",") }
}

fn with_how(aid: Passage, how: &str) -> Passage {
    if how.trim().is_empty() { aid } else { aid.say(" (").quote(Tone::Neutral, how).say(")") }
}

fn helped(campaign: &Campaign, roll: &Roll, help: &Help) -> Passage {
    let helper = help::name(campaign, help.id());
    let is_aptitude = campaign.recall(help.source()).is_some_and(|source| source.is::<Aptitude>());
    match help.side() {
        Side::Light => format!("hindered by {helper}").into(),
        _ if is_aptitude => Passage::from("drawing on ".to_owned()).quote(Tone::Neutral, &helper),
        _ if roll.chosen() == Some(help.id().into()) => format!("with a hand from {helper}").into(),
        _ if help::is_from_ally(campaign, help) => format!("passing up help from {helper}").into(),
        // No one turned this die down: a better one was taken by itself.
        _ => format!("calling on {helper}").into(),
    }
}

fn exploited(campaign: &Campaign, used: &Exploit) -> Passage {
    match campaign.recall(used.source()) {
        Some(source) => Passage::default().say("“").quote(source.tone(), &exploit::name(campaign, used)).say("”"),
        None => Passage::default().say("a detail"),
    }
}

fn details(campaign: &Campaign, landed: &[Detail]) -> Passage {
    let tell = |run: &[Detail]| match opening(campaign, &run[0]) {
        Some(opening) => {
            let words = run.iter().fold(Passage::default(), |all, it| all.join("; ", written::quoted(campaign, it)));
            Passage::from(opening).join(": ", words).stop()
        }
        None => written::details(campaign, run),
    };
    let runs = landed.chunk_by(|one, next| opening(campaign, one) == opening(campaign, next));
    runs.map(tell).fold(Passage::default(), Passage::then)
}

/// What goes before a detail's words, where its roll says more than its owner and tone do.
fn opening(campaign: &Campaign, detail: &Detail) -> Option<String> {
    let is_in_the_scene = campaign.get_as::<Scene>(detail.owner()).is_some();
    let speaks_of_self = detail.name().split(' ').any(|word| matches!(word, "I" | "me" | "my" | "My" | "mine"));
    match detail.writer() {
        _ if detail.grade() == Grade::Soft || detail.form() != Form::Statement => None,
        _ if owed::wounds_an_absent_foe(campaign, detail) => Some("The foe is wounded".to_owned()),
        _ if owed::sways(campaign, detail) && detail.tone() != Tone::Neutral => {
            Some(written::change_in(campaign, detail))
        }
        Writer::Character(writer) if is_in_the_scene && speaks_of_self => {
            Some(format!("As {} tells it", name(campaign, writer)))
        }
        _ => owed::is_a_find(campaign, detail).then(|| "The search turns something up".to_owned()),
    }
}

/// The fall that `entry` tells of, if `wound` brought one.
fn fall(campaign: &Campaign, entry: &Any, wound: &Detail) -> Passage {
    let falls = story::fall(campaign, entry).map(|_| format!("{} falls.", subject(campaign, wound.owner())));
    Passage::default().with(Voice::Weighty, &falls.unwrap_or_default())
}
