use std::fmt;

/// A double that prints as Java's `Double.toString` does in JDK 19 and later.
///
/// That is the shortest decimal that reads back as the same double, with at least one digit
/// after the point. It is plain from 0.001 up to 10^7, and scientific elsewhere.
///
/// ```
/// use labday::expr::Number;
///
/// let printed = [3.0, 0.1 + 0.2, 1e7, 0.0005, -0.0].map(|value| Number(value).to_string());
/// assert_eq!(printed, ["3.0", "0.30000000000000004", "1.0E7", "5.0E-4", "-0.0"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number(pub f64);

/// Up to these bits one digit may read back, but Java prints the nearest two.
const LARGEST_TWO_DIGIT_BITS: u64 = 20;

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value) = *self;
        // The standard library's shortest digits break ties differently from Java's. These don't.
        let mut digits = zmij::Buffer::new();
        if value == 0.0 || (1e-3..1e7).contains(&value.abs()) {
            f.write_str(digits.format_finite(value))
        } else if value.is_nan() {
            f.write_str("NaN")
        } else if value.is_infinite() {
            f.write_str(if value < 0.0 { "-Infinity" } else { "Infinity" })
        } else if value.abs().to_bits() <= LARGEST_TWO_DIGIT_BITS {
            write!(f, "{value:.1E}")
        } else {
            write_scientific(f, digits.format_finite(value))
        }
    }
}

/// Rewrites a decimal other than zero, such as `-12000000.0`, `0.0005` or `1.5e+30`, as `-1.2E7`.
fn write_scientific(f: &mut fmt::Formatter<'_>, decimal: &str) -> fmt::Result {
    let find = |text: &str, wanted: u8| text.bytes().position(|byte| byte == wanted);
    let (mantissa, exponent) = match find(decimal, b'e') {
        Some(e) => (
            &decimal[..e],
            decimal[e + 1..].parse().map_err(|_| fmt::Error)?,
        ),
        None => (decimal, 0),
    };
    let is_significant = |byte| byte > b'0';
    let first = mantissa
        .bytes()
        .position(is_significant)
        .ok_or(fmt::Error)?;
    let end = mantissa
        .bytes()
        .rposition(is_significant)
        .ok_or(fmt::Error)?
        + 1;
    let point = find(mantissa, b'.').unwrap_or(mantissa.len());

    let sign = if mantissa.starts_with('-') { "-" } else { "" };
    let rest = match (first + 1..end).contains(&point) {
        _ if first + 1 == end => ["0", ""],
        true => [&mantissa[first + 1..point], &mantissa[point + 1..end]],
        false => [&mantissa[first + 1..end], ""],
    };
    for piece in [sign, &mantissa[first..=first], ".", rest[0], rest[1]] {
        f.write_str(piece)?;
    }
    write!(
        f,
        "E{}",
        exponent + point as isize - first as isize - isize::from(first < point)
    )
}
