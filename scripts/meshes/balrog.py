"""A horned, winged creature five metres tall, facing +Z.

Its vertex colours are masks: red where the hide cracks and smoulders, green where tall flames stand, and blue for the
eyes and the throat.
"""

from typing import Optional

import numpy as np

from geometry import Array, Part, length, limb_distance, merged, noise, sheet, smoothstep, spline, surface, tube
from glb import Bone, Rig

Ball = tuple[float, float, float, float]
MIRROR = np.array([-1, 1, 1])

# Name, parent, and the balls at the bone's head and tail. A name that ends in .L also has its mirror image.
BONES: list[tuple[str, Optional[str], Ball, Ball]] = [
    ("hips", None, (0, 2.1, -0.25, 0.46), (0, 2.45, -0.15, 0.42)),
    ("spine", "hips", (0, 2.45, -0.15, 0.42), (0, 3.0, 0, 0.58)),
    ("chest", "spine", (0, 3.0, 0, 0.58), (0, 3.5, 0.1, 0.66)),
    ("neck", "chest", (0, 3.75, 0.2, 0.42), (0, 4.1, 0.62, 0.28)),
    ("head", "neck", (0, 4.22, 0.76, 0.32), (0, 4.1, 1.24, 0.15)),
    ("jaw", "head", (0, 3.95, 0.8, 0.19), (0, 3.66, 1.16, 0.09)),
    ("arm.L", "chest", (0.92, 3.6, 0.12, 0.4), (1.55, 2.95, 0.02, 0.23)),
    ("forearm.L", "arm.L", (1.55, 2.95, 0.02, 0.28), (1.88, 2.5, 0.78, 0.15)),
    ("hand.L", "forearm.L", (1.88, 2.5, 0.78, 0.15), (1.96, 2.42, 1.02, 0.19)),
    ("thigh.L", "hips", (0.38, 2.0, -0.2, 0.42), (0.85, 1.3, 0.42, 0.26)),
    ("shin.L", "thigh.L", (0.85, 1.3, 0.42, 0.26), (0.95, 0.66, -0.25, 0.15)),
    ("foot.L", "shin.L", (0.95, 0.66, -0.25, 0.16), (1.04, 0.15, 0.14, 0.2)),
    ("tail1", "hips", (0, 2.05, -0.55, 0.3), (-0.2, 1.45, -1.3, 0.21)),
    ("tail2", "tail1", (-0.2, 1.45, -1.3, 0.21), (-0.9, 0.85, -1.9, 0.15)),
    ("tail3", "tail2", (-0.9, 0.85, -1.9, 0.15), (-1.9, 0.65, -2.0, 0.1)),
    ("tail4", "tail3", (-1.9, 0.65, -2.0, 0.1), (-2.8, 1.0, -1.6, 0.05)),
]
WING_BONES: list[tuple[str, Optional[str], Ball, Ball]] = [
    ("wing.L", "chest", (0.35, 3.7, -0.45, 0.17), (1.45, 4.2, -1.0, 0.1)),
    ("wingtip.L", "wing.L", (1.45, 4.2, -1.0, 0.11), (2.25, 5.35, -0.75, 0.08)),
]
WING_FINGERS = [(4.7, 4.75, -0.6), (4.3, 3.4, -0.95), (3.15, 2.6, -1.15), (1.85, 2.5, -1.1), (0.3, 2.7, -0.5)]

# Muscle and bone that stand out from the limbs.
BULGES: list[tuple[Ball, Ball]] = [
    ((0.22, 3.32, 0.47, 0.34), (0.6, 3.45, 0.36, 0.3)),
    ((0.15, 3.95, 0, 0.3), (0.75, 3.72, 0.05, 0.25)),
    ((0.6, 3.3, -0.1, 0.36), (0.25, 2.65, -0.15, 0.25)),
    ((1.15, 3.3, 0.17, 0.3), (1.3, 3.15, 0.14, 0.28)),
    *[((0.14, y, z, 0.16), (0.2, y, z - 0.02, 0.15)) for y, z in ((2.88, 0.42), (2.62, 0.27), (2.38, 0.17))],
    ((0.55, 1.75, 0.1, 0.36), (0.72, 1.5, 0.3, 0.3)),
    ((0.07, 4.27, 1.09, 0.07), (0.27, 4.42, 0.92, 0.09)),
    ((0.24, 4.1, 0.88, 0.11), (0.12, 4.05, 1.15, 0.07)),
]
EYE: Ball = (0.17, 4.235, 1.06, 0.055)
THROAT: Ball = (0, 3.9, 1.02, 0.1)

# A bone's sway in degrees about X, Y and Z, with its cycles in the animation and its delay in turns.
SWAYS = {
    "spine": ((4, 7, 1.5), 1, 0.0),
    "chest": ((-4, 6, 0), 1, 0.1),
    "neck": ((-7, 6, 0), 1, 0.2),
    "head": ((-9, 8, 3), 1, 0.25),
    "jaw": ((11, 0, 0), 1, 0.25),
    "arm.L": ((-14, 6, 13), 1, 0.15),
    "forearm.L": ((-20, 0, 6), 1, 0.25),
    "hand.L": ((-16, 0, 0), 1, 0.35),
    "wing.L": ((0, -13, 11), 2, 0.0),
    "wingtip.L": ((0, -11, 8), 2, 0.12),
    **{f"tail{i}": ((3, 13, 0), 1, 0.12 * i) for i in range(1, 5)},
}
SECONDS = 4


def hide_distance(points: Array) -> Array:
    def blend(a: Array, b: Array, width: float) -> Array:
        return np.asarray(np.minimum(a, b) - np.maximum(width - np.abs(a - b), 0) ** 2 / (4 * width))

    left = np.where(points[..., :1] < 0, points * MIRROR, points)
    distance = np.full(points.shape[:-1], 9.0)
    for name, _, head, tail in BONES:
        distance = blend(distance, limb_distance(left if name.endswith(".L") else points, head, tail), 0.1)
    for start, end in BULGES:
        distance = blend(distance, limb_distance(left, start, end), 0.07)
    return np.asarray(np.maximum(distance, -limb_distance(left, EYE, EYE)) + 0.014 * noise(points, 8, 1))


def hide() -> Part:
    part = surface(hide_distance, (-3.1, -0.2, -2.4), (2.5, 4.8, 1.7), 0.056)
    at, normals = part.positions, part.normals()
    left = np.where(at[:, :1] < 0, at * MIRROR, at)
    face = smoothstep(0.62, 0.42, length(at - [0, 4.1, 1.05]))
    part.colors[:, 0] = (0.25 + 0.75 * smoothstep(-0.5, 0.4, noise(at, [7, 3, 7], 5))) * (1 - 0.45 * face)
    mane = smoothstep(3.45, 3.8, at[:, 1]) * smoothstep(0.75, 0.45, at[:, 2]) * smoothstep(0.1, 0.6, normals[:, 1])
    ridges = smoothstep(0.55, 0.9, normals[:, 1]) * smoothstep(0.5, 1.2, np.maximum(left[:, 0] - 0.6, -at[:, 2]))
    part.colors[:, 1] = np.maximum(mane, 0.7 * ridges)
    eyes, throat = limb_distance(left, EYE, EYE), limb_distance(at, THROAT, THROAT)
    part.colors[:, 2] = np.maximum(smoothstep(0.025, 0.005, eyes), 0.05 * smoothstep(0.03, 0, throat))
    return part


def spike(knots: list[list[float]], rings: int = 6, sides: int = 7) -> Part:
    part = tube(spline(knots, rings), sides)
    part.colors[:, :3] = 0
    return part


def horn_and_claws() -> list[tuple[Part, str]]:
    """Each with the bone that carries it."""
    horn = [
        [0.2, 4.4, 0.76, 0.15],
        [0.62, 4.6, 0.62, 0.16],
        [1.02, 4.55, 0.8, 0.12],
        [1.06, 4.85, 1.15, 0.075],
        [0.8, 5.3, 1.3, 0.004],
    ]
    parts = [(spike(horn, 30, 12), "head")]
    for x, z in ((0.05, 1.3), (0.11, 1.2), (0.15, 1.08)):
        parts.append((spike([[x, 4.03, z, 0.03], [x, 3.86, z + 0.01, 0.002]], 3, 5), "head"))
        parts.append(
            (
                spike([[x * 0.7, 3.95 - z * 0.2, z - 0.12, 0.025], [x * 0.7, 4.09 - z * 0.2, z - 0.06, 0.002]], 3, 5),
                "jaw",
            )
        )
    for k in (-1.6, -0.5, 0.5, 1.5):
        finger = [
            [1.96 + 0.08 * k, 2.44, 1.08, 0.07],
            [1.98 + 0.18 * k, 2.5, 1.38, 0.055],
            [1.98 + 0.2 * k, 2.2, 1.52, 0.003],
        ]
        parts.append((spike(finger, 9), "hand.L"))
    for k in (-1, 0, 1):
        toe = [[1.04 + 0.1 * k, 0.13, 0.2, 0.11], [1.08 + 0.2 * k, 0.15, 0.5, 0.08], [1.1 + 0.25 * k, 0, 0.72, 0.004]]
        parts.append((spike(toe), "foot.L"))
    parts.append((spike([[1.0, 3.8, 0.1, 0.13], [1.3, 4.0, 0.05, 0.08], [1.4, 4.3, 0, 0.003]]), "arm.L"))
    parts.append((spike([[1.58, 2.95, -0.1, 0.12], [1.85, 3.05, -0.55, 0.003]]), "forearm.L"))
    return parts


def wing() -> Part:
    root, elbow, wrist = WING_BONES[0][2], WING_BONES[0][3], WING_BONES[1][3]
    arm = spike([list(root), list(elbow), list(elbow), list(wrist)], 24, 8)
    arm.colors[:, :2] = [0.6, 0.4]
    parts = [arm, spike([list(wrist), [2.2, 5.7, -0.6, 0.05], [2.0, 5.9, -0.4, 0.003]])]
    ribs = []
    for index, tip in enumerate(WING_FINGERS):
        bend = (np.array(wrist[:3]) + tip) / 2 + [0.3, 0.3, -0.1]
        last = index == len(WING_FINGERS) - 1
        knots = [wrist, elbow, elbow, root] if last else [wrist, (bend[0], bend[1], bend[2], 0.05)]
        ribs.append(spline([*knots, (*tip, 0.012)], 18))
        if not last:
            parts.append(tube(ribs[-1], 6))
            parts[-1].colors[:, :3] = [0.9, 0.8 if index == 0 else 0.05, 0]
    across = np.linspace(0, 1, 11)[None, :, None]
    for a, b in zip(ribs, ribs[1:]):
        sag = np.sin(np.pi * across) * np.linspace(0, 1, 18)[:, None, None]
        grid = a[:, None, :3] * (1 - across) + b[:, None, :3] * across
        skin = sheet(grid + sag * (0.24 * sag**0.5 * (wrist[:3] - grid) + np.array([0, 0, -0.2])))
        skin.colors[:, :3] = 0
        skin.colors[:, 0] = 0.03 + 0.6 * np.repeat(np.linspace(0, 1, 18), 11) ** 8
        if skin.normals()[:, 2].mean() < 0:
            skin.triangles = skin.triangles[:, ::-1]
        parts.append(skin)
    return merged(parts)


def quaternions(degrees: Array) -> Array:
    angle = np.radians(length(degrees))[:, None]
    return np.hstack([np.radians(degrees) * np.sinc(angle / (2 * np.pi)) / 2, np.cos(angle / 2)])


def balrog() -> tuple[Part, Rig]:
    times = np.linspace(0, SECONDS, 49)
    bones: list[Bone] = []
    limbs: list[Array] = []
    index: dict[str, int] = {}
    for side in ("L", "R"):
        flip = np.array([-1 if side == "R" else 1, 1, 1, 1])
        for name, parent, head, tail in BONES + WING_BONES:
            if side == "R" and not name.endswith(".L"):
                continue
            sway, cycles, delay = SWAYS.get(name, ((0, 0, 0), 1, 0))
            # The arms take turns; the wings beat together.
            delay += 0.35 if side == "R" and cycles == 1 else 0
            degrees = np.outer(np.sin(2 * np.pi * (times / SECONDS * cycles - delay)), sway * flip[:3] * flip[0])
            own = name.replace(".L", "." + side)
            index[own] = len(bones)
            above = index[parent.replace(".L", "." + side)] if parent else None
            bones.append(Bone(own, above, (flip * head)[:3], quaternions(degrees)))
            limbs.append(np.array([head, tail]) * flip)

    parts, weights = [], []

    def bind(part: Part, names: list[str], softness: float) -> None:
        distances = np.stack([limb_distance(part.positions, *limbs[index[name]]) for name in names], axis=1)
        shares = np.zeros((len(part.positions), len(bones)))
        shares[:, [index[name] for name in names]] = np.exp((distances.min(axis=1)[:, None] - distances) / softness)
        parts.append(part)
        weights.append(shares)

    bind(hide(), [name for name in index if "wing" not in name], 0.06)
    for part, names in [(part, [bone]) for part, bone in horn_and_claws()] + [
        (wing(), ["chest", "wing.L", "wingtip.L"])
    ]:
        bind(part, names, 0.25)
        mirrored = Part(part.positions * MIRROR, part.triangles[:, ::-1], part.colors)
        bind(mirrored, [name.replace(".L", ".R") for name in names], 0.25)

    joints = np.argsort(-np.vstack(weights), axis=1)[:, :4]
    strongest = np.take_along_axis(np.vstack(weights), joints, axis=1)
    strongest[strongest < 0.02] = 0
    return merged(parts), Rig(bones, joints, strongest / strongest.sum(axis=1)[:, None], "Roar", times)
