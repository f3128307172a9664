"""Fuel that has burnt for a while. Vertex colours are paint, and their alpha says where a thing is hot."""

import numpy as np

from geometry import Array, Part, lathe, length, merged, noise, sheet, smoothstep, spline, tube, unit
from props import on_circle


def split_log(start: list[float], end: list[float], radius: float, seed: int) -> Part:
    """Wood with flat faces where the axe went, thinner and ragged at the end that burns."""
    random = np.random.RandomState(seed)
    middle = (np.array(start) + end) / 2 + random.normal(size=3) * 0.012
    part = tube(spline([[*start, radius], [*middle, radius], [*end, radius * 0.7]], 40), 22)
    axis = unit(np.array(end) - start)
    for normal in unit(np.cross(axis, random.normal(size=(3, 3)))):
        cut = (part.positions - middle) @ normal - radius * random.uniform(0.45, 0.75)
        part.positions -= np.outer(np.maximum(cut, 0), normal)
    along = (part.positions - start) @ axis / length(np.array(end) - start)
    squeezed = part.positions - 0.92 * np.outer(part.positions @ axis, axis)
    grain = noise(squeezed, 75, seed)
    dents = 0.09 * grain + 0.1 * noise(part.positions, 13, seed) + 0.07 * noise(part.positions, 45, seed)
    # Charred wood breaks across the grain.
    dents -= 0.16 * smoothstep(0.35, 0.9, noise(part.positions - 0.85 * squeezed, 110, seed + 2))
    part.positions += part.normals() * (radius * dents)[:, None]
    part.positions += np.outer(smoothstep(0.8, 1, along) * noise(squeezed, 40, seed + 1) * radius * 0.6, axis)
    part.colors[:, :3] = np.outer(0.75 + 0.3 * grain, [1, 0.95, 0.9])
    return part


def coal(center: list[float], size: float, seed: int) -> Part:
    """A broken block of charcoal, longer with its grain than across it."""
    random = np.random.RandomState(seed)
    ring = np.sort(random.uniform(0, 1.2, 5) + np.arange(5) * 1.2566)
    section = np.stack([np.cos(ring), 0 * ring, -np.sin(ring)], axis=1) * random.uniform(0.6, 1, (5, 1))
    # Rings close to each end keep its edges sharp under smooth normals.
    profile = ((0, -1), (0.9, -1), (1, -0.9), (1, 0.9), (0.9, 1), (0, 1))
    rows = [section * scale + [0, height, 0] for scale, height in profile]
    grid = np.array(rows) * [1, random.uniform(0.8, 2), 1]
    grid[..., 1] += grid @ [random.normal() * 0.4, 0, random.normal() * 0.4]
    part = sheet(grid, closed=True)
    along = unit(random.normal(size=3) * [1, 0.35, 1])
    across = unit(np.cross(along, random.normal(size=3)))
    part.positions = part.positions @ np.array([across, along, np.cross(across, along)]) * size + center
    part.colors[:, :3] = random.uniform(0.35, 1)
    return part


def shelter(part: Part, reach: float) -> Array:
    """From 0 in the open to 1 in a crevice, by how much of the rest lies close in front of each vertex."""
    corners = part.positions[part.triangles]
    areas = length(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])) / 2
    middles = corners.mean(axis=1)
    covered = []
    for position, normal in zip(part.positions, part.normals()):
        ways = middles - position
        far = length(ways) + 1e-6
        facing = np.maximum(ways @ normal / far - 0.15, 0)
        covered.append((areas * facing / (far * far + areas) * np.exp(-far / reach)).sum())
    return np.asarray(1 - np.exp(-np.array(covered) / 1.2))


def firewood() -> Part:
    random = np.random.RandomState(8)
    parts = [
        split_log([-0.16, 0.02, 0.29], [-0.07, 0.4, 0.07], 0.05, 1),
        split_log([0.45, 0.03, 0.06], [-0.02, 0.3, -0.05], 0.06, 2),
        split_log([-0.46, 0.05, 0.02], [0.02, 0.19, -0.1], 0.066, 3),
        split_log([0.2, 0.03, -0.36], [-0.12, 0.38, -0.1], 0.05, 4),
        split_log([0.36, 0.04, 0.3], [0.02, 0.13, 0.1], 0.056, 6),
        split_log([-0.44, 0.02, 0.3], [-0.2, 0.06, 0.14], 0.03, 7),
    ]
    bed = lathe([[radius, 0.03 * (1 - (radius / 0.44) ** 2) - 0.008] for radius in np.linspace(0.44, 0, 14)], 40)
    bed.positions[:, 1] += 0.008 * noise(bed.positions, 22) + 0.005 * noise(bed.positions, 60)
    parts.append(bed)
    for i in range(150):
        size = 0.006 + 0.03 * random.uniform() ** 3
        place = on_circle(random.uniform(), 0.5 * random.uniform() ** 0.85, 0)
        heap = max(1 - (place[0] ** 2 + place[2] ** 2) / 0.15, 0)
        place[1] = heap * (0.025 + 0.04 * heap * random.uniform()) + size * 0.4
        parts.append(coal(place, size, i))
    wood = merged(parts)
    # Wood stays hot where it faces other hot wood.
    near = smoothstep(0.46, 0.12, length(wood.positions - [0, 0.1, 0]) + 0.04 * noise(wood.positions, 14, 3))
    wood.colors[:, 3] = near * (0.2 + 0.8 * smoothstep(0.1, 0.85, shelter(wood, 0.12)))
    return wood


def rust(points: Array) -> Array:
    """Blue paint that has burnt off the upper half, over steel that rusts in streaks."""
    streaks = noise(points * [1, 0.12, 1], 40, 5)
    blotches = 0.6 * noise(points, 9, 6) + 0.4 * noise(points, 38, 7)
    steel = np.outer(1 + 0.3 * streaks + 0.35 * noise(points, 70, 8), [0.42, 0.22, 0.13])
    painted = smoothstep(0.03, -0.03, points[:, 1] - 0.3 + 0.2 * blotches + 0.06 * streaks)[:, None]
    color = steel + (np.array([0.13, 0.24, 0.36]) - steel) * painted
    ash = smoothstep(0.1, 0.8, blotches + 0.2 * streaks)[:, None] * smoothstep(0.35, 0.55, points[:, 1])[:, None]
    color += (0.38 - color) * 0.6 * ash
    return np.asarray(color * (1 - 0.8 * smoothstep(0.62, 0.9, points[:, 1] + 0.08 * streaks))[:, None]).clip(0, 1)


def barrel() -> Part:
    """An oil drum without its lid, with scrap wood in it."""
    heights = np.linspace(0, 0.88, 78)
    beads = sum(np.exp(-(((heights - at) / 0.016) ** 2)) for at in (0.005, 0.295, 0.585, 0.875))
    outside = np.stack([0.28 + 0.013 * beads, heights], axis=1)
    inside = [[0.282, 0.887], [0.274, 0.875], [0.272, 0.8], [0.272, 0.7], [0.272, 0.6], [0, 0.6]]
    drum = lathe([[0, 0], *outside, *inside], 84)
    dents = 0.012 * noise(drum.positions, 7, 2) + 0.003 * noise(drum.positions, 25, 3)
    within = length(drum.positions[:, [0, 2]]) < 0.273
    drum.positions[:, [0, 2]] *= (1 + dents)[:, None]
    drum.colors[:, :3] = rust(drum.positions)
    drum.colors[:, 3] = within * smoothstep(0.5, 0.6, drum.positions[:, 1])
    wood = [
        split_log([0.05, 0.55, 0.08], [-0.3, 1.13, -0.06], 0.034, 11),
        split_log([-0.1, 0.55, 0.1], [0.13, 1.04, -0.2], 0.042, 12),
        split_log([0.0, 0.55, -0.1], [0.16, 0.98, 0.17], 0.038, 13),
    ]
    for part in wood:
        part.colors[:, :3] *= 0.14
        part.colors[:, 3] = smoothstep(1.15, 0.85, part.positions[:, 1])
    return merged([drum, *wood])


def taper() -> Part:
    """A candle that has burnt a hollow. Its top is at the origin, and alpha is how much light gets through."""
    side = [[0.0115, -0.001 - 0.11 * depth**2] for depth in np.linspace(1, 0, 40)]
    hollow = [[0.0112, 0.0001], [0.0106, 0.0005], [0.0099, 0.0001], [0.009, -0.0009], [0.007, -0.0016]]
    wax = lathe([[0, -0.111], *side, *hollow, [0.003, -0.0017], [0.0012, -0.0014], [0, -0.001]], 110)
    out = length(wax.positions[:, [0, 2]])
    rim = smoothstep(-0.008, 0, wax.positions[:, 1]) * smoothstep(0.007, 0.0105, out)
    melted = 0.0013 * noise(wax.positions, [90, 0, 90], 2) + 0.00022 * noise(wax.positions, 600, 4)
    wax.positions[:, 1] += rim * melted
    wax.positions[:, [0, 2]] *= (1 + 0.006 * noise(wax.positions, [300, 60, 300], 5))[:, None]
    through = np.exp(np.minimum(wax.positions[:, 1], 0) / 0.0085) * (0.75 + 0.04 * noise(wax.positions, 250, 6))
    wax.colors[:, 3] = np.where(out < 0.0095, 0.55 + 0.2 * noise(wax.positions, 400, 7), through).clip(0, 1)
    # A run of wax down one side, and specks of soot.
    run = np.exp(-(((np.arctan2(wax.positions[:, 0], wax.positions[:, 2]) - 0.9) / 0.16) ** 2)) * (out > 0.011)
    wax.positions[:, [0, 2]] *= (1 + run * (0.08 + 0.03 * noise(wax.positions, [0, 350, 0], 8)))[:, None]
    wax.colors[:, 3] *= (1 - 0.2 * run) * (1 - 0.75 * (np.random.RandomState(3).uniform(size=len(out)) < 0.006))
    path = spline([[0, -0.002, 0, 0.0007], [-0.0002, 0.004, 0, 0.0008], [0.0014, 0.0086, 0, 0.001]], 44)
    wick = tube(path, 16)
    braid = noise(wick.positions, 2600, 1)
    wick.positions += wick.normals() * (0.00012 * braid * (1 + wick.positions[:, 1] / 0.005))[:, None]
    height = wick.positions[:, 1]
    wick.colors[:, :3] = (0.02 + 0.5 * smoothstep(0.0012, -0.0005, height))[:, None]
    ember = 0.03 * smoothstep(0.001, 0.005, height) + 0.6 * smoothstep(0.004, 0.0088, height)
    wick.colors[:, 3] = ember * smoothstep(-0.5, 0.7, braid)
    wick.colors[:, 3] += 0.25 * smoothstep(0.001, -0.001, height)
    return merged([wax, wick])
