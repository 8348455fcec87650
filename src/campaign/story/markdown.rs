//! The journal as Markdown.

use super::{narration, recap};
use crate::campaign::{
    access::lookup::Campaign,
    evening,
    kinds::{Evening, Note},
    typed::id::Id,
};

/// The whole story without its secrets. `date` writes a day for the reader.
pub fn journal(campaign: &Campaign, date: impl Fn(i64) -> String) -> String {
    campaign.as_players(|campaign| {
        let title = format!("# {}\n", escape(&campaign.root().title(), " "));
        let chapter = |evening| campaign.after(evening, |campaign| chapter(campaign, evening, &date));
        title + &evening::all(campaign).into_iter().map(chapter).collect::<String>()
    })
}

fn chapter(campaign: &Campaign, id: Option<Id<Evening>>, date: impl Fn(i64) -> String) -> String {
    let evening = campaign.get(id);
    let mut out = format!("\n## {}\n", escape(&evening::title(campaign, id), " "));
    if let Some(began) = evening.as_ref().and_then(Evening::began) {
        out += &format!("\n*{}*\n", escape(&date(began), " "));
    }
    for scene in evening::scenes(campaign, id) {
        out += &format!("\n### {}\n\n", escape(&scene.title(), " "));
        for entry in evening::entries(campaign, id, scene.id()) {
            let lead = if entry.is::<Note>() { "**Note:** " } else { "" };
            out += &format!("- {lead}{}\n", escape(&narration::sentence(campaign, &entry), "\\\n  "));
            for line in narration::consequences(campaign, &entry) {
                out += &format!("  - {}\n", escape(&line, " "));
            }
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
        out += &format!("- **{}:** {}\n", section.title, escape(&section.lines.join("; "), " "));
    }
    out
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
