import com.sun.jdi.PrimitiveValue;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Tells what has changed since the last look, as in "seats[2] = true". It runs no program code. */
final class Changes {
    private static final int MAX_TEXT = 48;
    /** How many fields and elements one look goes through. */
    private static final int MAX_PARTS = 2000;

    private final Map<String, Object> variables;
    /** The parts of each array, object and class, as they were last seen. */
    private final Map<Object, Map<String, Object>> known = new IdentityHashMap<>();
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private int partsLeft;

    /** An object that is in one of the case's variables is shown by its name. */
    Changes(Map<String, Object> variables) {
        this.variables = variables;
    }

    List<String> ofLocals(Map<String, Object> locals, Map<String, Object> before) {
        before.keySet().retainAll(locals.keySet());
        return compare("", locals, before);
    }

    /** Looks at all that a method of a class can reach. */
    List<String> ofFields(Class<?> type, Object self, Map<String, Object> locals) {
        var found = new ArrayList<String>();
        visited.clear();
        partsLeft = MAX_PARTS;
        visit("", self, found);
        visit("", type, found);
        locals.forEach((name, value) -> visit(name, value, found));
        return found;
    }

    private void visit(String path, Object whole, List<String> found) {
        if (!hasParts(whole) || partsLeft <= 0 || !visited.add(whole)) {
            return;
        }
        Map<String, Object> parts = parts(whole);
        partsLeft -= parts.size();
        String prefix = path.isEmpty() || whole.getClass().isArray() ? path : path + ".";
        boolean isKnown = known.putIfAbsent(whole, new HashMap<>()) != null;
        List<String> changed = compare(prefix, parts, known.get(whole));
        if (isKnown) {
            boolean isRefilled = changed.size() > 3 && whole.getClass().isArray();
            found.addAll(isRefilled ? List.of(path + " = " + show(whole)) : changed);
        }
        parts.forEach((name, part) -> visit(prefix + name, part, found));
    }

    /** What has parts is compared by its identity, and anything else by its text. */
    private List<String> compare(String prefix, Map<String, Object> now, Map<String, Object> before) {
        var found = new ArrayList<String>();
        now.forEach((name, value) -> {
            Object state = hasParts(value) ? value : text(value, MAX_PARTS);
            Object old = before.put(name, state);
            if (old != state && !(old instanceof String && old.equals(state))) {
                found.add(prefix + name + " = " + show(value));
            }
        });
        return found;
    }

    private static boolean hasParts(Object value) {
        return value != null && (value.getClass().isArray() || value instanceof Class
                || !value.getClass().getModule().isNamed() && !value.getClass().isHidden()
                        && !(value instanceof Enum));
    }

    /** The elements of an array, the fields of an object, or the static fields of a class. */
    private static Map<String, Object> parts(Object whole) {
        var parts = new LinkedHashMap<String, Object>();
        if (whole.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(whole), MAX_PARTS); i++) {
                parts.put("[" + i + "]", Array.get(whole, i));
            }
            return parts;
        }
        for (Class<?> owner : Classes.ancestry(whole instanceof Class<?> c ? c : whole.getClass())) {
            for (Field field : owner.getDeclaredFields()) {
                boolean isWanted = Modifier.isStatic(field.getModifiers()) == whole instanceof Class;
                if (isWanted && !field.isSynthetic() && !owner.getModule().isNamed()) {
                    field.setAccessible(true);
                    try {
                        parts.put(field.getName(), field.get(whole));
                    } catch (IllegalAccessException impossible) {
                        throw new IllegalStateException(impossible);
                    }
                }
            }
        }
        return parts;
    }

    String show(Object value) {
        String text = text(value, MAX_TEXT);
        return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT - 3) + "..." : text;
    }

    /** It may stop once it is longer than the room, which also ends a circle of objects. */
    private String text(Object value, int room) {
        if (value instanceof CharSequence && !hasParts(value) || value instanceof Character) {
            String quoted = Values.quote(value.toString()).replace("\\u000a", "\\n");
            return value instanceof Character ? quoted.replace('"', '\'') : quoted;
        } else if (value != null && value.getClass().isHidden()) {
            return "a lambda";
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (hasParts(value) && value.getClass().isArray()) {
            return list("[", parts(value).values(), "]", room);
        } else if (hasParts(value)) {
            for (Map.Entry<String, Object> variable : variables.entrySet()) {
                if (variable.getValue() == value) {
                    return variable.getKey();
                }
            }
            return list(value.getClass().getSimpleName() + "(", parts(value).values(), ")", room);
        } else if (value instanceof Collection<?> items) {
            return list("[", items, "]", room);
        } else if (value instanceof Map<?, ?> map) {
            return list("{", map.entrySet(), "}", room);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return text(entry.getKey(), room) + "=" + text(entry.getValue(), room);
        }
        boolean isPlain = value == null || value instanceof Number || value instanceof Boolean
                || value instanceof PrimitiveValue;
        return isPlain ? String.valueOf(value) : "a " + value.getClass().getSimpleName();
    }

    private String list(String start, Collection<?> items, String end, int room) {
        var list = new StringJoiner(", ", start, end);
        for (Object item : items) {
            if (list.length() > room) {
                break;
            }
            list.add(text(item, room - list.length()));
        }
        return list.toString();
    }
}
