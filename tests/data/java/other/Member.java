record Member(String name, int age) {
    boolean equals(Member other) {
        return name.equals(other.name) && age == other.age;
    }

    @Override
    public String toString() {
        return name + ", " + age + " år";
    }
}
