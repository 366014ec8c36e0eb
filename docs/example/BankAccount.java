import java.util.ArrayList;
import java.util.List;

/** An account that never goes below zero, and that remembers what has happened to it. */
public class BankAccount {
    private final String owner;
    private final List<Integer> history = new ArrayList<>();
    private int balance;

    /** Opens an account for an owner, with a balance of 0. */
    public BankAccount(String owner) {
        this.owner = owner;
    }

    /** Returns the money that is in the account. */
    public int balance() {
        return balance;
    }

    /**
     * Adds an amount to the balance.
     *
     * @throws IllegalArgumentException if the amount is not above 0
     */
    public void deposit(int amount) {
        if (amount <= 0) {
            throw new IllegalArgumentException("not a deposit: " + amount);
        }
        balance += amount;
        history.add(amount);
    }

    /**
     * Takes out an amount and returns true, or returns false if the balance is too low.
     *
     * @range amount 1 2000
     * @points 2
     */
    public boolean withdraw(int amount) {
        if (amount > balance) {
            return false;
        }
        balance -= amount;
        history.add(-amount);
        return true;
    }

    /** Returns the deposits and, as negative numbers, the withdrawals, with the oldest first. */
    public List<Integer> history() {
        return new ArrayList<>(history);
    }

    /**
     * Returns a text such as "Ida: 30", which ends in " (gold)" from a balance of 1000.
     *
     * @example deposit(999); toString(); deposit(1); toString()
     */
    @Override
    public String toString() {
        String text = owner + ": " + balance;
        if (balance >= 1000) {
            text += " (gold)";
        }
        return text;
    }
}
