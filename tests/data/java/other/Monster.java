abstract class Monster {
    private final String name;
    private int lost;

    Monster(String name) {
        this.name = name;
    }

    abstract int fullHealth();

    String getDescription() {
        System.out.println("describing " + name);
        String species = getClass().getSimpleName().toLowerCase();
        return "%s (%s; health: %d)".formatted(name, species, getHealth());
    }

    char getSymbol() {
        return getClass().getSimpleName().charAt(0);
    }

    int getHealth() {
        return fullHealth() - lost;
    }

    boolean isDead() {
        return lost == fullHealth();
    }

    void heal(int points) {
        if (!isDead()) {
            lost = points > lost ? 0 : lost - points;
        }
    }

    void hit(int damage) {
        lost += Math.min(getHealth(), this instanceof Owlbear ? (damage + 1) / 2 : damage);
    }

    void burn(int damage) {
        lost += Math.min(getHealth(), this instanceof Demogorgon ? (damage + 1) / 2 : damage);
    }
}
