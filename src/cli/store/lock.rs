//! The lock that lets one command at a time change a saved file.
//!
//! It is held on a separate file, because saving replaces the saved file itself. That lock file is
//! never deleted: a waiting command would then lock the old one, and a new command a new one. The
//! system releases the lock when its holder ends, however it ends.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use crate::cli::failure::{Failure, Result, Status};

const PATIENCE: Duration = Duration::from_secs(10);

/// Locks `target` until the returned file is dropped. Messages call it `shown`.
pub fn acquire(target: &Path, shown: &Path) -> Result<File> {
    let mut path = target.as_os_str().to_owned();
    path.push(".lock");
    match open(path.as_ref()).and_then(wait_for) {
        Ok(Some(file)) => Ok(file),
        Ok(None) => {
            let seconds = PATIENCE.as_secs();
            let message =
                format!("{shown:?} stayed locked for {seconds} s; nothing changed, try again");
            Err(Failure::new(Status::Locked, "locked", message))
        }
        Err(error) => Err(Failure::fault(
            "save_failed",
            format!("cannot save {shown:?}: {path:?}: {error}"),
        )),
    }
}

fn open(path: &Path) -> io::Result<File> {
    // Another user's lock file may be read-only, which is enough to lock it.
    let opened = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path);
    opened.or_else(|error| File::open(path).map_err(|_| error))
}

fn wait_for(file: File) -> io::Result<Option<File>> {
    match file.try_lock() {
        Ok(()) => return Ok(Some(file)),
        Err(TryLockError::Error(error)) => return Err(error),
        Err(TryLockError::WouldBlock) => {}
    }
    // A blocking lock has no time limit, but unlike polling it is handed on without delay.
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(file.lock().map(|()| file)))?;
    receiver.recv_timeout(PATIENCE).ok().transpose()
}
