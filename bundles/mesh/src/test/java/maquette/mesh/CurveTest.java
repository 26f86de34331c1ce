package maquette.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import maquette.mesh.Curve.Interpolation;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;

class CurveTest {
    @Test
    void holdsItsEndsAndStepsAtAKey() {
        var curve = new Curve(Interpolation.STEP, 1, new float[] {1, 2, 3}, new float[] {10, 20, 30});
        assertThat(List.of(0f, 1.99f, 2f, 9f).stream().map(time -> at(curve, time)[0]))
                .containsExactly(10f, 10f, 20f, 30f);
    }

    @Test
    void blendsLinearlyBetweenUnevenKeys() {
        var curve = new Curve(Interpolation.LINEAR, 1, new float[] {0, 1, 5}, new float[] {0, 2, 10});
        assertThat(at(curve, 2)[0]).isCloseTo(4, within(1e-6f));
    }

    @Test
    void turnsAtAnEvenRateTheShortWay() {
        var end = new Quaternionf().rotateY(2.8f);
        var curve = new Curve(
                Interpolation.LINEAR, 4, new float[] {0, 1}, new float[] {0, 0, 0, 1, -end.x, -end.y, -end.z, -end.w});
        var quarter = new Quaternionf().rotateY(0.7f);
        assertThat(at(curve, 0.25f)).containsExactly(new float[] {0, quarter.y, 0, quarter.w}, within(1e-6f));
    }

    @Test
    void followsACubicExactly() {
        // t³ from 1 to 3, whose slopes there are 3 and 27.
        var curve = new Curve(Interpolation.CUBIC, 1, new float[] {1, 3}, new float[] {0, 1, 3, 27, 27, 0});
        assertThat(at(curve, 1.5f)[0]).isCloseTo(3.375f, within(1e-5f));
    }

    @Test
    void neutralKochanekBartelsKeysMakeCatmullRom() {
        Curve curve = KochanekBartels.curve(List.of(key(0, 1), key(1, 3), key(2, 2), key(3, 7)));
        assertThat(at(curve, 1.5f)[0]).isCloseTo((-1 + 9 * 3 + 9 * 2 - 7) / 16f, within(1e-6f));
    }

    @Test
    void steadyMotionStaysSteadyOverUnevenKeys() {
        Curve curve = KochanekBartels.curve(List.of(key(0, 0), key(0.5f, 1), key(3, 6), key(4, 8)));
        for (float time : new float[] {0.1f, 1, 3.7f}) {
            assertThat(at(curve, time)[0]).isCloseTo(2 * time, within(1e-5f));
        }
    }

    @Test
    void tensionStopsContinuityCornersAndBiasOvershoots() {
        assertThat(slopesAtMiddle(1, 0, 0)).containsExactly(new float[] {0, 0}, within(0.02f));
        assertThat(slopesAtMiddle(0, -1, 0)).containsExactly(new float[] {1, 3}, within(0.02f));
        assertThat(slopesAtMiddle(0, 0, 1)).containsExactly(new float[] {1, 1}, within(0.02f));
        assertThat(slopesAtMiddle(0, 0, -1)).containsExactly(new float[] {3, 3}, within(0.02f));
    }

    @Test
    void kochanekBartelsRotationsIgnoreTheSignOfAKey() {
        Curve curve = KochanekBartels.curve(List.of(key(0, 0, 0, 0, 1), key(1, 0, 0, 0, -1)));
        assertThat(at(curve, 0.5f)).containsExactly(new float[] {0, 0, 0, 1}, within(1e-6f));
    }

    /** Arriving at and leaving a key that lies between chords of slope 1 and 3. */
    private static float[] slopesAtMiddle(float tension, float continuity, float bias) {
        var middle = new KochanekBartels(1, new float[] {1}, tension, continuity, bias);
        Curve curve = KochanekBartels.curve(List.of(key(0, 0), middle, key(2, 4)));
        return new float[] {(1 - at(curve, 0.999f)[0]) * 1000, (at(curve, 1.001f)[0] - 1) * 1000};
    }

    private static KochanekBartels key(float time, float... value) {
        return new KochanekBartels(time, value, 0, 0, 0);
    }

    private static float[] at(Curve curve, float time) {
        float[] value = new float[curve.width()];
        curve.sample(time, value);
        return value;
    }
}
