import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The program's System.out, System.err and System.in. */
final class Streams extends OutputStream {
    private static final int MAX_BYTES = 1 << 22;
    private static final List<Piece> PRINTED = new ArrayList<>();
    private static final PrintStream OUT = new Streams(true).unclosable();
    private static final PrintStream ERR = new Streams(false).unclosable();
    private static final InputStream IN = new InputStream() {
        @Override
        public int read() {
            throw new Refusal("ReadsInput");
        }
    };

    /** What these methods print is never recorded, whoever calls them. */
    static List<?> mutedMethods;
    private static boolean isRecording;
    private static long written;
    private static Refusal closing;

    private final boolean isOut;

    private record Piece(byte[] bytes, Throwable origin) {}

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
                closing = isOut ? new Refusal("ClosesOutput") : closing;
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
        PRINTED.clear();
    }

    static void requireOpen() {
        if (closing != null) {
            throw closing;
        }
    }

    /** Reading a stack is slow, so what is muted is only left out of a text that is too long. */
    static String printed(long expectedLength) {
        String all = join(false);
        return all.length() > expectedLength ? join(true) : all;
    }

    private static String join(boolean obeysMuting) {
        var text = new ByteArrayOutputStream();
        for (Piece piece : PRINTED) {
            if (!obeysMuting || !isMuted(piece.origin())) {
                text.writeBytes(piece.bytes());
            }
        }
        return text.toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        written += length;
        if (written > MAX_BYTES) {
            throw new Refusal("EndlessOutput");
        }
        // The recording stops far beyond any right answer.
        if (isOut && isRecording && written < MAX_BYTES / 64) {
            PRINTED.add(new Piece(Arrays.copyOfRange(bytes, offset, offset + length), new Throwable()));
        }
    }

    private static boolean isMuted(Throwable origin) {
        for (StackTraceElement frame : origin.getStackTrace()) {
            if (frame.getModuleName() == null && mutedMethods.contains(frame.getMethodName())) {
                return true;
            }
        }
        return false;
    }
}
