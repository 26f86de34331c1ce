package maquette.editor;

import imgui.ImDrawList;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import maquette.api.editor.Panel;
import maquette.api.editor.Session;
import maquette.api.editor.Settings;
import maquette.mesh.Clip;
import org.osgi.service.component.annotations.Component;

/** The choice of clip, a button that plays it, and a track to scrub. */
@Component
public final class TimelinePanel implements Panel {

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
        List<Clip> clips = session.figure().clips();
        int clip = session.settings().clip();
        float duration = clip == Settings.NO_CLIP ? 0 : clips.get(clip).duration();

        ImGui.beginDisabled(clip == Settings.NO_CLIP);
        drawPlayButton(session);
        ImGui.endDisabled();
        ImGui.sameLine();
        drawClips(session, clips);
        ImGui.sameLine(0, Theme.em(1));
        float clockWidth = Widgets.width(clock(duration, duration).replaceAll("\\d", "0"));
        drawTrack(session, duration, ImGui.getContentRegionAvailX() - clockWidth - Theme.em(1));
        String clock = clock(session.settings().time(), duration);
        Widgets.alignRight(Widgets.width(clock));
        Widgets.text(Theme.MUTED, clock);
    }

    private static String clock(float time, float duration) {
        return String.format(Locale.ROOT, "%.2f / %.2f s", time, duration);
    }

    private static void drawPlayButton(Session session) {
        boolean playing = session.settings().playing();
        if (Widgets.mainButton("##play", Theme.em(2.3f), ImGui.getFrameHeight())) {
            session.change(session.settings().withPlaying(!playing));
        }
        Box button = Box.ofLastItem();
        ImDrawList paint = ImGui.getWindowDrawList();
        float x = Math.round(button.centre());
        float y = Math.round(button.middle());
        float half = Theme.em(0.35f);
        if (playing) {
            paint.addRectFilled(x - half + 1, y - half, x - half / 3, y + half, Theme.GROUND);
            paint.addRectFilled(x + half / 3, y - half, x + half - 1, y + half, Theme.GROUND);
        } else {
            paint.addTriangleFilled(x - 0.7f * half, y - half, x + half, y, x - 0.7f * half, y + half, Theme.GROUND);
        }
    }

    private static void drawClips(Session session, List<Clip> clips) {
        List<String> names = new ArrayList<>(List.of(clips.isEmpty() ? "No clips" : "Rest pose"));
        clips.forEach(clip -> names.add(clip.name().isBlank() ? "Clip " + (names.size() - 1) : clip.name()));
        int current = session.settings().clip() + 1;
        Widgets.choice("clip", Theme.em(10), names.get(current), names, current)
                .ifPresent(picked -> session.change(session.settings().withClip(picked - 1)));
    }

    private static void drawTrack(Session session, float duration, float width) {
        ImGui.invisibleButton("track", Math.max(width, 1), ImGui.getFrameHeight());
        Box box = Box.ofLastItem();
        if (ImGui.isItemActive()) {
            float fraction = Math.clamp((ImGui.getMousePosX() - box.left()) / box.width(), 0, 1);
            session.change(session.settings().withPlaying(false).withTime(fraction * duration));
        }
        var track = new Box(box.left(), box.middle() - Theme.em(0.12f), box.right(), box.middle() + Theme.em(0.12f));
        track.fill(1, Theme.HOVERED);
        if (duration > 0) {
            float fraction = session.settings().time() / duration;
            track.fill(fraction, Theme.ACCENT);
            float radius = Theme.em(ImGui.isItemHovered() || ImGui.isItemActive() ? 0.47f : 0.38f);
            ImGui.getWindowDrawList()
                    .addCircleFilled(box.left() + fraction * box.width(), box.middle(), radius, Theme.TEXT, 24);
        }
    }
}
