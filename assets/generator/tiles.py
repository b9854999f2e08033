"""Glazed aqua swimming-pool tiles that repeat seamlessly."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from light import linear, sunlight, to_image
from noise import Field, fractal, noise, smoothstep

TILES_PER_SIDE = 32
HALF_JOINT = 2.3  # lengths are in pixels
CORNER_RADIUS = 5.0
BEVEL_WIDTH = 6.0
BEVEL_HEIGHT = 2.2
GROUT = linear((226, 231, 225))
GLAZES = ((172, 220, 221), (152, 211, 216), (135, 202, 211), (113, 189, 205))  # pale to deep


def render(rng: Generator, size: int) -> Image.Image:
    """Draw the tiles."""
    pitch = size // TILES_PER_SIDE

    def per_tile(deviation: float) -> Field:
        values = rng.normal(0, deviation, (TILES_PER_SIDE, TILES_PER_SIDE))
        return values.astype(np.float32).repeat(pitch, 0).repeat(pitch, 1)

    y, x = np.mgrid[:size, :size].astype(np.float32) % pitch - (pitch - 1) / 2
    skew = per_tile(0.005)
    x, y = x + per_tile(0.3) + skew * y, y + per_tile(0.3) - skew * x
    straight = pitch / 2 - HALF_JOINT - CORNER_RADIUS
    past_x, past_y = np.abs(x) - straight, np.abs(y) - straight
    inset = CORNER_RADIUS - np.hypot(np.maximum(past_x, 0), np.maximum(past_y, 0))
    inset += 0.12 * noise(rng, size, 9) - np.minimum(np.maximum(past_x, past_y), 0)
    cover = smoothstep(-0.7, 0.7, inset)
    bevel = 1 - (1 - np.clip(inset / BEVEL_WIDTH, 0, 1)) ** 2

    # Glaze is deeper where it pools, and thin on the shoulder of a tile.
    depth = 1.3 + per_tile(0.55) + (x * per_tile(0.3) + y * per_tile(0.3)) / pitch
    depth += 0.2 * fractal(rng, size, 24, 4, 0.7) + 0.4 * smoothstep(20, 4, inset) * bevel
    palette = np.array([linear(glaze) for glaze in GLAZES])
    glaze = np.dstack([np.interp(depth, range(len(GLAZES)), tones) for tones in palette.T])
    glaze[..., 2] *= 1 + per_tile(0.014)

    diffuse, highlight = sunlight(BEVEL_HEIGHT * bevel + 0.16 * noise(rng, size, 14), 60)
    glaze = glaze * (0.5 + 0.5 * diffuse)[..., None] + 0.2 * highlight[..., None]
    shadow = np.roll(cover, (2, 2), (0, 1))
    grout = GROUT * (1 - 0.2 * shadow + 0.02 * noise(rng, size, 3))[..., None]
    return to_image(grout + (glaze - grout) * cover[..., None], size)
