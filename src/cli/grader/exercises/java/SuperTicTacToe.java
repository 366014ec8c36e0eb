/**
 * Tic-tac-toe on a grid of any size. A cell holds "X", "O", or null if it is empty.
 */
public class SuperTicTacToe {
    /** Returns a new grid of n rows and n columns, with every cell empty. n is at least 1. */
    public static String[][] createGrid(int n) {
        throw new UnsupportedOperationException("not written yet");
    }

    /**
     * Tells whether one mark fills a whole row or a whole column. Diagonals do not count.
     * The grid must stay as it is.
     */
    public static boolean hasWinner(String[][] grid) {
        throw new UnsupportedOperationException("not written yet");
    }
}
