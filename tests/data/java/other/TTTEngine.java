import java.util.Arrays;
import java.util.Scanner;

abstract class Grid {
    protected char[] board = "012345678".toCharArray();
    protected int moves;

    char[] getBoard() {
        return board.clone();
    }

    void start() {
        board = "012345678".toCharArray();
        moves = 0;
    }
}

class TTTEngine extends Grid {
    private static final String[] LINES = "012 345 678 036 147 258 048 246".split(" ");
    private final Scanner keyboard = new Scanner(System.in);

    void fillBoard() {
        Arrays.fill(board, 'o');
        Arrays.fill(board, 0, 3, 'x');
        moves = 9;
    }

    void printBoard() {
        String layout = "0|1|2\r\n------\r\n3|4|5\r\n------\r\n6|7|8\r\n";
        for (char c : layout.toCharArray()) {
            System.out.print(Character.isDigit(c) ? getBoard()[c - '0'] : c);
        }
    }

    boolean validMove(int position, char player) {
        try {
            if (!Character.isDigit(board[position])) {
                System.out.println("That position is taken.");
                return false;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            return false;
        }
        board[position] = player;
        moves++;
        return true;
    }

    boolean tie() {
        return moves == 9;
    }

    boolean win() {
        for (String line : LINES) {
            int sum = 0;
            for (char digit : line.toCharArray()) {
                sum += board[digit - '0'];
            }
            if (sum == 3 * 'x' || sum == 3 * 'o') {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        TTTEngine engine = new TTTEngine();
        engine.validMove(engine.keyboard.nextInt(), 'o');
    }
}
