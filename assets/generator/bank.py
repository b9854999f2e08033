"""What lies beside a stream, as clouds of specks: boulders, ferns and fallen leaves.

A speck is a row of ten numbers: its place in metres (to the right, away, and up from the eye),
its normal, its linear colour, and how much of it is moss.
"""

import numpy as np
from numpy.random import Generator

from noise import Field, mix, sample, smoothstep

PLACE, NORMAL, COLOUR, MOSS = np.s_[..., :3], np.s_[..., 3:6], np.s_[..., 6:9], np.s_[..., 9]
UP = np.array([0, 0, 1], np.float32)
FACES = 11


def rgb(red: float, green: float, blue: float) -> Field:
    """A colour in linear light."""
    return np.array([red, green, blue], np.float32)


def unit(vectors: Field) -> Field:
    """Scale vectors to a length of 1."""
    scaled: Field = vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors) + 1e-20)[..., None]
    return scaled


def specks(place: Field, normal: Field, colour: Field, moss: Field | float = 0) -> Field:
    """Join what is known of some specks into rows."""
    rows = np.empty((*place.shape[:-1], 10), np.float32)
    rows[PLACE], rows[NORMAL], rows[COLOUR], rows[MOSS] = place, normal, colour, moss
    return rows.reshape(-1, 10)


def boulder(
    rng: Generator, cloud: Field, centre: Field, radius: float, level: float, gap: float, arc: float
) -> Field:
    """A worn block, with specks `gap` apart out to `arc` radians from the side that is seen.

    Moss grows on its top, above the water's `level`.
    """
    steps = np.linspace(-arc, arc, int(2 * arc * radius / gap) + 6, dtype=np.float32)
    u, v = np.meshgrid(steps, steps)
    angle, front = np.hypot(u, v), -unit(centre)
    right = unit(np.cross(UP, front))
    sideways = unit(u[..., None] * right + v[..., None] * np.cross(front, right))
    ray = np.cos(angle)[..., None] * front + np.sin(angle)[..., None] * sideways
    # A soft maximum over pairs of planes: flat faces that meet in rounded edges.
    faces = unit(rng.standard_normal((FACES, 3), np.float32))
    faces = np.vstack([faces, -faces]) * rng.uniform(0.9, 1.35, (2 * FACES, 1))
    wear = rng.uniform(18, 60)
    reach = np.log(np.exp(ray @ (wear * faces).astype(np.float32).T).sum(-1) + np.exp(0.74 * wear))
    u, v = u * radius + rng.uniform(0, 9), v * radius + rng.uniform(0, 9)
    lumps = sample(cloud, 55 * u / radius**0.5, 60 * v / radius**0.5)
    patches = sample(cloud, 150 * v, 150 * u)
    ledges = np.abs(sample(cloud, 40.0 * (u + v), 110 * (v - 0.5 * u) + 3 * patches))
    layers = 1.3 * sample(cloud, 45 * v + 300, 45 * u) + ray @ (4 * faces[0]).astype(np.float32)
    flakes = smoothstep(0, 0.22, layers % 1) - layers % 1
    length = radius * (wear / reach + 0.026 * lumps)
    shape = rng.uniform((1, 0.9, 0.65), (1.3, 1.15, 0.9)).astype(np.float32)
    place = centre + ray * length[..., None] * shape
    place[..., :2] += ray[..., :2] * (0.3 * radius * smoothstep(0.3, -0.6, ray[..., 2:]))
    place[..., 2] -= 0.7 * radius * smoothstep(0, -1, ray[..., 2])  # a root, so that none floats
    upward = unit(np.cross(np.gradient(place, axis=1), np.gradient(place, axis=0)))[..., 2]
    damp = 0.6 * upward + 0.7 * ray[..., 2] + 0.25 * patches - 0.25 * lumps + rng.normal(-0.27, 0.3)
    above = place[..., 2] - level + 0.03 * patches
    moss = smoothstep(-0.3, 0.9, damp) * smoothstep(0.04, 0.24, above)
    cushions = 0.008 + 0.012 * np.abs(sample(cloud, 430 * u, 430 * v))
    cracks = radius * (0.04 * np.minimum(ledges - 0.2, 0) + 0.02 * flakes)
    place += ray * (cracks + smoothstep(0.3, 0.8, moss) * (cushions - cracks))[..., None]
    normal = unit(np.cross(np.gradient(place, axis=1), np.gradient(place, axis=0)))
    tint = np.exp(rng.normal(0, 0.3) + rng.uniform(0.02, 0.22) * np.array([1, 0, -1.2]))
    colour = 0.15 * tint * (0.55 + 0.45 * smoothstep(0, 0.25, ledges))[..., None]
    kept: Field = specks(place, normal, colour, moss)[(angle <= arc).ravel()]
    return kept


def fern(rng: Generator, root: Field, size: float, gap: float) -> Field:
    """A crown of arching fronds, each with two rows of toothed leaflets."""
    green = rgb(0.11, 0.2, 0.03) * np.exp(rng.normal(0, 0.2) * rgb(1.4, 1, 0.5))
    fronds = []
    for seed in rng.integers(0, 2**31, rng.integers(7, 13)):
        own = np.random.default_rng(seed)
        bearing, rise, length = own.uniform((0, 0.6, 0.6 * size), (7, 1.3, 1.1 * size))
        out = np.array([np.cos(bearing), np.sin(bearing), 0])
        side = unit(np.cross(UP, out) + own.normal(0, 0.25) * UP)
        shade, bend = own.uniform(0.65, 1.3), own.normal(0, 0.15)
        # In lengths of the frond, t runs from its root to its tip, and s to either side.
        t, s = np.meshgrid(np.arange(0, 1, gap / length), np.arange(-0.2, 0.2, gap / length))
        swept = np.clip(t - 0.25 * np.abs(s) - 1.2 * s * s, 0, 1)
        width = 0.19 * np.sin(np.pi * np.clip(1.15 * swept - 0.15, 0, 1) ** 0.6) + 1e-6
        across = (26 * swept**1.2 + 0.5 * (s > 0)) % 1 - 0.5
        blade = np.sqrt(np.maximum(1 - np.abs(s) / width, 0)) * (0.39 + 0.115 * np.sin(420 * s))
        keep = (np.abs(across) < blade) | (np.abs(s) < 0.004)
        t, s, across = t[keep, None], s[keep, None], across[keep, None]
        spine = out * t * (np.cos(rise) + 0.25 * t) + UP * t * (np.sin(rise) - 0.62 * t * t)
        place = root + length * (spine + side * (s + bend * t * t) - UP * 1.6 * s * s)
        tangent = out * (np.cos(rise) + 0.5 * t) + UP * (np.sin(rise) - 1.86 * t * t)
        normal = unit(np.cross(tangent, side) + side * 3 * s + 0.8 * tangent * across)
        fronds.append(specks(place, normal, green * shade * (0.55 + 0.7 * t + 1.5 * np.abs(s))))
    return np.vstack(fronds)


def sedge(rng: Generator, root: Field, gap: float) -> Field:
    """A tuft of drooping blades, some of them dead."""
    t = np.arange(0, 1, gap / 0.6, np.float32)[:, None, None]
    out = rng.normal(0, 0.3, (110, 3)) * (1, 1, 0) + rng.normal(0, 0.12, 3)
    length, droop = rng.uniform(0.2, 0.55, (110, 1)), rng.uniform(0.35, 1, (110, 1))
    place = root + 0.1 * out + length * (out * (t + t * t) + UP * (t - droop * t**3))
    dead = rng.random((110, 1)) ** 4 * rgb(0.3, 0.1, 0.08)
    return specks(place, unit(UP + out), (rgb(0.12, 0.19, 0.035) + dead) * (0.4 + t))


def leaves(rng: Generator, spots: Field, gap: float) -> Field:
    """Pointed, folded leaves, from brown to gold, one lying on each speck of `spots`."""
    t, s = np.meshgrid(np.arange(-1, 1, gap / 0.04), np.arange(-1, 1, gap / 0.04))
    keep = np.abs(s) < 0.6 * (1 - t * t) * (1 - 0.3 * t)
    t, s = t[keep, None, None], s[keep, None, None]
    places, fresh = spots[PLACE], rng.random(len(spots), np.float32) ** 3
    colours = mix(rgb(0.08, 0.035, 0.015), rgb(0.5, 0.27, 0.04), fresh)
    normals = unit(spots[NORMAL] + rng.normal(0, 0.3, places.shape))
    along = unit(np.cross(normals, rng.normal(0, 1, places.shape)))
    side = np.cross(normals, along)
    blade = along * t + side * s + normals * (0.4 + 0.35 * np.abs(s) + 0.2 * t * t)
    place = places + blade * rng.uniform(0.014, 0.036, (len(places), 1))
    return specks(place, unit(normals - 0.35 * side * np.sign(s) - 0.4 * along * t), colours)
