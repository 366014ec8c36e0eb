//! Self-play at five in a row on 15 × 15, and what each position of it teaches.

use std::iter;

use labday::game::TwoPlayerGame;
use labday::tictactoe::Cell;
use labday::tictactoe::engine::{Engine, Network, Pattern, UNIT};
use rand::RngExt;

use crate::Random;
use crate::opening::{SIZE, empty_game, opening};

/// Later in a game, little happens any more.
const MOST_MOVES: usize = 80;
/// The share of moves that are made at random. A search meets far more bad moves than good ones.
const RANDOM_MOVES: f64 = 0.06;
/// How much the rest of a game counts against the score of a position's own search, in TD(λ).
const LAMBDA: f32 = 0.7;

pub struct Sample {
    /// The network's inputs.
    pub inputs: Vec<f32>,
    /// The chance of the player to move to win.
    pub chance: f32,
    /// The patterns of the moves that the search chose from, with the chosen one first.
    pub moves: Vec<[Pattern; 2]>,
}

/// One move of a game.
struct Turn {
    /// There is none where the rules decide, so that the search needs no weights.
    sample: Option<Sample>,
    /// The mover's chance as the search saw it, unless the move was forced.
    searched: Option<f32>,
    is_random: bool,
}

pub fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

pub fn play(network: &Network, work: u64, random: &mut Random) -> Vec<Sample> {
    let empty = count_pairs(&Engine::new(&empty_game(), &[], network, 0));
    let (mut game, _) = opening(random);
    let mut turns = Vec::new();
    while !game.is_game_over() && turns.len() < MOST_MOVES {
        let mut engine = Engine::new(&game, &game.legal_moves(), network, work);
        let mut choices = engine.choices();
        let Some((best, score)) = engine.best_move() else {
            break;
        };
        let searched = score.map(|score| chance(score as f32 / UNIT as f32));
        choices.sort_by_key(|&cell| cell != best);
        // In a lost position no move is right.
        let moves = if searched == Some(0.0) {
            &[]
        } else {
            &choices[..]
        };
        let sample = (!choices.is_empty()).then(|| Sample {
            inputs: iter::zip(count_pairs(&engine), &empty)
                .map(|(now, start)| now - start)
                .collect(),
            chance: 0.0,
            moves: moves.iter().map(|&cell| engine.patterns(cell)).collect(),
        });
        // A player with few choices is under threat, and a random move would end the game.
        let is_random = choices.len() > 9 && random.random_bool(RANDOM_MOVES);
        let cell = if is_random {
            choices[random.random_range(0..choices.len() as u32) as usize]
        } else {
            best
        };
        game.make_move(cell).unwrap();
        turns.push(Turn {
            sample,
            searched,
            is_random,
        });
        if choices.is_empty() && searched == Some(1.0) {
            break;
        }
    }
    with_chances(turns)
}

/// Goes backwards through a game, and mixes what came later into what each search saw.
fn with_chances(turns: Vec<Turn>) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut later = None;
    for turn in turns.into_iter().rev() {
        // What follows a random move says nothing about the position before it.
        if turn.is_random {
            later = None;
        }
        let chance = match (turn.searched, later) {
            (Some(own), Some(later)) if own > 0.0 && own < 1.0 => own + LAMBDA * (later - own),
            (own, later) => own.or(later).unwrap_or(0.5),
        };
        samples.extend(turn.sample.map(|sample| Sample { chance, ..sample }));
        later = Some(1.0 - chance);
    }
    samples
}

fn count_pairs(engine: &Engine<'_>) -> Vec<f32> {
    let mut counts = vec![0.0; 2 * Pattern::PAIRS];
    for cell in (0..(SIZE * SIZE) as usize).map(Cell::new) {
        for row in rows(engine.patterns(cell)) {
            counts[row] += 1.0;
        }
    }
    counts
}

/// The rows of the weights that belong to a cell with these patterns.
pub fn rows([mover, opponent]: [Pattern; 2]) -> impl Iterator<Item = usize> {
    let of_opponent = opponent.pairs().map(|pair| Pattern::PAIRS + pair);
    mover.pairs().into_iter().chain(of_opponent)
}
