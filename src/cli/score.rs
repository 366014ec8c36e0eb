//! The score of one student for one exercise or for several.

use std::fmt;

use serde_json::Value;

/// From 0 to 100. It is kept unrounded, so that scaling it rounds only once.
#[derive(Clone, Copy)]
pub struct Score(f64);

impl Score {
    /// The mean of the exercises' scores, of which there is at least one.
    pub fn mean(scores: &[u32]) -> Self {
        let total: u32 = scores.iter().sum();
        Self(f64::from(total) / scores.len() as f64)
    }

    /// The points on a scale that ends at `maximum`, with at most two decimals.
    pub fn out_of(self, maximum: f64) -> f64 {
        let hundredths = (self.0 * maximum).round();
        // Moodle skips a grade that rounding has lifted above the maximum.
        f64::min(hundredths / 100.0, maximum)
    }

    pub fn to_json(self) -> Value {
        json_number(self.out_of(100.0))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.out_of(100.0).fmt(formatter)
    }
}

/// Points as JSON, in which a whole number has no decimal point.
pub fn json_number(points: f64) -> Value {
    if points.fract() == 0.0 {
        Value::from(points as u32)
    } else {
        Value::from(points)
    }
}
