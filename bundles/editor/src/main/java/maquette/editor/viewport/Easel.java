package maquette.editor.viewport;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import maquette.api.deform.Player;
import maquette.api.deform.Surface;
import maquette.api.editor.Sight;
import maquette.api.render.Camera;
import maquette.api.render.Effect;
import maquette.api.render.Gait;
import maquette.api.render.LookMorph;
import maquette.api.render.Overlay;
import maquette.api.render.Size;
import maquette.api.render.Stage;
import maquette.api.render.View;
import maquette.api.render.Viewport;
import maquette.api.shape.Shaped;
import maquette.editor.document.Frame;
import maquette.editor.document.Puppet;
import maquette.editor.document.Puppeteer;
import maquette.mesh.Bitmap;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Material;
import org.jspecify.annotations.Nullable;

/** Deforms and draws, on a thread of its own, so that the window never waits for either. */
final class Easel implements AutoCloseable {
    private static final float ROOM_TO_MOVE = 0.9f;

    private final Prints prints;
    private final Puppeteer puppeteer = new Puppeteer();
    private @Nullable Deformed deformed;
    private @Nullable Viewport viewport;
    private List<Material> materials = List.of();
    private float floorScale;
    private @Nullable Walk walk;
    private @Nullable Fitted fitted;

    /**
     * All that a picture depends on.
     *
     * @param framing the view to frame, in place of the camera
     * @param sighted whether tools need the surface in main memory
     */
    record Shot(Frame frame, Camera camera, @Nullable View framing, Size size, Stage stage, boolean sighted) {}

    /** A finished picture, with the seconds that it took to deform and in all. */
    record Picture(
            Shot shot,
            Camera camera,
            IntSupplier texture,
            Optional<Sight> sight,
            String backend,
            float deforming,
            float taken) {}

    private record Deformed(
            Frame frame, Surface surface, @Nullable Surface skinned, float seconds) {}

    private record Walk(Clip clip, float speed) {}

    private record Fitted(Overlay.Weights asked, Overlay.Weights weights) {}

    Easel(Prints prints) {
        this.prints = prints;
    }

    Picture paint(Shot shot, Viewport.Quality quality) {
        try {
            return attempt(shot, quality);
        } catch (IllegalStateException _) {
            // The frame's back end has just left with its buffers.
            deformed = null;
            return attempt(shot, quality);
        }
    }

    Bitmap photograph(Shot shot) {
        Deformed now = ready(shot);
        return shot.frame
                .puppet()
                .viewport()
                .picture(shot.frame.pose(), now.surface, shot.camera, shot.size, dressed(shot.stage, now));
    }

    @Override
    public void close() {
        prints.close();
    }

    private Picture attempt(Shot shot, Viewport.Quality quality) {
        long start = System.nanoTime();
        Frame frame = shot.frame;
        Puppet puppet = frame.puppet();
        Deformed now = ready(shot);
        Surface surface = now.surface;
        Camera camera = shot.framing == null
                ? shot.camera
                : puppet.viewport()
                        .frame(frame.pose(), surface, shot.framing, shot.size)
                        .zoom(ROOM_TO_MOVE);
        IntSupplier texture = prints.copy(
                puppet.viewport().draw(frame.pose(), surface, camera, shot.size, quality, dressed(shot.stage, now)));
        Optional<Sight> sight = shot.sighted
                ? Optional.of(new Sight(camera, puppet.evaluation(), frame.pose(), kept(surface.read())))
                : Optional.empty();
        return new Picture(shot, camera, texture, sight, puppet.player().backend(), now.seconds, since(start));
    }

    private Deformed ready(Shot shot) {
        if (deformed == null || !deformed.frame.equals(shot.frame)) {
            deformed = deform(shot.frame);
        }
        Deformed now = deformed;
        follow(shot, now.surface);
        return now;
    }

    private Deformed deform(Frame frame) {
        long start = System.nanoTime();
        Surface surface = puppeteer.deform(frame, frame.puppet().player());
        surface.finish();
        float seconds = since(start);
        Player skinner = frame.puppet().skinner();
        return new Deformed(frame, surface, skinner == null ? null : puppeteer.deform(frame, skinner), seconds);
    }

    /** Gives the viewport the puppet's materials, and a floor of its size. */
    private void follow(Shot shot, Surface surface) {
        Puppet puppet = shot.frame.puppet();
        boolean fresh = !puppet.viewport().equals(viewport);
        if (fresh) {
            viewport = puppet.viewport();
            materials = puppet.binding().figure().materials();
        }
        if (fresh || floorScale != puppet.evaluation().scale()) {
            floorScale = puppet.evaluation().scale();
            puppet.viewport().frame(shot.frame.pose(), surface, View.FRONT, shot.size);
        }
        if (!materials.equals(puppet.form().base().materials())) {
            materials = puppet.form().base().materials();
            puppet.viewport().setMaterials(materials);
        }
    }

    /** The stage with what only the frame knows: the character's look morph, the time, and the way walked. */
    private Stage dressed(Stage stage, Deformed now) {
        Frame frame = now.frame;
        Overlay overlay = switch (stage.overlay()) {
            case Overlay.Weights weights ->
                fitted(weights, frame.puppet().form().base().points().count());
            case Overlay.Joint(int joint)
            when joint >= frame.puppet().form().skeleton().size() -> Overlay.MATERIALS;
            case Overlay other -> now.skinned == null ? other : new Overlay.Mush(now.skinned);
        };
        LookMorph morph = stage.morph().equals(LookMorph.NONE)
                ? frame.puppet().wish().recipe().looks().morph().at(frame.time())
                : stage.morph();
        float speed = stage.has(Effect.GROUND)
                ? frame.clip().map(clip -> speed(frame.puppet(), clip)).orElse(0f)
                : 0;
        return stage.withOverlay(overlay).withMorph(morph).at((float) frame.elapsed(), speed * frame.elapsed());
    }

    /** Weights may leave out the points of props, or be for the figure of a moment ago. */
    private Overlay fitted(Overlay.Weights asked, int points) {
        if (fitted == null || !fitted.asked.equals(asked) || fitted.weights.ofPoint().length != points) {
            fitted = new Fitted(asked, new Overlay.Weights(Arrays.copyOf(asked.ofPoint(), points)));
        }
        return fitted.weights;
    }

    private float speed(Puppet puppet, Clip clip) {
        if (walk == null || !walk.clip.equals(clip)) {
            Shaped form = puppet.form();
            Figure figure = form.base()
                    .withSkeleton(form.skeleton())
                    .withPoints(form.base().points().withPositions(form.positions()));
            walk = new Walk(clip, Gait.speed(figure, clip));
        }
        return walk.speed;
    }

    /** A back end writes its next frame over this one. */
    private static Surface.Host kept(Surface.Host surface) {
        return new Surface.Host(
                surface.layout(), surface.positions().clone(), surface.normals().clone());
    }

    private static float since(long nanos) {
        return (System.nanoTime() - nanos) / 1e9f;
    }
}
