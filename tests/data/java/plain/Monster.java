public interface Monster {
    String getDescription();
    int getHealth();
    boolean isDead();
    void heal(int points);
    void hit(int damage);
    void burn(int damage);
    char getSymbol();
}

abstract class Beast implements Monster {
    private String name;
    private String kind;
    private int full;
    private int health;

    Beast(String name, String kind, int full) {
        this.name = name;
        this.kind = kind;
        this.full = full;
        this.health = full;
    }

    public String getDescription() {
        return name + " (" + kind + "; health: " + health + ")";
    }

    public int getHealth() {
        return health;
    }

    public boolean isDead() {
        return health <= 0;
    }

    public void heal(int points) {
        health = Math.min(health + points, full);
    }

    void suffer(int damage) {
        health = Math.max(health - damage, 0);
    }
}

class Wumpus extends Beast {
    Wumpus(String name) { super(name, "wumpus", 20); }
    public void hit(int damage) { suffer(damage); }
    public void burn(int damage) { suffer(damage); }
    public char getSymbol() { return 'W'; }
}

class Owlbear extends Beast {
    Owlbear(String name) { super(name, "owlbear", 59); }
    public void hit(int damage) { suffer(damage / 2); }
    public void burn(int damage) { suffer(damage); }
    public char getSymbol() { return 'O'; }
}

class Demogorgon extends Beast {
    Demogorgon(String name) { super(name, "demogorgon", 200); }
    public void hit(int damage) { suffer(damage); }
    public void burn(int damage) { suffer(damage / 2); }
    public char getSymbol() { return 'D'; }
}
