/** The editor's theme and controls, over Dear ImGui. Like it, they are for the main thread, during a frame. */
@Export
@Version("1.1.0")
@NullMarked
package maquette.widgets;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
