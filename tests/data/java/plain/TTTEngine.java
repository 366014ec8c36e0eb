public class TTTEngine {
    private char[] board;

    public TTTEngine() {
        board = new char[9];
        start();
    }

    public void start() {
        for (int i = 0; i < 9; i++) {
            board[i] = (char) ('0' + i);
        }
    }

    public char[] getBoard() {
        return board;
    }

    public void fillBoard() {
        board = "xxxooxxoo".toCharArray();
    }

    public void printBoard() {
        for (int row = 0; row < 9; row += 3) {
            if (row > 0) {
                System.out.println("------");
            }
            System.out.println(board[row] + "|" + board[row + 1] + "|" + board[row + 2]);
        }
    }

    public boolean validMove(int position, char player) {
        if (position < 0 || position > 8) {
            return false;
        }
        if (board[position] == 'x' || board[position] == 'o') {
            return false;
        }
        board[position] = player;
        return true;
    }

    public boolean tie() {
        for (char cell : board) {
            if (cell != 'x' && cell != 'o') {
                return false;
            }
        }
        return true;
    }

    public boolean win() {
        for (int i = 0; i < 3; i++) {
            if (same(3 * i, 3 * i + 1, 3 * i + 2) || same(i, i + 3, i + 6)) {
                return true;
            }
        }
        return same(0, 4, 8) || same(2, 4, 6);
    }

    private boolean same(int a, int b, int c) {
        return board[a] == board[b] && board[b] == board[c];
    }
}
