package maquette.editor;

import java.util.List;
import maquette.api.editor.Commands;
import maquette.api.editor.DropTarget;
import maquette.api.editor.Mode;
import maquette.api.editor.Panel;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * The editor's extensions as they come and go, each kind in falling order of rank. An editor makes its own and disposes
 * of it when it closes, which deactivates the extensions that nothing else uses.
 */
@Component(factory = Whiteboard.FACTORY)
public final class Whiteboard {
    static final String FACTORY = "maquette.editor.whiteboard";

    @Reference
    private volatile List<Panel> panels = List.of();

    @Reference
    private volatile List<Commands> commands = List.of();

    @Reference(service = Mode.class)
    private volatile List<Mode<?>> modes = List.of();

    @Reference
    private volatile List<DropTarget> dropTargets = List.of();

    /** What is there at one moment. */
    record Extensions(List<Panel> panels, List<Commands> commands, List<Mode<?>> modes, List<DropTarget> dropTargets) {}

    Extensions now() {
        return new Extensions(
                List.copyOf(panels.reversed()),
                List.copyOf(commands.reversed()),
                List.copyOf(modes.reversed()),
                List.copyOf(dropTargets.reversed()));
    }
}
