//! `hard` against any engine that speaks the Gomocup protocol, at five in a row on 15 × 15.
//!
//! `GOMOCUP_ENGINE` is the path of the engine. `GOMOCUP_OPENINGS` is the number of openings, 50
//! unless given. Each opening is played with both colours, and the engine gets as much time in all
//! as `hard`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use labday::Place;
use labday::game::{Level, Match, Outcome, TwoPlayerGame};
use labday::tictactoe::{Cell, Game, Mark};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::opening::{SIZE, opening};
use crate::{duration_of, report, time};

pub fn run() {
    let Ok(path) = env::var("GOMOCUP_ENGINE") else {
        println!("  skipped: set GOMOCUP_ENGINE to the path of a Gomocup engine");
        return;
    };
    let openings = env::var("GOMOCUP_OPENINGS").map_or(50, |text| {
        let count = text.parse().ok().filter(|&count| count > 0);
        count.expect("GOMOCUP_OPENINGS must be a number above 0")
    });
    play_match(&path, openings);
}

/// The time of each move so far in a match.
#[derive(Default)]
struct Clocks {
    hard: Vec<Duration>,
    engine: Vec<Duration>,
}

impl Clocks {
    /// Engines use only a part of their limit. So the limit is `hard`'s mean time, plus a share of
    /// what the engine has left over so far. A small share keeps it steady from move to move.
    fn equal_time(&self) -> String {
        let hard: Duration = self.hard.iter().sum();
        let engine: Duration = self.engine.iter().sum();
        let limit = mean(&self.hard) + hard.saturating_sub(engine) / 20;
        // Rapfi takes 0 to mean no limit.
        format!("timeout_turn {}", limit.as_millis().max(1))
    }
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len().max(1) as u32
}

/// Prints the score and the times of a match.
fn play_match(path: &str, openings: u64) {
    let mut wins = 0;
    let mut ties = 0;
    let mut losses = 0;
    let mut clocks = Clocks::default();
    for seed in 0..openings {
        for &mark in Mark::ALL {
            let mut engine = Engine::start(path);
            let (game, mut moves) = opening(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
            let mut contest = Match::new(game, seed).with_computer(mark, Level::Hard);
            while contest.outcome().is_none() {
                if contest.is_computers_turn() {
                    clocks.hard.push(duration_of(|| contest.play_computer()));
                } else {
                    let (cell, taken) = engine.reply(contest.game(), &moves, &clocks.equal_time());
                    contest.play(cell).expect("the engine's move is illegal");
                    clocks.engine.push(taken);
                }
                moves.extend(contest.last_move());
            }
            match contest.outcome() {
                Some(Outcome::Win(winner)) if winner == mark => wins += 1,
                Some(Outcome::Win(_)) => losses += 1,
                _ => ties += 1,
            }
        }
        println!("  opening {seed}: so far {wins} won, {ties} tied, {losses} lost");
    }
    let points = f64::from(wins) + f64::from(ties) / 2.0;
    let games = 2 * openings;
    println!("  {points} of {games} points");
    report("the engine's mean reply", mean(&clocks.engine));
    report("hard's mean reply", mean(&clocks.hard));
    report("hard's slowest reply", *clocks.hard.iter().max().unwrap());
}

/// An engine's process, for one game.
struct Engine {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(path: &str) -> Self {
        let mut process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {path}: {error}"));
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut engine = Self { process, output };
        engine.send(&format!("START {SIZE}"));
        engine.receive(|line| (line == "OK").then_some(()));
        engine.send("INFO rule 0\nINFO thread_num 1");
        engine
    }

    /// The engine's move after `moves`, and the time that it took.
    fn reply(&mut self, game: &Game, moves: &[Cell], limit: &str) -> (Cell, Duration) {
        // Rapfi drops commands that arrive right after its move.
        thread::sleep(Duration::from_millis(50));
        let board = game.board();
        let stone = |&cell: &Cell| {
            let Place { row, column, .. } = board.place_of(cell);
            let owner = if board.mark(cell) == Some(game.turn()) {
                1
            } else {
                2
            };
            format!("{column},{row},{owner}\n")
        };
        let stones: String = moves.iter().map(stone).collect();
        time(|| {
            self.send(&format!("INFO {limit}\nBOARD\n{stones}DONE"));
            self.receive(|line| {
                let (column, row) = line.split_once(',')?;
                let place = Place::new(row.parse().ok()?, column.parse().ok()?);
                Some(board.cell_at(place).expect("the engine's move is illegal"))
            })
        })
    }

    fn send(&mut self, command: &str) {
        let input = self.process.stdin.as_mut().unwrap();
        writeln!(input, "{command}").expect("the engine stopped");
    }

    /// Skips the engine's messages, up to the line that `parse` accepts.
    fn receive<T>(&mut self, parse: impl Fn(&str) -> Option<T>) -> T {
        let lines = self.output.by_ref().map(Result::unwrap);
        lines
            .inspect(|line| assert!(!line.starts_with("ERROR"), "the engine says: {line}"))
            .find_map(|line| parse(line.trim()))
            .expect("the engine stopped")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // An error here means that the process has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
