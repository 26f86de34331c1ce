/** Bytes that a character refers to, and the catalogue of the packs that supply them. */
@Export
@Version("2.0.0")
@NullMarked
package maquette.api.content;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
