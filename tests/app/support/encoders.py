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


def deep_png(samples: Deep, profile: bytes = b"") -> bytes:
    """16 bits of grey, RGB or RGBA."""
    height, width, channels = samples.shape
    rows = b"".join(b"\0" + row.astype(">u2").tobytes() for row in samples)
    extra = png_chunk(b"iCCP", b"test\0\0" + zlib.compress(profile)) if profile else b""
    return png(width, height, 16, {1: 0, 3: 2, 4: 6}[channels], rows, extra)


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


def box(name: bytes, *parts: bytes) -> bytes:
    """One of the boxes of MP4 and HEIF."""
    content = b"".join(parts)
    return struct.pack(">I", 8 + len(content)) + name + content


def heif_of_video(mp4: bytes, width: int, height: int, colour: bytes) -> bytes:
    """The only frame of an HEVC or AV1 video, as a HEIC or an AVIF."""

    def found(name: bytes) -> bytes:
        start = mp4.rindex(name) - 4
        return mp4[start : start + int.from_bytes(mp4[start : start + 4], "big")]

    brand, codec, setup = (
        (b"heic", b"hvc1", b"hvcC") if b"hvcC" in mp4 else (b"avif", b"av01", b"av1C")
    )
    start, frame = box(b"ftyp", brand, bytes(4), b"mif1", brand), found(b"mdat")
    listed = (found(setup), box(b"ispe", struct.pack(">4xII", width, height)), box(b"colr", colour))
    owned = struct.pack(">4xIHB", 1, 1, len(listed)) + bytes(range(1, len(listed) + 1))
    place = struct.pack(">4xBxHHHHII", 0x44, 1, 1, 0, 1, len(start) + 8, len(frame) - 8)
    meta = (
        box(b"hdlr", bytes(8), b"pict", bytes(13)),
        box(b"pitm", struct.pack(">4xH", 1)),
        box(b"iloc", place),
        box(b"iinf", struct.pack(">4xH", 1), box(b"infe", struct.pack(">B3xH2x4sx", 2, 1, codec))),
        box(b"iprp", box(b"ipco", *listed), box(b"ipma", owned)),
    )
    return start + frame + box(b"meta", bytes(4), *meta)
