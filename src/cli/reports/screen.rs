//! The size of the terminal, or of the part of it that some text may take.

use std::io::{self, IsTerminal};

/// The room that a report has.
#[derive(Clone, Copy)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

impl Screen {
    /// The terminal of stdout, less the rows for a command above the report and a prompt below it.
    pub fn of_stdout() -> Option<Self> {
        let stdout = Some(io::stdout()).filter(IsTerminal::is_terminal)?;
        let (columns, rows) = terminal_size::terminal_size_of(stdout)?;
        Some(Self {
            columns: usize::from(columns.0).max(40),
            rows: usize::from(rows.0).max(12) - 2,
        })
    }

    /// How many rows a text takes. Escape codes for colour take none.
    pub fn rows_of(self, text: &str) -> usize {
        let rows = |line| {
            textwrap::core::display_width(line)
                .div_ceil(self.columns)
                .max(1)
        };
        text.lines().map(rows).sum()
    }
}
