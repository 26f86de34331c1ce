/** What the tests of several bundles share: the test data, the outside judges and the launcher. */
@NullMarked
package maquette.testing;

import org.jspecify.annotations.NullMarked;
