//! Folders, ZIPs and course servers' names in, solutions out.

mod download;
mod export;
mod file;
mod prefix;
mod project;
mod search;
mod solution;
mod student;
mod upload;
mod warnings;

pub use download::download;
pub use file::without_dot;
pub use project::{class_path, compile, jars_of};
pub use search::{Found, solutions};
pub use solution::HandIn;
pub use student::Student;
pub use warnings::warnings;
