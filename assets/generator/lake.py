"""A mountain lake at golden hour, seen from the level of its perfectly still water."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from PIL import Image

from conifer import scaled, spruce
from light import GAMMA, linear
from noise import Field, blur, fractal, mix, sample, smoothstep
from sky import evening_sky, glow
from terrain import PLANS, SUN, Land, distances, raise_land, shadow_height

WATERLINE = 0.52  # of the height, from the top
FOCAL_LENGTH = 0.9  # in picture widths
OVERSAMPLING = 2
SUNLIGHT = np.array([3.5, 1.22, 0.24], np.float32)
SKYLIGHT = np.array([0.17, 0.23, 0.38], np.float32)
SNOW = linear((238, 238, 242))
ROCK = linear((106, 98, 92))
MEADOW = linear((84, 86, 54))
NEEDLES = linear((92, 108, 66))
LARCH = linear((170, 136, 58))
DEEP_WATER = linear((4, 38, 48))
WATER_TINT = np.array([0.19, 0.25, 0.27], np.float32)  # reflectance when looking straight down
TREE_LINE = 370.0  # lengths are in metres
SNOW_LINE = 750.0
LAMPS = ((0.17, 0.0024, 1.0), (0.186, 0.001, 0.3), (-0.085, 0.0012, 0.5))  # slopes, brightness


class View(NamedTuple):
    """The picture above the waterline, as it is built up."""

    across: Field  # the slope of each column's rays
    up: Field  # and of each row's
    focal: float  # pixels
    colour: Field
    depth: Field  # infinite in the sky


def sunshine(land: Land, shadow: Field, x: Field, z: Field, height: Field) -> Field:
    """The share of sunlight at a point. Hills out of sight keep the valley in shade."""
    clear = smoothstep(-1.5 * land.cell, land.cell, height - land.at(shadow, x, z))
    share: Field = clear * (0.03 + 0.97 * smoothstep(230, 900, height))
    return share


def draw_land(rng: Generator, view: View, land: Land) -> None:
    """Add sunlit rock, snow and meadow."""
    depth = distances(land, view.across, view.up)
    rows, columns = np.nonzero(depth < view.depth)
    z = depth[rows, columns]
    x, height = view.across[columns] * z, view.up[rows] * z
    # Detail too fine for the grid is laid on from the front, about two cells to a pixel.
    texture = fractal(rng, 1024, 64, 5, 0.95)
    u, v = 4200 * x / z, 4200 * (height + 0.04 * x) / z
    grain = sample(texture, u, v)
    strata = sample(texture, 0.45 * u, v + 0.25 * u + 200 * z / land.near)
    cracks = np.abs(fractal(rng, 1024, 40, 4, 0.55))
    facets = sample(cracks, u - 2.0, 0.7 * v) - sample(cracks, u + 2.0, 0.7 * v)
    slope_z, slope_x = (land.at(slope, x, z) for slope in np.gradient(land.height, land.cell))
    square = np.pad(land.height, ((0, len(land.height)), (0, 0)))
    hollow = land.at(blur(square, 4)[: len(land.height)] - land.height, x, z) / land.cell
    steepness = np.hypot(slope_x, slope_z)
    drifts = (height - SNOW_LINE) / 700 + 0.6 * hollow + 1.35 * (1.25 - steepness)
    snow = smoothstep(-0.1, 0.45, drifts + 0.18 * grain + 0.24 * strata)
    snow *= smoothstep(0.45 * SNOW_LINE, SNOW_LINE, height + 120 * hollow)
    bare = smoothstep(0.6, 1.5, height / TREE_LINE + 0.15 * grain + 0.6 * (steepness - 0.7))
    ground = mix(MEADOW * 0.6, ROCK, bare) * np.exp(0.2 * grain + 0.2 * strata)[:, None]
    slope_x += facets * (1.1 - 0.85 * snow)
    length = np.sqrt(1 + slope_x**2 + slope_z**2)
    facing = np.maximum((SUN[2] - SUN[0] * slope_x - SUN[1] * slope_z) / length, 0)
    direct = facing * sunshine(land, shadow_height(land), x, z, height)
    ambient = (0.5 + (0.5 + 0.3 * slope_x) / length) * np.exp(-0.22 * np.clip(hollow, -1, 3))
    light = direct[:, None] * SUNLIGHT + ambient[:, None] * SKYLIGHT
    view.colour[rows, columns] = mix(ground, SNOW, snow) * light
    view.depth[rows, columns] = z


def draw_forest(
    rng: Generator, view: View, land: Land, spruces: list[Image.Image], count: int
) -> None:
    """Try `count` places for a tree, and draw the trees that can be seen."""

    @cache
    def sprite(kind: int, pixels: int) -> tuple[Field, Field]:
        return scaled(spruces[kind], pixels)

    z = land.near + rng.random(count, np.float32) * land.cell * (len(land.height) - 1)
    x = z * view.across[0] * (1 - 2 * rng.random(count, np.float32))
    ground = land.at(land.height, x, z)
    stands = sample(fractal(rng, 256, 14, 4, 0.65), x / 12, z / 12)
    tall = np.clip(rng.normal(21, 5.5, count) + 2.5 * stands, 6, 36).astype(np.float32)
    tall *= 0.5 + 0.5 * smoothstep(0, 2.5, ground)
    limit = TREE_LINE * (1 + 0.25 * stands + rng.normal(0, 0.15, count))
    columns = np.clip((x / z - view.across[0]) * view.focal, 0, len(view.across) - 1).astype(int)
    tops = np.maximum((view.up[0] - (ground + tall) / z) * view.focal, 0).astype(int)
    grows = (ground > 0.15) & (ground < limit) & (view.depth[tops, columns] > z)
    larch = smoothstep(1.5, 2.6, 0.6 * stands + rng.standard_normal(count, np.float32))
    albedo = mix(NEEDLES, LARCH, larch) * rng.uniform(0.6, 1.3, (count, 1))
    sun = sunshine(land, shadow_height(land), x, z, ground + tall)
    sun += 0.03 + 0.13 * smoothstep(-0.5, 2, stands)  # stray light, in patches
    for tree in np.flatnonzero(grows):
        pixels = max(2, round(float(tall[tree] / z[tree] * view.focal)))
        tone, cover = sprite(int(rng.integers(len(spruces))), pixels)
        top, left = tops[tree], columns[tree] - tone.shape[1] // 2
        box = np.s_[top : top + pixels, max(left, 0) : left + tone.shape[1]]
        depth = view.depth[box]
        part = np.s_[: len(depth), max(-left, 0) : max(-left, 0) + depth.shape[1]]
        shown = (cover[part] > 0.5) & (depth > z[tree])
        caught = tone[part][shown][:, None]
        crown = 7 - 6 * np.nonzero(shown)[0][:, None] / pixels  # neighbours shade the foot
        light = SKYLIGHT * (0.2 + 1.6 * caught) + SUNLIGHT * sun[tree] * crown * caught**2
        view.colour[box][shown] = albedo[tree] * light
        depth[shown] = z[tree]


def add_air(rng: Generator, view: View) -> None:
    """Fade the land into haze, which thins with height, and lay mist along the water."""
    rows, columns = np.nonzero(np.isfinite(view.depth))
    z, across, up = view.depth[rows, columns], view.across[columns], view.up[rows]
    height, nearness = up * z, glow(across, up) ** 2.5
    thinning = -np.expm1(-height / 700) / (height / 700)
    haze = -np.expm1(-((z / 14000) ** 1.25) * thinning * (0.8 + 1.5 * nearness))
    sunward = mix(linear((168, 136, 140)), linear((250, 178, 128)), smoothstep(4000, 22000, z))
    colour = mix(view.colour[rows, columns], mix(linear((100, 122, 168)), sunward, nearness), haze)
    wisps = sample(fractal(rng, 512, 60, 5), 700 * across + z / 30, 4200 * up + z / 50)
    ceiling = (1 + z / 170) * np.exp(0.5 * wisps)
    mist = 0.95 * smoothstep(300, 3200, z) ** 0.7 * np.exp(-height / ceiling)
    mist *= 0.25 + 0.75 * smoothstep(0.0004, 0.005, up)  # it floats above a dark shoreline
    tint = mix(linear((150, 158, 190)), linear((250, 190, 164)), nearness)
    view.colour[rows, columns] = mix(colour, tint, mist)


def add_lamps(view: View) -> None:
    """Lit windows on the far shore, each with a halo in the mist."""
    for across, up, brightness in LAMPS:
        spread = ((view.across - across) ** 2 + (view.up[:, None] - up) ** 2) / 0.0008**2
        shine = brightness * (5 * np.exp(-np.minimum(spread, 50)) + 0.5 / (1 + spread / 2) ** 1.2)
        view.colour[:] += shine[..., None] * linear((255, 176, 88))


def mirror(above: Field, up: Field, rows: int) -> Field:
    """The still water: Schlick's form of Fresnel's law, lifted to keep the foreground bright."""
    sine = (up / np.hypot(1, up))[::-1][:rows, None]
    reflectance = WATER_TINT + (0.86 - WATER_TINT) * (1 - sine[..., None]) ** 5
    water: Field = DEEP_WATER + (above[::-1][:rows] - DEEP_WATER) * reflectance
    return water


def develop(rng: Generator, light: Field) -> Image.Image:
    """Roll the highlights off like film, and add enough grain to prevent banding."""
    encoded = (light / (1 + light**3) ** (1 / 3)) ** (1 / GAMMA) * 262
    encoded -= 9 * np.exp(-encoded / 70)  # deeper shadows
    encoded += rng.normal(0.5, 0.8, (*light.shape[:2], 1))
    return Image.fromarray(np.clip(encoded, 0, 255).astype(np.uint8))


def render(rng: Generator, size: int) -> Image.Image:
    """Draw the lake `size` pixels wide. A multiple of 400 puts the waterline between two rows."""
    height = size * 9 // 16
    horizon = round(WATERLINE * height)

    def rays(scale: int) -> tuple[Field, Field]:
        focal = FOCAL_LENGTH * size * scale
        across = (np.arange(size * scale, dtype=np.float32) + 0.5 - size * scale / 2) / focal
        return across, (np.arange(horizon * scale, dtype=np.float32)[::-1] + 0.5) / focal

    across, up = rays(1)
    sky = evening_sky(rng, across[None], up[:, None])
    sky = sky.repeat(OVERSAMPLING, 0).repeat(OVERSAMPLING, 1)
    depth = np.full(sky.shape[:2], np.inf, np.float32)
    view = View(*rays(OVERSAMPLING), FOCAL_LENGTH * size * OVERSAMPLING, sky, depth)
    spruces = [spruce(rng) for _ in range(16)]
    for plan in PLANS:
        stream = np.random.default_rng(plan.seed)
        land = raise_land(stream, plan)
        draw_land(stream, view, land)
        draw_forest(stream, view, land, spruces, plan.trees)
    add_air(rng, view)
    add_lamps(view)
    # Clip before averaging, or the brightest sky would leave jagged edges on the trees.
    clipped = np.minimum(view.colour, 2.4)
    above = clipped.reshape(horizon, OVERSAMPLING, size, OVERSAMPLING, 3).mean((1, 3))
    return develop(rng, np.vstack([above, mirror(above, up, height - horizon)]))
