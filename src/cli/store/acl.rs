//! A POSIX access control list (ACL). A file's mode is an ACL with three entries: for its owner,
//! its group and the others. `setfacl` adds entries that name further users and groups.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

/// Read, write and execute, as in one digit of a mode.
pub type Rights = u16;
pub const READ: Rights = 4;
pub const WRITE: Rights = 2;

/// Whom an entry is for: a tag, and the id of a named user or group. The tags are those of Linux.
pub type Who = (u16, u32);
const NO_ID: u32 = u32::MAX;
pub const OWNER: Who = (0x01, NO_ID);
pub const NAMED_USER: u16 = 0x02;
pub const GROUP: Who = (0x04, NO_ID);
pub const NAMED_GROUP: u16 = 0x08;
/// An upper limit on the rights of everybody except the owner and the others. A list has one
/// exactly if it holds more than a mode can.
pub const MASK: Who = (0x10, NO_ID);
pub const OTHERS: Who = (0x20, NO_ID);

pub type Acl = BTreeMap<Who, Rights>;

/// Linux keeps the list in this extended attribute: a version, and then eight bytes for each entry.
/// On other systems, only the mode is kept.
#[cfg(target_os = "linux")]
const ATTRIBUTE: &str = "system.posix_acl_access";
const VERSION: [u8; 4] = 2_u32.to_le_bytes();

/// `None` if the file has only a mode.
#[cfg_attr(not(target_os = "linux"), expect(unused))]
pub fn read(path: &Path) -> Option<Acl> {
    let mut bytes = vec![0; 1 << 16];
    #[cfg(target_os = "linux")]
    let length = rustix::fs::getxattr(path, ATTRIBUTE, &mut bytes[..]).ok()?;
    #[cfg(not(target_os = "linux"))]
    let length = 0;
    let (entries, _) = bytes[..length].strip_prefix(&VERSION)?.as_chunks::<8>();
    let entries = entries.iter().map(|&[t0, t1, r0, r1, id @ ..]| {
        let who = (u16::from_le_bytes([t0, t1]), u32::from_le_bytes(id));
        (who, Rights::from_le_bytes([r0, r1]))
    });
    Some(entries.collect())
}

/// Replaces the file's list, and with it the mode. Returns whether that worked.
#[cfg_attr(not(target_os = "linux"), expect(unused))]
pub fn write(acl: &Acl, file: &File) -> bool {
    let mut bytes = Vec::from(VERSION);
    for ((tag, id), rights) in acl {
        bytes.extend(tag.to_le_bytes().into_iter().chain(rights.to_le_bytes()));
        bytes.extend(id.to_le_bytes());
    }
    #[cfg(target_os = "linux")]
    return rustix::fs::fsetxattr(file, ATTRIBUTE, &bytes, rustix::fs::XattrFlags::empty()).is_ok();
    #[cfg(not(target_os = "linux"))]
    false
}
