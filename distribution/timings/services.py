"""What Java times from inside the product: each feature through its services, and the editor."""
import shutil
import subprocess
from pathlib import Path

from . import figures
from .programs import MAQUETTE, ROOT, output, table


def features(names):
    """Runs the product with the benchmarks bundle among its own."""
    for subdivisions in range(len(figures.POINTS)):
        figures.human(subdivisions)
    output("sh", "-c", 'root=$0; . "$root/cnf/toolchain.sh"; find_jdk; find_maven; run_maven --quiet '
           "--activate-profiles launch --projects :benchmarks --also-make package", ROOT)
    [built] = (ROOT / "target" / "launch" / "benchmarks").glob("*.jar")
    installed = Path(shutil.copy(built, ROOT / "target" / "app" / "bundles"))
    try:
        table("Work", "Median:")
        subprocess.run([MAQUETTE, "measure", figures.FOLDER, *names], check=True)
    finally:
        installed.unlink()


def editor():
    """Works the real window on a display of its own, which has software OpenGL."""
    result = ROOT / "target" / "editor-benchmark.md"
    output(ROOT / "distribution" / "drive", "EditorBenchmark", result)
    print("\n" + result.read_text(), end="", flush=True)
