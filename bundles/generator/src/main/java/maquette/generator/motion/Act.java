package maquette.generator.motion;

import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/**
 * What a clip shows: a loop or, if it takes no time, a pose.
 *
 * @param script poses the actor at a phase from 0 to 1
 */
record Act(String name, float seconds, ObjDoubleConsumer<Actor> script) {

    static Act pose(String name, Consumer<Actor> script) {
        return new Act(name, 0, (actor, _) -> script.accept(actor));
    }
}
