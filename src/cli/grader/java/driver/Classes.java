import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;

/** What a compiled class declares and inherits. */
final class Classes {
    /** A type and all its supertypes but Object, each after the types that it inherits from. */
    static List<Class<?>> ancestry(Class<?> type) {
        var types = new ArrayList<Class<?>>();
        if (type != null && type != Object.class) {
            for (Class<?> parent : type.getInterfaces()) {
                types.addAll(ancestry(parent));
            }
            types.addAll(ancestry(type.getSuperclass()));
            types.add(type);
        }
        return types;
    }

    /** The constructors and methods of a type, public or not, without those that it overrides. */
    static List<Executable> members(Class<?> type) {
        var members = new LinkedHashMap<String, Executable>();
        for (Executable constructor : type.getDeclaredConstructors()) {
            members.put(head(constructor), constructor);
        }
        for (Class<?> owner : ancestry(type)) {
            boolean isInJdk = owner.getModule().isNamed();
            for (Method method : isInJdk ? new Method[0] : owner.getDeclaredMethods()) {
                if (!method.isSynthetic()) {
                    members.put(head(method), method);
                }
            }
        }
        return new ArrayList<>(members.values());
    }

    /** Such as "book(int,int)", or "(int[])" for a constructor. */
    static String head(Executable member) {
        var head = new StringJoiner(",", member instanceof Method ? member.getName() + "(" : "(", ")");
        for (Class<?> parameter : member.getParameterTypes()) {
            head.add(parameter.getSimpleName());
        }
        return head.toString();
    }

    /** Whether a static field could carry something from one case to the next. */
    static boolean hasStaticState(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            boolean isConstant = Modifier.isFinal(field.getModifiers())
                    && (field.getType().isPrimitive() || field.getType() == String.class);
            if (Modifier.isStatic(field.getModifiers()) && !isConstant && !field.isSynthetic()) {
                return true;
            }
        }
        return false;
    }

    /** A Class, as in class.rs. */
    static String describe(Class<?> type, Placeholders placeholders) {
        var ancestry = new ArrayList<String>();
        var fields = new ArrayList<String>();
        for (Class<?> owner : ancestry(type)) {
            ancestry.add(name(owner));
            for (Field field : owner.getDeclaredFields()) {
                if (!field.isSynthetic()) {
                    fields.add(Json.struct(name(owner), modifiers(field.getModifiers()),
                            name(field.getType()), Json.quote(field.getName())));
                }
            }
        }
        var members = new ArrayList<String>();
        for (Executable member : members(type)) {
            var parameters = new ArrayList<String>();
            for (Class<?> parameter : member.getParameterTypes()) {
                parameters.add(name(parameter));
            }
            String result = member instanceof Method method ? name(method.getReturnType()) : null;
            String name = result == null ? name(type) : Json.quote(member.getName());
            members.add(Json.struct(modifiers(member.getModifiers() & Modifier.methodModifiers()),
                    result, name, parameters, Json.quote(head(member)), placeholders.lineOf(member)));
        }
        return Json.struct(name(type), type.isInterface(), ancestry, fields, members);
    }

    private static String name(Class<?> type) {
        return Json.quote(type.getSimpleName());
    }

    private static List<String> modifiers(int flags) {
        var words = new ArrayList<String>();
        for (String word : Modifier.toString(flags).split(" ")) {
            if (!word.isEmpty()) {
                words.add(Json.quote(word));
            }
        }
        return words;
    }
}
