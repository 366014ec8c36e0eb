/**
 * The boats of a rowing club. A boat is an array with one element per seat, and an empty seat
 * is null.
 */
public class BoatUtils {
    /** Returns a new boat with this many seats, all empty. */
    public static Member[] createBoat(int seats) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Prints one line per seat: the member's description(), or {@code <Empty seat>}. */
    public static void printBoat(Member[] boat) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Tells whether the boat has no empty seat. */
    public static boolean isBoatFull(Member[] boat) {
        throw new UnsupportedOperationException("not written yet");
    }

    /**
     * Puts m in the first empty seat and returns true. If there is no empty seat, or if a member
     * who equals m sits anywhere in the boat, it changes nothing and returns false.
     */
    public static boolean assignMember(Member[] boat, Member m) {
        throw new UnsupportedOperationException("not written yet");
    }
}
