"""Write the fuzzers' first inputs. Usage: seeds.py FOLDER"""

import shutil
import sys
import zipfile
from pathlib import Path

from PIL import Image

SCENES = Path(__file__).resolve().parents[2] / "assets" / "scenes"
LINES = ("render a.png -o b%04d.png --size=64x48 --drop .5,.5,1", "--camera 1,2,3 --ball=off -- -x")
ORIENTATION = 0x0112


def main(top: Path) -> None:
    """Fill a folder for each fuzzer."""
    shutil.copytree(SCENES, top / "scene")
    with zipfile.ZipFile(top / "scene" / "packed", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("scene.ini", "mask = land.png\nat = 1\npicture = video/0123456789abcdef/a")
        archive.writestr("land.png", bytes(40))
    for name in ("options", "picture"):
        (top / name).mkdir()
    for number, line in enumerate(LINES):
        (top / "options" / str(number)).write_text(line.replace(" ", "\n"))
    picture = Image.linear_gradient("L").resize((16, 16))
    tags = Image.Exif()
    tags[ORIENTATION] = 6
    for ending in ("png", "jpg", "webp", "tiff", "gif", "bmp", "ico", "ppm", "tga", "pcx"):
        for mode in ("L", "RGB"):
            picture.convert(mode).save(top / "picture" / f"{mode}.{ending}", exif=tags.tobytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
