import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

class SuperTicTacToe {
    static String[][] createGrid(int n) {
        return IntStream.range(0, n).mapToObj(row -> new String[n]).toArray(String[][]::new);
    }

    static boolean hasWinner(String[][] grid) {
        System.out.println("looking at " + Arrays.deepToString(grid));
        return IntStream.range(0, grid.length).anyMatch(i -> isWon(Arrays.asList(grid[i]))
                || isWon(Arrays.stream(grid).map(row -> row[i]).toList()));
    }

    static boolean isWon(List<String> line) {
        return line.get(0) != null && line.stream().allMatch(line.get(0)::equals);
    }
}
