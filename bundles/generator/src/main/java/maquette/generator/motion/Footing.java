package maquette.generator.motion;

/**
 * How a foot stands, counted from where it rests.
 *
 * @param lift of its lowest point
 * @param splay turns the toes, and the knee with them, outwards
 * @param heel raises the heel or, if negative, the ball
 * @param toes tips the toes likewise. At 0 they lie flat; equal to {@code heel}, they are in line with the foot.
 */
record Footing(double out, double ahead, double lift, double splay, double heel, double toes) {

    static Footing flat(double out, double ahead, double splay) {
        return new Footing(out, ahead, 0, splay, 0, 0);
    }

    Footing onBall(double degrees) {
        return new Footing(out, ahead, lift, splay, degrees, 0);
    }

    Footing onHeel(double degrees) {
        return lifted(0, -degrees);
    }

    Footing lifted(double height, double degrees) {
        return new Footing(out, ahead, height, splay, degrees, degrees);
    }
}
