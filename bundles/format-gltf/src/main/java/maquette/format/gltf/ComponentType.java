package maquette.format.gltf;

import java.nio.ByteBuffer;

/** How an accessor stores one number. */
enum ComponentType {
    BYTE(5120, 1, Byte.MAX_VALUE),
    UNSIGNED_BYTE(5121, 1, 0xff),
    SHORT(5122, 2, Short.MAX_VALUE),
    UNSIGNED_SHORT(5123, 2, 0xffff),
    UNSIGNED_INT(5125, 4, 0x1p32f),
    FLOAT(5126, 4, 1);

    final int code;
    final int bytes;

    /** What stands for 1 in a normalised accessor. */
    final float one;

    ComponentType(int code, int bytes, float one) {
        this.code = code;
        this.bytes = bytes;
        this.one = one;
    }

    static ComponentType of(Json code) {
        for (ComponentType component : values()) {
            if (component.code == code.count()) {
                return component;
            }
        }
        throw code.failure(code.count() + " is not a component type");
    }

    double read(ByteBuffer data, int at) {
        return switch (this) {
            case BYTE -> data.get(at);
            case UNSIGNED_BYTE -> data.get(at) & 0xff;
            case SHORT -> data.getShort(at);
            case UNSIGNED_SHORT -> data.getChar(at);
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
            case FLOAT -> data.getFloat(at);
        };
    }
}
