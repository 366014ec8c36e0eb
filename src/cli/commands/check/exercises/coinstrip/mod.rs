//! `CoinStrip`.
//!
//! A strip deals itself and cannot be set up, so there is nothing to shrink. These checks play
//! whole games, read each position back, and report the simplest one in which something was wrong.

mod deals;
mod games;
mod position;

use super::{Check, Exercise, Need};
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Outcome, Stop};

const NEW: Need = Need("CoinStrip", "CoinStrip()");
const COUNT: Need = Need("CoinStrip", "int getNumCoins()");
const POSITION: Need = Need("CoinStrip", "int getCoinPosition(int coinNum)");
const MAKE_MOVE: Need = Need("CoinStrip", "void makeMove(int resource, int units)");

pub const EXERCISE: Exercise = Exercise {
    name: "coinstrip",
    files: &["CoinStrip"],
    other_classes: &[],
    supplied: Some(("TwoPlayerGame", include_str!("../java/TwoPlayerGame.java"))),
    skeleton: include_str!("../java/CoinStrip.java"),
    checks: &[
        Check {
            name: "implements TwoPlayerGame",
            needs: &[],
            run: interface,
        },
        Check {
            name: "new strips",
            needs: &[NEW, COUNT, POSITION],
            run: deals::new_strips,
        },
        Check {
            name: "isValidMove",
            needs: &[
                Need("CoinStrip", "boolean isValidMove(int resource, int units)"),
                NEW,
                COUNT,
                POSITION,
            ],
            run: games::is_valid_move,
        },
        Check {
            name: "makeMove",
            needs: &[MAKE_MOVE, NEW, COUNT, POSITION],
            run: games::make_move,
        },
        Check {
            name: "isGameOver",
            needs: &[
                Need("CoinStrip", "boolean isGameOver()"),
                MAKE_MOVE,
                NEW,
                COUNT,
                POSITION,
            ],
            run: games::is_game_over,
        },
    ],
};

fn interface(exam: &mut Exam) -> Outcome {
    if exam.class("CoinStrip")?.is_a("TwoPlayerGame") {
        return Ok(());
    }
    let wanted = "class CoinStrip implements TwoPlayerGame";
    let rule = "The course's tests may use a strip as a TwoPlayerGame.";
    Err(Stop::fail(wanted, "class CoinStrip", rule).only_warn())
}
