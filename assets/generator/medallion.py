"""The design of the mosaic: a sun within wave scrolls and petals, centred on the origin.

Points are complex numbers, and lengths are counted in courses of tesserae.
"""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Values = NDArray[np.float64]

COURSES_ACROSS = 144
IVORY, SAND, GOLD, OCHRE, TERRACOTTA, MIST, AQUA, SEA, NAVY = range(9)
PALETTE = (
    (235, 227, 208), (223, 207, 174), (231, 200, 131), (209, 162, 94), (188, 112, 82),
    (196, 217, 212), (144, 191, 198), (102, 155, 180), (65, 108, 146),
)  # fmt: skip

# Each plain ring reaches from the previous radius out to its own.
RINGS = (
    (1, TERRACOTTA), (3, OCHRE), (5, GOLD), (6, IVORY), (7, TERRACOTTA), (8, OCHRE),
    (23, MIST), (24, NAVY), (25, IVORY), (26, OCHRE), (38, IVORY), (39, NAVY),
    (40, IVORY), (41, TERRACOTTA), (42, GOLD), (55, IVORY), (56, OCHRE), (57, TERRACOTTA),
    (58, IVORY), (70, IVORY), (71, NAVY), (72, IVORY), (73, OCHRE), (75, IVORY), (200, MIST),
)  # fmt: skip
SUN_RAYS, RAY_BASE, RAY_TIP = 12, 8.0, 22.5
PETALS, PETAL_BASE, PETAL_TIP = 24, 42.0, 54.5
WAVE_BANDS = ((32.0, 16), (64.0, 32))  # middle radius and number of waves
WAVE_RADIUS = 6.0
WAVE_TWIST = 2.15 * np.pi
CORNER_STARS = 61.0 * np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
STAR_RADIUS = 9
STAR_POINTS = 8
SEA_START, SEA_STRIPE_PERIOD = 75, 5  # the striped ground beyond the outermost ring
CURVE_SAMPLES = 12000


def circle(radius: float) -> Points:
    """A circle around the origin."""
    points: Points = radius * np.exp(1j * np.linspace(0, 2 * np.pi, CURVE_SAMPLES))
    return points


def from_tip(angle: Values, count: int) -> Values:
    """0 on each of `count` spokes, rising to 1 midway between them."""
    share: Values = np.abs((angle * count / np.pi + 1) % 2 - 1)
    return share


def ray_edge(angle: Values) -> Values:
    """The radius of the sun's outline."""
    return RAY_TIP - (RAY_TIP - RAY_BASE - 2) * from_tip(angle, SUN_RAYS) ** 0.85


def petal_edge(angle: Values) -> Values:
    """The radius of the outline of the ring of pointed arches."""
    return PETAL_BASE + (PETAL_TIP - PETAL_BASE) * (1 - from_tip(angle, PETALS)) ** 0.55


def star_edge(angle: Values) -> Values:
    """The radius of a corner star's outline."""
    return STAR_RADIUS - 1 - 3.6 * from_tip(angle, STAR_POINTS)


def twist(local: Points, direction: int) -> Points:
    """Wind the plane around the eye of a wave, which turns a level line into a scroll."""
    closeness = np.maximum(1 - np.abs(local) / WAVE_RADIUS, 0)
    wound: Points = local * np.exp(1j * direction * WAVE_TWIST * closeness**1.1)
    return wound


def outlines() -> list[Points]:
    """The edges of the figures, which the tesserae on both sides follow."""
    angle = np.linspace(0, 2 * np.pi, CURVE_SAMPLES)
    spokes = np.exp(1j * angle)
    curves = [ray_edge(angle) * spokes, petal_edge(angle) * spokes]
    curves += [centre + star_edge(angle) * spokes for centre in CORNER_STARS]
    for middle, count in WAVE_BANDS:
        scroll = twist(np.linspace(-1, 1, 600) * np.pi * middle / count + 0j, 1)
        wave = (middle + scroll.imag) * np.exp(1j * scroll.real / middle)
        curves.append(np.outer(np.exp(2j * np.pi * np.arange(count) / count), wave).ravel())
    return curves


def borders() -> list[Points]:
    """The middle lines of the courses that must stay unbroken."""
    ends = np.array([end for end, _ in RINGS])
    narrow = np.diff(ends, prepend=0) <= 2
    curves = [circle(end - 0.5) for end in ends[narrow]]
    rims = [circle(STAR_RADIUS + offset) for offset in (-0.5, 0.5, 1.5)]
    hubs = [circle(radius) for radius in (0.6, 1.6, 2.6)]
    return curves + [centre + ring for centre in CORNER_STARS for ring in rims + hubs]


def colours(points: Points) -> NDArray[np.int64]:
    """The palette index at each point."""
    radius, angle = np.abs(points), np.angle(points)
    ends, fills = np.array(RINGS).T
    colour: NDArray[np.int64] = fills[np.searchsorted(ends, radius)]
    colour[(radius > SEA_START) & (radius.astype(int) % SEA_STRIPE_PERIOD == 0)] = AQUA

    def depth_within(edge: Points) -> Values:
        return np.array([np.abs(edge - point).min() for point in points[inside]])

    sun, petals = (curve[::3] for curve in outlines()[:2])
    inside = (radius > RAY_BASE) & (radius < ray_edge(angle))
    colour[inside] = np.where(depth_within(sun) < 0.9, OCHRE, GOLD)
    colour[inside & (radius < 14) & (from_tip(angle, SUN_RAYS) < 0.2)] = TERRACOTTA

    inside = (radius > PETAL_BASE) & (radius < petal_edge(angle))
    course = np.minimum(depth_within(petals).astype(int), 3)
    warm = from_tip(angle[inside], PETALS // 2) > 0.5
    colour[inside] = np.where(
        warm, np.take([OCHRE, SAND, IVORY, GOLD], course), np.take([SEA, MIST, IVORY, AQUA], course)
    )

    for middle, count in WAVE_BANDS:
        along = ((angle * count / np.pi + 1) % 2 - 1) * np.pi * middle / count
        water = twist(along + 1j * (radius - middle), -1).imag < 0
        band = (radius > middle - WAVE_RADIUS) & (radius < middle + WAVE_RADIUS)
        colour[band & water] = SEA

    for centre in CORNER_STARS:
        distance = np.abs(points - centre)
        colour[distance < STAR_RADIUS + 2] = MIST
        colour[distance < STAR_RADIUS + 1] = IVORY
        colour[distance < STAR_RADIUS] = SEA
        colour[distance < STAR_RADIUS - 1] = IVORY
        colour[distance < star_edge(np.angle(points - centre))] = OCHRE
        colour[distance < 3.2] = GOLD
        colour[distance < 1.1] = TERRACOTTA
    return colour
