import java.util.ArrayList;
import java.util.List;

/** The coins are numbered in the order in which they were dealt, and the strip is long. */
class CoinStrip implements TwoPlayerGame {
    private final List<Integer> squares = new ArrayList<>();

    CoinStrip() {
        while (squares.size() < 3 || Math.random() < 0.5 || isGameOver()) {
            int square = (int) (Math.random() * 1500);
            if (!squares.contains(square)) {
                squares.add(square);
            }
        }
    }

    int getNumCoins() {
        return squares.size();
    }

    int getCoinPosition(int coinNum) {
        return squares.get(coinNum);
    }

    public boolean isValidMove(int coin, int spaces) {
        if (coin < 0 || coin >= squares.size() || spaces <= 0) {
            return false;
        }
        int from = squares.get(coin);
        for (int other : squares) {
            if (from - spaces <= other && other < from) {
                return false;
            }
        }
        return spaces <= from;
    }

    public void makeMove(int coin, int spaces) {
        squares.set(coin, squares.get(coin) - spaces);
    }

    public boolean isGameOver() {
        for (int square : squares) {
            if (square >= squares.size()) {
                return false;
            }
        }
        return true;
    }

    public static void main(String... args) {
        System.out.println(new CoinStrip().squares);
    }
}
