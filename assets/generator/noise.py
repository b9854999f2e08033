"""Tileable noise fields and the small array helpers that shape them."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float32]

WRAP_MARGIN = 3  # cells that a bicubic filter reads beyond the border


def smoothstep(low: float, high: float, value: Field) -> Field:
    """Ease from 0 at `low` to 1 at `high`."""
    ramp = np.clip((value - low) / (high - low), 0, 1)
    return ramp * ramp * (3 - 2 * ramp)


def resize(field: Field, size: int) -> Field:
    """Resample a field to a square of `size` pixels."""
    return np.array(Image.fromarray(field).resize((size, size), Image.BICUBIC))


def blur(field: Field, sigma: float) -> Field:
    """Gaussian blur of a square field that wraps at the borders."""
    down = np.fft.fftfreq(len(field), 1.0)[:, None]
    across = np.fft.rfftfreq(len(field), 1.0)[None, :]
    gain = np.exp(-2 * (np.pi * sigma) ** 2 * (down**2 + across**2))
    return np.fft.irfft2(np.fft.rfft2(field) * gain, field.shape).astype(np.float32)


def noise(rng: Generator, size: int, wavelength: float, stretch: float = 1) -> Field:
    """Tileable noise of unit variance, with features `stretch` times longer along x."""
    rows = max(2, round(size / wavelength))
    columns = max(2, round(size / wavelength / stretch))
    cells = np.pad(rng.standard_normal((rows, columns), np.float32), WRAP_MARGIN, "wrap")
    box = (WRAP_MARGIN, WRAP_MARGIN, WRAP_MARGIN + columns, WRAP_MARGIN + rows)
    field = np.array(Image.fromarray(cells).resize((size, size), Image.BICUBIC, box))
    scaled: Field = field / field.std()
    return scaled


def fractal(
    rng: Generator, size: int, wavelength: float, octaves: int, gain: float = 0.55
) -> Field:
    """Tileable noise of unit variance, summed over ever finer octaves."""
    total = np.zeros((size, size), np.float32)
    for octave in range(octaves):
        total += gain**octave * noise(rng, size, wavelength / 2.1**octave)
    scaled: Field = total / total.std()
    return scaled


def sample(field: Field, x: Field, y: Field) -> Field:
    """Read a field between its cells, wrapping at the borders."""
    rows, columns = field.shape
    floor_x, floor_y = np.floor(x), np.floor(y)
    part_x, part_y = x - floor_x, y - floor_y
    left, top = floor_x.astype(np.int32) % columns, floor_y.astype(np.int32) % rows * columns
    right, bottom = (left + 1) % columns, (top + columns) % field.size
    upper = field.take(top + left) * (1 - part_x) + field.take(top + right) * part_x
    lower = field.take(bottom + left) * (1 - part_x) + field.take(bottom + right) * part_x
    value: Field = upper + (lower - upper) * part_y
    return value


def mix(start: Field, end: Field, amount: Field) -> Field:
    """Blend two colours, or two pictures, by a field from 0 to 1."""
    blend: Field = start + (end - start) * amount[..., None]
    return blend
