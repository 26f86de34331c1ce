/** glTF 2.0, as .glb and .gltf. */
@NullMarked
package maquette.format.gltf;

import org.jspecify.annotations.NullMarked;
