use std::fmt::{self, Display};

/// A double that prints as Java's `Double.toString` does in JDK 19 and later.
///
/// That is the shortest decimal that reads back as the same double, with at least one digit
/// after the point. It has no exponent from 0.001 up to 10^7.
///
/// ```
/// use labday::expr::{Notation, Number};
///
/// let printed = [3.0, 0.1 + 0.2, 1e7, 0.0005, -0.0].map(|value| Number(value).to_string());
/// assert_eq!(printed, ["3.0", "0.30000000000000004", "1.0E7", "5.0E-4", "-0.0"]);
/// assert_eq!(Number(1e7).format(Notation::Plain).to_string(), "10000000");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "toString")]
pub struct Number(pub f64);

/// How a number is written. The digits are the same in each notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `3.0`, `3.1536E7`, `5.0E-4`
    Java,
    /// `3`, `31536000`, `0.0005`
    Plain,
}

impl Number {
    /// The number in the given notation.
    pub fn format(self, notation: Notation) -> impl Display {
        Format(self.0, notation)
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.format(Notation::Java).fmt(f)
    }
}

struct Format(f64, Notation);

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value, notation) = *self;
        if value.is_nan() {
            return f.write_str("NaN");
        }
        if value.is_infinite() {
            return f.write_str(if value < 0.0 { "-Infinity" } else { "Infinity" });
        }
        // When two decimals are equally short and equally near, zmij picks the one that Java picks.
        // The standard library does not.
        let mut buffer = zmij::Buffer::new();
        let decimal = match value.abs() {
            // Here one digit would read back, but Java prints the nearest two.
            5e-324..=1e-322 => &format!("{value:.1e}"),
            _ => buffer.format_finite(value),
        };
        let is_ordinary = value == 0.0 || (1e-3..1e7).contains(&value.abs());
        match notation {
            Notation::Java if is_ordinary => f.write_str(decimal),
            Notation::Plain if is_ordinary => f.write_str(decimal.trim_end_matches(".0")),
            Notation::Java => Scientific::read(decimal).write_with_exponent(f),
            Notation::Plain => Scientific::read(decimal).write_plain(f),
        }
    }
}

/// A number other than zero. 3.1536 × 10^7 has the digits `31536` and the exponent 7.
struct Scientific {
    sign: &'static str,
    digits: String,
    exponent: isize,
}

impl Scientific {
    /// Reads a decimal such as `-12000000.0`, `0.0005` or `1.5e+30`.
    fn read(decimal: &str) -> Self {
        let (mantissa, exponent) = decimal.split_once('e').unwrap_or((decimal, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let exponent: isize = exponent.parse().expect("an exponent is a whole number");
        let digits = [whole, fraction].concat();
        let digits = digits.trim_start_matches(['-', '0']);
        Self {
            sign: if decimal.starts_with('-') { "-" } else { "" },
            exponent: exponent + digits.len() as isize - fraction.len() as isize - 1,
            digits: digits.trim_end_matches('0').to_owned(),
        }
    }

    fn write_with_exponent(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, rest) = self.digits.split_at(1);
        write!(f, "{}{first}.{rest:0<1}E{}", self.sign, self.exponent)
    }

    fn write_plain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = &self.digits;
        let places = self.exponent.unsigned_abs();
        f.write_str(self.sign)?;
        if self.exponent < 0 {
            write!(f, "0.{}{digits}", "0".repeat(places - 1))
        } else if digits.len() > places + 1 {
            write!(f, "{}.{}", &digits[..=places], &digits[places + 1..])
        } else {
            write!(f, "{digits}{}", "0".repeat(places + 1 - digits.len()))
        }
    }
}
