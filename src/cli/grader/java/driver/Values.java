import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns a Value of value.rs into an object, and an object into a Value. */
final class Values {
    private static final int MAX_TEXT = 1 << 16;
    private static final int MAX_JSON = 1 << 19;
    /** serde refuses JSON that is nested very deeply. */
    private static final int MAX_DEPTH = 8;

    private static final Map<String, Class<?>> JDK_CLASSES = new LinkedHashMap<>();

    static {
        for (Class<?> type : List.of(boolean.class, byte.class, short.class, int.class, long.class,
                float.class, double.class, char.class, Boolean.class, Byte.class, Short.class,
                Integer.class, Long.class, Float.class, Double.class, Character.class, String.class,
                Object.class, Collection.class, List.class, ArrayList.class, LinkedList.class, Set.class,
                HashSet.class, SortedSet.class, TreeSet.class, Map.class, HashMap.class, SortedMap.class,
                TreeMap.class, Optional.class)) {
            JDK_CLASSES.put(type.getSimpleName(), type);
        }
    }

    final Map<String, Object> variables = new LinkedHashMap<>();
    private final Map<String, Class<?>> classes;

    Values(Map<String, Class<?>> classes) {
        this.classes = classes;
    }

    /** A literal or a variable. As in Java, equal string literals are one object. */
    Object read(Object json) {
        Map.Entry<?, ?> value = Json.variant(json);
        Object content = value.getValue();
        return switch ((String) value.getKey()) {
            case "Null" -> null;
            case "Int" -> (int) (long) content;
            case "Double" -> Double.longBitsToDouble((long) content);
            case "Char" -> ((String) content).charAt(0);
            case "Text" -> ((String) content).intern();
            case "Variable" -> variables.get(content);
            default -> content;
        };
    }

    /** A value of a Type of types.rs. */
    Object create(Map<?, ?> type, Object json, boolean hasNewStrings) {
        Object content = Json.variant(json).getValue();
        String name = (String) type.get("name");
        if (json.equals("Null")) {
            return null;
        } else if (content instanceof List<?> items) {
            return container(name, (List<?>) type.get("parts"), items, hasNewStrings);
        }
        return switch (name) {
            case "byte", "Byte" -> (byte) (long) content;
            case "short", "Short" -> (short) (long) content;
            case "long", "Long" -> content;
            case "float", "Float" -> (float) (double) read(json);
            case "String" -> hasNewStrings ? new String((String) content) : read(json);
            default -> read(json);
        };
    }

    private Object container(String name, List<?> parts, List<?> items, boolean hasNewStrings) {
        var first = (Map<?, ?>) parts.get(0);
        if (name.endsWith("Map")) {
            Map<Object, Object> map = name.endsWith("HashMap") || name.equals("Map")
                    ? new LinkedHashMap<>() : new TreeMap<>();
            for (Object item : items) {
                var pair = (List<?>) item;
                map.put(create(first, pair.get(0), hasNewStrings),
                        create((Map<?, ?>) parts.get(1), pair.get(1), hasNewStrings));
            }
            return map;
        }
        var list = new ArrayList<Object>();
        for (Object item : items) {
            list.add(create(first, item, hasNewStrings));
        }
        return switch (name) {
            case "[]" -> array(classOf(first), list);
            case "Optional" -> list.isEmpty() ? Optional.empty() : Optional.of(list.get(0));
            case "Set", "HashSet" -> new LinkedHashSet<>(list);
            case "SortedSet", "TreeSet" -> new TreeSet<>(list);
            case "LinkedList" -> new LinkedList<>(list);
            default -> list;
        };
    }

    private static Object array(Class<?> type, List<Object> elements) {
        Object array = Array.newInstance(type, elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, elements.get(i));
        }
        return array;
    }

    Class<?> classOf(Map<?, ?> type) {
        String name = (String) type.get("name");
        if (name.equals("[]")) {
            return classOf((Map<?, ?>) ((List<?>) type.get("parts")).get(0)).arrayType();
        }
        Class<?> found = classes.getOrDefault(name, JDK_CLASSES.get(name));
        if (found == null) {
            throw new Interpreter.Thrown(new ClassNotFoundException(name));
        }
        return found;
    }

    StringBuilder write(Object value) {
        var json = new StringBuilder(32);
        write(value, 0, json);
        return json;
    }

    private void write(Object value, int depth, StringBuilder json) {
        if (value == null) {
            json.append("\"Null\"");
            return;
        }
        if (value instanceof Integer || value instanceof Long || value instanceof Short
                || value instanceof Byte) {
            json.append("{\"Int\":").append(value);
        } else if (value instanceof Boolean) {
            json.append("{\"Boolean\":").append(value);
        } else if (value instanceof Double || value instanceof Float) {
            // The float 0.1 is to read 0.1, and not 0.10000000149011612.
            double number = value instanceof Double exact ? exact : Double.parseDouble(value.toString());
            json.append("{\"Double\":").append(Double.doubleToLongBits(number));
        } else if (value instanceof String text) {
            json.append("{\"Text\":").append(quote(text));
        } else if (value instanceof Character) {
            json.append("{\"Char\":").append(quote(value.toString()));
        } else if (depth == MAX_DEPTH || !writeContainer(value, depth, json)) {
            json.append("{\"Variable\":").append(Json.quote(nameOf(value)));
        }
        json.append('}');
    }

    private boolean writeContainer(Object value, int depth, StringBuilder json) {
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            json.append("{\"List\":[");
            for (int i = 0; i < Math.min(Array.getLength(value), MAX_JSON); i++) {
                items.add(Array.get(value, i));
            }
        } else if (value instanceof Collection<?> collection) {
            json.append(value instanceof Set ? "{\"Set\":[" : "{\"List\":[");
            items.addAll(collection);
        } else if (value instanceof Map<?, ?> map) {
            json.append("{\"Map\":[");
            items.addAll(map.entrySet());
        } else if (value instanceof Optional<?> optional) {
            json.append("{\"Optional\":[");
            items.addAll(optional.stream().toList());
        } else {
            return false;
        }
        for (int i = 0; i < items.size() && json.length() < MAX_JSON; i++) {
            json.append(i == 0 ? "" : ",");
            if (value instanceof Map && items.get(i) instanceof Map.Entry<?, ?> entry) {
                write(entry.getKey(), depth + 1, json.append('['));
                write(entry.getValue(), depth + 1, json.append(','));
                json.append(']');
            } else {
                write(items.get(i), depth + 1, json);
            }
        }
        json.append(']');
        return true;
    }

    /** An object goes by the first variable that holds it. */
    private String nameOf(Object object) {
        for (Map.Entry<String, Object> variable : variables.entrySet()) {
            if (variable.getValue() == object) {
                return variable.getKey();
            }
        }
        return "another object";
    }

    /** A text of the program, which may have any length. */
    static String quote(String text) {
        return Json.quote(text.substring(0, Math.min(text.length(), MAX_TEXT)));
    }
}
