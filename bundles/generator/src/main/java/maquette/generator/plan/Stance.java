package maquette.generator.plan;

/** How legs stand. */
public enum Stance {
    /** On the whole sole. */
    PLANTIGRADE,
    /** On the toes, with the heel raised as a hock. */
    DIGITIGRADE
}
