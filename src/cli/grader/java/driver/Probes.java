import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Goes once through a teacher's solution. It gathers its literals and its calls, and writes a copy
 * that tells the class Probe of each statement, each exception of its own and each overflow.
 */
final class Probes extends TreePathScanner<Void, Void> {
    private static final Map<Tree.Kind, String> ARITHMETIC = Map.of(
            Tree.Kind.PLUS, "add", Tree.Kind.MINUS, "subtract", Tree.Kind.MULTIPLY, "multiply",
            Tree.Kind.PLUS_ASSIGNMENT, "add", Tree.Kind.MINUS_ASSIGNMENT, "subtract",
            Tree.Kind.MULTIPLY_ASSIGNMENT, "multiply");

    /** As JSON: the values of the literals, and each exception that the file declares with its parent. */
    final Set<String> literals = new LinkedHashSet<>();
    final Set<String> exceptions = new LinkedHashSet<>();
    /** The lines on which a statement starts. */
    final Set<Long> lines = new TreeSet<>();

    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String text;
    private final List<Edit> edits = new ArrayList<>();
    private final Map<Element, Set<Element>> calls = new HashMap<>();
    private final Set<Integer> starts = new TreeSet<>();
    private Element method;
    /** The message of an exception makes no good argument. */
    private boolean isInMessage;

    private record Edit(int start, int end, String text) {}

    Probes(JavacTask task, CompilationUnitTree unit, String text) {
        this.task = task;
        this.trees = Trees.instance(task);
        this.unit = unit;
        this.text = text;
        scan(new TreePath(unit), null);
    }

    String withProbes() {
        edits.sort(Comparator.comparingInt(Edit::start));
        var copy = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            copy.append(text, copied, edit.start()).append(edit.text());
            copied = edit.end();
        }
        return copy.append(text, copied, text.length()).toString();
    }

    /** The methods that a method calls, also through others. */
    Set<Element> calledBy(Element caller) {
        var found = new ArrayList<Element>(List.of(caller));
        for (int i = 0; i < found.size(); i++) {
            for (Element callee : calls.getOrDefault(found.get(i), Set.of())) {
                if (!found.contains(callee)) {
                    found.add(callee);
                }
            }
        }
        return new LinkedHashSet<>(found.subList(1, found.size()));
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || tree.getKind() == Tree.Kind.ANNOTATION) {
            return null;
        } else if (end(tree) < 0) {
            // javac has added it, as it does "new Color(...)" for a constant of an enum.
            return super.scan(tree, nothing);
        }
        Tree parent = getCurrentPath().getLeaf();
        boolean isArrowValue = parent instanceof CaseTree arm && arm.getBody() == tree
                && tree instanceof ExpressionTree;
        // In "int a = 1, b = 2;" both variables start at the same place.
        if (!isArrowValue && !isStatement(tree, parent) || !starts.add(start(tree))) {
            return super.scan(tree, nothing);
        }
        long line = unit.getLineMap().getLineNumber(start(tree));
        lines.add(line);
        boolean isInList = parent.getKind() == Tree.Kind.BLOCK
                || parent instanceof CaseTree arm && arm.getBody() == null;
        String probe = "labday.Probe.reach(" + line + "); ";
        insert(start(tree), (isInList ? "" : "{ ") + probe + (isArrowValue ? "yield " : ""));
        super.scan(tree, nothing);
        if (!isInList) {
            insert(end(isArrowValue ? parent : tree), " }");
        }
        return null;
    }

    /** Whether it is a statement before which another may stand. */
    private boolean isStatement(Tree tree, Tree parent) {
        if (!(tree instanceof StatementTree) || tree.getKind() == Tree.Kind.BLOCK
                || tree instanceof ClassTree) {
            return false;
        }
        if (tree instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof MethodInvocationTree call
                && element(call).getKind() == ElementKind.CONSTRUCTOR) {
            return false;
        }
        boolean isVariable = tree.getKind() == Tree.Kind.VARIABLE;
        return switch (parent.getKind()) {
            case BLOCK, CASE, IF, WHILE_LOOP, DO_WHILE_LOOP -> true;
            case ENHANCED_FOR_LOOP -> !isVariable;
            case FOR_LOOP -> ((ForLoopTree) parent).getStatement() == tree;
            default -> false;
        };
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
        if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW && isException(type(tree.getQualifierExpression()))
                && element(tree).toString().endsWith("()")) {
            edits.add(new Edit(start(tree), end(tree), "() -> labday.Probe.own(new " + tree.getQualifierExpression() + "())"));
            return null;
        }
        return super.visitMemberReference(tree, nothing);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void nothing) {
        noteCall();
        if (end(tree) < 0 || !isException(type(tree))) {
            return super.visitNewClass(tree, nothing);
        }
        var made = (TypeElement) task.getTypes().asElement(type(tree));
        if (trees.getTree(made) != null) {
            TypeElement parent = made;
            while (trees.getTree(parent) != null) {
                parent = (TypeElement) task.getTypes().asElement(parent.getSuperclass());
            }
            String parentName = parent.getQualifiedName().toString().replace("java.lang.", "");
            exceptions.add(Json.struct(Json.quote(made.getSimpleName().toString()), Json.quote(parentName)));
        }
        insert(start(tree), "labday.Probe.own(");
        isInMessage = true;
        super.visitNewClass(tree, nothing);
        isInMessage = false;
        insert(end(tree), ")");
        return null;
    }

    @Override
    public Void visitLiteral(LiteralTree tree, Void nothing) {
        if (!isInMessage) {
            literals.add(new Values(Map.of()).write(tree.getValue()).toString());
        }
        return null;
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void nothing) {
        if (!canOverflow(tree) || isConstant(tree)) {
            return super.visitBinary(tree, nothing);
        }
        insert(start(tree), "labday.Probe." + ARITHMETIC.get(tree.getKind()) + "(");
        scanOperands(tree.getLeftOperand(), tree.getRightOperand());
        return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
        ExpressionTree variable = tree.getVariable();
        TypeKind added = type(tree.getExpression()).getKind();
        boolean keepsItsType = added == TypeKind.INT || added == type(variable).getKind();
        if (!canOverflow(tree) || variable.getKind() != Tree.Kind.IDENTIFIER || !keepsItsType) {
            return super.visitCompoundAssignment(tree, nothing);
        }
        insert(start(tree), variable + " = labday.Probe." + ARITHMETIC.get(tree.getKind()) + "(");
        scanOperands(variable, tree.getExpression());
        return null;
    }

    /** Turns the two sides of an operator into the arguments of a call. */
    private void scanOperands(Tree left, Tree right) {
        scan(left, null);
        edits.add(new Edit(end(left), start(right), ", "));
        scan(right, null);
        insert(end(right), ")");
    }

    /** A hash code is meant to overflow. */
    private boolean canOverflow(ExpressionTree tree) {
        TypeKind kind = type(tree).getKind();
        boolean isInHash = method != null && method.getSimpleName().toString().toLowerCase().contains("hash");
        return ARITHMETIC.containsKey(tree.getKind()) && (kind == TypeKind.INT || kind == TypeKind.LONG) && !isInHash;
    }

    /** A constant must stay one, since it may be the label of a case. */
    private boolean isConstant(ExpressionTree tree) {
        if (tree instanceof BinaryTree binary) {
            return isConstant(binary.getLeftOperand()) && isConstant(binary.getRightOperand());
        } else if (tree instanceof UnaryTree unary) {
            return isConstant(unary.getExpression());
        } else if (tree instanceof ParenthesizedTree inner) {
            return isConstant(inner.getExpression());
        } else if (tree instanceof TypeCastTree cast) {
            return isConstant(cast.getExpression());
        }
        return tree instanceof LiteralTree
                || element(tree) instanceof VariableElement variable && variable.getConstantValue() != null;
    }

    private boolean isException(TypeMirror type) {
        return task.getTypes().isSubtype(type, task.getElements().getTypeElement("java.lang.Throwable").asType());
    }

    private void noteCall() {
        calls.computeIfAbsent(method, caller -> new LinkedHashSet<>()).add(trees.getElement(getCurrentPath()));
    }

    private Element element(Tree tree) {
        return trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    private TypeMirror type(Tree tree) {
        return trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    }

    private void insert(int position, String code) {
        edits.add(new Edit(position, position, code));
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }
}
