//! `Expression` and its five classes.

use labday::expr::{Expression, Operator};

use crate::cli::grader::case::Model;
use crate::cli::grader::dice::Dice;
use crate::cli::grader::exam::Exam;
use crate::cli::grader::exercise::{Check, Exercise};
use crate::cli::grader::finding::{Finding, Grade};
use crate::cli::grader::java::{Code, Method, Result, Value};
use crate::cli::grader::script::Script;
use crate::cli::grader::signatures::require_interface;

const RESULT: Method = Method::new("Expression", "result");
const FORMAT: Method = RESULT.sibling("format");
const CONSTANT: Method = Method::constructor("Constant");
const ADDITION: Method = Method::constructor("Addition");
const SUBTRACTION: Method = Method::constructor("Subtraction");
const MULTIPLICATION: Method = Method::constructor("Multiplication");
const DIVISION: Method = Method::constructor("Division");
const CONSTRUCTORS: &[Method] = &[CONSTANT, ADDITION, SUBTRACTION, MULTIPLICATION, DIVISION];

pub const EXERCISE: Exercise = Exercise {
    name: "expr",
    files: &[java_file!("Expression")],
    supplied: None,
    checks: &[
        Check::condition("the classes", CONSTRUCTORS).inspecting(classes),
        Check::condition("fields are private", &[]).inspecting(fields),
        Check::task(&[RESULT]).resting_on(CONSTRUCTORS),
        Check::task(&[FORMAT]).resting_on(&[
            RESULT,
            CONSTANT,
            ADDITION,
            SUBTRACTION,
            MULTIPLICATION,
            DIVISION,
        ]),
    ],
    test: |exam| exam.test(&Expressions::default()),
};

const OPERATIONS: [(Method, Operator); 4] = [
    (ADDITION, Operator::Add),
    (SUBTRACTION, Operator::Subtract),
    (MULTIPLICATION, Operator::Multiply),
    (DIVISION, Operator::Divide),
];

/// The simplest come first. Every JDK prints the ones without an exponent in the same way.
const NUMBERS: &[f64] = &[
    1.0,
    2.0,
    3.0,
    0.0,
    -1.0,
    0.5,
    0.1,
    -2.5,
    42.3,
    0.125,
    1234.5678,
    0.001,
    9999999.0,
    -0.0,
    0.123456789012,
    1e-10,
    1e-40,
    1e40,
];

fn classes(exam: &mut Exam) -> Result<Grade> {
    if exam
        .program
        .class(RESULT.class)
        .is_some_and(|class| !class.is_interface)
    {
        let rule = "Expression must be an interface.";
        return Ok(Finding::new("interface Expression", "class Expression", rule).fail());
    }
    let grade = require_interface(CONSTRUCTORS, RESULT.class, exam.program);
    Ok(match exam.program.sources.get(1) {
        Some(other) if grade.is_pass() => {
            let rule = "Only Expression.java is handed in, so all the classes belong in that file.";
            Finding::new("one file", format!("also {}", other.name), rule).warn()
        }
        _ => grade,
    })
}

fn fields(exam: &mut Exam) -> Result<Grade> {
    let mut fields = CONSTRUCTORS
        .iter()
        .flat_map(|new| exam.program.fields(new.class));
    let Some(field) = fields.find(|field| !field.is("static") && !field.is("private")) else {
        return Ok(Grade::Pass);
    };
    let got = format!("{}, in {}", field.declaration, field.owner);
    let rule = "The fields of an expression must be private, also those that it inherits.";
    Ok(Finding::new("a private field", got, rule).fail())
}

/// What the variables `a`, `b` and so on hold.
#[derive(Clone, Default)]
struct Expressions(Vec<Expression>);

enum Operation {
    Constant(f64),
    Binary((Method, Operator), [Operand; 2]),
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
        if dice.roll(0..=5) == 0 {
            return Operation::Constant(dice.pick(NUMBERS));
        }
        let operands = [(); 2].map(|()| {
            let (is_variable, number) = (dice.one_in(2), dice.pick(NUMBERS));
            let back = dice.small(1..=self.0.len().max(1));
            match self.0.len().checked_sub(back) {
                Some(index) if is_variable => Operand::Variable(index),
                _ => Operand::Constant(number),
            }
        });
        Operation::Binary(dice.pick(&OPERATIONS), operands)
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        let (call, expression, rules) = match operation {
            Operation::Constant(number) => (
                CONSTANT.call().with(number),
                Expression::constant(number),
                [
                    "The result of a constant is its value.",
                    "The format of a constant is its value, as Double.toString writes it.",
                ],
            ),
            Operation::Binary((class, operator), operands) => {
                let [(e1, left), (e2, right)] = operands.map(|operand| self.operand(operand));
                if operator == Operator::Divide && right.result() == 0.0 {
                    script.only_warn(
                        "In Java, dividing a double by zero is no error: it gives Infinity, \
                         -Infinity or NaN. A test may expect that.",
                    );
                }
                (
                    class.call().with(e1).with(e2),
                    Expression::binary(left, operator, right),
                    [
                        "The result is e1.result() and e2.result(), in that order, with the operator \
                     applied to them.",
                        "The format is e1.format(), the operator between spaces, and e2.format(), all \
                     in parentheses.",
                    ],
                )
            }
        };
        let e = variable(self.0.len());
        script.create(&e, call, "A constructor stores what it gets.");
        let text = expression.to_string();
        // Asking twice shows a method that changes its object.
        for _ in 0..2 {
            script
                .ask(RESULT.on(&e), rules[0])
                .returns(expression.result());
            // The handout does not say how to write an exponent.
            if !text.contains('E') {
                script.ask(FORMAT.on(&e), rules[1]).returns(&*text);
            }
        }
        self.0.push(expression);
    }
}

impl Expressions {
    fn operand(&self, operand: Operand) -> (Code, Expression) {
        match operand {
            Operand::Constant(number) => (
                CONSTANT.call().with(number).into(),
                Expression::constant(number),
            ),
            Operand::Variable(index) => (
                Value::Variable(variable(index)).into(),
                self.0[index].clone(),
            ),
        }
    }
}

fn variable(index: usize) -> String {
    char::from(b'a' + index as u8).to_string()
}
