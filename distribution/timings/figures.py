"""The figures that are timed. Each is made once, into target/figures."""
import array
import json
import math
import random
import struct

from .programs import MAQUETTE, ROOT, TOOLS, output

FOLDER = ROOT / "target" / "figures"
POINTS = [13_380, 53_514, 214_050]


def kept(name, make):
    path = FOLDER / name
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        partial = path.with_stem("partial-" + path.stem)
        make(partial)
        partial.rename(path)
    return path


def human(subdivisions):
    """A rigged body with 64 shapes, and as many points as POINTS says."""
    return kept(f"human-{subdivisions}.glb", lambda path: output(TOOLS / "human-glb", path, "--subdivide", subdivisions))


def generated(seed):
    """A dressed character: many meshes, with cloth and tufts on anchors."""
    return kept(f"generated-{seed}.glb", lambda path: output(MAQUETTE, "generate", "--seed", seed, "-o", path))


def scrambled(subdivisions):
    """The human with edges flipped at random, so that its points have from 4 to 12 neighbours, as on a scan."""
    def make(path):
        data = bytearray(human(subdivisions).read_bytes())
        text_size, = struct.unpack_from("<I", data, 12)
        document = json.loads(data[20:20 + text_size])

        def place(accessor):
            view = document["bufferViews"][document["accessors"][accessor]["bufferView"]]
            start = 28 + text_size + view["byteOffset"]
            return slice(start, start + view["byteLength"])

        primitive = document["meshes"][0]["primitives"][0]
        indices = place(primitive["indices"])
        positions = list(struct.iter_unpack("3f", data[place(primitive["attributes"]["POSITION"])]))
        triangles = flipped(list(struct.iter_unpack("3I", data[indices])), positions, random.Random(1))
        data[indices] = array.array("I", (corner for triangle in triangles for corner in triangle)).tobytes()
        path.write_bytes(data)
    return kept(f"scrambled-{subdivisions}.glb", make)


def flipped(triangles, positions, chance):
    """Flips one edge of each triangle at most, and none on a seam. The surface stays closed."""
    rings, beyond = {}, {}
    for index, (a, b, c) in enumerate(triangles):
        for start, end, far in (a, b, c), (b, c, a), (c, a, b):
            rings.setdefault(positions[start], set()).add(positions[end])
            beyond[start, end] = index, far
    touched = set()
    for a, b in chance.sample(sorted(beyond), len(triangles) // 2):
        if (b, a) not in beyond:
            continue
        (one, c), (other, d) = beyond[a, b], beyond[b, a]
        at_a, at_b, at_c, at_d = (positions[corner] for corner in (a, b, c, d))
        if touched & {one, other} or at_d in rings[at_c] or min(len(rings[at_a]), len(rings[at_b])) <= 4:
            continue
        touched |= {one, other}
        triangles[one], triangles[other] = (a, d, c), (b, c, d)
        rings[at_a].remove(at_b)
        rings[at_b].remove(at_a)
        rings[at_c].add(at_d)
        rings[at_d].add(at_c)
    chance.shuffle(triangles)
    return triangles


def garment():
    """A tube dress of 4,096 points, round the human's trunk and hips."""
    def make(path):
        output(MAQUETTE, "deform", human(0), "-o", path)
        heights = [float(line.split()[2]) for line in path.read_text().splitlines() if line.startswith("v ")]
        floor, height, side = min(heights), max(heights) - min(heights), 64
        rim = [(0.2 * math.sin(math.tau * i / side), 0.03 + 0.16 * math.cos(math.tau * i / side)) for i in range(side)]
        lines = [f"v {x} {floor + height * (0.4 + 0.3 * row / side)} {z}" for row in range(side) for x, z in rim]
        for first in range(1, side * (side - 1), side):
            for i in range(side):
                left, right = first + i, first + (i + 1) % side
                lines.append(f"f {left} {right} {right + side} {left + side}")
        path.write_text("\n".join(lines) + "\n")
    return kept("dress.obj", make)
