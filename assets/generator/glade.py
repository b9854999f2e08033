"""Seeing and lighting specks in a forest glade, from above.

Every ray of light goes downward, so what it meets first is the highest speck along it.
"""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from bank import rgb, unit
from noise import Field, mix, sample, smoothstep

HORIZON = -0.12  # of the height, from the top
FOCAL_LENGTH = 0.95  # in picture widths
SUN = unit(np.array([-0.55, 0.25, 0.8], np.float32))
SUNLIGHT = rgb(2.3, 1.85, 1.15)
SKYLIGHT = rgb(1.3, 1.45, 1.55)
BOUNCE = rgb(0.06, 0.075, 0.05)
SKY_RAYS = 24
SUN_RAYS = 5
SHADOW_CELL = 0.025  # metres
SHADOW_CELLS = 1024

Indices = NDArray[np.int32]


class Camera:
    """A level camera whose lens is shifted down."""

    def __init__(self, width: int) -> None:
        self.width, self.height, self.focal = width, width * 9 // 16, FOCAL_LENGTH * width
        rows, columns = np.indices((self.height, width)).astype(np.float32) + 0.5
        across, up = (columns - width / 2) / self.focal, (HORIZON * self.height - rows) / self.focal
        self.rays = np.stack([across, np.ones_like(up), up], -1)
        self.across, self.up = across[0], up[:, 0]

    def pixel(self, place: Field) -> tuple[Indices, Indices]:
        """The row and the column in which a place is seen, or the nearest in the picture."""
        scale = self.focal / place[:, 1]
        row = np.clip(HORIZON * self.height - place[:, 2] * scale, 0, self.height - 1)
        column = np.clip(self.width / 2 + place[:, 0] * scale, 0, self.width - 1)
        return row.astype(np.int32), column.astype(np.int32)

    def draw(self, seen: Field, specks: Field, spread: int) -> None:
        """Draw specks where they are the nearest, and fill holes up to `spread` pixels wide."""
        across, up = specks[:, 0] / specks[:, 1], specks[:, 2] / specks[:, 1]
        outside = np.max([np.abs(across) - self.across[-1], up - self.up[0], self.up[-1] - up], 0)
        specks = specks[outside * self.focal < spread + 0.5]
        specks = specks[np.argsort(-specks[:, 1], kind="stable")]
        rows, columns = self.pixel(specks)
        for down, right in reversed(list(np.ndindex(spread + 1, spread + 1))):
            row, column = np.maximum(rows - down, 0), np.maximum(columns - right, 0)
            nearer = specks[:, 1] + 0.005 * (2 * (down + right) - spread) < seen[row, column, 1]
            seen[row[nearer], column[nearer]] = specks[nearer]


def daylight(rng: Generator, casters: Field, place: Field, normal: Field, cloud: Field) -> Field:
    """Light from the sky, and from the sun through gaps in the trees. `casters` go low to high."""
    lifted = (place + SHADOW_CELL * normal).T.copy()

    def cell(points: Field, toward: Field) -> Indices:
        foot = (points[:2] - points[2] * (toward[:2, None] / toward[2])) / SHADOW_CELL
        x, z = np.floor(foot).astype(np.int32) % SHADOW_CELLS
        index: Indices = z * SHADOW_CELLS + x
        return index

    def lit(direction: Field) -> Field:
        toward, top = unit(direction.astype(np.float32)), np.full(SHADOW_CELLS**2, -9, np.float32)
        top[cell(casters, toward)] = casters[2]
        jitter = (rng.random(lifted.shape, np.float32) - 0.5) * SHADOW_CELL
        clear = smoothstep(-0.05, -0.01, lifted[2] - top[cell(lifted + jitter, toward)])
        share: Field = clear * np.maximum(normal @ toward, 0)
        return share

    rays = np.arange(SKY_RAYS)
    spread, turn = 0.92 * np.sqrt((rays + 0.5) / SKY_RAYS), 2.4 * rays
    dome = np.stack([spread * np.cos(turn), spread * np.sin(turn), np.sqrt(1 - spread**2)], -1)
    x, z = (place[:, :2] - (place[:, 2:] + 2) * SUN[:2] / SUN[2]).T
    clearing = np.exp(-(((x - 0.1 * z + 0.4) / 2.4) ** 2))
    gaps = smoothstep(0.35, 1.85, 0.8 * sample(cloud, 45 * x, 45 * z) + 1.5 * clearing)
    sky = (0.45 + 0.55 * clearing) * sum(map(lit, dome)) / SKY_RAYS
    sun = gaps * sum(map(lit, SUN + rng.normal(0, 0.04, (SUN_RAYS, 3)))) / SUN_RAYS
    light: Field = sky[:, None] * SKYLIGHT + sun[:, None] * SUNLIGHT + BOUNCE
    return light


def surroundings(direction: Field, cloud: Field) -> Field:
    """What a wet surface mirrors: dark trunks, sunlit crowns, and a ragged strip of sky."""
    x, _, up = direction.T
    opening = up - 0.55 * np.abs(x - 0.1) + 0.12 * sample(cloud, 520 * x, 300 * up)
    trees = mix(rgb(0.03, 0.05, 0.025), rgb(0.9, 1.0, 0.3), smoothstep(0.3, 0.6, opening))
    return mix(trees, rgb(12, 14.5, 16), smoothstep(0.55, 1.4, opening))
