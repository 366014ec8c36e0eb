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
        var probes = new Probes(task, unit, text);
        var members = new ArrayList<ExecutableElement>();
        for (Element element : type.getEnclosedElements()) {
            if (element instanceof ExecutableElement member && !has(member, "private") && !isMain(member)) {
                members.add(member);
            }
        }
        var heads = new ArrayList<String>();
        for (ExecutableElement member : members) {
            var callees = new ArrayList<Integer>();
            for (Element callee : probes.calledBy(member)) {
                if (members.contains(callee)) {
                    callees.add(members.indexOf(callee));
                }
            }
            heads.add(describe(member, callees));
        }
        var imports = new ArrayList<String>();
        for (ImportTree line : unit.getImports()) {
            if (!line.isStatic()) {
                imports.add(Json.quote(line.getQualifiedIdentifier().toString()));
            }
        }
        ClassTree tree = trees.getTree(type);
        boolean isPlain = type.getKind() == ElementKind.CLASS && !has(type, "abstract")
                && tree.getExtendsClause() == null;
        return Json.struct(Json.quote(type.getQualifiedName().toString()), isPlain, has(type, "public"),
                quoted(tree.getTypeParameters()), quoted(tree.getImplementsClause()), comment(type), imports,
                heads, probes.exceptions, probes.literals, probes.lines, Json.quote(probes.withProbes()));
    }

    static boolean isMain(Element member) {
        return member.getSimpleName().contentEquals("main");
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
        Element named = isConstructor ? type : member;
        String signature = Json.struct(Json.quote(named.getSimpleName().toString()), parameters,
                isConstructor ? null : erased(member.getReturnType()), has(member, "static"));
        return Json.struct(signature, isConstructor ? null : typeOf(member.getReturnType()),
                headText(trees.getTree(member)), comment(member), firstSentence(member), callees);
    }

    /** The text before the body, or null for the constructor that javac adds. */
    private String headText(MethodTree method) {
        if (method == null || method.getBody() == null
                || trees.getSourcePositions().getEndPosition(unit, method) < 0) {
            return null;
        }
        int start = (int) trees.getSourcePositions().getStartPosition(unit, method);
        int end = (int) trees.getSourcePositions().getStartPosition(unit, method.getBody());
        return Json.quote(text.substring(start, end).strip());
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
                declared.getTypeArguments().forEach(argument -> parts.add(typeOf(argument)));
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
        Object name = element instanceof DeclaredType declared ? declared.asElement().getSimpleName() : element;
        return Json.quote(name + brackets);
    }

    private static List<String> quoted(List<? extends Tree> parts) {
        return parts.stream().map(part -> Json.quote(part.toString())).toList();
    }
}
