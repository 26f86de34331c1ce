/** Shapes, skinning, delta mush and normals: the service that runs them, and the back ends that it runs them on. */
@Export
@Version("2.1.0")
@NullMarked
package maquette.api.deform;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
