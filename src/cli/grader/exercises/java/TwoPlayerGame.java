/**
 * A game in which two players take turns. A move names a thing, such as a coin, and an amount,
 * such as a number of squares. This file is complete.
 */
public interface TwoPlayerGame {
    /** Tells whether the rules allow a move now. */
    boolean isValidMove(int resource, int units);

    /** Makes a move, which must be valid. */
    void makeMove(int resource, int units);

    /** Tells whether the game has ended. */
    boolean isGameOver();
}
