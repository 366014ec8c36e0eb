//! A club's roster: finding, adding, changing and removing members.

use std::collections::HashSet;

use super::{Club, Error, Member, spelling};
use crate::Name;

/// What [`Club::merge`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The members who joined the roster.
    pub added: Vec<Member>,
    /// Those of them who have the name of an earlier member.
    pub namesakes: Vec<Member>,
    /// How many were on the roster already.
    pub known: usize,
}

impl Club {
    /// The roster.
    pub fn members(&self) -> impl ExactSizeIterator<Item = &Member> {
        self.roster.iter()
    }

    /// Whether an equal member is on the roster.
    pub fn has_member(&self, member: &Member) -> bool {
        self.roster.contains(member)
    }

    /// The one member with this name and, if it is given, this age. If no name is equal, another
    /// kind of apostrophe or hyphen fits.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchMember`] if nobody fits, or [`Error::Namesakes`] if several do.
    pub fn find_member(&self, name: &Name, age: Option<u32>) -> Result<&Member, Error> {
        self.find_preferring(name, age, |_| true)
    }

    /// Like [`Club::find_member`], but of several who fit, it prefers those who sit in `boat`.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchBoat`], or an error of [`Club::find_member`].
    pub fn find_member_for(
        &self,
        boat: &Name,
        name: &Name,
        age: Option<u32>,
    ) -> Result<&Member, Error> {
        let (_, boat) = self.boat(boat)?;
        self.find_preferring(name, age, |member| boat.seat_of(member).is_some())
    }

    /// The other members who have this member's name, with any kind of apostrophe or hyphen.
    pub fn namesakes(&self, member: &Member) -> Vec<&Member> {
        self.named(member.name())
            .filter(|&other| other != member)
            .collect()
    }

    /// The members whom someone who wrote `name` may have meant, nearest first. Their names differ
    /// from it by accents, by a typing mistake or two, or by words that are missing or moved.
    pub fn similar_members(&self, name: &Name) -> Vec<&Member> {
        spelling::similar(name, self.members(), Member::name)
    }

    /// Puts a new person on the roster.
    ///
    /// # Errors
    ///
    /// [`Error::MemberExists`] if the same [person](Member::person) is there already.
    pub fn add_member(&mut self, member: Member) -> Result<(), Error> {
        self.check_new_person(&member, None)?;
        self.roster.insert(member);
        Ok(())
    }

    /// Adds the members of another roster, except the [persons](Member::person) who are here
    /// already. The time is linear in the size of the two rosters.
    pub fn merge(&mut self, members: impl IntoIterator<Item = Member>) -> Merged {
        let mut persons: HashSet<_> = self.members().map(Member::person).collect();
        let name_of = |member: &Member| spelling::plain(member.name());
        let mut names: HashSet<_> = self.members().map(name_of).collect();
        let mut merged = Merged::default();
        for member in members {
            if !persons.insert(member.person()) {
                merged.known += 1;
                continue;
            }
            if !names.insert(name_of(&member)) {
                merged.namesakes.push(member.clone());
            }
            self.roster.insert(member.clone());
            merged.added.push(member);
        }
        merged
    }

    /// Changes a member's name or age. The member keeps every seat, and the place on the roster.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchMember`] if `old` is not on the roster, or [`Error::MemberExists`] if `new`
    /// is the same [person](Member::person) as another member.
    pub fn edit_member(&mut self, old: &Member, new: Member) -> Result<(), Error> {
        let index = self.index_of(old)?;
        if new != *old {
            self.check_new_person(&new, Some(old))?;
        }
        for boat in self.boats.values_mut() {
            boat.replace(old, Some(&new));
        }
        self.roster.shift_remove_index(index);
        self.roster.shift_insert(index, new);
        Ok(())
    }

    /// Takes a member off the roster and out of every boat.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchMember`] if the member is not on the roster.
    pub fn remove_member(&mut self, member: &Member) -> Result<(), Error> {
        self.roster.shift_remove_index(self.index_of(member)?);
        for boat in self.boats.values_mut() {
            boat.replace(member, None);
        }
        Ok(())
    }

    fn index_of(&self, member: &Member) -> Result<usize, Error> {
        self.roster
            .get_index_of(member)
            .ok_or_else(|| Error::NoSuchMember(member.name().clone(), Some(member.age())))
    }

    /// The members who have this name, with any kind of apostrophe or hyphen.
    fn named(&self, name: &Name) -> impl Iterator<Item = &Member> {
        let wanted = spelling::plain(name);
        self.members()
            .filter(move |member| spelling::plain(member.name()) == wanted)
    }

    /// Of several members who fit, the exact spelling wins, and then whoever is preferred.
    fn find_preferring(
        &self,
        name: &Name,
        age: Option<u32>,
        is_preferred: impl Fn(&Member) -> bool,
    ) -> Result<&Member, Error> {
        let mut found: Vec<_> = self.named(name).collect();
        found.retain(|member| age.is_none_or(|age| age == member.age()));
        prefer(&mut found, |member| member.name() == name);
        prefer(&mut found, is_preferred);
        match found[..] {
            [] => Err(Error::NoSuchMember(name.clone(), age)),
            [member] => Ok(member),
            _ => Err(Error::Namesakes(found.into_iter().cloned().collect())),
        }
    }

    fn check_new_person(&self, new: &Member, except: Option<&Member>) -> Result<(), Error> {
        let person = new.person();
        let mut others = self.members().filter(|&other| Some(other) != except);
        match others.find(|other| other.person() == person) {
            Some(known) => Err(Error::MemberExists(known.clone())),
            None => Ok(()),
        }
    }
}

/// Keeps only the preferred members, if there are any.
fn prefer(members: &mut Vec<&Member>, is_preferred: impl Fn(&Member) -> bool) {
    if members.iter().any(|member| is_preferred(member)) {
        members.retain(|member| is_preferred(member));
    }
}
