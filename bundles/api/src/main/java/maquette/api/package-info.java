/** What all of Maquette's services share. */
@Export
@Version("1.1.0")
@NullMarked
package maquette.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
