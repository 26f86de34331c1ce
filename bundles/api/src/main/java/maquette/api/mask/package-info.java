/** Fields from 0 to 1 over a surface: their values, their types, and the service that evaluates them. */
@Export
@Version("1.2.0")
@NullMarked
package maquette.api.mask;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
