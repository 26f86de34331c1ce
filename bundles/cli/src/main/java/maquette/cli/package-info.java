/** The command line, and the subcommands that need no window. */
@NullMarked
package maquette.cli;

import org.jspecify.annotations.NullMarked;
