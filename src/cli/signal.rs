//! Holding back a request to end the program until it has cleaned up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;

const HANG_UP: &[i32] = &[
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
];

/// The number of the signal that has asked the program to end, or 0 if none has.
pub struct Signal(Arc<AtomicUsize>);

impl Signal {
    pub fn catch() -> io::Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub fn caught(&self) -> Option<i32> {
        i32::try_from(self.0.load(Ordering::Relaxed))
            .ok()
            .filter(|&signal| signal != 0)
    }

    /// Ends the program as the signal would have, if there was one.
    pub fn obey(&self) {
        if let Some(signal) = self.caught() {
            // If that fails, the program still ends, in the ordinary way.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}
