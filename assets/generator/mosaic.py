"""A Roman mosaic: tesserae set in courses along the medallion's lines and cut to fit."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image

import medallion
from light import linear, sunlight, to_image
from medallion import COURSES_ACROSS, Points, circle
from noise import Field, fractal, noise, smoothstep

CANVAS = 3840  # supersampled
PITCH = CANVAS / COURSES_ACROSS  # pixels per course
HALF_FLOOR = COURSES_ACROSS / 2 + 1
HALF_JOINT = 0.045  # in courses
LARGEST_HALF_SIDE = 0.7
MORTAR = linear((180, 173, 159))


class Layout:
    """The centre and heading of every tessera set so far."""

    def __init__(self, rng: Generator) -> None:
        self.rng = rng
        self.tesserae: list[tuple[complex, complex]] = []
        self.cells: dict[tuple[int, int], list[complex]] = {}

    def set_tessera(self, centre: complex, heading: complex, room: float) -> bool:
        """Set a tessera if no other is within `room` of it, and say whether it was set."""
        if max(abs(centre.real), abs(centre.imag)) > HALF_FLOOR:
            return False
        column, row = round(centre.real), round(centre.imag)
        if any(abs(other - centre) < room for other in self.cells.get((column, row), ())):
            return False
        for step in range(9):
            self.cells.setdefault((column + step % 3 - 1, row + step // 3 - 1), []).append(centre)
        self.tesserae.append((centre, heading))
        return True

    def set_course(self, curve: Points, offset: float, room: float) -> None:
        """Set tesserae beside a curve, at `offset` courses from it."""
        headings = np.gradient(curve)
        headings /= np.abs(headings)
        path = curve + 1j * offset * headings
        previous, spacing = complex(np.inf), 1.0
        for centre, heading in zip(path.tolist(), headings.tolist(), strict=True):
            if abs(centre - previous) >= spacing and self.set_tessera(centre, heading, room):
                previous, spacing = centre, self.rng.uniform(0.88, 1.12)


def lay_out(rng: Generator) -> tuple[Points, Points]:
    """Set borders first, then the figures' outlines, then the ground, then slivers."""
    layout = Layout(rng)
    for border in medallion.borders():
        layout.set_course(border, 0, 0.7)
    sun, petals, *others = medallion.outlines()
    for offset in (0.5, -0.5):
        for curve in (sun, petals, *others):
            layout.set_course(curve, offset, 0.78)
    for offset in (1.5, 2.5, 3.5):
        layout.set_course(petals, offset, 0.8)
    for room in (0.84, 0.68):
        for course in range(int(HALF_FLOOR * 2**0.5)):
            layout.set_course(circle(course + 0.5)[:: 2 if course > 40 else 4], 0, room)
    centres, headings = np.array(layout.tesserae).T
    return centres, headings


def cut(rng: Generator, centres: Points, headings: Points) -> tuple[NDArray[np.int32], Field]:
    """Give each pixel to its nearest tessera; return the owners and the distance to a joint."""
    owner = np.zeros((CANVAS, CANVAS), np.int32)
    nearest = np.full(owner.shape, 2 * LARGEST_HALF_SIDE, np.float32)
    second = nearest.copy()
    axis = ((np.arange(CANVAS) + 0.5) / PITCH - COURSES_ACROSS / 2).astype(np.float32)
    tesserae = zip(centres.tolist(), headings.tolist(), strict=True)
    for index, (centre, heading) in enumerate(tesserae):
        centre += complex(*rng.normal(0, 0.025, 2))
        heading *= np.exp(1j * rng.normal(0, 0.06))
        rows = slice(*np.searchsorted(axis, [centre.imag - 1.1, centre.imag + 1.1]))
        columns = slice(*np.searchsorted(axis, [centre.real - 1.1, centre.real + 1.1]))
        x, y = axis[None, columns] - centre.real, axis[rows, None] - centre.imag
        along = (x * heading.real + y * heading.imag) ** 2
        across = (y * heading.real - x * heading.imag) ** 2
        distance = ((along * along) ** 2 + (across * across) ** 2) ** 0.125  # a rounded square
        patch = rows, columns
        owner[patch][distance < nearest[patch]] = index
        second[patch] = np.minimum(second[patch], np.maximum(nearest[patch], distance))
        nearest[patch] = np.minimum(nearest[patch], distance)
    return owner, np.minimum((second - nearest) / 2, LARGEST_HALF_SIDE - nearest)


def render(rng: Generator, size: int) -> Image.Image:
    """Draw the mosaic."""
    centres, headings = lay_out(rng)
    owner, to_joint = cut(rng, centres, headings)
    count = len(centres)
    stones = np.array([linear(colour) for colour in medallion.PALETTE])[medallion.colours(centres)]
    variation = 0.05 + 0.13 * (1 - stones[:, 1:2])  # dark stone varies more than marble
    warmth = rng.normal(0, 0.3, (count, 1)) * [1, 0, -1]
    stones *= np.exp(variation * (rng.normal(0, 1, (count, 1)) + warmth))

    inset = (to_joint - HALF_JOINT) * PITCH + 0.25 * noise(rng, CANVAS, 7)
    cover = smoothstep(-0.7, 0.7, inset)
    diffuse, highlight = sunlight(0.9 * smoothstep(-1, 3.0, inset), 30)
    face = stones[owner] * (1 + 0.03 * fractal(rng, CANVAS, 12, 3, 0.7))[..., None]
    mortar = MORTAR * (1 - 0.22 * np.roll(cover, (2, 2), (0, 1)))[..., None]
    light = mortar + (face - mortar) * cover[..., None]
    light *= (0.55 + 0.45 * diffuse + 0.015 * fractal(rng, CANVAS, 400, 3))[..., None]
    return to_image(light + 0.04 * highlight[..., None], size)
