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

pub use download::Download;
pub use file::without_dot;
pub use project::{Project, class_path};
pub use search::{Found, solutions};
pub use solution::{Absence, HandIn};
pub use student::Student;
