use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A position or a speed in the game's own pixels. It adds, subtracts, and multiplies by a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// Straight up, at length 1.
    pub const UP: Point = Point { x: 0.0, y: -1.0 };

    /// The distance from zero.
    #[inline]
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// At length 1. Zero stays zero.
    #[inline]
    pub fn direction(self) -> Point {
        self.direction_or(Point::default())
    }

    /// At length 1, or `otherwise` for zero: two things in one place must still part somehow.
    #[inline]
    pub fn direction_or(self, otherwise: Point) -> Point {
        let length = self.length();
        if length > 0.0 { self * (1.0 / length) } else { otherwise }
    }

    /// Shortened, if it is longer.
    #[inline]
    pub fn at_most(self, length: f32) -> Point {
        if self.length() > length { self.direction() * length } else { self }
    }

    /// Part of the way to `to`. What is about to vanish stays where it is.
    #[doc(hidden)]
    pub fn blend(from: Option<Point>, to: Option<Point>, fraction: f32) -> Option<Point> {
        from.map(|from| from + (to.unwrap_or(from) - from) * fraction)
    }
}

impl std::ops::Add for Point {
    type Output = Point;

    #[inline]
    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl std::ops::Sub for Point {
    type Output = Point;

    #[inline]
    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

impl std::ops::Mul<f32> for Point {
    type Output = Point;

    #[inline]
    fn mul(self, factor: f32) -> Point {
        Point { x: self.x * factor, y: self.y * factor }
    }
}
