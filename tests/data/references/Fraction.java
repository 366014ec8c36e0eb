/** A fraction in its lowest terms. */
public final class Fraction implements Comparable<Fraction> {
    private final int top;
    private final int bottom;

    /**
     * Makes the fraction {@code top / bottom}. It is reduced at once.
     *
     * @throws ArithmeticException if the bottom is 0
     */
    public Fraction(int top, int bottom) {
        if (bottom == 0) {
            throw new ArithmeticException("no bottom");
        }
        int divisor = gcd(Math.abs(top), Math.abs(bottom)) * Integer.signum(bottom);
        this.top = top / divisor;
        this.bottom = bottom / divisor;
    }

    /** Returns a whole number as a fraction. */
    public static Fraction of(int number) {
        return new Fraction(number, 1);
    }

    /** Returns the sum, and changes neither fraction. */
    public Fraction add(Fraction other) {
        return new Fraction(top * other.bottom + other.top * bottom, bottom * other.bottom);
    }

    @Override
    public int compareTo(Fraction other) {
        return top * other.bottom - other.top * bottom;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Fraction that && top == that.top && bottom == that.bottom;
    }

    @Override
    public int hashCode() {
        return 31 * top + bottom;
    }

    /** Returns a text such as "-1/2". */
    @Override
    public String toString() {
        return top + "/" + bottom;
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
