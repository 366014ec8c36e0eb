public class Cinema {
    private boolean[][] booked;
    private int vacant;

    public Cinema(int[] seatsOnRows) {
        booked = new boolean[seatsOnRows.length][];
        for (int i = 0; i < seatsOnRows.length; i++) {
            booked[i] = new boolean[seatsOnRows[i]];
            vacant += seatsOnRows[i];
        }
    }

    public int rows() {
        return booked.length;
    }

    public int seatsOnRow(int row) {
        if (row < 0 || row >= rows()) {
            return 0;
        }
        return booked[row].length;
    }

    public int seats() {
        int total = 0;
        for (int row = 0; row < rows(); row++) {
            total += seatsOnRow(row);
        }
        return total;
    }

    public int rowVacancies(int row) {
        int count = 0;
        for (int column = 0; column < seatsOnRow(row); column++) {
            if (!booked[row][column]) {
                count++;
            }
        }
        return count;
    }

    public int vacancies() {
        return vacant;
    }

    public void book(int row, int column) {
        if (exists(row, column) && !booked[row][column]) {
            booked[row][column] = true;
            vacant--;
        }
    }

    public void release(int row, int column) {
        if (exists(row, column) && booked[row][column]) {
            booked[row][column] = false;
            vacant++;
        }
    }

    private boolean exists(int row, int column) {
        return column >= 0 && column < seatsOnRow(row);
    }

    public String seatMap() {
        String map = "";
        for (boolean[] seats : booked) {
            for (boolean isBooked : seats) {
                map += isBooked ? "X" : ".";
            }
            map += System.lineSeparator();
        }
        return map;
    }
}
