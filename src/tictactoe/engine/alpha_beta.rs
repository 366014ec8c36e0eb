//! Iterative deepening and alpha-beta search, in the form called principal variation search.
//!
//! A score is from the view of the player to move. Depth is counted in sixteenths of a move, so
//! that a less promising move can be searched a little less deeply.

use super::network::{Network, UNIT};
use super::ordering::{Move, area, candidates, take_best};
use super::pattern::{Pattern, Threat};
use super::position::Position;
use super::quiescence::wins_by_fours;
use super::transposition::{Entry, TranspositionTable};
use crate::tictactoe::{Cell, Game};

const MOVE: i32 = 16;
const MAX_DEPTH: i32 = 40 * MOVE;

/// The score of a win at once. Each move that a win takes costs one point.
const WIN: i32 = 1_000_000_000;
/// Scores beyond this are wins. No evaluation comes near it.
const DECIDED: i32 = WIN / 2;

/// How far the evaluation must be above `beta`, per move of depth, for the search to trust it.
const FUTILITY_MARGIN: i32 = UNIT * 3 / 10;
/// The same for an evaluation below `alpha`. This margin grows with the square of the depth.
const RAZOR_MARGIN: i32 = UNIT / 4;
/// The most moves that are tried when each one so far loses.
const MOST_DEFENCES: i32 = 30;
/// The priority that the killer move gains: the move that last refuted another at the same ply.
const KILLER_BONUS: i32 = 250;

/// A search from one position, in which the game is not over.
pub struct Engine<'a> {
    position: Position<'a>,
    /// The cells that the search may play in.
    area: Vec<usize>,
    best: Option<usize>,
    table: TranspositionTable,
    /// The killer move of each ply.
    killers: Vec<Option<usize>>,
    work_limit: u64,
}

impl<'a> Engine<'a> {
    /// A search that may do so much `work`. Among the `free` cells that look equally good, it
    /// prefers the earliest.
    pub fn new(game: &Game, free: &[Cell], network: &'a Network, work: u64) -> Self {
        Self {
            position: Position::new(game, network),
            area: area(game.board(), free),
            best: None,
            table: TranspositionTable::new(1 + (work / 1000) as usize),
            killers: vec![None; free.len() + 1],
            work_limit: work,
        }
    }

    /// Searches deeper and deeper, and returns the best move with its score. A forced move has no
    /// score. There is no move if none makes or blocks even a two.
    pub fn best_move(&mut self) -> Option<(Cell, Option<i32>)> {
        let moves = candidates(&mut self.position, &self.area);
        self.best = take_best(&mut moves.clone());
        let mut score = None;
        for depth in (MOVE..=MAX_DEPTH).step_by(MOVE as usize) {
            if moves.len() <= 1 || score.is_some_and(|score: i32| score.abs() >= DECIDED) {
                break;
            }
            match self.try_moves(moves.clone(), self.best, depth, -WIN, WIN) {
                Some((deeper, _)) => score = Some(deeper),
                None => break,
            }
        }
        Some((Cell::new(self.best?), score))
    }

    /// For the tuner: the moves that the weights choose from. There are none if a threat decides.
    pub fn choices(&mut self) -> Vec<Cell> {
        let mover = self.position.turn;
        let (attack, _) = self.position.strongest(mover);
        let (danger, _) = self.position.strongest(mover.other());
        if attack.wins_against(danger) || danger == Threat::Five {
            return Vec::new();
        }
        let moves = candidates(&mut self.position, &self.area);
        moves.iter().map(|choice| Cell::new(choice.cell)).collect()
    }

    /// For the tuner: the patterns in a cell, of the player to move and of the opponent.
    pub fn patterns(&self, cell: Cell) -> [Pattern; 2] {
        let mover = self.position.turn;
        [mover, mover.other()].map(|mark| self.position.pattern(cell.number(), mark))
    }

    /// The score of the position, or `None` once the work is used up. A score outside `alpha..beta`
    /// is only a bound.
    fn search(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if self.position.work > self.work_limit {
            return None;
        }
        let mover = self.position.turn;
        let ply = self.position.ply();
        let (attack, _) = self.position.strongest(mover);
        let (danger, block) = self.position.strongest(mover.other());
        if attack.wins_against(danger) {
            // The weaker the threat, the more moves the win takes.
            return Some(WIN - ply as i32 - 2 * (Threat::Five as i32 - attack as i32));
        }
        if danger == Threat::Five {
            // A forced move costs no depth.
            return self.score_of(block, depth, alpha, beta);
        }

        let key = self.position.key;
        let evaluation = self.position.evaluate();
        // A win by fours is taken to be a long one, so that a shorter win is preferred.
        let by_fours = WIN - ply as i32 - 20;
        if depth <= 0 {
            let wins =
                evaluation < beta && attack == Threat::Four && wins_by_fours(&mut self.position);
            return Some(if wins { by_fours } else { evaluation });
        }

        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Some(score);
        }
        let is_new = known.is_none();
        let first = known.and_then(|entry| entry.best);

        // Reverse futility pruning and razoring: off the principal variation, an evaluation that
        // is far outside the window is not likely to come back into it.
        let may_prune = beta - alpha == 1 && alpha.abs() < DECIDED;
        if may_prune && danger < Threat::Fork && evaluation - FUTILITY_MARGIN * depth / MOVE >= beta
        {
            return Some(evaluation);
        }
        if is_new && attack == Threat::Four && wins_by_fours(&mut self.position) {
            return Some(by_fours);
        }
        if may_prune && evaluation + RAZOR_MARGIN * (depth + MOVE).pow(2) / MOVE.pow(2) <= alpha {
            return Some(evaluation);
        }

        let moves = candidates(&mut self.position, &self.area);
        if moves.is_empty() {
            return Some(evaluation);
        }
        let (score, best) = self.try_moves(moves, first, depth, alpha, beta)?;
        let is_decided = score.abs() > DECIDED;
        self.table.insert(Entry {
            key,
            depth: if is_decided { MAX_DEPTH } else { depth },
            at_least: if score > alpha { score } else { -WIN },
            at_most: if score < beta { score } else { WIN },
            best: best.or(first),
        });
        Some(score)
    }

    /// The best score of the moves, with the move if that score is above `alpha`.
    fn try_moves(
        &mut self,
        mut moves: Vec<Move>,
        first: Option<usize>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<usize>)> {
        let ply = self.position.ply();
        let (danger, _) = self.position.strongest(self.position.turn.other());
        let mut best_score = -WIN;
        let mut best = None;
        for Move { cell, priority } in &mut moves {
            if Some(*cell) == first {
                *priority = i32::MAX;
            } else if Some(*cell) == self.killers[ply] {
                *priority += KILLER_BONUS;
            }
        }
        for rank in 0.. {
            // Late move pruning: the less depth is left, the fewer moves are tried.
            let most = if best_score > -DECIDED {
                3 + 2 * depth / MOVE
            } else {
                MOST_DEFENCES
            };
            if rank >= most && ply > 0 && danger < Threat::Fork {
                break;
            }
            self.position.work += moves.len() as u64 / 2;
            let Some(cell) = take_best(&mut moves) else {
                break;
            };
            let score = if rank == 0 {
                self.score_of(cell, depth - MOVE, alpha, beta)?
            } else {
                self.score_of_late_move(cell, rank, depth, alpha, beta)?
            };
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(cell);
                // When every move loses, the one that held out at a lower depth is hardest to beat.
                if ply == 0 && score > -DECIDED {
                    self.best = best;
                }
            }
            if score >= beta {
                self.killers[ply] = best;
                break;
            }
        }
        Some((best_score, best))
    }

    /// A move after the first is expected to be worse than `alpha`. A search with a null window
    /// and less depth (a late move reduction) checks that, and only a surprise is searched in full.
    fn score_of_late_move(
        &mut self,
        cell: usize,
        rank: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        // It grows with the logarithm of the rank, and with the depth.
        let reduction = (rank + 1).pow(2).ilog2() as i32 * (5 + depth / MOVE / 2);
        let depth = depth - MOVE;
        let mut score = self.score_of(cell, depth - reduction, alpha, alpha + 1)?;
        if score > alpha && depth > 0 {
            score = self.score_of(cell, depth, alpha, alpha + 1)?;
        }
        if alpha < score && score < beta {
            score = self.score_of(cell, depth, alpha, beta)?;
        }
        Some(score)
    }

    /// The score of a move, with `depth` left after it.
    fn score_of(&mut self, cell: usize, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        self.position.play(cell);
        let score = self.search(depth, -beta, -alpha);
        self.position.take_back();
        Some(-score?)
    }
}
