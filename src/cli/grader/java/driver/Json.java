import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the JSON that labday writes, which has no spaces and no fractions, and writes JSON. */
final class Json {
    private final String text;
    private int next;

    private Json(String text) {
        this.text = text;
    }

    /** Gives a Map, a List, a String, a Long, a Boolean or null. */
    static Object parse(String text) {
        return new Json(text).value();
    }

    /** The only entry of an object that stands for a variant of a Rust enum. */
    static Map.Entry<?, ?> variant(Object json) {
        return json instanceof Map<?, ?> map ? map.entrySet().iterator().next() : Map.entry(json, "");
    }

    /** A list of JSON texts prints as JSON, and serde reads it as the fields of a struct. */
    static String struct(Object... fields) {
        return Arrays.toString(fields);
    }

    static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    private Object value() {
        if (skip("\"")) {
            return string();
        } else if (skip("[")) {
            List<Object> list = new ArrayList<>();
            while (!skip("]")) {
                list.add(value());
                skip(",");
            }
            return list;
        } else if (skip("{")) {
            Map<Object, Object> map = new LinkedHashMap<>();
            while (!skip("}")) {
                Object key = value();
                skip(":");
                map.put(key, value());
                skip(",");
            }
            return map;
        }
        int start = next;
        while (next < text.length() && ",]}".indexOf(text.charAt(next)) < 0) {
            next++;
        }
        String word = text.substring(start, next);
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> Long.valueOf(word);
        };
    }

    private String string() {
        var string = new StringBuilder();
        for (char c = text.charAt(next++); c != '"'; c = text.charAt(next++)) {
            if (c != '\\') {
                string.append(c);
            } else if (skip("u")) {
                string.append((char) Integer.parseInt(text, next, next + 4, 16));
                next += 4;
            } else {
                string.append(("\\" + text.charAt(next++)).translateEscapes());
            }
        }
        return string.toString();
    }

    private boolean skip(String expected) {
        boolean isThere = text.startsWith(expected, next);
        if (isThere) {
            next += expected.length();
        }
        return isThere;
    }
}
