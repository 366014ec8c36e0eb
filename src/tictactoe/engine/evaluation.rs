//! What the shapes of a free cell are worth together.
//!
//! A player's standing is the sum of the values of all free cells. Games are won where lines
//! cross, so a cell is worth more than its four shapes alone.
//!
//! The weights come from self-play at five in a row on 15 × 15. The values are a logistic
//! regression on the scores that a short search gave to leaves of the search tree. The priorities
//! are a softmax regression on the moves that the search chose.

use std::sync::LazyLock;

use super::shape::Shape;

/// Each pair is for the player to move and then for the opponent.
struct Weights {
    value: [i32; 2],
    /// Two shapes in one cell add the product of these to its value.
    crossing: [i32; 2],
    priority: [i32; 2],
}

/// A move that wins needs no weights: a five, or an open four by the player to move.
fn weights(shape: Shape) -> Weights {
    let (value, crossing, priority) = match shape {
        Shape::Dead => ([0, 0], [0, 0], [0, 0]),
        Shape::One => ([-2, -3], [0, 0], [44, 21]),
        Shape::ClosedTwo => ([2, -2], [2, 3], [48, 2]),
        Shape::SplitTwo => ([26, 16], [6, 6], [133, 65]),
        Shape::OpenTwo => ([36, 42], [9, 6], [218, 123]),
        Shape::ClosedThree => ([72, 63], [6, 7], [212, 138]),
        Shape::SplitThree => ([210, 170], [21, 14], [348, 296]),
        Shape::OpenThree => ([188, 148], [25, 14], [502, 434]),
        Shape::ClosedFour => ([360, 335], [38, 25], [391, 412]),
        Shape::OpenFour => ([0, 543], [0, 50], [0, 786]),
        Shape::Five => ([0, 0], [0, 0], [0, 0]),
    };
    Weights {
        value,
        crossing,
        priority,
    }
}

/// The strongest thing that a move would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It adds nothing to a line that is worth building.
    #[default]
    None,
    /// It makes a two or a three.
    Building,
    /// It makes two threes that can each become an open four. Only a four can answer that.
    DoubleThree,
    /// It makes a four, which the opponent must block.
    Four,
    /// It makes an open four or two fours, and the opponent can block only one.
    Fork,
    /// It wins.
    Five,
}

impl Threat {
    /// Whether the player to move wins by this, when the opponent's strongest is `defence`.
    pub fn wins_against(self, defence: Self) -> bool {
        match self {
            Self::Five => true,
            Self::Fork => defence < Self::Five,
            Self::DoubleThree => defence < Self::Four,
            _ => false,
        }
    }
}

/// What a free cell means to one player. Each pair is for when that player is to move, and then
/// for when the opponent is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    /// Its share of the player's standing.
    pub value: [i16; 2],
    /// How early the search should try it.
    pub priority: [i16; 2],
    pub threat: Threat,
}

impl Worth {
    fn new(shapes: [Shape; 4]) -> Self {
        let (mut value, mut crossing, mut priority) = ([0; 2], [0; 2], [0; 2]);
        for weights in shapes.map(weights) {
            for role in 0..2 {
                value[role] += weights.value[role] + weights.crossing[role] * crossing[role];
                crossing[role] += weights.crossing[role];
                priority[role] += weights.priority[role];
            }
        }
        let at_least = |least| shapes.iter().filter(|&&shape| shape >= least).count();
        let threat = if at_least(Shape::Five) > 0 {
            Threat::Five
        } else if at_least(Shape::OpenFour) > 0 || at_least(Shape::ClosedFour) > 1 {
            Threat::Fork
        } else if at_least(Shape::ClosedFour) > 0 {
            Threat::Four
        } else if at_least(Shape::SplitThree) > 1 {
            Threat::DoubleThree
        } else if at_least(Shape::ClosedTwo) > 0 {
            Threat::Building
        } else {
            Threat::None
        };
        Self {
            value: value.map(|sum| sum as i16),
            priority: priority.map(|sum| sum as i16),
            threat,
        }
    }
}

/// One player's shapes in a cell, as one hexadecimal digit per direction. A direction that the
/// rules do not count stays `Dead`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

impl Pattern {
    pub fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(0xf << shift) | (shape as u16) << shift)
    }

    pub fn shapes(self) -> [Shape; 4] {
        let shape = |digit: u16| Shape::ALL.get(usize::from(digit)).unwrap_or(&Shape::Dead);
        [0, 4, 8, 12].map(|shift| *shape(self.0 >> shift & 0xf))
    }

    /// Its index in [`WORTHS`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The worth of every pattern.
pub static WORTHS: LazyLock<Vec<Worth>> = LazyLock::new(|| {
    let patterns = (0..=u16::MAX).map(Pattern);
    patterns
        .map(|pattern| Worth::new(pattern.shapes()))
        .collect()
});
