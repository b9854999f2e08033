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
