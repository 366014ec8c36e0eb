//! `hard` against any engine that speaks the Gomocup protocol, at five in a row on 15 × 15.
//!
//! `GOMOCUP_ENGINE` is the path of the engine. `GOMOCUP_OPENINGS` is the number of openings, 50
//! unless given. Each opening is played with both colours.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use labday::Place;
use labday::game::{Level, Match, Outcome, TwoPlayerGame};
use labday::tictactoe::{Cell, Game, Mark};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{empty_game, report, time};

const SIZE: usize = 15;

pub fn run() {
    let Ok(path) = env::var("GOMOCUP_ENGINE") else {
        println!("  skipped: set GOMOCUP_ENGINE to the path of a Gomocup engine");
        return;
    };
    let openings = env::var("GOMOCUP_OPENINGS").map_or(50, |text| {
        let count = text.parse().ok().filter(|&count| count > 0);
        count.expect("GOMOCUP_OPENINGS must be a number above 0")
    });
    println!("  the engine has 20,000 nodes for each move");
    play_match(&path, openings, |_| "max_node 20000".to_owned());
    println!("  the engine has as much time in all as hard");
    play_match(&path, openings, Clocks::equal_time);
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
        let [hard, engine] = [&self.hard, &self.engine].map(|times| times.iter().sum::<Duration>());
        let limit = mean(&self.hard) + hard.saturating_sub(engine) / 20;
        // Rapfi takes 0 to mean no limit.
        format!("timeout_turn {}", limit.as_millis().max(1))
    }
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len().max(1) as u32
}

/// Prints the score and the times of a match, in which the engine gets a `limit` for each move.
fn play_match(path: &str, openings: u64, limit: fn(&Clocks) -> String) {
    let (mut wins, mut ties, mut losses) = (0, 0, 0);
    let mut clocks = Clocks::default();
    for seed in 0..openings {
        for &mark in Mark::ALL {
            let mut engine = Engine::start(path);
            let (game, mut moves) = opening(seed);
            let mut contest = Match::new(game, seed).with_computer(mark, Level::Hard);
            while contest.outcome().is_none() {
                if contest.is_computers_turn() {
                    clocks.hard.push(time(|| contest.play_computer()).1);
                } else {
                    let (cell, taken) = engine.reply(contest.game(), &moves, &limit(&clocks));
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
    }
    let (points, games) = (f64::from(wins) + f64::from(ties) / 2.0, 2 * openings);
    println!("  {points} of {games} points ({wins} won, {ties} tied, {losses} lost)");
    report("the engine's mean reply", mean(&clocks.engine));
    report("hard's mean reply", mean(&clocks.hard));
    report("hard's slowest reply", *clocks.hard.iter().max().unwrap());
}

/// Three moves within a 4 × 4 square that is at most one row from the top edge. In the centre
/// the first player would have too great an advantage.
fn opening(seed: u64) -> (Game, Vec<Cell>) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| random.random_range(0..bound as u64) as usize;
    let (top, left) = (below(2), below(SIZE - 3));
    let (mut game, mut moves) = (empty_game(SIZE, 5), Vec::new());
    while moves.len() < 3 {
        let cell = Cell::new((top + below(4)) * SIZE + left + below(4));
        if game.make_move(cell).is_ok() {
            moves.push(cell);
        }
    }
    (game, moves)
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
