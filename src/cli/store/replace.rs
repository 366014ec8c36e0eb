//! Replacing a file atomically: write a copy, sync it, rename it over the file, and sync the folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use crate::cli::wording::quoted_path;

/// Gives `target` new content. After an error, it is unchanged. The caller must hold its lock.
///
/// Returns notes on what went wrong in a save that took place all the same. These must not be
/// errors, because a script would then try again and make its change twice.
pub fn replace(target: &Path, content: &[u8]) -> io::Result<Vec<String>> {
    // Under the lock, every save can use the same name. So each save removes the copy that a
    // killed one left behind.
    let mut name = OsString::from(".");
    name.push(target.file_name().unwrap_or_default());
    name.push(".tmp");
    let copy = target.with_file_name(name);
    if let Err(error) = fs::remove_file(&copy)
        && error.kind() != io::ErrorKind::NotFound
    {
        let message = format!("cannot remove {}: {error}", quoted_path(&copy));
        return Err(io::Error::other(message));
    }

    let mut notes = Vec::new();
    let mut write = || {
        let mut file = create_copy(&copy, target, &mut notes)?;
        file.write_all(content)?;
        sync(&file)?;
        rename(&copy, target)
    };
    // A repeated request changes nothing, and must succeed even on a full disk.
    if !has_content(target, content)
        && let Err(error) = write()
    {
        // If this fails too, the first error is still the one to report.
        let _ = fs::remove_file(&copy);
        return Err(error);
    }

    // Windows cannot sync a folder.
    if cfg!(unix)
        && let Err(error) = File::open(target.with_file_name(".")).and_then(|dir| sync(&dir))
    {
        notes.push(format!(
            "the change is saved, but a power cut could undo it: cannot sync the folder: {error}"
        ));
    }
    Ok(notes)
}

/// On macOS, `sync_all` asks for more than `fsync` does, and a network share refuses that. If it
/// refuses `fsync` too, it has no way to sync, which is no reason not to save.
fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    use rustix::{fs::fsync, io::Errno};

    match file.sync_all() {
        #[cfg(unix)]
        Err(error) if Errno::from_io_error(&error) == Some(Errno::NOTSUP) => match fsync(file) {
            Err(Errno::NOTSUP) => Ok(()),
            result => Ok(result?),
        },
        result => result,
    }
}

/// On Windows, renaming fails while another program, such as a virus scanner, has a file open.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 40 } else { 0 };
    for _ in 0..retries {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(50));
    }
    fs::rename(from, to)
}

fn has_content(path: &Path, content: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.len() == content.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == content)
}

/// Creates an empty file that the users of `target` may use.
#[cfg(unix)]
fn create_copy(copy: &Path, target: &Path, notes: &mut Vec<String>) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    use std::sync::Arc;

    // With a handler, a write past `ulimit -f` is an error, and does not kill the process.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    if !target.exists() {
        return File::create_new(copy);
    }
    // It starts private, because whoever opened it now could read its content later.
    let mut options = File::options();
    let file = options
        .write(true)
        .create_new(true)
        .mode(0o600)
        .open(copy)?;
    if !super::access::pass_on(target, &file, 0)? {
        let note = "the change is saved, but the file's group or permissions could not be \
                       kept; check that its other users can still open it";
        notes.push(note.to_owned());
    }
    Ok(file)
}

#[cfg(not(unix))]
fn create_copy(copy: &Path, _target: &Path, _notes: &mut Vec<String>) -> io::Result<File> {
    File::create_new(copy)
}
