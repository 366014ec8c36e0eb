public class GameUtils {
    public static Monster[][] createPlayground(int rows, int columns) {
        return new Monster[rows][columns];
    }

    public static void displayPlayground(Monster[][] playground) {
        for (Monster[] row : playground) {
            for (Monster monster : row) {
                System.out.print(monster == null ? '.' : monster.getSymbol());
            }
            System.out.println();
        }
    }

    public static void displayMonsters(Monster[][] playground) {
        for (int r = 0; r < playground.length; r++) {
            for (int c = 0; c < playground[r].length; c++) {
                if (playground[r][c] != null) {
                    String description = playground[r][c].getDescription();
                    System.out.println("Row " + r + ", column " + c + ": " + description);
                }
            }
        }
    }

    public static void hit(Monster[][] playground, int pRow, int pCol, int damage) {
        for (int r = 0; r < playground.length; r++) {
            for (int c = 0; c < playground[r].length; c++) {
                if (playground[r][c] != null && near(r - pRow, c - pCol, 1)) {
                    playground[r][c].hit(damage);
                }
            }
        }
    }

    public static void burn(Monster[][] playground, int pRow, int pCol, int damage) {
        for (int r = 0; r < playground.length; r++) {
            for (int c = 0; c < playground[r].length; c++) {
                if (playground[r][c] != null && near(r - pRow, c - pCol, 2)) {
                    playground[r][c].burn(damage);
                }
            }
        }
    }

    private static boolean near(int down, int across, int reach) {
        return Math.abs(down) <= reach && Math.abs(across) <= reach;
    }
}
