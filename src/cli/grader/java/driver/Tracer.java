import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassObjectReference;
import com.sun.jdi.ClassType;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.VoidValue;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.EventRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Adds to the reply each line of the program that runs, and what it changes.
 *
 * <p>The JVM is its own debugger. The main thread stops at a breakpoint on every line, while this
 * thread looks at its variables.
 */
final class Tracer extends Thread implements Interpreter.Observer {
    /** After so many lines, a statement runs on unseen. */
    private static final int MAX_LINES = 1000;

    /** The debugger has only mirrors of objects. This field turns the one into the other. */
    private static volatile Object slot;

    private final VirtualMachine vm;
    private final ClassType ownType;
    private final List<EventRequest> requests = new ArrayList<>();
    private final Deque<Frame> frames = new ArrayDeque<>();
    private final Map<Value, Object> objects = new HashMap<>();
    private Changes changes;
    private int lines;

    /** A running method, with the number of the line at which it began. */
    private record Frame(int id, int depth, Map<String, Object> locals) {}

    /** Once this debugger is attached, the JVM listens for no other. */
    Tracer(String port) throws Exception {
        var connectors = new ArrayList<>(Bootstrap.virtualMachineManager().attachingConnectors());
        connectors.removeIf(connector -> !connector.name().endsWith("SocketAttach"));
        var arguments = connectors.get(0).defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue(port);
        vm = connectors.get(0).attach(arguments);
        ownType = (ClassType) vm.classesByName(getClass().getName()).get(0);
        start();
    }

    @Override
    public synchronized void begin(String hiddenFile, Map<String, Object> variables)
            throws Exception {
        changes = new Changes(variables);
        lines = 0;
        var main = (ThreadReference) mirror(Driver.MAIN);
        for (Class<?> type : Driver.program.initializeAll()) {
            ReferenceType mirror = ((ClassObjectReference) mirror(type)).reflectedType();
            if (mirror.sourceName().equals(hiddenFile)) {
                continue;
            }
            for (var method : mirror.methods()) {
                for (var line : method.allLineLocations()) {
                    var breakpoint = vm.eventRequestManager().createBreakpointRequest(line);
                    breakpoint.addThreadFilter(main);
                    requests.add(breakpoint);
                }
            }
            var exit = vm.eventRequestManager().createMethodExitRequest();
            exit.addClassFilter(mirror.name());
            exit.addThreadFilter(main);
            requests.add(exit);
        }
        for (EventRequest request : requests) {
            request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
            request.enable();
        }
    }

    @Override
    public synchronized void end() {
        vm.eventRequestManager().deleteEventRequests(requests);
        requests.clear();
        frames.clear();
        objects.clear();
    }

    @Override
    public void run() {
        try {
            while (true) {
                var events = vm.eventQueue().remove();
                for (var event : events) {
                    if (event instanceof LocatableEvent stop) {
                        record(stop);
                    }
                }
                events.resume();
            }
        } catch (Exception failure) {
            Driver.fail(failure);
        }
    }

    private synchronized void record(LocatableEvent stop) throws Exception {
        if (requests.isEmpty() || stop.location().method().isBridge()) {
            return;
        }
        Stopwatch.beginCall();
        int depth = stop.thread().frameCount();
        while (!frames.isEmpty() && frames.peek().depth() > depth) {
            frames.pop();
        }
        boolean isNew = frames.isEmpty() || frames.peek().depth() < depth;
        if (isNew) {
            frames.push(new Frame(lines, depth, new HashMap<>()));
        }
        Frame frame = frames.peek();
        StackFrame top = stop.thread().frame(0);
        var type = (Class<?>) real(stop.location().declaringType().classObject());
        Map<String, Object> locals = locals(top);
        List<String> changed = changes.ofLocals(locals, frame.locals());
        if (isNew) {
            String name = stop.location().method().name().replace("<init>", type.getSimpleName());
            name = name.startsWith("lambda$") ? "a lambda" : name;
            add("Call", frame, Values.quote(name + "(" + String.join(", ", changed) + ")"));
        } else {
            changed.forEach(change -> add("Local", frame, Values.quote(change)));
        }
        changes.ofFields(type, real(top.thisObject()), locals)
                .forEach(change -> add("Field", frame, Values.quote(change)));

        if (stop instanceof MethodExitEvent exit) {
            if (!(exit.returnValue() instanceof VoidValue)) {
                add("Returns", frame, Values.quote(changes.show(real(exit.returnValue()))));
            }
            frames.pop();
        } else if (lines++ < MAX_LINES) {
            var place = stop.location();
            add("Reaches", frame, Reply.line(place.sourceName(), place.lineNumber()));
        } else {
            add("Unseen", frame, "null");
            end();
        }
    }

    private void add(String kind, Frame frame, String json) {
        Reply.addEvent(Json.struct(frame.id(), frames.size(), "{\"" + kind + "\":" + json + "}"));
    }

    private Map<String, Object> locals(StackFrame top) throws Exception {
        var locals = new LinkedHashMap<String, Object>();
        try {
            var values = top.getValues(top.visibleVariables());
            for (var variable : top.visibleVariables()) {
                locals.put(variable.name(), real(values.get(variable)));
            }
        } catch (AbsentInformationException none) {
            // javac writes no table for a method that has no variables.
        }
        return locals;
    }

    private Value mirror(Object object) {
        slot = object;
        return ownType.getValue(ownType.fieldByName("slot"));
    }

    private Object real(Value mirror) throws Exception {
        if (mirror instanceof CharValue letter) {
            return letter.value();
        }
        if (!(mirror instanceof ObjectReference)) {
            return mirror;
        }
        if (!objects.containsKey(mirror)) {
            ownType.setValue(ownType.fieldByName("slot"), mirror);
            objects.put(mirror, slot);
        }
        return objects.get(mirror);
    }
}
