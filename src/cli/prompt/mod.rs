//! Asking for a line, with editing and history where the terminal allows them.

mod editor;
#[cfg(unix)]
mod signals;

use std::io::{self, Stdin, Write};

use super::console::is_dumb_terminal;
use super::failure::Result;
use super::line_reader::{InputLine, LineReader, unreadable};
use editor::Editor;

pub enum Prompt {
    Editing(Box<Editor>),
    Plain {
        reader: LineReader<Stdin>,
        /// Whether a terminal shows the line break that ends an answer.
        is_echoed: bool,
    },
}

impl Prompt {
    /// A prompt for lines of at most `limit` bytes. In the editor, Ctrl-C enters the line `ctrl_c`.
    pub fn open(is_on_terminal: bool, limit: usize, ctrl_c: &'static str) -> Result<Self> {
        Ok(if is_on_terminal && !is_dumb_terminal() {
            Self::Editing(Box::new(Editor::open(ctrl_c).map_err(unreadable)?))
        } else {
            Self::Plain {
                reader: LineReader::new(io::stdin(), limit),
                is_echoed: is_on_terminal,
            }
        })
    }

    /// Shows `prompt`, on `output` unless the editor does it. `None` is the end of the input.
    pub fn ask(&mut self, prompt: &str, output: &mut impl Write) -> Result<Option<InputLine<'_>>> {
        match self {
            Self::Editing(editor) => {
                output.flush()?;
                let typed = editor.read(prompt).map_err(unreadable)?;
                Ok(typed.map(InputLine::Text))
            }
            Self::Plain { reader, is_echoed } => {
                write!(output, "{prompt}")?;
                let line = reader.next(output)?;
                if line.is_none() || !*is_echoed {
                    writeln!(output)?;
                }
                Ok(line)
            }
        }
    }
}
