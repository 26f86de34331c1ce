package maquette.morphmap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import maquette.api.Failure;
import maquette.api.content.Blob;
import maquette.api.content.Content;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.morphmap.MorphMapBaker;
import maquette.api.morphmap.MorphMaps;
import maquette.mesh.Bounds;
import maquette.mesh.Faces;
import maquette.mesh.Figure;
import maquette.mesh.Shape;
import org.joml.Vector2i;
import org.joml.Vector2ic;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Chooses a layout, bakes the shapes side by side, and gathers the files of the set. */
@Component
public final class Baker implements MorphMapBaker {
    /** The name of the layout's file, less its extension. */
    static final String LAYOUT = "layout";

    /** An error worth a note, as a fraction of the figure's size: a millimetre on a person. */
    private static final float NOTABLE_ERROR = 5e-4f;

    private final FigureFiles figures;

    @Activate
    public Baker(@Reference FigureFiles figures) {
        this.figures = figures;
    }

    @Override
    public MorphMaps.Embedded bake(String name, Figure figure, Settings settings, Consumer<String> notes) {
        if (figure.triangleCount() == 0) {
            throw new Failure("the figure has no triangles to bake morph maps on");
        }
        var faces = new Faces(figure);
        Layout layout = Layout.choose(figure, faces, settings.size());
        var bake = new Bake(faces, layout, settings);
        List<String> names = figure.shapeNames();
        List<Bake.Draft> drafts = sideBySide(names, shape -> bake.shape(offsets(figure, shape)));
        Details details = bake.details(drafts);
        List<Bake.Images> baked = sideBySide(drafts, draft -> bake.finish(draft, details));
        judge(names, baked, Bounds.of(faces.positions()).size(), notes);

        List<Content.Embedded> files = new ArrayList<>();
        Index.Key key = layout.set() == Layout.LAID_OUT
                ? laidOut(faces, layout, files, notes)
                : authored(faces, layout, bake, files);
        var index = new Index(settings.size(), null, key, details.insets().cells(), entries(names, baked, files));
        files.add(file(Index.FILE, IndexWriter.write(settings.packed() ? withAtlas(index) : index)));
        return new MorphMaps.Embedded(name, files);
    }

    /** Shapes differ a hundredfold in cost, so each core takes the next when it is free. */
    private static <T, R> List<R> sideBySide(List<T> jobs, Function<T, R> work) {
        var results = new AtomicReferenceArray<R>(jobs.size());
        var next = new AtomicInteger();
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(_ -> {
                    for (int job = next.getAndIncrement(); job < jobs.size(); job = next.getAndIncrement()) {
                        results.set(job, work.apply(jobs.get(job)));
                    }
                });
        return IntStream.range(0, jobs.size()).mapToObj(results::get).toList();
    }

    /** One slider drives all the shapes of its name. */
    private static float[] offsets(Figure figure, String name) {
        float[] offsets = new float[3 * figure.points().count()];
        for (Shape shape : figure.shapes()) {
            shape.offsets().addTo(offsets, shape.name().equals(name) ? 1 : 0);
        }
        return offsets;
    }

    private static void judge(List<String> names, List<Bake.Images> baked, float size, Consumer<String> notes) {
        IntStream.range(0, baked.size())
                .boxed()
                .max(Comparator.comparingDouble(map -> baked.get(map).error()))
                .filter(map -> baked.get(map).error() > NOTABLE_ERROR * size)
                .ifPresent(map -> notes.accept(String.format(
                        Locale.ROOT,
                        "where vertices crowd the layout, the map of %s is up to %.1f mm off. A larger --size helps.",
                        names.get(map),
                        1000 * baked.get(map).error())));
    }

    private Index.Key laidOut(Faces faces, Layout layout, List<Content.Embedded> files, Consumer<String> notes) {
        notes.accept(
                "no UV set is free of overlaps, so the maps have a layout of their own, which fits this surface only.");
        var name = new FileName(LAYOUT + ".glb");
        files.add(file(name.path(), figures.encode(SurfaceMatch.model(faces, layout), name, notes)));
        return new Index.LaidOut(name.path());
    }

    private static Index.Key authored(Faces faces, Layout layout, Bake bake, List<Content.Embedded> files) {
        Bounds bounds = Bounds.of(faces.positions());
        // Clear of the figure, so that only texels outside the charts are blank.
        Vector3f origin = bounds.min().sub(new Vector3f(bounds.size() / 16), new Vector3f());
        return new Index.Authored(layout.set(), origin, picture(LAYOUT + ".png", bake.rest(origin), files));
    }

    private static List<Index.Entry> entries(
            List<String> names, List<Bake.Images> baked, List<Content.Embedded> files) {
        var fileNames = new FileNames();
        List<Index.Entry> entries = new ArrayList<>();
        for (int map = 0; map < names.size(); map++) {
            String name = names.get(map);
            var pictures = new EnumMap<Index.Kind, Index.Picture>(Index.Kind.class);
            baked.get(map)
                    .byKind()
                    .forEach((kind, image) -> pictures.put(kind, picture(fileNames.image(name, kind), image, files)));
            entries.add(new Index.Entry(name, pictures));
        }
        return entries;
    }

    private static Index.Picture picture(String name, Bake.Encoded image, List<Content.Embedded> files) {
        files.add(file(name, image.png()));
        return new Index.Picture(name, image.range(), image.frame(), null);
    }

    private static Index withAtlas(Index index) {
        List<Vector2i> sizes = index.pictures()
                .map(picture ->
                        new Vector2i(picture.crop().width(), picture.crop().height()))
                .toList();
        double area =
                sizes.stream().mapToDouble(size -> (double) size.x * size.y).sum();
        Shelves atlas = Shelves.of(sizes, index.size() * (int) Math.ceil(Math.sqrt(area) / index.size()));
        Iterator<Vector2ic> slots = atlas.corners().iterator();
        List<Index.Entry> maps = new ArrayList<>();
        for (Index.Entry map : index.maps()) {
            maps.add(map.with(
                    picture -> new Index.Picture(picture.file(), picture.range(), picture.crop(), slots.next())));
        }
        return new Index(index.size(), atlas.extent(), index.layout(), index.insets(), maps);
    }

    private static Content.Embedded file(String name, byte[] bytes) {
        return new Content.Embedded(name, new Blob(bytes));
    }
}
