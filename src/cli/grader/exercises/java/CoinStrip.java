import java.util.Scanner;

/**
 * The Silver Dollar game. Coins lie on a strip of squares, and the players take turns to slide one
 * coin to the left. Coins and squares count from 0. Add the fields that you need, and make them
 * private.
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

    /** Draws the strip in any way that shows the players each coin's number and square. */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Lets two players take turns. This method is complete. */
    public static void main(String[] args) {
        CoinStrip strip = new CoinStrip();
        Scanner keyboard = new Scanner(System.in);
        int player = 1;
        while (!strip.isGameOver()) {
            System.out.println(strip);
            System.out.print("Player " + player + ", type a coin and a number of squares: ");
            int coin = keyboard.nextInt();
            int squares = keyboard.nextInt();
            if (strip.isValidMove(coin, squares)) {
                strip.makeMove(coin, squares);
                player = 3 - player;
            } else {
                System.out.println("That move is not allowed. Try again.");
            }
        }
        System.out.println(strip);
        System.out.println("Player " + (3 - player) + " wins.");
    }
}
