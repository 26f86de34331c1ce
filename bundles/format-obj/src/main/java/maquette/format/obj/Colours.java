package maquette.format.obj;

import maquette.mesh.FloatList;

/** The colours that may follow a position: sRGB, from 0 to 1 or, in some files, to 255. */
final class Colours {
    private Colours() {}

    /** Linear colours with alpha for so many positions, white where the file has none. */
    static float[] decode(FloatList written, int count) {
        float white = 1;
        for (int i = 0; i < written.size(); i++) {
            white = written.get(i) >= 2 ? 255 : white;
        }
        float[] colours = new float[4 * count];
        for (int i = 0; i < colours.length; i++) {
            float value =
                    i >= written.size() || Float.isNaN(written.get(i)) ? 1 : Math.clamp(written.get(i) / white, 0, 1);
            colours[i] = i % 4 == 3 ? value : linear(value);
        }
        return colours;
    }

    static double encode(float linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    private static float linear(float encoded) {
        return (float) (encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4));
    }
}
