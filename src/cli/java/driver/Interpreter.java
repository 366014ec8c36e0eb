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
 * Runs statements by reflection, so that the Java in a report is the very text that was run.
 *
 * <p>It reads only the little of Java that labday writes, with labday's spacing: literals,
 * variables, "new", arrays, calls and one kind of loop.
 */
final class Interpreter {
    private static final String CONSTRUCTOR = "new";

    private final Map<String, Class<?>> classes;
    private final Map<String, Object> variables = new HashMap<>();
    private final Map<Class<?>, Map<String, List<Overload>>> overloads = new HashMap<>();
    private String text;
    private int at;

    private record Overload(Executable member, Class<?>[] boxedParameters) {}

    Interpreter(Map<String, Class<?>> classes) {
        this.classes = classes;
        classes.put("int", int.class);
        classes.put("String", String.class);
    }

    /** A first character of "=" asks for the statement's value, and ">" for what it prints. */
    String answer(String request) throws Throwable {
        text = request;
        at = 1;
        Streams.begin(request.charAt(0) == '>');
        Object value = statement();
        return switch (request.charAt(0)) {
            case '=' -> Literal.of(value, variables);
            case '>' -> Literal.quote(Streams.printed());
            default -> "";
        };
    }

    /** The value of a loop is the array of the values of its body. */
    private Object statement() throws Throwable {
        if (accept("var ")) {
            String name = word();
            accept(" = ");
            return variables.put(name, expression());
        }
        if (accept("for (int i = 0; i < ")) {
            var values = new Object[Math.max(0, (Integer) expression())];
            accept("; i++) ");
            int body = at;
            for (int i = 0; i < values.length; i++) {
                variables.put("i", i);
                at = body;
                values[i] = expression();
            }
            return values;
        }
        return expression();
    }

    private Object expression() throws Throwable {
        Object value = primary();
        while (true) {
            if (accept(".")) {
                value = call(value, word(), arguments());
            } else if (accept("[")) {
                int index = (Integer) expression();
                accept("]");
                if (accept(" = ")) {
                    Array.set(value, index, expression());
                }
                value = Array.get(value, index);
            } else {
                return value;
            }
        }
    }

    private Object primary() throws Throwable {
        int start = at;
        char first = text.charAt(at);
        if (first == '"' || first == '\'') {
            at = text.indexOf(first, start + 1) + 1;
            String content = text.substring(start + 1, at - 1);
            // Equal literals are one object in Java, and some programs rely on that.
            return first == '"' ? content.intern() : (Object) content.charAt(0);
        }
        if (accept("-") || Character.isDigit(first)) {
            word();
            if (!accept(".")) {
                return Integer.parseInt(text, start, at, 10);
            }
            word();
            return Double.parseDouble(text.substring(start, at));
        }
        if (accept("new ")) {
            return create(classes.get(word()));
        }
        if (accept("java.util.Arrays.deepToString")) {
            // The reply shows an array more exactly than this method would.
            return arguments()[0];
        }
        String name = word();
        return name.equals("null") ? null : variables.getOrDefault(name, classes.get(name));
    }

    private Object create(Class<?> type) throws Throwable {
        if (text.startsWith("(", at)) {
            return call(type, CONSTRUCTOR, arguments());
        }
        while (accept("[]")) {
            type = type.arrayType();
        }
        if (accept(" ")) {
            return element(type);
        }
        accept("[");
        int rows = (Integer) expression();
        accept("][");
        int columns = (Integer) expression();
        accept("]");
        return Array.newInstance(type, rows, columns);
    }

    /** An expression, or elements in braces. */
    private Object element(Class<?> type) throws Throwable {
        if (!accept("{")) {
            return expression();
        }
        Object[] elements = list(type.componentType(), "}");
        Object array = Array.newInstance(type.componentType(), elements.length);
        for (int i = 0; i < elements.length; i++) {
            Array.set(array, i, elements[i]);
        }
        return array;
    }

    private Object[] arguments() throws Throwable {
        accept("(");
        return list(Object.class, ")");
    }

    private Object[] list(Class<?> type, String end) throws Throwable {
        var values = new ArrayList<Object>();
        while (!accept(end)) {
            accept(", ");
            values.add(element(type));
        }
        return values.toArray();
    }

    private boolean accept(String expected) {
        boolean isNext = text.startsWith(expected, at);
        at += isNext ? expected.length() : 0;
        return isNext;
    }

    private String word() {
        int start = at;
        while (at < text.length() && Character.isLetterOrDigit(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private Object call(Object target, String name, Object[] arguments) throws Throwable {
        if (target == String.class) {
            return new String((String) arguments[0]);
        }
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
            String name = member instanceof Method ? member.getName() : CONSTRUCTOR;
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
