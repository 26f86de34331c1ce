package maquette.cli;

import maquette.api.deform.Binding;
import maquette.api.deform.Deformation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say how a pose becomes a surface. */
final class DeformArguments {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--mush",
            paramLabel = "N",
            converter = Steps.class,
            description = "Smoothing steps of delta mush; 0 is plain skinning. By default, a character's setting, or "
                    + Deformation.DEFAULT_STEPS + ".")
    @Nullable
    Integer steps;

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description =
                    "cpu, gpu, reference or a pack's. By default, reference for a single pose, and otherwise the fastest that works here.")
    @Nullable
    String backend;

    int steps(int standard) {
        return steps == null ? standard : steps;
    }

    Binding bind(Deformation deformation, Subject subject) {
        return deformation.bind(subject.figure(), steps(subject.mush())).withSkinning(subject.skinning());
    }

    @Nullable
    String backendForStill(Deformation deformation, Binding binding) {
        return backend == null && deformation.backends(binding.skinning()).contains(Deformation.REFERENCE)
                ? Deformation.REFERENCE
                : backend;
    }

    /** Refuses a back end that is not installed before any time is spent on the file. */
    void check(Deformation deformation) {
        if (backend != null && !deformation.backends().contains(backend)) {
            throw new ParameterException(
                    command.commandLine(),
                    "no back end is called '" + backend + "'. There are " + Complaints.choices(deformation.backends())
                            + ".");
        }
    }

    static final class Steps implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Numbers.whole(text, 0, Deformation.MOST_STEPS);
        }
    }
}
