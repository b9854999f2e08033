"""JPEG XL, against the pictures that its reference encoder was given."""

import numpy as np
from PIL import Image

from support import encoders, profiles
from support.decoding import HEIGHT, WIDTH, DecodingTest, opened, rgb, sample
from support.encoders import exif, saved
from support.pictures import speckled

EXACT = ("-d", "0")
LOSS = 6  # levels


class JpegXl(DecodingTest):
    def test_lossless_with_or_without_a_container(self) -> None:
        for index, mode in enumerate(("L", "LA", "RGB", "RGBA")):
            with self.subTest(mode):
                data = self.jxl(saved(sample(mode), "PNG"), *EXACT, f"--container={index % 2}")
                self.assert_close(self.shown(data), self.over_bed(sample(mode)), 1)

    def test_lossy_in_several_groups(self) -> None:
        image = sample().resize((601, 300))
        self.assert_close(self.shown(self.jxl(saved(image, "PNG"), "-d", "0.3")), rgb(image), LOSS)

    def test_a_repacked_jpeg_is_turned(self) -> None:
        jpeg = saved(sample(), "JPEG", exif=b"Exif\0\0" + exif(6), quality=95, subsampling=0)
        self.assert_close(self.shown(self.jxl(jpeg)), np.rot90(rgb(opened(jpeg)), -1), LOSS)

    def test_a_profile(self) -> None:
        wide = saved(sample(), "PNG", icc_profile=profiles.wide_profile(2))
        expected = profiles.from_wide((rgb(sample()) / 255) ** 2)
        self.assert_close(self.shown(self.jxl(wide, *EXACT)), expected, 2)
        lossy = self.shown(self.jxl(wide, "-d", "0.1"))
        self.assertLess(np.abs(lossy - expected.astype(np.int16)).mean(), 1)
        grey = saved(sample("L"), "PNG", icc_profile=profiles.grey_profile(1))
        expected = profiles.encoded(rgb(sample("L")) / 255)
        self.assert_close(self.shown(self.jxl(grey, *EXACT)), expected, 1)

    def test_a_profile_sees_all_16_bits(self) -> None:
        dark = (speckled(WIDTH, HEIGHT) * 4.0).astype(np.uint16)
        data = self.jxl(encoders.deep_png(dark, profiles.wide_profile(1)), *EXACT)
        self.assert_close(self.shown(data), profiles.from_wide(dark / 65535), 1)

    def test_an_animation_gives_its_first_frame(self) -> None:
        later = [sample("P").rotate(180)]
        gif = saved(sample("P"), "GIF", save_all=True, append_images=later, duration=100)
        self.assert_close(self.shown(self.jxl(gif, *EXACT)), rgb(sample("P")))

    def assert_last_words(self, data: bytes, cause: str) -> None:
        """Debian's libjxl prints lines of its own first, and has no switch for that."""
        (self.folder / "picture").write_bytes(data)
        status, _, errors = self.run_on("picture")
        self.assertEqual(status, 1)
        self.assertIn(f"'picture': this JPEG XL file is {cause}", errors.splitlines()[-1])

    def test_a_truncated_or_damaged_file(self) -> None:
        noise = saved(Image.fromarray(speckled(48, 48)), "PNG")
        for options in (EXACT, ("-d", "1"), ("--container=1",)):
            data = self.jxl(noise, *options)
            middle = len(data) // 2
            with self.subTest(options):
                for length in (14, middle, len(data) - 1):
                    self.assert_last_words(data[:length], "truncated")
                damaged = data[:middle] + b"junk" * 10 + data[middle + 40 :]
                self.assert_last_words(damaged, "damaged")

    def test_a_size_past_the_limit(self) -> None:
        self.jxl(saved(sample(), "PNG"))
        # From the lowest bit: not small, a height of 30 bits, square, and all else as by default.
        header = 0 | 3 << 1 | (20_000 - 1) << 3 | 1 << 33 | 3 << 36
        self.assert_refused(b"\xff\x0a" + header.to_bytes(40, "little"), "20000x20000", "limit")
