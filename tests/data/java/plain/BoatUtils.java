public class BoatUtils {
    public static Member[] createBoat(int seats) {
        return new Member[seats];
    }

    public static void printBoat(Member[] boat) {
        for (int i = 0; i < boat.length; i++) {
            if (boat[i] == null) {
                System.out.println("<Empty seat>");
            } else {
                System.out.println(boat[i].description());
            }
        }
    }

    public static boolean isBoatFull(Member[] boat) {
        for (Member member : boat) {
            if (member == null) {
                return false;
            }
        }
        return true;
    }

    public static boolean assignMember(Member[] boat, Member m) {
        for (Member other : boat) {
            if (other != null && other.equals(m)) {
                return false;
            }
        }
        for (int seat = 0; seat < boat.length; seat++) {
            if (boat[seat] == null) {
                boat[seat] = m;
                return true;
            }
        }
        return false;
    }
}
