//! Wording that several commands, or a line game and its full-screen view, have in common.

use std::fmt::Display;

use labday::coinstrip;
use labday::game::{Match, Outcome, Strategy};
use labday::monsters::hunt::{Ending, Field, Hunt};
use labday::monsters::{Attack, Species};
use labday::tictactoe::{Board, Rules};

/// `1 seat`, `2 seats`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// A line for each item.
pub fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

/// The reason for a refused move, as a sentence.
pub fn refusal(reason: impl Display) -> String {
    format!("Not allowed: {reason}.")
}

/// The answer to `undo`, which may have found no move to take back.
pub fn undo(is_undone: bool) -> String {
    let answer = if is_undone {
        "Taken back."
    } else {
        "There is nothing to undo."
    };
    answer.to_owned()
}

pub fn computer_plays(chosen: impl Display) -> String {
    format!("Computer plays {chosen}")
}

/// The end of a match: a line of coaching if there is one, and then the outcome.
pub fn match_ending<G: Strategy>(contest: &Match<G>) -> Option<Vec<String>> {
    let outcome = match contest.outcome()? {
        Outcome::Win(player) => format!("{player} wins!"),
        Outcome::Tie => "It's a tie.".to_owned(),
    };
    Some(
        contest
            .mistake()
            .iter()
            .map(ToString::to_string)
            .chain([outcome])
            .collect(),
    )
}

pub fn tictactoe_title(board: &Board) -> String {
    format!("Tic-tac-toe, {}", tictactoe_rules(board))
}

pub fn tictactoe_rules(board: &Board) -> String {
    let (size, rules, length) = (board.size(), board.rules(), board.win_length());
    let ways = if rules == Rules::Super {
        "row or column"
    } else {
        "row, column or diagonal"
    };
    format!("{size}x{size}, {rules} rules: {length} in a {ways} wins")
}

pub fn coinstrip_title(rules: coinstrip::Rules) -> String {
    let passing = if rules == coinstrip::Rules::Welter {
        "may"
    } else {
        "may not"
    };
    let last = if rules == coinstrip::Rules::Misere {
        "loses"
    } else {
        "wins"
    };
    format!("Coin strip, {rules} rules: coins {passing} pass each other; the last move {last}")
}

pub const HUNT_MONSTER_RULE: &str = "\
After each of your moves, every living monster acts, in reading order. If it is
next to you, diagonals included, it bites. Otherwise it steps closer along its
longer gap (up or down on a tie), or along the other gap if that cell is taken.
The dead stay where they fall. They block monsters, but you step over them.";

/// What each species has, takes and deals in a hunt.
pub fn hunt_table() -> String {
    let row = |&species: &Species| {
        let [hit, burn] =
            [Attack::Hit, Attack::Burn].map(|a| species.damage_taken(a, Field::damage(a)));
        let (symbol, health, bite) = (
            species.symbol(),
            species.full_health(),
            Field::bite(species),
        );
        format!("{symbol} {species:<10} {health:>6} {hit:>4} {burn:>5} {bite:>5}")
    };
    format!(
        "{:<12} health  hit  burn  bite\n{}",
        "",
        join(Species::ALL.iter().map(row), "\n")
    )
}

pub fn hunt_hint(hunt: &mut Hunt) -> String {
    match hunt.hint() {
        Some(hint) => format!("Hint: {hint}"),
        None => "Hint: undo (no win was found from here)".to_owned(),
    }
}

pub fn hunt_ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "You win!",
        Ending::Lost => "You lose.",
    }
}
