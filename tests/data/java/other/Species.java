class Wumpus extends Monster {
    Wumpus(String name) { super(name); }
    int fullHealth() { return 20; }
}

class Owlbear extends Monster {
    Owlbear(String name) { super(name); }
    int fullHealth() { return 59; }
}

class Demogorgon extends Monster {
    Demogorgon(String name) { super(name); }
    int fullHealth() { return 200; }
}
