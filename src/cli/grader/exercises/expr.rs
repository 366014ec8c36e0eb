//! `Expression` and its five classes.

use labday::expr::{Expression, Operator};

use crate::cli::grader::prelude::*;
use crate::cli::wording::join;

const RESULT: Method = Method::new("Expression", "double", "result", &[]);
const FORMAT: Method = Method::new("Expression", "String", "format", &[]);
const OPERANDS: &[&str] = &["Expression", "Expression"];
const CONSTANT: Method = Method::constructor("Constant", &["double"]);
const SUM: Method = Method::constructor("Addition", OPERANDS);
const DIFFERENCE: Method = Method::constructor("Subtraction", OPERANDS);
const PRODUCT: Method = Method::constructor("Multiplication", OPERANDS);
const QUOTIENT: Method = Method::constructor("Division", OPERANDS);
const CONSTRUCTORS: &[Method] = &[CONSTANT, SUM, DIFFERENCE, PRODUCT, QUOTIENT];

pub const EXERCISE: Exercise = Exercise {
    name: "expr",
    files: &[java_file!("Expression")],
    supplied: None,
    checks: &[
        Check::condition("the classes", CONSTRUCTORS).inspecting(classes),
        Check::condition("fields are private", &[]).inspecting(fields),
        Check::task(&[RESULT]),
        Check::task(&[FORMAT]).resting_on(&[RESULT]),
    ],
    optional_methods: &[],
    cases: Cases::Drawn(generate::<Expressions>),
};

/// One of the four classes with two operands. Each has rules of its own, and so its share of the points.
#[derive(Clone, Copy)]
struct BinaryClass {
    new: Method,
    operator: Operator,
    result_rule: Rule,
    format_rule: Rule,
}

const BINARY_CLASSES: [BinaryClass; 4] = [
    BinaryClass {
        new: SUM,
        operator: Operator::Add,
        result_rule: "The result of an addition is e1.result() + e2.result().",
        format_rule: "The format of an addition is (a + b), where a is e1.format() and b is e2.format().",
    },
    BinaryClass {
        new: DIFFERENCE,
        operator: Operator::Subtract,
        result_rule: "The result of a subtraction is e1.result() - e2.result().",
        format_rule: "The format of a subtraction is (a - b), where a is e1.format() and b is e2.format().",
    },
    BinaryClass {
        new: PRODUCT,
        operator: Operator::Multiply,
        result_rule: "The result of a multiplication is e1.result() * e2.result().",
        format_rule: "The format of a multiplication is (a * b), where a is e1.format() and b is e2.format().",
    },
    BinaryClass {
        new: QUOTIENT,
        operator: Operator::Divide,
        result_rule: "The result of a division is e1.result() / e2.result().",
        format_rule: "The format of a division is (a / b), where a is e1.format() and b is e2.format().",
    },
];

const SIGN_OF_ZERO: Rule = "0.0 and -0.0 are equal for ==, but a test may tell them apart.";

const PRECISE: f64 = 0.123456789012;
/// The simplest come first. Every JDK prints the ones without an exponent in the same way.
const NUMBERS: &[f64] = &[
    1.0, 2.0, 3.0, 0.0, -1.0, 0.5, 0.1, -2.5, 42.3, 0.125, 1234.5678, 0.001, 9999999.0, -0.0,
    PRECISE, 1e-10, 1e-40, 1e40,
];

fn classes(runner: &mut Runner) -> Result<CheckStatus> {
    let program = runner.program;
    if program
        .class(RESULT.class)
        .is_some_and(|class| !class.is_interface)
    {
        let rule = "Expression must be an interface.";
        return Ok(Finding::new("interface Expression", "class Expression", rule).fail());
    }
    if let Some(finding) = unimplemented(RESULT.class, CONSTRUCTORS, program) {
        return Ok(finding.fail());
    }
    if let Some(other) = program.sources.get(1) {
        let rule = "Only Expression.java is handed in, so all the classes belong in that file.";
        return Ok(Finding::new("one file", format!("also {}", other.name), rule).warn());
    }
    Ok(CheckStatus::Pass)
}

fn fields(runner: &mut Runner) -> Result<CheckStatus> {
    let mut open = Vec::new();
    for field in CONSTRUCTORS
        .iter()
        .flat_map(|new| runner.program.fields(new.class))
    {
        let named = format!("{field}, in {}", field.owner);
        if !field.is("static") && !field.is("private") && !open.contains(&named) {
            open.push(named);
        }
    }
    if open.is_empty() {
        return Ok(CheckStatus::Pass);
    }
    let rule = "The fields of an expression must be private, also those that it inherits.";
    Ok(Finding::new("private fields", join(open, "; "), rule).fail())
}

/// What the variables `a`, `b` and so on hold.
#[derive(Clone, Default)]
struct Expressions(Vec<Expression>);

enum Operation {
    Constant(f64),
    Binary(BinaryClass, [Operand; 2]),
}

#[derive(Clone, Copy)]
enum Operand {
    Constant(f64),
    Variable(usize),
}

impl Model for Expressions {
    type Operation = Operation;

    const LONGEST: u32 = 7;

    fn draw(&self, dice: &mut Dice) -> Operation {
        if dice.below(6) == 0 {
            return Operation::Constant(dice.pick(NUMBERS));
        }
        let operands = [(); 2].map(|()| {
            let is_variable = dice.one_in(2);
            let number = dice.pick(NUMBERS);
            let back = 1 + dice.small(self.0.len());
            match self.0.len().checked_sub(back) {
                Some(index) if is_variable => Operand::Variable(index),
                _ => Operand::Constant(number),
            }
        });
        Operation::Binary(dice.pick(&BINARY_CLASSES), operands)
    }

    fn apply(&mut self, operation: Operation, case: &mut Case) {
        match operation {
            Operation::Constant(number) => {
                let result_rule = "The result of a constant is its value.";
                let format_rule =
                    "The format of a constant is its value, as Double.toString writes it.";
                self.create(
                    CONSTANT.call().with(number),
                    Expression::constant(number),
                    case,
                );
                self.ask_newest(result_rule, format_rule, case);
            }
            Operation::Binary(class, operands) => {
                let [(e1, left), (e2, right)] = operands.map(|operand| self.operand(operand));
                if class.operator == Operator::Divide && right.result() == 0.0 {
                    let rule = "In Java, dividing a double by zero is no error: it gives Infinity, \
                                -Infinity or NaN. A test may expect that.";
                    case.warning = Some(rule);
                }
                let expression = Expression::binary(left, class.operator, right);
                self.create(class.new.call().with(e1).with(e2), expression, case);
                self.ask_newest(class.result_rule, class.format_rule, case);
            }
        }
    }

    /// Each class meets the numbers that are the hardest to keep exactly.
    fn fixed_cases() -> Vec<Vec<Operation>> {
        let mut cases = Vec::new();
        for class in BINARY_CLASSES {
            for operands in [[PRECISE, 3.0], [1.0, 1e-10], [1e40, 1e-40], [0.0, -1.0]] {
                cases.push(vec![Operation::Binary(
                    class,
                    operands.map(Operand::Constant),
                )]);
            }
        }
        cases
    }
}

impl Expressions {
    fn create(&mut self, call: Call, expression: Expression, case: &mut Case) {
        case.create(
            &variable(self.0.len()),
            call,
            "A constructor stores what it gets.",
        );
        self.0.push(expression);
    }

    fn ask_newest(&self, result_rule: Rule, format_rule: Rule, case: &mut Case) {
        let name = variable(self.0.len() - 1);
        let expression = &self.0[self.0.len() - 1];
        let text = expression.to_string();
        case.state = Some(name.as_str().into());
        // Asking twice shows a method that changes its object.
        for _ in 0..2 {
            let step = case.witness(RESULT.on(&name), expression.result(), result_rule);
            if expression.result() == 0.0 {
                step.or_warn(SIGN_OF_ZERO, |got| got.as_double() == Some(0.0));
            }
            // The handout does not say how to write an exponent.
            if !text.contains('E') {
                case.witness(FORMAT.on(&name), text.as_str(), format_rule);
            }
        }
    }

    fn operand(&self, operand: Operand) -> (Code, Expression) {
        match operand {
            Operand::Constant(x) => (CONSTANT.call().with(x).into(), Expression::constant(x)),
            Operand::Variable(at) => (Value::Variable(variable(at)).into(), self.0[at].clone()),
        }
    }
}

fn variable(index: usize) -> String {
    char::from(b'a' + index as u8).to_string()
}
