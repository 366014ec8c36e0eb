package labday;

import java.util.ArrayList;
import java.util.List;

/** Notes the calls that a teacher's example makes. stand_in.rs writes a class that calls it. */
public final class Notebook {
    private static final List<Object> OBJECTS = new ArrayList<>();
    private static final List<Object> CALLS = new ArrayList<>();

    private Notebook() {}

    /** Starts an example. Its calls without an object go to this one, which has the number 0. */
    public static <T> T begin(T self) {
        OBJECTS.clear();
        CALLS.clear();
        OBJECTS.add(self);
        return self;
    }

    /** Notes a call of the method with this number, and the object that it makes, if any. */
    public static <T> T note(int method, Object target, T made, Object[] arguments) {
        if (made != null) {
            OBJECTS.add(made);
        }
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = number(arguments[i]) < 0 ? arguments[i] : number(arguments[i]);
        }
        CALLS.add(List.of(method, number(target), number(made), arguments));
        return made;
    }

    /** The number of an object in the order in which they were made, or -1 for any other. */
    private static int number(Object object) {
        int number = OBJECTS.size() - 1;
        while (number >= 0 && OBJECTS.get(number) != object) {
            number--;
        }
        return number;
    }

    public static List<Object> calls() {
        return CALLS;
    }
}
