import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Runs the main method of each class that is named, and prints one line about what happened. */
public class Reproduce {
    public static void main(String[] classes) throws ReflectiveOperationException {
        PrintStream console = System.out;
        for (String name : classes) {
            var printed = new ByteArrayOutputStream();
            System.setOut(new PrintStream(printed));
            try {
                Class.forName(name).getMethod("main").invoke(null);
                console.println(printed.toString().replace(System.lineSeparator(), "\\n"));
            } catch (java.lang.reflect.InvocationTargetException thrown) {
                console.println(thrown.getCause().getClass().getSimpleName());
            }
        }
    }
}
