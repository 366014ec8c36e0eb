//! `labday coinstrip solve`: the answer, and the arithmetic that proves it.

use labday::coinstrip::{Game, Move, Rules, Source};
use labday::game::TwoPlayerGame;
use serde_json::{Value, json};

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::wording;

const GAPS: &str = "Every other gap, starting from the rightmost coin, is a heap of Nim.";
const MISERE: &str = "Misere play differs only once every heap is 0 or 1: then an XOR of 1 loses.";
const WELTER: &str = "\
The terms are the squares, and 2p - 1 for each pair of coins, where p is the
largest power of two that divides their distance.";

pub fn run(game: &Game, console: &mut Console) -> Result<Status> {
    let moves = game.winning_moves();
    let move_json = |&Move { coin, spaces }| json!({"coin": coin, "spaces": spaces});
    console.report(proof(game) + &list(game, &moves), || {
        json!({
            "coins": game.strip().squares(),
            "winning": game.is_winning(),
            "moves": moves.iter().map(move_json).collect::<Value>(),
            "rules": game.rules().to_string(),
            "terms": game.terms().iter().map(|term| term.value()).collect::<Value>(),
            "xor": game.xor(),
        })
    })
}

fn proof(game: &Game) -> String {
    let strip = game.strip();
    let rules = game.rules();
    let sum = sum(game);
    let losing = game.losing_xor();
    let verdict = if game.is_winning() { "wins" } else { "loses" };
    let method = match rules {
        Rules::Welter => WELTER,
        Rules::Misere => &format!("{GAPS}\n{MISERE}"),
        _ => GAPS,
    };
    format!(
        "On {strip} under {rules} rules, the player to move {verdict}.\n\n{method}\n{sum}\
         The player to move loses exactly when the XOR is {losing}.\n\n"
    )
}

/// The terms and their XOR, in decimal and in binary.
fn sum(game: &Game) -> String {
    let label = |source| match source {
        Source::Gap(coin) => format!("gap left of coin {coin}"),
        Source::Square(coin) => format!("square of coin {coin}"),
        Source::Pair(left, right) => format!("coins {left} and {right}"),
        _ => "term".to_owned(),
    };
    let terms = game.terms();
    let largest = terms.iter().map(|term| term.value()).max().unwrap_or(0);
    let bits = format!("{largest:b}").len();
    let row = |label: &str, value| format!("  {label:<19} {value:>4} = {value:0bits$b}");
    let rows = terms
        .iter()
        .map(|term| row(&label(term.source()), term.value()));
    wording::lines(rows.chain([row("XOR", game.xor())]))
}

fn list(game: &Game, moves: &[Move]) -> String {
    let row = |&winning: &Move| {
        let mut after = game.clone();
        after.make_move(winning).expect("a winning move is legal");
        let strip = after.strip();
        let xor = after.xor();
        format!("  {winning}  leaves {strip}, with XOR {xor}")
    };
    let heading = match moves {
        [] if game.is_game_over() => "The game is over, so there are no moves.",
        [] => "There is no winning move.",
        _ => "Winning moves, as COIN SPACES:",
    };
    format!("{heading}\n{}", wording::lines(moves.iter().map(row)))
}
