/** A monster, whose health stays between 0 and full. Only getSymbol is left to write. */
public interface Monster {
    /** For example, "Horrorface (wumpus; health: 20)". */
    String getDescription();

    /** Its letter on a playground: W for a wumpus, O for an owlbear and D for a demogorgon. */
    char getSymbol();

    int getHealth();

    boolean isDead();

    void heal(int points);

    void hit(int damage);

    void burn(int damage);
}

/** What the three species have in common. */
abstract class BasicMonster implements Monster {
    private final String name;
    private final String species;
    private final int fullHealth;
    private int health;

    BasicMonster(String name, String species, int fullHealth) {
        this.name = name;
        this.species = species;
        this.fullHealth = fullHealth;
        this.health = fullHealth;
    }

    public String getDescription() {
        return name + " (" + species + "; health: " + health + ")";
    }

    public char getSymbol() {
        throw new UnsupportedOperationException("not written yet");
    }

    public int getHealth() {
        return health;
    }

    public boolean isDead() {
        return health == 0;
    }

    public void heal(int points) {
        health += Math.min(points, fullHealth - health);
    }

    public void hit(int damage) {
        health -= Math.min(damage, health);
    }

    public void burn(int damage) {
        health -= Math.min(damage, health);
    }
}

/** Takes all of any damage. */
class Wumpus extends BasicMonster {
    public Wumpus(String name) {
        super(name, "wumpus", 20);
    }
}

/** Takes half of a hit. */
class Owlbear extends BasicMonster {
    public Owlbear(String name) {
        super(name, "owlbear", 59);
    }

    @Override
    public void hit(int damage) {
        super.hit(damage / 2);
    }
}

/** Takes half of a burn. */
class Demogorgon extends BasicMonster {
    public Demogorgon(String name) {
        super(name, "demogorgon", 200);
    }

    @Override
    public void burn(int damage) {
        super.burn(damage / 2);
    }
}
