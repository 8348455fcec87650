//! The plane that the web is drawn on.

/// The radius of a node.
pub const RADIUS: f64 = 36.0;

pub type Point = [f64; 2];

pub fn apart(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
