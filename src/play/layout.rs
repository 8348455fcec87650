//! Where the graph's people stand, and how its lines curve.

use fjadra::{Collide, Link, ManyBody, Node, PositionX, PositionY, SimulationBuilder};

use super::graph::Web;
use crate::campaign::{Campaign, Edit, Id, fields::*};

/// The radius of a node.
pub const RADIUS: f64 = 36.0;

/// How far apart two lanes are at their middles, in half steps.
const LANE: f64 = 15.0;

pub type Point = [f64; 2];

/// All that the layout depends on, so that renaming or recolouring a line moves no one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skeleton {
    pub people: Vec<Id>,
    pairs: Vec<(usize, usize)>,
}

impl Skeleton {
    pub fn of(web: &Web) -> Self {
        let place = |id: Id| web.people.iter().position(|one| *one == id).unwrap_or(0);
        let mut pairs = std::collections::BTreeSet::new();
        for (from, to) in web.lines.iter().map(|line| (place(line.from), place(line.to))) {
            pairs.insert((from.min(to) as u64) << 32 | from.max(to) as u64);
        }
        Self {
            people: web.people.clone(),
            pairs: pairs.iter().map(|pair| ((pair >> 32) as usize, *pair as u32 as usize)).collect(),
        }
    }

    /// A place for each person, around those placed by hand. `aspect` is the frame's width over its height.
    pub fn arrange(&self, campaign: &Campaign, aspect: f64) -> Vec<Point> {
        let count = self.people.len();
        if count == 0 {
            return Vec::new();
        }
        let nodes = self.people.iter().map(|id| match placed(campaign, *id) {
            Some([x, y]) => Node::default().fixed_position(x, y),
            None => Node::default(),
        });
        let steps = if count > 80 { 60 } else { 240 };
        let mut simulation = SimulationBuilder::new()
            .with_alpha_decay(6.0 / steps as f64)
            .build(nodes)
            .add_force("apart", ManyBody::new().strength(-1100.0))
            .add_force("joined", Link::new(self.pairs.iter().copied()).distance(195.0))
            .add_force("room", Collide::new().radius(|_| RADIUS * 2.0))
            .add_force("across", PositionX::new().strength(0.09 / aspect))
            .add_force("down", PositionY::new().strength(0.09 * aspect));
        simulation.tick(steps);
        simulation.positions().collect()
    }
}

pub fn placed(campaign: &Campaign, person: Id) -> Option<Point> {
    let person = campaign.get(person);
    person.get(PLACED).then(|| [person.get(X), person.get(Y)].map(f64::from))
}

pub fn place(edit: &mut Edit, person: Id, [x, y]: Point) {
    edit.set(person, PLACED, true);
    edit.set(person, X, x.round() as i32);
    edit.set(person, Y, y.round() as i32);
}

/// The part of the plane that a frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub centre: Point,
    pub size: Point,
}

impl Window {
    /// The smallest window that shows all of `points`, without magnifying a few people absurdly.
    pub fn around(points: &[Point]) -> Self {
        let extent = |axis: usize| {
            let start = points.first().map_or(0.0, |point| point[axis]);
            points.iter().fold((start, start), |(low, high), point| (point[axis].min(low), point[axis].max(high)))
        };
        let extents = [extent(0), extent(1)];
        Self {
            centre: extents.map(|(low, high)| (low + high) / 2.0),
            size: extents.map(|(low, high)| (high - low + RADIUS * 3.0).max(340.0)),
        }
    }

    /// Magnified by `factor`, with `pivot` staying where it is.
    pub fn zoomed(self, factor: f64, pivot: Point) -> Self {
        let factor = factor.clamp(self.size[0] / 4e6, self.size[0] / 120.0);
        Self {
            centre: [0, 1].map(|axis| pivot[axis] + (self.centre[axis] - pivot[axis]) / factor),
            size: self.size.map(|length| length / factor),
        }
    }

    pub fn panned(self, by: Point) -> Self {
        Self { centre: [0, 1].map(|axis| self.centre[axis] + by[axis]), ..self }
    }

    pub fn view_box(self) -> String {
        let [x, y] = [0, 1].map(|axis| (self.centre[axis] - self.size[axis] / 2.0) as i32);
        format!("{x} {y} {} {}", self.size[0] as i32, self.size[1] as i32)
    }
}

/// A line in SVG's terms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    pub path: String,
    pub arrow: String,
    /// A transform that lays the label along the line, right way up.
    pub label: String,
}

impl Curve {
    pub fn between(from: Point, to: Point, lane: i32) -> Self {
        let toward = |a: Point, b: Point| {
            let length = ((b[0] - a[0]).powi(2) + (b[1] - a[1]).powi(2)).sqrt().max(1.0);
            [(b[0] - a[0]) / length, (b[1] - a[1]) / length]
        };
        let step = |point: Point, way: Point, length: f64| [point[0] + way[0] * length, point[1] + way[1] * length];
        let text = |point: Point| format!("{} {}", point[0] as i32, point[1] as i32);

        let way = toward(from, to);
        let middle = [(from[0] + to[0]) / 2.0, (from[1] + to[1]) / 2.0];
        let control = step(middle, [way[1], -way[0]], f64::from(lane) * LANE * 1.6);
        let start = step(from, toward(from, control), RADIUS + 4.0);
        let back = toward(to, control);
        let (tip, end) = (step(to, back, RADIUS + 4.0), step(to, back, RADIUS + 15.0));
        let wing = |side: f64| text(step(end, [back[1], -back[0]], side * 5.5));
        let label = [0, 1].map(|axis| (start[axis] + end[axis] + 2.0 * control[axis]) / 4.0);
        let angle = (way[1] / way[0]).atan().to_degrees() as i32;
        Self {
            path: format!("M{}Q{} {}", text(start), text(control), text(end)),
            arrow: format!("M{}L{}L{}Z", text(tip), wing(1.0), wing(-1.0)),
            label: format!("translate({})rotate({angle})", text(label)),
        }
    }
}
