import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The program's System.out, System.err and System.in. */
final class Streams extends OutputStream {
    private static final int MAX_BYTES = 1 << 22;
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();
    private static final PrintStream OUT = new Streams(true).unclosable();
    private static final PrintStream ERR = new Streams(false).unclosable();
    private static final InputStream IN = new InputStream() {
        @Override
        public int read() {
            throw new Refusal("input");
        }
    };

    /** What these methods print is never recorded, whoever calls them. */
    static List<String> mutedMethods;
    private static boolean isRecording;
    private static long written;
    private static Refusal closing;

    private final boolean isOut;

    /** Stops a call. It is an Error, so that "catch (Exception e)" does not swallow it. */
    static final class Refusal extends Error {
        private static final long serialVersionUID = 1;

        Refusal(String kind) {
            super(kind);
        }
    }

    private Streams(boolean isOut) {
        this.isOut = isOut;
    }

    private PrintStream unclosable() {
        return new PrintStream(this, false, StandardCharsets.UTF_8) {
            @Override
            public void close() {
                closing = isOut ? new Refusal("close") : closing;
            }
        };
    }

    /** Prepares for one statement. */
    static void begin(boolean record) {
        if (System.out != OUT || System.err != ERR || System.in != IN) {
            System.setOut(OUT);
            System.setErr(ERR);
            System.setIn(IN);
        }
        Thread.interrupted();
        isRecording = record;
        written = 0;
        closing = null;
        PRINTED.reset();
    }

    static void requireOpen() {
        if (closing != null) {
            throw closing;
        }
    }

    static String printed() {
        return PRINTED.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        written += length;
        if (written > MAX_BYTES) {
            throw new Refusal("output");
        }
        // Looking at the stack is slow, so the recording stops far beyond any right answer.
        if (isOut && isRecording && written < MAX_BYTES / 256 && !isMuted()) {
            PRINTED.write(bytes, offset, length);
        }
    }

    private static boolean isMuted() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getModuleName() == null && mutedMethods.contains(frame.getMethodName())) {
                return true;
            }
        }
        return false;
    }
}
