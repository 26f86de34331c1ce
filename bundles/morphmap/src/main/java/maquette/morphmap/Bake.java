package maquette.morphmap;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maquette.api.morphmap.MorphMapBaker.Settings;
import maquette.mesh.Bounds;
import maquette.mesh.Faces;
import maquette.mesh.Normals;
import maquette.mesh.Offsets;
import org.joml.Vector3fc;

/** Makes the images of any number of shapes of one figure. Any thread may use it. */
final class Bake {
    // Skin must be right even where vertices crowd. Cloth and normals need not.
    private static final int EXACT_SWEEPS = 40;
    private static final int ROUGH_SWEEPS = 4;

    /** A smaller change of a unit normal is rounding. */
    private static final float LEAST_TURN = 1e-4f;

    /** A miss that is worth an inset, as a fraction of the figure's size: 0.04 mm on a person. */
    private static final float LEAST_MISS = 2e-5f;

    private final Faces faces;
    private final Settings settings;
    private final float tolerance;
    private final Canvas canvas;
    private final Drape drape;
    private final float[] drapeNormals;

    /** A tile as a file, which shows {@code frame}. */
    record Encoded(float range, Crop frame, byte[] png) {}

    /** A map's images before its detail, and what they miss at each pin. */
    record Draft(Map<Index.Kind, Encoded> images, Offsets miss) {}

    /** A map's images, and the furthest that it puts a point from where its shape does, if that is notable. */
    record Images(Map<Index.Kind, Encoded> byKind, float error) {}

    Bake(Faces faces, Layout layout, Settings settings) {
        this.faces = faces;
        this.settings = settings;
        tolerance = LEAST_MISS * Bounds.of(faces.positions()).size();
        canvas = new Canvas(faces, layout, settings.size());
        drape = new Drape(faces);
        drapeNormals = Normals.smooth(drape.positions(), faces.corners());
    }

    /** The map of three floats for each point. */
    Draft shape(float[] offsets) {
        var images = new EnumMap<Index.Kind, Encoded>(Index.Kind.class);
        Tile tight = canvas.paint(offsets, EXACT_SWEEPS);
        Offsets miss = canvas.pins().miss(offsets, tight, tolerance);
        images.put(Index.Kind.POSITION, encode(tight));
        float[] normals = normals(faces.positions(), offsets);
        images.put(Index.Kind.NORMAL, turns(faces.normals(), normals));
        float[] loose = drape.follow(offsets, normals);
        images.put(
                Index.Kind.LOOSE_POSITION,
                encode(canvas.paint(loose, ROUGH_SWEEPS).coarse()));
        images.put(Index.Kind.LOOSE_NORMAL, turns(drapeNormals, normals(drape.positions(), loose)));
        return new Draft(images, miss);
    }

    Details details(List<Draft> drafts) {
        return new Details(canvas.pins(), drafts.stream().map(Draft::miss).toList(), settings.size());
    }

    Images finish(Draft draft, Details details) {
        var images = new EnumMap<>(draft.images());
        Optional<Tile> detail = details.paint(draft.miss());
        detail.ifPresent(tile -> images.put(Index.Kind.DETAIL, encode(tile)));
        return new Images(images, details.worstError(draft.miss(), detail));
    }

    /** The figure's own positions, measured from an origin. */
    Encoded rest(Vector3fc origin) {
        float[] field = faces.positions().clone();
        for (int i = 0; i < field.length; i++) {
            field[i] -= origin.get(i % 3);
        }
        return encode(canvas.paint(field, ROUGH_SWEEPS));
    }

    private float[] normals(float[] positions, float[] offsets) {
        float[] shaped = positions.clone();
        for (int i = 0; i < shaped.length; i++) {
            shaped[i] += offsets[i];
        }
        return Normals.smooth(shaped, faces.corners());
    }

    private Encoded turns(float[] before, float[] after) {
        float[] turns = new float[before.length];
        for (int i = 0; i < turns.length; i++) {
            float turn = after[i] - before[i];
            turns[i] = Math.abs(turn) < LEAST_TURN ? 0 : turn;
        }
        return encode(canvas.paint(turns, ROUGH_SWEEPS).coarse());
    }

    private Encoded encode(Tile tile) {
        Crop frame = settings.packed() ? tile.crop() : Crop.whole(settings.size());
        return new Encoded(tile.range(), frame, PngEncoder.encode(tile, frame));
    }
}
