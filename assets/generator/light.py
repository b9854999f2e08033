"""Colour conversion and daylight on a height field, with the sun at the upper left."""

import numpy as np
from PIL import Image

from noise import Field, resize, smoothstep

Colour = tuple[int, int, int]

GAMMA = 2.2
SUN_SLOPE = 0.85  # rise over run of a sun ray
TOWARD_SUN = np.array([-(0.5**0.5), -(0.5**0.5), SUN_SLOPE], np.float32)
SUN = TOWARD_SUN / float(np.hypot(1, SUN_SLOPE))
HALFWAY = (SUN + np.array([0, 0, 1], np.float32)) / float(np.sqrt(2 + 2 * SUN[2]))
PENUMBRA = 0.4  # half the width of the sun's disc, as a slope
SHADOW_STEPS = (1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 24, 29, 35, 42, 50, 60, 72)
SKY_STEPS = (1.5, 3, 6, 11, 20, 36)
SKY_DIRECTIONS = 12


def linear(colour: Colour) -> Field:
    """Convert an sRGB colour to linear light."""
    return (np.array(colour, np.float32) / 255) ** GAMMA


def to_image(light: Field, size: int) -> Image.Image:
    """Convert linear light to a square sRGB picture of `size` pixels."""
    encoded = np.clip(light, 0, 1) ** (1 / GAMMA) * 255 + 0.5
    return Image.fromarray(encoded.astype(np.uint8)).resize((size, size), Image.LANCZOS)


def sunlight(height: Field, shininess: float) -> tuple[Field, Field]:
    """Return the diffuse light, which is 1 on level ground, and the highlight."""
    slope_y, slope_x = np.gradient(height)
    length = np.sqrt(1 + slope_x**2 + slope_y**2)

    def facing(direction: Field) -> Field:
        cosine = (direction[2] - direction[0] * slope_x - direction[1] * slope_y) / length
        lit: Field = np.maximum(cosine, 0.01)
        return lit

    return facing(SUN) / SUN[2], np.exp(np.maximum(shininess * np.log(facing(HALFWAY)), -30))


def horizon(height: Field, offsets: list[tuple[int, int]]) -> Field:
    """The steepest slope from each point up to its neighbours at `offsets`."""
    steepest = np.zeros_like(height)
    for offset in offsets:
        rise = np.roll(height, offset, (0, 1))
        rise -= height
        rise /= float(np.hypot(*offset))
        np.maximum(steepest, rise, out=steepest)
    return steepest


def visibility(height: Field, size: int) -> tuple[Field, Field]:
    """How much of the sun and of the sky each point sees, traced at `size` pixels."""
    coarse = resize(height, size) * (size / len(height))
    toward_sun = horizon(coarse, [(step, step) for step in SHADOW_STEPS])
    sun = 1 - smoothstep(SUN_SLOPE - PENUMBRA, SUN_SLOPE + PENUMBRA, toward_sun)
    sky = np.zeros_like(coarse)
    for angle in np.linspace(0, 2 * np.pi, SKY_DIRECTIONS, endpoint=False):
        offsets = [(round(s * np.sin(angle)), round(s * np.cos(angle))) for s in SKY_STEPS]
        sky += 1 / (1 + horizon(coarse, offsets) ** 2)
    return resize(sun, len(height)), resize(sky / SKY_DIRECTIONS, len(height))
