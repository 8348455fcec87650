//! The stat-block reader against the labelled blocks in `../shared/stat-blocks`, when that folder is there.
#![cfg(not(target_arch = "wasm32"))]

use std::{fs, path::Path};

use serde_json::Value;
use tallow::rules::e9::stat_block::{Creature, HitPoints, Reading, read};

struct Case {
    text: String,
    name: String,
    level: i64,
    armour: i64,
    hp: Option<i64>,
}

fn lines_of(files: &[&str]) -> Vec<Value> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/stat-blocks");
    if !folder.is_dir() {
        eprintln!("skipped: there is no ../shared/stat-blocks");
        return Vec::new();
    }
    let files: Vec<_> = files.iter().map(|file| fs::read_to_string(folder.join(file)).unwrap()).collect();
    files.iter().flat_map(|file| file.lines()).map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn cases() -> Vec<Case> {
    lines_of(&["one-line.jsonl", "published.jsonl"]).iter().map(case).collect()
}

fn case(json: &Value) -> Case {
    let text = json["text"].as_str().unwrap().to_owned();
    let mut level = json["level"].as_i64().unwrap();
    // A few labels give the middle of a family's range. By the rulings, level is the hit dice shown.
    if let Some((_, rest)) = text.split_once("Hit Dice: ") {
        let shown = rest.split(['*', ' ', '\n']).next().and_then(|dice| dice.parse().ok());
        if let Some(shown) = shown.filter(|&shown| shown != level && level != 0) {
            println!("label overruled: {} is level {shown}, not {level}", json["name"]);
            level = shown;
        }
    }
    Case {
        text,
        name: json["name"].as_str().unwrap().to_owned(),
        level,
        armour: json["armour"].as_i64().unwrap(),
        hp: json["hp"].as_i64(),
    }
}

impl Case {
    fn has_numbers_of(&self, creature: &Creature) -> bool {
        let hp = match &creature.hit_points {
            HitPoints::Stated(list) => Some(i64::from(list[0])),
            HitPoints::Rolled(_) => None,
        };
        (self.level, self.armour) == (creature.level.into(), creature.armour.into())
            && (self.hp.is_none() || self.hp == hp)
    }

    fn is(&self, creature: &Creature) -> bool {
        self.has_numbers_of(creature) && self.name.to_lowercase() == creature.name.to_lowercase()
    }
}

fn wrapped(text: &str, width: usize) -> String {
    let mut out = String::new();
    for line in text.lines() {
        let mut used = 0;
        for word in line.split(' ') {
            if used > 0 {
                let fits = used + 1 + word.len() <= width;
                out.push(if fits { ' ' } else { '\n' });
                used = if fits { used + 1 } else { 0 };
            }
            out.push_str(word);
            used += word.len();
        }
        out.push('\n');
    }
    out.trim_end().to_owned()
}

/// Breaks every long word of small letters after its third letter.
fn broken(text: &str, mark: &str) -> String {
    let word = |word: &str| match word.split_at_checked(3) {
        Some((head, tail)) if word.len() > 6 && word.trim_end().bytes().all(|b| b.is_ascii_alphabetic()) => {
            format!("{head}{mark}{tail}")
        }
        _ => word.to_owned(),
    };
    text.split_inclusive([' ', '\n']).map(word).collect()
}

fn each_line(text: &str, first: fn(&str) -> String, rest: fn(&str) -> String) -> String {
    match text.split_once('\n') {
        Some((name, lines)) if !text.starts_with('#') && lines.lines().count() > 4 => {
            let lines: Vec<_> = lines.lines().map(rest).collect();
            format!("{}\n{}", first(name), lines.join("\n"))
        }
        _ => text.to_owned(),
    }
}

fn labelled(line: &str) -> (&str, &str) {
    let value = line
        .find(": ")
        .filter(|&at| !line[..at].contains(char::is_numeric))
        .map(|at| at + 1)
        .or(line.find(|c: char| c.is_ascii_digit() || "½-".contains(c)));
    let value = line.starts_with("Saving Throws").then_some(13).or(value);
    let (label, value) = line.split_at(value.filter(|_| !line.starts_with("THAC0")).unwrap_or(line.len()));
    (label.trim(), value.trim())
}

const DESCRIPTION: &str = "Gaunt things that haunt old roads, and attack\ntravellers who move by night.";

type Mangling = (&'static str, fn(&str) -> String);

const MANGLINGS: &[Mangling] = &[
    ("clean", str::to_owned),
    ("CRLF", |text| text.replace('\n', "\r\n")),
    ("capitals", str::to_uppercase),
    ("small letters", str::to_lowercase),
    ("tabs", |text| text.replace(' ', "\t")),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}")),
    ("typography", |text| text.replace('-', "–").replace('\'', "’").replace("fi", "ﬁ").replace("fl", "ﬂ")),
    ("soft hyphens", |text| broken(text, "\u{ad}")),
    ("hyphenation", |text| broken(text, "-\n")),
    ("wrapped at 60", |text| wrapped(text, 60)),
    ("wrapped at 36", |text| wrapped(text, 36)),
    ("wrapped at 24", |text| wrapped(text, 24)),
    ("no Markdown", |text| text.replace("**", "").replace("## ", "").replace("\n\n", "\n")),
    ("one line", |text| {
        each_line(text, |name| format!("{name}:"), |line| format!("{line};")).replace(";\n", "; ").replace(":\n", ": ")
    }),
    ("bold bullets", |text| {
        each_line(text, |name| format!("**{name}**"), |line| format!("- **{}** {}", labelled(line).0, labelled(line).1))
    }),
    ("tables", |text| {
        each_line(
            text,
            |name| format!("### {name}\n\n| | |\n|---|---|"),
            |line| format!("| {} | {} |", labelled(line).0, labelled(line).1),
        )
    }),
    ("descriptions", |text| each_line(text, |name| format!("{name}\n{DESCRIPTION}"), str::to_owned)),
];

/// At least 99% must be right, and no wrong number may pass at all.
fn judge(title: &str, cases: &[Case], found: &[Option<Creature>]) -> bool {
    let (mut right, mut misread) = (0, 0);
    for (case, creature) in cases.iter().zip(found) {
        match creature {
            Some(creature) if case.is(creature) => right += 1,
            Some(creature) => {
                let owns_up = creature.assumptions.iter().any(|said| said.contains("name"));
                misread += usize::from(!case.has_numbers_of(creature) || !owns_up);
                println!(
                    "  {}: read as {} {} {} {}",
                    case.name, creature.name, creature.level, creature.armour, creature.hit_points
                );
            }
            None => println!("  {}: not read", case.name),
        }
    }
    println!("{title}: {right} of {} right, {misread} silently misread", cases.len());
    right * 100 >= cases.len() * 99 && misread == 0
}

#[test]
fn each_block_reads_alone_however_it_was_copied() {
    let (cases, mut passed) = (cases(), true);
    for (title, mangle) in MANGLINGS {
        let only = |case: &Case| {
            let mut reading = read(&mangle(&case.text)).unwrap();
            reading.creatures.pop().filter(|_| reading.creatures.is_empty() && reading.unread.is_empty())
        };
        passed &= judge(title, &cases, &cases.iter().map(only).collect::<Vec<_>>());
    }
    assert!(passed);
}

#[test]
fn all_the_blocks_read_when_pasted_together() {
    let (mut cases, mut passed) = (cases(), true);
    // Deal the books into one another, so that every form follows every other.
    let mut place = 0;
    cases.sort_by_cached_key(|_| {
        place += 1;
        place * 151 % 389
    });
    let joints = [
        ("blank lines", "\n\n"),
        ("no gaps", "\n"),
        ("prose", "\n\nThe stair goes down. Anyone who falls takes 1d6 damage.\n\n"),
    ];
    for (title, mangle) in MANGLINGS {
        for (joined, joint) in joints {
            let paste: Vec<_> = cases.iter().map(|case| mangle(&case.text)).collect();
            let creatures = read(&paste.join(joint)).unwrap().creatures;
            passed &= creatures.len() == cases.len();
            let found: Vec<_> = creatures.into_iter().map(Some).collect();
            passed &= judge(&format!("{title}, {joined} ({} found)", found.len()), &cases, &found);
        }
    }
    assert!(passed);
}

#[test]
fn attacks_read_the_same_however_they_were_copied() {
    let attacks = |text: &str| {
        let creatures = read(text).unwrap().creatures.into_iter();
        creatures
            .flat_map(|creature| creature.attacks)
            .map(|attack| (attack.count, attack.is_alternative, attack.damage))
            .collect::<Vec<_>>()
    };
    for case in cases() {
        let clean = attacks(&case.text);
        for (title, mangle) in MANGLINGS {
            assert_eq!(attacks(&mangle(&case.text)), clean, "{}, {title}", case.name);
        }
    }
}

/// Whether a reading holds what a case of `other-forms.jsonl` expects. Its attacks are given in prose, and not judged.
fn holds(reading: &Reading, expected: &Value) -> bool {
    if let Some(words) = expected.as_str() {
        return reading.unread.iter().any(|unread| words.contains(&format!("Not read: {}'", unread.name)));
    }
    let has_hit_points = |creature: &Creature| match (expected["hp"].as_str(), &creature.hit_points) {
        (None, _) => true,
        (Some(hp), HitPoints::Rolled(dice)) if hp.ends_with(&format!("mean {}", dice.twice_mean() / 2)) => true,
        (Some(hp), found) => found.to_string() == hp,
    };
    reading.creatures.iter().any(|creature| {
        (expected["name"] == creature.name && expected["level"] == creature.level)
            && (expected["armour"] == creature.armour && has_hit_points(creature))
    })
}

#[test]
fn the_other_forms_read_alone_and_together() {
    let cases = lines_of(&["other-forms.jsonl"]);
    let texts: Vec<&str> = cases.iter().map(|case| case["text"].as_str().unwrap()).collect();
    let together = read(&texts.join("\n\n")).unwrap();
    let mut wrong = Vec::new();
    for (case, text) in cases.iter().zip(texts) {
        let alone = read(text).unwrap();
        let is_one = alone.creatures.len() + alone.unread.len() == 1;
        if !(is_one && holds(&alone, &case["expected"]) && holds(&together, &case["expected"])) {
            wrong.push((&case["form"], alone));
        }
    }
    println!("other forms: {} of {} right", cases.len() - wrong.len(), cases.len());
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert_eq!(together.creatures.len() + together.unread.len(), cases.len());
}
