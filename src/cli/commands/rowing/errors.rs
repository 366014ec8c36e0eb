//! The code and the advice for each error of the library.

use labday::rowing::{Club, Error};

use super::report;
use crate::cli::failure::Failure;
use crate::cli::wording::few;

/// Like `Failure::from`, but with advice from what the club holds.
pub fn explain(club: &Club, error: Error) -> Failure {
    let suggest = |similar: String, listing| {
        if similar.is_empty() {
            format!("see `labday rowing {listing}`")
        } else {
            format!("perhaps you mean {similar}")
        }
    };
    let advice = match &error {
        Error::NoSuchMember(name, _) => suggest(few(club.similar_members(name)), "members"),
        Error::NoSuchBoat(name) => suggest(few(club.similar_boats(name)), "sheet"),
        // A swap names two boats, so "that boat" alone would not tell which.
        Error::AlreadyAboard(member, _) => {
            let seats = report::seats_of(club, member).unwrap_or_default();
            format!("{} sits in {seats}", member.name())
        }
        _ => return error.into(),
    };
    Failure::from(error).advise(advice)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BoatFull => Self::no("boat_full", error).advise("`unassign` frees a seat"),
            Error::SeatTaken(..) => {
                Self::no("seat_taken", error).advise("`unassign` or `swap` frees it")
            }
            Error::AlreadyAboard(..) => Self::no("already_aboard", error),
            Error::NotAboard(_) => Self::no("not_aboard", error),
            Error::NoSuchSeat { .. } => Self::fault("no_such_seat", error),
            Error::NoSuchBoat(_) => Self::fault("no_such_boat", error),
            Error::NoSuchMember(..) => Self::fault("no_such_member", error),
            Error::BoatExists(_) => Self::fault("boat_exists", error).advise("choose another name"),
            Error::MemberExists(_) => Self::fault("member_exists", error),
            Error::Namesakes(_) => Self::fault("ambiguous_member", error)
                .advise("say which with --age, or by the spelling if that differs"),
            _ => Self::invalid(error),
        }
    }
}
