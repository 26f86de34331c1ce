/** Places that survive reshaping and posing, and the service that finds them. */
@Export
@Version("1.0.0")
@NullMarked
package maquette.api.omnipoint;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
