//! What to write instead. A special hint is given only where the text around the fault fits it.

use std::borrow::Cow;

use super::Function;
use super::characters::{is_digit, is_line_break, leading_word};
use super::fault::Fault;
use crate::text::shorten;

const CALL: &str = "write it as in sqrt(2)";
const POWER: &str = "write a power with ^, as in 2^3";

/// The fault is at the start of `rest`, and `before` is the text up to it.
pub fn for_fault(fault: Fault, before: &str, rest: &str) -> Cow<'static, str> {
    let is_doubled = |symbol| before.ends_with(symbol) && rest.starts_with(symbol);
    let is_between_numbers =
        before.trim_end().ends_with(is_in_number) && rest.starts_with(is_in_number);
    Cow::Borrowed(match fault {
        Fault::Empty => "write one such as 1 + 2 * 3",
        Fault::MissingOperand if is_doubled('*') => POWER,
        Fault::MissingOperand if is_doubled('/') => {
            "divide with a single /, and start a comment with #"
        }
        Fault::MissingOperand if before.trim().is_empty() && !rest.starts_with(')') => {
            "start with a number, or with ans for the last result, as in ans * 2"
        }
        Fault::MissingOperand => "write a number or ( here",
        Fault::MissingOperator if is_between_numbers => {
            "put an operator between the numbers, or write one number without spaces"
        }
        Fault::MissingOperator => "multiply with *, as in 2 * (1 + 3)",
        Fault::MissingArgument => CALL,
        Fault::Arguments => "write one number, such as 1500 or 2.5, without a comma",
        Fault::Unclosed => "add a ) after the part that it groups",
        Fault::Unopened => "remove it, or add a ( before the part that it groups",
        Fault::Percentage => "write 15% as 0.15, and a remainder as 15 % 4",
        Fault::BadNumber => "write numbers like 1500, 2.5 or 2.5E-4, with one point at most",
        Fault::Comma => return for_comma(before, rest).into(),
        Fault::NoAnswer => "write the number itself",
        Fault::AmbiguousLog => "write ln for the natural logarithm (Java's Math.log), or log10",
        Fault::Word => return for_word(before, rest),
        Fault::Character => for_character(before, rest),
    })
}

fn for_word(before: &str, rest: &str) -> Cow<'static, str> {
    let word = leading_word(rest);
    // The word may run on into the next operand, as in `2x3`.
    let (letters, after) = rest.split_at(word.trim_end_matches(is_digit).len());
    let is_operator = ends_with_operand(before) && starts_with_operand(after);
    let is_call = rest[word.len()..].trim_start().starts_with('(');
    Cow::Borrowed(match letters.to_ascii_lowercase().as_str() {
        "x" if is_operator => "multiply with *",
        "mod" if is_operator => "write a remainder with %",
        "pow" if is_call => POWER,
        "math" if after.starts_with('.') => "leave out Math and its point, as in sqrt(2)",
        "inf" | "infinity" | "nan" => "write Infinity or NaN, in that letter case",
        name if Function::named(name).is_some() && !is_call => CALL,
        _ => return for_unknown_word(is_call),
    })
}

fn for_unknown_word(is_call: bool) -> Cow<'static, str> {
    if is_call {
        let names: Vec<_> = Function::ALL.iter().map(|known| known.word()).collect();
        format!("the functions are {}", names.join(", ")).into()
    } else {
        "there are no variables or units; use numbers, pi, e and functions such as sqrt(2)".into()
    }
}

fn for_character(before: &str, rest: &str) -> &'static str {
    let mut characters = rest.chars();
    let character = characters.next().unwrap_or(' ');
    let after = characters.as_str();
    let is_inside_number = before.ends_with(is_digit) && after.starts_with(is_digit);
    let is_at_number = ends_with_operand(before) || after.trim_start().starts_with(is_in_number);
    if is_line_break(character) {
        return "write an expression on one line";
    }
    match character {
        '\0' => "save the text as UTF-8, or as UTF-16 with a byte order mark",
        '\u{FFFD}' => "the text is not UTF-8; save it as UTF-8, or type * / and - plainly",
        '\u{AD}' => "this is an invisible soft hyphen; delete it, or type - for a minus",
        '·' => "write . for a decimal point, or * to multiply",
        '[' | ']' | '{' | '}' => "group with ( and )",
        '=' if !ends_with_operand(before) => "leave out the =",
        '=' => "there are no variables or equations; leave out the = and whatever follows it",
        ':' if ends_with_operand(before) && starts_with_operand(after) => "divide with /",
        '—' | '―' => "write a minus as -",
        '¹' | '²' | '³' | '⁰'..='⁻' => POWER,
        '¼'..='¾' | '⅐'..='⅞' | '⁄' => "write a fraction in parentheses, as in (1/2)",
        '√' => "write a square root as in sqrt(2)",
        'π' => "write pi",
        '∞' => "write Infinity",
        '°' => "angles are in radians; write 30° as 30 * pi / 180",
        '\'' | '’' | '_' if is_inside_number => "write thousands without separators",
        '\'' | '"' | '`' | '‘'..='‟' if !ends_with_operand(before) => "leave out the quotes",
        '$' | '¢'..='¥' | '₠'..='₿' if is_at_number => "leave out the currency",
        _ => "use the digits 0 to 9, + - * / % ^ and parentheses",
    }
}

/// The hint for the first comma of a number such as `2,5`, `1,000` or `1.234,5`.
fn for_comma(before: &str, rest: &str) -> String {
    let start = &before[before.trim_end_matches(is_in_number).len()..];
    let end = rest.split(|c| c != ',' && !is_in_number(c)).next();
    let number = [start, end.unwrap_or_default()].concat();
    let number = number.trim_end_matches([',', '.']);
    let Some((whole, last_group)) = number.rsplit_once(',') else {
        return "remove it, or put an operator in its place".to_owned();
    };
    let as_decimal = shorten(&format!("{}.{last_group}", whole.replace('.', "")));
    let as_thousands = shorten(&number.replace(',', ""));
    if whole.contains(',') || last_group.contains('.') {
        format!("write thousands without separators: {as_thousands}")
    } else if last_group.len() == 3 && !whole.contains('.') && !whole.starts_with('0') {
        format!("write {as_thousands} for thousands, or {as_decimal} for a decimal")
    } else {
        format!("write decimals with a point: {as_decimal}")
    }
}

fn is_in_number(c: char) -> bool {
    is_digit(c) || c == '.'
}

fn ends_with_operand(text: &str) -> bool {
    let is_last = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | ')');
    text.trim_end().ends_with(is_last)
}

fn starts_with_operand(text: &str) -> bool {
    // A sign counts only if it touches its number: `2 x -3` is a product, but `2x - 3` is not.
    let text = text.strip_prefix(" -").unwrap_or(text.trim_start());
    text.starts_with(|c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '('))
}
