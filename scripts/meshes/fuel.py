"""Fuel that has burnt for a while. Vertex colours are paint, and their alpha says where a thing is hot."""

import numpy as np

from geometry import Array, Part, lathe, length, merged, noise, smoothstep, spline, tube
from wood import split_log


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
    path = spline([[0, -0.002, 0, 0.0007], [-0.0002, 0.004, 0, 0.0008], [0.002, 0.0082, 0, 0.0007]], 44)
    wick = tube(path, 16)
    braid = noise(wick.positions, 2600, 1)
    wick.positions += wick.normals() * (0.00012 * braid * (1 + wick.positions[:, 1] / 0.005))[:, None]
    height = wick.positions[:, 1]
    wick.colors[:, :3] = (0.02 + 0.5 * smoothstep(0.0012, -0.0005, height))[:, None]
    ember = 0.03 * smoothstep(0.001, 0.005, height) + 0.4 * smoothstep(0.005, 0.0088, height)
    wick.colors[:, 3] = ember * smoothstep(-0.1, 0.8, braid)
    wick.colors[:, 3] += 0.25 * smoothstep(0.001, -0.001, height)
    return merged([wax, wick])
