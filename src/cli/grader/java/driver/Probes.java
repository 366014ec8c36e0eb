import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Writes a copy of a teacher's solution that tells the class Probe of each statement, each exception
 * of its own, and each number that could overflow or is formatted.
 */
final class Probes extends TreePathScanner<Void, Void> {
    private static final Map<Tree.Kind, String> ARITHMETIC = Map.of(
            Tree.Kind.PLUS, "add", Tree.Kind.PLUS_ASSIGNMENT, "add",
            Tree.Kind.MINUS, "subtract", Tree.Kind.MINUS_ASSIGNMENT, "subtract",
            Tree.Kind.MULTIPLY, "multiply", Tree.Kind.MULTIPLY_ASSIGNMENT, "multiply");

    /** The line on which each statement starts. A statement is known by its index here. */
    final List<Long> lines = new ArrayList<>();

    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final List<Edit> edits = new ArrayList<>();
    /** In "int a = 1, b = 2;" two statements start at the same place, and only one gets a probe. */
    private final Set<Integer> starts = new HashSet<>();
    /** A hash code is meant to overflow. */
    private boolean isInHash;

    private record Edit(int start, int end, String text) {}

    Probes(JavacTask task, CompilationUnitTree unit) {
        this.task = task;
        this.trees = Trees.instance(task);
        this.unit = unit;
        scan(new TreePath(unit), null);
    }

    String addTo(String text) {
        edits.sort(Comparator.comparingInt(Edit::start));
        var copy = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            copy.append(text, copied, edit.start()).append(edit.text());
            copied = edit.end();
        }
        return copy.append(text, copied, text.length()).toString();
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || isAddedByJavac(tree)) {
            return super.scan(tree, nothing);
        }
        Tree parent = getCurrentPath().getLeaf();
        // In a switch expression, "case 1 -> value;" has to become "case 1 -> { probe; yield value; }".
        boolean isArrowValue = parent instanceof CaseTree arm && arm.getBody() == tree
                && tree instanceof ExpressionTree;
        boolean needsProbe = isArrowValue || isStatement(tree, parent);
        if (!needsProbe || !starts.add(start(tree))) {
            return super.scan(tree, nothing);
        }
        String probe = "labday.Probe.reach(" + lines.size() + "); ";
        lines.add(unit.getLineMap().getLineNumber(start(tree)));
        boolean isInList = parent.getKind() == Tree.Kind.BLOCK
                || parent instanceof CaseTree arm && arm.getBody() == null;
        insert(start(tree), (isInList ? "" : "{ ") + probe + (isArrowValue ? "yield " : ""));
        super.scan(tree, nothing);
        if (!isInList) {
            insert(end(isArrowValue ? parent : tree), " }");
        }
        return null;
    }

    /** Whether it is a statement before which another may stand. */
    private boolean isStatement(Tree tree, Tree parent) {
        // The statements in a block get their own probes. An empty one may be the body of an endless loop.
        boolean hasStatements = tree instanceof BlockTree block && !block.getStatements().isEmpty();
        boolean isThisOrSuper = tree instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof MethodInvocationTree call
                && element(call).getKind() == ElementKind.CONSTRUCTOR;
        if (!(tree instanceof StatementTree) || tree instanceof ClassTree || hasStatements || isThisOrSuper) {
            return false;
        }
        return switch (parent.getKind()) {
            case BLOCK, CASE, IF, WHILE_LOOP, DO_WHILE_LOOP -> true;
            case ENHANCED_FOR_LOOP -> tree.getKind() != Tree.Kind.VARIABLE;
            case FOR_LOOP -> ((ForLoopTree) parent).getStatement() == tree;
            default -> false;
        };
    }

    @Override
    public Void visitMethod(MethodTree tree, Void nothing) {
        boolean wasInHash = isInHash;
        isInHash = tree.getName().toString().toLowerCase().contains("hash");
        if (!Reference.isMain(element(tree))) {
            super.visitMethod(tree, nothing);
        }
        isInHash = wasInHash;
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        if (Set.of("System.exit", "String.format", "System.out.printf").contains(tree.toString())) {
            edits.add(new Edit(start(tree), end(tree), "labday.Probe." + tree.getIdentifier()));
        }
        return super.visitMemberSelect(tree, nothing);
    }

    /** The order of "Set.of(...)" and the like differs from one JVM to the next. */
    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void nothing) {
        Element method = element(tree);
        String owner = method == null ? "" : method.getEnclosingElement().toString();
        if (!Set.of("java.util.Set", "java.util.Map").contains(owner)
                || !Set.of("of", "ofEntries", "copyOf").contains(method.getSimpleName().toString())) {
            return super.visitMethodInvocation(tree, nothing);
        }
        insert(start(tree), owner.endsWith("Set") ? "labday.Probe.orderSet(" : "labday.Probe.orderMap(");
        super.visitMethodInvocation(tree, nothing);
        insert(end(tree), ")");
        return null;
    }

    /** As in "orElseThrow(EmptyException::new)". */
    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void nothing) {
        ExpressionTree made = tree.getQualifierExpression();
        if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW && Reference.isException(type(made), task)
                && ((ExecutableElement) element(tree)).getParameters().isEmpty()) {
            edits.add(new Edit(start(tree), end(tree), "() -> labday.Probe.own(new " + made + "())"));
            return null;
        }
        return super.visitMemberReference(tree, nothing);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void nothing) {
        if (isAddedByJavac(tree) || !Reference.isException(type(tree), task)) {
            return super.visitNewClass(tree, nothing);
        }
        insert(start(tree), "labday.Probe.own(");
        super.visitNewClass(tree, nothing);
        insert(end(tree), ")");
        return null;
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void nothing) {
        if (!ARITHMETIC.containsKey(tree.getKind()) || !canOverflow(tree)) {
            return super.visitBinary(tree, nothing);
        }
        turnIntoCall(tree, tree.getLeftOperand(), tree.getRightOperand());
        return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
        ExpressionTree variable = tree.getVariable();
        TypeKind operand = type(tree.getExpression()).getKind();
        boolean keepsItsType = operand == TypeKind.INT || operand == type(variable).getKind();
        if (!ARITHMETIC.containsKey(tree.getKind()) || !canOverflow(tree) || !keepsItsType
                || !canBeRepeated(variable)) {
            return super.visitCompoundAssignment(tree, nothing);
        }
        insert(start(tree), variable + " = ");
        turnIntoCall(tree, variable, tree.getExpression());
        return null;
    }

    /** As in "(int) Math.pow(a, b)". */
    @Override
    public Void visitTypeCast(TypeCastTree tree, Void nothing) {
        if (!canOverflow(tree) || type(tree.getExpression()).getKind() != TypeKind.DOUBLE) {
            return super.visitTypeCast(tree, nothing);
        }
        String largest = type(tree).getKind() == TypeKind.INT ? "0x1p31" : "0x1p53";
        insert(start(tree.getExpression()), " labday.Probe.below(" + largest + ", ");
        super.visitTypeCast(tree, nothing);
        insert(end(tree), ")");
        return null;
    }

    /** Turns "left + right" into "labday.Probe.add(left, right)", and so on. */
    private void turnIntoCall(Tree operation, Tree left, Tree right) {
        insert(start(left), " labday.Probe." + ARITHMETIC.get(operation.getKind()) + "(");
        scan(left, null);
        edits.add(new Edit(end(left), start(right), ", "));
        scan(right, null);
        insert(end(right), ")");
    }

    private boolean canOverflow(ExpressionTree tree) {
        TypeKind kind = type(tree).getKind();
        return (kind == TypeKind.INT || kind == TypeKind.LONG) && !isInHash && !isConstant(tree);
    }

    /** Whether it may be evaluated twice. That is so for "sums[i]", but not for "sums[i++]". */
    private static boolean canBeRepeated(ExpressionTree tree) {
        if (tree instanceof ArrayAccessTree access) {
            return canBeRepeated(access.getExpression()) && canBeRepeated(access.getIndex());
        } else if (tree instanceof MemberSelectTree field) {
            return canBeRepeated(field.getExpression());
        }
        return tree instanceof IdentifierTree || tree instanceof LiteralTree;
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

    /** For example, javac adds "new Color(...)" for a constant of an enum. */
    private boolean isAddedByJavac(Tree tree) {
        return end(tree) < 0;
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
