package maquette.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import maquette.api.render.Size;
import maquette.api.render.View;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say which pictures to take, and how to lay them out. */
final class Reel {
    private static final String NUMBER = "{frame}";
    private static final List<View> SHEET_VIEWS = List.of(View.FRONT, View.SIDE, View.BACK, View.FACE);
    private static final int MOST_FRAMES = 3600;
    private static final int LONGEST_SECONDS = 3600;

    /**
     * One picture.
     *
     * @param turn radians by which the camera has gone round
     * @param progress how much of the sequence's time has passed, from 0 to just under 1
     */
    record Take(View view, float turn, float progress) {}

    @Option(
            names = "--view",
            split = ",",
            paramLabel = "front|side|back|face|hand",
            description = "Where the camera stands. By default, front. Several make a picture each.")
    List<View> views = new ArrayList<>();

    @Option(
            names = "--turn",
            paramLabel = "DEGREES",
            converter = Degrees.class,
            description = "Takes the camera on round to the figure's left, as 30 does for a three-quarter view.")
    int turn;

    @Option(
            names = "--tilt",
            paramLabel = "DEGREES",
            converter = Degrees.class,
            description = "Raises the camera, which looks down.")
    int tilt;

    @Option(
            names = "--zoom",
            paramLabel = "FACTOR",
            converter = Zoom.class,
            description = "Makes the figure this many times as large.")
    float zoom = 1;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Pixels.class,
            description = "Of each picture, in pixels. By default, 1024x1024, or 512x512 on a sheet.")
    @Nullable
    Size size;

    @Option(
            names = "--turntable",
            paramLabel = "N",
            converter = Count.class,
            description = "Takes N pictures, once round the figure.")
    int turntable = 1;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Count.class,
            description = "Takes N pictures as time passes, once through the clip.")
    int frames = 1;

    @Option(
            names = "--seconds",
            paramLabel = "SECONDS",
            converter = Span.class,
            description = "How long those frames take in all. The clip repeats.")
    @Nullable
    Float seconds;

    @Option(
            names = "--sheet",
            description = "Lays the pictures out in one file. Alone, it takes the front, side, back and face.")
    boolean sheet;

    @Option(
            names = "--columns",
            paramLabel = "N",
            converter = Count.class,
            description = "Pictures in a row of the sheet.")
    @Nullable
    Integer columns;

    /** Refuses what cannot be done before any time is spent on the file. */
    void check(Invocation invocation) {
        if (turntable > 1 && frames > 1 && turntable != frames) {
            throw invocation.misuse("--turntable and --frames must agree on the number of pictures");
        }
        if (seconds != null && frames == 1) {
            throw invocation.misuse("--seconds needs --frames");
        }
        if (columns != null && !sheet) {
            throw invocation.misuse("--columns needs --sheet");
        }
        int width = columns() * size().width();
        int height = rows() * size().height();
        if (sheet && Math.max(width, height) > Size.LARGEST_SIDE) {
            throw invocation.misuse("the sheet would be " + width + "x" + height + " pixels, and a side may have "
                    + Size.LARGEST_SIDE + ". Give a smaller --size");
        }
    }

    Size size() {
        return size != null ? size : sheet ? new Size(512, 512) : new Size(1024, 1024);
    }

    List<View> views() {
        return !views.isEmpty() ? views : sheet && isStill() ? SHEET_VIEWS : List.of(View.FRONT);
    }

    List<Take> takes(View view) {
        return IntStream.range(0, length())
                .mapToObj(i -> new Take(
                        view,
                        (float) (Math.toRadians(turn) + Math.TAU * (i % turntable) / turntable),
                        (float) (i % frames) / frames))
                .toList();
    }

    boolean isStill() {
        return length() == 1;
    }

    int count() {
        return views().size() * length();
    }

    int columns() {
        int usual = views().size() > 1 && length() > 1 ? length() : Math.max(4, (int) Math.ceil(Math.sqrt(count())));
        return Math.min(columns != null ? columns : usual, count());
    }

    int rows() {
        return Math.ceilDiv(count(), columns());
    }

    /** The file of one picture: its number stands for {@code {frame}}, or else ends the name. */
    Path file(Path output, int index) {
        String name = output.toString();
        String number = String.format(Locale.ROOT, count() > 1000 ? "%05d" : "%03d", index);
        if (name.contains(NUMBER) || count() == 1) {
            return Path.of(name.replace(NUMBER, number));
        }
        return Path.of(new StringBuilder(name)
                .insert(name.lastIndexOf('.'), "-" + number)
                .toString());
    }

    private int length() {
        return Math.max(turntable, frames);
    }

    static final class Degrees implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Numbers.whole(text, -360, 360);
        }
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Numbers.whole(text, 1, MOST_FRAMES);
        }
    }

    static final class Zoom implements ITypeConverter<Float> {
        @Override
        public Float convert(String text) {
            return Numbers.decimal(text, 0.05f, 50);
        }
    }

    static final class Span implements ITypeConverter<Float> {
        @Override
        public Float convert(String text) {
            return Numbers.decimal(text, 0, LONGEST_SECONDS);
        }
    }

    static final class Pixels implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            String[] sides = text.split("[xX]", -1);
            if (sides.length != 2) {
                throw new TypeConversionException("'" + text + "' is not a size such as 800x600");
            }
            return new Size(
                    Numbers.whole(sides[0], 1, Size.LARGEST_SIDE), Numbers.whole(sides[1], 1, Size.LARGEST_SIDE));
        }
    }
}
