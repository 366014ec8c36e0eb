package labday;

import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Watches a teacher's solution while its answers are recorded. Probes.java makes a copy of the
 * solution call it. It counts statements and reads no clock, so the cases are the same on any machine.
 */
public final class Probe {
    /** A call that runs more statements than this takes too long. */
    private static final long MAX_STATEMENTS = 100_000;
    /** Where the stack ends differs between runs, so a recursion must stay far from that. */
    private static final int MAX_DEPTH = 1000;
    /** Measuring the stack is slow, so it is done once in so many statements. */
    private static final int DEPTH_INTERVAL = 2048;
    /** How many objects make up a fingerprint. */
    private static final int MAX_PARTS = 3000;
    /** By how many of a double's smallest steps two right formulas may differ. */
    private static final int MAX_ERROR = 16;
    private static final Pattern ROUNDING = Pattern.compile("\\.\\df");

    private static final List<String> CREATED_EXCEPTIONS = new ArrayList<>();
    /** The numbers of the statements that have run, and how often each has. */
    private static final List<Integer> REACHED = new ArrayList<>();
    private static final int[] TIMES = new int[1 << 16];
    private static Class<?> solution;
    private static boolean reversesOrder;
    private static long statements;
    private static String outside = "";

    private Probe() {}

    /** Starts a case, and reports on setting the static fields. That may take any number of statements. */
    public static List<Object> begin(String className, boolean reverses) throws ClassNotFoundException {
        forget();
        reversesOrder = reverses;
        statements = Long.MIN_VALUE;
        // A failed assert puts an input outside the task, as any other failure does.
        Probe.class.getClassLoader().setDefaultAssertionStatus(true);
        solution = Class.forName(className);
        return report(new Object[0]);
    }

    /**
     * Tells of the last call: why it is outside the task or else "", the exceptions that it made
     * itself, the fingerprint of the objects, and each statement that ran with its number of times.
     */
    public static synchronized List<Object> report(Object[] objects) {
        var reached = new ArrayList<int[]>();
        for (int statement : REACHED) {
            reached.add(new int[] {statement, TIMES[statement]});
        }
        List<Object> report = List.of(outside, List.copyOf(CREATED_EXCEPTIONS), fingerprint(objects), reached);
        forget();
        return report;
    }

    /** Wraps each "Set.of(...)". On request it gives the other order, as another JVM might. */
    public static <T> Set<T> orderSet(Set<T> set) {
        if (!reversesOrder) {
            return set;
        }
        var elements = new ArrayList<>(set);
        Collections.reverse(elements);
        return Collections.unmodifiableSet(new LinkedHashSet<>(elements));
    }

    public static <K, V> Map<K, V> orderMap(Map<K, V> map) {
        if (!reversesOrder) {
            return map;
        }
        var reversed = new LinkedHashMap<K, V>();
        for (K key : orderSet(map.keySet())) {
            reversed.put(key, map.get(key));
        }
        return Collections.unmodifiableMap(reversed);
    }

    private static synchronized void forget() {
        for (int statement : REACHED) {
            TIMES[statement] = 0;
        }
        REACHED.clear();
        CREATED_EXCEPTIONS.clear();
        statements = 0;
        outside = "";
    }

    /** Comes before each statement. */
    public static synchronized void reach(int statement) {
        if (statement < TIMES.length && TIMES[statement]++ == 0) {
            REACHED.add(statement);
        }
        if (++statements > MAX_STATEMENTS) {
            throw leave("it takes too long");
        }
        if (statements % DEPTH_INTERVAL == 0 && new Throwable().getStackTrace().length > MAX_DEPTH) {
            throw leave("its recursion is too deep");
        }
    }

    /** Wraps each "new" of an exception. */
    public static synchronized <T extends Throwable> T own(T exception) {
        CREATED_EXCEPTIONS.add(exception.getClass().getSimpleName());
        return exception;
    }

    /** Stands for System.exit, after which a new JVM would have to be started. */
    public static void exit(int status) {
        throw leave("it calls System.exit");
    }

    public static int add(int a, int b) {
        return fit((long) a + b);
    }

    public static int subtract(int a, int b) {
        return fit((long) a - b);
    }

    public static int multiply(int a, int b) {
        return fit((long) a * b);
    }

    public static long add(long a, long b) {
        return fit(a + b, (double) a + b);
    }

    public static long subtract(long a, long b) {
        return fit(a - b, (double) a - b);
    }

    public static long multiply(long a, long b) {
        return fit(a * b, (double) a * b);
    }

    /** Wraps a double that is cast to a whole number. Above the limit, the cast would not be exact. */
    public static double below(double limit, double number) {
        if (Math.abs(number) >= limit) {
            throw leave("a number overflows");
        }
        return number;
    }

    public static PrintStream printf(String format, Object... arguments) {
        return System.out.append(format(format, arguments));
    }

    public static PrintStream printf(Locale locale, String format, Object... arguments) {
        return System.out.append(format(locale, format, arguments));
    }

    public static String format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    /** With "%.2f", one right formula may give 1.01 for 1.005, and another 1.00. */
    public static String format(Locale locale, String format, Object... arguments) {
        if (ROUNDING.matcher(format).find()) {
            String lower = String.format(locale, format, withError(arguments, -MAX_ERROR));
            String higher = String.format(locale, format, withError(arguments, MAX_ERROR));
            if (!lower.equals(higher)) {
                throw leave("its text depends on the rounding errors of a double");
            }
        }
        return String.format(locale, format, arguments);
    }

    /** Moves each double by so many of its smallest steps. One such as 0.125 is exact, and stays. */
    private static Object[] withError(Object[] arguments, int steps) {
        Object[] moved = arguments.clone();
        for (int i = 0; i < moved.length; i++) {
            if (moved[i] instanceof Double number && Double.isFinite(number) && number * 1024 % 1 != 0) {
                moved[i] = number + steps * Math.ulp(number);
            }
        }
        return moved;
    }

    private static int fit(long result) {
        if (result != (int) result) {
            throw leave("a number overflows");
        }
        return (int) result;
    }

    private static long fit(long result, double roughly) {
        if (Math.abs(roughly) > Long.MAX_VALUE) {
            throw leave("a number overflows");
        }
        return result;
    }

    /** The reason is kept too, since the solution may catch the error. */
    private static Error leave(String why) {
        outside = why;
        return new Error(why);
    }

    private static long fingerprint(Object[] objects) {
        var seen = new IdentityHashMap<Object, Integer>();
        return 31 * fingerprint(objects, seen) + fingerprint(solution, seen);
    }

    /** A number that changes when a value does, or anything that can be reached from it. */
    private static long fingerprint(Object value, Map<Object, Integer> seen) {
        if (value instanceof Number || value instanceof CharSequence || value instanceof Character
                || value instanceof Boolean || value instanceof Enum) {
            return value.toString().hashCode();
        } else if (value == null || seen.size() > MAX_PARTS) {
            return 0;
        } else if (value.getClass().isArray() && !(value instanceof Object[])) {
            return Arrays.deepHashCode(new Object[] {value});
        }
        Integer earlier = seen.putIfAbsent(value, seen.size());
        if (earlier != null) {
            return earlier;
        }
        long fingerprint = 1;
        for (Object part : parts(value)) {
            fingerprint = 1_000_003 * fingerprint + fingerprint(part, seen);
        }
        return fingerprint;
    }

    /** The parts of a class are its static fields. */
    private static List<Object> parts(Object value) {
        var parts = new ArrayList<Object>();
        if (value instanceof Object[] array) {
            parts.addAll(Arrays.asList(array));
        } else if (value instanceof Collection<?> items && value.getClass().getModule().isNamed()) {
            parts.addAll(items);
        } else if (value instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        } else if (value instanceof Optional<?> optional) {
            parts.add(optional.orElse(null));
        } else if (value instanceof BitSet bits) {
            parts.add(bits.toString());
        } else {
            Class<?> type = value instanceof Class<?> itself ? itself : value.getClass();
            for (; type != null && !type.getModule().isNamed(); type = type.getSuperclass()) {
                addFields(type, value, parts);
            }
        }
        return parts;
    }

    private static void addFields(Class<?> type, Object value, List<Object> parts) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == value instanceof Class) {
                field.setAccessible(true);
                try {
                    parts.add(field.get(value));
                } catch (IllegalAccessException impossible) {
                    throw new IllegalStateException(impossible);
                }
            }
        }
    }
}
