//! `Expression` and its five classes.

use labday::expr::{Expression, Operator};

use crate::cli::grader::prelude::*;

const RESULT: Method = Method::new("Expression", "result");
const FORMAT: Method = RESULT.sibling("format");
const CONSTANT: Method = Method::constructor("Constant");
const SUM: Method = Method::constructor("Addition");
const DIFFERENCE: Method = Method::constructor("Subtraction");
const PRODUCT: Method = Method::constructor("Multiplication");
const QUOTIENT: Method = Method::constructor("Division");
const CONSTRUCTORS: &[Method] = &[CONSTANT, SUM, DIFFERENCE, PRODUCT, QUOTIENT];

pub const EXERCISE: Exercise = Exercise {
    name: "expr",
    files: &[java_file!("Expression")],
    supplied: None,
    checks: &[
        Check::condition("the classes", CONSTRUCTORS).inspecting(classes),
        Check::condition("fields are private", &[]).inspecting(fields),
        Check::task(&[RESULT]).resting_on(CONSTRUCTORS),
        Check::task(&[FORMAT]).resting_on(&[RESULT, CONSTANT, SUM, DIFFERENCE, PRODUCT, QUOTIENT]),
    ],
    test: |exam| exam.test(&Expressions::default()),
};

const OPERATIONS: [(Method, Operator); 4] = [
    (SUM, Operator::Add),
    (DIFFERENCE, Operator::Subtract),
    (PRODUCT, Operator::Multiply),
    (QUOTIENT, Operator::Divide),
];

const PRECISE: f64 = 0.123456789012;
/// The simplest come first. Every JDK prints the ones without an exponent in the same way.
const NUMBERS: &[f64] = &[
    1.0, 2.0, 3.0, 0.0, -1.0, 0.5, 0.1, -2.5, 42.3, 0.125, 1234.5678, 0.001, 9999999.0, -0.0,
    PRECISE, 1e-10, 1e-40, 1e40,
];

fn classes(exam: &mut Exam) -> Result<Option<Grade>> {
    let (program, interface) = (exam.program, RESULT.class);
    if program.class(interface).is_some_and(|c| !c.is_interface) {
        let rule = "Expression must be an interface.";
        let finding = Finding::new("interface Expression", "class Expression", rule);
        return Ok(Some(finding.fail()));
    }
    let rule = "Only Expression.java is handed in, so all the classes belong in that file.";
    let warn = |name| Finding::new("one file", format!("also {name}"), rule).warn();
    let failure = unimplemented(interface, CONSTRUCTORS, program).map(Finding::fail);
    Ok(failure.or(program.sources.get(1).map(|other| warn(&other.name))))
}

fn fields(exam: &mut Exam) -> Result<Option<Grade>> {
    let classes = CONSTRUCTORS.iter().map(|new| new.class);
    let mut fields = classes.flat_map(|class| exam.program.fields(class));
    let open = fields.find(|field| !field.is("static") && !field.is("private"));
    let got = open.map(|field| format!("{}, in {}", field.declaration, field.owner));
    let rule = "The fields of an expression must be private, also those that it inherits.";
    Ok(got.map(|got| Finding::new("a private field", got, rule).fail()))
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
        if dice.below(6) == 0 {
            return Operation::Constant(dice.pick(NUMBERS));
        }
        let operands = [(); 2].map(|()| {
            let (is_variable, number) = (dice.one_in(2), dice.pick(NUMBERS));
            let back = 1 + dice.small(self.0.len());
            match self.0.len().checked_sub(back) {
                Some(index) if is_variable => Operand::Variable(index),
                _ => Operand::Constant(number),
            }
        });
        Operation::Binary(dice.pick(&OPERATIONS), operands)
    }

    fn apply(&mut self, operation: Operation, script: &mut Script) {
        let (call, expression, result_rule, format_rule);
        match operation {
            Operation::Constant(number) => {
                (call, expression) = (CONSTANT.call().with(number), Expression::constant(number));
                result_rule = "The result of a constant is its value.";
                format_rule =
                    "The format of a constant is its value, as Double.toString writes it.";
            }
            Operation::Binary((class, operator), operands) => {
                let [(e1, left), (e2, right)] = operands.map(|operand| self.operand(operand));
                if operator == Operator::Divide && right.result() == 0.0 {
                    let rule = "In Java, dividing a double by zero is no error: it gives Infinity, \
                                -Infinity or NaN. A test may expect that.";
                    script.caution = Some(rule);
                }
                call = class.call().with(e1).with(e2);
                expression = Expression::binary(left, operator, right);
                result_rule = "The result is e1.result() and e2.result(), in that order, with the \
                               operator applied to them.";
                format_rule = "The format is e1.format(), the operator between spaces, and \
                               e2.format(), all in parentheses.";
            }
        }
        let (e, text) = (variable(self.0.len()), expression.to_string());
        script.create(&e, call, "A constructor stores what it gets.");
        // Asking twice shows a method that changes its object.
        for _ in 0..2 {
            script.ask(RESULT.on(&e), expression.result(), result_rule);
            // The handout does not say how to write an exponent.
            if !text.contains('E') {
                script.ask(FORMAT.on(&e), &*text, format_rule);
            }
        }
        self.0.push(expression);
    }
}

impl Expressions {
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
