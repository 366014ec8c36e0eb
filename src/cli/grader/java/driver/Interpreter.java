import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs statements by reflection. They are the Statement of request.rs and the Code of code.rs. */
final class Interpreter {
    private static final int MAX_ROUNDS = 1 << 16;

    static Observer tracer;
    static String hiddenFile;

    private final Map<String, Class<?>> classes;
    /** The "methods" of the Names in request.rs. */
    private final Map<?, ?> methods;
    private final Values values;
    private final Map<Class<?>, Map<String, Executable>> members = new HashMap<>();
    private String printed;

    interface Observer {
        void begin(String hiddenFile, Map<String, Object> variables) throws Exception;

        void end();
    }

    /** Carries an exception that is the program's fault. Any other is the driver's. */
    static final class Thrown extends RuntimeException {
        private static final long serialVersionUID = 1;

        Thrown(Throwable cause) {
            super(null, cause, false, false);
        }
    }

    Interpreter(Map<String, Class<?>> classes, Map<?, ?> names) {
        for (Map.Entry<?, ?> name : ((Map<?, ?>) names.get("classes")).entrySet()) {
            classes.put((String) name.getKey(), classes.get(name.getValue()));
        }
        this.classes = classes;
        this.methods = (Map<?, ?>) names.get("methods");
        this.values = new Values(classes);
    }

    /** Answers a statement, and returns whether its case can go on. */
    boolean run(List<?> statement) throws Exception {
        Object code = statement.get(0);
        Object wanted = statement.get(1);
        boolean isNeeded = (Boolean) statement.get(2);
        boolean isTraced = (Boolean) statement.get(3);
        Object printedLength = statement.get(4);

        Streams.begin(printedLength != null);
        try {
            Object value = isTraced ? trace(code) : evaluate(code);
            Streams.requireOpen();
            if (printedLength != null) {
                printed = Streams.printed((Long) printedLength);
            }
            Reply.addValue(write(wanted.equals("Value") ? value : wanted.equals("Output") ? printed : null));
            return true;
        } catch (Thrown thrown) {
            if (thrown.getCause() instanceof VirtualMachineError runaway) {
                throw runaway;
            } else if (thrown.getCause() instanceof Streams.Refusal refusal) {
                throw refusal;
            }
            Reply.addException(thrown.getCause(), messageOf(thrown.getCause()));
            return !isNeeded;
        }
    }

    /** A list of the program's own, or a view of one that has changed, may throw when it is read. */
    private CharSequence write(Object value) {
        try {
            return values.write(value);
        } catch (RuntimeException unreadable) {
            throw new Thrown(unreadable);
        }
    }

    private static String messageOf(Throwable thrown) {
        try {
            return thrown.getMessage() == null ? "" : thrown.getMessage();
        } catch (RuntimeException ofTheProgram) {
            return "";
        }
    }

    private Object trace(Object code) throws Exception {
        try {
            tracer.begin(hiddenFile, values.variables);
            return evaluate(code);
        } finally {
            tracer.end();
        }
    }

    private Object evaluate(Object json) {
        Map.Entry<?, ?> code = Json.variant(json);
        if (code.getKey().equals("Value")) {
            return values.read(code.getValue());
        } else if (!(code.getValue() instanceof List<?> parts)) {
            return printed;
        } else {
            return switch ((String) code.getKey()) {
                case "Call" -> call(parts.get(0), parts.get(1), (List<?>) parts.get(2));
                case "New" -> values.create((Map<?, ?>) parts.get(0), parts.get(1), (Boolean) parts.get(2));
                case "NewGrid" -> Array.newInstance(values.classOf((Map<?, ?>) parts.get(0)),
                        (int) (long) parts.get(1), (int) (long) parts.get(2));
                case "Contents" -> values.variables.get(parts.get(1));
                case "Let" -> assign((String) parts.get(0), evaluate(parts.get(1)));
                case "SetCell" -> setCell(values.variables.get(parts.get(0)), (int) values.read(parts.get(1)),
                        (int) values.read(parts.get(2)), evaluate(parts.get(3)));
                case "For" -> loop(evaluate(parts.get(0)), parts.get(1));
                case "Equal" -> Objects.equals(evaluate(parts.get(0)), evaluate(parts.get(1)));
                default -> throw new IllegalArgumentException(code.getKey().toString());
            };
        }
    }

    private Object assign(String variable, Object value) {
        // The variables stay in the order in which this case has declared them.
        values.variables.remove(variable);
        values.variables.put(variable, value);
        return value;
    }

    /** The grid may come from the program, and have any shape. */
    private static Object setCell(Object grid, int row, int column, Object value) {
        try {
            ((Object[][]) grid)[row][column] = value;
            return null;
        } catch (NullPointerException | ClassCastException | IndexOutOfBoundsException
                | ArrayStoreException unfit) {
            throw new Thrown(unfit);
        }
    }

    /** The value of a loop is the array of the values of its body. */
    private Object[] loop(Object rounds, Object body) {
        int length = rounds instanceof Integer number ? number : 0;
        var results = new Object[Math.max(0, Math.min(length, MAX_ROUNDS))];
        for (int i = 0; i < results.length; i++) {
            values.variables.put("i", i);
            results[i] = evaluate(body);
        }
        return results;
    }

    /** A method that the program lacks does nothing, as an empty one would. */
    private Object call(Object key, Object variable, List<?> codes) {
        var arguments = new Object[codes.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = evaluate(codes.get(i));
        }
        var name = (List<?>) methods.get(key);
        if (name == null) {
            return null;
        } else if (name.isEmpty()) {
            throw new Thrown(new NoSuchMethodException("there is no such constructor"));
        }
        Object target = variable == null ? null : values.variables.get(variable);
        if (variable != null && target == null) {
            throw new Thrown(new NullPointerException(variable + " is null"));
        }
        Class<?> type = target == null ? classes.get(name.get(0)) : target.getClass();
        Executable member = membersOf(type).get(name.get(1));
        if (member == null) {
            return null;
        }
        Stopwatch.beginCall();
        try {
            return invoke(member, target, arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable cause = wrapper.getCause();
            throw new Thrown(cause instanceof ExceptionInInitializerError ? cause.getCause() : cause);
        } catch (InstantiationException | NoSuchMethodException | LinkageError unusable) {
            throw new Thrown(unusable);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        } catch (IllegalArgumentException mismatch) {
            throw new Thrown(blameArgument(member, arguments, mismatch));
        }
    }

    private static Object invoke(Executable member, Object target, Object[] arguments)
            throws InvocationTargetException, InstantiationException, IllegalAccessException,
                    NoSuchMethodException {
        if (member instanceof Constructor<?> constructor) {
            return constructor.newInstance(arguments);
        }
        if (target == null && !Modifier.isStatic(member.getModifiers())) {
            // The program has forgotten the word "static", so the method needs an object.
            Constructor<?> constructor = member.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            target = constructor.newInstance();
        }
        return ((Method) member).invoke(target, arguments);
    }

    /** An object that the program has made may have the wrong type. Any other mismatch is the driver's. */
    private static Throwable blameArgument(Executable member, Object[] arguments, RuntimeException mismatch) {
        Class<?>[] types = member.getParameterTypes();
        for (int i = 0; i < types.length; i++) {
            if (arguments[i] != null && !types[i].isPrimitive() && !types[i].isInstance(arguments[i])) {
                String given = arguments[i].getClass().getSimpleName();
                return new ClassCastException(given + " is no " + types[i].getSimpleName());
            }
        }
        throw mismatch;
    }

    private Map<String, Executable> membersOf(Class<?> type) {
        Map<String, Executable> byHead = members.get(type);
        if (byHead == null) {
            byHead = new HashMap<>();
            for (Executable member : Classes.members(type)) {
                member.setAccessible(true);
                byHead.put(Classes.head(member), member);
            }
            members.put(type, byHead);
        }
        return byHead;
    }
}
