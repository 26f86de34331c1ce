package maquette.mesh;

import org.joml.Matrix4fc;

/**
 * A node of the skeleton. Names may repeat, or be empty.
 *
 * @param parent the index of an earlier joint, or {@link #NO_PARENT}
 * @param rest where the joint stands in the figure's own pose, which need not be the bind pose
 * @param inverseBind from the figure's space to the joint's, in the bind pose
 * @param bone true for the joints of the rig proper; false for groups and the nodes that hold meshes
 */
public record Joint(String name, int parent, Transform rest, Matrix4fc inverseBind, boolean bone) {
    public static final int NO_PARENT = -1;
}
