//! What a mark in a free cell would make along one direction.

use crate::tictactoe::Mark;

/// The fullest line that a move would make, from the weakest to the strongest. The more ways there
/// are to complete it, the harder it is to block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No line through the cell can be completed.
    Dead,
    /// The line misses four marks or more.
    One,
    /// `xoo...`: one way.
    ClosedTwo,
    /// `.o..o.`: two ways.
    SplitTwo,
    /// `..oo..`, with room on both sides: three ways or more.
    OpenTwo,
    /// `xooo..`: one way.
    ClosedThree,
    /// `.oo.o.`: two ways.
    SplitThree,
    /// `..ooo..`: three ways or more.
    OpenThree,
    /// `xoooo.`: one way.
    ClosedFour,
    /// `.oooo.`: two ways, so it cannot be blocked.
    OpenFour,
    /// A complete line.
    Five,
}

impl Shape {
    pub const ALL: [Self; 11] = [
        Self::Dead,
        Self::One,
        Self::ClosedTwo,
        Self::SplitTwo,
        Self::OpenTwo,
        Self::ClosedThree,
        Self::SplitThree,
        Self::OpenThree,
        Self::ClosedFour,
        Self::OpenFour,
        Self::Five,
    ];

    /// The shape that `mark` makes at index `cell` of `stretch`. The stretch is the cells along one
    /// direction that share a line of `length` with that cell.
    pub fn new(stretch: &[Option<Mark>], cell: usize, mark: Mark, length: usize) -> Self {
        let (mut free, mut blocked) = (0_u64, 0_u64);
        for (index, &held) in stretch.iter().enumerate() {
            free |= u64::from(held.is_none() && index != cell) << index;
            blocked |= u64::from(held == Some(mark.other())) << index;
        }
        let (mut fewest_missing, mut ways, mut last_gaps) = (u32::MAX, 0, 0);
        for start in 0..(stretch.len() + 1).saturating_sub(length) {
            let line = u64::MAX >> (64 - length) << start;
            let gaps = line & free;
            if line & blocked != 0 || gaps.count_ones() > fewest_missing {
                continue;
            }
            if gaps.count_ones() < fewest_missing {
                (fewest_missing, ways) = (gaps.count_ones(), 1);
            } else if gaps != last_gaps {
                // Two lines that miss the same cells, as in `ooo.oo`, are only one way to win.
                ways += 1;
            }
            last_gaps = gaps;
        }
        match (fewest_missing, ways) {
            (_, 0) => Self::Dead,
            (0, _) => Self::Five,
            (1, 1) => Self::ClosedFour,
            (1, _) => Self::OpenFour,
            (2, 1) => Self::ClosedThree,
            (2, 2) => Self::SplitThree,
            (2, _) => Self::OpenThree,
            (3, 1) => Self::ClosedTwo,
            (3, 2) => Self::SplitTwo,
            (3, _) => Self::OpenTwo,
            _ => Self::One,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_counts_the_missing_marks_and_the_ways() {
        for (text, length, shape) in [
            ("x.*..x", 5, Shape::Dead),
            ("*oo", 5, Shape::Dead),
            ("....*....", 5, Shape::One),
            ("xo*....", 5, Shape::ClosedTwo),
            (".o..*....", 5, Shape::SplitTwo),
            ("xoo*....", 5, Shape::ClosedThree),
            (".oo.*....", 5, Shape::SplitThree),
            ("..oo*....", 5, Shape::OpenThree),
            ("..oo*.oo.", 5, Shape::ClosedFour),
            ("o.oo*.o..", 5, Shape::OpenFour),
            (".o*..", 3, Shape::OpenFour),
            (".ooo*oo..", 5, Shape::Five),
        ] {
            let stretch: Vec<_> = text.chars().map(|c| c.to_string().parse().ok()).collect();
            let cell = text.find('*').unwrap();
            assert_eq!(Shape::new(&stretch, cell, Mark::O, length), shape, "{text}");
        }
    }
}
