"""Oiled teak decking that repeats seamlessly, with planks running along x."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from light import linear, to_image
from noise import Field, noise, smoothstep

BUTT_JOINTS = (0.12, 0.62, 0.34, 0.86, 0.2, 0.71, 0.45, 0.95)  # one a plank, as part of its length
HALF_GAP = 2.2  # pixels
TEAK = linear((164, 115, 69))
GAP = linear((36, 26, 20))
DARKENING = np.array([0.85, 1.0, 1.15], np.float32)  # darker wood is also redder


def grain(rng: Generator, size: int, width: int) -> Field:
    """The log brightness of one board, sawn at a slight angle through its growth rings."""
    y, x = np.mgrid[:width, :size].astype(np.float32)

    def streaks(wavelength: float, stretch: float) -> Field:
        return noise(rng, size, wavelength, stretch)[:width]

    sway = 3.0 * streaks(70, 4) + 0.45 * streaks(9, 7)
    below_pith = rng.uniform(15, 50) + x * rng.uniform(0.03, 0.07) + 1.5 * streaks(60, 3)
    ring = np.hypot(y + sway - width * rng.uniform(-0.3, 1.3), below_pith)
    years = np.cumsum(rng.uniform(3, 9, size // 4))
    age: Field = np.interp(ring, years, np.arange(len(years)))
    season = age % 1
    latewood = season**2 * smoothstep(1, 0.8, season)
    heart = np.interp(ring, np.arange(0, size, 9), rng.normal(size=len(range(0, size, 9))))
    pores = smoothstep(0.8, 2.2, streaks(1.2, 12))
    tone = 0.09 * heart - latewood * (0.42 + 0.14 * streaks(14, 12)) - 0.26 * pores
    board: Field = tone + 0.06 * streaks(1.8, 45) + 0.06 * streaks(40, 7) + 0.02 * streaks(1.5, 2)
    return board


def render(rng: Generator, size: int) -> Image.Image:
    """Draw the deck."""
    width = size // len(BUTT_JOINTS)
    y, x = np.mgrid[:width, :size].astype(np.float32) + 0.5
    inset = np.minimum(np.minimum(y, width - y) - HALF_GAP, np.minimum(x, size - x) - HALF_GAP / 2)
    cover = smoothstep(-0.6, 0.8, inset)[..., None]
    eased_edges = 0.2 * smoothstep(8, 3, y) - 0.28 * smoothstep(5, 0, inset)
    planks = []
    brightnesses = rng.permutation(np.linspace(-0.1, 0.22, len(BUTT_JOINTS)))
    for joint, brightness in zip(BUTT_JOINTS, brightnesses, strict=True):
        tone = grain(rng, size, width) + brightness + eased_edges
        tone += rng.choice([-0.18, 0.18]) * (x / size - 0.5)
        tint = np.exp(rng.normal(0, 0.035) * np.array([1, 0, -1], np.float32))
        board = TEAK * tint * np.exp(tone[..., None] * DARKENING)
        planks.append(np.roll(GAP + (board - GAP) * cover, round(joint * size), 1))
    return to_image(np.vstack(planks), size)
