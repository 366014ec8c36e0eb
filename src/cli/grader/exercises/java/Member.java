/** A member of the rowing club. This file is complete. */
public class Member {
    String name;
    int age;

    public Member(String name, int age) {
        this.name = name;
        this.age = age;
    }

    /** For example, "Ida Holm (age: 44)". */
    public String description() {
        return name + " (age: " + age + ")";
    }

    /**
     * Tells whether both the names and the ages are equal. The other member must not be null.
     * This is not the equals(Object) that lists and sets use.
     */
    public boolean equals(Member other) {
        return name.equals(other.name) && age == other.age;
    }

    @Override
    public String toString() {
        return description();
    }
}
