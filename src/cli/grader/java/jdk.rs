//! Finding a JDK, and telling why there is none.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::cli::failure::Failure;
use crate::cli::wording;

const OLDEST: u32 = 17;

/// Each `java` in `JAVA_HOME` and then on `PATH`.
pub fn launchers() -> Vec<PathBuf> {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    let path = env::var_os("PATH").unwrap_or_default();
    home.map(|home| PathBuf::from(home).join("bin"))
        .into_iter()
        .chain(env::split_paths(&path))
        .filter_map(|folder| path::absolute(folder.join("java")).ok())
        .map(|java| java.with_extension(env::consts::EXE_EXTENSION))
        .filter(|java| java.is_file())
        .collect()
}

/// The failure for a launcher that refused the driver with a complaint, or for no launcher at all.
pub fn no_jdk(refusal: Option<(PathBuf, String)>) -> Failure {
    let cause = match refusal {
        None => "there is no `java` in JAVA_HOME or on PATH".to_owned(),
        Some((java, complaint)) => {
            let name = wording::path(&java);
            let version = version(&java);
            let lacks_javac = version.is_some() && !has_javac(&java);
            if let Some(version @ ..OLDEST) = version {
                format!("{name} is too old: it is version {version}")
            } else if lacks_javac || complaint.contains("jdk.compiler") {
                format!("{name} belongs to a JRE, which has no javac")
            } else {
                let message = format!("{name} is unable to start: {complaint}");
                return Failure::fault("no_jdk", message);
            }
        }
    };
    let message = format!(
        "checking needs a JDK, version {OLDEST} or later, but {cause}\n\
         Install one from https://adoptium.net or with your package manager, for example \
         `sudo apt install openjdk-17-jdk`. If you have one, set JAVA_HOME to its folder."
    );
    Failure::fault("no_jdk", message)
}

/// The major version. Java 8 calls itself `"1.8.0"`, and Java 11 `"11.0.2"`.
fn version(java: &Path) -> Option<u32> {
    let output = Command::new(java).arg("-version").output().ok()?;
    let text = String::from_utf8_lossy(&output.stderr);
    let (_, version) = text.split_once("version \"")?;
    let version = version.strip_prefix("1.").unwrap_or(version);
    version.split(['.', '"', '-']).next()?.parse().ok()
}

fn has_javac(java: &Path) -> bool {
    let javac = format!("javac{}", env::consts::EXE_SUFFIX);
    java.canonicalize()
        .is_ok_and(|java| java.with_file_name(javac).is_file())
}
