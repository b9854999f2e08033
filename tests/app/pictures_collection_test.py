"""Pictures from other projects' test suites, each against another program's decoding."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageOps

from support.decoding import DecodingTest, magick, opened, through_profile
from support.pictures import load

COLLECTION = Path(__file__).resolve().parents[3] / "shared" / "pictures"
TOLERANCE = 2  # levels, from rounding
AVIF_TOLERANCE = 6  # decoders may differ in how they enlarge the colour planes
NOT_PICTURES = ("", ".md", ".txt", ".README", ".icc")
REFUSED = {
    "hopper.Lab.tif": "TIFF",
    "hopper.psd": "PSD",
    "rgb32f_color.tiff": "TIFF",
    "sample.xcf": "XCF",
    "svg.svg": "SVG",
}


def reference(path: Path) -> Image.Image:
    """The first frame, upright and in sRGB, with its alpha."""
    if path.suffix in (".qoi", ".avif"):
        options = "-sws_flags accurate_rnd+full_chroma_int+neighbor -c:v png -f image2pipe -"
        command = ["ffmpeg", "-i", str(path), *options.split()]
        return opened(subprocess.run(command, capture_output=True, check=True).stdout)
    if path.suffix == ".jxl":
        with tempfile.NamedTemporaryFile(suffix=".png") as png:
            subprocess.run(["djxl", str(path), png.name], capture_output=True, check=True)
            return opened(png.read())
    if path.suffix in (".jpg", ".webp", ".gif"):
        image = ImageOps.exif_transpose(opened(path.read_bytes()))
        profile = image.info.get("icc_profile")
        return through_profile(image, profile) if profile else image
    # Pillow clips 16 bits. Calling the samples sRGB keeps ImageMagick from applying a PNG's gamma.
    space = ["-set", "colorspace", "sRGB"] if path.suffix == ".png" else ["-colorspace", "sRGB"]
    if path.suffix == ".bmp":
        space += ["-alpha", "opaque"]  # it takes the unused fourth byte for alpha
    first = f"png:{path}" if path.suffix == ".apng" else f"{path}[0]"
    return opened(magick(first, "-auto-orient", *space, "-strip", "png32:-"))


@unittest.skipUnless(COLLECTION.is_dir(), "there is no ../shared/pictures")
class Collection(DecodingTest):
    def test_each_file_matches_or_is_refused_by_name(self) -> None:
        paths = sorted(path for path in COLLECTION.rglob("*") if path.is_file())
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                result = self.run_on(path)
                if path.suffix in NOT_PICTURES:
                    self.assert_failed(result, 1, path.name, "not a picture")
                elif path.name in REFUSED:
                    self.assert_failed(result, 1, path.name, REFUSED[path.name], "save it as")
                elif "needs libheif" in result.errors:
                    self.assertEqual(path.suffix, ".avif")
                    self.skipTest("the build lacks libheif")
                elif "needs libjxl" in result.errors:
                    self.assertEqual(path.suffix, ".jxl")
                    self.skipTest("the build lacks libjxl")
                else:
                    self.assertEqual(result, (0, b"", ""))
                    shown = load(self.folder / "shown.png")
                    tolerance = AVIF_TOLERANCE if path.suffix == ".avif" else TOLERANCE
                    self.assert_close(shown, self.over_bed(reference(path)), tolerance)
