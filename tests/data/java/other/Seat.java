record Seat(int row, int column) {}
