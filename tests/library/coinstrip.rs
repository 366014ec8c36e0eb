use std::collections::HashMap;

use labday::coinstrip::{Error, Game, Move, Player, Rules, Strip};
use labday::game::{Level, Outcome, TwoPlayerGame};

use crate::{after, computer_move};

fn game(strip: &str, rules: Rules) -> Game {
    Game::new(strip.parse().unwrap(), rules)
}

/// Whether the player to move wins, by trying everything.
fn search(game: &Game, memo: &mut HashMap<Strip, bool>) -> bool {
    if let Some(&wins) = memo.get(game.strip()) {
        return wins;
    }
    let wins = match game.outcome() {
        Some(outcome) => outcome == Outcome::Win(game.turn()),
        None => game
            .legal_moves()
            .into_iter()
            .any(|legal| !search(&after(game, legal), memo)),
    };
    memo.insert(game.strip().clone(), wins);
    wins
}

#[test]
fn the_formulas_agree_with_search_on_every_strip_of_12_squares() {
    for &rules in Rules::ALL {
        let mut memo = HashMap::new();
        for bits in 1..1 << 12 {
            let game = Game::new(
                Strip::new((0..12).filter(|square| (bits >> square) & 1 == 1)).unwrap(),
                rules,
            );
            assert_eq!(
                game.is_winning(),
                search(&game, &mut memo),
                "{rules} {}",
                game.strip()
            );
            let mut winning = game.legal_moves();
            winning.retain(|&legal| !search(&after(&game, legal), &mut memo));
            assert_eq!(game.winning_moves(), winning, "{rules} {}", game.strip());
            let hard = computer_move(&game, Level::Hard, bits);
            assert!(
                hard.is_none_or(|chosen| winning.contains(&chosen)
                    || (winning.is_empty() && chosen.spaces == 1))
            );
            assert_eq!(hard.is_none(), game.is_game_over());
        }
    }
}

#[test]
fn welters_winning_moves_are_all_found_on_long_strips() {
    for strip in [
        "3,500,999",
        "0,256,512,768,999",
        "17,18,400,511,512,513,900",
    ] {
        let game = game(strip, Rules::Welter);
        let mut winning = game.legal_moves();
        winning.retain(|&legal| !after(&game, legal).is_winning());
        assert_eq!(game.winning_moves(), winning);
    }
}

#[test]
fn the_winning_moves_of_known_strips() {
    let moves = |strip, rules| {
        game(strip, rules)
            .winning_moves()
            .iter()
            .map(Move::to_string)
            .collect::<Vec<_>>()
            .join(",")
    };
    for (strip, standard, misere) in [
        ("0,2,3", "", "1 1"),
        ("2,5,7", "0 1,1 1", "0 2,1 1"),
        ("1,3,5,7,9", "0 1,2 1,4 1", ""),
    ] {
        assert_eq!(
            [moves(strip, Rules::Standard), moves(strip, Rules::Misere)],
            [standard, misere]
        );
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut game = game("2,5,7", Rules::Standard);
    for (coin, spaces, error) in [
        (3, 1, Error::NoSuchCoin { coin: 3, last: 2 }),
        (0, 0, Error::NoSpaces),
        (0, 3, Error::LeavesStrip { coin: 0, square: 2 }),
        (1, usize::MAX, Error::LeavesStrip { coin: 1, square: 5 }),
        (1, 3, Error::LandsOnCoin { coin: 1, other: 0 }),
        (
            1,
            4,
            Error::PassesCoin {
                coin: 1,
                other: 0,
                room: 2,
            },
        ),
    ] {
        assert_eq!(game.make_move(Move::new(coin, spaces)), Err(error));
    }
    assert_eq!(game.strip().squares(), &[2, 5, 7][..]);
    assert_eq!(game.turn(), Player::One);
}

#[test]
fn a_passing_coin_is_numbered_again() {
    let strip = after(&game("2,5,7", Rules::Welter), Move::new(2, 6))
        .strip()
        .clone();
    assert_eq!(strip.coins(), 3);
    assert_eq!(strip.square(0), Some(1));
    assert_eq!(strip.square(2), Some(5));
    assert_eq!(strip.square(3), None);
}

#[test]
fn the_last_move_wins_or_under_misere_loses() {
    for (rules, winner) in [
        (Rules::Standard, Player::One),
        (Rules::Welter, Player::One),
        (Rules::Misere, Player::Two),
    ] {
        let over = after(&game("0,1,4", rules), Move::new(2, 2));
        assert_eq!(over.outcome(), Some(Outcome::Win(winner)));
        assert_eq!(over.check_move(Move::new(0, 1)), Err(Error::GameOver));
    }
}

#[test]
fn strips_are_sorted_distinct_and_within_limits() {
    assert_eq!("7, 2 5".parse::<Strip>().unwrap().to_string(), "2,5,7");
    assert_eq!("2,2".parse::<Strip>(), Err(Error::SharedSquare(2)));
    assert_eq!("1000".parse::<Strip>(), Err(Error::NoSuchSquare(1000)));
    assert_eq!("".parse::<Strip>(), Err(Error::CoinCount(0)));
    assert_eq!(Strip::new(0..101), Err(Error::CoinCount(101)));
}

#[test]
fn the_drawing_shows_squares_and_coins() {
    let drawing = "square   0   1   2   3\ncoin     .  [0]  .  [1]\n";
    assert_eq!(game("1,3", Rules::Standard).to_string(), drawing);
    let longest = Game::new(Strip::new(900..1000).unwrap(), Rules::Standard).to_string();
    assert!(longest.lines().all(|line| line.len() < 80) && longest.contains("[99]"));
}

#[test]
fn ten_thousand_deals_are_fair() {
    let mut by_coins = [0_usize; 101];
    for strip in Strip::deals(1).take(10_000) {
        by_coins[strip.coins()] += 1;
        let game = Game::new(strip, Rules::Standard);
        let moves = game.legal_moves();
        assert!(
            !moves.is_empty()
                && moves
                    .iter()
                    .all(|&legal| !after(&game, legal).is_game_over())
        );
    }
    assert_eq!(by_coins[..3], [0; 3]);
    for (coins, expected) in [(3, 5000), (4, 2500), (5, 1250), (6, 625)] {
        assert!(by_coins[coins].abs_diff(expected) < 150, "{by_coins:?}");
    }
}

#[test]
fn medium_plays_perfectly_about_half_the_time() {
    let game = game("400", Rules::Standard);
    let is_perfect =
        |&seed: &u64| computer_move(&game, Level::Medium, seed) == Some(Move::new(0, 400));
    assert!((450..550).contains(&(0..1000).filter(is_perfect).count()));
}

#[test]
fn a_strip_ignores_a_move_that_is_not_a_slide() {
    let mut strip = Strip::new([1, 3]).unwrap();
    for (coin, spaces) in [(0, 0), (0, 2), (1, 2), (1, 3), (2, 1)] {
        strip.slide(Move::new(coin, spaces));
        assert_eq!(strip.squares(), [1, 3]);
    }
    strip.slide(Move::new(0, 1));
    assert!(!strip.is_packed());
    strip.slide(Move::new(1, 2));
    assert!(strip.is_packed());
}
