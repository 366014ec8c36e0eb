/**
 * A playground is a grid in which each cell holds a monster, or null if it is empty. Rows and
 * columns count from 0. The monsters are in Monster.java.
 */
public class GameUtils {
    /** Returns a new playground with every cell empty. */
    public static Monster[][] createPlayground(int rows, int columns) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Prints one line per row, with a dot for an empty cell and getSymbol() for a monster. */
    public static void displayPlayground(Monster[][] playground) {
        throw new UnsupportedOperationException("not written yet");
    }

    /**
     * Prints one line per monster, from top to bottom and from left to right. A line is like
     * "Row 1, column 4: " followed by the monster's getDescription().
     */
    public static void displayMonsters(Monster[][] playground) {
        throw new UnsupportedOperationException("not written yet");
    }

    /**
     * Hits every monster that is at most 1 cell from the player, who is in row pRow and column
     * pCol. A diagonal step counts as one cell, and the player's own cell is in reach.
     */
    public static void hit(Monster[][] playground, int pRow, int pCol, int damage) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Burns every monster that is at most 2 cells from the player, counted as for hit. */
    public static void burn(Monster[][] playground, int pRow, int pCol, int damage) {
        throw new UnsupportedOperationException("not written yet");
    }
}
