//! The checks that play whole games.

use labday::coinstrip::Strip;

use super::MAKE_MOVE;
use super::deals::{ENOUGH_COINS, deal};
use super::position::{Position, READ, Simplest};
use crate::cli::commands::check::dice::Dice;
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Outcome, Stop};
use crate::cli::commands::check::script::{Script, array};

/// What the games are played for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// Like `Validity`, with a slow look at the coins after every question.
    SideEffects,
    Validity,
    NoSuchCoin,
    Effect,
    Ending,
}

pub fn is_valid_move(exam: &mut Exam) -> Outcome {
    play(Subject::SideEffects, 4, exam)?;
    play(Subject::Validity, 16, exam)?;
    play(Subject::NoSuchCoin, 3, exam)
}

pub fn make_move(exam: &mut Exam) -> Outcome {
    play(Subject::Effect, 20, exam)
}

pub fn is_game_over(exam: &mut Exam) -> Outcome {
    play(Subject::Ending, 30, exam)?;
    // With a wrong `makeMove`, the games may never have come to their end.
    if !exam.has_passed("makeMove") {
        return Err(Stop::already_told());
    }
    Ok(())
}

fn play(subject: Subject, games: usize, exam: &mut Exam) -> Outcome {
    const MAX_POSITIONS: usize = 2000;
    let can_move = exam.require(&[MAKE_MOVE]).is_ok();
    let (mut simplest, mut positions) = (Simplest::default(), 0);
    exam.load()?;
    'games: for game in 0..games {
        let mut next = deal(exam)?;
        for turn in 0..MAX_POSITIONS - positions {
            let Some(position) = next.take() else { break };
            positions += 1;
            let mut scripts = vec![questions(&position, subject, &mut exam.dice)];
            let is_random = game % 4 > 0 && turn < 30;
            let chosen = choose(&position, is_random, &mut exam.dice).filter(|_| can_move);
            scripts.extend(chosen.map(|chosen| move_script(&position, chosen)));

            let replies = exam.run(&scripts)?;
            for ((script, reply), is_move) in scripts.iter().zip(replies).zip([false, true]) {
                let Some(miss) = script.judge(&reply) else {
                    next = reply
                        .answers()
                        .last()
                        .filter(|_| is_move)
                        .map(Position::parse);
                    continue;
                };
                if is_move == (subject == Subject::Effect) {
                    // `makeMove` may refuse a move because `isValidMove` does.
                    let is_refused = is_move && miss.got.as_ref().ok() == Some(&array(&position.0));
                    if is_refused && !exam.has_passed("isValidMove") || exam.has_told(ENOUGH_COINS)
                    {
                        return Err(Stop::already_told());
                    }
                    let finding = position.finding(script, &miss, exam);
                    if subject == Subject::NoSuchCoin && miss.got.is_err() {
                        return Err(Stop::from(finding).only_warn());
                    }
                    simplest.offer(&position, finding);
                }
                if miss.is_slow() {
                    break 'games;
                }
            }
        }
    }
    if positions == 0 {
        return Err(Stop::already_told());
    }
    simplest.outcome()
}

/// A legal move, if there is one. A random move is for the first turns of most games. Otherwise the
/// coins are packed from the left, and the leftmost goes last, which shows some wrong endings.
fn choose(position: &Position, is_random: bool, dice: &mut Dice) -> Option<(usize, i64)> {
    let coins = 0..position.0.len();
    let free: Vec<_> = coins.filter(|&coin| position.is_legal(coin, 1)).collect();
    let leftmost = position.0.iter().min();
    let order = |&coin: &usize| (Some(&position.0[coin]) == leftmost, position.0[coin]);
    let next = free.iter().copied().min_by_key(order)?;
    if !is_random {
        return Some((next, position.room(next)));
    }
    let coin = dice.pick(&free);
    let room = position.room(coin);
    let any = dice.roll(1..=room as usize) as i64;
    Some((coin, dice.pick(&[room, room, (room - 1).max(1), any])))
}

fn move_script(position: &Position, (coin, spaces): (usize, i64)) -> Script {
    let mut after = Position(position.0.clone());
    after.0[coin] -= spaces;
    let rule = "makeMove moves that coin so many squares to the left, and no other coin.";
    let mut script = Script::default();
    script.act(format!("s.makeMove({coin}, {spaces})"), rule);
    script
        .ask(READ, array(&after.0), rule)
        .accepting(move |got| Position::parse(got).sorted() == after.sorted());
    script
}

fn questions(position: &Position, subject: Subject, dice: &mut Dice) -> Script {
    let (mut script, coins) = (Script::default(), position.0.len());
    match subject {
        Subject::Effect => return script,
        Subject::Ending => {
            let rule = "The game is over exactly when no coin can move.";
            script.ask("s.isGameOver()", position.is_over(), rule);
        }
        Subject::NoSuchCoin => {
            for coin in [coins as i64, -1, coins as i64 + 1] {
                let rule = "A move of a coin that does not exist is not valid. A player can \
                            type such a number.";
                script.ask(format!("s.isValidMove({coin}, 1)"), false, rule);
            }
        }
        Subject::SideEffects | Subject::Validity => {
            for coin in 0..coins {
                if coins <= 8 || dice.one_in(coins / 8) {
                    ask_moves(position, coin, &mut script, dice);
                }
            }
        }
    }
    let mut watched = Script::default();
    let last = script.steps.len();
    for (number, question) in (1..).zip(script.steps) {
        watched.steps.push(question);
        if subject == Subject::SideEffects || number == last {
            let rule = "This call only answers a question, and must not move a coin.";
            watched.ask(READ, array(&position.0), rule);
        }
    }
    watched
}

/// Asks about the distances at which the answer changes, and about one more.
fn ask_moves(position: &Position, coin: usize, script: &mut Script, dice: &mut Dice) {
    let (room, square) = (position.room(coin), position.0[coin]);
    let any = dice.roll(0..=square as usize) as i64;
    let mut distances = vec![-1, 0, 1, room, room + 1, room + 2, any, square, square + 1];
    distances.retain(|&spaces| spaces <= Strip::LAST_SQUARE as i64);
    distances.sort_unstable();
    distances.dedup();
    for spaces in distances {
        let is_legal = position.is_legal(coin, spaces);
        let rule = match spaces {
            _ if is_legal => "A coin may move left by any number of empty squares.",
            ..=0 => "A coin must move at least one square, and only to the left.",
            _ if spaces > square => "A coin cannot leave the strip, which starts at square 0.",
            _ => "A coin cannot land on another coin, or pass one.",
        };
        script.ask(format!("s.isValidMove({coin}, {spaces})"), is_legal, rule);
    }
}
