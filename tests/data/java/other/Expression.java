import java.util.function.DoubleBinaryOperator;

sealed interface Expression permits Constant, Operation {
    double result();

    default String format() {
        return "" + result();
    }
}

record Constant(double result) implements Expression {}

abstract non-sealed class Operation implements Expression {
    static final String SHAPE = "(%s %c %s)";
    private final Expression[] operands;
    private final char symbol;
    private final DoubleBinaryOperator function;

    Operation(char symbol, DoubleBinaryOperator function, Expression... operands) {
        this.symbol = symbol;
        this.function = function;
        this.operands = operands;
    }

    public double result() {
        return function.applyAsDouble(operands[0].result(), operands[1].result());
    }

    public String format() {
        return SHAPE.formatted(operands[0].format(), symbol, operands[1].format());
    }
}

class Addition extends Operation {
    Addition(Expression a, Expression b) { super('+', Double::sum, a, b); }
}

class Subtraction extends Operation {
    Subtraction(Expression a, Expression b) { super('-', (x, y) -> x - y, a, b); }
}

class Multiplication extends Operation {
    Multiplication(Expression a, Expression b) { super('*', (x, y) -> x * y, a, b); }
}

class Division extends Operation {
    Division(Expression a, Expression b) { super('/', (x, y) -> x / y, a, b); }
}
