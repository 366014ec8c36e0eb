//! A game in play: its history, undo, hints and the computer's turns.

use super::{Hint, Level, Mistake, Outcome, Strategy};

/// One game between two humans, or between a human and the computer.
///
/// Within one release, the same seed and the same moves give the same match, whether or not hints
/// are asked for.
#[derive(Clone, Debug)]
pub struct Match<G: Strategy> {
    game: G,
    /// Each move, with the position in which it was made.
    history: Vec<(G, G::Move)>,
    computer: Option<(G::Player, Level)>,
    seed: u64,
    computers_memory: G::Memory,
    /// Kept apart, so that asking for a hint never changes how the computer plays.
    hints_memory: G::Memory,
    /// The hint for the present position, once it has been worked out.
    hint: Option<Hint<G::Move>>,
}

impl<G: Strategy> Match<G> {
    /// A match between two humans that starts from `game`.
    pub fn new(game: G, seed: u64) -> Self {
        Self {
            game,
            history: Vec::new(),
            computer: None,
            seed,
            computers_memory: G::Memory::default(),
            hints_memory: G::Memory::default(),
            hint: None,
        }
    }

    /// Lets the computer play as `player`.
    #[must_use]
    pub fn with_computer(mut self, player: G::Player, level: Level) -> Self {
        self.computer = Some((player, level));
        self
    }

    /// The present position.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The position from which the match started.
    pub fn start(&self) -> &G {
        self.history.first().map_or(&self.game, |(start, _)| start)
    }

    /// The seed of the computer's choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(G::Player, Level)> {
        self.computer
    }

    /// The moves that led from the [`start`](Self::start) to the present position.
    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        self.history.iter().map(|&(_, made)| made)
    }

    /// The latest move, if any has been made.
    pub fn last_move(&self) -> Option<G::Move> {
        self.history.last().map(|&(_, made)| made)
    }

    /// How the match ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome<G::Player>> {
        self.game.outcome()
    }

    /// Whether the match waits for [`play_computer`](Self::play_computer).
    pub fn is_computers_turn(&self) -> bool {
        !self.game.is_game_over() && !self.is_human(self.game.turn())
    }

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// The reason why the move is illegal. The match is then unchanged.
    pub fn play(&mut self, chosen: G::Move) -> Result<(), G::Error> {
        let before = self.game.clone();
        self.game.make_move(chosen)?;
        self.history.push((before, chosen));
        self.hint = None;
        Ok(())
    }

    /// Lets the computer move if it is its turn, and returns its move.
    pub fn play_computer(&mut self) -> Option<G::Move> {
        if !self.is_computers_turn() {
            return None;
        }
        let (_, level) = self.computer?;
        // Shifted, so that a move of one match shares no seed with a move of the next.
        let seed = self.seed ^ ((self.history.len() as u64) << 40);
        let chosen = self
            .game
            .computer_move(level, seed, &mut self.computers_memory)?;
        self.play(chosen).ok()?;
        Some(chosen)
    }

    /// The best move that the computer finds, or `None` once the match is over.
    pub fn hint(&mut self) -> Option<Hint<G::Move>> {
        if self.hint.is_none() {
            self.hint = self.game.hint(&mut self.hints_memory);
        }
        self.hint.clone()
    }

    /// Goes back to the last turn that a human had. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let was_human = |(game, _): &(G, G::Move)| self.is_human(game.turn());
        let Some(turn) = self.history.iter().rposition(was_human) else {
            return false;
        };
        self.game = self.history[turn].0.clone();
        self.history.truncate(turn);
        self.hint = None;
        true
    }

    /// In a finished match, the last move by which a human provably gave up a better outcome
    /// than the one they got.
    pub fn mistake(&self) -> Option<Mistake<G>> {
        Mistake::find(&self.history, self.outcome()?, |player| {
            self.is_human(player)
        })
    }

    fn is_human(&self, player: G::Player) -> bool {
        self.computer.is_none_or(|(computer, _)| computer != player)
    }
}
