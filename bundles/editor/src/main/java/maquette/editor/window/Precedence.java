package maquette.editor.window;

import static org.lwjgl.system.JNI.invokeI;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;
import static org.lwjgl.system.linux.DynamicLinkLoader.ndlopen;
import static org.lwjgl.system.linux.UNISTD.gettid;

import java.io.File;
import org.lwjgl.system.Platform;

/**
 * Puts the thread that takes the user's input ahead of all others in the process: jobs, compilers and a software
 * renderer. Windows and macOS do so by themselves. Linux ignores Java's priorities, and lets a thread's only be lowered.
 */
public final class Precedence {
    private static final File THREADS = new File("/proc/self/task");
    private static final int PRIO_PROCESS = 0;

    /** Leaves each of the others a third of this thread's share of a busy core. */
    private static final int NICER = 5;

    private Precedence() {}

    /** Call it now and then, since the threads that this one starts are its equals. */
    public static void claim() {
        String[] threads = Platform.get() == Platform.LINUX ? THREADS.list() : null;
        if (threads == null) {
            return;
        }
        long program = ndlopen(NULL, RTLD_LAZY);
        int own = gettid();
        int niceness = invokeI(PRIO_PROCESS, own, dlsym(program, "getpriority")) + NICER;
        long setpriority = dlsym(program, "setpriority");
        for (String thread : threads) {
            if (Integer.parseInt(thread) != own) {
                invokeI(PRIO_PROCESS, Integer.parseInt(thread), niceness, setpriority);
            }
        }
    }
}
