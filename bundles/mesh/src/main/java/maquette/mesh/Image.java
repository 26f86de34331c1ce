package maquette.mesh;

/**
 * A picture, still encoded as its file had it, so that an export loses nothing.
 *
 * @param mediaType such as {@code image/png}
 */
public record Image(String name, String mediaType, byte[] bytes) {}
