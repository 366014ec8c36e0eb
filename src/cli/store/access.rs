//! Who may use a file, and how that is passed on to another file.
//!
//! A new file belongs to the user who made it, and has that user's group. Only root may change the
//! owner, and only a member of a group may give a file to that group.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use super::acl::{self, GROUP, MASK, OTHERS, OWNER, READ, Rights, WRITE};

/// Lets the users of `model` use `file`, as far as the system allows, and gives everybody the
/// `extra` rights. Returns whether all of those users can.
pub fn pass_on(model: &Path, file: &File, extra: Rights) -> io::Result<bool> {
    let model_metadata = fs::metadata(model)?;
    let owner = model_metadata.uid();
    let group = model_metadata.gid();
    let digit = |shift: u32| ((model_metadata.mode() >> shift) & 7) as Rights;
    let from_mode = [(OWNER, digit(6)), (GROUP, digit(3)), (OTHERS, digit(0))];
    let mut acl = acl::read(model).unwrap_or(from_mode.into());
    for rights in acl.values_mut() {
        *rights |= extra;
    }
    let of_owner = acl[&OWNER];
    let of_group = acl[&GROUP];
    let of_others = acl[&OTHERS];

    // These are two calls, because one may be refused and the other allowed.
    let _ = fchown(file, None, Some(group));
    let _ = fchown(file, Some(owner), None);
    let now = file.metadata()?;
    if now.uid() != owner {
        // A file without an ACL is shared through its group, where the former owner stays.
        if acl.contains_key(&MASK) {
            *acl.entry((acl::NAMED_USER, owner)).or_default() |= of_owner;
        }
        acl.insert(OWNER, of_owner | READ | WRITE);
    }
    // The former group keeps its rights, and the new group does not gain them.
    if now.gid() != group && of_group != of_others {
        acl.entry(MASK).or_insert(of_group);
        *acl.entry((acl::NAMED_GROUP, group)).or_default() |= of_group;
        acl.insert(GROUP, of_others);
    }

    // A file system without ACLs gets the nearest mode that gives nobody more.
    let masked_group = acl[&GROUP] & acl.get(&MASK).unwrap_or(&7);
    let mode = (acl[&OWNER] << 6) | (masked_group << 3) | of_others;
    let set_mode = || file.set_permissions(Permissions::from_mode(mode.into()));
    Ok(acl::write(&acl, file) || set_mode().is_ok() && !acl.contains_key(&MASK))
}
