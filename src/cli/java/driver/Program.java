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
    private final URLClassLoader libraries;

    Program(String classPath) throws IOException {
        super(JAVAC.getStandardFileManager(null, null, null));
        var entries = new ArrayList<File>();
        var urls = new ArrayList<URL>();
        for (String entry : classPath.split("\n")) {
            var file = new File(entry);
            if (!entry.isEmpty() && (file.isDirectory() || isArchive(file))) {
                entries.add(file);
                urls.add(file.toURI().toURL());
            }
        }
        fileManager.setLocation(StandardLocation.CLASS_PATH, entries);
        // Otherwise javac would look on the class path for sources, and for plug-ins to run.
        fileManager.setLocation(StandardLocation.SOURCE_PATH, List.of());
        fileManager.setLocation(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
        libraries =
                new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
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

    /** Compiles pairs of a name and a text. The reply lists the errors, or else the classes. */
    void compile(List<String> files, StringBuffer reply) throws Exception {
        var sources = new ArrayList<Source>();
        for (int i = 0; i < files.size(); i += 2) {
            sources.add(new Source(files.get(i).translateEscapes(),
                    files.get(i + 1).translateEscapes()));
        }
        var found = new DiagnosticCollector<JavaFileObject>();
        if (JAVAC.getTask(Writer.nullWriter(), this, found, OPTIONS, null, sources).call()) {
            for (Class<?> type : load().values()) {
                describe(type, reply);
            }
        }
        for (Diagnostic<?> error : found.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                reply.append("error " + Literal.quote(error.toString()) + "\t");
            }
        }
    }

    boolean has(String className) {
        return classes.containsKey(className);
    }

    /** The top-level classes by their simple names, with all static fields as at the start. */
    Map<String, Class<?>> load() throws ClassNotFoundException {
        var loader = new ClassLoader(libraries) {
            /** The program's own classes come first: the class path may hold stale copies. */
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve)
                    throws ClassNotFoundException {
                if (!has(name)) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                byte[] code = classes.get(name).toByteArray();
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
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

    private static void describe(Class<?> type, StringBuffer reply) {
        reply.append((type.isInterface() ? "interface " : "class ") + type.getSimpleName() + "\t");
        for (Class<?> owner : Interpreter.ancestry(type)) {
            reply.append("is " + owner.getSimpleName() + "\t");
            for (Field field : owner.getDeclaredFields()) {
                if (!field.isSynthetic()) {
                    reply.append("field " + owner.getSimpleName() + " "
                            + Modifier.toString(field.getModifiers()) + " "
                            + field.getType().getSimpleName() + " " + field.getName() + "\t");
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
            reply.append("method " + signature.strip() + "\t");
        }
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
        libraries.close();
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
