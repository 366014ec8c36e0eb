//! Quiescence search: a victory by continuous fours (VCF).
//!
//! A four leaves the opponent one reply, so a long series of fours is cheap to follow. Without
//! this, the evaluation would call a position even when the player to move has a forced win.

use super::pattern::Threat;
use super::position::Position;
use super::shape::Shape;

/// The work after which one call gives up.
const MOST_WORK: u64 = 30_000;

/// Whether the player to move wins by fours. Neither player may have a win in one.
pub fn wins_by_fours(position: &mut Position<'_>) -> bool {
    let limit = position.work + MOST_WORK;
    some_four_wins(position, None, limit)
}

fn some_four_wins(position: &mut Position<'_>, previous: Option<usize>, limit: u64) -> bool {
    let attacker = position.turn;
    // A four leads on only if it also makes a three, and uses the four before it.
    let leads_on = |cell| {
        position.pattern(cell, attacker).count(Shape::THREE) > 1
            && previous.is_none_or(|previous| share_a_line(position, previous, cell))
    };
    let mut fours: Vec<_> = position.threats(attacker).collect();
    fours.retain(|&(threat, cell)| threat == Threat::Four && leads_on(cell));
    fours
        .iter()
        .any(|&(_, cell)| four_wins(position, cell, limit))
}

fn four_wins(position: &mut Position<'_>, cell: usize, limit: u64) -> bool {
    if position.work > limit {
        return false;
    }
    let attacker = position.turn;
    let defender = position.turn.other();
    position.play(cell);
    let (_, block) = position.strongest(attacker);
    position.play(block);
    let (attack, _) = position.strongest(attacker);
    let (defence, forced) = position.strongest(defender);
    let wins = if attack == Threat::Five {
        true
    } else if defence == Threat::Five {
        // The block made a four. The attack goes on only if blocking that makes a four again.
        let is_five = |&(threat, _): &(Threat, usize)| threat == Threat::Five;
        position.threats(defender).filter(is_five).count() == 1
            && position.worth(forced, attacker).threat >= Threat::Four
            && four_wins(position, forced, limit)
    } else {
        attack.wins_against(defence) || some_four_wins(position, Some(cell), limit)
    };
    position.take_back();
    position.take_back();
    wins
}

fn share_a_line(position: &Position<'_>, a: usize, b: usize) -> bool {
    let lines = &position.lines;
    let mut crossings = lines.crossings(a).iter().zip(lines.crossings(b));
    crossings.any(|(a, b)| {
        let distance = a.bits.trailing_zeros().abs_diff(b.bits.trailing_zeros());
        a.bits != 0 && a.track == b.track && distance < lines.length
    })
}
