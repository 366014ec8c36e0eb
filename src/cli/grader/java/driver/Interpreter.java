import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Runs statements by reflection. They come as trees in prefix order, one word per node, and the
 * first character of a word tells the kind of the node. A capital has parts, which end at a ")".
 * code.rs writes them.
 */
final class Interpreter {
    /** Most statements come again and again, so each is read only once. */
    static final Map<String, Statement> STATEMENTS = new HashMap<>();

    private static final int MAX_ROUNDS = 1 << 16;

    static Observer tracer;

    private final Map<String, Class<?>> classes;
    private final Map<String, Object> variables = new HashMap<>();
    private final Map<Class<?>, Map<String, List<Overload>>> overloads = new HashMap<>();

    private record Node(char kind, String text, Object literal, Node[] parts) {}

    /**
     * The question is "nothing", "value" or the expected length of the output. The marks tell
     * whether it is traced (~) and whether the later statements need it (!).
     */
    private record Statement(String question, String marks, Node code) {}

    private record Overload(Executable member, Class<?>[] boxedParameters) {}

    interface Observer {
        void begin(String hiddenFile, Map<String, Object> variables) throws Exception;

        void end();
    }

    Interpreter(Map<String, Class<?>> classes) {
        this.classes = classes;
        classes.put("int", int.class);
        classes.put("String", String.class);
    }

    /** Answers statements until the clock passes the deadline. */
    void run(List<String> statements, long deadline, String hiddenFile) {
        for (String text : statements) {
            if (System.currentTimeMillis() >= deadline) {
                return;
            }
            Statement statement = read(text);
            String question = statement.question();
            boolean wantsOutput = Character.isDigit(question.charAt(0));
            Streams.begin(wantsOutput);
            try {
                Object value = statement.marks().startsWith("~")
                        ? trace(statement.code(), hiddenFile)
                        : evaluate(statement.code());
                Streams.requireOpen();
                value = wantsOutput ? Streams.printed(Integer.parseInt(question)) : value;
                Reply.addValue(question.equals("nothing") ? null : value, variables);
            } catch (VirtualMachineError | Streams.Refusal runaway) {
                throw runaway;
            } catch (Throwable thrown) {
                String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
                Reply.addTrouble("Exception", thrown.getClass().getSimpleName() + message,
                        thrown.getStackTrace());
                if (statement.marks().endsWith("!")) {
                    return;
                }
            }
        }
    }

    private static Statement read(String text) {
        Statement statement = STATEMENTS.get(text);
        if (statement == null) {
            Iterator<String> words = List.of(text.split(" ")).iterator();
            statement = new Statement(words.next(), words.next(), parse(words.next(), words));
            STATEMENTS.put(text, statement);
        }
        return statement;
    }

    private static Node parse(String word, Iterator<String> rest) {
        char kind = word.charAt(0);
        String text = word.substring(1).intern();
        var parts = new ArrayList<Node>();
        for (String next; Character.isUpperCase(kind) && !(next = rest.next()).equals(")"); ) {
            parts.add(parse(next, rest));
        }
        Object literal = switch (kind) {
            case 'i' -> Integer.valueOf(text);
            case 'd' -> Double.longBitsToDouble(Long.parseLong(text));
            case 'c' -> text.charAt(0);
            // Equal literals are one object in Java, and some programs rely on that.
            case 's' -> text.translateEscapes().intern();
            default -> null;
        };
        return new Node(kind, text, literal, parts.toArray(new Node[0]));
    }

    private Object trace(Node code, String hiddenFile) throws Throwable {
        try {
            tracer.begin(hiddenFile, variables);
            return evaluate(code);
        } finally {
            tracer.end();
        }
    }

    private Object evaluate(Node node) throws Throwable {
        String text = node.text();
        Node[] parts = node.parts();
        return switch (node.kind()) {
            case 'v' -> variables.containsKey(text) ? variables.get(text) : type(text);
            case 'S' -> new String((String) evaluate(parts[0]));
            case 'L' -> variables.put(text, evaluate(parts[0]));
            case 'G' -> Array.newInstance(type(text), (int) evaluate(parts[0]),
                    (int) evaluate(parts[1]));
            case 'A' -> array(type(text), evaluate(parts, 0));
            case 'E' -> {
                Object row = Array.get(evaluate(parts[0]), (int) evaluate(parts[1]));
                Array.set(row, (int) evaluate(parts[2]), evaluate(parts[3]));
                yield null;
            }
            case 'M' -> call(evaluate(parts[0]), text, evaluate(parts, 1));
            case 'F' -> loop((int) evaluate(parts[0]), parts[1]);
            default -> node.literal();
        };
    }

    private Class<?> type(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            throw new ClassNotFoundException(name);
        }
        return classes.get(name);
    }

    private Object[] evaluate(Node[] nodes, int first) throws Throwable {
        var values = new Object[nodes.length - first];
        for (int i = 0; i < values.length; i++) {
            values[i] = evaluate(nodes[first + i]);
        }
        return values;
    }

    private static Object array(Class<?> type, Object[] elements) {
        Object array = Array.newInstance(type, elements.length);
        for (int i = 0; i < elements.length; i++) {
            Array.set(array, i, elements[i]);
        }
        return array;
    }

    /** The value of a loop is the array of the values of its body. */
    private Object[] loop(int rounds, Node body) throws Throwable {
        var values = new Object[Math.max(0, Math.min(rounds, MAX_ROUNDS))];
        for (int i = 0; i < values.length; i++) {
            variables.put("i", i);
            values[i] = evaluate(body);
        }
        return values;
    }

    private Object call(Object target, String name, Object[] arguments) throws Throwable {
        Executable member = find(target instanceof Class<?> type ? type : target.getClass(),
                name, arguments);
        Driver.calls++;
        try {
            return member instanceof Method method
                    ? method.invoke(target, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable cause = wrapper.getCause();
            throw cause instanceof ExceptionInInitializerError ? cause.getCause() : cause;
        }
    }

    private Executable find(Class<?> type, String name, Object[] arguments)
            throws NoSuchMethodException {
        List<Overload> named = overloads.computeIfAbsent(type, Interpreter::overloadsOf)
                .getOrDefault(name, List.of());
        Overload best = null;
        for (Overload overload : named) {
            Class<?>[] types = overload.boxedParameters();
            boolean fits = types.length == arguments.length;
            for (int i = 0; fits && i < types.length; i++) {
                // As in Java, the most specific overload wins.
                fits = types[i].isInstance(arguments[i])
                        && (best == null || best.boxedParameters()[i].isAssignableFrom(types[i]));
            }
            best = fits ? overload : best;
        }
        if (best == null) {
            throw new NoSuchMethodException(type.getSimpleName() + "." + name);
        }
        return best.member();
    }

    private static Map<String, List<Overload>> overloadsOf(Class<?> type) {
        var byName = new HashMap<String, List<Overload>>();
        for (Executable member : members(type)) {
            member.setAccessible(true);
            var shape = MethodType.methodType(void.class, member.getParameterTypes());
            String name = member instanceof Method ? member.getName() : type.getSimpleName();
            if (member instanceof Method && name.equals(type.getSimpleName())) {
                // This is a constructor that was given a return type by mistake.
                continue;
            }
            byName.putIfAbsent(name, new ArrayList<>());
            // Of two that fit equally well the later one wins, and int must win over Integer.
            List<Overload> named = byName.get(name);
            named.add(shape.hasWrappers() ? 0 : named.size(),
                    new Overload(member, shape.wrap().parameterArray()));
        }
        return byName;
    }

    /** A type and all its supertypes but Object, each after the types that it inherits from. */
    static List<Class<?>> ancestry(Class<?> type) {
        var types = new ArrayList<Class<?>>();
        if (type != null && type != Object.class) {
            for (Class<?> parent : type.getInterfaces()) {
                types.addAll(ancestry(parent));
            }
            types.addAll(ancestry(type.getSuperclass()));
            types.add(type);
        }
        return types;
    }

    /** The constructors and methods of a type, public or not. Its own methods come last. */
    static List<Executable> members(Class<?> type) {
        var members = new ArrayList<Executable>(List.of(type.getDeclaredConstructors()));
        for (Class<?> owner : ancestry(type)) {
            boolean isInJdk = owner.getModule().isNamed();
            for (Method method : isInJdk ? new Method[0] : owner.getDeclaredMethods()) {
                if (!method.isSynthetic()) {
                    members.add(method);
                }
            }
        }
        return members;
    }
}
