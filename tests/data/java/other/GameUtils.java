import java.util.ArrayList;
import java.util.List;

class GameUtils {
    static Monster[][] createPlayground(int rows, int columns) {
        var playground = new Monster[rows][];
        java.util.Arrays.setAll(playground, row -> new Monster[columns]);
        return playground;
    }

    static void displayPlayground(Monster[][] playground) {
        var text = new StringBuilder();
        for (var row : playground) {
            for (var cell : row) {
                text.append(cell != null ? cell.getSymbol() : '.');
            }
            text.append('\n');
        }
        System.out.print(text);
    }

    static void displayMonsters(Monster[][] playground) {
        int width = playground[0].length;
        for (int i = 0; i < playground.length * width; i++) {
            var cell = playground[i / width][i % width];
            if (cell != null) {
                System.out.printf("Row %d, column %d: %s%n", i / width, i % width,
                        cell.getDescription());
            }
        }
    }

    static void hit(Monster[][] playground, int pRow, int pCol, int damage) {
        around(playground, pRow, pCol, 1).forEach(monster -> monster.hit(damage));
    }

    static void burn(Monster[][] playground, int pRow, int pCol, int damage) {
        around(playground, pRow, pCol, 2).forEach(monster -> monster.burn(damage));
    }

    private static List<Monster> around(Monster[][] cells, int row, int column, int reach) {
        var found = new ArrayList<Monster>();
        for (int r = Math.max(0, row - reach); r <= row + reach && r < cells.length; r++) {
            for (int c = Math.max(0, column - reach); c <= column + reach; c++) {
                if (c < cells[r].length && cells[r][c] != null && !cells[r][c].isDead()) {
                    found.add(cells[r][c]);
                }
            }
        }
        return found;
    }
}
