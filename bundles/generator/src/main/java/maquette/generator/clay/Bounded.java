package maquette.generator.clay;

/** A field whose extent is known. */
record Bounded(Ball bounds, Field field) implements Form {

    @Override
    public float distance(float x, float y, float z) {
        return field.distance(x, y, z);
    }
}
