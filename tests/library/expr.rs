use labday::expr::{Calculator, Expression, Number, Operator};
use proptest::prelude::*;

use crate::seeded;

fn parse(text: &str) -> Expression {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn result(expression: &Expression) -> String {
    Number(expression.result()).to_string()
}

#[test]
fn numbers_print_as_in_java() {
    let cases = include_str!("../data/java-doubles.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'));
    let cases: Vec<_> = cases.map(|line| line.split_once('\t').unwrap()).collect();
    assert!(cases.len() > 180);
    for (bits, java) in cases {
        assert_eq!(
            Number(f64::from_bits(u64::from_str_radix(bits, 16).unwrap())).to_string(),
            java
        );
    }
}

#[test]
fn a_program_builds_expressions_from_parts() {
    let constant = Expression::constant;
    assert_eq!(constant(42.3).to_string(), "42.3");
    let built =
        -(constant(3.0) * constant(7.0) / constant(10.0)) % (constant(1.0) - -constant(2.0));
    assert_eq!(
        built.to_string(),
        "((-((3.0 * 7.0) / 10.0)) % (1.0 - -2.0))"
    );
    assert_eq!((built.result(), built.operations()), (-2.1, 5));
}

#[test]
fn results() {
    for (text, expected) in [
        ("3*7/10", "2.1"),
        ("0.1+0.2", "0.30000000000000004"),
        ("1 + 2 - 3", "0.0"),
        ("1/0", "Infinity"),
        ("-1/0", "-Infinity"),
        ("0/0", "NaN"),
        ("-0", "-0.0"),
        ("-2^2", "-4.0"),
        ("2^-1", "0.5"),
        ("2^3^2", "512.0"),
        ("2^-1*4", "2.0"),
        ("-7%2", "-1.0"),
        ("7 % -2", "1.0"),
        ("7%-2", "1.0"),
        ("8/2/2", "2.0"),
        ("-3 + 10", "7.0"),
        ("7--2", "9.0"),
        ("-.5*4", "-2.0"),
        ("+5.", "5.0"),
        ("-(1+2)", "-3.0"),
        ("2.5E-4 * 2", "5.0E-4"),
        ("9999999", "9999999.0"),
        ("1e7", "1.0E7"),
        ("0.001", "0.001"),
        ("1 + 1 # two", "2.0"),
        ("\r\n1\n", "1.0"),
    ] {
        assert_eq!(result(&parse(text)), expected, "{text}");
    }
}

#[test]
fn formats() {
    for (text, expected) in [
        ("1+2-3", "((1.0 + 2.0) - 3.0)"),
        ("7--2", "(7.0 - -2.0)"),
        ("-(1+2)", "(-(1.0 + 2.0))"),
        ("(-2)^2", "((-2.0) ^ 2.0)"),
        ("-2^2", "(-(2.0 ^ 2.0))"),
        ("(-0)^-1", "((-0.0) ^ -1.0)"),
        ("--(2)", "2.0"),
        ("(-NaN)^Infinity", "(NaN ^ Infinity)"),
    ] {
        assert_eq!(parse(text).to_string(), expected);
    }
}

#[test]
fn pasted_text_is_read_as_if_typed() {
    for text in [
        "6 × 2 ÷ 4 − 1",
        "\u{FEFF}6\u{A0}⋅\u{2009}2\u{202F}∕ 4\u{200B} – 1",
        "（６＊２）／４－１０ｅ−１",
        "6 · 2/4-1",
    ] {
        assert_eq!(
            parse(text).to_string(),
            "(((6.0 * 2.0) / 4.0) - 1.0)",
            "{text}"
        );
    }
}

#[test]
fn what_could_be_misread_is_refused_at_its_place() {
    for (text, offset, words) in [
        ("10 - 2,5", 6, "2.5"),
        ("1,000", 1, "1000 for thousands"),
        ("1,234,567.5", 1, "1234567.5"),
        ("1.234,5", 5, "1234.5"),
        ("2 500 / 100", 2, "operator is missing"),
        ("2\u{202F}500", 4, "operator is missing"),
        ("8/2(1+3)", 3, "operator is missing"),
        ("2²", 1, "2^3"),
        ("1½", 1, "fraction"),
        ("1⁄2", 1, "fraction"),
        ("2·5", 1, "decimal point"),
        ("7—2", 1, "minus"),
        ("2 x 3", 2, "multiply"),
        ("2**3", 2, "power"),
        ("50%", 3, "percentage"),
        ("10% + 5", 2, "percentage"),
        ("1.2.3", 0, "one point"),
        ("1e", 0, "not a number"),
        ("1+2\n-3", 3, "one line"),
        ("(1+(2)", 0, "never closed"),
        ("1)", 1, "never opened"),
        ("1+", 2, "missing"),
        ("()", 1, "missing"),
        ("", 0, "no expression"),
        ("nan", 0, "NaN"),
        ("ｘ", 0, "not a digit"),
        ("[1]", 0, "( and )"),
        ("1+2=", 3, "="),
        ("$5", 0, "currency"),
        ("5\u{AD}3", 1, "soft hyphen"),
    ] {
        let error = text.parse::<Expression>().expect_err(text);
        let said = format!("{error}: {}", error.hint());
        assert!(
            error.offset() == offset && said.contains(words),
            "{text}: {said} at {}",
            error.offset()
        );
    }
}

#[test]
fn depth_is_no_limit() {
    const DEPTH: usize = 1_000_000;
    for (text, expected) in [
        (format!("0{}", "+1".repeat(DEPTH)), 1e6),
        (format!("{}1{}", "(".repeat(DEPTH), ")".repeat(DEPTH)), 1.0),
        (format!("{}(1+1)", "-".repeat(DEPTH)), 2.0),
        (format!("{}1", "1^".repeat(DEPTH)), 1.0),
    ] {
        assert_eq!(parse(&parse(&text).clone().to_string()).result(), expected);
    }
    let leaning_right = (0..DEPTH).fold(Expression::constant(0.0), |sum, _| {
        Expression::constant(1.0) + sum
    });
    assert_eq!(leaning_right.result(), 1e6);
}

/// A tree, with its value worked out on the side.
fn trees() -> impl Strategy<Value = (Expression, f64)> {
    use Operator::{Add, Divide, Multiply, Power, Remainder, Subtract};
    let constants = prop_oneof![
        any::<u64>().prop_map(f64::from_bits),
        prop::num::f64::ANY,
        (-9..9).prop_map(f64::from)
    ];
    constants.prop_map(|value| (value.into(), value)).prop_recursive(6, 40, 2, |inner| {
        let operators = prop::sample::select(vec![Add, Subtract, Multiply, Divide, Remainder, Power]);
        prop_oneof![
            1 => inner.clone().prop_map(|(tree, value): (Expression, f64)| (-tree, -value)),
            4 => (inner.clone(), operators, inner).prop_map(|((left, a), operator, (right, b))| {
                (Expression::binary(left, operator, right), operator.apply(a, b))
            }),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_format_parses_back_to_the_same_format_and_result((tree, value) in trees()) {
        let parsed = parse(&tree.to_string());
        prop_assert_eq!(parsed.to_string(), tree.to_string());
        prop_assert_eq!(result(&parsed), Number(value).to_string());
        prop_assert_eq!(result(&tree), Number(value).to_string());
        let calculated = Calculator::default().evaluate(&tree.to_string()).unwrap();
        prop_assert_eq!(Number(calculated).to_string(), Number(value).to_string());
    }

    #[test]
    fn every_step_has_the_result_and_the_last_is_it((tree, _) in trees()) {
        let steps: Vec<_> = tree.steps().collect();
        prop_assert!(steps.iter().all(|step| result(step) == result(&tree)));
        prop_assert_eq!(steps[steps.len() - 1].to_string(), result(&tree));
    }

    #[test]
    fn numbers_are_read_as_the_standard_library_reads_them(text in r"[0-9]{1,18}(\.[0-9]{0,18})?([eE][+-]?[0-9]{1,3})?|[0-9]{1,8}\.[0-9]{0,8}") {
        prop_assert_eq!(parse(&text).result(), text.parse::<f64>().unwrap());
    }

    #[test]
    fn a_flat_line_has_the_result_of_its_tree(text in r"((0|1|1e308|1e-320|[0-9]{1,3}\.[0-9]{1,3}) ?[-+*/] ?){0,7}[013]") {
        let calculated = Calculator::default().evaluate(&text).unwrap();
        prop_assert_eq!(Number(calculated).to_string(), result(&parse(&text)));
    }

    #[test]
    fn no_text_panics_the_parser(text in r"[0-9.,eE+*/%^() \n#−×·２ NaInf-]{0,12}|\PC{0,8}") {
        let calculated = Calculator::default().evaluate(&text).map(|value| Number(value).to_string());
        prop_assert_eq!(calculated, text.parse().map(|tree| result(&tree)));
        match text.parse::<Expression>() {
            Ok(tree) => prop_assert_eq!(result(&parse(&tree.to_string())), result(&tree)),
            Err(error) => prop_assert!(text.is_char_boundary(error.offset()) && !error.hint().is_empty()),
        }
    }
}
