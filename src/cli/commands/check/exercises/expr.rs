//! `Expression` and its five classes.

use labday::expr::{Expression, Number, Operator};

use super::{Check, Exercise, Need};
use crate::cli::commands::check::dice::{Dice, every_list};
use crate::cli::commands::check::exam::Exam;
use crate::cli::commands::check::finding::{Grade, Outcome, Stop};
use crate::cli::commands::check::script::{Case, Script, quoted};
use crate::cli::java::Field;

const CLASSES: &[&str] = &[
    "Constant",
    "Addition",
    "Subtraction",
    "Multiplication",
    "Division",
];
const OPERATORS: [Operator; 4] = [
    Operator::Add,
    Operator::Subtract,
    Operator::Multiply,
    Operator::Divide,
];

const CONSTRUCTORS: &[Need] = &[
    Need("Constant", "Constant(double value)"),
    Need("Addition", "Addition(Expression e1, Expression e2)"),
    Need("Subtraction", "Subtraction(Expression e1, Expression e2)"),
    Need(
        "Multiplication",
        "Multiplication(Expression e1, Expression e2)",
    ),
    Need("Division", "Division(Expression e1, Expression e2)"),
];

/// The simplest come first. Every JDK prints these in the same way, and without an exponent.
const CONSTANTS: &[f64] = &[
    1.0, 2.0, 3.0, 0.0, -1.0, 0.5, 0.1, -2.5, 42.3, 0.125, 1234.5678, 0.001, 9999999.0, -0.0,
];

pub const EXERCISE: Exercise = Exercise {
    name: "expr",
    files: &["Expression"],
    other_classes: CLASSES,
    supplied: None,
    skeleton: include_str!("java/Expression.java"),
    checks: &[
        Check {
            name: "the classes",
            needs: CONSTRUCTORS,
            run: classes,
        },
        Check {
            name: "fields are private",
            needs: &[],
            run: fields,
        },
        Check {
            name: "result",
            needs: &[Need("Expression", "double result()")],
            run: |exam| try_trees(Method::Result, exam),
        },
        Check {
            name: "format",
            needs: &[Need("Expression", "String format()")],
            run: |exam| try_trees(Method::Format, exam),
        },
        Check {
            name: "division by zero",
            needs: &[],
            run: division_by_zero,
        },
    ],
};

fn classes(exam: &mut Exam) -> Outcome {
    if !exam.class("Expression")?.is_interface {
        let rule = "Expression must be an interface.";
        return Err(Stop::fail("interface Expression", "class Expression", rule));
    }
    for name in CLASSES {
        if !exam.class(name)?.is_a("Expression") {
            let wanted = format!("class {name} implements Expression");
            let rule = "All five classes must implement Expression.";
            return Err(Stop::fail(wanted, format!("class {name}"), rule));
        }
    }
    match exam.sources.get(1) {
        None => Ok(()),
        Some(other) => {
            let rule = "Only Expression.java is handed in, so all the classes belong in that file.";
            Err(Stop::fail("one file", format!("also {}", other.name), rule).only_warn())
        }
    }
}

fn all_fields<'a>(exam: &'a Exam) -> impl Iterator<Item = &'a Field> {
    let classes = CLASSES.iter().filter_map(|name| exam.class(name).ok());
    classes.flat_map(|class| &class.fields)
}

fn fields(exam: &mut Exam) -> Outcome {
    match all_fields(exam).find(|field| !field.is("static") && !field.is("private")) {
        None => Ok(()),
        Some(field) => {
            let got = format!("{}, in {}", field.declaration, field.owner);
            let rule = "The fields of an expression must be private, also those that it inherits.";
            Err(Stop::fail("a private field", got, rule))
        }
    }
}

fn division_by_zero(exam: &mut Exam) -> Outcome {
    if !exam.has_passed("result") || !exam.has_passed("format") {
        return Err(Stop::already_told());
    }
    try_trees(Method::ByZero, exam).map_err(Stop::only_warn)
}

fn try_trees(method: Method, exam: &mut Exam) -> Outcome {
    exam.require(CONSTRUCTORS)?;
    if !(CLASSES.iter()).all(|name| exam.class(name).is_ok_and(|class| class.is_a("Expression"))) {
        return Err(Stop::already_told());
    }
    let mut trees: Vec<_> = (0..CONSTANTS.len()).map(Tree::Constant).collect();
    for operator in 0..OPERATORS.len() {
        let pairs = every_list(&[0, 1, 2, 3, 4, 6, 13].map(Tree::Constant), 2).into_iter();
        trees.extend(pairs.map(|pair| Tree::binary(operator, &pair[0], &pair[1])));
    }
    // Each operation as either operand of each other one.
    let [one, two, three] = [6, 1, 2].map(Tree::Constant);
    for pair in every_list(&[0, 1, 2, 3], 2) {
        trees.push(Tree::binary(
            pair[0],
            &Tree::binary(pair[1], &one, &two),
            &three,
        ));
        trees.push(Tree::binary(
            pair[0],
            &one,
            &Tree::binary(pair[1], &two, &three),
        ));
    }
    trees.extend((0..150).map(|number| Tree::random(2 + number % 4, &mut exam.dice)));
    let cases = trees.into_iter().map(|tree| Calculation { method, tree });
    let mut outcome = exam.try_cases(cases.filter(Calculation::belongs_here));
    // A tree has several objects of one class, so a field that they share is a likely cause.
    if let Err(Stop::Graded(Grade::Fail(finding))) = &mut outcome
        && let Some(field) = all_fields(exam).find(|field| field.is("static") && !field.is("final"))
    {
        let Field { owner, declaration } = field;
        finding.rule += &format!(" All objects of {owner} share the static field `{declaration}`.");
    }
    outcome
}

/// The numbers are indices into `CONSTANTS` and `OPERATORS`.
#[derive(Clone)]
enum Tree {
    Constant(usize),
    Binary(usize, Box<[Tree; 2]>),
}

impl Tree {
    fn binary(operator: usize, left: &Self, right: &Self) -> Self {
        Self::Binary(operator, Box::new([left.clone(), right.clone()]))
    }

    fn random(depth: usize, dice: &mut Dice) -> Self {
        if depth == 0 || dice.one_in(5) {
            return Self::Constant(dice.roll(0..=CONSTANTS.len() - 1));
        }
        let operands = [(); 2].map(|()| Self::random(depth - 1, dice));
        Self::Binary(dice.roll(0..=OPERATORS.len() - 1), Box::new(operands))
    }

    fn expression(&self) -> Expression {
        match self {
            Self::Constant(index) => Expression::constant(CONSTANTS[*index]),
            Self::Binary(operator, operands) => {
                let [left, right] = operands.each_ref().map(Self::expression);
                Expression::binary(left, OPERATORS[*operator], right)
            }
        }
    }

    fn java(&self) -> String {
        match self {
            Self::Constant(index) => format!("new Constant({})", Number(CONSTANTS[*index])),
            Self::Binary(operator, operands) => {
                let [left, right] = operands.each_ref().map(Self::java);
                format!("new {}({left}, {right})", CLASSES[operator + 1])
            }
        }
    }

    fn divides_by_zero(&self) -> bool {
        let Self::Binary(operator, operands) = self else {
            return false;
        };
        OPERATORS[*operator] == Operator::Divide && operands[1].expression().result() == 0.0
            || operands.iter().any(Self::divides_by_zero)
    }

    fn smaller(&self) -> Vec<Self> {
        match self {
            Self::Constant(index) => (0..*index).map(Self::Constant).collect(),
            Self::Binary(operator, operands) => {
                let [left, right] = &**operands;
                let mut smaller = vec![left.clone(), right.clone()];
                smaller.extend((0..5).map(Self::Constant));
                smaller.extend(
                    left.smaller()
                        .iter()
                        .map(|left| Self::binary(*operator, left, right)),
                );
                smaller.extend(
                    right
                        .smaller()
                        .iter()
                        .map(|right| Self::binary(*operator, left, right)),
                );
                smaller.extend((0..*operator).map(|simpler| Self::binary(simpler, left, right)));
                smaller
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Result,
    Format,
    /// Both methods, on a tree that divides by zero somewhere.
    ByZero,
}

#[derive(Clone)]
struct Calculation {
    method: Method,
    tree: Tree,
}

impl Calculation {
    fn belongs_here(&self) -> bool {
        self.tree.divides_by_zero() == (self.method == Method::ByZero)
    }
}

impl Case for Calculation {
    fn script(&self) -> Script {
        let rule = match (self.method, &self.tree) {
            (Method::Result, Tree::Constant(_)) => "The result of a constant is its value.",
            (Method::Format, Tree::Constant(_)) => {
                "The format of a constant is its value, as Double.toString writes it."
            }
            (Method::Result, _) => {
                "The result is e1.result() and e2.result(), in that order, \
                                    with the operator applied to them."
            }
            (Method::Format, _) => {
                "The format is e1.format(), the operator between spaces, and \
                                    e2.format(), all in parentheses."
            }
            (Method::ByZero, _) => {
                "In Java, dividing a double by zero is no error: it gives \
                                    Infinity, -Infinity or NaN. A test may expect that."
            }
        };
        let (expression, mut script) = (self.tree.expression(), Script::default());
        script.act(format!("var e = {}", self.tree.java()), rule);
        // Asking twice shows a method that changes its object.
        for _ in 0..2 {
            if self.method != Method::Format {
                let wanted = Number(expression.result()).to_string();
                // Old JDKs print some doubles with more digits, but those read back exactly.
                let is_same = move |got| Number(got).to_string() == wanted;
                script
                    .ask("e.result()", Number(expression.result()), rule)
                    .accepting(move |got| got.parse().is_ok_and(&is_same));
            }
            if self.method != Method::Result {
                script.ask("e.format()", quoted(&expression.to_string()), rule);
            }
        }
        script
    }

    fn smaller(&self) -> Vec<Self> {
        let smaller = self.tree.smaller().into_iter();
        let smaller = smaller.map(|tree| Self { tree, ..*self });
        smaller.filter(Self::belongs_here).collect()
    }

    /// A constructor that stores the wrong operands spoils both methods.
    fn premise(&self) -> Option<Script> {
        let method = Method::Result;
        (self.method == Method::Format).then(|| {
            Self {
                method,
                ..self.clone()
            }
            .script()
        })
    }
}
