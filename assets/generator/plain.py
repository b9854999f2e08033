"""One pale grey, on which nothing but the waves shows."""

from numpy.random import Generator
from PIL import Image


def render(_rng: Generator, size: int) -> Image.Image:
    """Draw the plain bed."""
    return Image.new("RGB", (size, size), (222, 222, 222))
