import java.util.Arrays;
import java.util.Objects;

class BoatUtils {
    static {
        System.out.println("BoatUtils is loaded");
    }

    static Member[] createBoat(int seats) {
        return Arrays.copyOf(new Member[0], seats);
    }

    static void printBoat(Member[] boat) {
        for (Member member : boat) {
            System.out.printf("%s%n", Objects.toString(member, "<Empty seat>"));
        }
    }

    static boolean isBoatFull(Member[] boat) {
        return !Arrays.asList(boat).contains(null);
    }

    static boolean assignMember(Member[] boat, Member m) {
        if (isBoatFull(boat) || Arrays.stream(boat).filter(Objects::nonNull).anyMatch(m::equals)) {
            return false;
        }
        boat[Arrays.asList(boat).indexOf(null)] = m;
        return true;
    }
}
