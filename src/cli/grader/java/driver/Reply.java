import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** The line that the driver sends next. reply.rs has the types of its JSON. */
final class Reply {
    private static final FileOutputStream PIPE = new FileOutputStream(FileDescriptor.out);
    private static final List<String> EVENTS = new ArrayList<>();

    /** Only labday and the driver know it, so nothing else in the pipe can pass for a reply. */
    static String tag;

    /** The answers to each case so far, while cases are being run. */
    private static List<StringBuilder> cases;

    static synchronized void beginCases() {
        cases = new ArrayList<>();
    }

    static synchronized boolean hasCases() {
        return cases != null && !cases.isEmpty();
    }

    static synchronized void beginCase() {
        cases.add(new StringBuilder("["));
    }

    static void addValue(CharSequence json) {
        addAnswer("Ok", json);
    }

    static void addException(Throwable thrown, String message) {
        var classes = new ArrayList<String>();
        for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
            classes.add(Json.quote(type.getSimpleName()));
        }
        String exception = "{\"Exception\":" + Json.struct(classes, Values.quote(message)) + "}";
        addCrash(exception, thrown.getStackTrace());
    }

    /** Adds why the driver has stopped a statement. */
    static void addStop(String kind, StackTraceElement[] stack) {
        addCrash(Json.quote(kind), stack);
    }

    private static void addCrash(String cause, StackTraceElement[] stack) {
        var lines = new LinkedHashSet<String>();
        var methods = new LinkedHashSet<String>();
        for (StackTraceElement frame : stack) {
            if (Driver.program.has(frame.getClassName())) {
                lines.add(line(frame.getFileName(), frame.getLineNumber()));
                methods.add(Json.quote(frame.getClassName() + "." + frame.getMethodName()));
            }
        }
        addAnswer("Err", Json.struct(cause, lines, methods));
    }

    /** Adds an event to the answer that comes next. */
    static synchronized void addEvent(String json) {
        EVENTS.add(json);
    }

    private static synchronized void addAnswer(String kind, CharSequence json) {
        StringBuilder answers = cases.get(cases.size() - 1);
        answers.append(answers.length() == 1 ? "[{\"" : ",[{\"").append(kind).append("\":");
        answers.append(json).append("},").append(EVENTS.isEmpty() ? "[]" : EVENTS).append(']');
        EVENTS.clear();
    }

    static String line(String file, long number) {
        return Json.struct(Json.quote(file), Math.max(0, number));
    }

    static synchronized void sendCases() {
        for (StringBuilder answers : cases) {
            answers.append(']');
        }
        send(Json.struct(Stopwatch.spentMillis(), cases));
        cases = null;
    }

    static synchronized void send(Object line) {
        try {
            PIPE.write(("\n" + tag + line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }
}
