import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

final class Cinema {
    private static int cinemasMade;
    private final int[] lengths;
    private final Set<Seat> taken = new HashSet<>();

    Cinema(int... lengths) {
        assert lengths != null;
        this.lengths = lengths;
        System.err.println("cinema number " + ++cinemasMade);
    }

    int rows() {
        return lengths.length;
    }

    int seatsOnRow(int row) {
        return 0 <= row && row < lengths.length ? lengths[row] : 0;
    }

    int seats() {
        return Arrays.stream(lengths).sum();
    }

    int rowVacancies(int row) {
        return seatsOnRow(row) - (int) taken.stream().filter(seat -> seat.row() == row).count();
    }

    int vacancies() {
        return seats() - taken.size();
    }

    void book(int row, int column) {
        if (0 <= column && column < seatsOnRow(row)) {
            taken.add(new Seat(row, column));
        }
    }

    void book(Integer row, Integer column) {
        throw new IllegalStateException("Java calls the overload for int");
    }

    void release(int row, int column) {
        taken.remove(new Seat(row, column));
    }

    String seatMap() {
        var map = new StringBuilder();
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < lengths[row]; column++) {
                map.append(taken.contains(new Seat(row, column)) ? 'X' : '.');
            }
            map.append(String.format("%n"));
        }
        return map.toString();
    }
}
