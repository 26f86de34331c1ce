package maquette.api.shape;

/** How a layer meets the layers under it. */
public enum Blend {
    /** Adds to them. */
    ADD,

    /** Takes their place: at full strength the surface is exactly the layer's shape of the base. */
    REPLACE,

    /** Replaces, with the shape shifted as a whole to meet them where the mask fades, wherever they took that place. */
    GRAFT,

    /**
     * Shares each axis of each point with the other averaged layers, each in proportion to how far it moves it. Alone,
     * or across the others, a layer has its whole effect; layers that push the same way do not pile up.
     */
    AVERAGE
}
