import java.util.ArrayList;
import java.util.List;

/** A stack. Piles are numbered from 1, in the order in which they are made. */
public class Pile<T> {
    private static int made;

    private final int number = ++made;
    private final List<T> items = new ArrayList<>();

    public static int made() {
        return made;
    }

    public int number() {
        return number;
    }

    /** Puts an item on top. */
    public void push(T item) {
        items.add(item);
    }

    /**
     * Takes the top item off, and returns it.
     *
     * @throws RuntimeException if the pile is empty
     */
    public T pop() {
        return items.remove(items.size() - 1);
    }

    public boolean contains(T item) {
        return items.contains(item);
    }

    public int size() {
        return items.size();
    }
}
