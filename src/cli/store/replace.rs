//! Replacing a file atomically: write a copy, sync it, rename it over the file, and sync the folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::cli::console::Console;

/// What went wrong in a save that took place all the same. These must not be errors, because a
/// script would then try again and make its change twice.
#[must_use]
pub struct Warnings(Vec<String>);

impl Warnings {
    pub fn print(self, console: &mut Console) {
        for warning in self.0 {
            console.note(warning);
        }
    }
}

/// Gives `target` new content. After an error, it is unchanged. The caller must hold its lock.
pub fn replace(target: &Path, content: &[u8]) -> io::Result<Warnings> {
    // Under the lock, every save can use the same name. So each save removes the copy that a
    // killed one left behind.
    let mut name = OsString::from(".");
    name.push(target.file_name().unwrap_or_default());
    name.push(".tmp");
    let copy = target.with_file_name(name);
    if let Err(error) = fs::remove_file(&copy)
        && error.kind() != io::ErrorKind::NotFound
    {
        return Err(io::Error::other(format!("cannot remove {copy:?}: {error}")));
    }

    let mut warnings = Vec::new();
    let mut write = || {
        let mut file = create_copy(&copy, target, &mut warnings)?;
        file.write_all(content)?;
        file.sync_all()?;
        fs::rename(&copy, target)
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
        && let Err(error) = File::open(target.with_file_name(".")).and_then(|dir| dir.sync_all())
    {
        warnings.push(format!(
            "the change is saved, but a power cut could undo it: cannot sync the folder: {error}"
        ));
    }
    Ok(Warnings(warnings))
}

fn has_content(path: &Path, content: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.len() == content.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == content)
}

/// Creates an empty file that the users of `target` may use.
#[cfg(unix)]
fn create_copy(copy: &Path, target: &Path, warnings: &mut Vec<String>) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    use std::sync::Arc;

    // With a handler, a write past `ulimit -f` is an error, and does not kill the process.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    if !target.exists() {
        return File::create_new(copy);
    }
    // It starts private, because whoever opened it now could read its content later.
    let file = File::options()
        .write(true)
        .create_new(true)
        .mode(0o600)
        .open(copy)?;
    if !super::access::Access::of(target)?.give_to(&file) {
        let warning = "the change is saved, but the file's group or permissions could not be \
                       kept; check that its other users can still open it";
        warnings.push(warning.to_owned());
    }
    Ok(file)
}

#[cfg(not(unix))]
fn create_copy(copy: &Path, _target: &Path, _warnings: &mut Vec<String>) -> io::Result<File> {
    File::create_new(copy)
}
