/** What a bundle needs to add a panel to the editor. */
@Export
@Version("1.0.0")
@NullMarked
package maquette.api.editor;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
