import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;

/**
 * The methods whose whole body is still the line that the skeleton came with. That line is left out
 * when they are compiled, so that they do what an empty method does, and their callers can be judged.
 */
final class Placeholders {
    static final String TEXT = "throw new UnsupportedOperationException(\"not written yet\");";

    /** The line of each, by its class, its name and its number of parameters. */
    private final Map<String, String> lines = new HashMap<>();

    /** The line of a member's placeholder as JSON, or null if it has none. */
    String lineOf(Executable member) {
        String name = member instanceof Method ? member.getName() : "<init>";
        return lines.get(key(member.getDeclaringClass().getSimpleName(), name, member.getParameterCount()));
    }

    /** The files of a task, without the placeholders of their methods. */
    List<JavaFileObject> remove(JavacTask task) throws IOException {
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        var files = new ArrayList<JavaFileObject>();
        for (CompilationUnitTree unit : task.parse()) {
            JavaFileObject file = unit.getSourceFile();
            var text = new StringBuilder(file.getCharContent(true));
            for (Tree declaration : unit.getTypeDecls()) {
                if (declaration instanceof ClassTree type) {
                    remove(type, unit, positions, text);
                }
            }
            files.add(Program.source(file.getName(), text.toString()));
        }
        return files;
    }

    private void remove(
            ClassTree type, CompilationUnitTree unit, SourcePositions positions, StringBuilder text) {
        for (Tree member : type.getMembers()) {
            if (!(member instanceof MethodTree method) || method.getBody() == null) {
                continue;
            }
            List<? extends StatementTree> body = method.getBody().getStatements();
            int start = body.size() == 1 ? (int) positions.getStartPosition(unit, body.get(0)) : -1;
            if (start < 0 || text.indexOf(TEXT, start) != start) {
                continue;
            }
            String line = Reply.line(unit.getSourceFile().getName(), unit.getLineMap().getLineNumber(start));
            lines.put(key(type.getSimpleName(), method.getName(), method.getParameters().size()), line);
            // An empty constructor does not compile if the class has a final field.
            if (method.getReturnType() != null) {
                String empty = emptyBody(method.getReturnType().toString());
                text.replace(start, start + TEXT.length(), empty + " ".repeat(TEXT.length() - empty.length()));
            }
        }
    }

    private static String emptyBody(String result) {
        return switch (result) {
            case "void" -> "";
            case "boolean" -> "return false;";
            case "byte", "short", "char", "int", "long", "float", "double" -> "return 0;";
            default -> "return null;";
        };
    }

    private static String key(Object type, Object name, int parameters) {
        return type + "." + name + "/" + parameters;
    }
}
