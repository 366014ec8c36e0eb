public class SuperTicTacToe {
    public static String[][] createGrid(int n) {
        return new String[n][n];
    }

    public static boolean hasWinner(String[][] grid) {
        return wins(grid, "X") || wins(grid, "O");
    }

    private static boolean wins(String[][] grid, String mark) {
        int n = grid.length;
        for (int i = 0; i < n; i++) {
            int inRow = 0;
            int inColumn = 0;
            for (int j = 0; j < n; j++) {
                if (mark.equals(grid[i][j])) {
                    inRow++;
                }
                if (mark.equals(grid[j][i])) {
                    inColumn++;
                }
            }
            if (inRow == n || inColumn == n) {
                return true;
            }
        }
        return false;
    }
}
