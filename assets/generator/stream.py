"""A mountain stream that steps down among mossy boulders, seen from a footbridge."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from PIL import Image

from bank import COLOUR, MOSS, NORMAL, PLACE, UP, boulder, fern, leaves, rgb, sedge, specks, unit
from glade import SHADOW_CELL, Camera, daylight, surroundings
from lake import develop
from noise import Field, blur, fractal, mix, noise, sample, smoothstep
from terrain import distances
from torrent import CELL, NEAR, SPAN, Course, lay_course, run_water

OVERSAMPLING = 1.5
# In metres: to the right, away, radius, and the centre's height over the water.
BOULDERS = (
    (-1.35, 6.3, 0.58, 0), (0.45, 6.3, 0.33, -0.03), (1.85, 6.1, 0.55, 0.1),
    (0.8, 4.75, 0.29, -0.02), (-0.68, 4.9, 0.24, 0), (1.85, 3.85, 0.45, 0),
    (-1.95, 4.5, 0.48, 0.05), (0.95, 8.2, 0.3, 0), (-0.35, 8.1, 0.55, 0.15),
    (2.3, 8.2, 0.6, 0.2), (0.2, 10, 0.55, 0.1), (2.2, 10.1, 0.5, 0.1),
)  # fmt: skip
BUBBLES = 110_000
HAZE = rgb(0.42, 0.5, 0.32)


class Scene(NamedTuple):
    """The valley before it is lit."""

    camera: Camera
    course: Course
    cloud: Field  # noise for all to cut from
    seen: Field  # the nearest speck in each pixel
    rocks: Field  # places all over the rocks
    casters: Field  # and over the ferns too, as three rows that go from low to high


def furnish(rng: Generator, camera: Camera) -> Scene:
    """Line the stream with boulders, largest first, then plant its banks and strew leaves."""
    course, cloud = lay_course(rng), fractal(rng, 1024, 64, 5)
    land = course.ground

    def at(field: Field, x: float, z: float) -> float:
        return float(land.at(field, np.array(x), np.array(z)))

    away = np.minimum(distances(land, camera.across, camera.up), NEAR + SPAN)[..., None]
    seen = specks(camera.rays * away, UP, rgb(0.05, 0.035, 0.02), 0.4).reshape(*away.shape[:2], -1)
    stones = np.array([(x, z, size, at(course.level, x, z) + up) for x, z, size, up in BOULDERS])
    for size in 0.55 / np.linspace(1, 110, 9000) ** 0.5:
        z = rng.uniform(3.3, 13.5)
        x = z * rng.uniform(-0.6, 0.6)
        aside = abs(at(course.aside, x, z))
        if (aside < 0.8 + 0.5 * size and size > 0.13) or (aside > 1.8 and size < 0.14):
            continue
        if (np.hypot(stones[:, 0] - x, stones[:, 1] - z) > 0.85 * (stones[:, 2] + size)).all():
            stones = np.vstack([stones, (x, z, size, at(land.height, x, z) + 0.35 * size)])
    # Each thing is made twice from its seed: finely to be seen, and coarsely to cast shadows.
    rocks, ferns, again = [], [], np.random.default_rng
    for (x, z, size, up), seed in zip(stones, rng.integers(0, 2**31, len(stones)), strict=True):
        stone = cloud, np.array([x, z, up], np.float32), size, at(course.level, x, z - size / 2)
        camera.draw(seen, boulder(again(seed), *stone, 1.1 * z / camera.focal, 1.9), 2)
        rocks.append(boulder(again(seed), *stone, SHADOW_CELL / 2, np.pi)[PLACE])
    for seed in rng.integers(0, 2**31, 380):
        own = again(seed)
        z = own.uniform(3.6, 13.5)
        x, size = z * own.uniform(-0.6, 0.6), own.uniform(0.4, 0.9)
        root = np.array([x, z, at(land.height, x, z) + 0.3])
        if abs(at(course.aside, x, z)) < 1.5:
            continue
        if own.random() < 0.22:
            camera.draw(seen, sedge(own, root, 0.8 * z / camera.focal), 0)
        else:
            camera.draw(seen, fern(again(seed), root, size, 0.6 * z / camera.focal), 0)
            ferns.append(fern(again(seed), root, size, 0.015)[PLACE])
    rows, columns = rng.random((2, 3600))
    spots = seen[(rows**1.4 * camera.height).astype(int), (columns * camera.width).astype(int)]
    right, ahead, height = spots[PLACE].T
    drifts = sample(cloud, 90 * right, 90 * ahead) + rng.normal(0, 0.7, len(spots)) > 0.2
    lying = (spots[NORMAL] @ UP > 0.75) & (height > land.at(course.level, right, ahead) + 0.08)
    spots = spots[drifts & lying & (mineral(spots) > 0)]
    camera.draw(seen, leaves(rng, spots, 3 / camera.focal), 0)
    casters = np.vstack(rocks + ferns)
    casters = casters[np.argsort(casters[:, 2], kind="stable")].T.copy()
    return Scene(camera, course, cloud, seen, np.vstack(rocks), casters)


def mineral(some: Field) -> Field:
    """1 for specks of rock or soil, which are neither green nor russet, and 0 for the rest."""
    red, green, _ = some[COLOUR].T
    grey: Field = ((green < 1.3 * red) & (red < 1.7 * green)).astype(np.float32)
    return grey


def shade_land(rng: Generator, scene: Scene) -> Field:
    """Add the grain of rock and moss, wet the rock near the water, and light it all."""
    camera, course, cloud, shape = *scene[:3], scene.seen.shape[:2]
    seen, rays = scene.seen.reshape(-1, 10), camera.rays.reshape(-1, 3)
    place, normal, stone = rays * seen[:, 1:2], seen[NORMAL], mineral(seen)
    x, z, height = place.T
    planes = list(zip(((z, height), (x, height), (x, z)), unit(normal**2).T, strict=True))

    def solid(field: Field, scale: float) -> Field:
        value: Field = sum(sample(field, scale * u, scale * v) * share for (u, v), share in planes)
        return value

    grit = fractal(rng, 1024, 14, 4, 0.85)
    grain, stains, crust = solid(grit, 420), solid(cloud, 260), solid(grit, 90)
    fuzz = sample(noise(rng, 1024, 2.2), 3400 * x / z, 2800 * height / z)
    ragged = (0.13 * grain + 0.12 * crust + 0.1 * fuzz) * smoothstep(0, 0.1, seen[MOSS])
    moss = smoothstep(0.33, 0.67, seen[MOSS] + ragged)
    over = height - course.ground.at(blur(course.level + 0.12 * course.plunge, 8), x, z)
    wet = smoothstep(0.24, 0.1, over + 0.035 * stains) * (1 - moss) * stone
    tone = (0.25 * grain + 0.3 * stains + 0.16 * fuzz) * (0.45 + 0.55 * stone)
    lichen = 0.7 * smoothstep(1.3, 1.7, crust + 0.5 * stains + 0.3 * grain) * stone * (1 - wet)
    rock = mix(seen[COLOUR] * np.exp(tone)[:, None], rgb(0.38, 0.4, 0.33), lichen)
    rock = mix(rock, rock * rgb(0.7, 0.7, 0.35), smoothstep(0, 0.3, seen[MOSS]))
    rock = mix(rock, rock * rgb(0.3, 0.26, 0.2), wet)
    lush = smoothstep(-0.5, 3.3, 0.6 * stains + 0.5 * crust + 2 * normal[:, 2])
    green = mix(rgb(0.02, 0.042, 0.008), rgb(0.135, 0.18, 0.027), lush)
    green = mix(green, rgb(0.085, 0.062, 0.02), 0.75 * smoothstep(0, 2, solid(cloud, 110)))
    green *= np.sqrt(seen[COLOUR] / 0.15) * np.exp(0.19 * grain + 0.38 * fuzz)[:, None]
    relief = (0.0013 * grain + 0.002 * crust) * stone
    down, right = (slope.ravel() * camera.focal / z for slope in np.gradient(relief.reshape(shape)))
    normal = unit(normal + np.clip(np.stack([-right, 0.5 * down, 0.8 * down], -1), -0.8, 0.8))
    light = daylight(rng, scene.casters, place, normal, cloud)
    # Hollows too small for the shadow maps: a pixel is darker for each neighbour in front of it.
    for reach in np.geomspace(0.002, 0.02, 16) * camera.width:
        near = rng.normal(np.indices(shape), 0.6 * reach).astype(int).reshape(2, -1)
        toward = place[np.ravel_multi_index(tuple(near), shape, "clip")] - place
        light *= 1 - 0.11 * smoothstep(0.15, 0.7, (unit(toward) * seen[NORMAL]).sum(-1))[:, None]
    light += smoothstep(0.5, 0, over)[:, None] * rgb(0.12, 0.15, 0.16)  # from the foam
    facing = -(unit(rays) * normal).sum(-1, keepdims=True)
    gloss = (0.1 * (1 - moss) + 0.3 * wet)[:, None] * (0.03 + 0.2 * (1 - np.abs(facing)) ** 4)
    shine = gloss * surroundings(unit(rays) + 2 * facing * normal, cloud)
    colour: Field = 1.15 * light * (mix(rock, green, moss) + shine)
    return colour.reshape(*shape, 3)


def pour(rng: Generator, scene: Scene, picture: Field) -> Field:
    """Draw the water over the land in `picture`. Return the distance to each pixel."""
    camera, course, cloud, behind = *scene[:3], scene.seen[..., 1]
    eddies, fine = fractal(rng, 1024, 48, 3, 0.45), fractal(rng, 1024, 24, 4, 0.8)
    current, ground = run_water(rng, course, scene.rocks), course.ground
    distance = distances(ground._replace(height=current.surface), camera.across, camera.up)
    water = distance < behind
    place, thickness = camera.rays[water] * distance[water, None], behind[water] - distance[water]
    x, z, _ = place.T
    # Noise laid out by streamline and by the run along it makes streaks that follow the current.
    line, run, air, ropes, _ = (ground.at(field, x, z) for field in current)
    falling = np.minimum(ground.at(course.falling, x, z), 1)
    swirl = sample(eddies, 300 * x, 260 * run) + sample(eddies, 110 * x + 77, 110 * run)
    line += 0.0125 * swirl * (1 - 0.85 * falling)
    streaks, billows = sample(fine, 1100 * line, 95 * run), sample(cloud, 800 * x, 520 * run + 500)
    froth = sample(fine, 620 * x + 9 * streaks, 330 * run)
    lace = np.exp(-np.abs(sample(cloud, 520 * line, 130 * run + 300)) / (0.08 + 0.6 * air))
    slope_z, slope_x = (ground.at(slope, x, z) for slope in np.gradient(current.surface, CELL))
    slope_x += 0.06 * sample(eddies, 1900 * line, 400 * run) + 0.03 * streaks
    slope_z += 0.045 * sample(eddies, 1100 * line + 99, 900 * run) + 0.028 * streaks + 0.018 * froth
    normal, view = unit(np.stack([-slope_x, -slope_z, np.ones_like(x)], -1)), unit(place)
    facing = np.maximum(-(view * normal).sum(-1), 0)
    light = daylight(rng, scene.casters, place, unit(normal + 0.7 * UP), cloud)

    bounce = view + 2 * facing[:, None] * normal
    mirrored = surroundings(bounce, cloud)
    for reach in np.geomspace(2.5, 0.03, 16, dtype=np.float32):
        pixel = camera.pixel(ahead := place + bounce * reach)
        hit = (np.abs(ahead[:, 1] - behind[pixel] - 0.25) < 0.25) & ~water[pixel]
        mirrored[hit] = 1.5 * picture[pixel][hit]
    bent = camera.pixel(place - np.minimum(thickness, 0.4)[:, None] * (normal - UP).clip(-0.3, 0.3))
    bed = np.where(water[bent][:, None], picture[bent], picture[water]) * rgb(1.7, 1.5, 1)
    milky = smoothstep(0.12, 1.15, air * (1 + 0.12 * swirl) + 0.05 * streaks)
    body = mix(rgb(0.002, 0.021, 0.019), rgb(0.13, 0.28, 0.28), milky) * (0.25 + 0.6 * light)
    colour = mix(body, bed, 0.8 * np.exp(-thickness * (5 + 6 * air)))
    colour = mix(colour, mirrored, 0.025 + 0.9 * (1 - facing) ** 5)

    white = np.minimum(air, 0.95) * (0.84 + 0.15 * billows)
    white += 0.5 * lace + 0.07 * streaks + 0.11 * froth
    veil = smoothstep(0.9, 3.5, 0.6 * streaks + 0.65 * ropes + 0.2 * froth + 2.6 * falling)
    white = np.maximum(smoothstep(0.4, 1.4, white) ** 1.3, veil * smoothstep(0, 0.4, falling))
    white *= smoothstep(0, 0.06, thickness * np.exp(0.5 * froth + 0.5 * billows))
    foam = rgb(0.12, 0.17, 0.2) + light * rgb(0.31, 0.33, 0.36)
    foam *= np.exp(0.12 * froth + 0.1 * streaks + 0.1 * billows)[:, None]

    # Bubbles gather along the lace and drops leap from the froth. Both leave a short trail.
    chance = ((lace**3 * (0.03 + air) + 0.8 * air**3) * (1 - falling)).astype(float)
    born, flecks = rng.choice(len(x), BUBBLES, p=chance / chance.sum()), np.zeros_like(behind)
    down, across = (ground.at(slope, x[born], z[born]) for slope in np.gradient(current.lines))
    leap = smoothstep(0.6, 1.1, air[born])[:, None]
    heading = unit(np.stack([down, -across, 0 * down], -1)) + leap * UP
    heading += (0.2 + leap) * rng.normal(0, 0.7, heading.shape)
    start = place[born] + leap * heading * rng.exponential(0.02, leap.shape)
    shine = rng.random(BUBBLES) ** 6 * (camera.width / 2800) ** 2 / z[born]
    for moment in np.linspace(0, 0.018, 16):
        np.add.at(flecks, camera.pixel(start + moment * heading), shine)
    picture[water] = mix(mix(colour, foam, white), 1.5 * foam, -np.expm1(-flecks[water]))
    nearest: Field = np.minimum(distance, behind)
    return nearest


def render(rng: Generator, size: int) -> Image.Image:
    """Draw the stream `size` pixels wide. The picture's alpha is its water."""
    scene = furnish(rng, Camera(round(size * OVERSAMPLING)))
    picture = shade_land(rng, scene)
    distance = pour(rng, scene, picture)
    picture = mix(picture, HAZE, 0.13 * smoothstep(6, 16, distance))
    frame = size, size * 9 // 16
    image = develop(rng, np.clip(1.15 * picture, 0, 3)).resize(frame, Image.LANCZOS)
    water = Image.fromarray(distance < scene.seen[..., 1]).convert("L")
    image.putalpha(water.resize(frame, Image.BILINEAR).point(lambda share: 255 * (share > 127)))
    return image
