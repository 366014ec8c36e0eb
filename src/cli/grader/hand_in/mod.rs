//! Folders, archives and course servers' names in, solutions out.
//!
//! The modules are listed in layers, and each layer imports only from those below it.

// What `grade` and `check` ask for.
mod download;
mod found;
mod search;

// From a solution to a compiled program.
mod project;
mod warnings;

// Which files are whose, and which of them are a solution.
mod class;
mod near_miss;
mod prefix;
mod server;
mod solution;
mod student;
mod top;

// Files, on the disk and in archives.
mod archive;
mod file;
mod unpack;
mod walk;

pub use download::{Download, Request};
pub use file::without_dot;
pub use found::Found;
pub use project::{Jars, class_path, compile};
pub use search::solutions;
pub use server::{IdKind, Server};
pub use solution::{HandIn, known_exercises};
pub use student::Student;
pub use walk::files_to_watch;
pub use warnings::warnings;
