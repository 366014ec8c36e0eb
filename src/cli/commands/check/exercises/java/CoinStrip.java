/**
 * The Silver Dollar game. Coins lie on a strip of squares, and the players take turns to slide one
 * coin to the left. Coins and squares count from 0. Add the fields that you need.
 */
public class CoinStrip implements TwoPlayerGame {
    /**
     * Deals a random number of coins, at least three, onto random squares. No two coins share a
     * square, and at least one coin can move.
     */
    public CoinStrip() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the number of coins. */
    public int getNumCoins() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the square on which a coin lies. */
    public int getCoinPosition(int coinNum) {
        throw new UnsupportedOperationException("not written yet");
    }

    /**
     * Tells whether the coin with the number resource can go units squares to the left. A coin
     * must move at least one square and stay on the strip. It cannot land on a coin or pass one.
     */
    public boolean isValidMove(int resource, int units) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Makes a move, which is known to be valid. */
    public void makeMove(int resource, int units) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Tells whether no coin can move. */
    public boolean isGameOver() {
        throw new UnsupportedOperationException("not written yet");
    }
}
