"""An evening sky in linear light, with the sun low beyond the left edge."""

import numpy as np
from numpy.random import Generator

from light import Colour, linear
from noise import Field, fractal, mix, sample, smoothstep

TEXTURE = 1024  # cells along the side of a cloud texture
SLICES = 16  # fewer would show as ribs
RISES = (0.0, 0.06, 0.12, 0.19, 0.27, 0.37, 0.5)  # slopes above the horizon
SUNWARD = (
    (255, 146, 70), (255, 168, 92), (252, 190, 132), (226, 196, 174),
    (164, 178, 194), (104, 144, 188), (70, 114, 172),
)  # fmt: skip
LEEWARD = (
    (226, 160, 146), (226, 168, 156), (190, 156, 168), (128, 138, 176),
    (78, 112, 166), (48, 88, 150), (42, 76, 138),
)  # fmt: skip


def glow(across: Field, up: Field) -> Field:
    """Nearness to the sun, from 0 to 1, of rays with these slopes."""
    nearness: Field = np.exp(-(((across + 0.5) / 0.72) ** 2) - (up / 0.6) ** 2)
    return nearness


def clear_sky(across: Field, up: Field) -> Field:
    """The air alone, for a row of slopes `across` and a column of slopes `up`."""

    def ramp(colours: tuple[Colour, ...]) -> Field:
        tones = np.array([linear(colour) for colour in colours]).T
        # Averaging rounds the corners, which the eye would see as bands.
        spread = up + np.linspace(-0.04, 0.04, 9)
        channels = [np.interp(spread, RISES, tone).mean(1) for tone in tones]
        column: Field = np.stack(channels, 1).astype(np.float32)[:, None]
        return column

    air = mix(ramp(LEEWARD), ramp(SUNWARD), glow(across, 0 * up))
    core = np.exp(-(((across + 0.36) / 0.22) ** 2) - ((up - 0.07) / 0.1) ** 2)
    lit: Field = air + core[..., None] * np.array([1.1, 0.42, 0.16], np.float32)
    return lit


def overhead(across: Field, up: Field, scale: float) -> tuple[Field, Field]:
    """Where rays meet a deck of cloud, which curves with the earth, in texture cells."""
    reach = scale / (up + 0.09)
    x, z = across * reach, reach + 0 * across
    return 0.9 * x + 0.44 * z, 0.9 * z - 0.44 * x


def add_veil(rng: Generator, sky: Field, across: Field, up: Field) -> Field:
    """High streaks and dapples, thin enough for the sun to light right through."""
    x, z = overhead(across, up, 130)
    bend = sample(fractal(rng, TEXTURE, 90, 4, 0.45), x, z)
    streaks = sample(fractal(rng, TEXTURE, 70, 7, 0.6), x * 1.3 + 9 * bend, z * 0.45)
    dapples = sample(fractal(rng, TEXTURE, 9, 3, 0.6), x * 3 + 6 * bend, z * 2.4)
    cover = smoothstep(-0.2, 2.8, streaks + 0.4 * bend + 0.25 * dapples)
    colour = mix(linear((246, 168, 164)), 1.35 * linear((255, 208, 150)), glow(across, up))
    return mix(sky, colour, 0.62 * cover * smoothstep(0.02, 0.16, up))


def add_clouds(rng: Generator, sky: Field, across: Field, up: Field) -> Field:
    """A broken deck of cloud, built from level slices that the sun lights from the side."""
    banks = fractal(rng, TEXTURE, 44, 5, 0.58)
    billows = [fractal(rng, TEXTURE, 32, 5, 0.72) for _ in range(2)]
    # The sun reaches a point only through the cloud that lies on its way.
    body = np.maximum(banks, 0)
    depth = np.mean([np.roll(body, (-step, step // 2), (0, 1)) for step in (2, 4, 6, 9, 13, 18)], 0)
    nearness = glow(across, up)
    sunlit = mix(1.1 * linear((255, 150, 122)), 2.0 * linear((255, 160, 84)), nearness)
    shaded = mix(linear((72, 80, 118)), linear((122, 100, 116)), nearness)
    # Cloud thins out toward the horizon and behind the highest summit.
    clearing = 0.1 + 0.7 * smoothstep(0.18, 0.05, up)
    summit = np.exp(-(((across - 0.12) / 0.25) ** 2) - ((up - 0.23) / 0.08) ** 2)
    clearing = clearing + 1.3 * summit
    haze = smoothstep(0.22, -0.04, up)
    air = sky
    for level in np.linspace(1, 0, SLICES).tolist():
        x, z = overhead(across, up, 110 * (1 + 0.03 * level))
        billow = billows[0] * float(np.cos(4 * level)) + billows[1] * float(np.sin(4 * level))
        detail = sample(billow, 5 * x, 4.5 * z)
        relief = detail - sample(billow, 5 * x - 5, 4.5 * z + 7)
        density = sample(banks, x, z) + 0.36 * detail - clearing - 1.6 * (level - 0.3) ** 2
        hidden = 1.5 * sample(depth, x, z) + 0.1 * density - 0.5 * relief + 0.9 * level - 1.0
        colour = mix(mix(shaded, sunlit, 1 / (1 + np.exp(1.6 * hidden))), air, haze)
        sky = mix(sky, colour, 0.29 * smoothstep(0, 1.2, density))
    return sky


def evening_sky(rng: Generator, across: Field, up: Field) -> Field:
    """The sky with its clouds, for a row of slopes `across` and a column of slopes `up`."""
    return add_clouds(rng, add_veil(rng, clear_sky(across, up), across, up), across, up)
