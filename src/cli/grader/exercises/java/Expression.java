/**
 * An arithmetic expression: a constant, or an operation on two expressions. All five classes
 * belong in this file, and their fields must be private.
 */
public interface Expression {
    /** Computes the value. */
    double result();

    /** Returns the expression as text, such as "((1.0 + 2.0) - 3.0)". */
    String format();
}

/** A number. Its format is what Double.toString returns. */
class Constant implements Expression {
    public Constant(double value) {
        throw new UnsupportedOperationException("not written yet");
    }

    public double result() {
        throw new UnsupportedOperationException("not written yet");
    }

    public String format() {
        throw new UnsupportedOperationException("not written yet");
    }
}

/** e1 plus e2. Its format is like "(1.0 + 2.0)". */
class Addition implements Expression {
    public Addition(Expression e1, Expression e2) {
        throw new UnsupportedOperationException("not written yet");
    }

    public double result() {
        throw new UnsupportedOperationException("not written yet");
    }

    public String format() {
        throw new UnsupportedOperationException("not written yet");
    }
}

/** e1 minus e2. Its format is like "(1.0 - 2.0)". */
class Subtraction implements Expression {
    public Subtraction(Expression e1, Expression e2) {
        throw new UnsupportedOperationException("not written yet");
    }

    public double result() {
        throw new UnsupportedOperationException("not written yet");
    }

    public String format() {
        throw new UnsupportedOperationException("not written yet");
    }
}

/** e1 times e2. Its format is like "(1.0 * 2.0)". */
class Multiplication implements Expression {
    public Multiplication(Expression e1, Expression e2) {
        throw new UnsupportedOperationException("not written yet");
    }

    public double result() {
        throw new UnsupportedOperationException("not written yet");
    }

    public String format() {
        throw new UnsupportedOperationException("not written yet");
    }
}

/** e1 divided by e2. Its format is like "(1.0 / 2.0)". */
class Division implements Expression {
    public Division(Expression e1, Expression e2) {
        throw new UnsupportedOperationException("not written yet");
    }

    public double result() {
        throw new UnsupportedOperationException("not written yet");
    }

    public String format() {
        throw new UnsupportedOperationException("not written yet");
    }
}
