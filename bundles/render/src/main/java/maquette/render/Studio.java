package maquette.render;

import static org.lwjgl.opengl.GL43C.*;

import java.util.List;
import maquette.api.gpu.Handle;
import maquette.api.render.Camera;
import maquette.api.render.Size;
import maquette.api.render.Viewport.Quality;
import org.joml.Matrix3f;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The passes of a frame: measure the figure, cast its shadows, then draw it and the backdrop. For the GPU thread. */
final class Studio {
    static final int LAMP_SHADOW_UNIT = MapSlot.COUNT;
    static final int SKY_SHADOW_UNIT = MapSlot.COUNT + 1;

    private static final Size FLOOR_TEXELS = new Size(160, 160);
    private static final int STAGE_BYTES = 48;
    private static final int CAMERA_FLOATS = 20;

    /** The near plane, as a fraction of the distance to the target. There is no far plane. */
    private static final float NEAR = 0.03f;

    /** In a close-up, shadows are cast this many times as wide as the picture, and so in finer detail. */
    private static final float SHADOW_MARGIN = 1.5f;

    private final Programs programs;
    private final Model model;
    private final ShadowMaps lamps;
    private final ShadowMaps sky;
    private final Handle stage;
    private final Handle scene;
    private final Sheet grainyFloor;
    private final Sheet floorShade;
    private final float[] sceneFloats = new float[CAMERA_FLOATS + 16 * (Lights.FIRST_SKY + Lights.SKY_COUNT)];

    Studio(Handles handles, Programs programs, Model model) {
        this.programs = programs;
        this.model = model;
        lamps = new ShadowMaps(handles, LAMP_SHADOW_UNIT, Lights.KEY, Lights.RIM + 1, 1024);
        sky = new ShadowMaps(handles, SKY_SHADOW_UNIT, Lights.FIRST_SKY, Lights.SKY_COUNT, 512);
        stage = handles.buffer(STAGE_BYTES);
        scene = handles.buffer(sceneFloats);
        grainyFloor = new Sheet(handles);
        grainyFloor.allocate(GL_R8, FLOOR_TEXELS);
        floorShade = new Sheet(handles);
        floorShade.allocate(GL_R8, FLOOR_TEXELS);
    }

    /** Does all that the tiles of a picture share. */
    void light(Camera camera, Size size, float floor, Quality quality) {
        measure(camera, size, floor);
        List<Matrix4f> lights = Lights.around(camera);
        for (int light = 0; light < lights.size(); light++) {
            lights.get(light).get(sceneFloats, CAMERA_FLOATS + 16 * light);
        }
        bindScene();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        lamps.draw(model, 1 + (quality == Quality.FINE ? Lights.RIM : Lights.KEY));
        sky.draw(model, quality == Quality.FINE ? Lights.SKY_COUNT : 0);
        glDisable(GL_DEPTH_TEST);
        shadeFloor(quality);
    }

    private void shadeFloor(Quality quality) {
        grainyFloor.bindTarget();
        glViewport(0, 0, FLOOR_TEXELS.width(), FLOOR_TEXELS.height());
        lamps.bindDepths();
        sky.bindDepths();
        programs.use(Programs.FLOOR, quality);
        programs.coverTarget();
        floorShade.bindTarget();
        grainyFloor.bindTexture();
        programs.use(Programs.BLUR);
        programs.coverTarget();
    }

    /** Draws into the current target. */
    void draw(Camera camera, Tile tile, Quality quality) {
        Vector3f eye = camera.eye();
        Matrix3x2f pictureFromClip = tile.pictureFromClip();
        Matrix4f clipFromEye = new Matrix4f()
                .set(pictureFromClip.invert(new Matrix3x2f()).get4x4(new float[16]))
                .perspective(
                        2 * (float) Math.atan(Camera.SPREAD),
                        tile.picture().aspect(),
                        NEAR * camera.distance(),
                        Float.POSITIVE_INFINITY)
                .mul(new Matrix4f(camera.axes().transpose()));
        clipFromEye.get(sceneFloats);
        System.arraycopy(new float[] {eye.x, eye.y, eye.z}, 0, sceneFloats, 16, 3);
        bindScene();
        lamps.bindComparison();
        sky.bindComparison();

        glEnable(GL_DEPTH_TEST);
        model.drawSolid(quality);
        drawBackdrop(camera, tile.picture(), pictureFromClip);
        model.drawTranslucent(quality, eye);
        glDisable(GL_DEPTH_TEST);
        // Left bound, a sampler would override the filters of whoever uses the first unit next.
        glBindSampler(0, 0);
    }

    private void measure(Camera camera, Size size, float floor) {
        Vector3fc target = camera.target();
        float radius = SHADOW_MARGIN * Camera.SPREAD * camera.distance() * Math.max(1, size.aspect());
        programs.use(Programs.MEASURE);
        model.bindPoints();
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, stage.name());
        glUniform1ui(0, model.pointCount());
        glUniform4f(1, target.x(), target.y(), target.z(), radius);
        glUniform1f(2, floor);
        glDispatchCompute(1, 1, 1);
        glMemoryBarrier(GL_UNIFORM_BARRIER_BIT);
    }

    private void drawBackdrop(Camera camera, Size picture, Matrix3x2f pictureFromClip) {
        Matrix3f rayFromClip = camera.axes()
                .scale(Camera.SPREAD * picture.aspect(), Camera.SPREAD, -1)
                .mul(new Matrix3f().set(pictureFromClip.get3x3(new float[9])));
        programs.use(Programs.BACKDROP);
        glUniformMatrix3fv(0, false, rayFromClip.get(new float[9]));
        glUniformMatrix3x2fv(1, false, pictureFromClip.get(new float[6]));
        floorShade.bindTexture();
        programs.coverTarget();
    }

    private void bindScene() {
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, stage.name());
        glBindBufferBase(GL_UNIFORM_BUFFER, 1, scene.name());
        glBufferData(GL_UNIFORM_BUFFER, sceneFloats, GL_STREAM_DRAW);
    }
}
