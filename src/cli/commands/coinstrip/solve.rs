//! `labday coinstrip solve`: the answer, and the arithmetic that proves it.

use std::fmt;

use labday::coinstrip::{Game, Move, Rules, Source};
use labday::game::TwoPlayerGame;
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::failure::{Result, Status};
use crate::cli::wording;

#[derive(Serialize)]
struct Json<'a> {
    coins: &'a [usize],
    winning: bool,
    moves: Vec<MoveJson>,
    rules: String,
    terms: Vec<usize>,
    xor: usize,
}

#[derive(Serialize)]
struct MoveJson {
    coin: usize,
    spaces: usize,
}

pub fn run(game: &Game, console: &mut Console) -> Result<Status> {
    let moves = game.winning_moves();
    console.report(
        Explanation {
            game,
            moves: &moves,
        },
        || Json {
            coins: game.strip().squares(),
            winning: game.is_winning(),
            moves: moves
                .iter()
                .map(|&Move { coin, spaces }| MoveJson { coin, spaces })
                .collect(),
            rules: game.rules().to_string(),
            terms: game.terms().iter().map(|term| term.value()).collect(),
            xor: game.xor(),
        },
    )
}

struct Explanation<'a> {
    game: &'a Game,
    moves: &'a [Move],
}

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, moves } = *self;
        let verdict = if game.is_winning() { "wins" } else { "loses" };
        writeln!(
            f,
            "On {} under {} rules, the player to move {verdict}.\n",
            game.strip(),
            game.rules()
        )?;
        writeln!(f, "{}", method(game))?;
        write_sum(f, game)?;
        writeln!(
            f,
            "The player to move loses exactly when the XOR is {}.\n",
            game.losing_xor()
        )?;

        if game.is_game_over() {
            return writeln!(f, "The game is over, so there are no moves.");
        }
        if moves.is_empty() {
            return writeln!(f, "There is no winning move.");
        }
        writeln!(f, "Winning moves, as COIN SPACES:")?;
        for &winning in moves {
            let mut after = game.clone();
            after.make_move(winning).map_err(|_| fmt::Error)?;
            writeln!(
                f,
                "  {winning}  leaves {}, with XOR {}",
                after.strip(),
                after.xor()
            )?;
        }
        Ok(())
    }
}

fn method(game: &Game) -> String {
    const GAPS: &str = "Every other gap, starting from the rightmost coin, is a heap of Nim.";
    match game.rules() {
        Rules::Welter => {
            "The terms are the squares, and 2p - 1 for each pair of coins, where p is the\n\
                          largest power of two that divides their distance."
                .to_owned()
        }
        Rules::Misere => format!(
            "{GAPS}\nMisere play differs only once every heap is 0 or 1: then an XOR of 1 loses."
        ),
        _ => GAPS.to_owned(),
    }
}

/// The terms and their XOR, in decimal and in binary.
fn write_sum(f: &mut fmt::Formatter<'_>, game: &Game) -> fmt::Result {
    let label = |source| match source {
        Source::Gap(coin) => format!("gap left of coin {coin}"),
        Source::Square(coin) => format!("square of coin {coin}"),
        Source::Pair(left, right) => format!("coins {left} and {right}"),
        _ => "term".to_owned(),
    };
    let terms = game
        .terms()
        .into_iter()
        .map(|term| (label(term.source()), term.value()));
    let rows: Vec<_> = terms.chain([("XOR".to_owned(), game.xor())]).collect();
    let bits = rows
        .iter()
        .map(|(_, value)| format!("{value:b}").len())
        .max()
        .unwrap_or(1);
    let rows = rows
        .iter()
        .map(|(label, value)| format!("  {label:<19} {value:>4} = {value:0bits$b}"));
    f.write_str(&wording::lines(rows))
}
