package maquette.benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import maquette.api.deform.Deformation;
import maquette.api.deform.Player;
import maquette.api.files.FigureFiles;
import maquette.api.files.FileName;
import maquette.api.files.OpenOptions;
import maquette.mesh.Figure;
import maquette.mesh.Offsets;
import maquette.mesh.Pose;
import maquette.mesh.Shape;

/** How the work on an imported figure grows with its points and its shapes. */
record FigureScaling(Bench bench, FigureFiles files, Deformation deformation) {
    private static final int WARM_UP_FRAMES = 2000;
    private static final FileName GLB = new FileName("figure.glb");

    private record Subject(Figure figure, byte[] file, Player player, Pose pose) implements AutoCloseable {
        void frame() {
            pose.sample(figure.clips().getFirst(), (float) Math.random());
            player.deform(pose).finish();
        }

        void reshape() {
            for (int shape = 0; shape < figure.shapes().size(); shape++) {
                pose.setShape(shape, pose.weights()[shape] == 0.01f ? 0.02f : 0.01f);
            }
            frame();
        }

        @Override
        public void close() {
            player.close();
        }
    }

    void run() {
        Figure human = files.open(bench.figure(0), OpenOptions.DEFAULT, _ -> {});
        try (Subject usual = subject(human)) {
            IntStream.range(0, WARM_UP_FRAMES).forEach(_ -> usual.reshape());
            // Subdivision gives 16 times the points, and no mesh of just 10 times has as real a shape.
            try (Subject fine = subject(files.open(bench.figure(2), OpenOptions.DEFAULT, _ -> {}))) {
                measure(new Growth<>(
                        bench,
                        "points",
                        human.points().count(),
                        usual,
                        fine.figure.points().count(),
                        fine));
            }
            int shapes = human.shapes().size();
            try (Subject rich = subject(human.withShapes(variants(human.shapes())))) {
                measure(new Growth<>(bench, "shapes", shapes, usual, Growth.TIMES * shapes, rich));
            }
        }
    }

    private void measure(Growth<Subject> growth) {
        growth.measure("import", subject -> files.decode(GLB, subject.file, _ -> {}))
                .measure("binding", subject -> play(subject.figure).close())
                .measure("a `cpu` frame", Subject::frame)
                .measure("a `cpu` frame that rebinds", Subject::reshape)
                .measure("export", subject -> files.encode(subject.figure, GLB, _ -> {}));
    }

    private Subject subject(Figure figure) {
        return new Subject(figure, files.encode(figure, GLB, _ -> {}), play(figure), new Pose(figure));
    }

    private Player play(Figure figure) {
        Player player = deformation.play(deformation.bind(figure, Deformation.DEFAULT_STEPS));
        player.prefer("cpu");
        return player;
    }

    /** The shapes, and weaker ones of other names that share no numbers with them. */
    private static List<Shape> variants(List<Shape> shapes) {
        return IntStream.range(0, Growth.TIMES)
                .boxed()
                .flatMap(round -> shapes.stream().map(shape -> variant(shape, round)))
                .toList();
    }

    private static Shape variant(Shape shape, int round) {
        float[] values = shape.offsets().values().clone();
        for (int i = 0; i < values.length; i++) {
            values[i] /= 1 + round;
        }
        return new Shape(
                shape.name() + " " + round,
                new Offsets(shape.offsets().indices().clone(), values),
                0);
    }
}
