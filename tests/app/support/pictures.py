"""Pictures as arrays of rows of R, G, B: making, reading and comparing them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]


def load(path: Path) -> Pixels:
    """Read a picture file."""
    with Image.open(path) as image:
        return np.array(image.convert("RGB"))


def save(pixels: Pixels, path: Path) -> Pixels:
    """Write a picture file, and return the pixels."""
    Image.fromarray(pixels).save(path)
    return pixels


def speckled(width: int, height: int) -> Pixels:
    """Seeded noise, in which any shift shows."""
    return np.random.default_rng(1).integers(0, 256, (height, width, 3), np.uint8)


def plain(width: int, height: int, colour: tuple[int, int, int]) -> Pixels:
    """One colour."""
    return np.full((height, width, 3), colour, np.uint8)


def raw_frames(data: bytes, width: int, height: int) -> Pixels:
    """The frames of `--format raw`, which must be opaque."""
    frames = np.frombuffer(data, np.uint8).reshape(-1, height, width, 4)
    np.testing.assert_array_equal(frames[..., 3], 255)
    return frames[..., 2::-1]


def changed(first: Pixels, second: Pixels, tolerance: int = 0) -> Mask:
    """Where any channel differs by more than `tolerance`."""
    mask: Mask = np.abs(first.astype(np.int16) - second).max(axis=-1) > tolerance
    return mask


def middle(mask: Mask) -> tuple[float, float]:
    """The x and y of the middle of the box around what is set."""
    rows, columns = np.nonzero(mask)
    return float(columns.min() + columns.max()) / 2, float(rows.min() + rows.max()) / 2


def background(pixels: Pixels) -> Mask:
    """Where the classic pool's 0.2 grey shows."""
    mask: Mask = (pixels == 51).all(axis=-1)
    return mask


def bluish(pixels: Pixels) -> Mask:
    """Where the classic pool's water shows, over a picture that is not strongly red."""
    return pixels[..., 2].astype(np.int16) > pixels[..., 0].astype(np.int16) + 20


def lakeside(width: int, height: int, line: int) -> Pixels:
    """Jagged hills under a smooth sky, and below row `line` their dimmer reflection."""
    y, x = np.mgrid[:height, :width]
    up = abs(y + 0.5 - line) / line
    sky = np.dstack([235 - 150 * up, 190 - 60 * up + 25 * x / width, 150 + 80 * up])
    ridge = 0.22 + 0.1 * np.sin(x * 19 / width) + 0.05 * np.sin(x * 67 / width)
    hills = np.dstack([45 + 20 * np.sin(x * 150 / width + 30 * up)] * 3) * (0.8, 1.2, 1.1)
    scene = np.where((up < ridge)[..., None], hills, sky)
    return np.asarray(scene * np.where(y < line, 1, 0.75)[..., None], dtype=np.uint8)
