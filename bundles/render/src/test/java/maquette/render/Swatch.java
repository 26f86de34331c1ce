package maquette.render;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import maquette.mesh.Figure;
import maquette.mesh.Image;
import maquette.mesh.Influences;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Points;
import maquette.mesh.Skeleton;
import maquette.mesh.Texture;
import maquette.mesh.Vertices;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A square card that faces the camera, to try a material on. Its second UV set is the first upside down. */
final class Swatch {
    final Vector4f colour = new Vector4f(1);
    final Vector3f emissive = new Vector3f();
    final Map<String, Texture> textures = new HashMap<>();
    Material.Alpha alpha = Material.Alpha.OPAQUE;
    List<float[]> vertexColours = List.of();
    float metallic;
    float roughness = 1;
    boolean unlit;
    boolean doubleSided;

    /** Red and green above blue and white. */
    static Image quarters() {
        Color[] colours = {Color.RED, Color.GREEN, Color.BLUE, Color.WHITE};
        return image(64, (x, y) -> colours[x / 32 + 2 * (y / 32)].getRGB());
    }

    static Image flat(Color colour) {
        return image(1, (_, _) -> colour.getRGB());
    }

    static Image image(int side, IntBinaryOperator argbAt) {
        var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, argbAt.applyAsInt(i % side, i / side));
        }
        var png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Image("sample", "image/png", png.toByteArray());
    }

    Figure figure() {
        var points = new Points(new float[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}, Influences.rigid(4, 0));
        var vertices = new Vertices(
                new int[] {0, 1, 2, 3},
                new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
                new float[] {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1},
                List.of(new float[] {0, 1, 1, 1, 1, 0, 0, 0}, new float[] {0, 0, 1, 0, 1, 1, 0, 1}),
                vertexColours,
                Map.of());
        var mesh = new Mesh("card", 0, false, 0, vertices, new int[] {0, 1, 2, 0, 2, 3}, null);
        var material =
                new Material("", colour, metallic, roughness, emissive, alpha, 0.5f, doubleSided, unlit, textures, "");
        return new Figure(Skeleton.still("card"), points, List.of(mesh), List.of(), List.of(material), List.of(), "");
    }
}
