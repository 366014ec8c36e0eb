//! The lines that each mark can still fill. Every technique starts from these.

use super::position::Position;
use crate::tictactoe::Mark;
use crate::tictactoe::winning_lines::Cells;

/// A line that holds none of the opponent's marks.
#[derive(Clone, Copy, Debug)]
pub struct OpenLine {
    pub free: Cells,
    /// The number of free cells.
    pub missing: u32,
}

/// Each mark's open lines, in order of track and then along it.
#[derive(Debug, Default)]
pub struct OpenLines([Vec<OpenLine>; 2]);

impl OpenLines {
    /// Finds the open lines that miss at most `most` cells. Returns how many lines it looked at.
    pub fn update(&mut self, position: &Position, most: u32) -> usize {
        let lines = &position.lines;
        let [of_o, of_x] = &mut self.0;
        of_o.clear();
        of_x.clear();
        let fewest_marks = lines.length.saturating_sub(most);
        let mut looked_at = 0;
        for (track, &[o, x]) in (0..).zip(&position.held) {
            if fewest_marks > 0 && o.count_ones().max(x.count_ones()) < fewest_marks {
                continue;
            }
            looked_at += lines.along(track).len();
            for whole in lines.along(track) {
                let bits = whole & !(o | x);
                let free = Cells { track, bits };
                let missing = bits.count_ones();
                if missing <= most && whole & x == 0 {
                    of_o.push(OpenLine { free, missing });
                }
                if missing <= most && whole & o == 0 {
                    of_x.push(OpenLine { free, missing });
                }
            }
        }
        looked_at
    }

    pub fn open_to(&self, mark: Mark) -> &[OpenLine] {
        &self.0[mark as usize]
    }
}
