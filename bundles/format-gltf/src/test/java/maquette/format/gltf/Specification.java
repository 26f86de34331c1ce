package maquette.format.gltf;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Poses the triangles of a valid file as glTF 2.0 words it, in doubles, sharing no code with the product. */
final class Specification {
    private final Map<String, Object> root;
    private final List<ByteBuffer> buffers = new ArrayList<>();
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final Map<Object, double[][]> accessors = new HashMap<>();
    private final Map<String, double[]> animated = new HashMap<>();

    Specification(Path file) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            boolean binary = bytes.get(0) == 'g';
            int jsonEnd = binary ? 20 + bytes.getInt(12) : bytes.limit();
            root = JSON.std.mapFrom(Arrays.copyOfRange(bytes.array(), binary ? 20 : 0, jsonEnd));
            for (Object buffer : list(root, "buffers")) {
                String uri = (String) get(buffer, "uri");
                buffers.add(ByteBuffer.wrap(
                                uri == null
                                        ? Arrays.copyOfRange(bytes.array(), jsonEnd + 8, bytes.limit())
                                        : uri.startsWith("data:")
                                                ? Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1))
                                                : Files.readAllBytes(file.resolveSibling(
                                                        URLDecoder.decode(uri, StandardCharsets.UTF_8))))
                        .order(ByteOrder.LITTLE_ENDIAN));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (int node = 0; node < list(root, "nodes").size(); node++) {
            for (Object child : list(entry("nodes", node), "children")) {
                parents.put((Integer) child, node);
            }
        }
    }

    int clipCount() {
        return list(root, "animations").size();
    }

    /** The corners of all triangles in world space. Clip -1 is the file's own pose. */
    List<Vector3dc> corners(int clip, double time) {
        animated.clear();
        Object animation = clip < 0 ? Map.of() : entry("animations", clip);
        for (Object channel : list(animation, "channels")) {
            Object target = get(channel, "target");
            Object sampler = list(animation, "samplers").get(integer(channel, "sampler"));
            animated.put(
                    get(target, "node") + "" + get(target, "path"),
                    sample(sampler, "rotation".equals(get(target, "path")), time));
        }
        List<Vector3dc> corners = new ArrayList<>();
        list(entry("scenes", integer(root, "scene")), "nodes").forEach(node -> visit((Integer) node, corners));
        return corners;
    }

    private void visit(int node, List<Vector3dc> corners) {
        Object json = entry("nodes", node);
        if (get(json, "mesh") != null) {
            Object mesh = entry("meshes", integer(json, "mesh"));
            for (Object primitive : list(mesh, "primitives")) {
                double[] weights = property(
                        node,
                        "weights",
                        numbers(
                                mesh,
                                "weights",
                                new double[list(primitive, "targets").size()]));
                Vector3d[] posed = skinned(node, get(primitive, "attributes"), morphed(primitive, weights));
                IntStream order = get(primitive, "indices") == null
                        ? IntStream.range(0, posed.length)
                        : Arrays.stream(accessor(get(primitive, "indices"))).mapToInt(index -> (int) index[0]);
                order.forEach(vertex -> corners.add(posed[vertex]));
            }
        }
        list(json, "children").forEach(child -> visit((Integer) child, corners));
    }

    private Vector3d[] morphed(Object primitive, double[] weights) {
        Vector3d[] vertices = Arrays.stream(accessor(get(get(primitive, "attributes"), "POSITION")))
                .map(Vector3d::new)
                .toArray(Vector3d[]::new);
        for (int target = 0; target < weights.length; target++) {
            Object moves = get(list(primitive, "targets").get(target), "POSITION");
            for (int vertex = 0; moves != null && weights[target] != 0 && vertex < vertices.length; vertex++) {
                vertices[vertex].fma(weights[target], new Vector3d(accessor(moves)[vertex]));
            }
        }
        return vertices;
    }

    private Vector3d[] skinned(int node, Object attributes, Vector3d[] vertices) {
        List<Matrix4d> matrices = new ArrayList<>();
        Object skin = get(entry("nodes", node), "skin") instanceof Integer index ? entry("skins", index) : Map.of();
        for (Object joint : list(skin, "joints")) {
            Object inverseBinds = get(skin, "inverseBindMatrices");
            Matrix4d inverseBind =
                    inverseBinds == null ? new Matrix4d() : new Matrix4d().set(accessor(inverseBinds)[matrices.size()]);
            matrices.add(world((Integer) joint).mul(inverseBind));
        }
        Matrix4d own = world(node);
        for (int vertex = 0; vertex < vertices.length; vertex++) {
            var sum = new Vector3d();
            double total = 0;
            for (int set = 0; !matrices.isEmpty() && get(attributes, "JOINTS_" + set) != null; set++) {
                for (int i = 0; i < 4; i++) {
                    double weight = accessor(get(attributes, "WEIGHTS_" + set))[vertex][i];
                    int slot = weight == 0 ? 0 : (int) accessor(get(attributes, "JOINTS_" + set))[vertex][i];
                    sum.fma(weight, matrices.get(slot).transformPosition(new Vector3d(vertices[vertex])));
                    total += weight;
                }
            }
            vertices[vertex] = total > 0 ? sum.div(total) : own.transformPosition(vertices[vertex]);
        }
        return vertices;
    }

    private Matrix4d world(int node) {
        Matrix4d world = parents.containsKey(node) ? world(parents.get(node)) : new Matrix4d();
        if (get(entry("nodes", node), "matrix") != null) {
            return world.mul(new Matrix4d().set(property(node, "matrix")));
        }
        return world.translate(new Vector3d(property(node, "translation", 0, 0, 0)))
                .rotate(quaternion(property(node, "rotation", 0, 0, 0, 1)))
                .scale(new Vector3d(property(node, "scale", 1, 1, 1)));
    }

    private double[] property(int node, String name, double... fallback) {
        return animated.getOrDefault(node + name, numbers(entry("nodes", node), name, fallback));
    }

    private double[] sample(Object sampler, boolean rotation, double time) {
        double[] times = flat(get(sampler, "input"));
        double[] values = flat(get(sampler, "output"));
        boolean cubic = "CUBICSPLINE".equals(get(sampler, "interpolation"));
        int stride = values.length / times.length;
        int width = cubic ? stride / 3 : stride;
        int key = 0;
        while (key + 1 < times.length && times[key + 1] <= time) {
            key++;
        }
        int from = key * stride + (cubic ? width : 0);
        int to = from + stride;
        double[] value = Arrays.copyOfRange(values, from, from + width);
        if (time <= times[0] || key + 1 == times.length || "STEP".equals(get(sampler, "interpolation"))) {
            return value;
        }
        double span = times[key + 1] - times[key];
        double t = (time - times[key]) / span;
        if (rotation && !cubic) {
            Quaterniond q = quaternion(value).slerp(quaternion(Arrays.copyOfRange(values, to, to + 4)), t);
            return new double[] {q.x, q.y, q.z, q.w};
        }
        Arrays.setAll(
                value,
                i -> !cubic
                        ? (1 - t) * values[from + i] + t * values[to + i]
                        : (2 * t * t * t - 3 * t * t + 1) * values[from + i]
                                + span * (t * t * t - 2 * t * t + t) * values[from + width + i]
                                + (-2 * t * t * t + 3 * t * t) * values[to + i]
                                + span * (t * t * t - t * t) * values[to - width + i]);
        return value;
    }

    private double[] flat(Object index) {
        return Arrays.stream(accessor(index)).flatMapToDouble(Arrays::stream).toArray();
    }

    private double[][] accessor(Object index) {
        return accessors.computeIfAbsent(index, _ -> {
            Object json = entry("accessors", (Integer) index);
            int width = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16)
                    .get(get(json, "type"));
            double[][] elements = read(json, json, integer(json, "count"), width);
            if (get(json, "sparse") instanceof Map<?, ?> sparse) {
                double[][] places = read(sparse.get("indices"), sparse.get("indices"), integer(sparse, "count"), 1);
                double[][] values = read(sparse.get("values"), json, places.length, width);
                for (int i = 0; i < places.length; i++) {
                    elements[(int) places[i][0]] = values[i];
                }
            }
            return elements;
        });
    }

    private double[][] read(Object place, Object format, int count, int width) {
        double[][] elements = new double[count][width];
        if (get(place, "bufferView") == null) {
            return elements;
        }
        Object view = entry("bufferViews", integer(place, "bufferView"));
        ByteBuffer data = buffers.get(integer(view, "buffer"));
        int type = integer(format, "componentType");
        int size = type <= 5121 ? 1 : type <= 5123 ? 2 : 4;
        boolean normalised = Boolean.TRUE.equals(get(format, "normalized"));
        for (int i = 0; i < count * width; i++) {
            int at = integer(view, "byteOffset")
                    + integer(place, "byteOffset")
                    + i / width * Math.max(integer(view, "byteStride"), size * width)
                    + i % width * size;
            elements[i / width][i % width] = switch (type) {
                case 5120 -> normalised ? Math.max(data.get(at) / 127.0, -1) : data.get(at);
                case 5121 -> (data.get(at) & 0xff) / (normalised ? 255.0 : 1);
                case 5122 -> normalised ? Math.max(data.getShort(at) / 32767.0, -1) : data.getShort(at);
                case 5123 -> data.getChar(at) / (normalised ? 65535.0 : 1);
                case 5125 -> data.getInt(at);
                default -> data.getFloat(at);
            };
        }
        return elements;
    }

    private static Quaterniond quaternion(double[] q) {
        return new Quaterniond(q[0], q[1], q[2], q[3]).normalize();
    }

    private Object entry(String array, int index) {
        return list(root, array).get(index);
    }

    private static Object get(Object json, String name) {
        return ((Map<?, ?>) json).get(name);
    }

    private static List<?> list(Object json, String name) {
        return get(json, name) instanceof List<?> list ? list : List.of();
    }

    private static int integer(Object json, String name) {
        return get(json, name) instanceof Integer number ? number : 0;
    }

    private static double[] numbers(Object json, String name, double[] fallback) {
        return get(json, name) instanceof List<?> list
                ? list.stream()
                        .mapToDouble(number -> ((Number) number).doubleValue())
                        .toArray()
                : fallback;
    }
}
