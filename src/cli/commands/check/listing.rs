//! All that one run of `check` prints.

use std::io::Write;

use crate::cli::console::{Console, has_colour};
use crate::cli::failure::Result;
use crate::cli::grader::hand_in::Found;
use crate::cli::grader::{Report, Verdict};
use crate::cli::reports::screen::Screen;
use crate::cli::reports::{fit, json, text, trace};

pub struct Listing<'a> {
    console: &'a mut Console,
    is_alone: bool,
    is_traced: bool,
    verdicts: Vec<Verdict>,
}

impl<'a> Listing<'a> {
    /// Tells what the search has left out.
    pub fn begin(found: &Found, is_traced: bool, console: &'a mut Console) -> Self {
        let unused = text::unused(found.hand_ins.iter().flat_map(|hand_in| &hand_in.unused));
        for note in found.notes.iter().map(String::as_str).chain(unused.lines()) {
            console.note(note);
        }
        Self {
            console,
            is_alone: found.hand_ins.len() == 1,
            is_traced,
            verdicts: Vec::new(),
        }
    }

    pub fn add(&mut self, report: &Report) -> Result<()> {
        self.verdicts.push(report.verdict());
        let is_traced = self.is_traced && report.verdict() == Verdict::Fail;
        let text = if let Some(screen) = Screen::of_stdout().filter(|_| self.is_alone) {
            fit::to_screen(report, is_traced, screen, has_colour())
        } else if is_traced {
            let trace = trace::describe(report, trace::IN_A_PIPE);
            let gap = if trace.is_empty() { "" } else { "\n" };
            text::in_full(report, has_colour()) + gap + &trace
        } else if self.is_alone {
            text::in_full(report, has_colour()) + &text::advice(report)
        } else {
            text::in_one_line(report, has_colour()) + "\n"
        };
        self.console.report(text, || json::report(report))?;
        Ok(self.console.flush()?)
    }

    /// Prints the totals of several solutions, and returns whether all have passed.
    pub fn end(self) -> Result<bool> {
        let Self {
            console, verdicts, ..
        } = self;
        let all_pass = verdicts.iter().all(|&verdict| verdict == Verdict::Pass);
        if verdicts.len() > 1 && !console.wants_json() {
            console.print_line(text::totals(&verdicts, "solution"))?;
            if !all_pass {
                console.print_line("For the details of one, run `labday check` on its file.")?;
            }
        }
        Ok(all_pass)
    }
}
