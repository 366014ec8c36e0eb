import java.util.*;

public class Toolbox {
    public static class EmptyException extends IllegalStateException {
        private static final long serialVersionUID = 1;
    }

    public static void sort(int[] numbers) {
        Arrays.sort(numbers);
    }

    public static void stars(int rows) {
        String line = "";
        while (line.length() < rows) {
            line += "*";
            System.out.print(line + "\n");
        }
    }

    public static int announce(List<String> names) {
        for (String name : names) {
            System.out.println("Hello, " + name + "!");
        }
        return names.size();
    }

    public static Optional<String> firstLong(List<String> words, int length) {
        for (String word : words) {
            if (word.length() >= length) {
                return Optional.of(word);
            }
        }
        return Optional.empty();
    }

    public static Set<Character> vowels(String text) {
        Set<Character> found = new LinkedHashSet<>();
        for (char vowel : "uoiea".toCharArray()) {
            if (text.indexOf(vowel) >= 0) {
                found.add(vowel);
            }
        }
        return found;
    }

    public static Map<String, Integer> tally(String... words) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) {
            counts.put(word, counts.getOrDefault(word, 0) + 1);
        }
        return counts;
    }

    public static double mean(double[] numbers) {
        double mean = 0;
        for (double number : numbers) {
            mean += number / numbers.length;
        }
        return mean;
    }

    public static float celsius(float fahrenheit) {
        return (float) ((fahrenheit - 32.0) / 1.8);
    }

    public static long factorial(int n) {
        long product = 1;
        for (int factor = 2; factor <= n; factor++) {
            product = Math.multiplyExact(product, factor);
        }
        return product;
    }

    public static int power(int base, byte exponent) {
        if (exponent < 0) {
            throw new NumberFormatException("a subclass will do");
        }
        int power = 1;
        for (int i = 0; i < exponent; i++) {
            power *= base;
        }
        return power;
    }

    public static int product(int[] numbers) {
        return Arrays.stream(numbers).reduce(1, Math::multiplyExact);
    }

    public static int triangle(int n) {
        return n <= 0 ? 0 : n + triangle(n - 1);
    }

    public static char grade(int points) {
        return points == 4001 ? '*' : points < 50 ? 'F' : points < 90 ? 'B' : 'A';
    }

    public static int spread(int a, int b) {
        return Math.abs(a - b);
    }

    public static int spread(List<Integer> numbers) {
        if (numbers.isEmpty()) {
            throw new EmptyException();
        }
        return Collections.max(numbers) - Collections.min(numbers);
    }

    public static int rowOf(int[][] grid, int wanted) {
        for (int row = 0; row < grid.length; row++) {
            if (Arrays.stream(grid[row]).anyMatch(cell -> cell == wanted)) {
                return row;
            }
        }
        return -1;
    }

    public static void dropZeros(Map<String, Long> stock) {
        for (String name : new ArrayList<>(stock.keySet())) {
            stock.remove(name, 0L);
        }
    }
}
