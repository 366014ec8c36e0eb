import java.util.Random;

public class CoinStrip implements TwoPlayerGame {
    private int[] coins;

    public CoinStrip() {
        Random random = new Random();
        coins = new int[3 + random.nextInt(4)];
        do {
            int square = -1;
            for (int i = 0; i < coins.length; i++) {
                square += 1 + random.nextInt(4);
                coins[i] = square;
            }
        } while (coins[coins.length - 1] < coins.length);
    }

    public int getNumCoins() {
        return coins.length;
    }

    public int getCoinPosition(int coinNum) {
        return coins[coinNum];
    }

    public boolean isValidMove(int resource, int units) {
        if (resource < 0 || resource >= coins.length || units < 1) {
            return false;
        }
        int wall = resource == 0 ? -1 : coins[resource - 1];
        return coins[resource] - units > wall;
    }

    public void makeMove(int resource, int units) {
        coins[resource] -= units;
    }

    public boolean isGameOver() {
        for (int coin = 0; coin < coins.length; coin++) {
            if (coins[coin] != coin) {
                return false;
            }
        }
        return true;
    }

    public String toString() {
        return java.util.Arrays.toString(coins);
    }

    public static void main(String[] args) {
        System.out.println(new CoinStrip());
    }
}
