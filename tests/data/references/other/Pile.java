import java.util.NoSuchElementException;

public class Pile<T> {
    private static int next = 1;

    private int number;
    private Node top;

    private class Node {
        T item;
        Node below = top;
    }

    public Pile() {
        number = next++;
    }

    public static int made() {
        return next - 1;
    }

    public int number() {
        return number;
    }

    public void push(T item) {
        top = new Node();
        top.item = item;
    }

    public T pop() {
        if (top == null) {
            throw new NoSuchElementException();
        }
        T item = top.item;
        top = top.below;
        return item;
    }

    public boolean contains(T item) {
        Node node = top;
        while (node != null && !node.item.equals(item)) {
            node = node.below;
        }
        return node != null;
    }

    public int size() {
        int size = 0;
        for (Node node = top; node != null; node = node.below) {
            size++;
        }
        return size;
    }
}
