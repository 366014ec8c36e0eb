//! Who may use a file, and how that is passed on to another file.
//!
//! A new file belongs to the user who made it, and has that user's group. Only root may change the
//! owner, and only a member of a group may give a file to that group.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use super::acl::{self, Acl, GROUP, OTHERS, OWNER, READ, WRITE};

pub struct Access {
    owner: u32,
    group: u32,
    acl: Acl,
}

impl Access {
    pub fn of(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path)?;
        Ok(Self {
            owner: metadata.uid(),
            group: metadata.gid(),
            acl: Acl::read(path).unwrap_or_else(|| Acl::from_mode(metadata.mode())),
        })
    }

    pub fn readable_by_all(mut self) -> Self {
        self.acl.let_all_read();
        self
    }

    /// Lets the same people use `file`, as far as the system allows. Returns whether all of them can.
    pub fn give_to(self, file: &File) -> bool {
        let (owner, group, mut acl) = (self.owner, self.group, self.acl);
        // These are two calls, because one may be refused and the other allowed.
        let _ = fchown(file, None, Some(group));
        let _ = fchown(file, Some(owner), None);
        let Ok(now) = file.metadata() else {
            return false;
        };

        if now.uid() != owner {
            let rights = acl.rights(OWNER);
            // A file without an ACL is shared through its group, where the former owner stays.
            if acl.is_extended() {
                acl.grant((acl::NAMED_USER, owner), rights);
            }
            acl.set(OWNER, rights | READ | WRITE);
        }
        // The former group keeps its rights, and the new group does not gain them.
        if now.gid() != group && acl.rights(GROUP) != acl.rights(OTHERS) {
            acl.grant((acl::NAMED_GROUP, group), acl.rights(GROUP));
            acl.set(GROUP, acl.rights(OTHERS));
        }

        // The mode is for a file system that has no ACLs.
        let mode = Permissions::from_mode(acl.to_mode());
        acl.write(file) || (file.set_permissions(mode).is_ok() && !acl.is_extended())
    }
}
