package maquette.generator.trim;

import maquette.generator.head.Cranium;
import maquette.generator.plan.Slot;
import maquette.mesh.Figure;

/** The kinds of horns. Each fills both horn sockets of any head, and keeps clear of any ears. */
public enum Horns {
    NONE,
    NUBS,
    SWEPT,
    RAM;

    static final String REGION = "horns";

    /** The part at level 1, 2 or 3. */
    public Figure part(int level) {
        Growth growth = switch (this) {
            case NONE -> new Flush(Cranium.HORN);
            case NUBS -> Horn.NUB;
            case SWEPT -> Horn.SWEPT;
            case RAM -> Horn.RAM;
        };
        return Graft.part(Slot.HORNS, level, growth);
    }
}
