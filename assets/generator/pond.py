"""A garden pond's floor: stones under algae, silt, sunken leaves and weed, in deep green water."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from light import linear, sunlight, to_image, visibility
from noise import Field, blur, fractal, mix, noise, smoothstep
from rock import Swatches, outline, surface

EXTENT = 2048  # all lengths below are in its pixels
SILT = linear((112, 104, 78))
ALGAE = linear((96, 110, 54))
WEED = linear((104, 132, 58))
DEAD_LEAF = linear((150, 104, 54))
MURK = linear((8, 25, 23))  # the light that the water itself sends back
ABSORPTION = np.array([1.36, 0.98, 1.14], np.float32)  # for each unit of depth
SHADOW_RELIEF = 1.3
STONE_REACH = 1.9  # half the side of a stone's patch, in radii
# The largest and smallest radius of each class of stones, and how many are tried.
GRADES = ((100, 60, 170), (56, 32, 1700), (32, 15, 5600), (15, 6, 8000))


def depths(rng: Generator) -> Field:
    """From about 0 on the shelves at the sides to 1 in the hollow between them."""
    y, x = (np.indices((EXTENT, EXTENT)) * (2 / EXTENT) - 1).astype(np.float32)
    out = np.hypot(0.9 * x + 0.25 * y - 0.05, 1.1 * y + 0.2 * x)
    return smoothstep(1.35, 0.15, out + 0.17 * fractal(rng, EXTENT, 520, 3, 0.45))


def stones(rng: Generator, depth: Field) -> tuple[Field, Field]:
    """The height and the colour of the stones, which are fewer in the hollow."""
    swatches = Swatches(rng)
    height = np.zeros((EXTENT, EXTENT), np.float32)
    colour = np.zeros((EXTENT, EXTENT, 3), np.float32)
    for largest, smallest, attempts in GRADES:
        for radius in np.geomspace(largest, smallest, attempts).tolist():
            core, reach = int(radius * 0.55), int(radius * STONE_REACH) + 2
            row, column = rng.integers(0, EXTENT, 2)
            if rng.random() < 0.72 * depth[row, column]:
                continue
            near = np.arange(-core, core)
            if height[np.ix_((row + near) % EXTENT, (column + near) % EXTENT)].any():
                continue
            span = np.arange(-reach, reach)
            patch = np.ix_((row + span) % EXTENT, (column + span) % EXTENT)
            y, x = np.mgrid[-reach:reach, -reach:reach].astype(np.float32)
            rim = outline(rng, x, y, radius) + 0.03 * swatches.cut("swell", 2 * reach)
            tilt = 1 + (x * rng.normal(0, 0.16) + y * rng.normal(0, 0.16)) / radius
            dome = np.sqrt(np.maximum(1 - np.maximum(rim, 0) ** rng.uniform(2, 3.2), 0))
            dome *= radius * rng.uniform(0.4, 0.75) * np.maximum(tilt, 0.2)
            mineral = surface(swatches, x, y, dome, radius) * rng.uniform(0.45, 1.05)
            colour[patch] = mix(colour[patch], mineral, smoothstep(0, 1, dome - height[patch]))
            height[patch] = np.maximum(height[patch], dome)
    return height, colour


def weed(rng: Generator, depth: Field) -> Field:
    """The height, from 0 to 1, of clumps of hornwort: stems with whorls of needles."""
    sheet = Image.new("L", (2 * EXTENT, 2 * EXTENT))
    pen = ImageDraw.Draw(sheet)
    for root in rng.uniform(0, EXTENT, (60, 2)):
        if depth[int(root[1]), int(root[0])] > rng.uniform(0.3, 0.75):
            continue
        lean = rng.uniform(0, 2 * np.pi)
        for _ in range(rng.integers(5, 13)):
            place = 2 * complex(*(root + rng.normal(0, 16, 2)))
            heading, curl = lean + rng.normal(0, 0.9), rng.normal(0, 0.045)
            for grown in np.linspace(0.2, rng.uniform(0.6, 1), rng.integers(12, 32)):
                heading += curl + rng.normal(0, 0.07)
                place += 13 * np.exp(1j * heading)
                for turn in rng.normal(0, 0.8, 9):
                    tip = place + rng.uniform(16, 38) * np.exp(1j * (heading + turn))
                    shade = int(255 * grown * rng.uniform(0.6, 1))
                    pen.line((place.real, place.imag, tip.real, tip.imag), shade, 3)
    return np.array(sheet.reduce(2), np.float32) / 255


def dead_leaves(rng: Generator) -> Field:
    """How much sunken willow leaves cover each point."""
    sheet = Image.new("L", (EXTENT, EXTENT))
    along = np.linspace(-1, 1, 12)
    for x, y in rng.uniform(0, EXTENT, (110, 2)):
        rib = along + 1j * rng.normal(0, 0.15) * along**2
        blade = 1j * rng.uniform(0.14, 0.36) * (1 - along**2)
        turned = rng.uniform(18, 42) * np.exp(1j * rng.uniform(0, 2 * np.pi))
        edge = np.concatenate([rib + blade, (rib - blade)[::-1]]) * turned
        corners = [(x + point.real, y + point.imag) for point in edge]
        ImageDraw.Draw(sheet).polygon(corners, int(rng.integers(90, 230)))
    return np.array(sheet, np.float32) / 255


def render(rng: Generator, size: int) -> Image.Image:
    """Draw the pond's floor."""
    depth = depths(rng)
    stone_height, stone_colour = stones(rng, depth)
    lumps, fur = fractal(rng, EXTENT, 90, 5, 0.62), fractal(rng, EXTENT, 9, 2, 0.8)
    silt = 2 + 7 * depth + 1.5 * lumps + 0.3 * blur(stone_height, 18)
    bare = smoothstep(-2, 7, stone_height - silt + fur)
    colour = mix(SILT * np.exp(0.16 * lumps + 0.12 * fur)[..., None], stone_colour, bare)
    growth = fractal(rng, EXTENT, 150, 5, 0.72) + 0.35 * fur
    algae = 0.25 + 0.6 * smoothstep(-0.7, 1.1, growth)
    colour = mix(colour, ALGAE * np.exp(0.22 * fur)[..., None], algae * (0.45 + 0.55 * bare))
    leaves = dead_leaves(rng) * smoothstep(26, 12, stone_height)
    colour = mix(colour, DEAD_LEAF * np.exp(0.2 * lumps)[..., None], leaves)
    height = np.maximum(stone_height, silt) + 0.3 * fur * algae + 0.7 * lumps + 2 * leaves
    fronds = weed(rng, depth)
    diffuse, _ = sunlight(blur(height, 1.2), 30)
    height += 60 * blur(fronds, 5)
    sun, sky = visibility(height * SHADOW_RELIEF, EXTENT // 2)
    light = colour * (0.56 * diffuse * blur(sun, 4) + 0.56 * sky**2)[..., None]
    light = mix(light, WEED * (0.08 + 1.5 * fronds**2)[..., None], smoothstep(0.03, 0.3, fronds))
    # The deeper it lies, the darker, greener and softer it looks.
    soft = np.dstack([blur(light[..., channel], 3.5) for channel in range(3)])
    light = mix(light, soft, 0.25 + 0.65 * depth)
    water = 0.85 + 1.15 * depth - 0.007 * height + 0.07 * noise(rng, EXTENT, 300)
    left = np.exp(-water[..., None] * ABSORPTION)
    return to_image(light * left + MURK * (1 - left), size)
