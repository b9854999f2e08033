"""Small ICC profiles, and the arithmetic that says what they mean in sRGB."""

import itertools
import struct

import numpy as np
from numpy.typing import NDArray

from .pictures import Pixels

Levels = NDArray[np.float64]  # from 0 to 1

# From linear R, G, B to X, Y, Z under D50.
SRGB = np.array([[0.4361, 0.3851, 0.1431], [0.2225, 0.7169, 0.0606], [0.0139, 0.0971, 0.7141]])
WIDE = np.array([[0.5151, 0.2920, 0.1571], [0.2412, 0.6922, 0.0666], [-0.0011, 0.0419, 0.7841]])
D50 = (0.9642, 1.0, 0.8249)


def fixed(*numbers: float) -> bytes:
    """Numbers with 16 bits after the point."""
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(device: bytes, space: bytes, connection: bytes, tags: dict[bytes, bytes]) -> bytes:
    """A profile of version 2."""
    # libpng drops a profile that packs into fewer bytes than any real one does.
    notice = b"text\0\0\0\0" + bytes(range(32, 127)) + b"\0"
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50), b"cprt": notice, **tags}
    start = 132 + 12 * len(tags)
    table = body = b""
    for name, content in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(content))
        body += content + bytes(-len(content) % 4)
    header = struct.pack(
        ">I4xI4s4s4s12x4s28x", start + len(body), 0x02100000, device, space, connection, b"acsp"
    )
    return (header + fixed(*D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def curve(gamma: float) -> bytes:
    """A power curve."""
    return struct.pack(">4s4xIH", b"curv", 1, round(gamma * 256))


def wide_profile(gamma: float) -> bytes:
    """Display P3's primaries."""
    tags = {}
    for letter, column in zip((b"r", b"g", b"b"), WIDE.T, strict=True):
        tags[letter + b"XYZ"] = b"XYZ \0\0\0\0" + fixed(*column)
        tags[letter + b"TRC"] = curve(gamma)
    return profile(b"mntr", b"RGB ", b"XYZ ", tags)


def grey_profile(gamma: float) -> bytes:
    """One curve."""
    return profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": curve(gamma)})


def ink_profile() -> bytes:
    """A press with dull inks: a table of Lab at the sixteen corners of CMYK."""
    corners = b""
    for c, m, y, k in itertools.product((0, 1), repeat=4):
        lightness = 255 * (1 - 0.3 * c) * (1 - 0.4 * m) * (1 - 0.1 * y) * (1 - 0.9 * k)
        corners += bytes((round(lightness), 128 - 20 * c + 40 * m, 128 - 25 * c + 45 * y))
    ramp = bytes(range(256))
    header = b"mft1\0\0\0\0\4\3\2\0" + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    return profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": header + ramp * 4 + corners + ramp * 3})


def encoded(light: Levels) -> Pixels:
    """Linear light as sRGB levels."""
    light = light.clip(0, 1)
    levels = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    pixels: Pixels = np.rint(levels * 255).astype(np.uint8)
    return pixels


def from_wide(light: Levels) -> Pixels:
    """Linear light in Display P3's primaries, as sRGB levels."""
    return encoded(light @ (np.linalg.inv(SRGB) @ WIDE).T)
