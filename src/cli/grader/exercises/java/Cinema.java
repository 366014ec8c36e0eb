/**
 * The seats of a cinema. Each is vacant or booked, and rows may differ in length. Rows and
 * columns count from 0. Add the fields that you need, and make all of them private.
 */
public class Cinema {
    /** Makes a cinema with all seats vacant. {9, 8, 5} means three rows, of 9, 8 and 5 seats. */
    public Cinema(int[] seatsOnRows) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the number of rows. */
    public int rows() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the number of seats in a row, or 0 if there is no such row. */
    public int seatsOnRow(int row) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the number of seats in all the rows together. */
    public int seats() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the number of vacant seats in a row, or 0 if there is no such row. */
    public int rowVacancies(int row) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns the number of vacant seats in all the rows together. */
    public int vacancies() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Makes a seat booked. If there is no such seat, it does nothing. */
    public void book(int row, int column) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Makes a seat vacant. If there is no such seat, it does nothing. */
    public void release(int row, int column) {
        throw new UnsupportedOperationException("not written yet");
    }

    /**
     * Returns one line per row, with . for a vacant seat and X for a booked one. Every line, also
     * the last, ends with System.lineSeparator().
     */
    public String seatMap() {
        throw new UnsupportedOperationException("not written yet");
    }
}
