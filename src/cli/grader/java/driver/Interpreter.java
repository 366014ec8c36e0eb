import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs statements by reflection. They come as trees in prefix order, one field per node, and the
 * first character of a field tells the kind of the node. code.rs writes them.
 */
final class Interpreter {
    private static final int MAX_ROUNDS = 1 << 16;

    static Observer tracer;

    private final Map<String, Class<?>> classes;
    private final Map<String, Object> variables = new HashMap<>();
    private final Map<Class<?>, Map<String, List<Overload>>> overloads = new HashMap<>();
    private String[] fields;
    private int at;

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

    /**
     * Answers the statements from a field on, until the clock passes the deadline. Each has a head
     * that says what is asked, whether it is traced (~) and whether the later ones need it (!). After
     * a question for output comes the expected length. An empty field ends a statement.
     */
    void run(String[] request, int start, long deadline, String hiddenFile) {
        fields = request;
        at = start;
        while (at < fields.length && System.currentTimeMillis() < deadline) {
            String head = fields[at++];
            Streams.begin(head.startsWith("output"));
            try {
                Object value = head.contains("~") ? trace(hiddenFile) : evaluate();
                Streams.requireOpen();
                value = head.startsWith("output") ? Streams.printed((int) evaluate()) : value;
                Reply.addValue(head.startsWith("nothing") ? null : value, variables);
            } catch (VirtualMachineError | Streams.Refusal runaway) {
                throw runaway;
            } catch (Throwable thrown) {
                String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
                Reply.addTrouble("Exception", thrown.getClass().getSimpleName() + message,
                        thrown.getStackTrace());
                if (head.endsWith("!")) {
                    return;
                }
            }
            while (!fields[at++].isEmpty()) {
                // These are the parts that an exception has left unread.
            }
        }
    }

    private Object trace(String hiddenFile) throws Throwable {
        try {
            tracer.begin(hiddenFile, variables);
            return evaluate();
        } finally {
            tracer.end();
        }
    }

    private Object evaluate() throws Throwable {
        char kind = fields[at].charAt(0);
        String text = fields[at++].substring(1);
        return switch (kind) {
            case 'n' -> null;
            case 'i' -> Integer.valueOf(text);
            case 'd' -> Double.longBitsToDouble(Long.parseLong(text));
            case 'c' -> text.charAt(0);
            // Equal literals are one object in Java, and some programs rely on that.
            case 's' -> text.translateEscapes().intern();
            case 'S' -> new String((String) evaluate());
            case 'v' -> variables.containsKey(text) ? variables.get(text) : type(text);
            case '=' -> variables.put(text, evaluate());
            case 'g' -> Array.newInstance(type(text), (int) evaluate(), (int) evaluate());
            case 'a' -> array(type(text), list());
            case 'e' -> Array.get(evaluate(), (int) evaluate());
            case 'E' -> {
                Array.set(evaluate(), (int) evaluate(), evaluate());
                yield null;
            }
            case 'm' -> call(evaluate(), text, list());
            case 'f' -> loop((int) evaluate());
            default -> throw new InternalError("a node of the kind " + kind);
        };
    }

    private Class<?> type(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            throw new ClassNotFoundException(name);
        }
        return classes.get(name);
    }

    private Object[] list() throws Throwable {
        var values = new Object[(int) evaluate()];
        for (int i = 0; i < values.length; i++) {
            values[i] = evaluate();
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
    private Object[] loop(int rounds) throws Throwable {
        var values = new Object[Math.max(0, Math.min(rounds, MAX_ROUNDS))];
        int body = at;
        for (int i = 0; i < values.length; i++) {
            variables.put("i", i);
            at = body;
            values[i] = evaluate();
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
