import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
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

    Program(String classPath) throws IOException {
        super(JAVAC.getStandardFileManager(null, null, null));
        var entries = new ArrayList<File>();
        for (String entry : classPath.split("\n")) {
            var file = new File(entry);
            if (!entry.isEmpty() && (file.isDirectory() || isArchive(file))) {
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
    private static boolean isArchive(File file) {
        try {
            new ZipFile(file).close();
            return true;
        } catch (IOException damaged) {
            return false;
        }
    }

    /** Compiles pairs of a name and a text. The reply is a Compiled, as in reply.rs. */
    void compile(List<String> files) throws URISyntaxException, IOException {
        var sources = new ArrayList<Source>();
        for (int i = 0; i < files.size(); i += 2) {
            sources.add(new Source(files.get(i).translateEscapes(),
                    files.get(i + 1).translateEscapes()));
        }
        var found = new DiagnosticCollector<JavaFileObject>();
        var errors = new ArrayList<String>();
        var described = new ArrayList<String>();
        try {
            if (JAVAC.getTask(Writer.nullWriter(), this, found, OPTIONS, null, sources).call()) {
                for (Class<?> type : load().values()) {
                    described.add(describe(type));
                }
                for (String name : classes.keySet()) {
                    hasStaticState |= hasStaticState(loader.loadClass(name));
                }
            }
        } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
            errors.add(Reply.quote("the classes cannot be loaded: " + unloadable));
            described.clear();
        }
        for (Diagnostic<?> error : found.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(Reply.quote(error.toString()));
            }
        }
        Reply.add(Reply.struct(errors, described, hasStaticState));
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
            types.add(Class.forName(name, true, loader));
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

    private static boolean hasStaticState(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            boolean isConstant = Modifier.isFinal(field.getModifiers())
                    && (field.getType().isPrimitive() || field.getType() == String.class);
            if (Modifier.isStatic(field.getModifiers()) && !isConstant && !field.isSynthetic()) {
                return true;
            }
        }
        return false;
    }

    private static String describe(Class<?> type) {
        var ancestry = new ArrayList<String>();
        var fields = new ArrayList<String>();
        var methods = new ArrayList<String>();
        for (Class<?> owner : Interpreter.ancestry(type)) {
            String name = Reply.quote(owner.getSimpleName());
            ancestry.add(name);
            for (Field field : owner.getDeclaredFields()) {
                String declaration = Modifier.toString(field.getModifiers()) + " "
                        + field.getType().getSimpleName() + " " + field.getName();
                if (!field.isSynthetic()) {
                    fields.add(Reply.struct(name, Reply.quote(declaration.strip())));
                }
            }
        }
        for (Executable member : Interpreter.members(type)) {
            var parameters = new StringJoiner(", ", "(", ")");
            for (Class<?> parameter : member.getParameterTypes()) {
                parameters.add(parameter.getSimpleName());
            }
            String head = member instanceof Method method
                    ? method.getReturnType().getSimpleName() + " " + method.getName()
                    : type.getSimpleName();
            int shown = member.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC);
            String signature = Modifier.toString(shown) + " " + head + parameters;
            methods.add(Reply.quote(signature.strip()));
        }
        String name = Reply.quote(type.getSimpleName());
        return Reply.struct(name, type.isInterface(), ancestry, fields, methods);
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

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String name, String text) throws URISyntaxException {
            super(new URI("memory", null, "/" + name, null), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public String getName() {
            return uri.getPath().substring(1);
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
