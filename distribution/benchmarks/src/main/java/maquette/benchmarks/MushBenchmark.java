package maquette.benchmarks;

import java.util.Locale;
import java.util.stream.IntStream;
import maquette.api.deform.Binding;
import maquette.api.deform.Deformation;
import maquette.api.deform.Player;
import maquette.api.files.FigureFiles;
import maquette.api.files.OpenOptions;
import maquette.mesh.Clip;
import maquette.mesh.Figure;
import maquette.mesh.Pose;
import maquette.mesh.Transform;
import org.joml.Quaternionf;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The {@code cpu} frame without each of its short cuts: the few passes for ten steps, and the skipping of limbs at rest. */
@Component(property = Benchmark.NAME + "=mush")
public final class MushBenchmark implements Benchmark {
    private static final int MOMENTS = 48;

    private final FigureFiles files;
    private final Deformation deformation;

    @Activate
    public MushBenchmark(@Reference FigureFiles files, @Reference Deformation deformation) {
        this.files = files;
        this.deformation = deformation;
    }

    @Override
    public void run(Bench bench) {
        for (int subdivisions = 0; subdivisions < 3; subdivisions++) {
            Figure figure = files.open(bench.figure(subdivisions), OpenOptions.DEFAULT, _ -> {});
            Binding binding = deformation.bind(figure, 10);
            String size =
                    String.format(Locale.ROOT, "%,d points: ", figure.points().count());
            time(bench, size + "a mush frame in which every joint turns", binding, restless(figure));
            time(bench, size + "a mush frame of ten plain steps", binding.withPlainSteps(), new Pose(figure));
            bench.report(
                    size + "RMS distance of the passes from those steps, over their correction", error(binding), "%");
        }
    }

    private void time(Bench bench, String work, Binding binding, Pose pose) {
        Clip clip = binding.figure().clips().getFirst();
        try (Player player = deformation.play(binding)) {
            player.prefer("cpu");
            bench.time(work, frame -> {
                pose.sample(clip, clip.duration() * (frame % MOMENTS) / MOMENTS);
                player.deform(pose);
            });
        }
    }

    private static Pose restless(Figure figure) {
        var pose = new Pose(figure);
        for (int joint = 0; joint < figure.skeleton().size(); joint++) {
            Transform rest = pose.local(joint);
            pose.setJoint(
                    joint,
                    new Transform(rest.translation(), rest.rotation().rotateX(0.05f, new Quaternionf()), rest.scale()));
        }
        return pose;
    }

    private double error(Binding binding) {
        var pose = new Pose(binding.figure());
        pose.sample(binding.figure().clips().getFirst(), 0.5f);
        float[] plain = positions(binding.withPlainSteps(), pose);
        return 100
                * distance(positions(binding, pose), plain)
                / distance(positions(deformation.withSteps(binding, 0), pose), plain);
    }

    private float[] positions(Binding binding, Pose pose) {
        return deformation.snapshot(binding, pose, null).points().positions();
    }

    private static double distance(float[] some, float[] others) {
        return Math.sqrt(IntStream.range(0, some.length)
                .mapToDouble(i -> Math.pow(some[i] - others[i], 2))
                .sum());
    }
}
