//! The weights as real numbers, and how they are fitted by gradient descent.

use std::{array, fmt};

use labday::tictactoe::engine::{NEURONS, Pattern, UNIT};
use rand::RngExt;

use crate::Random;
use crate::games::{Sample, chance, rows};

const BIASES: usize = 2 * Pattern::PAIRS;
/// The column of the priorities, after those of the neurons.
const PRIORITY: usize = NEURONS;
/// The samples for one step, and about how often a fit looks at each sample.
const BATCH: usize = 256;
const PASSES: usize = 12;
/// The size of the first step. Later steps are smaller.
const RATE: f32 = 0.004;
/// How strongly each step pulls the weights towards 0, so that rare pairs get no wild ones.
const DECAY: f32 = 0.03;

type Rows = Vec<[f32; NEURONS + 1]>;

/// The rows of `weights.txt`.
pub struct Model(Rows);

impl Model {
    /// Neurons that started out equal would stay equal, so the weights start as a little noise.
    pub fn new(random: &mut Random) -> Self {
        let row = |_| array::from_fn(|_| random.random_range(-0.0005..0.0005));
        Self((0..=BIASES).map(row).collect())
    }

    /// Takes steps against the gradient's recent mean, divided by its usual size, as Adam does.
    ///
    /// The steps are those for inputs with a mean of 0 and an equal spread. Without that, the large
    /// counts of common pairs would switch every neuron off for good.
    pub fn fit(&mut self, samples: &[Sample], random: &mut Random) {
        let scales: Vec<_> = (0..=BIASES)
            .map(|row| mean_and_spread(samples, row))
            .collect();
        let mut recent = vec![[(0.0, 0.0); NEURONS + 1]; self.0.len()];
        let steps = PASSES * samples.len() / BATCH;
        for step in 0..steps {
            let gradient = self.gradient(samples, random);
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            for (row, &scale) in scales.iter().enumerate() {
                for column in 0..=PRIORITY {
                    let (centre, spread) = if column == PRIORITY {
                        (0.0, 0.25)
                    } else {
                        scale
                    };
                    let slope = gradient[row][column] - centre * gradient[BIASES][column];
                    let (mean, square) = &mut recent[row][column];
                    // The tiny terms keep these from becoming subnormal numbers, which are slow.
                    *mean += 0.1 * (slope - *mean) + 1e-20;
                    *square += 0.01 * (slope * slope - *square) + 1e-20;
                    let change = rate
                        * (*mean / (square.sqrt() + 0.01) / spread + DECAY * self.0[row][column]);
                    self.0[row][column] -= change;
                    self.0[BIASES][column] += change * centre;
                }
            }
        }
    }

    fn gradient(&self, samples: &[Sample], random: &mut Random) -> Rows {
        let mut gradient = vec![[0.0; _]; self.0.len()];
        for index in 0..BATCH {
            let sample = &samples[random.random_range(0..samples.len() as u32) as usize];
            self.add_value_gradient(sample, &mut gradient);
            // The priorities take longer for each sample, and need fewer of them.
            if index % 8 == 0 {
                self.add_priority_gradient(sample, &mut gradient);
            }
        }
        gradient
    }

    /// The gradient of the cross-entropy between the network's chance and the sample's.
    fn add_value_gradient(&self, sample: &Sample, gradient: &mut Rows) {
        let inputs = || sample.inputs.iter().chain(&[1.0]);
        let mut sums = [0.0; NEURONS];
        for (input, weights) in inputs().zip(&self.0) {
            for neuron in 0..NEURONS {
                sums[neuron] += input * weights[neuron];
            }
        }
        let sign = |neuron| if neuron < NEURONS / 2 { 1.0 } else { -1.0 };
        let effects: [f32; NEURONS] =
            array::from_fn(|neuron| sign(neuron) * f32::from(sums[neuron] > 0.0));
        let score = (0..NEURONS)
            .map(|neuron| effects[neuron] * sums[neuron])
            .sum();
        let error = chance(score) - sample.chance;
        for (input, slopes) in inputs().zip(gradient) {
            for neuron in 0..NEURONS {
                slopes[neuron] += error * input * effects[neuron];
            }
        }
    }

    /// The same for the softmax of the priorities and the move that the search chose.
    fn add_priority_gradient(&self, sample: &Sample, gradient: &mut Rows) {
        let odds = |&patterns| {
            rows(patterns)
                .map(|row| self.0[row][PRIORITY])
                .sum::<f32>()
                .exp()
        };
        let odds: Vec<_> = sample.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (index, &patterns) in sample.moves.iter().enumerate() {
            let error = odds[index] / total - f32::from(index == 0);
            for row in rows(patterns) {
                gradient[row][PRIORITY] += error;
            }
        }
    }
}

fn mean_and_spread(samples: &[Sample], row: usize) -> (f32, f32) {
    let inputs = || samples.iter().filter_map(|sample| sample.inputs.get(row));
    let count = samples.len() as f32;
    let mean = inputs().sum::<f32>() / count;
    let variance = inputs()
        .map(|input| (input - mean) * (input - mean))
        .sum::<f32>()
        / count;
    (mean, 1.0 + variance.sqrt())
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in &self.0 {
            for weight in row {
                write!(f, "{:7}", (weight * UNIT as f32).round() as i32)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
