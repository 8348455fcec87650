//! The journal as Markdown.

use super::{evening, journal, recap};
use crate::campaign::{Campaign, Kind, fields::*};
use crate::rules::Keep;

/// The whole story without its secrets. `date` writes a day for the reader.
pub fn journal(campaign: &Campaign, date: &dyn Fn(i64) -> String) -> String {
    let was_veiled = campaign.veil(true);
    let mut out = format!("# {}\n", escape(&campaign.root().title(), " "));
    for evening in evening::all(campaign) {
        out += &format!("\n## {}\n", escape(&evening::title(campaign, evening), " "));
        let record = campaign.get(evening);
        if record.get(BEGAN) != 0 {
            out += &format!("\n*{}*\n", escape(&date(record.get(BEGAN)), " "));
        }
        for scene in evening::scenes(campaign, evening) {
            out += &format!("\n### {}\n\n", escape(&scene.title(), " "));
            for entry in evening::entries(campaign, evening, scene.id) {
                let lead = if entry.is(Kind::Note) { "**Note:** " } else { "" };
                out += &format!("- {lead}{}\n", escape(&journal::sentence(campaign, &entry), "\\\n  "));
                for line in journal::consequences(campaign, &entry) {
                    out += &format!("  - {}\n", escape(&line, " "));
                }
            }
        }
        let mut sections = if record.get(DONE) { recap::of(campaign, evening).sections } else { Vec::new() };
        // Notes stand in the story already.
        sections.keep(|section| section.title != "Notes");
        if !sections.is_empty() {
            out += "\n### Recap\n\n";
        }
        for section in sections {
            out += &format!("- **{}:** {}\n", section.title, escape(&section.lines.join("; "), " "));
        }
    }
    campaign.veil(was_veiled);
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
