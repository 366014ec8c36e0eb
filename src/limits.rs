//! The limits that a type enforces, and that the messages of its errors name.

use std::ops::RangeInclusive;

pub const BOARD_SIZE: usize = 64;
pub const COINS: usize = 100;
pub const LAST_SQUARE: usize = 999;
pub const HALL_ROWS: usize = 1000;
pub const ROW_LENGTH: usize = 1000;
pub const AGE: u32 = 130;
pub const BOAT_SEATS: usize = 100;
pub const SEASONS: RangeInclusive<i32> = 1000..=9999;
