//! What a mark in a free cell would make along all directions together.

use super::shape::Shape;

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

/// One player's shapes in a cell, as one hexadecimal digit per direction. A direction that the
/// rules do not count stays 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(pub(super) u16);

impl Pattern {
    /// The number of different pairs of shapes.
    pub const PAIRS: usize = Shape::COUNT * (Shape::COUNT + 1) / 2;

    /// The numbers of its six pairs of shapes. Games are won where lines cross, so it is pairs that
    /// have weights. They are counted in the order (0, 0), (1, 0), (1, 1), (2, 0) and so on.
    pub fn pairs(self) -> [usize; 6] {
        let [a, b, c, d] = self.shapes().map(|shape| usize::from(shape.0));
        let number = |high: usize, low| high * (high + 1) / 2 + low;
        [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(x, y)| number(x.max(y), x.min(y)))
    }

    pub(super) fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        let others = self.0 & !(0xf << shift);
        Self(others | (u16::from(shape.0) << shift))
    }

    /// Of the patterns with the same shapes in any directions, the one with the lowest number.
    pub(super) fn sorted(self) -> Self {
        let mut shapes = self.shapes();
        shapes.sort_unstable();
        let add_digit = |digits, shape: Shape| (digits << 4) | u16::from(shape.0);
        Self(shapes.into_iter().fold(0, add_digit))
    }

    /// The number of directions with this shape or a stronger one.
    pub(super) fn count(self, least: Shape) -> usize {
        self.shapes().into_iter().filter(|&s| s >= least).count()
    }

    pub(super) fn threat(self) -> Threat {
        if self.count(Shape::FIVE) > 0 {
            Threat::Five
        } else if self.count(Shape::OPEN_FOUR) > 0 || self.count(Shape::FOUR) > 1 {
            Threat::Fork
        } else if self.count(Shape::FOUR) > 0 {
            Threat::Four
        } else if self.count(Shape::OPEN_THREE) > 1 {
            Threat::DoubleThree
        } else if self.count(Shape::TWO) > 0 {
            Threat::Building
        } else {
            Threat::None
        }
    }

    fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| Shape(((self.0 >> shift) & 0xf) as u8))
    }
}
