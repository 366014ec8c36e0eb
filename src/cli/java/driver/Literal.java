import java.util.Map;
import java.util.StringJoiner;

/** Writes a value in printable ASCII, without running any of the program's code. */
final class Literal {
    private static final int MAX_LENGTH = 1 << 16;

    /** An object is written as the name of the variable that holds it. */
    static String of(Object value, Map<String, Object> variables) {
        if (value == null || value instanceof Integer || value instanceof Double
                || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof String text) {
            return quote(text);
        }
        if (value instanceof Character letter) {
            return quote(letter.toString()).replace('"', '\'');
        }
        if (value instanceof char[] letters) {
            var boxed = new Object[Math.min(letters.length, MAX_LENGTH)];
            for (int i = 0; i < boxed.length; i++) {
                boxed[i] = letters[i];
            }
            return of(boxed, variables);
        }
        if (value instanceof Object[] array) {
            var elements = new StringJoiner(", ", "[", "]");
            for (int i = 0; i < array.length && elements.length() < MAX_LENGTH; i++) {
                elements.add(of(array[i], variables));
            }
            return elements.toString();
        }
        for (Map.Entry<String, Object> variable : variables.entrySet()) {
            if (variable.getValue() == value) {
                return variable.getKey();
            }
        }
        return "another object";
    }

    /** A string literal that is valid in both Java and JSON. */
    static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < Math.min(text.length(), MAX_LENGTH); i++) {
            char c = text.charAt(i);
            int escape = "\n\r\t\"\\".indexOf(c);
            if (escape >= 0) {
                quoted.append('\\').append("nrt\"\\".charAt(escape));
            } else if (c < ' ' || c > '~') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
