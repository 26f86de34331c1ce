package maquette.texture;

import java.util.Arrays;
import maquette.api.mask.Field;
import maquette.api.mask.Sample;
import maquette.mesh.Lazy;
import maquette.mesh.Texels;
import org.jspecify.annotations.Nullable;

/** A field at the texels of a canvas, in 16 bits so that heights show no terraces. A chunk is found when first wanted. */
final class Coverage {
    static final float UNIT = 1f / Character.MAX_VALUE;

    private static final char[] NOTHING = new char[Canvas.CHUNK];

    private final Canvas canvas;
    private final Field field;
    private final Lazy<char[] @Nullable []> chunks;

    Coverage(Canvas canvas, Field field) {
        this.canvas = canvas;
        this.field = field;
        chunks = new Lazy<>(() -> new char[canvas.chunks()][]);
    }

    /** That of a field which is this one's wherever {@code reach} is 0. They share the chunks that it misses. */
    Coverage retouched(Field other, Field reach) {
        var changed = new Coverage(canvas, sample -> reach.at(sample) > 0 ? 1 : 0);
        var next = new Coverage(canvas, other);
        canvas.inParallel(
                () -> chunk -> next.chunks.get()[chunk] = changed.touches(chunk) ? null : chunks.get()[chunk]);
        return next;
    }

    boolean touches(int chunk) {
        return of(chunk) != NOTHING;
    }

    /** One thread at a time asks for any one chunk. */
    char[] of(int chunk) {
        char[] known = chunks.get()[chunk];
        if (known == null) {
            known = evaluate(chunk);
            chunks.get()[chunk] = known;
        }
        return known;
    }

    private char[] evaluate(int chunk) {
        char[] weights = new char[Canvas.CHUNK];
        var sample = new Sample(canvas.faces());
        Texels texels = canvas.texels();
        int[] numbers = texels.ofTriangle().items();
        canvas.runs(chunk, (triangle, from, to) -> {
            Field local = field.on(triangle);
            if (local instanceof Field.Even(float weight)) {
                Arrays.fill(weights, from, to, quantised(weight));
                return;
            }
            sample.setSpacing(canvas.spacing(triangle));
            for (int index = from; index < to; index++) {
                sample.moveTo(texels.place(triangle, numbers[chunk * Canvas.CHUNK + index]));
                weights[index] = quantised(local.at(sample));
            }
        });
        return Arrays.equals(weights, NOTHING) ? NOTHING : weights;
    }

    private static char quantised(float weight) {
        return (char) (weight * Character.MAX_VALUE + 0.5f);
    }
}
