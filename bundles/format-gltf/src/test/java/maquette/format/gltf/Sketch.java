package maquette.format.gltf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Matrix4d;

/**
 * Makes a glTF file of the members of its JSON, written with single quotes and with data in place of indices:
 *
 * <ul>
 *   <li>{@code <VEC3 f32 0 0 1>} is an accessor, normalised if its type ends in {@code n};
 *   <li>{@code <view u8 0 0 1>} is a buffer view, and {@code <view:16 ...>} one with a stride;
 *   <li>{@code <{...}>} is an accessor spelt out.
 * </ul>
 */
final class Sketch {
    /** A closed surface that faces outward. */
    static final String CORNERS = "<VEC3 f32 0 0 0  1 0 0  0 1 0  0 0 1>";

    static final String FACES = "'indices': <SCALAR u8 0 2 1  0 1 3  0 3 2  1 2 3>";
    static final String TETRAHEDRON = "{'attributes': {'POSITION': " + CORNERS + "}, " + FACES + "}";

    private static final Pattern DATA = Pattern.compile("<([^<>]*)>");
    private static final Map<String, Integer> TYPES =
            Map.of("i8", 5120, "u8", 5121, "i16", 5122, "u16", 5123, "f32", 5126);

    private final ByteBuffer data = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    private Sketch() {}

    static Path write(Path folder, String members) {
        var sketch = new Sketch();
        String text = members.contains("'scenes'") ? members : "'scenes': [{'nodes': [0]}], " + members;
        while (text.contains("<")) {
            text = DATA.matcher(text).replaceAll(match -> Matcher.quoteReplacement("" + sketch.add(match.group(1))));
        }
        byte[] bytes = Arrays.copyOf(sketch.data.array(), sketch.data.position());
        String json =
                "{'asset': {'version': '2.0', 'copyright': '© a test'}, %s, 'accessors': %s, 'bufferViews': %s, 'buffers': [{'byteLength': %s, 'uri': '%s'}]}"
                        .formatted(text, sketch.accessors, sketch.views, bytes.length, uri(bytes));
        try {
            return Files.writeString(Files.createDirectories(folder).resolve("sketch.gltf"), json.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file of one node that shows one mesh. */
    static Path ofPrimitives(Path folder, String primitives) {
        return write(folder, "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [" + primitives + "]}]");
    }

    /** A tetrahedron whose corners have these slots and weights, four each. */
    static String skinned(String joints, String weights) {
        return "{'attributes': {'POSITION': %s, 'JOINTS_0': <VEC4 u8 %s>, 'WEIGHTS_0': <VEC4 f32 %s>}, %s}"
                .formatted(CORNERS, joints, weights, FACES);
    }

    /** An animation of one property over two seconds. */
    static String clip(int node, String path, String type, String values) {
        return "{'channels': [{'sampler': 0, 'target': {'node': %s, 'path': '%s'}}], 'samplers': [{'input': <SCALAR f32 0 2>, 'output': <%s f32 %s>}]}"
                .formatted(node, path, type, values);
    }

    static String turning(int node) {
        return clip(node, "rotation", "VEC4", "0 0 0 1  0.48 0.36 0 0.8");
    }

    static String matrices(Matrix4d... matrices) {
        return Arrays.stream(matrices)
                .flatMapToDouble(matrix -> DoubleStream.of(matrix.get(new double[16])))
                .mapToObj(Double::toString)
                .collect(Collectors.joining(" ", "<MAT4 f32 ", ">"));
    }

    static String uri(byte[] bytes) {
        return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
    }

    private int add(String description) {
        if (description.startsWith("{")) {
            accessors.add(description);
            return accessors.size() - 1;
        }
        List<String> words = List.of(description.strip().split("\\s+"));
        String kind = words.get(0);
        int type = TYPES.get(words.get(1).replace("n", ""));
        int start = data.position();
        for (String word : words.subList(2, words.size())) {
            switch (type) {
                case 5120, 5121 -> data.put((byte) Integer.parseInt(word));
                case 5122, 5123 -> data.putShort((short) Integer.parseInt(word));
                default -> data.putFloat(Float.parseFloat(word));
            }
        }
        String stride = kind.contains(":") ? ", 'byteStride': " + kind.substring("view:".length()) : "";
        views.add(
                "{'buffer': 0, 'byteOffset': " + start + ", 'byteLength': " + (data.position() - start) + stride + "}");
        data.position((data.position() + 3) & ~3);
        if (kind.startsWith("view")) {
            return views.size() - 1;
        }
        int width = kind.equals("SCALAR") ? 1 : kind.equals("MAT4") ? 16 : kind.charAt(3) - '0';
        return add("{'bufferView': %s, 'type': '%s', 'componentType': %s, 'normalized': %s, 'count': %s}"
                .formatted(views.size() - 1, kind, type, words.get(1).endsWith("n"), (words.size() - 2) / width));
    }
}
