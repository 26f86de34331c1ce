package maquette.texture;

import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.mask.Field;
import maquette.api.mask.Mask;
import maquette.api.mask.Masks;
import maquette.api.texture.Looks;
import maquette.mesh.Faces;
import maquette.mesh.Image;
import maquette.mesh.Lazy;
import maquette.mesh.Material;
import maquette.mesh.Place;
import maquette.mesh.Texels;
import maquette.mesh.Texture;
import org.joml.Matrix2f;
import org.joml.Vector3f;

/**
 * The texels of one material at one size, in the order of their triangles and cut into chunks. A chunk is the unit of
 * work and of caching: it is a small patch of the surface, which most masks miss and most edits leave alone.
 */
final class Canvas {
    static final int CHUNK = 1024;

    private static final int CHUNKS_PER_TASK = 8;

    private final Unwrap unwrap;
    private final Masks masks;
    private final Faces faces;
    private final int side;
    private final Lazy<Texels> texels;
    private final Recent<Mask, Coverage> coverages = new Recent<>();
    private final Recent<Content, Swatch> pictures = new Recent<>();
    private final Recent<Texture, Swatch> textures = new Recent<>();

    /**
     * How large a material's textures should be.
     *
     * @param share the side that its area has earned
     * @param most the side of the largest material
     */
    record Size(int share, int most) {
        /** Short of a preview, a material's own textures are never scaled down. */
        int side(Material ground, int least) {
            int own = most < Looks.USUAL
                    ? 0
                    : ground.textures().values().stream()
                            .mapToInt(texture -> texture.image().side())
                            .max()
                            .orElse(0);
            return Math.max(Math.max(share, Math.min(least, most)), Math.min(own, Looks.LARGEST));
        }
    }

    /** Takes the texels of a chunk that one triangle has, by their numbers in the chunk. */
    interface Run {
        void visit(int triangle, int from, int to);
    }

    Canvas(Unwrap unwrap, int side, Masks masks) {
        this.unwrap = unwrap;
        this.masks = masks;
        faces = new Faces(unwrap.masked());
        this.side = side;
        texels = new Lazy<>(() -> new Texels(unwrap.corners(), side));
    }

    Unwrap unwrap() {
        return unwrap;
    }

    Faces faces() {
        return faces;
    }

    Texels texels() {
        return texels.get();
    }

    int side() {
        return side;
    }

    int chunks() {
        return Math.ceilDiv(texels().ofTriangle().items().length, CHUNK);
    }

    int length(int chunk) {
        return Math.min(CHUNK, texels().ofTriangle().items().length - chunk * CHUNK);
    }

    /** The number in the image of one of a chunk's texels. */
    int texel(int chunk, int index) {
        return texels().ofTriangle().item(chunk * CHUNK + index);
    }

    Place place(int triangle, int chunk, int index) {
        return texels().place(triangle, texel(chunk, index));
    }

    void runs(int chunk, Run run) {
        int length = length(chunk);
        for (int from = 0; from < length; ) {
            int triangle = texels().owner(texel(chunk, from));
            int to = Math.min(length, texels().ofTriangle().end(triangle) - chunk * CHUNK);
            run.visit(triangle, from, to);
            from = to;
        }
    }

    /** Hands every chunk to a worker, on all cores. Each worker stays on one thread. */
    void inParallel(Supplier<IntConsumer> workers) {
        IntStream.range(0, Math.ceilDiv(chunks(), CHUNKS_PER_TASK)).parallel().forEach(task -> {
            IntConsumer worker = workers.get();
            for (int chunk = task * CHUNKS_PER_TASK;
                    chunk < Math.min(chunks(), (task + 1) * CHUNKS_PER_TASK);
                    chunk++) {
                worker.accept(chunk);
            }
        });
    }

    /** The metres between a triangle's texels. */
    float spacing(int triangle) {
        return (float) Math.sqrt(faces.area(triangle, new Vector3f()).length()
                * Math.abs(texels().steps(triangle, new Matrix2f()).determinant()));
    }

    Coverage coverage(Mask mask) {
        return coverages.get(mask, () -> {
            Field field = masks.field(mask, unwrap.masked());
            Map<Mask, Coverage> last = coverages.last();
            return Retouch.of(mask, last.keySet())
                    .map(retouch -> Objects.requireNonNull(last.get(retouch.earlier()))
                            .retouched(field, masks.field(retouch.reach(), unwrap.masked())))
                    .orElseGet(() -> new Coverage(this, field));
        });
    }

    Swatch swatch(Content picture) {
        return pictures.get(picture, () -> Swatch.overTemplate(this, masks.bitmap(picture)));
    }

    Swatch swatch(Texture texture) {
        Image image = texture.image();
        return textures.get(
                texture,
                () -> Swatch.placed(
                        this,
                        image.bitmap()
                                .orElseGet(() ->
                                        masks.bitmap(new Content.Embedded(image.name(), new Blob(image.bytes())))),
                        texture));
    }

    /** Drops the masks and pictures that nobody has asked for since the last call. */
    void forgetUnused() {
        coverages.turn();
        pictures.turn();
        textures.turn();
    }
}
