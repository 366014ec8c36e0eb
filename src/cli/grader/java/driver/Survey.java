import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Goes once through a teacher's solution, and gathers its literals, its calls and its exceptions. */
final class Survey extends TreePathScanner<Void, Void> {
    /** The values of the literals, as JSON. */
    final Set<String> literals = new LinkedHashSet<>();
    /** Each exception that the file declares, with the class from outside that it extends, as JSON. */
    final List<String> exceptions = new ArrayList<>();

    private final JavacTask task;
    private final Trees trees;
    private final Map<Element, Set<Element>> calls = new HashMap<>();
    private Element method;

    Survey(JavacTask task, CompilationUnitTree unit) {
        this.task = task;
        this.trees = Trees.instance(task);
        scan(new TreePath(unit), null);
    }

    /** The methods that a method calls, also through others. */
    List<Element> calledBy(Element caller) {
        var found = new ArrayList<Element>(List.of(caller));
        for (int i = 0; i < found.size(); i++) {
            for (Element callee : calls.getOrDefault(found.get(i), Set.of())) {
                if (!found.contains(callee)) {
                    found.add(callee);
                }
            }
        }
        return found.subList(1, found.size());
    }

    @Override
    public Void visitClass(ClassTree tree, Void nothing) {
        var declared = (TypeElement) trees.getElement(getCurrentPath());
        if (!Reference.isException(declared.asType(), task)) {
            return super.visitClass(tree, nothing);
        }
        TypeElement parent = declared;
        while (trees.getTree(parent) != null) {
            parent = (TypeElement) task.getTypes().asElement(parent.getSuperclass());
        }
        String parentName = parent.getQualifiedName().toString().replaceFirst("^java\\.lang\\.(?=[A-Z])", "");
        if (!tree.getSimpleName().isEmpty()) {
            exceptions.add(Json.struct(Json.quote(tree.getSimpleName().toString()), Json.quote(parentName)));
        }
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void nothing) {
        Element outer = method;
        method = trees.getElement(getCurrentPath());
        if (!Reference.isMain(method)) {
            super.visitMethod(tree, nothing);
        }
        method = outer;
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void nothing) {
        noteCall();
        return super.visitMethodInvocation(tree, nothing);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void nothing) {
        noteCall();
        return super.visitMemberReference(tree, nothing);
    }

    /** The message of an exception makes no good argument, so it is left out. */
    @Override
    public Void visitNewClass(NewClassTree tree, Void nothing) {
        if (Reference.isException(trees.getTypeMirror(getCurrentPath()), task)) {
            return null;
        }
        noteCall();
        return super.visitNewClass(tree, nothing);
    }

    @Override
    public Void visitAnnotation(AnnotationTree tree, Void nothing) {
        return null;
    }

    @Override
    public Void visitLiteral(LiteralTree tree, Void nothing) {
        addLiteral(tree.getValue());
        return null;
    }

    /** A constant such as "60 * 60" counts as a literal, and so does the name of one in an enum. */
    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        var variable = (VariableElement) trees.getElement(getCurrentPath());
        if (variable.getKind() == ElementKind.ENUM_CONSTANT) {
            addLiteral(tree.getName().toString());
        } else if (variable.getConstantValue() != null) {
            addLiteral(variable.getConstantValue());
        }
        return super.visitVariable(tree, nothing);
    }

    private void addLiteral(Object value) {
        literals.add(new Values(Map.of()).write(value).toString());
    }

    private void noteCall() {
        Element callee = trees.getElement(getCurrentPath());
        calls.computeIfAbsent(method, caller -> new LinkedHashSet<>()).add(callee);
    }
}
