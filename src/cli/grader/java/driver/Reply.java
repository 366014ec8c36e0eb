import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * The line that the driver sends next: a JSON list of answers, each with the events of its trace.
 * reply.rs has their types. Writing it runs none of the program's code.
 */
final class Reply {
    private static final int MAX_TEXT = 1 << 16;
    private static final int MAX_ARRAY = 1 << 19;
    private static final int MAX_LINE = 1 << 23;
    /** serde refuses JSON that is nested very deeply. */
    private static final int MAX_DEPTH = 8;
    private static final FileOutputStream PIPE = new FileOutputStream(FileDescriptor.out);
    private static final StringBuilder ANSWERS = new StringBuilder();
    private static final List<String> EVENTS = new ArrayList<>();

    /** Only labday and the driver know it, so nothing else in the pipe can pass for a reply. */
    static String tag;

    static void add(Object json) {
        addAnswer("Ok", json.toString());
    }

    static void addValue(Object value, Map<String, Object> variables) {
        var json = new StringBuilder(64);
        write(value, 0, variables, json);
        addAnswer("Ok", json);
    }

    /** Adds what went wrong, and the lines of the program that were running. */
    static void addTrouble(String kind, String message, StackTraceElement[] stack) {
        var lines = new LinkedHashSet<String>();
        for (StackTraceElement frame : stack) {
            if (Driver.program != null && Driver.program.has(frame.getClassName())) {
                lines.add(line(frame.getFileName(), frame.getLineNumber()));
            }
        }
        addAnswer("Err", struct(quote(kind), quote(message), lines));
    }

    /** Adds an event to the answer that comes next. */
    static synchronized void addEvent(String json) {
        EVENTS.add(json);
    }

    private static synchronized void addAnswer(String kind, CharSequence json) {
        ANSWERS.append(ANSWERS.length() == 0 ? "[{\"" : ",[{\"").append(kind).append("\":")
                .append(json).append("},").append(EVENTS.isEmpty() ? "[]" : EVENTS).append(']');
        EVENTS.clear();
    }

    /** An object goes by the variable that holds it. */
    private static void write(
            Object value, int depth, Map<String, Object> variables, StringBuilder json) {
        if (value == null) {
            json.append("\"Null\"");
            return;
        } else if (value instanceof Integer || value instanceof Boolean) {
            json.append(value instanceof Integer ? "{\"Int\":" : "{\"Boolean\":").append(value);
        } else if (value instanceof Double number) {
            json.append("{\"Double\":")
                    .append(Long.toUnsignedString(Double.doubleToLongBits(number)));
        } else if (value instanceof Character || value instanceof String) {
            json.append(value instanceof String ? "{\"Text\":" : "{\"Char\":")
                    .append(quote(value.toString()));
        } else if (value.getClass().isArray() && depth < MAX_DEPTH) {
            json.append("{\"Array\":[");
            int room = Math.min(MAX_ARRAY, MAX_LINE - ANSWERS.length());
            for (int i = 0; i < Array.getLength(value) && json.length() < room; i++) {
                write(Array.get(value, i), depth + 1, variables, json.append(i == 0 ? "" : ","));
            }
            json.append(']');
        } else {
            String name = "another object";
            for (Map.Entry<String, Object> variable : variables.entrySet()) {
                name = variable.getValue() == value ? variable.getKey() : name;
            }
            json.append("{\"Variable\":\"").append(name).append('"');
        }
        json.append('}');
    }

    static String line(String file, int number) {
        return struct(quote(file), Math.max(0, number));
    }

    /** A list of JSON texts prints as JSON, and serde reads it as the fields of a struct. */
    static String struct(Object... fields) {
        return List.of(fields).toString();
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
        send("[" + ANSWERS + "]");
        ANSWERS.setLength(0);
    }

    static synchronized void send(String line) {
        try {
            PIPE.write(("\n" + tag + line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }
}
