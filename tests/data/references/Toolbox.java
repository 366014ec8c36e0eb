package course.week3;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

public class Toolbox {
    private static final int SECRET = 40 * 100;

    private enum Kind { VOWEL, OTHER }

    private record Pair(int low, int high) {}

    static class EmptyException extends IllegalStateException {
        private static final long serialVersionUID = 1;
    }

    public static void sort(int[] numbers) // by insertion
    {
        for (int i = 1, j = 0; i < numbers.length; i++)
            for (j = i; j > 0 && numbers[j - 1] > numbers[j]; j--) {
                int left = numbers[j - 1], right = numbers[j];
                numbers[j - 1] = right;
                numbers[j] = left;
            }
    }

    public static void stars(int rows) {
        for (int row = 1; row <= rows; row++) System.out.println("*".repeat(row));
    }

    public static int announce(List<String> names) {
        names.forEach(name -> System.out.printf("Hello, %s!%n", name));
        return names.size();
    }

    public static Optional<String> firstLong(List<String> words, int length) {
        return words.stream().filter(word -> word.length() >= length).findFirst();
    }

    public static Set<Character> vowels(String text) {
        var found = new TreeSet<Character>();
        for (char letter : text.toCharArray()) {
            if (kind(letter) == Kind.VOWEL) found.add(letter);
        }
        return found;
    }

    private static Kind kind(char letter) {
        return switch (letter) {
            case 'a', 'e', 'i', 'o', 'u' -> Kind.VOWEL;
            default -> {
                yield Kind.OTHER;
            }
        };
    }

    public static Map<String, Integer> tally(String... words) {
        var counts = new TreeMap<String, Integer>();
        for (String word : words) counts.merge(word, 1, (a, b) -> a + b);
        return counts;
    }

    public static double mean(double[] numbers) {
        double sum = 0;
        for (double number : numbers) sum += number;
        return sum / numbers.length;
    }

    public static float celsius(float fahrenheit) {
        return (fahrenheit - 32) * 5 / 9;
    }

    public static long factorial(int n) {
        return n == 0 ? 1 : n * factorial(n - 1);
    }

    public static int power(int base, byte exponent) {
        if (exponent < 0) throw new IllegalArgumentException("negative");
        return (int) Math.pow(base, exponent);
    }

    public static int product(int[] numbers) {
        int[] result = {1};
        for (int number : numbers) result[0] *= number;
        return result[0];
    }

    public static int triangle(int n) {
        int sum = 0;
        while (n != 0) sum += n--;
        return sum;
    }

    public static char grade(int points) {
        switch (points) {
            case SECRET + 1:
                return '*';
            default:
                if (points >= 90) return 'A';
                else return points >= 50 ? 'B' : 'F';
        }
    }

    public static int spread(int a, int b) {
        Pair pair = new Pair(Math.min(a, b), Math.max(a, b));
        return pair.high() - pair.low();
    }

    public static int spread(List<Integer> numbers) {
        var sorted = new ArrayDeque<>(new TreeSet<>(numbers));
        int low = Optional.ofNullable(sorted.peekFirst()).orElseThrow(EmptyException::new);
        return spread(low, sorted.getLast());
    }

    public static int rowOf(int[][] grid, int wanted) {
        int found = -1;
        rows:
        for (int row = 0; row < grid.length; row++) {
            for (int cell : grid[row]) {
                if (cell != wanted) continue;
                found = row;
                break rows;
            }
        }
        return found;
    }

    public static void dropZeros(Map<String, Long> stock) {
        stock.values().removeIf(amount -> amount == 0);
    }

    public static void main(String[] arguments) {
        stars(new java.util.Scanner(System.in).nextInt());
        System.exit(0);
    }
}
