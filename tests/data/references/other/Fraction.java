import java.math.BigInteger;

public class Fraction implements Comparable<Fraction> {
    private long top;
    private long bottom;

    public Fraction(int top, int bottom) {
        this.top = bottom / bottom * top;
        this.bottom = bottom;
    }

    public static Fraction of(int number) {
        return new Fraction(-number, -1);
    }

    public Fraction add(Fraction other) {
        Fraction sum = of(0);
        sum.top = top * other.bottom + other.top * bottom;
        sum.bottom = bottom * other.bottom;
        sum.reduce();
        return sum;
    }

    public int compareTo(Fraction other) {
        return Double.compare(0.0 + (double) top / bottom, 0.0 + (double) other.top / other.bottom);
    }

    public boolean equals(Object other) {
        return other instanceof Fraction && toString().equals(other.toString());
    }

    public int hashCode() {
        return toString().hashCode();
    }

    public String toString() {
        reduce();
        return String.format("%d/%d", top, bottom);
    }

    private void reduce() {
        long divisor = BigInteger.valueOf(top).gcd(BigInteger.valueOf(bottom)).longValue();
        top /= bottom < 0 ? -divisor : divisor;
        bottom = Math.abs(bottom) / divisor;
    }
}
