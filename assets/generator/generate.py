"""Write the built-in pictures. Usage: generate.py [NAME...]; needs numpy and Pillow."""

import importlib
import io
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent
QUALITIES = range(94, 40, -1)


class Picture(NamedTuple):
    """An output file, drawn by `render` in the module of the same name.

    A picture's alpha, if it has one, marks its water and is written to masks/.
    """

    folder: str
    size: int
    seed: int
    byte_limit: int  # the pictures are embedded in the executable


PICTURES = {
    "pebbles": Picture("beds", 2560, 7, 1_330_000),
    "tiles": Picture("beds", 2560, 2, 470_000),
    "mosaic": Picture("beds", 2560, 3, 1_100_000),
    "plain": Picture("beds", 64, 0, 1_000),
    "lake": Picture("beds", 2000, 5, 350_000),
    "stream": Picture("beds", 2000, 1, 510_000),
    "pond": Picture("beds", 2048, 3, 420_000),
    "wood": Picture("textures", 1024, 4, 220_000),
}


def encode(image: Image.Image, byte_limit: int) -> bytes:
    """The best baseline JPEG that fits in `byte_limit`."""
    for quality in QUALITIES:
        stream = io.BytesIO()
        image.save(stream, "JPEG", quality=quality, optimize=True)
        if stream.tell() <= byte_limit:
            return stream.getvalue()
    raise ValueError(f"the picture does not fit in {byte_limit} bytes")


def main(names: list[str]) -> None:
    """Write the named pictures, or all of them."""
    if not set(names) <= set(PICTURES):
        sys.exit(f"usage: generate.py [{'|'.join(PICTURES)}]...")
    sys.dont_write_bytecode = True
    for name in names or PICTURES:
        picture = PICTURES[name]
        rng = np.random.default_rng(picture.seed)
        image = importlib.import_module(name).render(rng, picture.size)
        if image.mode == "RGBA":
            image.getchannel("A").save(ASSETS / "masks" / f"{name}.png", optimize=True)
            image = image.convert("RGB")
        jpeg = encode(image, picture.byte_limit)
        folder = ASSETS / picture.folder
        path = next(folder.glob(f"[0-9]*-{name}.jpg"), folder / f"{name}.jpg")
        path.write_bytes(jpeg)
        print(f"{path.relative_to(ASSETS)}: {len(jpeg)} bytes")


if __name__ == "__main__":
    main(sys.argv[1:])
