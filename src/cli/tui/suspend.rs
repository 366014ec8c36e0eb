//! Stopping for Ctrl-Z or SIGTSTP, but only once the terminal has been given back.
//!
//! Only Unix has job control. Elsewhere, nothing here has any effect.

use std::io;

pub const SIGNALS: &[i32] = &[
    #[cfg(unix)]
    signal_hook::consts::SIGTSTP,
];

/// Stops the program, and returns once it is continued.
#[cfg_attr(not(unix), expect(unused))]
pub fn stop(is_for_a_signal: bool) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

        // In the group that leads the session, there is no shell that could continue the job.
        let has_job_control = getpgrp() != getsid(None)?;
        if has_job_control && !is_for_a_signal {
            // Ctrl-Z stops the whole job, such as a script that has started labday.
            kill_current_process_group(Signal::TSTP)?;
        }
        if has_job_control || is_for_a_signal {
            signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        }
    }
    Ok(())
}
