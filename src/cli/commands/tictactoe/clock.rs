use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Keeps the time limit, and shows a long search's progress if stderr is a terminal.
pub struct Clock {
    start: Instant,
    limit: Duration,
    next_progress: Duration,
    shown_width: usize,
}

impl Clock {
    const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

    pub fn start(limit: Duration) -> Self {
        let next_progress = if io::stderr().is_terminal() {
            Self::PROGRESS_INTERVAL
        } else {
            Duration::MAX
        };
        Self {
            start: Instant::now(),
            limit,
            next_progress,
            shown_width: 0,
        }
    }

    /// Returns whether there is time left.
    pub fn tick(&mut self, positions: u64) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_progress {
            self.next_progress = elapsed + Self::PROGRESS_INTERVAL;
            self.show(&format!(
                "Searching: {} s, {positions} positions",
                elapsed.as_secs()
            ));
        }
        elapsed < self.limit
    }

    fn show(&mut self, line: &str) {
        // A line of progress that cannot be written is no reason to stop.
        let _ = write!(io::stderr(), "\r{line:width$}\r", width = self.shown_width);
        self.shown_width = line.len();
    }
}

impl Drop for Clock {
    fn drop(&mut self) {
        if self.shown_width > 0 {
            self.show("");
        }
    }
}
