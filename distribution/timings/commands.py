"""Whole processes, from the launcher to the exit."""
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from . import figures
from .programs import MAQUETTE, TOOLS, output, paragraph, row, table

RUNS = 3
SEEDS = range(1, 6)


def seconds(command, runs=RUNS):
    """The median of some runs, in a folder that takes the outputs away with it."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(runs):
            start = time.perf_counter()
            output(*command, folder=folder)
            times.append(time.perf_counter() - start)
    return statistics.median(times)


def from_cold(sizes):
    paragraph(f"Median seconds of {RUNS} runs. The target for `deform` of 53,514 points is 3 times as fast as Blender.")
    table("Command", *(f"{figures.POINTS[size]:,} points:" for size in sizes))
    humans = [figures.human(size) for size in sizes]
    for steps in 10, 0:
        pose = ["--time", 0.5, "--mush", steps]
        ours = [seconds([MAQUETTE, "deform", human, *pose, "-o", "posed.obj"]) for human in humans]
        row(f"`deform --mush {steps}` to `.obj`", *(f"{time:.2f}" for time in ours))
        theirs = [seconds([TOOLS / "blender-peer", "pose", human, "posed.obj", *pose]) for human in humans]
        row("The same in Blender", *(f"{peer:.2f} ({peer / own:.1f}×)" for own, peer in zip(ours, theirs)))
    for name, command, options in [
        ("`info`", "info", []),
        ("`convert` to `.glb`", "convert", ["-o", "figure.glb"]),
        ("`render`, 1024 pixels", "render", ["--time", 0.5, "--size", "1024x1024", "-o", "picture.png"]),
        ("`bake`, 64 shapes, 1024 pixels", "bake", ["--size", 1024, "-o", "maps"]),
        ("`fit`, a dress of 4,096 points", "fit", [figures.garment(), "-o", "dressed.glb", "--onto"]),
    ]:
        row(name, *(f"{seconds([MAQUETTE, command, *options, human]):.2f}" for human in humans))
    table("Command", "Seconds:")
    row("`--version`", f"{seconds([MAQUETTE, '--version']):.2f}")
    for options in [], ["--bare"], ["--set", "arms=4", "--set", "legs=4"]:
        times = [seconds([MAQUETTE, "generate", "--seed", seed, *options, "-o", "character.glb"], 1) for seed in SEEDS]
        row(f"`{' '.join(['generate', *options])}`, {len(SEEDS)} seeds",
            f"{statistics.median(times):.2f} ({min(times):.2f} to {max(times):.2f})")


def crowd(count):
    """Notes the time and the resident memory as each character appears, and removes it to spare the disk."""
    paragraph(f"{count:,} dressed characters with 1024-pixel textures, to `.glb`. The target is 3 a second, in flat memory.")
    arrivals = []
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        with subprocess.Popen([MAQUETTE, "generate", "--count", str(count), "-o", f"{folder}/{{seed}}.glb"]) as process:
            resident = 0
            while process.returncode is None:
                time.sleep(0.1)
                resident = resident_mebibytes(process.pid) or resident
                process.poll()
                for file in Path(folder).glob("[0-9]*.glb"):
                    arrivals.append((time.perf_counter() - start, resident))
                    file.unlink()
    if process.returncode or len(arrivals) != count:
        sys.exit("benchmark: the crowd failed")
    table("Characters", "A second:", "Most MiB resident:")
    quarters = sorted({count * quarter // 4 for quarter in range(5)})
    for first, end in [*zip(quarters, quarters[1:]), (0, count)]:
        elapsed = arrivals[end - 1][0] - (arrivals[first - 1][0] if first else 0)
        row(f"{first + 1:,} to {end:,}", f"{(end - first) / elapsed:.2f}", f"{max(most for _, most in arrivals[first:end]):,}")


def resident_mebibytes(process):
    """Nothing once the process has ended."""
    found = re.search(r"VmRSS:\s+(\d+) kB", Path(f"/proc/{process}/status").read_text())
    return found and int(found[1]) // 1024
