"""A stream bed: drifts of pebbles and gravel, half-bedded in pale sand."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from PIL import Image

from light import linear, sunlight, to_image, visibility
from noise import Field, blur, fractal, noise, resize, smoothstep
from rock import Swatches, mix, outline, surface

CANVAS = 4096  # supersampled; all lengths below are in its pixels
MARGIN = 256  # room for stones that cross the border
EXTENT = CANVAS + 2 * MARGIN
SAND = linear((218, 208, 190))
ABSORPTION = (1.75, 0.52, 0.2)  # of red, green and blue light, at the deepest point
SUN_COLOUR = np.array([0.67, 0.645, 0.60], np.float32)
SKY_COLOUR = np.array([0.39, 0.405, 0.43], np.float32)
BOUNCE_COLOUR = np.array([0.12, 0.085, 0.055], np.float32)
SHADOW_RELIEF = 1.45  # a height field has no undercuts, so its shadows need exaggerating
RIPPLE_WAVELENGTH = 135
STONE_REACH = 1.9  # half the side of a stone's patch, in radii
ALLOWED_OVERLAP = 0.025


class Grade(NamedTuple):
    """A size class of stones. `stray` is its density on open sand, relative to a drift."""

    largest: float
    smallest: float
    attempts: int
    stray: float


GRADES = (
    Grade(130, 90, 150, 0.02),
    Grade(88, 58, 1900, 0.008),
    Grade(58, 35, 9000, 0.004),
    Grade(35, 19, 24000, 0.004),
    Grade(19, 9, 36000, 0.006),
    Grade(9, 3.2, 60000, 0.04),
)


def drifts(rng: Generator) -> Field:
    """Meandering diagonal bars: positive where stones gather, negative on open sand."""
    size = EXTENT // 8
    y, x = (np.indices((size, size)) * (1 / (size - 1))).astype(np.float32)
    across = y - 0.5 + 0.48 * (x - 0.5) + 0.05 * np.sin(9 * x) + 0.018 * noise(rng, size, 80)
    bars = -np.cos(across * 2 * np.pi / 0.52)
    return resize(0.8 * bars + 0.33 * fractal(rng, size, 55, 3) - 0.16, EXTENT)


def sand(rng: Generator, drift: Field) -> tuple[Field, Field]:
    """The height and the colour of the sand, rippled where the current runs free."""
    y, x = np.ogrid[:EXTENT, :EXTENT]
    along = (0.96 * x + 0.28 * y).astype(np.float32) + 50 * fractal(rng, EXTENT, 380, 3, 0.35)
    phase = along * (2 * np.pi / RIPPLE_WAVELENGTH)
    strength = smoothstep(0.3, -1.0, drift + 0.25 * noise(rng, EXTENT, 260))
    ripples = (np.sin(phase) + 0.2 * np.sin(2 * phase + 0.8)) * strength
    height = 3.8 * ripples + 3.0 * fractal(rng, EXTENT, 170, 5, 0.48)
    grains = noise(rng, EXTENT, 2.4)
    tone = 0.08 * grains + 0.022 * fractal(rng, EXTENT, 240, 6, 0.8) + 0.02 * ripples
    tone -= 0.1 * smoothstep(-0.5, 1, drift)
    flecks = noise(rng, EXTENT, 4.0) * (1 + 0.15 * np.clip(drift, -1, 1) - 0.08 * ripples)
    tone += 0.3 * smoothstep(1.8, 2.8, -flecks) - 0.7 * smoothstep(1.8, 3.1, flecks)
    return height, SAND * np.exp(tone)[..., None]


def deepening(drift: Field) -> Field:
    """The light that is left as the bed shelves away to the lower right and between the drifts."""
    x = np.linspace(0, 1, EXTENT).astype(np.float32)
    y = x[:, None]
    shelf = smoothstep(0.05, 1.0, 0.42 * x + 0.68 * y - 0.05)
    depth = 0.08 + 0.85 * shelf + 0.2 * smoothstep(0.6, -1.2, blur(drift, 60))
    left: Field = np.exp(-depth[..., None] * np.array(ABSORPTION, np.float32))
    return left


class Bed:
    """The sand and the stones laid on it so far."""

    def __init__(self, rng: Generator, drift: Field) -> None:
        self.rng = rng
        self.swatches = Swatches(rng)
        self.ground, self.sand_colour = sand(rng, drift)
        self.stone_height = np.zeros_like(self.ground)
        self.stone_colour = np.zeros_like(self.sand_colour)
        self.cover = np.zeros_like(self.ground)

    def lay(self, row: int, column: int, radius: float) -> None:
        """Lay a stone, unless others are in its way."""
        rng, core, reach = self.rng, int(radius * 0.66), int(radius * STONE_REACH) + 2
        if min(row, column) < reach or max(row, column) >= EXTENT - reach:
            return
        if self.cover[row - core : row + core, column - core : column + core].any():
            return
        patch = np.s_[row - reach : row + reach, column - reach : column + reach]
        y, x = np.mgrid[-reach:reach, -reach:reach].astype(np.float32)
        rim = outline(rng, x, y, radius) + 0.022 * self.swatches.cut("swell", 2 * reach)
        cover = np.clip((1 - rim) * radius + 0.5, 0, 1)
        if (cover * self.cover[patch]).sum() > ALLOWED_OVERLAP * cover.sum():
            return
        tilt = 1 + (x * rng.normal(0, 0.16) + y * rng.normal(0, 0.16)) / radius
        dome = np.sqrt(np.maximum(1 - np.maximum(rim, 0) ** rng.uniform(2.0, 2.8), 0))
        dome *= radius * rng.uniform(0.45, 0.7) * tilt
        colour = surface(self.swatches, x, y, dome, radius)
        dome += 0.3 * self.swatches.cut("cloud", 2 * reach) * min(1, radius / 60)
        height = dome + radius * rng.uniform(-0.17, 0.3) * tilt
        cover *= (height >= self.stone_height[patch]) | (self.cover[patch] < 0.5)
        colour_cover = np.where(self.cover[patch] > 0, cover, np.ceil(cover))
        self.stone_colour[patch] = mix(self.stone_colour[patch], colour, colour_cover)
        self.stone_height[patch] += (height - self.stone_height[patch]) * colour_cover
        self.cover[patch] = np.maximum(self.cover[patch], cover)

    def settle(self) -> tuple[Field, Field, Field]:
        """Bank sand against the stones; return the height, the colour and the bare stone."""
        bank = 0.22 * blur(self.stone_height * self.cover, 14)
        grains = noise(self.rng, EXTENT, 3)
        clearance = self.stone_height - 0.8 * bank + 0.8 * grains
        bare = self.cover * smoothstep(-1, 2.5, clearance)
        height = self.ground + bank + np.maximum(self.stone_height - 0.8 * bank, 0) * self.cover
        height += grains * (0.16 - 0.11 * bare)
        return height, mix(self.sand_colour, self.stone_colour, bare), bare


def render(rng: Generator, size: int) -> Image.Image:
    """Draw the stream bed."""
    drift = drifts(rng)
    bed = Bed(rng, drift)
    for grade in GRADES:
        # Fine gravel washes further out from a drift than pebbles do.
        fringe = 0.36 * smoothstep(50, 5, np.array(grade.largest, np.float32))
        rows, columns = rng.integers(0, EXTENT, (2, grade.attempts))
        density = grade.stray + smoothstep(-0.25, 0.8, drift[rows, columns] + fringe) ** 2
        radii = np.geomspace(grade.largest, grade.smallest, grade.attempts)
        for index in np.flatnonzero(rng.random(grade.attempts) < density):
            bed.lay(rows[index], columns[index], float(radii[index]))
    height, colour, bare = bed.settle()
    sun, sky = visibility(height * SHADOW_RELIEF, EXTENT // 2)
    diffuse, highlight = sunlight(height, 30)
    light = (diffuse * sun * (0.8 + 0.2 * sky))[..., None] * SUN_COLOUR
    light += (sky**1.35)[..., None] * SKY_COLOUR + (1 - sky)[..., None] * BOUNCE_COLOUR
    light = light * colour + (0.06 * highlight * sun * bare)[..., None]
    light *= 1.2 * deepening(drift)
    return to_image(light[MARGIN:-MARGIN, MARGIN:-MARGIN], size)
