import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Compiles and runs what labday sends. It knows no exercise.
 *
 * <p>Requests come in batches: one request per line, and then an empty line. Each request gets one
 * line as its reply, and a statement that goes wrong ends its batch. Tabs separate the fields of a
 * line. A reply starts with a tag that only labday and the driver know, so nothing else that
 * reaches the pipe can pass for one.
 *
 * <ul>
 *   <li>"compile", a class path, and a name and a text per file: lists the errors or the classes.
 *   <li>"load", a line separator, and the methods to mute: loads the classes afresh.
 *   <li>"run", and statements: gives one answer per statement.
 *   <li>"inspect": tells whether the JVM is as the program found it.
 * </ul>
 *
 * <p>An instance of this class is the thread that enforces the time limit.
 */
final class Driver extends Thread {
    private static final long COMPILE_MILLIS = 60_000;
    private static final long TICK_MILLIS = 10;

    private static final Thread MAIN = Thread.currentThread();
    private static final PrintStream REPLIES =
            new PrintStream(new FileOutputStream(FileDescriptor.out));
    private static final StringBuffer REPLY = new StringBuffer();

    private static String tag;
    private static Program program;
    private static Interpreter interpreter;
    private static List<Object> cleanState;
    /** Memory to give up when the heap is full, so that there is room for a last reply. */
    private static byte[] reserve = new byte[1 << 22];

    /** How long the running call may take, or 0 while the driver waits for a request. */
    private static volatile long allowedMillis;
    /** Grows with every call, so that the timer can tell one long call from many short ones. */
    static volatile long calls;

    public static void main(String[] arguments) throws IOException {
        var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        tag = requests.readLine();
        new Driver().start();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                halt("exit", MAIN.getStackTrace());
            }
        });
        REPLY.append(Runtime.version().feature());
        send();

        var batch = new ArrayList<String>();
        for (String line; (line = requests.readLine()) != null; ) {
            if (line.isEmpty()) {
                answer(batch, Long.parseLong(arguments[0]));
                batch.clear();
            } else {
                batch.add(line);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static void answer(List<String> batch, long limitMillis) {
        try {
            for (String request : batch) {
                calls++;
                allowedMillis = request.startsWith("run") ? limitMillis : COMPILE_MILLIS;
                answer(request.split("\t", -1));
                send();
            }
        } catch (OutOfMemoryError error) {
            reserve = null;
            halt("memory", error.getStackTrace());
        } catch (Streams.Refusal refusal) {
            sendTrouble(refusal.getMessage(), "", refusal.getStackTrace());
        } catch (Throwable thrown) {
            String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
            sendTrouble("exception", thrown.getClass().getSimpleName() + message,
                    thrown.getStackTrace());
        }
        allowedMillis = 0;
    }

    private static void answer(String[] request) throws Throwable {
        switch (request[0]) {
            case "compile" -> {
                if (program != null) {
                    program.close();
                }
                interpreter = null;
                program = new Program(request[1].translateEscapes());
                program.compile(List.of(request).subList(2, request.length), REPLY);
                cleanState = sharedState();
            }
            case "load" -> {
                setLineSeparator(request[1].translateEscapes());
                Streams.install(List.of(request).subList(2, request.length));
                interpreter = new Interpreter(program.load());
            }
            case "run" -> {
                for (int i = 1; i < request.length; i++) {
                    REPLY.append(interpreter.answer(request[i])).append('\t');
                }
            }
            case "inspect" -> {
                setLineSeparator("\n");
                REPLY.append(sharedState().equals(cleanState) ? "clean" : "changed");
            }
            default -> throw new IllegalArgumentException(request[0]);
        }
    }

    /** What one program could leave behind for the next, although their classes are separate. */
    private static List<Object> sharedState() {
        return List.of(Thread.getAllStackTraces().size(), System.getProperties().clone(),
                Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT),
                Set.of(new File(".").list()));
    }

    /** Java reads the property only when it starts, so its copy has to change too. */
    private static void setLineSeparator(String separator) throws ReflectiveOperationException {
        System.setProperty("line.separator", separator);
        Field copy = System.class.getDeclaredField("lineSeparator");
        copy.setAccessible(true);
        copy.set(null, separator);
    }

    /** Counts ticks and reads no clock, so that time spent suspended is not held against a call. */
    @Override
    public void run() {
        long seen = calls;
        long waited = 0;
        while (true) {
            try {
                Thread.sleep(TICK_MILLIS);
            } catch (InterruptedException | OutOfMemoryError ignored) {
                continue;
            }
            long allowed = allowedMillis;
            waited = calls == seen && allowed > 0 ? waited + TICK_MILLIS : 0;
            seen = calls;
            if (waited > allowed) {
                reserve = null;
                halt("timeout", MAIN.getStackTrace());
            }
        }
    }

    private static synchronized void halt(String kind, StackTraceElement[] stack) {
        try {
            sendTrouble(kind, "", stack);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Ends the reply with what went wrong, and the lines of the program that were running. */
    private static synchronized void sendTrouble(
            String kind, String message, StackTraceElement[] stack) {
        var frames = new LinkedHashSet<String>();
        for (StackTraceElement frame : stack) {
            if (program != null && program.has(frame.getClassName())) {
                frames.add("\t" + Literal.quote(frame.getMethodName())
                        + "\t" + Literal.quote(frame.getFileName()) + "\t" + frame.getLineNumber());
            }
        }
        REPLY.append("!" + kind + "\t" + Literal.quote(message) + String.join("", frames));
        send();
    }

    private static synchronized void send() {
        byte[] line = ("\n" + tag + REPLY + "\n").getBytes(StandardCharsets.UTF_8);
        REPLIES.write(line, 0, line.length);
        REPLY.setLength(0);
    }
}
