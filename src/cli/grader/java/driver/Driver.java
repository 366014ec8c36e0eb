import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Compiles and runs what labday sends. It knows no exercise.
 *
 * <p>Requests come in batches: one request per line, and then an empty line. Each request gets one
 * line as its reply. Tabs separate the fields of a request. The first request is the tag for the
 * replies, and is answered with the JDK's version.
 *
 * <ul>
 *   <li>"compile", a class path, and a name and a text per file: lists the errors or the classes.
 *   <li>"run", five conditions, and statements: gives one answer per statement.
 *   <li>"attach", and the port of the JVM's debugging agent: makes it possible to trace.
 *   <li>"locate", and the name of a class: gives the package of the JDK that has it.
 *   <li>"inspect": tells whether the JVM is as the program found it.
 * </ul>
 *
 * <p>An instance of this class is the thread that enforces the time limit.
 */
final class Driver extends Thread {
    private static final long COMPILE_MILLIS = 60_000;
    private static final long TICK_MILLIS = 10;

    static final Thread MAIN = Thread.currentThread();
    static Program program;

    private static Interpreter interpreter;
    private static int programs;
    private static List<Object> cleanState;
    /** Memory to give up when the heap is full, so that there is room for a last reply. */
    private static byte[] reserve = new byte[1 << 22];

    /** How long the running call may take, or 0 while the driver waits for a request. */
    private static volatile long allowedMillis;
    /** Grows with every call, so that the timer can tell one long call from many short ones. */
    static volatile long calls;

    public static void main(String[] arguments) throws IOException {
        var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Reply.tag = requests.readLine();
        Locale.setDefault(Locale.US);
        new Driver().start();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                reportExit();
            }
        });
        Reply.add(Runtime.version().feature());
        Reply.send();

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
                Reply.send();
            }
        } catch (OutOfMemoryError error) {
            reserve = null;
            halt("OutOfMemory", error.getStackTrace());
        } catch (StackOverflowError error) {
            Reply.addTrouble("EndlessRecursion", "", error.getStackTrace());
            Reply.send();
        } catch (Streams.Refusal refusal) {
            Reply.addTrouble(refusal.getMessage(), "", refusal.getStackTrace());
            Reply.send();
        } catch (Throwable failure) {
            fail(failure);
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
                Interpreter.STATEMENTS.clear();
                // Only a full collection unloads the classes of the earlier programs.
                if (++programs % 16 == 0) {
                    System.gc();
                }
                program = new Program(request[1].translateEscapes());
                program.compile(List.of(request).subList(2, request.length));
                cleanState = sharedState();
            }
            case "run" -> {
                setLineSeparator(request[1].translateEscapes());
                Streams.mutedMethods = List.of(request[2].split(","));
                if (interpreter == null || request[3].equals("true") && program.hasStaticState) {
                    interpreter = new Interpreter(program.load());
                }
                List<String> statements = List.of(request).subList(6, request.length);
                interpreter.run(statements, Long.parseLong(request[4]), request[5]);
            }
            // To save time, this class is only compiled when it is needed.
            case "attach" -> Interpreter.tracer = (Interpreter.Observer) Class.forName("Tracer")
                    .getDeclaredConstructor(String.class).newInstance(request[1]);
            case "locate" -> Reply.add(Reply.quote(Program.packageOf(request[1])));
            case "inspect" -> {
                setLineSeparator("\n");
                Reply.add(sharedState().equals(cleanState));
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

    /** Java keeps a copy of the property, and so may the program, which has to be loaded anew. */
    private static void setLineSeparator(String separator) throws ReflectiveOperationException {
        if (!separator.equals(System.lineSeparator())) {
            System.setProperty("line.separator", separator);
            Field copy = System.class.getDeclaredField("lineSeparator");
            copy.setAccessible(true);
            copy.set(null, separator);
            interpreter = null;
        }
    }

    /** Counts ticks and reads no clock, so that time spent suspended is not held against a call. */
    @Override
    public void run() {
        long seen = calls;
        long waited = 0;
        long slept = 0;
        while (true) {
            try {
                Thread.sleep(TICK_MILLIS);
            } catch (InterruptedException | OutOfMemoryError ignored) {
                continue;
            }
            long allowed = allowedMillis;
            waited = calls == seen && allowed > 0 ? waited + TICK_MILLIS : 0;
            boolean isAsleep = MAIN.getState() == State.TIMED_WAITING;
            slept = waited == 0 ? 0 : slept + (isAsleep ? TICK_MILLIS : 0);
            seen = calls;
            if (waited > allowed) {
                reserve = null;
                halt(2 * slept > waited ? "Oversleeps" : "Timeout", MAIN.getStackTrace());
            }
        }
    }

    /** A signal from outside ends the JVM in the same way, but that is not the program's fault. */
    private static void reportExit() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit")) {
                    halt("Exit", stack);
                }
            }
        }
        Runtime.getRuntime().halt(1);
    }

    static void fail(Throwable failure) {
        Reply.send("the driver failed with " + failure);
        Runtime.getRuntime().halt(1);
    }

    private static synchronized void halt(String kind, StackTraceElement[] stack) {
        try {
            Reply.addTrouble(kind, "", stack);
            Reply.send();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
