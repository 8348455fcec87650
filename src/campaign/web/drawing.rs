//! The graph in SVG's terms: the window onto it, and the curves of its lines.

use super::plane::{Point, RADIUS, apart};

/// Half the gap between two lanes, at their middles.
const LANE: f64 = 15.0;

/// About how wide a letter of a label is.
const LETTER: f64 = 6.9;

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
    /// How many letters of a label fit between its ends.
    pub room: usize,
}

impl Curve {
    pub fn between(from: Point, to: Point, lane: i32) -> Self {
        let toward = |a: Point, b: Point| {
            let length = apart(a, b).max(1.0);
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
            room: (((apart(start, end) - 6.0) / LETTER) as usize).clamp(7, 40),
            arrow: format!("M{}L{}L{}Z", text(tip), wing(1.0), wing(-1.0)),
            label: format!("translate({})rotate({angle})", text(label)),
        }
    }
}
