import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.Map;

/** The line that the driver sends next. Writing it runs none of the program's code. */
final class Reply {
    private static final int MAX_TEXT = 1 << 16;
    private static final int MAX_LINE = 1 << 22;
    private static final FileOutputStream PIPE = new FileOutputStream(FileDescriptor.out);
    private static final StringBuffer LINE = new StringBuffer();

    /** Only labday and the driver know it, so nothing else in the pipe can pass for a reply. */
    static String tag;

    static void add(Object field) {
        LINE.append(field).append('\t');
    }

    /** The first character tells the type. An object goes by the variable that holds it. */
    static void addValue(Object value, Map<String, Object> variables) {
        if (value == null) {
            add("n");
        } else if (value instanceof Integer || value instanceof Boolean) {
            LINE.append(value instanceof Integer ? 'i' : 'b');
            add(value);
        } else if (value instanceof Double number) {
            add("d" + Double.doubleToLongBits(number));
        } else if (value instanceof Character letter) {
            LINE.append('c').append((int) letter).append('\t');
        } else if (value instanceof String text) {
            add(quote(text));
        } else if (value.getClass().isArray()) {
            add("[");
            for (int i = 0; i < Array.getLength(value) && LINE.length() < MAX_LINE; i++) {
                addValue(Array.get(value, i), variables);
            }
            add("]");
        } else {
            String name = "another object";
            for (Map.Entry<String, Object> variable : variables.entrySet()) {
                name = variable.getValue() == value ? variable.getKey() : name;
            }
            add("v" + name);
        }
    }

    /** Adds what went wrong, and the lines of the program that were running. */
    static void addTrouble(String kind, String message, StackTraceElement[] stack) {
        var frames = new LinkedHashSet<String>();
        for (StackTraceElement frame : stack) {
            if (Driver.program != null && Driver.program.has(frame.getClassName())) {
                frames.add(quote(frame.getFileName()) + "\t" + frame.getLineNumber() + "\t");
            }
        }
        add("!" + kind + "\t" + quote(message) + "\t" + String.join("", frames) + "]");
    }

    /** A JSON string. */
    static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < Math.min(text.length(), MAX_TEXT); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    static synchronized void send() {
        try {
            PIPE.write(("\n" + tag + LINE + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
        LINE.setLength(0);
    }
}
