//! A POSIX access control list (ACL). A file's mode is an ACL with three entries: for its owner,
//! its group and the others. `setfacl` adds entries that name further users and groups.

use std::collections::BTreeMap;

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
/// An upper limit on the rights of everybody except the owner and the others.
const MASK: Who = (0x10, NO_ID);
pub const OTHERS: Who = (0x20, NO_ID);

pub struct Acl(BTreeMap<Who, Rights>);

impl Acl {
    pub fn from_mode(mode: u32) -> Self {
        let digit = |shift: u32| (mode >> shift & 7) as Rights;
        Self([(OWNER, digit(6)), (GROUP, digit(3)), (OTHERS, digit(0))].into())
    }

    /// The nearest mode that gives nobody more than this list does.
    pub fn to_mode(&self) -> u32 {
        let group = self.rights(GROUP) & self.0.get(&MASK).unwrap_or(&7);
        u32::from(self.rights(OWNER) << 6 | group << 3 | self.rights(OTHERS))
    }

    /// Whether it holds more than a mode can.
    pub fn is_extended(&self) -> bool {
        self.0.contains_key(&MASK)
    }

    pub fn rights(&self, who: Who) -> Rights {
        self.0.get(&who).copied().unwrap_or(0)
    }

    pub fn set(&mut self, who: Who, rights: Rights) {
        self.0.insert(who, rights);
    }

    /// Adds to the rights of a named user or group.
    pub fn grant(&mut self, who: Who, rights: Rights) {
        // A list with named entries must have a mask.
        self.0.entry(MASK).or_insert(rights);
        *self.0.entry(who).or_default() |= rights;
    }

    pub fn let_all_read(&mut self) {
        self.0.values_mut().for_each(|rights| *rights |= READ);
    }
}

/// Linux keeps the list in an extended attribute: a version, and then eight bytes for each entry.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::path::Path;

    use rustix::fs::{XattrFlags, fsetxattr, getxattr};

    use super::{Acl, Rights};

    const ATTRIBUTE: &str = "system.posix_acl_access";
    const VERSION: [u8; 4] = 2_u32.to_le_bytes();
    const MAX_SIZE: usize = 1 << 16;

    impl Acl {
        /// `None` if the file has only a mode.
        pub fn read(path: &Path) -> Option<Self> {
            let mut bytes = vec![0; MAX_SIZE];
            let length = getxattr(path, ATTRIBUTE, &mut bytes[..]).ok()?;
            let (entries, _) = bytes[..length].strip_prefix(&VERSION)?.as_chunks::<8>();
            let entries = entries.iter().map(|&[t0, t1, r0, r1, id @ ..]| {
                let who = (u16::from_le_bytes([t0, t1]), u32::from_le_bytes(id));
                (who, Rights::from_le_bytes([r0, r1]))
            });
            Some(Self(entries.collect()))
        }

        /// Replaces the file's list, and with it the mode. Returns whether that worked.
        pub fn write(&self, file: &File) -> bool {
            let mut bytes = Vec::from(VERSION);
            for ((tag, id), rights) in &self.0 {
                bytes.extend(tag.to_le_bytes());
                bytes.extend(rights.to_le_bytes());
                bytes.extend(id.to_le_bytes());
            }
            fsetxattr(file, ATTRIBUTE, &bytes, XattrFlags::empty()).is_ok()
        }
    }
}

/// On other systems, only the mode is kept.
#[cfg(not(target_os = "linux"))]
impl Acl {
    pub fn read(_: &std::path::Path) -> Option<Self> {
        None
    }

    pub fn write(&self, _: &std::fs::File) -> bool {
        false
    }
}
