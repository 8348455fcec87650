//! The journal as Markdown.

use super::{
    chapter::{self, Chapter},
    recap,
};
use crate::campaign::{
    access::lookup::Campaign,
    evening, journal,
    kinds::{Detail, Evening, Scene},
    passage::{Passage, Voice},
    scene,
    typed::id::Id,
};

/// The whole story without its secrets. `date` writes a day for the reader.
pub fn journal(campaign: &Campaign, date: impl Fn(i64) -> String) -> String {
    campaign.as_players(|campaign| {
        let title = format!("# {}\n", escape(&campaign.root().title(), " "));
        let told = |evening| campaign.after(evening, |campaign| one_evening(campaign, evening, &date));
        title + &evening::all(campaign).into_iter().map(told).collect::<String>()
    })
}

/// Whether the reader's journal tells of something that [`journal()`] leaves out.
pub fn leaves_out_secrets(campaign: &Campaign) -> bool {
    let has_secrets = |scene: &Scene| {
        let details = campaign.linked(Detail::SCENE, scene.id());
        details.iter().any(|detail| campaign.is_secret(detail.id()))
            || journal::entries(campaign, scene.id()).iter().any(|entry| campaign.is_secret(entry.id()))
    };
    scene::played(campaign).iter().any(has_secrets)
}

fn one_evening(campaign: &Campaign, id: Option<Id<Evening>>, date: impl Fn(i64) -> String) -> String {
    let evening = campaign.get(id);
    let mut out = format!("\n## {}\n", escape(&evening::title(campaign, id), " "));
    if let Some(began) = evening.as_ref().and_then(Evening::began) {
        out += &format!("\n*{}*\n", escape(&date(began), " "));
    }
    for scene in evening::scenes(campaign, id) {
        out += &format!("\n### {}\n\n", escape(&scene.title(), " "));
        for paragraph in chapter::paragraphs(campaign, Chapter { evening: id, scene: scene.id() }) {
            let told = chapter::tell(campaign, id, &paragraph);
            let lead = if told.is_note { "**Note:** " } else { "" };
            out += &format!("- {lead}{}\n", marked_up(&told.story));
            out.extend(told.sums.iter().map(|line| format!("  - {}\n", escape(line, " "))));
        }
    }
    let mut sections =
        evening.filter(Evening::done).map(|it| recap::of(campaign, it.id()).sections).unwrap_or_default();
    // Notes stand in the story already.
    sections.retain(|section| section.title != recap::NOTES);
    if !sections.is_empty() {
        out += "\n### Recap\n\n";
    }
    for section in sections {
        out += &format!("- **{}**\n", section.title);
        out.extend(section.lines.iter().map(|line| format!("  - {}\n", escape(&line.to_string(), " "))));
    }
    out
}

/// What was crossed out is struck through, since it would otherwise read as true.
fn marked_up(passage: &Passage) -> String {
    let escaped = |words: &str| escape(words, "\\\n  ");
    if passage.spans.iter().all(|(voice, _)| *voice != Voice::Crossed) {
        return escaped(&passage.to_string());
    }
    let span = |(voice, words): &(Voice, String)| match voice {
        Voice::Crossed => format!("~~{}~~", escaped(words)),
        _ if matches!(words.as_str(), " " | "." | ". ") => words.clone(),
        _ => escaped(words),
    };
    passage.spans.iter().map(span).collect()
}

/// Text that a Markdown reader shows as it was typed, with `newline` between its lines.
fn escape(text: &str, newline: &str) -> String {
    let mut out = String::new();
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        if !out.is_empty() {
            out += newline;
        }
        // These make a list or a heading only where nothing but digits comes before them.
        let start = line.bytes().take_while(u8::is_ascii_digit).count();
        for (place, letter) in line.char_indices() {
            if "\\`*_[]<>#|~&$".contains(letter) || (place == start && "-+=.)".contains(letter)) {
                out.push('\\');
            }
            out.push(letter);
        }
    }
    out
}
