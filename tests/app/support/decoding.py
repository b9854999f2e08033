"""Seeing what the program makes of a picture file, and what other decoders make of it."""

import io
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from .encoders import saved
from .pictures import Pixels, load
from .program import PATIENCE, ProgramTest, Result, environment

STILL = ("--breeze", "0", "--tint", "0", "--frames", "1", "--threads", "1")
WIDTH, HEIGHT = 37, 22  # of the sample: odd, and more than one band of a JPEG


def sample(mode: str = "RGB") -> Image.Image:
    """Smooth colours, with no symmetry. Any alpha runs from none on the left to full."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    planes = (40 + 5 * x, 50 + 8 * y, 220 - 2 * x - 4 * y, (9 * x - 30).clip(0, 255))
    image = Image.fromarray(np.stack(planes, axis=-1).astype(np.uint8))
    return image.convert(mode) if "A" in mode else image.convert("RGB").convert(mode)


def opened(data: bytes) -> Image.Image:
    """A file as Pillow reads it."""
    return Image.open(io.BytesIO(data))


def rgb(image: Image.Image) -> Pixels:
    """Without any alpha."""
    return np.array(image.convert("RGB"))


def through_profile(image: Image.Image, profile: bytes) -> Image.Image:
    """In sRGB, by Pillow."""
    srgb = ImageCms.createProfile("sRGB")
    result: Image.Image = ImageCms.profileToProfile(
        image, io.BytesIO(profile), srgb, outputMode="RGB"
    )
    return result


def magick(*arguments: str, given: bytes = b"") -> bytes:
    """What ImageMagick writes."""
    command = ["convert", *arguments]
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def converted(image: Image.Image, kind: str, options: str = "") -> bytes:
    """The file that ImageMagick makes of a picture."""
    return magick("png:-", *options.split(), f"{kind}:-", given=saved(image, "PNG"))


class DecodingTest(ProgramTest):
    """Still, untinted water is exactly the picture."""

    def run_on(self, path: Path | str, *options: str) -> Result:
        """Render a file of any name to shown.png."""
        done = subprocess.run(
            [str(self.program), "render", str(path), *STILL, *options, "-o", "shown.png"],
            cwd=self.folder,
            env=environment(self.scratch),
            capture_output=True,
            check=False,
            timeout=PATIENCE,
        )
        return Result(done.returncode, done.stdout, done.stderr.decode(errors="replace"))

    def shown(self, data: bytes, *options: str, name: str = "picture") -> Pixels:
        """The picture in these bytes, which must open in silence."""
        (self.folder / name).write_bytes(data)
        self.assertEqual(self.run_on(name, *options), (0, b"", ""))
        return load(self.folder / "shown.png")

    def assert_refused(self, data: bytes, *mentions: str) -> None:
        """With one line that names the file and, after a semicolon, a way out."""
        (self.folder / "picture").write_bytes(data)
        result = self.run_on("picture")
        self.assert_failed(result, 1, "'picture'", "; ", *mentions)
        self.assertEqual(result.errors.count("\n"), 1, result.errors)

    def assert_close(self, actual: Pixels, expected: Pixels, tolerance: int = 0) -> None:
        """No channel of any pixel differs by more than `tolerance`."""
        self.assertEqual(actual.shape, expected.shape)
        self.assertLessEqual(np.abs(actual.astype(np.int16) - expected).max(), tolerance)

    def over_bed(self, image: Image.Image, bed: str = "pebbles") -> Pixels:
        """A picture laid by Pillow over the bed, as the program shows that alone."""
        top = image.convert("RGBA")
        if np.array(top)[..., 3].min() == 255:
            return rgb(top)
        under = self.render(f"--bed {bed} --size {top.width}x{top.height} {' '.join(STILL)}")
        return rgb(Image.alpha_composite(Image.fromarray(under).convert("RGBA"), top))

    def heif(self, image: Image.Image | bytes, *options: str, **png_options: object) -> bytes:
        """A HEIC file, or with -A an AVIF. Skips the test in a build that lacks libheif."""
        png = image if isinstance(image, bytes) else saved(image, "PNG", **png_options)
        (self.folder / "in.png").write_bytes(png)
        command = ["heif-enc", "-q", "100", *options, "-o", "out.heif", "in.png"]
        subprocess.run(command, cwd=self.folder, capture_output=True, check=True)
        if "needs libheif" in self.run_on("out.heif").errors:
            self.skipTest("the build lacks libheif")
        return (self.folder / "out.heif").read_bytes()

    def jxl(self, picture: bytes, *options: str) -> bytes:
        """Another file as JPEG XL. Skips the test in a build that lacks libjxl."""
        (self.folder / "in").write_bytes(b"\xff\x0a")
        if "needs libjxl" in self.run_on("in").errors:
            self.skipTest("the build lacks libjxl")
        (self.folder / "in").write_bytes(picture)
        command = ["cjxl", "in", "out.jxl", *options]
        subprocess.run(command, cwd=self.folder, capture_output=True, check=True)
        return (self.folder / "out.jxl").read_bytes()
