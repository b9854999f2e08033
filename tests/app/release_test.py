"""Command lines and scenes of release 1.0 give the bytes that it gave, in the 2D water look.

The digests are from that release's own program, and never change.
"""

import hashlib
import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from support.program import ProgramTest

RELEASED = Path(__file__).parents[1] / "release" / "files"
SHORT = "--size 200x120 --frames 8 --fps 5"
SCRIPT = """version = 1
detail = 64
shore = 0.6,0.1,0.6,0.7,0.02
drop = 0.3,0.5
point = 0.2,0.2,9
at = 0
picture = photo.png
mask = mask.png
at = 0.3
stroke = 0.1,0.8,0.5,0.7,0.1
moving = 0.2,0.5,0.8,0.5,14,0.45
water = 0.6,0.4,0.6,0.4,0.1
tilt = 30
at = 0.65
undo = now
paused = on
step = now
at = 0.9
paused = off
speed = 1.7
remove-sources = now
line = 0.1,0,0.1,1,12
edges = absorb
rain = 40
detail = 48
"""

DIGESTS = {
    "--frames 3 --fps 1": "88d6aafc5668d74f",
    f"--bed tiles {SHORT}": "c467c8ce1a597b83",
    f"--bed mosaic --rain 30 --seed 9 {SHORT}": "36cdccff5d240784",
    f"--bed plain --tint 1 --drop 0.5,0.5 --drop 0.1,0.9,0.33 {SHORT}": "b5a941049d9213fd",
    "photo.png --seconds 1 --fps 7": "27a0611bb92fb358",
    f"photo.png --rain 200 --drop-size 2.5 --damping 8 --speed 0.37 {SHORT}": "cf55a0089e5feebd",
    f"photo.png --refraction 2 --highlights 0.3 --tint 0 --detail 90 {SHORT}": "05ce7ff4e81eca22",
    f"photo.png --mask mask.png --tilt 55 --edges absorb --rain 50 {SHORT}": "e34efe5783870f15",
    f"photo.png --mask mask.png --shape 1x2 --start 2.5 --age 77 {SHORT}": "95ff06457cc9dfad",
    f"photo.png --loop --rain 9 --drop 0.4,0.4,0.2 --damping 3 {SHORT}": "3b7a41fbf0e937f1",
    f"photo.png --paused --drop 0.4,0.4 --threads 3 --simd scalar {SHORT}": "44838aad02d0b5db",
    f"clear.png --bed tiles {SHORT}": "386e523d344989d4",
    "photo.png --size 37x301 --rain 60 --frames 4 --fps 3": "7400f8ea5072995c",
    f"photo.png --rain 20 {SHORT} --format heights": "9351487198b195f0",
    f"script.ripple {SHORT}": "9b93e54d06f30637",
    "script.ripple --frames 4 --fps 3 --tint 0.1 --drop 0.7,0.7": "1de7e24e50715730",
    "released/lake.ripple --frames 2 --fps 1": "ca0a694559295dd9",
    "released/tank.ripple --frames 2 --fps 0.5": "705efbc7f8169493",
    "released/recording.ripple --frames 5 --fps 1": "e4c544cbca684464",
}


class Release(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        y, x = np.mgrid[:250, :400]
        bands = (x * 7 + y * 3, x * y // 16, (x ^ y) * 5, x + y)
        clear = Image.fromarray((np.dstack(bands) % 256).astype(np.uint8))
        clear.save(self.folder / "clear.png")
        clear.convert("RGB").save(self.folder / "photo.png")
        water = (x - 150) ** 2 + (y - 60) ** 2 > 1500
        Image.fromarray((water * 255).astype(np.uint8)).save(self.folder / "mask.png")
        (self.folder / "script.ripple").write_text(SCRIPT)
        shutil.copytree(RELEASED, self.folder / "released")
        (self.folder / "photos").mkdir()
        shutil.copy(self.folder / "photo.png", self.folder / "photos" / "boats.jpg")

    def test_the_same_bytes(self) -> None:
        for arguments, expected in DIGESTS.items():
            with self.subTest(arguments):
                frames = self.succeed(f"render --format raw {arguments} -o -")
                self.assertEqual(hashlib.sha256(frames).hexdigest()[:16], expected)
