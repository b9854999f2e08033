"""Spruces drawn branch by branch, to be scaled down and planted by the thousand."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from noise import Field

HEIGHT = 600  # lengths are in pixels
WIDTH = 320
BRANCHES = 300


def spruce(rng: Generator) -> Image.Image:
    """A tree whose grey level is the share of light that it catches from the left."""
    image = Image.new("RGBA", (WIDTH, HEIGHT))
    draw = ImageDraw.Draw(image)
    middle, lean = WIDTH / 2, rng.normal(0, 6)
    draw.polygon([(middle + lean, 0), (middle - 6, HEIGHT), (middle + 6, HEIGHT)], (40, 40, 40))
    spread, crown, taper = rng.uniform(100, 140), rng.uniform(0.78, 0.95), rng.uniform(0.75, 1)
    tiers = np.linspace(0.03, crown, 30) + rng.normal(0, 0.005, 30)
    for _ in range(BRANCHES):
        down = max(0.025, rng.choice(tiers) + rng.normal(0, 0.008))
        side = np.cos(rng.uniform(0, np.pi))
        length = spread * down**taper * rng.uniform(0.6, 1.15)
        droop = 0.95 * down**0.5 - 0.3 + rng.normal(0, 0.1)
        for along in rng.random(int(8 + length * 0.6)):
            x = middle + lean * (1 - down) + side * length * along
            y = down * HEIGHT + length * (droop * along - 0.22 * along**3)
            twig = rng.uniform(3, 6 + 20 * down) * (1.15 - 0.7 * along)
            tip = (x + twig * rng.normal(0.35 * side, 0.35), y + twig * rng.uniform(-0.2, 1))
            tone = (0.12 + 0.88 * along**1.5) * (0.55 - 0.45 * side) * rng.uniform(0.5, 1)
            grey = round(255 * tone)
            draw.line([(x, y), tip], (grey, grey, grey), 3 if down > 0.15 else 2)
    return image.convert("LA")


def scaled(tree: Image.Image, height: int) -> tuple[Field, Field]:
    """The lighting and the cover, both from 0 to 1, of a tree `height` pixels tall."""
    size = (max(1, round(height * WIDTH / HEIGHT)) | 1, height)
    pixels = np.array(tree.resize(size, Image.BOX), np.float32) / 255
    return pixels[..., 0], pixels[..., 1]
