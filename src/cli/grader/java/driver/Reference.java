import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.EntityTree;
import com.sun.source.doctree.LinkTree;
import com.sun.source.doctree.TextTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.DiagnosticCollector;

/** What javac knows of a teacher's solution. It prints as the Outline of outline.rs, or as null. */
final class Reference {
    private final String text;
    private final JavacTask task;
    private final DocTrees trees;
    private final CompilationUnitTree unit;
    private TypeElement type;

    /** The file is a list of its name and its text, and is known to compile. */
    Reference(List<?> file) throws IOException {
        String name = (String) file.get(0);
        text = (String) file.get(1);
        task = Driver.program.task(List.of(Program.source(name, text)), new DiagnosticCollector<>());
        trees = DocTrees.instance(task);
        unit = task.parse().iterator().next();
        for (TypeElement declared : ElementFilter.typesIn(task.analyze())) {
            if (name.equals(declared.getSimpleName() + ".java")) {
                type = declared;
            }
        }
    }

    @Override
    public String toString() {
        if (type == null) {
            return "null";
        }
        var survey = new Survey(task, unit);
        var probes = new Probes(task, unit);
        ClassTree tree = trees.getTree(type);
        boolean isPlain = type.getKind() == ElementKind.CLASS && !has(type, "abstract")
                && tree.getExtendsClause() == null;
        return Json.struct(Json.quote(type.getQualifiedName().toString()), isPlain, has(type, "public"),
                quoted(tree.getTypeParameters()), quoted(tree.getImplementsClause()), comment(type),
                imports(), heads(survey), survey.exceptions, constants(), survey.literals,
                probes.lines, Json.quote(probes.addTo(text)));
    }

    static boolean isMain(Element member) {
        return member.getSimpleName().contentEquals("main");
    }

    static boolean isException(TypeMirror type, JavacTask task) {
        TypeMirror throwable = task.getElements().getTypeElement("java.lang.Throwable").asType();
        return task.getTypes().isSubtype(type, throwable);
    }

    private List<String> imports() {
        var imports = new ArrayList<String>();
        for (ImportTree line : unit.getImports()) {
            if (!line.isStatic()) {
                imports.add(Json.quote(line.getQualifiedIdentifier().toString()));
            }
        }
        return imports;
    }

    private List<String> constants() {
        var constants = new ArrayList<String>();
        for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            if (field.getConstantValue() != null && has(field, "public") && has(field, "static")) {
                String name = field.getSimpleName().toString();
                String kind = field.asType().toString().replace("java.lang.", "");
                String value = task.getElements().getConstantExpression(field.getConstantValue());
                String declaration = "public static final " + kind + " " + name + " = " + value + ";";
                constants.add(Json.struct(Json.quote(name), Json.quote(declaration)));
            }
        }
        return constants;
    }

    private List<String> heads(Survey survey) {
        var members = new ArrayList<ExecutableElement>();
        for (Element element : type.getEnclosedElements()) {
            if (element instanceof ExecutableElement member && !has(member, "private") && !isMain(member)) {
                members.add(member);
            }
        }
        var heads = new ArrayList<String>();
        for (ExecutableElement member : members) {
            var callees = new ArrayList<Integer>();
            for (Element callee : survey.calledBy(member)) {
                if (members.contains(callee)) {
                    callees.add(members.indexOf(callee));
                }
            }
            heads.add(describe(member, callees));
        }
        return heads;
    }

    private static boolean has(Element element, String modifier) {
        return element.getModifiers().stream().anyMatch(own -> own.toString().equals(modifier));
    }

    /** A Head, as in outline.rs. */
    private String describe(ExecutableElement member, List<Integer> callees) {
        boolean isConstructor = member.getKind() == ElementKind.CONSTRUCTOR;
        var parameters = new ArrayList<String>();
        for (VariableElement parameter : member.getParameters()) {
            parameters.add(Json.struct(Json.quote(parameter.getSimpleName().toString()),
                    typeOf(parameter.asType()), erased(parameter.asType())));
        }
        String name = (isConstructor ? type : member).getSimpleName().toString();
        String signature = Json.struct(Json.quote(name), parameters,
                isConstructor ? null : erased(member.getReturnType()), has(member, "static"));
        return Json.struct(signature, isConstructor ? null : typeOf(member.getReturnType()),
                headText(member, name), comment(member), firstSentence(member), callees);
    }

    /**
     * The Java before the body, or null for the constructor that javac adds. It is written anew, since
     * a comment or an annotation in it could tell of the solution.
     */
    private String headText(ExecutableElement member, String name) {
        if (task.getElements().getOrigin(member) != Elements.Origin.EXPLICIT) {
            return null;
        }
        MethodTree method = trees.getTree(member);
        var head = new StringBuilder();
        for (String modifier : List.of("public", "protected", "static")) {
            head.append(has(member, modifier) ? modifier + " " : "");
        }
        head.append(listed("<", method.getTypeParameters(), "> "));
        head.append(method.getReturnType() == null ? "" : method.getReturnType() + " ");
        head.append(name).append('(').append(listed("", method.getParameters(), "")).append(')');
        head.append(listed(" throws ", method.getThrows(), ""));
        return Json.quote(head.toString());
    }

    /** The parts with commas between them, or nothing at all if there are none. */
    private static String listed(String before, List<? extends Tree> parts, String after) {
        List<String> texts = parts.stream().map(Tree::toString).toList();
        return texts.isEmpty() ? "" : before + String.join(", ", texts) + after;
    }

    private String comment(Element element) {
        String comment = task.getElements().getDocComment(element);
        return Json.quote(comment == null ? "" : comment);
    }

    /** The first sentence of the Javadoc, without its markup. */
    private String firstSentence(Element element) {
        TreePath path = trees.getPath(element);
        DocCommentTree comment = path == null ? null : trees.getDocCommentTree(path);
        var sentence = new StringBuilder();
        for (DocTree part : comment == null ? List.<DocTree>of() : comment.getFirstSentence()) {
            sentence.append(switch (part.getKind()) {
                case CODE, LITERAL -> ((com.sun.source.doctree.LiteralTree) part).getBody().getBody();
                case LINK, LINK_PLAIN -> String.valueOf(((LinkTree) part).getReference()).replace("#", "");
                case ENTITY -> Map.of("lt", "<", "gt", ">", "amp", "&")
                        .getOrDefault(((EntityTree) part).getName().toString(), " ");
                case TEXT -> ((TextTree) part).getBody();
                case START_ELEMENT, END_ELEMENT -> "";
                default -> part.toString();
            });
        }
        return Json.quote(sentence.toString().replaceAll("\\s+", " ").strip());
    }

    /** A Type, as in types.rs. A type variable stands for Integer, if its bound allows that. */
    private String typeOf(TypeMirror mirror) {
        String name = mirror.toString();
        var parts = new ArrayList<String>();
        if (mirror instanceof ArrayType array) {
            name = "[]";
            parts.add(typeOf(array.getComponentType()));
        } else if (mirror instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
            return typeOf(wildcard.getExtendsBound());
        } else if (mirror instanceof TypeVariable variable) {
            TypeMirror integer = task.getElements().getTypeElement("java.lang.Integer").asType();
            name = task.getTypes().isSubtype(integer, task.getTypes().erasure(variable)) ? "Integer" : name;
        } else if (mirror instanceof DeclaredType declared) {
            var element = (TypeElement) declared.asElement();
            name = element.getQualifiedName().toString().replaceFirst("^java\\.(lang|util)\\.(?=[A-Z])", "");
            if (element.equals(type)) {
                name = type.getSimpleName().toString();
            } else {
                for (TypeMirror argument : declared.getTypeArguments()) {
                    parts.add(typeOf(argument));
                }
            }
        }
        return Json.struct(Json.quote(name), parts);
    }

    /** The name that reflection gives to a type. */
    private String erased(TypeMirror mirror) {
        TypeMirror element = task.getTypes().erasure(mirror);
        String brackets = "";
        while (element.getKind() == TypeKind.ARRAY) {
            element = ((ArrayType) element).getComponentType();
            brackets += "[]";
        }
        if (element instanceof DeclaredType declared) {
            return Json.quote(declared.asElement().getSimpleName() + brackets);
        }
        return Json.quote(element + brackets);
    }

    private static List<String> quoted(List<? extends Tree> parts) {
        return parts.stream().map(part -> Json.quote(part.toString())).toList();
    }
}
