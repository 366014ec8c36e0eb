import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Compiles and runs what labday sends. It knows no exercise.
 *
 * <p>Each request is one line, and gets one line of JSON as its reply. The first request is the tag
 * for the replies, and is answered with the JDK's version. Every other is a word, and then fields
 * of JSON, each after a tab.
 *
 * <ul>
 *   <li>"compile", a class path and the files: lists the errors or the classes.
 *   <li>"bind", and the program's own names for the classes and methods of the exercise.
 *   <li>"run", the conditions, the numbers of the statements of each case, the number of the first
 *       new statement, and the new statements: gives the answers.
 *   <li>"attach", and the port of the JVM's debugging agent: makes it possible to trace.
 *   <li>"read", and a teacher's file: tells what exercise it states.
 *   <li>"locate", and the name of a class: gives the package of the JDK that has it.
 *   <li>"inspect": tells whether the JVM is as the program found it.
 * </ul>
 *
 * <p>An instance of this class is the thread that reads the requests.
 */
final class Driver extends Thread {
    private static final long COMPILE_MILLIS = 60_000;
    private static final BlockingQueue<String> REQUESTS = new LinkedBlockingQueue<>();

    static final Thread MAIN = Thread.currentThread();
    static Program program;

    /** The statements that labday has sent, by their numbers. */
    private static final List<List<?>> STATEMENTS = new ArrayList<>();

    private static Interpreter interpreter;
    private static int programs;
    private static List<Object> cleanState;
    /** Memory to give up when the heap is full, so that there is room for a last reply. */
    private static byte[] reserve = new byte[1 << 22];

    public static void main(String[] arguments) throws InterruptedException {
        new Driver().start();
        Reply.tag = REQUESTS.take();
        Locale.setDefault(Locale.US);
        new Stopwatch().start();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                reportExit();
            }
        });
        Reply.send(Runtime.version().feature());

        while (true) {
            try {
                Thread.interrupted();
                answer(REQUESTS.take().split("\t", -1), Long.parseLong(arguments[0]));
            } catch (InterruptedException byTheProgram) {
                // Only a thread of the program can interrupt the wait for a request.
            } catch (OutOfMemoryError error) {
                reserve = null;
                halt("OutOfMemory", error.getStackTrace());
            } catch (Throwable failure) {
                fail(failure);
            }
            Stopwatch.allow(0);
        }
    }

    /** The requests end when labday does, however it ends and whatever the program is doing. */
    @Override
    public void run() {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8), 1 << 16);
        try {
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                REQUESTS.add(line);
            }
            for (Object child : ProcessHandle.current().descendants().toArray()) {
                ((ProcessHandle) child).destroyForcibly();
            }
            new File("Driver.java").delete();
            new File("").getAbsoluteFile().delete();
        } catch (IOException failure) {
            fail(failure);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void answer(String[] request, long limitMillis) throws Exception {
        Stopwatch.allow(COMPILE_MILLIS);
        Object first = request.length > 1 ? Json.parse(request[1]) : null;
        switch (request[0]) {
            case "compile" -> Reply.send(compile((List<?>) first, (List<?>) Json.parse(request[2])));
            case "bind" -> {
                program.names = (Map<?, ?>) first;
                interpreter = null;
                Reply.send(true);
            }
            case "run" -> {
                STATEMENTS.subList(Integer.parseInt(request[3]), STATEMENTS.size()).clear();
                for (int i = 4; i < request.length; i++) {
                    STATEMENTS.add((List<?>) Json.parse(request[i]));
                }
                runCases((Map<?, ?>) first, (List<?>) Json.parse(request[2]), limitMillis);
            }
            // To save time, these two classes are only compiled when they are needed.
            case "attach" -> {
                Interpreter.tracer = (Interpreter.Observer) create("Tracer", first);
                Reply.send(true);
            }
            case "read" -> Reply.send(create("Reference", first));
            case "locate" -> Reply.send(Json.quote(Program.packageOf((String) first)));
            case "inspect" -> {
                setLineSeparator("\n");
                Reply.send(sharedState().equals(cleanState) && hasRoom());
            }
            default -> throw new IllegalArgumentException(request[0]);
        }
    }

    private static Object create(String name, Object argument) throws ReflectiveOperationException {
        return Class.forName(name).getDeclaredConstructors()[0].newInstance(argument);
    }

    private static String compile(List<?> classPath, List<?> files) throws IOException {
        if (program != null) {
            program.close();
        }
        interpreter = null;
        // Only a full collection unloads the classes of the earlier programs.
        if (++programs % 16 == 0) {
            System.gc();
        }
        program = new Program(classPath);
        String compiled = program.compile(files);
        cleanState = sharedState();
        return compiled;
    }

    private static void runCases(Map<?, ?> conditions, List<?> cases, long limitMillis) throws Exception {
        setLineSeparator((String) conditions.get("line_separator"));
        Streams.mutedMethods = (List<?>) conditions.get("muted");
        Interpreter.hiddenFile = (String) conditions.get("hidden_file");
        boolean resets = (Boolean) conditions.get("resets") && program.hasStaticState;
        Stopwatch.startBudget((Long) conditions.get("budget_millis"));
        Reply.beginCases();
        try {
            for (Object numbers : cases) {
                Stopwatch.allow(COMPILE_MILLIS);
                if (interpreter == null || resets) {
                    interpreter = new Interpreter(program.load(), program.names);
                }
                Reply.beginCase();
                Stopwatch.allow(limitMillis);
                for (Object number : (List<?>) numbers) {
                    if (!Stopwatch.hasBudget() || !interpreter.run(STATEMENTS.get((int) (long) number))) {
                        break;
                    }
                }
            }
        } catch (StackOverflowError error) {
            Reply.addStop("EndlessRecursion", error.getStackTrace());
        } catch (Streams.Refusal refusal) {
            Reply.addStop(refusal.getMessage(), refusal.getStackTrace());
        }
        Reply.sendCases();
    }

    /** What one program could leave behind for the next, although their classes are separate. */
    private static List<Object> sharedState() {
        return List.of(Thread.getAllStackTraces().size(), System.getProperties().clone(),
                Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT),
                Set.of(new File(".").list()));
    }

    /** Whether the programs so far have left most of the memory free. */
    private static boolean hasRoom() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 2) {
            return true;
        }
        System.gc();
        return runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 4;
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

    /** Ends the JVM for a fault of the driver. The reply is a sentence and no JSON. */
    static void fail(Throwable failure) {
        Reply.send("the driver failed with " + (failure.getCause() == null ? failure : failure.getCause()));
        Runtime.getRuntime().halt(1);
    }

    /** Stops the running statement, which Java can only do by ending the JVM. */
    static synchronized void halt(String kind, StackTraceElement[] stack) {
        reserve = null;
        try {
            if (Reply.hasCases()) {
                Reply.addStop(kind, stack);
                Reply.sendCases();
            } else {
                Reply.send("javac ran out of time or memory");
            }
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
