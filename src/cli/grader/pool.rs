//! Grading on several JVMs at once.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;

use super::checker::{Grader, Settings};
use super::hand_in::HandIn;
use super::report::Report;
use crate::cli::failure::Result;
use crate::cli::signal::Signal;

/// Hands over each report with the index of its hand-in, in their order.
pub fn grade_all(
    hand_ins: &[HandIn],
    settings: &Settings,
    signal: &Signal,
    mut deliver: impl FnMut(usize, Report) -> Result<()>,
) -> Result<()> {
    // Starting a JVM costs as much as checking many solutions, and each has a heap of its own.
    const SOLUTIONS_PER_JVM: usize = 16;
    const MAX_JVMS: usize = 4;
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let jvms = hand_ins.len().div_ceil(SOLUTIONS_PER_JVM);

    let queue = Mutex::new(hand_ins.iter().enumerate());
    let take_next = || queue.lock().ok()?.next();
    let work = |reports: &mpsc::Sender<_>| {
        let mut grader = Grader::new(settings, signal)?;
        while let Some((index, hand_in)) = take_next() {
            if reports.send(Ok((index, grader.grade(hand_in)?))).is_err() {
                // Nobody listens, since an earlier failure has ended the run.
                break;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel::<Result<_>>();
        for sender in vec![sender; jvms.min(cores).min(MAX_JVMS)] {
            scope.spawn(move || {
                if let Err(failure) = work(&sender) {
                    // If nobody listens, an earlier failure has ended the run.
                    let _ = sender.send(Err(failure));
                }
            });
        }
        let mut waiting = BTreeMap::new();
        let mut due = 0;
        for received in receiver {
            let (index, report) = received?;
            waiting.insert(index, report);
            while let Some(report) = waiting.remove(&due) {
                deliver(due, report)?;
                due += 1;
            }
        }
        Ok(())
    })
}
