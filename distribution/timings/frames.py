"""Frames of deformation. Each has a new pose, and ends with normals."""
import functools

from . import figures
from .programs import MAQUETTE, TOOLS, paragraph, report, row, table

# The JVM's options, and whether the C baseline has one thread. Blender is timed only on all cores.
CONDITIONS = {
    "": ("", False),
    ", AVX2 alone": ("-XX:+IgnoreUnrecognizedVMOptions -XX:UseAVX=2", False),
    ", one thread": ("-XX:ActiveProcessorCount=1", True),
}
C_RUNS = 3


@functools.cache
def native(path, steps, one_thread):
    """A run lasts only a moment, so the fastest of several counts."""
    threads = {"OMP_NUM_THREADS": "1"} if one_thread else {}
    return min((report(TOOLS / "native-baseline", path, steps, **threads) for _ in range(C_RUNS)),
               key=lambda times: times["mush"])


def milliseconds(times, kind):
    return f"{times[kind]:.3g}" if kind in times else ""


def lead(ours, theirs, kind):
    return f"{theirs[kind]:.3g} ({theirs[kind] / ours[kind]:.1f}×)" if kind in theirs else ""


def on_processor(sizes, backends, steps):
    paragraph("Median milliseconds, and in brackets how many times as fast Maquette is. The targets are 2× C, and 30× "
              f"Blender from 53,514 points up, for `mush`; and 20× Blender for `reshape`. C has the best of {C_RUNS} runs. "
              "Ten plain steps are among the features, as `mush`.")
    table("Figure", "Points:", "Back end", "skin:", "mush:", "reshape:", "C skin:", "C mush:", "Blender mush:",
          "Blender reshape:")
    closed = [("Human", figures.human(size)) for size in sizes] + [("Irregular", figures.scrambled(min(max(sizes), 1)))]
    for condition, (java_options, one_thread) in CONDITIONS.items():
        # The C baseline reads only one closed mesh.
        for name, path in closed if condition else [*closed, ("Dressed", figures.generated(1))]:
            c = native(path, steps, one_thread) if (name, path) in closed else {}
            blender = {} if condition else report(TOOLS / "blender-peer", "time", path, "--mush", steps)
            for backend in backends:
                ours = report(MAQUETTE, "bench", path, "--backend", backend, "--mush", steps, "--json",
                              MAQUETTE_JAVA_OPTS=java_options)
                row(name, f"{ours['points']:,}", f"`{backend}`{condition}",
                    *(milliseconds(ours, kind) for kind in ("skin", "mush", "reshape")),
                    lead(ours, c, "skin"), lead(ours, c, "mush"), lead(ours, blender, "mush"), lead(ours, blender, "reshape"))


def on_device():
    """The default back end has timer queries only on graphics hardware, so software OpenGL gives no figure."""
    one = report(MAQUETTE, "bench", figures.human(1), "--json")
    if "mushOnDevice" in one:
        paragraph(f"Median milliseconds on {one['device']}.")
        many = report(MAQUETTE, "bench", figures.human(0), "--characters", 1000, "--frames", 50, "--backend", "gpu", "--json")
    else:
        paragraph("This machine has no GPU.")
        one = many = {}
    table("Work", "On the device:", "With the wait:", "Target:")
    for work, times, kind, target in [("53,514 points", one, "mush", "0.10"), ("53,514 points", one, "reshape", "0.20"),
                                      ("1,000 characters of 13,380 points", many, "mush", "8"),
                                      ("1,000 characters of 13,380 points", many, "reshape", "")]:
        row(f"{work}, `{kind}`", *(milliseconds(times, key) or "not measured" for key in (kind + "OnDevice", kind)), target)
