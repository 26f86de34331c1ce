package maquette.format.obj;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import maquette.api.files.Source;
import maquette.mesh.FloatList;
import maquette.mesh.IntList;
import maquette.mesh.Limits;

/** All that an OBJ file lists, with every index counted from 0 and known to be in range. */
final class Listing {
    static final int NONE = -1;

    /** The smoothing group of faces that are each shaded alone. */
    static final int FLAT = 0;

    private static final int MOST_LOSSES_NAMED = 5;
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan|inf)");

    final Pool positions = new Pool("v", 3);
    final Pool uvs = new Pool("vt", 2);
    final Pool normals = new Pool("vn", 3);

    /** As written, four for each position up to the last that has a colour. NaN where there is none. */
    final FloatList colours = new FloatList();

    final Map<Part, Faces> parts = new LinkedHashMap<>();
    final Set<String> libraries = new LinkedHashSet<>();

    private final Statements in;
    private final SortedSet<String> lost = new TreeSet<>();
    private final Map<String, Integer> smoothingGroups = new HashMap<>();
    private Part part = new Part("", "", "");
    private int smoothing = 1;
    private long triangles;
    private boolean damagedNormals;

    /** The faces that become one mesh. Any of the names may be empty. */
    record Part(String object, String group, String material) {}

    /** @param corners a position, a UV and a normal for each */
    record Faces(IntList corners, IntList sizes, IntList smoothing, IntList lines) {}

    /** The values of one keyword. A face may name one that comes later, so the highest index is judged at the end. */
    final class Pool {
        final FloatList values = new FloatList();
        private final String keyword;
        private final int width;
        private int highest;
        private int lineOfHighest;

        Pool(String keyword, int width) {
            this.keyword = keyword;
            this.width = width;
        }

        int count() {
            return values.size() / width;
        }

        private int index(String corner, int start, int end) {
            int index;
            try {
                index = Integer.parseInt(corner, start, end, 10);
            } catch (NumberFormatException _) {
                throw in.failure(Statements.quote(corner) + " is not a corner such as 3, 3/7, 3//5 or 3/7/5");
            }
            if (index == 0 || index < -count()) {
                throw in.failure(outOfRange(index));
            }
            if (index > highest) {
                highest = index;
                lineOfHighest = in.lineNumber();
            }
            return index > 0 ? index - 1 : count() + index;
        }

        /** Some exporters write 0 for none. */
        private int optionalIndex(String corner, int start, int end) {
            return start >= end || (end == start + 1 && corner.charAt(start) == '0') ? NONE : index(corner, start, end);
        }

        private void check(Source source) {
            if (highest > count()) {
                throw source.failure("line " + lineOfHighest, outOfRange(highest));
            }
        }

        private String outOfRange(int index) {
            return "index " + index + " is out of range: there are " + count() + " '" + keyword
                    + "' lines, counted from 1";
        }
    }

    Listing(Source source) {
        in = new Statements(source);
        while (in.next()) {
            read();
        }
        List.of(positions, uvs, normals).forEach(pool -> pool.check(source));
        if (parts.isEmpty()) {
            throw source.failure("", "there are no faces in it, so it is no OBJ mesh, or is cut short");
        }
        if (damagedNormals) {
            source.note("normals that are NaN or infinite were computed anew");
        }
        if (!lost.isEmpty()) {
            source.note("left out, as a figure cannot hold them: " + String.join(", ", lost));
        }
    }

    private void read() {
        switch (in.keyword()) {
            case "v" -> readPosition();
            case "vt" -> {
                uvs.values.add(in.number());
                uvs.values.add(1 - in.number(0));
            }
            case "vn" -> readNormal();
            case "f" -> readFace();
            case "o" -> part = new Part(in.rest(), "", part.material);
            case "g" -> part = new Part(part.object, in.rest(), part.material);
            case "usemtl" ->
                part = new Part(part.object, part.group, in.rest().equals(Mtl.NO_MATERIAL) ? "" : in.rest());
            case "mtllib" -> libraries.addAll(List.of(in.rest().split("(?i)(?<=\\.mtl\"?)\\s+", -1)));
            case "s" -> smoothing = smoothingGroup(in.word());
            case "l" -> lost.add("lines");
            case "p" -> lost.add("points");
            default -> {
                if (lost.size() < MOST_LOSSES_NAMED) {
                    lost.add(Statements.quote(in.keyword()) + " statements");
                }
            }
        }
    }

    private void readPosition() {
        if (positions.count() == Limits.VERTICES) {
            throw in.failure("there are more vertices than the limit of " + Limits.VERTICES);
        }
        for (int axis = 0; axis < 3; axis++) {
            positions.values.add(in.number());
        }
        // A fourth number alone is a weight, which only curves use.
        float red = in.number(Float.NaN);
        if (in.hasWord()) {
            while (colours.size() < 4 * (positions.count() - 1)) {
                colours.add(Float.NaN);
            }
            colours.add(red);
            colours.add(in.number());
            colours.add(in.number());
            colours.add(in.number(Float.NaN));
        }
    }

    private void readNormal() {
        boolean damaged = NOT_FINITE.matcher(in.peek()).lookingAt();
        damagedNormals |= damaged;
        for (int axis = 0; axis < 3; axis++) {
            normals.values.add(damaged ? 0 : in.number());
        }
    }

    private void readFace() {
        Faces faces =
                parts.computeIfAbsent(part, _ -> new Faces(new IntList(), new IntList(), new IntList(), new IntList()));
        int size = 0;
        for (; in.hasWord(); size++) {
            String corner = in.word();
            int first = slash(corner, 0);
            int second = slash(corner, first + 1);
            faces.corners.add(positions.index(corner, 0, first));
            faces.corners.add(uvs.optionalIndex(corner, first + 1, second));
            faces.corners.add(normals.optionalIndex(corner, second + 1, corner.length()));
        }
        if (size < 3) {
            throw in.failure("a face needs three corners, and this has " + size + ". Is the file cut short?");
        }
        triangles += size - 2;
        if (triangles > Limits.TRIANGLES) {
            throw in.failure("there are more triangles than the limit of " + Limits.TRIANGLES);
        }
        faces.sizes.add(size);
        faces.smoothing.add(smoothing);
        faces.lines.add(in.lineNumber());
    }

    private static int slash(String corner, int from) {
        int slash = corner.indexOf('/', from);
        return slash < 0 ? corner.length() : slash;
    }

    /** A group is only ever compared, and exporters name them with anything up to a 32-bit mask. */
    private int smoothingGroup(String name) {
        return name.equals("0") || name.equalsIgnoreCase("off")
                ? FLAT
                : smoothingGroups.computeIfAbsent(name, _ -> smoothingGroups.size() + 1);
    }
}
