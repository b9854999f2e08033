"""The outline and the mineral surface of a single river stone."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from light import Colour, linear
from noise import Field, fractal, noise, smoothstep

SWATCH_SIZE = 1024
QUARTZ = linear((238, 231, 218))
RUST = linear((186, 140, 92))
MICA = linear((80, 74, 71))


class Mineral(NamedTuple):
    """A kind of rock. `share` is its relative frequency and `veins` a probability."""

    colour: Colour
    share: float
    speckle: float
    banding: float
    veins: float


MINERALS = {
    "grey granite": Mineral((176, 173, 166), 12, 0.9, 0.0, 0.05),
    "pink granite": Mineral((198, 165, 146), 8, 0.8, 0.0, 0.05),
    "milky quartz": Mineral((219, 211, 196), 11, 0.05, 0.03, 0.0),
    "limestone": Mineral((202, 192, 172), 14, 0.15, 0.05, 0.1),
    "sandstone": Mineral((190, 166, 132), 11, 0.15, 0.12, 0.0),
    "slate": Mineral((124, 128, 130), 11, 0.12, 0.05, 0.6),
    "greywacke": Mineral((154, 151, 144), 14, 0.25, 0.09, 0.35),
    "greenstone": Mineral((146, 147, 132), 5, 0.3, 0.04, 0.3),
    "terracotta": Mineral((176, 128, 103), 7, 0.15, 0.07, 0.15),
    "mudstone": Mineral((148, 125, 113), 5, 0.2, 0.05, 0.3),
    "basalt": Mineral((106, 104, 103), 2, 0.2, 0.0, 0.5),
}
SHARES = np.array([mineral.share for mineral in MINERALS.values()])


class Swatches:
    """Noise from which every stone cuts its own pieces."""

    def __init__(self, rng: Generator) -> None:
        self.rng = rng
        self.fields = {
            "swell": fractal(rng, SWATCH_SIZE, 70, 3, 0.3),
            "cloud": fractal(rng, SWATCH_SIZE, 50, 5, 0.7),
            "crystal": fractal(rng, SWATCH_SIZE, 3.8, 2, 0.8),
            "grit": noise(rng, SWATCH_SIZE, 2.3),
        }

    def cut(self, name: str, size: int) -> Field:
        """A random square piece of the named noise."""
        top, left = self.rng.integers(0, SWATCH_SIZE - size, 2)
        return self.fields[name][top : top + size, left : left + size]


def outline(rng: Generator, x: Field, y: Field, radius: float) -> Field:
    """A worn polygon as a field that is 0 at the centre and 1 on the rim."""
    turn = rng.uniform(0, 2 * np.pi)
    stretch = rng.uniform(1.03, 1.32)
    along = (x * np.cos(turn) + y * np.sin(turn)) / (radius * stretch)
    across = (y * np.cos(turn) - x * np.sin(turn)) * (stretch / radius)
    sides = int(rng.integers(5, 8))
    sharpness = rng.uniform(2.6, 6.0)
    total = np.zeros_like(along)
    for side in range(sides):
        angle = (side + rng.uniform(-0.26, 0.26)) * 2 * np.pi / sides
        reach = (along * np.cos(angle) + across * np.sin(angle)) * rng.uniform(0.82, 1.15)
        total += np.maximum(reach, 0) ** sharpness
    rim: Field = total ** (1 / sharpness)
    return rim


def mix(base: Field, colour: Field, amount: Field) -> Field:
    """Blend `colour` over `base`."""
    return base + (colour - base) * amount[..., None]


def strata(rng: Generator, x: Field, y: Field, z: Field) -> Field:
    """Distance from a random plane through the stone, so that layers wrap around it."""
    normal = rng.normal(size=3)
    normal /= np.linalg.norm(normal)
    distance: Field = x * normal[0] + y * normal[1] + z * normal[2] * 0.8
    return distance


def surface(swatches: Swatches, x: Field, y: Field, z: Field, radius: float) -> Field:
    """The linear colour of a stone of a random mineral."""
    rng, size = swatches.rng, len(z)
    mineral = list(MINERALS.values())[rng.choice(len(SHARES), p=SHARES / SHARES.sum())]
    cloud = swatches.cut("cloud", size)
    layer = strata(rng, x, y, z) + 2.5 * swatches.cut("swell", size) + 0.7 * cloud
    bands = sum(np.sin(layer / rng.uniform(1.5, 12) + rng.uniform(0, 7)) for _ in range(4))
    tone = 0.10 * cloud + 0.055 * swatches.cut("grit", size) + 0.6 * mineral.banding * bands
    tint = np.exp(rng.normal(0, 0.1) + rng.normal(0.03, 0.03) * np.array([1, 0, -1], np.float32))
    colour: Field = linear(mineral.colour) * tint * np.exp(tone)[..., None]
    stain = smoothstep(0, 2.5, swatches.cut("swell", size) + 0.5 * cloud)
    colour = mix(colour, RUST, stain * rng.uniform(0, 0.45))
    pits = smoothstep(1.9, 2.8, swatches.cut("crystal", size) + 0.4 * cloud)
    colour *= 1 - pits[..., None] * rng.uniform(0, 0.45)
    crystal = swatches.cut("crystal", size) + 0.25 * cloud
    speckle = mineral.speckle * rng.uniform(0.5, 1) * min(1, 0.3 + radius / 60)
    colour = mix(colour, MICA, smoothstep(0.6, 1.4, crystal) * speckle)
    colour = mix(colour, QUARTZ, smoothstep(0.5, 1.5, -crystal) * speckle * 0.7)
    if rng.random() < mineral.veins * min(0.9, radius / 70):
        for width in radius * rng.uniform(0.3, 1) * np.array([0.08, 0.025, 0.02]):
            offset = np.abs(layer + 0.4 * crystal - rng.uniform(-0.6, 0.6) * radius)
            vein = 1 - smoothstep(0.4 * width, width + 1, offset + 0.3 * width * cloud)
            colour = mix(colour, QUARTZ, vein * rng.uniform(0.35, 0.85))
            if rng.random() < 0.4:
                layer = strata(rng, x, y, z) + 1.2 * cloud
    return colour
