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
        let magnitude = self.0.abs();
        if magnitude.is_nan() {
            return f.write_str("NaN");
        }
        if self.0.is_sign_negative() {
            f.write_str("-")?;
        }
        if magnitude.is_infinite() {
            return f.write_str("Infinity");
        }
        if (1..=LARGEST_TWO_DIGIT_BITS).contains(&magnitude.to_bits()) {
            return write!(f, "{magnitude:.1E}");
        }
        // The standard library's shortest digits break ties differently from Java's. These don't.
        let mut buffer = zmij::Buffer::new();
        let shortest = buffer.format_finite(magnitude);
        if magnitude == 0.0 || (1e-3..1e7).contains(&magnitude) {
            f.write_str(shortest)
        } else {
            write_scientific(f, shortest)
        }
    }
}

/// Rewrites a positive decimal, such as `12000000.0`, `0.0005` or `1.5e+30`, as `1.2E7`.
fn write_scientific(f: &mut fmt::Formatter<'_>, decimal: &str) -> fmt::Result {
    let (mantissa, exponent) = decimal.split_once('e').unwrap_or((decimal, "0"));
    let exponent: isize = exponent.parse().map_err(|_| fmt::Error)?;
    let point = mantissa.find('.').unwrap_or(mantissa.len());
    let first = mantissa.find(|c| c > '0').ok_or(fmt::Error)?;
    let exponent = exponent + point as isize - first as isize - isize::from(first < point);

    let (lead, rest) = mantissa[first..].split_at(1);
    let rest = rest.trim_end_matches(['0', '.']);
    let (before_point, after_point) = rest.split_once('.').unwrap_or((rest, ""));
    let filler = if rest.is_empty() { "0" } else { "" };
    write!(f, "{lead}.{before_point}{after_point}{filler}E{exponent}")
}
