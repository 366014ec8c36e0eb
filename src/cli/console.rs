//! All output: the choice between text and JSON, colour, notes and errors.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use anstyle::Style;
use serde::Serialize;
use serde_json::json;

use super::failure::{Failure, Result, Status};
use super::wording::{join, one_line};

pub struct Console {
    out: BufWriter<AutoStream<Stdout>>,
    wants_json: bool,
    has_saved: bool,
    last_notes: Vec<String>,
}

impl Console {
    pub fn new(wants_json: bool) -> Self {
        Self {
            // This also sets the mode in which a Windows console obeys escape codes.
            out: BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout())),
            wants_json,
            has_saved: false,
            last_notes: Vec::new(),
        }
    }

    pub fn wants_json(&self) -> bool {
        self.wants_json
    }

    /// Prints a line whatever the choice between text and JSON.
    pub fn print_line(&mut self, text: impl Display) -> Result<()> {
        Ok(writeln!(self.out, "{text}")?)
    }

    /// Prints a result: `text` as it is, or else a line of JSON.
    pub fn report<J: Serialize>(
        &mut self,
        text: impl Display,
        json: impl FnOnce() -> J,
    ) -> Result<Status> {
        if self.wants_json {
            serde_json::to_writer(&mut self.out, &json()).map_err(io::Error::from)?;
            writeln!(self.out)?;
        } else {
            write!(self.out, "{text}")?;
        }
        Ok(Status::Done)
    }

    /// Like [`report`](Self::report), for text that lacks its last line break.
    pub fn report_line<J: Serialize>(
        &mut self,
        text: impl Display,
        json: impl FnOnce() -> J,
    ) -> Result<Status> {
        self.report(format_args!("{text}\n"), json)
    }

    /// Prints a grid: `text`, or else the lines of the plain `map` as JSON.
    pub fn report_map(&mut self, text: &str, map: &str) -> Result<Status> {
        let rows: Vec<_> = map.lines().collect();
        self.report(text, || json!({"map": rows}))
    }

    pub fn note(&mut self, note: impl Display) {
        self.tell(&format!("note: {note}"));
    }

    /// A note whose facts the JSON holds anyway.
    pub fn note_unless_json(&mut self, note: impl Display) {
        if !self.wants_json {
            self.note(note);
        }
    }

    pub fn error(&mut self, message: &str) {
        self.tell(&format!("error: {message}"));
    }

    /// Refuses `--json` for something that is not a one-shot command.
    pub fn refuse_json(&self, what: &str) -> Result<()> {
        if self.wants_json {
            let message = format!("--json is for one-shot commands, not for {what}");
            return Err(Failure::usage(message));
        }
        Ok(())
    }

    /// Records that a file has changed, which any later failure must mention. The notes wait for
    /// the end of the command, when it holds no lock and shows no full-screen view.
    pub fn mark_saved(&mut self, notes: Vec<String>) {
        self.has_saved = true;
        self.last_notes.extend(notes);
    }

    /// Flushes the output and reports a failure, if there is one.
    pub fn finish(mut self, result: Result<Status>) -> Status {
        for note in std::mem::take(&mut self.last_notes) {
            self.note(note);
        }
        let mut failure = match (result, self.out.flush().map_err(Failure::from)) {
            (Ok(status), Ok(())) => return status,
            (Ok(status), Err(failure)) if failure.is_silent() => return status,
            (Err(failure), _) | (_, Err(failure)) => failure,
        };
        if !failure.is_silent() {
            if self.has_saved {
                failure = failure.advise("the change was saved all the same");
            }
            self.report_failure(&failure);
        }
        failure.status
    }

    pub fn report_failure(&mut self, failure: &Failure) {
        let message = printable(&failure.message);
        // If this fails too, stderr and the exit code still tell.
        let _ = self.report("", || json!({"error": failure.code, "message": message}));
        self.error(&message);
    }

    /// Prints a line on stderr.
    pub fn tell(&mut self, text: &str) {
        // Flushing keeps the two streams in order. If it fails, so does the last flush, which is
        // reported. A failure of stderr has nowhere to go.
        let _ = self.out.flush();
        let _ = io::stderr().write_all((printable(text) + "\n").as_bytes());
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes over the last line of progress, if stderr is a terminal.
pub fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        // The results do not depend on it.
        let _ = write!(io::stderr(), "\r{line:50}\r");
    }
}

/// Whether stdout is a terminal, so that a person reads it and not a program.
pub fn is_on_screen() -> bool {
    io::stdout().is_terminal()
}

/// Whether stdout is a terminal whose user wants colour.
pub fn has_colour() -> bool {
    is_on_screen()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && !is_dumb_terminal()
}

/// Whether `TERM` names a terminal that cannot move its cursor. The list is rustyline's, which
/// gives up its line editing on these.
pub fn is_dumb_terminal() -> bool {
    env::var("TERM").is_ok_and(|term| matches!(&*term.to_lowercase(), "dumb" | "emacs" | "cons25"))
}

/// Colours the characters of a drawing that have a style, if there is colour.
pub fn paint(drawing: String, style_of: impl Fn(char) -> Option<Style>) -> String {
    if !has_colour() {
        return drawing;
    }
    let painted = |c| match style_of(c) {
        Some(style) => format!("{style}{c}{style:#}"),
        None => c.to_string(),
    };
    drawing.chars().map(painted).collect()
}

/// Escapes what is unprintable in a message, apart from its line breaks.
pub fn printable(message: &str) -> String {
    join(message.split('\n').map(one_line), "\n")
}
