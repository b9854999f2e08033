"""Picture files put together byte by byte, for the kinds that Pillow cannot write."""

import io
import struct
import zlib
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Deep = NDArray[np.uint16]


def saved(image: Image.Image, kind: str, **options: object) -> bytes:
    """The file that Pillow writes."""
    stream = io.BytesIO()
    image.save(stream, kind, **options)  # type: ignore[arg-type]
    return stream.getvalue()


def patched(data: bytes, at: int, layout: str, *numbers: int) -> bytes:
    """With some bytes overwritten."""
    patch = struct.pack(layout, *numbers)
    return data[:at] + patch + data[at + len(patch) :]


def exif(orientation: int, order: str = "<") -> bytes:
    """Exif data with one tag, without JPEG's prefix."""
    mark = b"II" if order == "<" else b"MM"
    return mark + struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 274, 3, 1, orientation, 0, 0)


def png_chunk(name: bytes, content: bytes) -> bytes:
    """With its length and checksum."""
    checksum = zlib.crc32(name + content)
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", checksum)


def png(width: int, height: int, depth: int, kind: int, rows: bytes, extra: bytes = b"") -> bytes:
    """A PNG of filtered rows, with `extra` chunks before them."""
    header = png_chunk(b"IHDR", struct.pack(">IIBB3x", width, height, depth, kind))
    pixels = png_chunk(b"IDAT", zlib.compress(rows))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + png_chunk(b"IEND", b"")


def deep_png(samples: Deep, profile: bytes) -> bytes:
    """16 bits of grey or RGB, with a profile."""
    height, width, channels = samples.shape
    rows = b"".join(b"\0" + row.astype(">u2").tobytes() for row in samples)
    extra = png_chunk(b"iCCP", b"test\0\0" + zlib.compress(profile))
    return png(width, height, 16, 2 if channels == 3 else 0, rows, extra)


def tiff(tags: Mapping[int, int], pixels: bytes) -> bytes:
    """A TIFF of one strip, whose tags have one number each."""
    every = {259: 1, 273: 8, 279: len(pixels)} | dict(tags)
    entries = [struct.pack("<HHII", tag, 4, 1, every[tag]) for tag in sorted(every)]
    listed = struct.pack("<H", len(entries)) + b"".join(entries) + bytes(4)
    return b"II*\0" + struct.pack("<I", 8 + len(pixels)) + pixels + listed


def masked_bmp(width: int, height: int, bits: int, masks: Sequence[int], rows: bytes) -> bytes:
    """A BMP with masks for R, G, B and alpha. A negative height means the top row is first."""
    header = struct.pack("<IiiHHI20x4I", 108, width, height, 1, bits, 3, *masks).ljust(108, b"\0")
    return b"BM" + struct.pack("<I4xI", 122 + len(rows), 122) + header + rows


def qoi(image: Image.Image) -> bytes:
    """Every pixel spelt out."""
    pixels = np.insert(np.array(image.convert("RGBA")), 0, 255, axis=-1).tobytes()
    return b"qoif" + struct.pack(">IIBB", *image.size, 4, 0) + pixels + bytes(7) + b"\1"
