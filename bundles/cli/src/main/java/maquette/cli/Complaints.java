package maquette.cli;

final class Complaints {
    private Complaints() {}

    static String about(Throwable problem) {
        return problem.getMessage() == null ? problem.toString() : problem.getMessage();
    }
}
