"""Every kind of picture comes out upright, in sRGB, with the bed behind it."""

import struct

import numpy as np
from PIL import Image

from support import encoders, profiles
from support.decoding import (
    HEIGHT,
    WIDTH,
    DecodingTest,
    converted,
    magick,
    opened,
    rgb,
    sample,
    through_profile,
)
from support.encoders import exif, patched, saved
from support.pictures import Pixels, plain, speckled

HEIF_LOSS = 12  # levels, from halving the colour's resolution


def upright(stored: Pixels, orientation: int) -> Pixels:
    """What the Exif standard says that a tag means."""
    turns = {3: 2, 4: 2, 5: 1, 6: -1, 7: -1, 8: 1}.get(orientation, 0)
    return np.rot90(stored[:, ::-1] if orientation in (2, 4, 5, 7) else stored, turns)


class Formats(DecodingTest):
    def test_what_pillow_writes_opens_as_pillow_reads_it(self) -> None:
        for kind, modes in {
            "PNG": "1 L LA P RGB RGBA",
            "JPEG": "L RGB CMYK",
            "GIF": "L P",
            "WEBP": "RGB RGBA",
            "TIFF": "1 L LA P RGB RGBA CMYK",
            "BMP": "1 L P RGB",
            "PPM": "1 L RGB",
            "TGA": "L P RGB RGBA",
            "PCX": "L P RGB",
        }.items():
            for mode in modes.split():
                with self.subTest(kind=kind, mode=mode):
                    data = saved(sample(mode), kind)
                    expected = opened(data) if kind in ("JPEG", "WEBP") else sample(mode)
                    self.assert_close(self.shown(data), self.over_bed(expected), 1)

    def test_other_layouts_of_the_same_pixels(self) -> None:
        for kind, mode, options in (
            ("png48", "RGB", "-interlace PNG"),
            ("png64", "RGBA", ""),
            ("png32", "RGBA", "-interlace PNG"),
            ("gif", "P", "-interlace GIF"),
            ("tiff", "RGBA", "-depth 16 -define tiff:endian=msb -compress zip"),
            ("tiff", "RGBA", "-define tiff:alpha=associated"),
            ("tiff", "RGB", "-interlace plane -define tiff:rows-per-strip=5"),
            ("tiff", "RGB", "-define tiff:tile-geometry=16x16 -compress lzw"),
            ("tiff", "RGBA", "-interlace plane"),
            ("tiff", "RGBA", "-depth 16 -define tiff:alpha=associated"),
            ("tiff", "LA", "-define tiff:tile-geometry=16x16"),
            ("tiff", "LA", "-depth 16 -define tiff:tile-geometry=16x16"),
            ("tiff", "RGB", "-colorspace CMYK -interlace plane"),
            ("tiff", "RGBA", "-colorspace CMYK -depth 16"),
            ("tiff", "1", "-compress group4"),
            ("tiff64", "RGB", ""),
            ("bmp", "RGBA", ""),
            ("bmp2", "RGB", ""),
            ("bmp3", "P", "-compress rle"),
            ("ppm", "RGB", "-depth 16"),
            ("ppm", "RGB", "-compress none"),
            ("pgm", "L", "-depth 16 -compress none"),
            ("pbm", "1", "-compress none"),
        ):
            with self.subTest(kind=kind, options=options):
                shown = self.shown(converted(sample(mode), kind, options))
                self.assert_close(shown, self.over_bed(sample(mode)), 2)

    def test_a_text_ppm_needs_no_last_line_break(self) -> None:
        self.assert_close(self.shown(b"P3 1 1 # red\n255\n200 30 10"), plain(1, 1, (200, 30, 10)))

    def test_a_tiff_with_a_palette_and_alpha(self) -> None:
        image = sample("P").convert("PA")
        image.putalpha(sample("RGBA").getchannel("A"))
        self.assert_close(self.shown(saved(image, "TIFF")), self.over_bed(image), 1)

    def test_a_spare_channel_of_a_tiff_is_not_alpha(self) -> None:
        for depth in (8, 16):
            options = f"-depth {depth} -define tiff:alpha=unspecified"
            data = converted(sample("RGBA"), "tiff", options)
            self.assert_close(self.shown(data), rgb(sample()))

    def test_ycbcr_tiff(self) -> None:
        for compression in ("raw", "jpeg"):
            data = saved(sample("YCbCr"), "TIFF", compression=compression, tiffinfo={274: 7})
            self.assert_close(self.shown(data), upright(rgb(sample()), 7), 8)

    def test_ycck_jpeg(self) -> None:
        data = converted(sample(), "jpeg", "-colorspace CMYK -quality 100")
        self.assertEqual(opened(data).info["adobe_transform"], 2)
        self.assert_close(self.shown(data), rgb(sample()), 4)

    def test_bmp_with_unusual_masks(self) -> None:
        red, green, blue = rgb(sample()).astype("<u4").transpose(2, 0, 1)
        rows = (red << 24 | green << 4 | blue << 16).astype("<u4").tobytes()
        data = encoders.masked_bmp(WIDTH, -HEIGHT, 32, (0xFF000000, 0xFF0, 0xFF0000, 0), rows)
        self.assert_close(self.shown(data), rgb(sample()))

    def test_qoi(self) -> None:
        image = sample("RGBA")
        self.assert_close(self.shown(encoders.qoi(image)), self.over_bed(image), 1)

    def test_an_icon_gives_its_largest_picture(self) -> None:
        for inner, mode in (("png", "RGBA"), ("bmp", "RGBA"), ("bmp", "RGB")):
            image = sample(mode).resize((32, 32))
            data = saved(image, "ICO", sizes=[(16, 16), (32, 32)], bitmap_format=inner)
            self.assert_close(self.shown(data), self.over_bed(image), 1)

    def test_an_icon_whose_mask_is_not_padded(self) -> None:
        for side in (16, 24, 48):
            image = sample("RGB").resize((side, side))
            data = saved(image, "ICO", sizes=[(side, side)], bitmap_format="bmp")
            self.assert_close(self.shown(data), self.over_bed(image), 1)

    def test_heic_and_avif(self) -> None:
        image = sample("RGBA").resize((96, 64))
        for options in ((), ("-A",)):
            with self.subTest(options):
                shown = self.shown(self.heif(image, *options))
                self.assert_close(shown, self.over_bed(image), HEIF_LOSS)

    def test_a_heif_whose_coded_size_is_padded(self) -> None:
        for size in ((900, 600), (100, 100), (70, 130), (333, 77), (38, 22)):
            image = sample().resize(size)
            for options in ((), ("-A",)):
                with self.subTest(size=size, options=options):
                    self.assert_close(self.shown(self.heif(image, *options)), rgb(image), HEIF_LOSS)

    def test_an_animation_gives_its_first_frame(self) -> None:
        first, second = sample("P").convert("RGB"), Image.new("RGB", (WIDTH, HEIGHT))
        for kind in ("GIF", "PNG", "WEBP"):
            with self.subTest(kind):
                data = saved(first, kind, save_all=True, append_images=[second], lossless=True)
                self.assertEqual(opened(data).n_frames, 2)
                self.assert_close(self.shown(data), rgb(first))

    def test_a_small_first_frame_keeps_its_place(self) -> None:
        screen = Image.new("RGBA", (60, 40))
        screen.paste(sample("P").convert("RGBA"), (10, 6))
        gif = converted(sample("P"), "gif", "-repage 60x40+10+6")
        later = [screen.rotate(90)]
        webp = saved(screen, "WEBP", save_all=True, append_images=later, lossless=True)
        for data in (gif, webp):
            self.assert_close(self.shown(data), self.over_bed(screen))

    def test_the_chosen_bed_shows_through_a_transparent_colour(self) -> None:
        for kind, mode in (("PNG", "L"), ("PNG", "RGB"), ("PNG", "P"), ("GIF", "P")):
            with self.subTest(kind=kind, mode=mode):
                data = saved(sample(mode), kind, transparency=sample(mode).getpixel((5, 5)))
                shown = self.shown(data, "--bed", "tiles")
                self.assert_close(shown, self.over_bed(opened(data), "tiles"))
                self.assertFalse(np.array_equal(shown, rgb(sample(mode))))

    def test_the_name_does_not_matter(self) -> None:
        for name in ("wrong.jpg", "a b 'c' \"d\".gif", "100%s%n%d.png", "池塘.webp"):
            self.assert_close(self.shown(saved(sample(), "PNG"), name=name), rgb(sample()))

    def test_a_side_may_be_longer_than_any_output(self) -> None:
        for kind, width, height in (
            ("PNG", 1_000_001, 1),
            ("JPEG", 3, 40_000),
            ("WEBP", 9000, 3),
            ("TIFF", 70_000, 2),
            ("BMP", 40_000, 2),
            ("GIF", 2, 40_000),
        ):
            with self.subTest(kind):
                data = saved(Image.new("RGB", (width, height), (204, 102, 51)), kind, lossless=True)
                self.assert_close(self.shown(data, "--size", "8x8"), plain(8, 8, (204, 102, 51)), 2)


class Orientation(DecodingTest):
    def test_every_tag_in_every_format(self) -> None:
        for kind in ("JPEG", "PNG", "WEBP", "TIFF"):
            stored = rgb(opened(saved(sample(), kind)))
            for tag in range(1, 9 if kind == "TIFF" else 10):
                with self.subTest(kind=kind, tag=tag):
                    data = saved(sample(), kind, exif=b"Exif\0\0" + exif(tag, "<>"[tag % 2]))
                    self.assert_close(self.shown(data), upright(stored, tag))

    def test_exif_after_the_pixels_of_a_png(self) -> None:
        data = saved(sample(), "PNG")
        data = data[:-12] + encoders.png_chunk(b"eXIf", exif(6)) + data[-12:]
        self.assert_close(self.shown(data), upright(rgb(sample()), 6))

    def test_unreadable_exif_is_passed_over(self) -> None:
        data = saved(sample(), "WEBP", lossless=True, exif=exif(6)[:13])
        self.assert_close(self.shown(data), rgb(sample()))

    def test_heic_is_turned_once(self) -> None:
        image = sample().resize((96, 64))
        for tag, quarter_turns in ((3, 2), (6, 3)):
            # The encoder writes no turn, so one takes the place of a property that is not needed.
            data = self.heif(image, exif=b"Exif\0\0" + exif(tag))
            data = data.replace(b"pixi\0", b"irot" + bytes([quarter_turns]), 1)
            self.assertIn(b"Exif", data)
            self.assert_close(self.shown(data), upright(rgb(image), tag), HEIF_LOSS)


class Colour(DecodingTest):
    def test_an_rgb_profile(self) -> None:
        profile = profiles.wide_profile(2)
        for kind in ("JPEG", "PNG", "WEBP", "TIFF"):
            with self.subTest(kind):
                data = saved(sample(), kind, icc_profile=profile)
                expected = profiles.from_wide((rgb(opened(data)) / 255) ** 2)
                self.assert_close(self.shown(data), expected, 2)

    def test_a_profile_in_a_bmp(self) -> None:
        profile = profiles.wide_profile(2)
        data = converted(sample(), "bmp")
        data = patched(data[:70] + b"DEBM" + data[74:], 126, "<II", len(data) - 14, len(profile))
        expected = profiles.from_wide((rgb(sample()) / 255) ** 2)
        self.assert_close(self.shown(data + profile), expected, 2)

    def test_a_profile_leaves_alpha_alone(self) -> None:
        expected = Image.fromarray(profiles.from_wide((rgb(sample()) / 255) ** 2))
        expected.putalpha(sample("RGBA").getchannel("A"))
        data = saved(sample("RGBA"), "PNG", icc_profile=profiles.wide_profile(2))
        for depth in (data, magick("png:-", "-depth", "16", "tiff:-", given=data)):
            self.assert_close(self.shown(depth), self.over_bed(expected), 2)

    def test_heif_with_a_profile_or_with_colour_codes(self) -> None:
        image = Image.new("RGB", (64, 64), (200, 110, 70))
        expected = profiles.from_wide(rgb(image) / 255)
        with_profile = self.heif(image, icc_profile=profiles.wide_profile(1))
        self.assert_close(self.shown(with_profile), expected, 3)
        avif = self.heif(image, "-A")
        codes = avif.index(b"nclx") + 4
        self.assert_close(self.shown(patched(avif, codes, ">HH", 12, 8)), expected, 3)

    def test_a_grey_profile(self) -> None:
        for kind in ("JPEG", "PNG", "TIFF"):
            with self.subTest(kind):
                data = saved(sample("L"), kind, icc_profile=profiles.grey_profile(1))
                self.assert_close(self.shown(data), profiles.encoded(rgb(opened(data)) / 255), 1)

    def test_a_cmyk_profile(self) -> None:
        profile = profiles.ink_profile()
        inks = Image.merge("CMYK", sample("RGBA").split())
        for kind in ("JPEG", "TIFF"):
            with self.subTest(kind):
                data = saved(inks, kind, icc_profile=profile)
                self.assert_close(self.shown(data), rgb(through_profile(opened(data), profile)), 1)

    def test_a_profile_sees_all_16_bits(self) -> None:
        dark = (speckled(WIDTH, HEIGHT) * 4.0).astype(np.uint16)
        data = encoders.deep_png(dark, profiles.wide_profile(1))
        for kind in (data, magick("png:-", "tiff:-", given=data)):
            self.assert_close(self.shown(kind), profiles.from_wide(dark / 65535), 1)
        data = encoders.deep_png(dark[..., :1], profiles.grey_profile(1))
        self.assert_close(self.shown(data), profiles.encoded(dark[..., [0, 0, 0]] / 65535), 1)

    def test_a_useless_profile_is_passed_over(self) -> None:
        for profile in (struct.pack(">I", 200) * 50, profiles.ink_profile()):
            for kind in ("PNG", "TIFF"):
                data = saved(sample(), kind, icc_profile=profile)
                self.assert_close(self.shown(data), rgb(sample()))
