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
use crate::cli::wording::quoted_path;

const TIMEOUT: Duration = Duration::from_secs(10);

/// Locks `target` until the returned file is dropped. Messages call it `name`.
pub fn acquire(target: &Path, name: &str) -> Result<File> {
    let mut path = target.as_os_str().to_owned();
    path.push(".lock");
    let path = Path::new(&path);
    let file = open(path);
    #[cfg(unix)]
    let file = file.inspect(|file| share(file, if target.exists() { target } else { path }));
    match file.and_then(wait_for) {
        Ok(Some(file)) => Ok(file),
        Ok(None) => {
            let seconds = TIMEOUT.as_secs();
            let message =
                format!("{name} stayed locked for {seconds} s; nothing changed, try again");
            Err(Failure::new(Status::Locked, "locked", message))
        }
        Err(error) => {
            let message = format!("cannot save {name}: {}: {error}", quoted_path(path));
            let failure = Failure::fault("save_failed", message);
            if error.kind() == io::ErrorKind::PermissionDenied && path.exists() {
                return Err(failure.advise("ask its owner to make it readable"));
            }
            Err(failure)
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    // Opening a named pipe would wait for ever, and a link could lead to any file.
    #[cfg(unix)]
    {
        use rustix::fs::OFlags;
        use std::os::unix::fs::OpenOptionsExt;
        options.custom_flags((OFlags::NONBLOCK | OFlags::NOFOLLOW).bits().cast_signed());
    }
    // NFS only locks a file that is open for writing. Elsewhere reading is enough, and that may be
    // all that another user's lock file allows.
    let opened = options.clone().write(true).create(true).open(path);
    match opened.or_else(|error| options.read(true).open(path).map_err(|_| error)) {
        Ok(file) if file.metadata()?.is_file() => Ok(file),
        Err(error) if !path.is_symlink() => Err(error),
        _ => Err(io::Error::other("it is not a regular file")),
    }
}

/// Lets the users of `model` use the lock file, whatever the umask. Everybody may also read it,
/// which is enough for those who are allowed to change the saved file later on.
#[cfg(unix)]
fn share(lock: &File, model: &Path) {
    use std::os::unix::fs::MetadataExt;

    // A file that has content or a second name is not labday's own, so it is left as it is.
    let is_own = |lock: std::fs::Metadata| lock.len() == 0 && lock.nlink() == 1;
    if lock.metadata().is_ok_and(is_own) {
        // This is refused for another user's lock file, which that user has shared already.
        let _ = super::access::pass_on(model, lock, super::acl::READ);
    }
}

fn wait_for(file: File) -> io::Result<Option<File>> {
    match file.try_lock() {
        Ok(()) => return Ok(Some(file)),
        Err(TryLockError::Error(error)) => return Err(error),
        Err(TryLockError::WouldBlock) => {}
    }
    // A blocking lock has no time limit, so it waits on another thread. Unlike polling, it gets
    // the lock as soon as that is free.
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(file.lock().map(|()| file)))?;
    receiver.recv_timeout(TIMEOUT).ok().transpose()
}
