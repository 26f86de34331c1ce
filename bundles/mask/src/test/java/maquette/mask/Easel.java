package maquette.mask;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import maquette.api.content.Blob;
import maquette.api.content.Catalogue;
import maquette.api.content.Content;
import maquette.api.content.MissingContent;
import maquette.api.content.Pack;
import maquette.api.mask.Mask;
import maquette.api.mask.Value;
import maquette.api.omnipoint.OmniPoint;
import maquette.api.omnipoint.Triple;
import maquette.deform.Rigs;
import maquette.mesh.Figure;
import maquette.mesh.Mesh;
import maquette.omnipoint.OmniPointService;

/** The service with every built-in type and no packs, and things to try it on. */
final class Easel {
    private Easel() {}

    static MaskService masks() {
        var masks = new MaskService(new OmniPointService(), new NoPacks());
        List.of(
                        new Radial(),
                        new Plane(),
                        new Projection(),
                        new UvImage(),
                        new JointRegion(),
                        new NamedRegion(),
                        new Stripes(),
                        new Spots(),
                        new Clouds(),
                        new Painted(),
                        new Invert(),
                        new Mirror(),
                        new Blur(),
                        new Combine())
                .forEach(masks::addType);
        return masks;
    }

    /** A unit square facing +Z whose u is its x and whose v is its y. */
    static Figure sheet(int side) {
        Figure sheet = Rigs.rigged(Rigs.sheet(side), 4, 0.1f);
        float[] uvs = new float[2 * sheet.points().count()];
        for (int point = 0; point < sheet.points().count(); point++) {
            System.arraycopy(sheet.points().positions(), 3 * point, uvs, 2 * point, 2);
        }
        Mesh mesh = sheet.meshes().getFirst();
        return sheet.withMeshes(List.of(mesh.withVertices(mesh.vertices().withUvs(List.of(uvs)))));
    }

    static Value at(float x, float y, float z) {
        return new Value.Point(new OmniPoint.InWorld(new Triple(x, y, z)));
    }

    static Mask ball(float x, float y, float z, float radius) {
        return Mask.of("radial").with("centre", at(x, y, z)).with("radius", radius);
    }

    static byte[] file(BufferedImage image, String format) {
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A picture whose pixels are these, in two rows. */
    static Value picture(int... greys) {
        var image = new BufferedImage(greys.length / 2, 2, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSamples(0, 0, image.getWidth(), 2, 0, greys);
        return new Value.Picture(new Content.Embedded("picture.png", new Blob(file(image, "png"))));
    }

    private static final class NoPacks implements Catalogue {
        @Override
        public List<Pack> packs() {
            return List.of();
        }

        @Override
        public List<Content.Packed> files(Content.Packed folder) {
            throw new MissingContent(folder, "its pack is not installed");
        }

        @Override
        public Blob read(Content content) {
            return switch (content) {
                case Content.Embedded embedded -> embedded.blob();
                case Content.Packed packed -> throw new MissingContent(packed, "its pack is not installed");
            };
        }

        @Override
        public long revision() {
            return 0;
        }
    }
}
