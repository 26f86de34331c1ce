package maquette.format.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maquette.api.Failure;
import maquette.api.files.FileName;
import maquette.mesh.Limits;
import maquette.mesh.Offsets;

/** Collects a file's one buffer, with its views and accessors. Each method returns the index of what it added. */
final class BufferWriter {
    private static final int NO_TARGET = 0;
    private static final int VERTEX_TARGET = 34962;
    private static final int INDEX_TARGET = 34963;

    /** The largest value of a type restarts a strip, so it is no index. */
    private static final int SHORT_INDICES = 0xffff;

    private final FileName name;
    private final List<byte[]> blocks = new ArrayList<>();
    private final List<Members> views = new ArrayList<>();
    private final List<Members> accessors = new ArrayList<>();
    private final Map<Integer, Integer> zeros = new HashMap<>();
    private int length;

    BufferWriter(FileName name) {
        this.name = name;
    }

    /** Each a multiple of four bytes long. */
    List<byte[]> blocks() {
        return blocks;
    }

    List<Members> views() {
        return views;
    }

    List<Members> accessors() {
        return accessors;
    }

    int length() {
        return length;
    }

    int view(byte[] bytes) {
        allocate(bytes.length).put(bytes);
        return view(bytes.length, NO_TARGET);
    }

    int attribute(float[] values, int width) {
        return Members.append(accessors, floats(values, width, VERTEX_TARGET));
    }

    int positions(float[] values) {
        return Members.append(accessors, bounded(floats(values, 3, VERTEX_TARGET), values, 3, false));
    }

    /** Four slots of a skin for each vertex. */
    int joints(int[] slots, int skinSize) {
        ComponentType type = skinSize <= 256 ? ComponentType.UNSIGNED_BYTE : ComponentType.UNSIGNED_SHORT;
        return Members.append(
                accessors, accessor(type, 4, slots.length / 4).with("bufferView", view(slots, type, VERTEX_TARGET)));
    }

    int indices(int[] indices, int vertexCount) {
        ComponentType type = indexType(vertexCount);
        return Members.append(
                accessors, accessor(type, 1, indices.length).with("bufferView", view(indices, type, INDEX_TARGET)));
    }

    /** Floats that are no vertex data. */
    int numbers(float[] values, int width) {
        return Members.append(accessors, floats(values, width, NO_TARGET));
    }

    int times(float[] times) {
        return Members.append(accessors, bounded(floats(times, 1, NO_TARGET), times, 1, false));
    }

    /** An empty field still lists one zero: not every engine takes an accessor with no data at all. */
    int sparse(Offsets offsets, int count) {
        if (offsets.size() == 0) {
            return zeros.computeIfAbsent(count, _ -> sparse(new Offsets(new int[1], new float[3]), count));
        }
        ComponentType type = indexType(count);
        Members sparse = Members.of("count", offsets.size())
                .with(
                        "indices",
                        Members.of("bufferView", view(offsets.indices(), type, NO_TARGET))
                                .with("componentType", type.code))
                .with("values", Members.of("bufferView", view(offsets.values(), NO_TARGET)));
        Members accessor = accessor(ComponentType.FLOAT, 3, count).with("sparse", sparse);
        return Members.append(accessors, bounded(accessor, offsets.values(), 3, offsets.size() < count));
    }

    private static ComponentType indexType(int count) {
        return count <= SHORT_INDICES ? ComponentType.UNSIGNED_SHORT : ComponentType.UNSIGNED_INT;
    }

    private Members floats(float[] values, int width, int target) {
        return accessor(ComponentType.FLOAT, width, values.length / width).with("bufferView", view(values, target));
    }

    private static Members accessor(ComponentType type, int width, int count) {
        return Members.of("type", width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width)
                .with("componentType", type.code)
                .with("count", count);
    }

    private static Members bounded(Members accessor, float[] values, int width, boolean andZero) {
        float[] min = andZero ? new float[width] : Arrays.copyOf(values, width);
        float[] max = min.clone();
        for (int at = 0; at < values.length; at += width) {
            for (int i = 0; i < width; i++) {
                min[i] = Math.min(min[i], values[at + i]);
                max[i] = Math.max(max[i], values[at + i]);
            }
        }
        return accessor.with("min", min).with("max", max);
    }

    private int view(float[] values, int target) {
        ByteBuffer block = allocate((long) Float.BYTES * values.length);
        block.asFloatBuffer().put(values);
        return view(Float.BYTES * values.length, target);
    }

    private int view(int[] values, ComponentType type, int target) {
        ByteBuffer block = allocate((long) type.bytes * values.length);
        for (int value : values) {
            switch (type) {
                case UNSIGNED_BYTE -> block.put((byte) value);
                case UNSIGNED_SHORT -> block.putShort((short) value);
                default -> block.putInt(value);
            }
        }
        return view(type.bytes * values.length, target);
    }

    /** Adds a block, for the view that is added next. */
    private ByteBuffer allocate(long bytes) {
        if (length + bytes > Limits.BYTES) {
            throw new Failure(name + ": the figure takes more than the 2 GiB that Maquette writes to one file");
        }
        blocks.add(new byte[Glb.padded((int) bytes)]);
        return ByteBuffer.wrap(blocks.getLast()).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int view(int bytes, int target) {
        Members view = Members.of("buffer", 0)
                .with("byteOffset", length)
                .with("byteLength", bytes)
                .unless("target", target, NO_TARGET);
        length += Glb.padded(bytes);
        return Members.append(views, view);
    }
}
