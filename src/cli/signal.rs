//! Holding back a request to end the program until it has cleaned up.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

use signal_hook::consts::TERM_SIGNALS;

const HANG_UP: &[i32] = &[
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
];

/// The number of the signal that has been caught, or 0 if none has.
pub struct Signal(Arc<AtomicUsize>);

impl Signal {
    /// Catches the signals that ask the program to end. They stay caught, so a later call also
    /// learns of one that has come in between.
    pub fn catch() -> io::Result<Self> {
        static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
        Self::note_in(Arc::clone(&CAUGHT), &[TERM_SIGNALS, HANG_UP].concat())
    }

    pub fn catch_any(signals: &[i32]) -> io::Result<Self> {
        Self::note_in(Arc::default(), signals)
    }

    fn note_in(caught: Arc<AtomicUsize>, signals: &[i32]) -> io::Result<Self> {
        for signal in unless_ignored(signals) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub fn caught(&self) -> Option<i32> {
        Some(self.0.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }

    /// Ends the program as the signal would have, if there was one.
    pub fn obey(&self) {
        if let Some(signal) = self.caught() {
            // If that fails, the program still ends, in the ordinary way.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

/// The signals that may be caught. One that is ignored, as a hang-up is under `nohup`, must stay so.
/// Only Linux tells which those are without `unsafe`.
pub fn unless_ignored(signals: &[i32]) -> Vec<i32> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let is_ignored = |signal: i32| ignored.is_some_and(|mask| mask & (1 << (signal - 1)) != 0);
    let signals = signals.iter().copied();
    signals.filter(|&signal| !is_ignored(signal)).collect()
}
