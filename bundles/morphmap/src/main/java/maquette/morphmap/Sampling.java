package maquette.morphmap;

import java.util.List;
import java.util.Map;
import maquette.api.Failure;
import maquette.api.morphmap.MappedShapes;
import maquette.mesh.Offsets;
import maquette.mesh.Vectors;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Reads a set's images at each point's place. shaders/morphmap/apply.comp does the same on a GPU. */
final class Sampling implements MappedShapes {
    /** The u and v of a point that reads nothing. */
    static final float NOWHERE = -1;

    private final OpenSet set;
    private final float[] uvs;

    // Each point's sample in an ordinary image and in a detail image, where it has one.
    private final @Nullable Taps[] taps;
    private final @Nullable Taps[] detailTaps;

    Sampling(OpenSet set, float[] uvs) {
        this.set = set;
        this.uvs = uvs;
        int size = set.index().size();
        var insets = new Insets(set.index().insets(), size);
        taps = new Taps[uvs.length / 2];
        detailTaps = new Taps[taps.length];
        for (int point = 0; point < taps.length; point++) {
            if (uvs[2 * point] != NOWHERE) {
                Taps at = Taps.at(uvs[2 * point], uvs[2 * point + 1], size);
                taps[point] = at;
                detailTaps[point] = insets.enlarge(at).orElse(null);
            }
        }
    }

    @Override
    public List<String> names() {
        return set.index().names();
    }

    @Override
    public Offsets shape(String name) {
        return shape(name, new float[uvs.length / 2]);
    }

    @Override
    public Offsets shape(String name, float[] looseness) {
        return blend(name, Index.Kind.POSITION, Index.Kind.LOOSE_POSITION, looseness);
    }

    @Override
    public Offsets normals(String name, float[] looseness) {
        return blend(name, Index.Kind.NORMAL, Index.Kind.LOOSE_NORMAL, looseness);
    }

    @Override
    public float[] uvs() {
        return uvs.clone();
    }

    private Offsets blend(String name, Index.Kind tight, Index.Kind loose, float[] looseness) {
        if (looseness.length != uvs.length / 2) {
            throw new IllegalArgumentException("Every point needs a looseness");
        }
        Map<Index.Kind, Index.Picture> pictures = set.index().maps().stream()
                .filter(map -> map.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Failure(set.name() + ": there is no map named " + name))
                .pictures();
        float[] tightness = new float[looseness.length];
        for (int point = 0; point < tightness.length; point++) {
            tightness[point] = 1 - looseness[point];
        }
        float[] field = new float[3 * looseness.length];
        add(pictures.get(tight), taps, tightness, field);
        if (tight == Index.Kind.POSITION) {
            add(pictures.get(Index.Kind.DETAIL), detailTaps, tightness, field);
        }
        add(pictures.get(pictures.containsKey(loose) ? loose : tight), taps, looseness, field);
        return Offsets.of(field);
    }

    /** Decodes the image only if some point has a share of it. */
    private void add(Index.@Nullable Picture picture, @Nullable Taps[] places, float[] shares, float[] field) {
        Tile tile = null;
        var value = new Vector3f();
        for (int point = 0; picture != null && point < shares.length; point++) {
            Taps at = places[point];
            if (at != null && shares[point] != 0) {
                tile = tile == null ? set.decode(picture) : tile;
                Vectors.add(field, point, tile.sample(at, value).mul(shares[point]));
            }
        }
    }
}
