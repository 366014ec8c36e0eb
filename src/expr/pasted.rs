//! What comes along when arithmetic is copied from a web page or a word processor.
//!
//! A character with one meaning is read as its plain twin. One that could be misread is refused,
//! with a hint.

/// The ASCII character that `c` stands for, or else `c` itself.
pub fn plain(c: char) -> char {
    match c {
        ' '..='~' => c,
        '\u{2010}'..='\u{2013}' | '−' | '﹣' | '➖' => '-',
        '﹢' | '➕' => '+',
        '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' | '⨯' => '*',
        '÷' | '∕' | '➗' => '/',
        'ˆ' => '^',
        // The full-width forms mirror ASCII.
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        // Line breaks stay, since two lines joined would be misread as one expression.
        '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Soft hyphens are left out too: they may be meant as a minus, or as nothing.
        '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202C}'
        | '\u{2060}'
        | '\u{FE0F}'
        | '\u{FEFF}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether `rest` starts with a raised dot between two digits. In `2·5` that is a multiplication
/// sign to some and a decimal point to others.
pub fn may_be_decimal_point(before: &str, rest: &str) -> bool {
    let is_digit = |c| plain(c).is_ascii_digit();
    before.ends_with(is_digit)
        && rest
            .strip_prefix('·')
            .is_some_and(|after| after.starts_with(is_digit))
}

pub fn hint_for_character(c: char) -> &'static str {
    match plain(c) {
        _ if c == '·' => "write . for a decimal point, or * to multiply",
        '\n' => "write an expression on one line",
        '\0' => "save the text as UTF-8, or as UTF-16 with a byte order mark",
        '\u{FFFD}' => "the text is not UTF-8; save it as UTF-8, or type * / and - plainly",
        '\u{AD}' => "this is an invisible soft hyphen; delete it, or type - for a minus",
        '[' | ']' | '{' | '}' => "group with ( and )",
        '=' => "leave out the = and whatever follows it",
        ':' => "divide with /",
        '—' | '―' => "write a minus as -",
        '¹' | '²' | '³' | '⁰'..='⁻' => "write a power with ^, as in 2^3",
        '¼'..='¾' | '⅐'..='⅞' | '⁄' => "write a fraction in parentheses, as in (1/2)",
        '√' => "write a square root as a power, as in 2^0.5",
        '∞' => "write Infinity",
        '\'' | '"' | '`' | '‘'..='‟' | '_' => "leave out quotes and thousands separators",
        '$' | '¢'..='¥' | '₠'..='₿' => "leave out the currency",
        _ => "use the digits 0 to 9, + - * / % ^ and parentheses",
    }
}

pub fn hint_for_word(word: &str) -> &'static str {
    let is_number = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_digit());
    match word.to_ascii_lowercase().as_str() {
        word if word.strip_prefix('x').is_some_and(is_number) => "multiply with *",
        "inf" | "infinity" | "nan" => "write Infinity or NaN, in that letter case",
        "mod" => "write a remainder with %",
        "sqrt" => hint_for_character('√'),
        _ => "there are no names, units or functions; use numbers, + - * / % ^ and parentheses",
    }
}

/// The hint for digits, points and commas such as `2,5`, `1,000` or `1.234,5`.
pub fn hint_for_comma(number: &str) -> String {
    let number = number.trim_end_matches([',', '.']);
    let Some((whole, last_group)) = number.rsplit_once(',') else {
        return "remove it, or put an operator in its place".to_owned();
    };
    let as_decimal = format!("{}.{last_group}", whole.replace('.', ""));
    let as_thousands = number.replace(',', "");
    if whole.contains(',') || last_group.contains('.') {
        format!("write thousands without separators: {as_thousands}")
    } else if last_group.len() == 3 && !whole.contains('.') && !whole.starts_with('0') {
        format!("write {as_thousands} for thousands, or {as_decimal} for a decimal")
    } else {
        format!("write decimals with a point: {as_decimal}")
    }
}
