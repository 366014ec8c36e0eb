//! Who may use a file, and how that is passed on to another file.
//!
//! A new file belongs to the user who made it, and has that user's group. Only root may change the
//! owner, and only a member of a group may give a file to that group.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use super::acl::{Acl, READ, WRITE, Who};

/// The id that a container shows for every user and group from outside it.
const OVERFLOW_ID: u32 = 65534;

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
        let (owner, group, mut acl) = (known(self.owner), known(self.group), self.acl);
        // These are two calls, because one may be refused and the other allowed.
        let _ = fchown(file, None, group);
        let _ = fchown(file, owner, None);
        let Ok(now) = file.metadata() else {
            return false;
        };

        if now.uid() != self.owner {
            let rights = acl.rights(Who::OWNER);
            // A file without an ACL is shared through its group, where the former owner stays.
            if acl.is_extended() {
                acl.grant(Who::user(owner), rights);
            }
            acl.set(Who::OWNER, rights | READ | WRITE);
        }
        // The former group keeps its rights, and the new group does not gain them.
        if now.gid() != self.group && acl.rights(Who::GROUP) != acl.rights(Who::OTHERS) {
            acl.grant(Who::group(group), acl.rights(Who::GROUP));
            acl.set(Who::GROUP, acl.rights(Who::OTHERS));
        }

        let is_complete = !acl.remove_unknown();
        if acl.write(file) {
            return is_complete;
        }
        // This file system has no ACLs.
        let mode = Permissions::from_mode(acl.to_mode());
        file.set_permissions(mode).is_ok() && !acl.is_extended()
    }
}

/// The id, unless it only stands for somebody outside the container that labday runs in.
fn known(id: u32) -> Option<u32> {
    // Outside a container, this map covers all 4294967295 ids.
    let is_in_container =
        || fs::read_to_string("/proc/self/uid_map").is_ok_and(|map| !map.contains("4294967295"));
    (id != OVERFLOW_ID || !is_in_container()).then_some(id)
}
