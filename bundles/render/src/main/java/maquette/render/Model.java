package maquette.render;

import static org.lwjgl.opengl.GL41C.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import maquette.api.deform.Layout;
import maquette.api.deform.Surface;
import maquette.api.gpu.Handle;
import maquette.api.gpu.Shader;
import maquette.api.render.Overlay;
import maquette.mesh.Figure;
import maquette.mesh.Image;
import maquette.mesh.Material;
import maquette.mesh.Mesh;
import maquette.mesh.Pose;
import maquette.mesh.Shading;
import maquette.mesh.Wedges;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A figure on the GPU. Any thread may make one and change its materials; drawing is for the GPU thread. */
final class Model {
    private record Piece(Geometry geometry, Look look) {}

    private final Handles handles;
    private final Programs programs;
    private final Images images;
    private final List<Geometry> geometries;
    private final Feed positions;
    private final Feed normals;
    private final Paint paint;
    private List<Piece> pieces = List.of();
    private @Nullable Layout layout;

    Model(Handles handles, Programs programs, Figure figure, Wedges wedges, Images images) {
        this.handles = handles;
        this.programs = programs;
        this.images = images;
        List<Shading> shadings = Shading.of(figure, wedges);
        geometries = handles.gpu().call(() -> geometries(handles, figure, wedges, shadings));
        positions = new Feed(handles, Unit.POSITIONS);
        normals = new Feed(handles, Unit.WEDGE_NORMALS);
        paint = new Paint(handles, figure.points());
        setMaterials(figure.materials());
    }

    /** All that is drawn of a figure. */
    private static List<Geometry> geometries(Handles handles, Figure figure, Wedges wedges, List<Shading> shadings) {
        List<Geometry> all = new ArrayList<>();
        for (int index = 0; index < shadings.size(); index++) {
            Mesh mesh = figure.meshes().get(index);
            if (mesh.triangleCount() > 0 && !mesh.hidden()) {
                var skin = new MeshGeometry(handles, figure, wedges, index, shadings.get(index));
                all.add(skin);
                mesh.tufts().forEach(tufts -> all.add(new TuftGeometry(handles, figure, skin, tufts)));
            }
        }
        return all;
    }

    /** The texture of an image in sRGB, which is good until the materials change. */
    Optional<Handle> picture(Image image) {
        return images.texture(image, true);
    }

    void setMaterials(List<Material> materials) {
        List<Piece> before = pieces;
        pieces = geometries.stream().map(geometry -> dress(geometry, materials)).toList();
        before.forEach(piece -> handles.free(piece.look.block()));
        images.freeUnasked();
    }

    /** Takes a frame of a deformer, and binds it. A device's buffers are drawn where they are. */
    @SuppressWarnings("ReferenceEquality")
    void move(Pose pose, Surface surface, Overlay overlay, float figureSize) {
        Layout next = surface.layout();
        if (next != layout) {
            layout = next;
            geometries.forEach(geometry -> geometry.follow(next));
        }
        geometries.forEach(geometry -> geometry.move(pose));
        switch (surface) {
            case Surface.Device device -> {
                positions.bind(device.positions(), device.positionsOffset(), next.pointSlots());
                normals.bind(device.normals(), device.normalsOffset(), next.wedgeSlots());
            }
            case Surface.Host host -> {
                positions.upload(host.positions()).bind(GL_RGBA32F);
                normals.upload(host.normals()).bind(GL_RGBA32F);
            }
        }
        paint.show(overlay, surface, figureSize);
    }

    void castShadow(Setup setup, int light) {
        for (Piece piece : pieces) {
            programs.use(piece.look.caster(piece.geometry.vertexStage(), setup));
            glUniform1i(programs.uniform("caster"), light);
            if (setup.fine()) {
                draw(piece);
            } else {
                // Half the triangles, for the loss of the shadows of open surfaces that are lit from behind.
                drawCulled(piece);
            }
        }
    }

    void drawSolid(Setup setup) {
        for (Piece piece : pieces) {
            programs.use(lit(piece, setup));
            drawCulled(piece);
        }
    }

    /** Blends from far to near: by mesh, and within one the back faces first. */
    void drawTranslucent(Setup setup, Vector3fc eye) {
        List<Piece> farToNear = pieces.stream()
                .filter(piece -> piece.look.isTranslucent())
                .sorted(Comparator.comparingDouble(
                        piece -> -piece.geometry.centre().distance(eye)))
                .toList();
        glEnable(GL_CULL_FACE);
        for (Piece piece : farToNear) {
            programs.use(lit(piece, setup).define("TRANSLUCENT"));
            if (piece.look.material().doubleSided()) {
                glCullFace(GL_FRONT);
                draw(piece);
                glCullFace(GL_BACK);
            }
            draw(piece);
        }
        glDisable(GL_CULL_FACE);
    }

    void drawWires() {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        for (Piece piece : pieces) {
            programs.use(
                    Programs.shader(piece.geometry.vertexStage(), "wire.frag").define("OUTLINE"));
            drawCulled(piece);
        }
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    private Piece dress(Geometry geometry, List<Material> materials) {
        Mesh mesh = geometry.mesh();
        Material material = mesh.material() == Mesh.NO_MATERIAL ? Look.CLAY : materials.get(mesh.material());
        return new Piece(geometry, new Look(material, mesh.vertices(), images, handles));
    }

    private Shader lit(Piece piece, Setup setup) {
        return paint.onto(piece.look.lit(piece.geometry.vertexStage(), setup));
    }

    private void drawCulled(Piece piece) {
        if (!piece.look.material().doubleSided()) {
            glEnable(GL_CULL_FACE);
        }
        draw(piece);
        glDisable(GL_CULL_FACE);
    }

    private void draw(Piece piece) {
        piece.look.bind();
        piece.geometry.draw(programs);
    }
}
