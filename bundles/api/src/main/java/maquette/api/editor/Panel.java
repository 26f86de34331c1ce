package maquette.api.editor;

import org.osgi.annotation.versioning.ConsumerType;

/** A whiteboard service that fills part of the window. Panels of one place stand in falling order of service rank. */
@ConsumerType
public interface Panel {

    /** The parts of the window round the viewport. */
    enum Place {
        /** A column of sections, each under its title. */
        SIDE,
        /** One row of controls under the viewport. */
        BOTTOM
    }

    String title();

    Place place();

    /** Whether it has anything to show of this figure. */
    default boolean appliesTo(Session session) {
        return true;
    }

    /** Lays out the panel with Dear ImGui, on the main thread, in each frame while a figure is open. */
    void draw(Session session);
}
