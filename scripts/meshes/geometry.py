"""Triangle meshes from tubes and from distance fields."""

import itertools
from dataclasses import dataclass
from typing import Any, Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


@dataclass
class Part:
    positions: Array
    triangles: Array
    colors: Array

    def normals(self) -> Array:
        a, b, c = (self.positions[self.triangles[:, k]] for k in range(3))
        sums = np.zeros_like(self.positions)
        for k in range(3):
            np.add.at(sums, self.triangles[:, k], np.cross(b - a, c - a))
        return unit(sums + [0, 1e-12, 0])


def white(positions: Array, triangles: ArrayLike) -> Part:
    return Part(positions, np.array(triangles), np.ones((len(positions), 4)))


def merged(parts: list[Part]) -> Part:
    starts = np.cumsum([0] + [len(part.positions) for part in parts])
    return Part(
        np.vstack([part.positions for part in parts]),
        np.vstack([part.triangles + start for part, start in zip(parts, starts)]),
        np.vstack([part.colors for part in parts]),
    )


def length(vectors: Array) -> Array:
    return np.asarray(np.linalg.norm(vectors, axis=-1))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / length(vectors)[..., None])


def smoothstep(low: float, high: float, x: Array) -> Array:
    t = np.clip((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def noise(points: Array, frequency: ArrayLike, seed: int = 0) -> Array:
    """Smooth, and mostly between -1 and 1."""
    random = np.random.RandomState(seed)
    waves = random.normal(size=(12, 3)) * np.array(frequency)
    return np.asarray(np.sin(points @ waves.T + random.uniform(0, 7, 12)).sum(axis=-1) / 4)


def spline(knots: ArrayLike, count: int) -> Array:
    """A smooth run of rows from the first knot to the last, by cutting corners."""
    rows = np.array(knots, dtype=float)
    for _ in range(4):
        cut = np.stack([0.75 * rows[:-1] + 0.25 * rows[1:], 0.25 * rows[:-1] + 0.75 * rows[1:]], axis=1)
        rows = np.vstack([rows[:1], cut.reshape(-1, rows.shape[1]), rows[-1:]])
    along = np.append(0, np.cumsum(length(np.diff(rows[:, :3], axis=0))))
    return np.stack([np.interp(np.linspace(0, along[-1], count), along, column) for column in rows.T], axis=1)


def sheet(grid: Array, closed: bool = False) -> Part:
    """Joins rows of points; if `closed`, each row is a ring."""
    rows, columns = grid.shape[:2]
    triangles = []
    for i, j in itertools.product(range(rows - 1), range(columns if closed else columns - 1)):
        a, b = i * columns + j, i * columns + (j + 1) % columns
        triangles += [(a, b, b + columns), (a, b + columns, a + columns)]
    return white(grid.reshape(-1, 3), triangles)


def tube(path: Array, sides: int) -> Part:
    """Rows of the path are x, y, z and a radius. The ends are closed."""
    ahead = unit(np.gradient(path[:, :3], axis=0))
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    side = np.array([0.3, 0.1, 0.9])
    rings = []
    for row, direction in zip(path, ahead):
        side = unit(side - direction * side.dot(direction))
        rings.append(row[:3] + row[3] * (np.cos(angles) * side + np.sin(angles) * np.cross(direction, side)))
    first, last = (
        [row[:3] + (ring - row[:3]) * k for k in (0, 0.9)] for row, ring in zip(path[[0, -1]], (rings[0], rings[-1]))
    )
    return sheet(np.array(first + rings + last[::-1]), closed=True)


def lathe(profile: ArrayLike, sides: int) -> Part:
    """Turns rows of radius and height, from the bottom up, about the Y axis."""
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    ring = np.stack([np.cos(angles), 0 * angles, -np.sin(angles)], axis=1)
    return sheet(np.array([ring * radius + [0, height, 0] for radius, height in np.array(profile)]), closed=True)


def limb_distance(points: Array, start: ArrayLike, end: ArrayLike) -> Array:
    """To the skin of a rounded cone between two balls, each x, y, z and a radius."""
    a, b = np.array(start), np.array(end)
    axis = b[:3] - a[:3]
    t = np.clip((points - a[:3]) @ axis / (axis @ axis + 1e-12), 0, 1)
    return np.asarray(length(points - a[:3] - t[..., None] * axis) - (a[3] + (b[3] - a[3]) * t))


def surface(field: Callable[[Array], Array], low: ArrayLike, high: ArrayLike, step: float) -> Part:
    """Where the field is zero, by surface nets: one vertex in each cell that the surface crosses."""
    axes = [np.arange(a, b, step) for a, b in zip(np.array(low), np.array(high))]
    grid = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
    values = field(grid)
    quads, crossings = [], []
    for axis in range(3):
        along, u, v = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        following = np.roll(values, -1, axis)
        edges = np.argwhere((values < 0) != (following < 0))
        here, there = values[tuple(edges.T)], following[tuple(edges.T)]
        crossings.append(grid[tuple(edges.T)] + (here / (here - there))[:, None] * along * step)
        cells = np.stack([np.ravel_multi_index(tuple((edges - d).T), values.shape) for d in (u + v, v, 0, u)], axis=1)
        quads.append(np.where((here < 0)[:, None], cells, cells[:, ::-1]))
    corners = np.unique(np.vstack(quads), return_inverse=True)[1].reshape(-1, 4)
    sums = np.zeros((corners.max() + 1, 3))
    for k in range(4):
        np.add.at(sums, corners[:, k], np.vstack(crossings))
    return white(sums / np.bincount(corners.ravel())[:, None], np.vstack([corners[:, :3], corners[:, [0, 2, 3]]]))
