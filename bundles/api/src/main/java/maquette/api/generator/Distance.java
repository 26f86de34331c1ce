package maquette.api.generator;

/** A solid, as a continuous function that is negative inside it and positive outside. It need not be a true distance. */
@FunctionalInterface
public interface Distance {
    double at(double x, double y, double z);
}
