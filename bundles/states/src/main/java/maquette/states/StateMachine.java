package maquette.states;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * A tree of stacks of states. The tree changes only in {@link #settle}, so never under the feet of whoever walks it. A
 * state that throws is reported and left, and takes only its own behaviours with it. For one thread.
 */
public final class StateMachine implements AutoCloseable {
    private final BiConsumer<State, Throwable> failures;
    private final Queue<Runnable> changes = new ArrayDeque<>();
    private final Pile root = new Pile();

    public StateMachine(BiConsumer<State, Throwable> failures) {
        this.failures = failures;
    }

    public StateStack root() {
        return root;
    }

    /** Makes the waiting changes, and those that they ask for, in order. Says whether there were any. */
    public boolean settle() {
        boolean changed = !changes.isEmpty();
        while (!changes.isEmpty()) {
            changes.remove().run();
        }
        return changed;
    }

    /** Offers the declarations of a type to a taker until it takes one: deepest state first, then as declared. */
    public <T> boolean offer(Class<T> type, Predicate<? super T> taker) {
        for (Stay stay : deepestFirst()) {
            for (Object declaration : List.copyOf(stay.declarations)) {
                if (!stay.failed && type.isInstance(declaration) && stay.hand(type.cast(declaration), taker)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The declarations of a type, in the order of {@link #offer}. */
    public <T> List<T> all(Class<T> type) {
        List<T> found = new ArrayList<>();
        offer(type, declaration -> !found.add(declaration));
        return found;
    }

    /** The active states, deepest first. */
    public List<State> active() {
        return deepestFirst().stream().map(stay -> stay.state).toList();
    }

    /** Leaves every state now. */
    @Override
    public void close() {
        root.end();
        changes.clear();
    }

    private List<Stay> deepestFirst() {
        List<Stay> stays = new ArrayList<>();
        root.collect(stays);
        return stays;
    }

    private final class Pile implements StateStack {
        private final List<Stay> stays = new ArrayList<>();
        private boolean ended;

        @Override
        public void push(State state) {
            changes.add(() -> {
                if (!ended) {
                    stays.add(new Stay(state, this));
                    stays.getLast().begin();
                }
            });
        }

        @Override
        public void pop() {
            changes.add(() -> {
                if (!stays.isEmpty()) {
                    stays.getLast().end();
                }
            });
        }

        @Override
        public void clear() {
            changes.add(this::empty);
        }

        void end() {
            ended = true;
            empty();
        }

        void collect(List<Stay> found) {
            for (Stay stay : stays.reversed()) {
                if (!stay.failed) {
                    stay.behaviours.reversed().forEach(pile -> pile.collect(found));
                    found.add(stay);
                }
            }
        }

        private void empty() {
            List.copyOf(stays).reversed().forEach(Stay::end);
        }
    }

    private final class Stay implements Scope {
        private final State state;
        private final Pile pile;
        private final List<Object> declarations = new ArrayList<>();
        private final List<Pile> behaviours = new ArrayList<>();
        private final Deque<Runnable> undoing = new ArrayDeque<>();
        private boolean failed;
        private boolean ended;

        Stay(State state, Pile pile) {
            this.state = state;
            this.pile = pile;
        }

        @Override
        public void declare(Object declaration) {
            if (!ended) {
                declarations.add(declaration);
            }
        }

        @Override
        public void onExit(Runnable undo) {
            if (ended) {
                attempt(undo);
            } else {
                undoing.push(undo);
            }
        }

        @Override
        public StateStack stack() {
            var stack = new Pile();
            if (ended) {
                stack.end();
            } else {
                behaviours.add(stack);
            }
            return stack;
        }

        @Override
        public void leave() {
            changes.add(this::end);
        }

        void begin() {
            attempt(() -> state.enter(this));
            if (failed) {
                end();
            }
        }

        /** A declaration that throws has had its turn, so the input goes no further. */
        <T> boolean hand(T declaration, Predicate<? super T> taker) {
            try {
                return taker.test(declaration);
            } catch (RuntimeException | LinkageError e) {
                fail(e);
                leave();
                return true;
            }
        }

        void end() {
            if (!ended) {
                ended = true;
                behaviours.reversed().forEach(Pile::end);
                pile.stays.remove(this);
                declarations.clear();
                while (!undoing.isEmpty()) {
                    attempt(undoing.pop());
                }
            }
        }

        /** The code of a bundle that has stopped fails to link. */
        private void attempt(Runnable work) {
            try {
                work.run();
            } catch (RuntimeException | LinkageError e) {
                fail(e);
            }
        }

        private void fail(Throwable cause) {
            failed = true;
            failures.accept(state, cause);
        }
    }
}
