package maquette.editor.window;

import static org.lwjgl.system.JNI.invokeI;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;
import static org.lwjgl.system.linux.DynamicLinkLoader.ndlopen;
import static org.lwjgl.system.linux.UNISTD.gettid;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/**
 * Puts the thread that takes the user's input ahead of the others in the process: jobs, compilers and a software renderer.
 * Windows and macOS do so by themselves. Linux ignores Java's priorities, and lets a thread's only be lowered.
 */
public final class Precedence {
    private static final File THREADS = new File("/proc/self/task");
    private static final int PRIO_PROCESS = 0;

    /** Leaves each of the others a third of this thread's share of a busy core. */
    private static final int NICER = 5;

    /** The threads for which all others stop, so that slowing them would hold this one. */
    private static final Pattern COLLECTOR = Pattern.compile("GC Thread|VM Thread");

    private Set<String> ranked = Set.of();

    /** Call it now and then, since the threads that this one starts are its equals. */
    public void claim() {
        String[] threads = Platform.get() == Platform.LINUX ? THREADS.list() : null;
        if (threads != null) {
            Stream.of(threads).filter(thread -> !ranked.contains(thread)).forEach(Precedence::lower);
            ranked = Set.copyOf(List.of(threads));
        }
    }

    private static void lower(String thread) {
        int own = gettid();
        int other = Integer.parseInt(thread);
        if (other != own && !isCollector(thread)) {
            long program = ndlopen(NULL, RTLD_LAZY);
            int niceness = invokeI(PRIO_PROCESS, own, dlsym(program, "getpriority")) + NICER;
            invokeI(PRIO_PROCESS, other, niceness, dlsym(program, "setpriority"));
        }
    }

    private static boolean isCollector(String thread) {
        try {
            return COLLECTOR
                    .matcher(Files.readString(THREADS.toPath().resolve(thread, "comm")))
                    .lookingAt();
        } catch (IOException _) {
            // It has ended.
            return true;
        }
    }
}
