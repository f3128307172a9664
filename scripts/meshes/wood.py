"""Piles of wood that have burnt for a while. Vertex colours are paint, and their alpha says where a thing is hot."""

import numpy as np
from numpy.typing import ArrayLike

from geometry import Array, Part, lathe, length, merged, noise, sheet, smoothstep, spline, tube, unit
from props import on_circle


def split_log(start: list[float], end: list[float], radius: float, seed: int, rings: int = 40) -> Part:
    """Wood with flat faces where the axe went, thinner and ragged at the end that burns."""
    random = np.random.RandomState(seed)
    middle = (np.array(start) + end) / 2 + random.normal(size=3) * 0.012
    part = tube(spline([[*start, radius], [*middle, radius], [*end, radius * 0.7]], rings), rings * 11 // 20)
    axis = unit(np.array(end) - start)
    for normal in unit(np.cross(axis, random.normal(size=(3, 3)))):
        cut = (part.positions - middle) @ normal - radius * random.uniform(0.45, 0.75)
        part.positions -= np.outer(np.maximum(cut, 0), normal)
    along = (part.positions - start) @ axis / length(np.array(end) - start)
    outwards: Array = part.positions - middle - np.outer((part.positions - middle) @ axis, axis)
    wasted = smoothstep(0.72, 1.1, along + 0.12 * noise(outwards, 1.5 / radius, seed)) * 0.75
    part.positions -= outwards * wasted[:, None]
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


def branch(start: ArrayLike, end: ArrayLike, radius: float, seed: int, forks: int = 1) -> Part:
    """A crooked stick that has burnt to a point, with twigs."""
    random = np.random.RandomState(seed)
    way = np.array(end) - start
    along = np.append(0, np.cumsum(random.uniform(0.5, 1.5, 6)))
    along /= along[-1]
    knots = np.array(start) + np.outer(along, way) + random.normal(size=(7, 3)) * length(way) * 0.016
    radii = radius * (1 - 0.65 * along**2) * random.uniform(0.8, 1.15, 7)
    path = spline(np.column_stack([knots, radii]), 24 if forks else 7)
    # Bark has flaked off in places, and knots stand out.
    path[:, 3] *= 0.85 + 0.5 * random.uniform(size=len(path)) ** 3
    path[:, :3] += random.normal(size=(len(path), 3)) * radius * 0.14
    parts = [tube(path, 5 if forks else 4)]
    for twig in range(forks):
        at = random.randint(8, 20)
        tip = path[at, :3] + (unit(way) + random.normal(size=3) * 0.5) * length(way) * random.uniform(0.1, 0.28)
        parts.append(branch(path[at, :3], tip, path[at, 3] * 0.6, seed * 7 + twig + 1, 0))
    stick = merged(parts)
    stick.colors[:, :3] = random.uniform(0.45, 1)
    return stick


def ash_bed(radius: float, coals: int, seed: int) -> Part:
    random = np.random.RandomState(seed)
    bed = lathe([[out, 0.03 * (1 - (out / 0.44) ** 2) - 0.008] for out in np.linspace(0.44, 0, 11)], 32)
    bed.positions[:, 1] += 0.008 * noise(bed.positions, 22) + 0.005 * noise(bed.positions, 60)
    parts = [bed]
    for i in range(coals):
        size = 0.006 + 0.03 * random.uniform() ** 3
        place = on_circle(random.uniform(), 0.55 * random.uniform() ** 0.85, 0)
        heap = max(1 - (place[0] ** 2 + place[2] ** 2) / 0.15, 0)
        place[1] = heap * (0.025 + 0.04 * heap * random.uniform()) + size * 0.4
        parts.append(coal(place, size, i))
    whole = merged(parts)
    whole.positions *= radius / 0.44
    return whole


def heated(wood: Part, heart: list[float], reach: float) -> Part:
    """Wood stays hot near the fire's heart, where it faces other hot wood."""
    away = length(wood.positions - heart) / reach + 0.09 * noise(wood.positions, 6.5 / reach, 3)
    sheltered = smoothstep(0.1, 0.85, shelter(wood, reach / 4))
    wood.colors[:, 3] = smoothstep(1, 0.26, away) * (0.42 + 0.58 * sheltered)
    return wood


def firewood() -> Part:
    """Split logs and kindling, a metre across."""
    random = np.random.RandomState(8)
    parts = [
        split_log([-0.2, 0.02, 0.3], [-0.04, 0.47, 0.09], 0.045, 1, 32),
        split_log([0.42, 0.03, 0.12], [0.03, 0.36, 0.04], 0.056, 2, 32),
        split_log([-0.46, 0.05, 0.02], [0.02, 0.19, -0.1], 0.066, 3, 24),
        split_log([0.2, 0.03, -0.36], [-0.12, 0.42, -0.1], 0.05, 4, 24),
        split_log([0.36, 0.04, 0.34], [0.02, 0.12, 0.13], 0.052, 6, 28),
        split_log([-0.46, 0.02, 0.3], [-0.22, 0.06, 0.14], 0.03, 7, 16),
        split_log([0.17, 0, 0.33], [0.1, 0.4, 0.1], 0.024, 9, 24),
        branch([-0.42, 0, 0.14], [-0.04, 0.5, 0.03], 0.016, 22),
        branch([-0.34, 0, -0.2], [-0.1, 0.5, 0.02], 0.016, 23),
        branch([0.52, 0, -0.05], [0.06, 0.5, 0], 0.013, 24),
        ash_bed(0.44, 100, 8),
    ]
    for i in range(9):
        start = np.array(on_circle(random.uniform(), random.uniform(0.4, 0.75), 0.004))
        parts.append(branch(start, start + random.normal(size=3) * [0.11, 0, 0.11] + [0, 0.01, 0], 0.006, 30 + i, 0))
    return heated(merged(parts), [0, 0.17, 0], 0.5)


def pyre() -> Part:
    """Poles and brushwood that lean together, three metres across and two high."""
    random = np.random.RandomState(4)
    parts = [ash_bed(1.3, 50, 5)]
    for i in range(13):
        foot = np.array(on_circle((i + random.uniform(-0.4, 0.4)) / 13, random.uniform(0.95, 1.35), 0))
        top = foot * random.uniform(-0.05, 0.3) + random.normal(size=3) * 0.2 + [0, random.uniform(0.7, 1.7), 0]
        pole = split_log(list(foot / 4), list(top / 4), random.uniform(0.011, 0.026), i, 17)
        pole.positions += noise(pole.positions, 9, i)[:, None] * [0.008, 0, 0.008]
        pole.positions *= 4
        parts.append(pole)
    for i in range(24):
        foot = np.array(on_circle(random.uniform(), random.uniform(0.7, 1.6), random.uniform(0, 0.2)))
        top = foot * random.uniform(0, 0.6) + random.normal(size=3) * 0.4 + [0, random.uniform(0.7, 1.7), 0]
        parts.append(branch(foot, top, random.uniform(0.012, 0.034), 40 + i, 2))
    return heated(merged(parts), [0, 0.55, 0], 1.6)
