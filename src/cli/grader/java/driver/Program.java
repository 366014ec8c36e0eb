import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles sources in memory, and loads their classes as often as wanted. */
final class Program extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    /** Without inline concatenation, every fresh load would generate code for each "+". */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-XDstringConcat=inline");

    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private final List<URL> libraries = new ArrayList<>();
    private URLClassLoader loader;

    /** Whether a static field could carry something from one case to the next. */
    boolean hasStaticState;
    /** The program's own names for the classes and methods of the exercise. */
    Map<?, ?> names;

    Program(List<?> classPath) throws IOException {
        super(JAVAC.getStandardFileManager(null, null, null));
        var entries = new ArrayList<File>();
        for (Object entry : classPath) {
            var file = new File((String) entry);
            if (file.isDirectory() || isArchive(file)) {
                entries.add(file);
                libraries.add(file.toURI().toURL());
            }
        }
        fileManager.setLocation(StandardLocation.CLASS_PATH, entries);
        // Otherwise javac would look on the class path for sources, and for plug-ins to run.
        fileManager.setLocation(StandardLocation.SOURCE_PATH, List.of());
        fileManager.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
    }

    /** A damaged jar would stop javac, even if the program does not use it. */
    private static boolean isArchive(File file) throws IOException {
        try {
            new ZipFile(file).close();
            return true;
        } catch (ZipException | NoSuchFileException | EOFException damaged) {
            return false;
        }
    }

    /** Compiles pairs of a name and a text. The reply is a Compiled, as in reply.rs. */
    String compile(List<?> files) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        boolean hasPlaceholders = false;
        for (Object file : files) {
            String text = (String) ((List<?>) file).get(1);
            sources.add(source((String) ((List<?>) file).get(0), text));
            hasPlaceholders |= text.contains(Placeholders.TEXT);
        }
        var placeholders = new Placeholders();
        if (hasPlaceholders) {
            sources = placeholders.remove(task(sources, new DiagnosticCollector<>()));
        }

        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var errors = new ArrayList<String>();
        var described = new ArrayList<String>();
        boolean isCompiled = task(sources, diagnostics).call();
        try {
            if (isCompiled) {
                for (Class<?> type : load().values()) {
                    described.add(Classes.describe(type, placeholders));
                }
                for (String name : classes.keySet()) {
                    hasStaticState |= Classes.hasStaticState(loader.loadClass(name));
                }
            }
        } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
            String message = Json.quote("the classes cannot be loaded: " + unloadable);
            errors.add(Json.struct(message, message, null, "\"Other\""));
            described.clear();
        }
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(describe(error));
            }
        }
        if (!isCompiled && errors.isEmpty()) {
            throw new IllegalStateException("javac gave up without naming an error");
        }
        return Json.struct(errors, described, hasStaticState);
    }

    JavacTask task(List<JavaFileObject> sources, DiagnosticCollector<JavaFileObject> diagnostics) {
        return (JavacTask) JAVAC.getTask(Writer.nullWriter(), this, diagnostics, OPTIONS, null, sources);
    }

    /** A CompileError, as in reply.rs. */
    private static String describe(Diagnostic<? extends JavaFileObject> error) throws IOException {
        JavaFileObject file = error.getSource();
        String line = file == null ? null : Reply.line(file.getName(), error.getLineNumber());
        String kind = "\"Other\"";
        if (error.getCode().equals("compiler.err.unreachable.stmt")) {
            kind = "\"Unreachable\"";
        } else if (error.getCode().startsWith("compiler.err.cant.resolve")) {
            String name = markedName(error);
            kind = "{\"MissingName\":" + Json.quote(name.substring(name.lastIndexOf('.') + 1)) + "}";
        } else if (error.getCode().equals("compiler.err.doesnt.exist")) {
            String name = markedName(error);
            int end = name.contains(".") ? name.lastIndexOf('.') : name.length();
            kind = "{\"MissingPackage\":" + Json.quote(name.substring(0, end)) + "}";
        }
        return Json.struct(Values.quote(error.toString()), Values.quote(error.getMessage(null)), line, kind);
    }

    /** The dotted name that an error points at. For a missing package, that may be a whole import. */
    private static String markedName(Diagnostic<? extends JavaFileObject> error) throws IOException {
        if (error.getStartPosition() < 0 || error.getEndPosition() < error.getStartPosition()) {
            return "";
        }
        CharSequence text = error.getSource().getCharContent(true);
        String marked = text.toString()
                .substring((int) error.getStartPosition(), (int) error.getEndPosition());
        return marked.replaceAll("^import\\s+(static\\s)?|[\\s;]", "");
    }

    static JavaFileObject source(String name, String text) {
        return new TextFile(name, text);
    }

    boolean has(String className) {
        return classes.containsKey(className);
    }

    /**
     * The top-level classes by their simple names, with all static fields as at the start. The
     * libraries share their loader, since a class that is not public is hidden from any other.
     */
    Map<String, Class<?>> load() throws ClassNotFoundException, IOException {
        closeLoader();
        URL[] urls = libraries.toArray(new URL[0]);
        loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader()) {
            /** The program's own classes come first: the class path may hold stale copies. */
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!has(name)) {
                    return super.findClass(name);
                }
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
        var types = new LinkedHashMap<String, Class<?>>();
        for (String name : classes.keySet()) {
            if (!name.contains("$")) {
                types.putIfAbsent(name.substring(name.lastIndexOf('.') + 1), loader.loadClass(name));
            }
        }
        return types;
    }

    /** All classes, nested ones too, after their static fields have got their first values. */
    List<Class<?>> initializeAll() throws ClassNotFoundException {
        var types = new ArrayList<Class<?>>();
        for (String name : classes.keySet()) {
            try {
                types.add(Class.forName(name, true, loader));
            } catch (LinkageError ofTheProgram) {
                // A class whose static fields throw has no line that could run.
            }
        }
        return types;
    }

    /** The package among those that beginners use which has a class of this name, or "". */
    static String packageOf(String name) {
        for (String part : "util util.function util.stream util.concurrent io math".split(" ")) {
            if (Class.forName(Object.class.getModule(), "java." + part + "." + name) != null) {
                return "java." + part;
            }
        }
        return "";
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        var code = new ByteArrayOutputStream();
        classes.put(name, code);
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return code;
            }
        };
    }

    @Override
    public void close() throws IOException {
        super.close();
        closeLoader();
    }

    private void closeLoader() throws IOException {
        if (loader != null) {
            loader.close();
        }
    }

    private static final class TextFile extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        TextFile(String name, String text) {
            super(new File("/", name).toURI(), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** A course server renames files, so a public class may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
