"""Runs Maquette and its peers, and prints Markdown."""
import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MAQUETTE = ROOT / "maquette"
TOOLS = ROOT.parent / "shared" / "tools"


def output(*command, folder=None, **environment):
    run = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True, cwd=folder,
                         env=os.environ | environment)
    if run.returncode:
        sys.exit(f"benchmark: this failed: {' '.join(run.args)}")
    return run.stdout


def report(*command, **environment):
    return json.loads(output(*command, **environment))


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def table(*columns):
    """Starts a table. A column whose name ends in a colon is set to the right."""
    print()
    row(*(column.removesuffix(":") for column in columns))
    row(*("---:" if column.endswith(":") else "---" for column in columns))


def paragraph(text):
    print("\n" + text, flush=True)
