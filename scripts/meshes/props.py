"""The things that the gallery burns. Vertex colours are paint, and their alpha says where a thing is hot."""

import numpy as np

from geometry import Part, lathe, length, merged, noise, sheet, smoothstep, spline, tube, unit


def log(start: list[float], end: list[float], radius: float, seed: int) -> Part:
    random = np.random.RandomState(seed)
    middle = (np.array(start) + end) / 2 + random.normal(size=3) * 0.015
    path = spline([[*start, radius], [*middle, radius * 0.95], [*end, radius * 0.72]], 14)
    part = tube(path, 14)
    axis = unit(np.array(end) - start)
    # Bark runs along the log, so its noise is squeezed along the axis.
    squeezed = part.positions - 0.9 * np.outer(part.positions @ axis, axis)
    bark = noise(squeezed, 70, seed)
    part.positions += part.normals() * (radius * (0.1 * bark + 0.1 * noise(part.positions, 11, seed)))[:, None]
    heat = smoothstep(0.5, 0.17, length(part.positions - [0, 0.16, 0]) + 0.05 * noise(part.positions, 14, 3))
    part.colors[:, :3] = np.outer((0.5 + 0.25 * bark) * (1 - 0.88 * smoothstep(0, 0.35, heat)), [0.62, 0.42, 0.28])
    part.colors[:, 3] = heat
    return part


def lump(center: list[float], size: float, seed: int, detail: int) -> Part:
    """A ball with flat faces knocked off it."""
    random = np.random.RandomState(seed)
    angles = np.linspace(0, np.pi, detail)
    part = lathe(np.stack([np.sin(angles), -np.cos(angles)], axis=1), detail * 3 // 2)
    for normal in unit(random.normal(size=(16, 3))):
        part.positions -= np.outer(np.maximum(part.positions @ normal - random.uniform(0.6, 0.9), 0), normal)
    part.positions *= 1 + 0.03 * noise(part.positions, 5, seed)[:, None]
    part.positions = part.positions * size * random.uniform([0.9, 0.65, 0.9], [1.3, 0.95, 1.3]) + center
    return part


def on_circle(turns: float, radius: float, height: float) -> list[float]:
    return [radius * np.sin(2 * np.pi * turns), height, radius * np.cos(2 * np.pi * turns)]


def logs() -> Part:
    random = np.random.RandomState(4)
    parts = [
        log([-0.4, 0.05, 0.2], [0.33, 0.07, -0.02], 0.06, 20),
        log([0.42, 0.05, 0.22], [-0.2, 0.15, -0.2], 0.055, 21),
    ]
    for i in range(7):
        turns = (i + 0.55 + random.uniform(-0.2, 0.2)) / 7
        top = on_circle(turns + 0.27, 0.06, random.uniform(0.27, 0.45))
        parts.append(log(on_circle(turns, random.uniform(0.4, 0.48), 0.03), top, random.uniform(0.042, 0.06), i))
    bed = lathe([[radius, 0.04 * (1 - (radius / 0.68) ** 2) - 0.002] for radius in np.linspace(0.68, 0, 12)], 36)
    bed.positions[:, 1] += 0.006 * noise(bed.positions, 25)
    bed.colors[:, :3] = 0.03 + 0.07 * smoothstep(0.35, 0.6, length(bed.positions))[:, None]
    bed.colors[:, 3] = smoothstep(0.5, 0.15, length(bed.positions))
    parts.append(bed)
    for i in range(44):
        coal = lump(
            on_circle(random.uniform(), 0.42 * random.uniform() ** 0.6, 0.035), random.uniform(0.025, 0.055), i, 5
        )
        coal.colors[:, :3] = 0.05
        coal.colors[:, 3] = smoothstep(0.52, 0.2, length(coal.positions))
        parts.append(coal)
    for i in range(17):
        stone = lump(
            on_circle((i + random.uniform(-0.15, 0.15)) / 17, 0.65, 0.025), random.uniform(0.095, 0.135), i + 100, 11
        )
        stone.colors[:, :3] = np.outer(random.uniform(0.5, 0.8) + 0.15 * noise(stone.positions, 30), [1, 0.96, 0.9])
        stone.colors[:, 3] = 0
        parts.append(stone)
    return merged(parts)


def torch() -> Part:
    """Its head is at the origin."""
    handle = tube(spline([[0, -0.62, 0, 0.016], [0.006, -0.3, 0, 0.019], [0, 0.02, 0, 0.026]], 24), 14)
    handle.colors[:] = [0.55, 0.33, 0.18, 0]
    t = np.linspace(0, 1, 150)
    radius = 0.026 + 0.014 * np.sin(np.pi * t**0.9) ** 0.6
    coil = np.stack([radius * np.cos(t * 44), t * 0.14 - 0.1, radius * np.sin(t * 44), 0.013 + 0 * t], axis=1)
    wrap = tube(coil, 8)
    wrap.colors[:, :3] = 0.07
    wrap.colors[:, 3] = smoothstep(-0.12, -0.03, wrap.positions[:, 1])
    return merged([handle, wrap])


def candle() -> Part:
    """The top of its wax is at the origin."""
    side = [[0.02, height] for height in np.linspace(-0.12, -0.002, 30)]
    wax = lathe(
        [[0, -0.12], *side, [0.0193, 0.0004], [0.0178, 0.0008], [0.0155, -0.001], [0.009, -0.003], [0, -0.0033]], 56
    )
    rim = smoothstep(-0.012, 0, wax.positions[:, 1]) * smoothstep(0.012, 0.018, length(wax.positions[:, [0, 2]]))
    wax.positions[:, 1] += 0.0014 * rim * noise(wax.positions, [70, 0, 70], 2)
    wax.colors[:, 3] = np.exp(np.minimum(wax.positions[:, 1], 0) / 0.014)
    wick = tube(spline([[0, -0.004, 0, 0.0008], [0, 0.004, 0, 0.0008], [0.0012, 0.0085, 0, 0.0007]], 8), 8)
    wick.colors[:] = [0.002, 0.002, 0.002, 0]
    return merged([wax, wick])


def burner() -> Part:
    corners = [
        [0.12, 0],
        [0.115, 0.006],
        [0.062, 0.01],
        [0.06, 0.022],
        [0.052, 0.023],
        [0.052, 0.03],
        [0.058, 0.031],
        [0.055, 0.038],
        [0, 0.04],
    ]
    # Points close to each corner keep it crisp under smooth normals.
    edges = zip(np.array(corners[:-1]), np.array(corners[1:]))
    return lathe([a + (b - a) * t for a, b in edges for t in (0.03, 0.3, 0.7, 0.97)] + [np.array(corners[-1])], 64)


def knot() -> Part:
    t = np.linspace(0, 2 * np.pi, 200)
    x, y, z = np.sin(t) + 2 * np.sin(2 * t), 2 * np.cos(2 * t) - np.cos(t), np.sin(3 * t)
    return tube(np.stack([x * 0.2, y * 0.2 + 0.7, z * 0.2, 0.085 + 0 * t], axis=1), 16)


def board(start: list[float], end: list[float], width: float, depth: float, seed: int, tip: float = 0) -> Part:
    """Sawn wood with its grain painted on. It faces +Z, and `tip` cuts its end to a point."""
    random = np.random.RandomState(seed)
    way = np.array(end) - start
    axis = unit(way)
    side = np.cross(axis, [0, 0, 1])
    across = np.linspace(-0.5, 0.5, 7)
    along = np.linspace(0, 1, max(round(float(length(way)) / 0.09), 2))
    front = [
        [start + way * t + side * width * s - axis * tip * 2 * abs(s) * t**8 + [0, 0, depth / 2] for s in across]
        for t in along
    ]
    face = np.array(front)
    back = face - [0, 0, depth]
    grids = [face, back[:, ::-1]]
    grids += [np.stack([face[:, -1], back[:, -1]], axis=1), np.stack([back[:, 0], face[:, 0]], axis=1)]
    grids += [np.stack([face[-1], back[-1]]), np.stack([back[0], face[0]])]
    part = merged([sheet(grid) for grid in grids])
    squeezed = part.positions - 0.96 * np.outer(part.positions @ axis, axis)
    tone = random.uniform(0.82, 1.05) * (1 + 0.13 * noise(squeezed, 90, seed) + 0.07 * noise(part.positions, 4, seed))
    part.colors[:, :3] = np.outer(tone, [0.72, 0.58, 0.42])
    return part


def fence() -> Part:
    """Boards that only touch their rails, so that a fire has to cross by those."""
    random = np.random.RandomState(5)
    parts = [board([-1.5, y, -0.035], [1.5, y + 0.02, -0.035], 0.1, 0.05, seed) for seed, y in enumerate([0.3, 1.05])]
    for index, x in enumerate(np.linspace(-1.35, 1.35, 14)):
        top = [x + random.normal() * 0.014, 1.45 + random.normal() * 0.04, 0]
        parts.append(board([x, 0, 0], top, 0.16, 0.025, 10 + index, tip=0.08))
    return merged(parts)
