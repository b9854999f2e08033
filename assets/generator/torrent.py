"""A stream's course down a flight of ledges, its current among the rocks, and its foam."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from noise import Field, blur, fractal, resize, sample, smoothstep
from terrain import Land

EYE = 2.35  # above the lowest pool; lengths are in metres
NEAR = 2.5
SPAN = 12.8
CELLS = 1024
CELL = SPAN / CELLS
LEDGES = ((5.0, 0.1), (6.5, 0.36), (8.3, 0.3), (10.2, 0.3), (12.3, 0.3))  # how far away, how high


class Course(NamedTuple):
    """Maps of the valley."""

    ground: Land
    level: Field  # of the water
    aside: Field  # from the middle of the stream: -1 and 1 at its banks
    falling: Field  # 1 on the face of a ledge
    plunge: Field  # and at its foot


class Current(NamedTuple):
    """Maps of the water."""

    lines: Field  # the same all along a streamline
    run: Field  # distance along the stream, falls included
    air: Field  # about 1 in white water
    ropes: Field  # noise that is drawn far out along the streamlines
    surface: Field


def lay_course(rng: Generator) -> Course:
    """A stream that comes from the far right and widens into a pool."""
    z, x = np.indices((CELLS, CELLS)).astype(np.float32) * CELL
    z, x = z + NEAR, x - SPAN / 2
    middle = np.interp(z, (3, 5, 6.5, 8.3, 10.2, 14), (-0.5, -0.15, 0.25, 0.95, 1.2, 2.6))
    width = np.interp(z, (3, 5, 6.5, 8.3, 14), (1.9, 1.85, 1.5, 1.3, 0.9))
    aside = ((x - middle) / width).astype(np.float32)
    level, falling, plunge = np.zeros((3, CELLS, CELLS), np.float32)
    for away, height in LEDGES:
        past = z - away + 0.16 * fractal(rng, CELLS, 70, 3, 0.4) + 0.15 * (x - middle)
        run, force = 0.25 + 0.5 * height, min(1, 4 * height)
        level += height * (1 - np.clip(-past / run, 0, 1) ** 2)
        falling += smoothstep(0, -0.8 * run, past) * smoothstep(-1.2 * run, -run, past) * force
        plunge += np.exp(-(((past + run + 0.04) / 0.13) ** 2)) * force
    level = blur(level, 2) - EYE
    bank = np.interp(np.abs(aside), (0, 0.85, 1.05, 1.6, 5), (-0.55, -0.42, 0, 0.25, 1.0))
    ground = np.minimum(level, blur(level, 12)) + bank + 0.03 * fractal(rng, CELLS, 50, 5)
    ground = np.minimum(ground + 0.6 * np.maximum(z - 13.5, 0), -0.2)
    return Course(Land(ground.astype(np.float32), NEAR, CELL), level, aside, falling, plunge)


def streamlines(course: Course, depth: Field) -> Field:
    """The stream function: the current follows its contours, and shuns shallows and rocks."""
    lines = np.clip(resize(course.aside, 128), -1.2, 1.2)
    for size in (128, 256, 512):
        lines, aside = resize(lines, size), resize(course.aside, size)
        drag = 1 / (0.004 + np.clip(resize(depth, size), 0, 0.15))
        links = [(step, axis) for step in (1, -1) for axis in (0, 1)]
        weights = [drag + np.roll(drag, *link) for link in links]
        total, free = sum(weights), np.abs(aside) < 1.2
        for _ in range(250):
            mean = sum(w * np.roll(lines, *link) for w, link in zip(weights, links, strict=True))
            lines = np.where(free, mean / total, 1.2 * np.sign(aside))
    return blur(0.8 * resize(lines, CELLS) + 0.2 * course.aside, 2)


def churn(rng: Generator, course: Course, depth: Field, lines: Field) -> Field:
    """How much air the water holds: taken in under ledges and beside rocks, and carried off."""
    down, across = np.gradient(resize(lines, 512))
    speed = np.hypot(down, across) + 1e-6
    z, x = np.indices((512, 512)).astype(np.float32)
    rocks = blur((depth < 0.02).astype(np.float32), 3) * (np.abs(course.aside) < 0.8)
    source = 1.15 * course.plunge + 0.52 * np.minimum(2 * rocks, 1)
    source = resize(source * (0.85 + 0.22 * fractal(rng, CELLS, 22, 2)), 512)
    air = source
    for _ in range(100):
        carried = sample(air, x - 1.5 * down / speed, z + 1.5 * across / speed)
        air = np.maximum(source, carried * (0.994 - 0.062 * carried))
    return resize(air, CELLS)


def run_water(rng: Generator, course: Course, rocks: Field) -> Current:
    """Send the stream down its course, among rocks given as places all over them."""
    top = course.ground.height.copy()
    cells = ((rocks[:, 1::-1] + (-NEAR, SPAN / 2)) / CELL).astype(int).clip(0, CELLS - 1)
    np.maximum.at(top, tuple(cells.T), rocks[:, 2])
    depth = blur(course.level - top, 1.5)
    lines = streamlines(course, depth)
    air = churn(rng, course, depth, lines)
    run: Field = np.arange(CELLS, dtype=np.float32)[:, None] * CELL + 1.3 * course.level
    swell = sample(fractal(rng, CELLS, 48, 3, 0.45), 220 * lines, 130 * run)
    ropes = sample(fractal(rng, CELLS, 64, 5), 520 * lines, 40 * run)
    waves = (0.009 + 0.012 * air) * swell + 0.014 * course.falling * ropes + 0.04 * air**2
    return Current(lines, run, air, ropes, course.level + waves)
