package maquette.packs;

import maquette.api.Failure;
import maquette.api.command.Terminal;

/** What is wrong with a pack or with a file of one. */
final class Refusal extends Failure {
    private static final long serialVersionUID = 1;

    Refusal(Object place, String cause) {
        super(Terminal.printable(place + ": " + cause));
    }
}
