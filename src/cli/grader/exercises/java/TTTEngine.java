/**
 * The board of a game of tic-tac-toe. Its positions are numbered like this:
 *
 * <pre>
 * 0|1|2
 * ------
 * 3|4|5
 * ------
 * 6|7|8
 * </pre>
 */
public class TTTEngine {
    /** Each position holds 'x', 'o', or its own number as a character while it is free. */
    private char[] board;

    /** Makes a board on which all nine positions are free. */
    public TTTEngine() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the array of the nine positions. */
    public char[] getBoard() {
        throw new UnsupportedOperationException("not written yet");
    }

    /**
     * Puts the player, 'x' or 'o', on a free position and returns true. If the position is
     * taken or is not on the board, it changes nothing and returns false.
     */
    public boolean validMove(int position, char player) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** For testing: puts 'x' on the whole top row, and 'x' or 'o' on every other position. */
    public void fillBoard() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Makes all the positions free again. */
    public void start() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Prints the board in the five lines shown above, with the marks in their places. */
    public void printBoard() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Tells whether all the positions are taken. It does not matter if a player has won. */
    public boolean tie() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Tells whether one player holds a whole row, a whole column or a whole diagonal. */
    public boolean win() {
        throw new UnsupportedOperationException("not written yet");
    }
}
