//! The reflections and rotations of a board.

use std::array;

/// A symmetry of one board, as two tables of cells.
#[derive(Debug)]
pub struct Symmetry {
    /// Where each cell goes.
    pub images: Vec<u16>,
    /// Where each cell comes from.
    pub sources: Vec<u16>,
}

impl Symmetry {
    pub const COUNT: usize = 8;

    /// Every symmetry: two flips and then a transposition, each of which may be left out. The first
    /// leaves the board as it is.
    pub fn all(size: usize) -> [Self; Self::COUNT] {
        array::from_fn(|choice| {
            let flips_rows = choice & 1 != 0;
            let flips_columns = choice & 2 != 0;
            let transposes = choice & 4 != 0;
            let flip = |index, flips| if flips { size - 1 - index } else { index };
            let (down, across) = if transposes { (1, size) } else { (size, 1) };
            let mut images = Vec::new();
            let mut sources = vec![0; size * size];
            for cell in 0..size * size {
                let image = flip(cell / size, flips_rows) * down
                    + flip(cell % size, flips_columns) * across;
                images.push(image as u16);
                sources[image] = cell as u16;
            }
            Self { images, sources }
        })
    }
}
