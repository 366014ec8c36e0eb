//! Reads numbers that are written in plain ASCII, which is half the work of a batch.

use std::num::NonZero;

const POWERS_OF_TEN: [f64; 8] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7];

/// The number that starts with the digit at `start`, and the offset of its end.
///
/// It is `None` if the number is malformed, or if the byte after it could belong to it.
#[inline(always)]
pub fn read(text: &str, start: usize) -> Option<(f64, usize)> {
    short(text.as_bytes(), start).or_else(|| long(text, start))
}

/// Reads up to seven digits on either side of the point, eight bytes at a time.
///
/// This is exact: 14 digits fit a double, as does their power of ten, so the one division rounds
/// correctly.
#[inline(always)]
fn short(bytes: &[u8], start: usize) -> Option<(f64, usize)> {
    let (whole, length, mut next) = digits(bytes, start)?;
    let (mut value, mut end) = (f64::from(whole), start + length);
    if next == b'.' {
        let (fraction, length);
        (fraction, length, next) = digits(bytes, end + 1)?;
        let scale = POWERS_OF_TEN[length];
        (value, end) = (
            (value * scale + f64::from(fraction)) / scale,
            end + 1 + length,
        );
    }
    (!may_go_on(next)).then_some((value, end))
}

/// Reads any number of digits, and an exponent.
#[inline(never)]
fn long(text: &str, start: usize) -> Option<(f64, usize)> {
    let (bytes, mut end) = (text.as_bytes(), start);
    loop {
        end += match bytes[end..] {
            [b'e' | b'E', b'+' | b'-', ..] => 2,
            [b'0'..=b'9' | b'.' | b'e' | b'E', ..] => 1,
            [next, ..] if may_go_on(next) => return None,
            _ => return Some((text[start..end].parse().ok()?, end)),
        };
    }
}

#[inline(always)]
fn may_go_on(next: u8) -> bool {
    next > b' ' && matches!(next, b'e' | b'E' | b'.' | b',' | 0x80..)
}

/// The value and the length of a run of up to seven digits, and the byte after it.
#[inline(always)]
fn digits(bytes: &[u8], start: usize) -> Option<(u32, usize, u8)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let word = eight_bytes(bytes, start);
    let values = word ^ (EACH * u64::from(b'0'));
    // Adding 118 sets the top bit of a byte above 9. A carry spoils only the bytes after that.
    let non_digits = (values.wrapping_add(EACH * 118) | values) & (EACH * 0x80);
    let length = NonZero::new(non_digits)?.trailing_zeros() / 8;

    // Pad with leading zeros, and then merge neighbours: into pairs, fours and all eight.
    let ones = values << (56 - 8 * length) << 8;
    let pairs = (ones * 10 + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    let value = fours as u32 * 10_000 + (fours >> 32) as u32;
    Some((value, length as usize, (word >> (8 * length)) as u8))
}

/// The bytes from `start`, the first one lowest, with zeros past the end.
#[inline(always)]
fn eight_bytes(bytes: &[u8], start: usize) -> u64 {
    let rest = &bytes[start..];
    match (rest.first_chunk(), bytes.last_chunk()) {
        (Some(&chunk), _) => u64::from_le_bytes(chunk),
        (None, Some(&last)) => u64::from_le_bytes(last).unbounded_shr(64 - 8 * rest.len() as u32),
        (None, None) => rest
            .iter()
            .rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
