package maquette.mask;

import java.util.ArrayList;
import java.util.List;
import maquette.api.mask.Field;
import maquette.api.mask.Sample;
import maquette.api.mask.Stroke;
import maquette.api.omnipoint.Locator;
import maquette.api.omnipoint.OmniPoint;
import maquette.mesh.Bounds;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Limits;
import maquette.mesh.Rows;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;

/** The segments of some strokes, sorted into a grid so that a sample meets only those near it. */
final class Painting implements Field {
    private static final int MOST_CELLS_A_SIDE = 48;

    /** The way from one dab to the next. Its normal is zero unless it lies on the surface. */
    private record Segment(int order, Stroke stroke, Vector3fc start, Vector3fc span, Vector3fc normal) {

        Bounds reach() {
            Vector3f end = start.add(span, new Vector3f());
            var margin = new Vector3f(Math.min(stroke.radius(), Limits.COORDINATE));
            return new Bounds(
                    start.min(end, new Vector3f()).sub(margin), end.max(start).add(margin));
        }

        float cover(Sample sample) {
            Vector3f away = sample.position().sub(start, new Vector3f());
            float along = Math.clamp(away.dot(span) / Math.max(span.lengthSquared(), Float.MIN_NORMAL), 0, 1);
            float cover = Ramp.disc(
                    stroke.radius(), stroke.hardness(), away.fma(-along, span).length());
            // Paint does not soak through to the far side of an ear or a hand.
            return cover == 0
                    ? 0
                    : cover * Ramp.up(-0.7f, -0.2f, sample.normal().dot(normal));
        }
    }

    private final List<Segment> segments = new ArrayList<>();
    private final Vector3fc origin;
    private final float cell;
    private final Vector3i cells;
    private final Rows entriesOfCell;
    private final IntList segmentOfEntry = new IntList();

    Painting(List<Stroke> strokes, Locator locator) {
        for (int order = 0; order < strokes.size(); order++) {
            addSegments(order, strokes.get(order), locator);
        }
        var corners = new FloatList();
        double volume = 0;
        for (Segment segment : segments) {
            Bounds reach = segment.reach();
            corners.add(reach.min());
            corners.add(reach.max());
            volume += Math.pow(reach.size(), 3) / segments.size();
        }
        Bounds bounds = Bounds.of(corners.toArray());
        origin = bounds.min();
        // A cell a quarter as wide as the mean segment's diagonal bounds the entries, whatever the brushes.
        cell = Math.max(Math.max(bounds.size() / MOST_CELLS_A_SIDE, (float) Math.cbrt(volume) / 4), 1e-9f);
        cells = cellOf(bounds.max()).add(1, 1, 1);
        var cellOfEntry = new IntList();
        for (int segment = 0; segment < segments.size(); segment++) {
            enter(segment, cellOfEntry);
        }
        entriesOfCell = Rows.group(cellOfEntry.toArray(), cells.x * cells.y * cells.z);
    }

    @Override
    public float at(Sample sample) {
        Vector3i at = cellOf(sample.position());
        if (at.x < 0 || at.y < 0 || at.z < 0 || at.x >= cells.x || at.y >= cells.y || at.z >= cells.z) {
            return 0;
        }
        int row = index(at.x, at.y, at.z);
        float paint = 0;
        for (int i = entriesOfCell.start(row), end = entriesOfCell.end(row); i < end; ) {
            Segment first = segment(i);
            float cover = 0;
            for (; i < end && segment(i).order == first.order; i++) {
                cover = Math.max(cover, segment(i).cover(sample));
            }
            float strength = first.stroke.strength();
            paint += cover * strength * (strength > 0 ? 1 - paint : paint);
        }
        return paint;
    }

    private void addSegments(int order, Stroke stroke, Locator locator) {
        List<Matrix4f> frames = locator.frames(stroke.dabs());
        for (int dab = frames.size() == 1 ? 0 : 1; dab < frames.size(); dab++) {
            Vector3f start = frames.get(Math.max(dab - 1, 0)).getTranslation(new Vector3f());
            Vector3f span = frames.get(dab).getTranslation(new Vector3f()).sub(start);
            var normal = new Vector3f();
            if (stroke.dabs().get(dab).kind() == OmniPoint.Kind.SURFACE) {
                frames.get(dab).getColumn(2, normal);
            }
            segments.add(new Segment(order, stroke, start, span, normal));
        }
    }

    private void enter(int segment, IntList cellOfEntry) {
        Bounds reach = segments.get(segment).reach();
        Vector3i low = cellOf(reach.min());
        Vector3i high = cellOf(reach.max());
        for (int x = low.x; x <= high.x; x++) {
            for (int y = low.y; y <= high.y; y++) {
                for (int z = low.z; z <= high.z; z++) {
                    cellOfEntry.add(index(x, y, z));
                    segmentOfEntry.add(segment);
                }
            }
        }
    }

    private Segment segment(int place) {
        return segments.get(segmentOfEntry.get(entriesOfCell.item(place)));
    }

    private Vector3i cellOf(Vector3fc position) {
        Vector3f at = position.sub(origin, new Vector3f()).div(cell).floor();
        return new Vector3i((int) at.x, (int) at.y, (int) at.z);
    }

    private int index(int x, int y, int z) {
        return (x * cells.y + y) * cells.z + z;
    }
}
