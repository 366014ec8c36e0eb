//! Stopping for Ctrl-Z or SIGTSTP, but only once the terminal has been given back.
//!
//! Only Unix has job control. Elsewhere, nothing here has any effect.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether SIGTSTP has arrived.
pub struct Suspension(Arc<AtomicBool>);

impl Suspension {
    pub fn catch() -> io::Result<Self> {
        let has_arrived = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        for signal in crate::cli::signal::unless_ignored(&[signal_hook::consts::SIGTSTP]) {
            signal_hook::flag::register(signal, Arc::clone(&has_arrived))?;
        }
        Ok(Self(has_arrived))
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Stops the program, and returns once it is continued.
    pub fn stop(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

            // In the group that leads the session, there is no shell that could continue the job.
            let has_job_control = getpgrp() != getsid(None)?;
            if self.is_requested() {
                signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
            } else if has_job_control {
                // Ctrl-Z stops the whole job, such as a script that has started labday.
                kill_current_process_group(Signal::TSTP)?;
                signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
            }
        }
        self.0.store(false, Ordering::Relaxed);
        Ok(())
    }
}
