/** Stacks of shape layers, and the rig that follows them. */
@Export
@Version("1.2.0")
@NullMarked
package maquette.api.shape;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
