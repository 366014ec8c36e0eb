/**
 * Enforces the time limit of a call, and measures how much of a solution's budget is used. It counts
 * ticks and reads no clock, so time in which the JVM is stopped or the computer sleeps is not counted.
 */
final class Stopwatch extends Thread {
    private static final long TICK_MILLIS = 10;

    /** How long the running call may take, or 0 while the driver waits for a request. */
    private static volatile long allowedMillis;
    /** Grows with every call, so that one long call can be told from many short ones. */
    private static volatile long calls;
    private static volatile long totalMillis;
    private static volatile long budgetStart;
    private static long budgetMillis;

    static void allow(long millis) {
        beginCall();
        allowedMillis = millis;
    }

    static void beginCall() {
        calls++;
    }

    static void startBudget(long millis) {
        budgetStart = totalMillis;
        budgetMillis = millis;
    }

    static long spentMillis() {
        return totalMillis - budgetStart;
    }

    static boolean hasBudget() {
        return spentMillis() < budgetMillis;
    }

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
            totalMillis += TICK_MILLIS;
            long allowed = allowedMillis;
            if (calls != seen || allowed == 0) {
                seen = calls;
                waited = 0;
                slept = 0;
                continue;
            }
            waited += TICK_MILLIS;
            if (Driver.MAIN.getState() == State.TIMED_WAITING) {
                slept += TICK_MILLIS;
            }
            if (waited > allowed) {
                Driver.halt(2 * slept > waited ? "Oversleeps" : "Timeout", Driver.MAIN.getStackTrace());
            }
        }
    }
}
