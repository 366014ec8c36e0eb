//! Learns the engine's weights from nothing but its own games.
//!
//! It starts from noise. Each generation plays with the weights so far, and then fits them to the
//! latest games. Everything is seeded and bounded by work, so a run can be repeated.

mod games;
mod model;
#[path = "../speed/opening.rs"]
mod opening;

use std::{env, fs};

use labday::tictactoe::engine::Network;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use model::Model;

const GENERATIONS: u64 = 10;
/// The games, and the work for each move. Both are multiplied by the number of the generation.
const GAMES: u64 = 300;
const WORK: u64 = 25_000;

fn main() {
    let Ok(path) = env::var("WEIGHTS_FILE") else {
        println!("tune\n  skipped: set WEIGHTS_FILE to the file to write");
        return;
    };
    // No opening of the match has this seed.
    let mut random = Random::seed_from_u64(u64::MAX);
    let mut model = Model::new(&mut random);
    let mut samples = Vec::new();
    for generation in 1..=GENERATIONS {
        let network = Network::new(&model.to_string());
        // The oldest games were played with the worst weights.
        samples.drain(..samples.len() / 4);
        for _ in 0..generation * GAMES {
            samples.extend(games::play(&network, generation * WORK, &mut random));
        }
        model.fit(&samples, &mut random);
        fs::write(&path, model.to_string()).expect("cannot write the weights");
        println!("generation {generation}: {} positions", samples.len());
    }
}
