package maquette.tools.pose;

import imgui.ImGui;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import maquette.api.editor.Box;
import maquette.api.editor.Icon;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.editor.Settings;
import maquette.mesh.Clip;
import maquette.mesh.Place;
import maquette.widgets.Font;
import maquette.widgets.Item;
import maquette.widgets.Paint;
import maquette.widgets.Picker;
import maquette.widgets.Theme;
import maquette.widgets.Widgets;
import org.osgi.service.component.annotations.Component;

/** The choice of clip, buttons that play it either way or freeze it, and a track to scrub. */
@Component
public final class TimelinePanel implements Panel {
    /** The clock gives way to a track that would be shorter. */
    private static final float LEAST_TRACK_EMS = 3;

    @Override
    public String title() {
        return "Timeline";
    }

    @Override
    public Place place() {
        return Place.BOTTOM;
    }

    @Override
    public void draw(Session session) {
        Clip clip = session.clips().get(session.shownClip());
        float duration = clip == null ? 0 : clip.duration();
        Settings settings = session.settings();
        ImGui.beginDisabled(duration == 0);
        boolean backward = settings.playback() == Settings.Playback.BACKWARD;
        if (Widgets.iconToggle("Backward", Icon.BACKWARD, backward)) {
            session.change(settings.withPlayback(backward ? Settings.Playback.FROZEN : Settings.Playback.BACKWARD));
        }
        ImGui.sameLine();
        drawPlayButton(session);
        ImGui.endDisabled();
        ImGui.sameLine();
        drawClips(session);
        ImGui.sameLine(0, Theme.em(1));
        float clockWidth = Paint.width(clock(duration, duration).replaceAll("\\d", "0"));
        float trackWidth = ImGui.getContentRegionAvailX() - clockWidth - Theme.em(1);
        if (trackWidth < Theme.em(LEAST_TRACK_EMS)) {
            drawTrack(session, duration, ImGui.getContentRegionAvailX() - Theme.em(0.4f));
            return;
        }
        drawTrack(session, duration, trackWidth);
        String clock = clock(Math.min(settings.time(), duration), duration);
        Widgets.alignRight(Paint.width(clock));
        ImGui.alignTextToFramePadding();
        Widgets.text(Theme.MUTED, clock);
    }

    private static String clock(float time, float duration) {
        return String.format(Locale.ROOT, "%.2f / %.2f s", time, duration);
    }

    private static void drawPlayButton(Session session) {
        boolean playing = session.settings().playing();
        Box button = Paint.nextItem(Theme.em(2.3f), ImGui.getFrameHeight());
        if (Widgets.area("Play", button)) {
            session.change(session.settings().withPlaying(!playing));
        }
        Widgets.tooltip(playing ? "Freeze" : "Play");
        Paint.fill(button, ImGui.isItemHovered() ? Theme.ACCENT_HOVERED : Theme.ACCENT);
        Font.TITLE.use(() -> Paint.centre(button, Theme.GROUND, (playing ? Icon.PAUSE : Icon.PLAY).glyph()));
    }

    private static void drawClips(Session session) {
        UnaryOperator<String> label = clip -> clip.equals(Settings.NO_CLIP) ? PosePage.REST : clip;
        Picker.field(
                "Clip",
                label.apply(session.shownClip()),
                Math.min(Theme.em(9), 0.55f * ImGui.getContentRegionAvailX()),
                () -> Item.all(
                        Stream.concat(Stream.of(Settings.NO_CLIP), session.clips().keySet().stream())
                                .toList(),
                        label),
                picked -> session.change(session.settings().withClip(picked).withTime(0)));
    }

    private static void drawTrack(Session session, float duration, float width) {
        Box box = Paint.nextItem(Math.max(width, 1), ImGui.getFrameHeight());
        Widgets.area("Track", box);
        if (ImGui.isItemActive()) {
            float fraction = Math.clamp((ImGui.getMousePosX() - box.left()) / box.width(), 0, 1);
            session.change(session.settings().withPlaying(false).withTime(fraction * duration));
        }
        var track = new Box(box.left(), box.middle() - Theme.em(0.12f), box.right(), box.middle() + Theme.em(0.12f));
        Paint.fill(track, Theme.HOVERED);
        if (duration > 0) {
            float fraction = Math.min(session.settings().time() / duration, 1);
            Paint.bar(track, 0, fraction, Theme.ACCENT);
            float radius = Theme.em(ImGui.isItemHovered() || ImGui.isItemActive() ? 0.47f : 0.38f);
            ImGui.getWindowDrawList()
                    .addCircleFilled(box.left() + fraction * box.width(), box.middle(), radius, Theme.TEXT, 24);
        }
    }
}
