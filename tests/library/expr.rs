use labday::expr::{Calculator, Expression, Function, Notation, Number, Operator};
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
fn plain_numbers_have_no_exponent_and_no_empty_fraction() {
    for (value, expected) in [
        (4294967296.0, "4294967296"),
        (0.0005, "0.0005"),
        (100.0, "100"),
        (10.05, "10.05"),
        (0.0, "0"),
        (-0.0, "-0"),
        (-12345678.9, "-12345678.9"),
        (2e23, "200000000000000000000000"),
        (-1.5e-7, "-0.00000015"),
        (5e-324, &format!("0.{}49", "0".repeat(323))),
        (f64::NEG_INFINITY, "-Infinity"),
        (-f64::NAN, "NaN"),
    ] {
        assert_eq!(Number(value).format(Notation::Plain).to_string(), expected);
    }
}

#[test]
fn a_program_builds_expressions_from_parts() {
    let constant = Expression::constant;
    assert_eq!(constant(42.3).to_string(), "42.3");
    let built = constant(3.0) * constant(7.0) / constant(10.0) + (constant(1.0) - constant(-2.0));
    assert_eq!(built.to_string(), "(((3.0 * 7.0) / 10.0) + (1.0 - -2.0))");
    assert_eq!(built.result(), 5.1);
    assert_eq!(built.operations(), 4);
}

#[track_caller]
fn assert_results(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(result(&parse(text)), *expected, "{text}");
    }
}

#[test]
fn results() {
    assert_results(&[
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
        ("1+1#comment", "2.0"),
        ("60*24#add the hours", "1440.0"),
        ("\r\n1\n", "1.0"),
    ]);
}

#[test]
fn powers_have_the_special_cases_of_java() {
    assert_results(&[
        ("1^NaN", "NaN"),
        ("1^Infinity", "NaN"),
        ("1^-Infinity", "NaN"),
        ("(-1)^Infinity", "NaN"),
        ("(-1)^-Infinity", "NaN"),
        ("NaN^0", "1.0"),
        ("0^0", "1.0"),
        ("0.5^Infinity", "0.0"),
        ("(-0)^-1", "-Infinity"),
        ("(-8)^(1/3)", "NaN"),
    ]);
}

#[test]
fn functions_and_constants() {
    assert_results(&[
        ("sqrt(2)", "1.4142135623730951"),
        ("sqrt(-1)", "NaN"),
        ("abs(-2.5) + abs(1)", "3.5"),
        ("floor(-2.5)", "-3.0"),
        ("ceil(2.1)", "3.0"),
        ("exp(0)", "1.0"),
        ("ln(e)", "1.0"),
        ("log10(1000)", "3.0"),
        ("sin(pi / 2)", "1.0"),
        ("cos(pi)", "-1.0"),
        ("round(1000 * tan(1))", "1557.0"),
        ("2 * asin(1)", "3.141592653589793"),
        ("acos(-1)", "3.141592653589793"),
        ("4 * atan(1)", "3.141592653589793"),
        ("floor(2.5)^2", "4.0"),
        ("-abs (-3)^2", "-9.0"),
        ("SQRT(4) * PI / pi", "2.0"),
        ("2e-1 + 0*e-1", "-0.8"),
    ]);
}

#[test]
fn round_is_that_of_java() {
    assert_results(&[
        ("round(2.5)", "3.0"),
        ("round(-2.5)", "-2.0"),
        ("round(0.49999999999999994)", "0.0"),
        ("round(-0.5000000000000001)", "-1.0"),
        ("round(-0.5)", "0.0"),
        ("round(-0)", "0.0"),
        ("round(2^52 + 1)", "4.503599627370497E15"),
        // Java's result is a `long`, which cannot hold these.
        ("round(1e300)", "1.0E300"),
        ("round(-1/0)", "-Infinity"),
        ("round(NaN)", "NaN"),
    ]);
}

#[test]
fn a_function_is_drawn_and_stepped_like_an_operator() {
    let expression = parse("-sqrt(7 + 9) * 2");
    let steps: Vec<_> = expression.steps().map(|step| step.to_string()).collect();
    assert_eq!(
        steps,
        [
            "((-sqrt((7.0 + 9.0))) * 2.0)",
            "((-sqrt(16.0)) * 2.0)",
            "(-4.0 * 2.0)",
            "-8.0"
        ]
    );
    let tree = "\
*
├── negate
│   └── sqrt
│       └── +
│           ├── 7
│           └── 9
└── 2
";
    assert_eq!(expression.tree_in(Notation::Plain), tree);
}

#[test]
fn ans_is_a_constant_once_it_is_set() {
    let mut calculator = Calculator::default();
    assert_eq!(calculator.evaluate("1 + ans").unwrap_err().offset(), 4);
    calculator.set_ans(-3.0);
    assert_eq!(calculator.evaluate("ans^2"), Ok(9.0));
    assert_eq!(
        calculator.parse("ans^2").unwrap().to_string(),
        "((-3.0) ^ 2.0)"
    );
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
        ("１＋？", 6, "'？' (U+FF1F)"),
        ("[1]", 0, "( and )"),
        ("5\u{AD}3", 1, "soft hyphen"),
        ("0xFF", 1, "not a known name"),
        ("log(8)", 0, "ambiguous"),
        ("sqrt 2", 0, "needs parentheses"),
        ("sqrt()", 5, "missing"),
        ("sqrt(2", 4, "never closed"),
        ("round(2.567,2)", 11, "one argument"),
        ("sqrt(4) + (2,5)", 12, "2.5"),
        ("ans", 0, "none yet"),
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
fn a_hint_fits_its_text() {
    for (texts, start) in [
        (
            &[
                "2 x 3",
                "2x3",
                "(1) X (2)",
                "2 x -3",
                "2pi",
                "2exp(1)",
                "pi 2",
            ][..],
            "multiply",
        ),
        (
            &["x = 3", "2 + x", "x1", "2x + 1", "2x - 1", "5 km", "mod"],
            "there are no variables or units",
        ),
        (
            &["1+2=", "1+2=3", "e = 3"],
            "there are no variables or equations",
        ),
        (
            &["* 2", "/2", " ^ 2", "% 7", "× 3"],
            "start with a number, or with ans",
        ),
        (&["1 + * 2", ")"], "write a number or ("),
        (&["=2+2"], "leave out the ="),
        (&["1_000", "1'000"], "write thousands"),
        (&["\"1+2\""], "leave out the quotes"),
        (&["$5", "5 €"], "leave out the currency"),
        (&["6 : 2"], "divide"),
        (&["7 mod 2"], "write a remainder"),
        (&["max(1, 2)", "log2(8)"], "the functions are sqrt, abs"),
        (&["Math.sqrt(2)"], "leave out Math"),
        (&["sqrt 2", "sqrt2"], "write it as in"),
        (&["_ + 1", ":q", "$x", "5'"], "use the digits"),
    ] {
        for text in texts {
            let hint = text.parse::<Expression>().expect_err(text).hint();
            assert!(hint.starts_with(start), "{text}: {hint}");
        }
    }
}

#[test]
fn depth_is_no_limit() {
    // Recursion would overflow the 2 MiB stack of a test long before this.
    const DEPTH: usize = 200_000;
    for (text, expected) in [
        (format!("0{}", "+1".repeat(DEPTH)), 2e5),
        (format!("{}1{}", "(".repeat(DEPTH), ")".repeat(DEPTH)), 1.0),
        (
            format!("{}-1{}", "abs(".repeat(DEPTH), ")".repeat(DEPTH)),
            1.0,
        ),
        (format!("{}(1+1)", "-".repeat(DEPTH)), 2.0),
        (format!("{}1", "1^".repeat(DEPTH)), 1.0),
    ] {
        assert_eq!(parse(&parse(&text).clone().to_string()).result(), expected);
    }
    let leaning_right = (0..DEPTH).fold(Expression::constant(0.0), |sum, _| {
        Expression::constant(1.0) + sum
    });
    assert_eq!(leaning_right.result(), 2e5);
}

/// A tree, and its value as computed without the tree.
fn trees() -> impl Strategy<Value = (Expression, f64)> {
    use Operator::{Add, Divide, Multiply, Power, Remainder, Subtract};
    let constants = prop_oneof![
        any::<u64>().prop_map(f64::from_bits),
        prop::num::f64::ANY,
        (-9..9).prop_map(f64::from)
    ];
    constants.prop_map(|value| (Expression::constant(value), value)).prop_recursive(6, 40, 2, |inner| {
        let operators = prop::sample::select(vec![Add, Subtract, Multiply, Divide, Remainder, Power]);
        prop_oneof![
            1 => inner.clone().prop_map(|(tree, value): (Expression, f64)| (parse(&format!("-({tree})")), -value)),
            1 => (prop::sample::select(Function::ALL), inner.clone()).prop_map(|(function, (tree, value))| {
                (parse(&format!("{function}({tree})")), function.apply(value))
            }),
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
        let plain = tree.format(Notation::Plain).to_string();
        let calculated = Calculator::default().evaluate(&plain).unwrap();
        prop_assert_eq!(Number(calculated).to_string(), Number(value).to_string());
    }

    #[test]
    fn no_step_changes_the_result_and_the_last_step_is_the_result((tree, _) in trees()) {
        let steps: Vec<_> = tree.steps().collect();
        prop_assert!(steps.iter().all(|step| result(step) == result(&tree)));
        prop_assert_eq!(steps[steps.len() - 1].to_string(), result(&tree));
    }

    #[test]
    fn numbers_are_read_as_the_standard_library_reads_them(text in r"[0-9]{1,18}(\.[0-9]{0,18})?([eE][+-]?[0-9]{1,3})?|[0-9]{1,8}\.[0-9]{0,8}") {
        prop_assert_eq!(parse(&text).result(), text.parse::<f64>().unwrap());
    }

    #[test]
    fn any_text_gives_a_result_or_an_error_inside_the_text(text in r"[0-9.,eE+*/%^() \n#−×·２ NaInf-]{0,12}|\PC{0,8}") {
        let calculated = Calculator::default().evaluate(&text).map(|value| Number(value).to_string());
        prop_assert_eq!(calculated, text.parse().map(|tree| result(&tree)));
        match text.parse::<Expression>() {
            Ok(tree) => prop_assert_eq!(result(&parse(&tree.to_string())), result(&tree)),
            Err(error) => prop_assert!(text.is_char_boundary(error.offset()) && !error.hint().is_empty()),
        }
    }
}
