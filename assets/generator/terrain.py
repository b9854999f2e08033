"""Mountains as height fields in metres: raising, eroding and shadowing them."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from PIL import Image

from noise import Field, fractal, noise, sample, smoothstep

NEIGHBOURS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
DOUBLINGS = 7  # water is followed for 2**7 cells
# From the coarsest grid to the finest: roughness added, steps of erosion and their strength.
EROSION = ((0.065, 10, 0.075), (0.05, 5, 0.04), (0.06, 3, 0.025), (0.085, 1, 0.03))
SUN = np.array([-0.93, -0.33, 0.15], np.float32)  # to the right, away and up


class Plan(NamedTuple):
    """A stretch of land, half as deep as it is wide."""

    seed: int  # its own, so that a change to one stretch leaves the others as they are
    near: float  # distance to its front edge
    width: float
    levels: int  # of erosion, each twice as fine as the last
    rugged: float
    trees: int  # places to try
    peaks: list[tuple[int, int, int, int]]  # to the right, away, height and radius


# Near to far: a headland, the far shore, foothills, the massif and two ranges beyond.
PLANS = (
    Plan(2, 300, 660, 2, 0.3, 3300, [(-235, 390, 22, 125), (-165, 380, 7, 75), (-120, 375, 3, 42)]),
    Plan(1, 1150, 2600, 2, 0.3, 20_000, [
        (-600, 1500, 8, 520), (-200, 1500, 7, 520), (150, 1500, 12, 520), (500, 1500, 30, 520),
        (850, 1500, 70, 520),
    ]),
    Plan(1, 2200, 5400, 2, 0.5, 100_000, [
        (1900, 3000, 400, 1700), (1000, 3100, 190, 1200), (-1750, 3300, 190, 1500),
        (-500, 3300, 110, 1300), (300, 3200, 60, 1200),
    ]),
    Plan(3, 4000, 10_000, 4, 1, 400_000, [
        (850, 6500, 1600, 2900), (1400, 6800, 1480, 2600), (50, 6800, 1290, 2600),
        (2450, 6400, 1270, 2700), (3400, 6300, 1100, 2400), (-900, 6300, 720, 1900),
        (1500, 5400, 720, 1500), (200, 5500, 560, 1500),
    ]),
    Plan(1, 8000, 18_000, 4, 1, 0, [
        (-5800, 11_000, 800, 3000), (-2300, 11_500, 1250, 3000), (-3300, 11_000, 800, 2600),
        (-400, 12_000, 1700, 3200), (5500, 12_000, 2000, 3500),
    ]),
    Plan(1, 14_000, 32_000, 4, 1.3, 0, [
        (-9500, 20_000, 1500, 6000), (-6700, 21_000, 1900, 5000), (-5200, 19_000, 1850, 4000),
        (0, 20_000, 2500, 6000), (9500, 20_000, 3000, 6000),
    ]),
)  # fmt: skip


class Land(NamedTuple):
    """A height field centred in front of the viewer, with its rows running away."""

    height: Field
    near: float  # distance to the first row
    cell: float

    def at(self, field: Field, x: Field, z: Field) -> Field:
        """Read a field that lies on this land's grid."""
        return sample(field, x / self.cell + field.shape[1] / 2, (z - self.near) / self.cell)


def erode(rng: Generator, height: Field, strength: float) -> Field:
    """One implicit step of the stream power law: the more water, the deeper the gully."""
    rows, columns = height.shape
    padded = np.pad(height, 1, "constant", constant_values=np.inf)
    steepest = np.zeros_like(height)
    offset = np.zeros(height.shape, np.intp)
    for down, across in NEIGHBOURS:
        drop = height - padded[1 + down : 1 + down + rows, 1 + across : 1 + across + columns]
        # Chance keeps the streams from lining up with the grid.
        drop *= (0.3 + rng.random(height.shape, np.float32)) / float(np.hypot(down, across))
        offset[drop > steepest] = down * columns + across
        np.maximum(steepest, drop, out=steepest)
    # Each jump goes twice as far downstream as the last, so that a river takes few passes.
    jumps = [np.arange(height.size) + offset.ravel()]
    for _ in range(DOUBLINGS - 1):
        jumps.append(jumps[-1][jumps[-1]])
    water = np.ones(height.size)
    for jump in jumps:
        water += np.bincount(jump, water, height.size)
    pull = (strength * (water - 0.9) ** 0.45).astype(np.float32)
    share = pull / (1 + pull)
    eroded = height.ravel() * (1 - share)
    for jump in jumps:
        eroded += share * eroded[jump]
        share *= share[jump]
    result: Field = (eroded + share * height.ravel()[jumps[-1]]).reshape(height.shape)
    return result


def crumble(height: Field, limit: Field) -> Field:
    """Cut slopes back to a rise of `limit` a cell, which leaves flat faces and sharp crests."""
    for _ in range(4):
        for step in NEIGHBOURS:
            height = np.minimum(height, np.roll(height, step, (0, 1)) + limit * np.hypot(*step))
    return height


def raise_land(rng: Generator, plan: Plan) -> Land:
    """Raise cones with spurs, then roughen and erode them on ever finer grids."""
    near, width, rugged = plan.near, plan.width, plan.rugged
    columns = 200
    cell = width / columns
    z, x = np.mgrid[: columns // 2, :columns].astype(np.float32) * cell
    edge = smoothstep(0, 0.06 * width, np.minimum(z, z.max() - z))
    x += 0.005 * width * fractal(rng, columns, 16, 3)[: len(x)] - width / 2
    z += 0.005 * width * fractal(rng, columns, 16, 3)[: len(z)] + near
    height = np.zeros_like(x)
    for peak_x, peak_z, top, radius in plan.peaks:
        bearing = np.arctan2(z - peak_z, x - peak_x)
        spurs = 0.9 + 0.4 * np.abs(np.sin(2.5 * bearing + rng.uniform(0, np.pi)))
        reach = np.hypot(x - peak_x, z - peak_z) * spurs / radius
        height = np.maximum(height, top * np.maximum(1 - reach, 0) ** 1.35)
    height *= edge
    summit = float(height.max())
    for level, (roughness, steps, strength) in enumerate(EROSION[: plan.levels]):
        if level:
            columns, cell = columns * 2, cell / 2
            finer = Image.fromarray(height).resize((columns, columns // 2), Image.BICUBIC)
            height = np.array(finer)
        crags = sum(
            cell * span * (0.8 - np.abs(noise(rng, columns, span)[: len(height)]))
            for span in ((20, 9, 4) if level == 0 else (5, 2.5))
        )
        exposure = smoothstep(-0.1, 0.7, height / summit)
        height += roughness * rugged * crags * exposure * (height > 1)
        for _ in range(steps):
            height = erode(rng, height, strength * rugged)
        hardness = np.exp(0.25 * noise(rng, columns, 7)[: len(height)])
        height = crumble(height, cell * (1.15 + 0.2 * level) * hardness)
    return Land(height * (summit / float(height.max())), near, cell)


def shadow_height(land: Land) -> Field:
    """The height below which the sun is hidden, found by a sweep from the left."""
    rows = np.arange(len(land.height))
    shadow = np.zeros_like(land.height)
    drift, fall = SUN[1] / -SUN[0], land.cell * SUN[2] / -SUN[0]
    for column in range(1, shadow.shape[1]):
        blocked = np.maximum(shadow[:, column - 1], land.height[:, column - 1])
        shadow[:, column] = np.interp(rows + drift, rows, blocked) - fall
    return shadow


def distances(land: Land, across: Field, up: Field) -> Field:
    """How far away rays from the water meet the land, or infinity."""
    steps = land.near + land.cell * np.arange(len(land.height) - 1, dtype=np.float32)
    depth = np.full((len(across), len(up)), np.inf, np.float32)
    for column, slope in enumerate(across):
        rise = land.at(land.height, slope * steps, steps) / steps
        skyline = np.maximum.accumulate(rise)
        seen = up < skyline[-1]
        hit = np.maximum(np.searchsorted(skyline, up[seen]), 1)
        overshoot = (rise[hit] - up[seen]) / np.maximum(rise[hit] - rise[hit - 1], 1e-9)
        depth[column, seen] = steps[hit] - land.cell * np.clip(overshoot, 0, 1)
    return depth.T
