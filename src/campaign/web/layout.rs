//! Where the graph's people stand.

use std::collections::BTreeSet;

use fjadra::{Collide, Link, ManyBody, Node, PositionX, PositionY, SimulationBuilder};

use super::{
    drawing::Window,
    graph::Web,
    plane::{Point, RADIUS, apart},
};
use crate::{
    campaign::{
        access::{edit::Edit, lookup::Campaign},
        kinds::{Anyone, Spot},
        typed::id::Id,
    },
    store::id::mix,
};

/// In a larger web, placing one person pins no one else.
const MOST_PINNED: usize = 48;

/// All that the layout depends on, so that renaming or recolouring a line moves no one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skeleton {
    pub people: Vec<Id<Anyone>>,
    pairs: Vec<(usize, usize)>,
}

impl Skeleton {
    pub fn of(web: &Web) -> Self {
        let place = |id| web.people.iter().position(|one| *one == id).unwrap_or(0);
        let ends = web.lines.iter().map(|line| (place(line.key.from), place(line.key.to)));
        let pairs: BTreeSet<(usize, usize)> = ends.map(|(from, to)| (from.min(to), from.max(to))).collect();
        Self { people: web.people.clone(), pairs: pairs.into_iter().collect() }
    }

    /// A place for each person, around those placed by hand. `aspect` is the frame's width over its height.
    ///
    /// Those in `earlier` start from there, so that a new line does not shuffle everyone. With no
    /// earlier places, a small web is laid out several times and the least tangled is kept.
    pub fn arrange(&self, campaign: &Campaign, aspect: f64, earlier: &[(Id<Anyone>, Point)]) -> Vec<Point> {
        let count = self.people.len();
        let known = |id: &Id<Anyone>| earlier.iter().find(|one| one.0 == *id).map(|one| one.1);
        let is_warm =
            self.people.iter().filter(|id| known(id).is_some()).count() + 1 >= count.max(earlier.len()).max(4);
        let attempts = if is_warm || count > 16 { 1 } else { 2 * count.min(9) as u64 };
        let attempt = |attempt: u64| {
            let scatter = |place: usize| {
                let bits = mix(attempt << 32 | place as u64);
                [bits, bits >> 32].map(|bits| (f64::from(bits as u16) / 65536.0 - 0.5) * 150.0 * (count as f64).sqrt())
            };
            let node = |(place, id): (usize, &Id<Anyone>)| match placed(campaign, *id) {
                Some([x, y]) => Node::default().fixed_position(x, y),
                None => {
                    let [x, y] = known(id).filter(|_| is_warm).unwrap_or_else(|| scatter(place));
                    Node::default().position(x, y)
                }
            };
            self.relax(self.people.iter().enumerate().map(node).collect(), aspect)
        };
        let fault = |points: &Vec<Point>| {
            let [width, height] = Window::around(points).size;
            // One crossing is as bad as having to draw everything a third smaller.
            if attempts > 1 { self.tangle(points) * 160 + (width / aspect).max(height) as usize } else { 0 }
        };
        (0..attempts).map(attempt).min_by_key(fault).unwrap_or_default()
    }

    fn relax(&self, nodes: Vec<Node>, aspect: f64) -> Vec<Point> {
        if nodes.is_empty() {
            return Vec::new();
        }
        let steps = if nodes.len() > 80 { 40 } else { 70 };
        // A crowd pushes harder, and would fling those with no lines far from the rest.
        let pull = (0.007 * nodes.len() as f64).clamp(0.04, 0.25);
        // A few people need long lines for their labels, and the freedom to slip past each other.
        let (length, room) = if nodes.len() > 16 { (205.0, 2.1) } else { (190.0 + 7.0 * nodes.len() as f64, 1.2) };
        // A phone has no width for long lines, and would draw everything smaller to fit them.
        let (shorter, weaker) = if aspect < 1.0 && nodes.len() <= 16 { (0.75, 0.7) } else { (1.0, 1.0) };
        let mut simulation = SimulationBuilder::new()
            .with_alpha_decay(3.0 / steps as f64)
            .with_velocity_decay(0.75)
            .build(nodes)
            .add_force("apart", ManyBody::new().strength(-1300.0 * weaker))
            .add_force("joined", Link::new(self.pairs.iter().copied()).distance(length * shorter))
            .add_force("room", Collide::new().radius(move |_| RADIUS * room))
            .add_force("across", PositionX::new().strength(pull / aspect))
            .add_force("down", PositionY::new().strength(pull * aspect));
        simulation.tick(steps);
        simulation.positions().collect()
    }

    /// Counts lines that cross, and weighs more heavily those that run behind someone.
    fn tangle(&self, points: &[Point]) -> usize {
        let side = |a: Point, b: Point, c: Point| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        let lines = || self.pairs.iter().map(|(a, b)| (points[*a], points[*b]));
        let faults = |(a, b): (Point, Point)| {
            let crosses = |(c, d): &(Point, Point)| {
                side(a, b, *c) * side(a, b, *d) < 0.0 && side(*c, *d, a) * side(*c, *d, b) < 0.0
            };
            let grazes = |c: &&Point| ![a, b].contains(c) && apart(a, **c) + apart(**c, b) < apart(a, b) + RADIUS * 0.7;
            lines().filter(crosses).count() + 4 * points.iter().filter(grazes).count()
        };
        lines().map(faults).sum()
    }
}

/// Where someone was put by hand, if they were.
pub fn placed(campaign: &Campaign, person: Id<Anyone>) -> Option<Point> {
    campaign.read(person, Anyone::SPOT).map(|Spot { x, y }| [x.into(), y.into()])
}

pub fn place(edit: &mut Edit, person: Id<Anyone>, [x, y]: Point) {
    edit.set(person, Anyone::SPOT, Spot { x: x.round() as i32, y: y.round() as i32 });
}

/// Places a person by hand. In a small web the rest are pinned as `arranged`, so that it reopens as it was left.
pub fn place_among(edit: &mut Edit, person: Id<Anyone>, point: Point, arranged: &[(Id<Anyone>, Point)]) {
    let loose: Vec<_> = arranged.iter().filter(|(one, _)| placed(edit, *one).is_none()).collect();
    if loose.len() <= MOST_PINNED {
        for &(one, at) in loose {
            place(edit, one, at);
        }
    }
    place(edit, person, point);
}

/// Leaves these people to the layout again.
pub fn let_go(edit: &mut Edit, people: &[Id<Anyone>]) {
    for &person in people {
        edit.set(person, Anyone::SPOT, None);
    }
}
