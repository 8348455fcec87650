//! The relationship graph as an SVG file that needs nothing beside it.

use super::{
    drawing::{Curve, Window},
    graph::{self, Filter},
    plane::{Point, RADIUS},
};
use crate::{
    campaign::{
        access::lookup::Campaign,
        kinds::{Anyone, Bond, Character},
        printout::Printout,
        typed::id::Id,
    },
    rules::Word,
};

const STYLE: &str = "text{font:15px system-ui,sans-serif;text-anchor:middle;dominant-baseline:central}\
g{color:#665d51;fill:currentColor}.positive{color:#17635a}.negative{color:#9c2f1c}\
.line{fill:none;stroke:currentColor;stroke-width:2}.negative .line{stroke-dasharray:7 5}\
.neutral .line{stroke-dasharray:2 4}.halo{fill:#fff;stroke:#fff;stroke-width:7;stroke-linejoin:round}\
.node{color:#241f1a}.node rect{fill:#f4eee1;stroke:#241f1a;stroke-width:1.5}\
.node text{font:700 13px Georgia,serif}.character rect{fill:#241f1a}.character text{fill:#fff}";

/// A picture is for passing round, so it leaves out secrets even when the screen shows them.
pub fn svg(campaign: &Campaign, filter: Filter, position: impl Fn(Id<Anyone>) -> Point) -> String {
    campaign.after(filter.after, |campaign| campaign.as_players(|campaign| draw(campaign, filter, position)))
}

fn draw(campaign: &Campaign, filter: Filter, position: impl Fn(Id<Anyone>) -> Point) -> String {
    let web = graph::web(campaign, filter);
    let mut window = Window::around(&web.people.iter().map(|one| position(*one)).collect::<Vec<_>>());
    // Labels reach past the people whom they join.
    window.size = window.size.map(|length| length + RADIUS * 3.0);
    let [width, height] = window.size.map(|length| length as i32);
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{}\" width=\"{width}\" height=\"{height}\" \
         style=\"background:#fff\"><title>{}</title><style>{STYLE}</style>",
        window.view_box(),
        escape(&campaign.root().title()),
    );
    let mut labels = String::new();
    for line in &web.lines {
        let Curve { path, arrow, label, room } =
            Curve::between(position(line.key.from), position(line.key.to), line.lane);
        let (tone, words) = (line.key.tone.key(), escape(&graph::label(campaign, line, room)));
        out += &format!("<g class=\"{tone}\"><path class=\"line\" d=\"{path}\"/><path d=\"{arrow}\"/></g>");
        labels += &format!(
            "<g class=\"{tone}\" transform=\"{label}\"><text class=\"halo\">{words}</text><text>{words}</text></g>"
        );
    }
    out += &labels;
    let (radius, side) = (RADIUS as i32, RADIUS as i32 * 2);
    for person in web.people.iter().filter_map(|one| campaign.get(*one)) {
        let [x, y] = position(person.id()).map(|place| place as i32);
        let sort = if person.is::<Character>() { "character" } else { "person" };
        let round = if graph::is_master(campaign, person.id()) { 12 } else { radius };
        out += &format!(
            "<g class=\"node {sort}\" transform=\"translate({x} {y})\">\
             <rect x=\"-{radius}\" y=\"-{radius}\" width=\"{side}\" height=\"{side}\" rx=\"{round}\"/>"
        );
        let rows = graph::name_rows(&person.title());
        for (place, row) in rows.iter().enumerate() {
            let down = graph::row_offset(place, rows.len());
            out += &format!("<text y=\"{down}\">{}</text>", escape(row));
        }
        out += "</g>";
    }
    out + "</svg>\n"
}

/// Every name and relationship in full, since the picture shortens them.
pub fn legend(campaign: &Campaign, filter: Filter) -> Printout {
    let (web, mut legend) = (graph::web(campaign, filter), Printout::default());
    let line = |bond: Bond| graph::sentence(campaign, &bond);
    legend.tell("Relationships", web.listed().into_iter().filter_map(|id| campaign.get(id)).map(line));
    let alone = web.people.iter().filter(|one| !web.lines.iter().any(|line| line.joins(**one)));
    legend.tell("Others", alone.map(|one| campaign.title(*one)));
    legend
}

fn escape(text: &str) -> String {
    // XML has no way to write most control characters.
    let text: String = text.chars().filter(|letter| !matches!(letter, '\0'..' ' | '\u{fffe}' | '\u{ffff}')).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
