"""A picture that cannot be shown rightly is refused, with its name, the cause and a way out."""

import os
import struct
import subprocess

from PIL import Image

from support import encoders
from support.decoding import DecodingTest, converted, opened, rgb, sample
from support.encoders import patched, saved
from support.pictures import speckled

LIMIT = "256 megapixels"


def one_of_each() -> list[tuple[str, bytes]]:
    """Whole files, most of whose bytes are pixels, with their formats' names."""
    noise = Image.fromarray(speckled(48, 48))
    animated = saved(noise, "WEBP", save_all=True, append_images=[noise.rotate(90)])
    return [
        ("JPEG", saved(noise, "JPEG")),
        ("JPEG", saved(noise, "JPEG", progressive=True)),
        ("PNG", saved(noise, "PNG")),
        ("GIF", saved(noise, "GIF")),
        ("WebP", saved(noise, "WEBP")),
        ("WebP", animated),
        ("TIFF", saved(noise, "TIFF")),
        ("TIFF", saved(noise, "TIFF", compression="tiff_lzw")),
        ("BMP", saved(noise, "BMP")),
        ("BMP", converted(noise.convert("P"), "bmp3", "-compress rle")),
        ("BMP", converted(sample("RGBA"), "bmp")),
        ("PNM", saved(noise, "PPM")),
        ("PNM", converted(noise, "ppm", "-depth 16")),
        ("TGA", saved(noise, "TGA")),
        ("TGA", saved(noise, "TGA", rle=True)),
        ("PCX", saved(noise, "PCX")),
        ("PCX", saved(noise.convert("P"), "PCX")),
        ("ICO", saved(noise, "ICO", sizes=[(48, 48)])),
        ("QOI", encoders.qoi(noise)),
    ]


def declaring(side: int) -> list[tuple[str, bytes]]:
    """Tiny files that claim to be squares of this side."""
    jpeg = saved(sample(), "JPEG", progressive=True)
    gif = saved(sample(), "GIF")
    png = encoders.png(side, side, 8, 6, b"")
    webp = saved(sample("RGBA"), "WEBP")
    lossy = saved(sample(), "WEBP")
    icon = saved(sample(), "ICO", sizes=[(16, 16)], bitmap_format="bmp")
    grey = {258: 8, 262: 1}
    tiles = {**grey, 256: 1, 257: 1, 322: side, 323: side, 324: 8, 325: 2}
    return [
        ("JPEG", patched(jpeg, jpeg.index(b"\xff\xc2") + 5, ">HH", side, side)),
        ("PNG", png),
        ("PNG", png[:33]),
        ("GIF", patched(gif, 6, "<HH", side, side)),
        ("GIF", b"GIF89a\1\0\1\0\0\0\0," + struct.pack("<4xHH", side, side) + b"\0\2\0;"),
        ("WebP", webp[:24] + (side - 1).to_bytes(3, "little") * 2 + webp[30:]),
        ("WebP", patched(lossy, 26, "<HH", 16383, 16383)),
        ("TIFF", encoders.tiff({**grey, 256: side, 257: side}, b"ab")),
        ("TIFF", encoders.tiff(tiles, b"ab")),
        ("BMP", patched(saved(sample(), "BMP"), 18, "<ii", side, -side)),
        ("BMP", encoders.masked_bmp(side, side, 16, (1, 2, 4, 8), b"")),
        ("PNM", f"P6 {side} {side} 255\n".encode()),
        ("TGA", patched(saved(sample(), "TGA"), 12, "<HH", side, side)),
        ("PCX", patched(saved(sample(), "PCX"), 8, "<HH", side - 1, side - 1)),
        ("ICO", patched(icon, 26, "<II", side, 2 * side)),
        ("ICO", patched(icon[:22], 14, "<I", len(png)) + png),
        ("QOI", patched(encoders.qoi(sample()), 4, ">II", side, side)),
    ]


class Faults(DecodingTest):
    def peak_kilobytes(self, data: bytes) -> int:
        """The memory that it takes to refuse a file."""
        (self.folder / "picture").write_bytes(data)
        process = self.start("render picture -o out.png")
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        self.assertEqual(process.returncode, 1)
        return int(usage.ru_maxrss)

    def test_a_truncated_file(self) -> None:
        for index, (name, data) in enumerate(one_of_each()):
            self.shown(data)
            for length in (30, len(data) // 2, len(data) - 40):
                with self.subTest(name, index=index, length=length):
                    self.assert_refused(data[:length], name, "truncated")

    def test_a_truncated_heif(self) -> None:
        image = Image.fromarray(speckled(64, 64))
        for name, data in (("HEIC", self.heif(image)), ("AVIF", self.heif(image, "-A"))):
            for length in (100, len(data) // 2, len(data) - 1):
                with self.subTest(name, length=length):
                    self.assert_refused(data[:length], name)
            with self.subTest(name, filled=True):
                self.assert_refused(data[: len(data) * 2 // 3].ljust(len(data), b"\0"), name)

    def test_a_heif_sequence_with_no_still_picture_is_not_called_damaged(self) -> None:
        self.heif(sample())
        command = "ffmpeg -f lavfi -i testsrc2=64x64 -frames 3 -cpu-used 8 moving.avif".split()
        subprocess.run(command, cwd=self.folder, capture_output=True, check=True)
        data = (self.folder / "moving.avif").read_bytes()
        self.assert_refused(data.replace(b"meta", b"free", 1), "not supported", "no still picture")

    def test_a_heif_coded_far_larger_than_it_declares(self) -> None:
        data = self.heif(Image.new("L", (16400, 64)))
        self.assert_refused(patched(data, data.index(b"ispe") + 8, ">II", 64, 64), "HEIC")

    def test_damage_among_the_pixels(self) -> None:
        noise = Image.fromarray(speckled(48, 48))
        for name, data, junk in (
            ("JPEG", saved(noise, "JPEG"), b"\xff\xd9"),
            ("PNG", saved(noise, "PNG"), b"junk"),
            ("GIF", saved(noise, "GIF"), b"\xff" * 40),
            ("TIFF", saved(noise, "TIFF", compression="tiff_adobe_deflate"), b"junk"),
            ("TIFF", saved(noise, "TIFF", compression="jpeg"), b"\xff\xd9"),
        ):
            with self.subTest(name):
                middle = len(data) // 2
                damaged = data[:middle] + junk + data[middle + len(junk) :]
                self.assert_refused(damaged, name, "damaged")

    def test_a_tiff_that_lists_too_few_strips_or_tiles(self) -> None:
        grey = {256: 16, 257: 64, 258: 8, 262: 1}
        ycbcr = {256: 4, 257: 64, 258: 8, 262: 6, 277: 3}
        for tags in (
            {**grey, 278: 2},
            {**grey, 278: 32},
            {**grey, 278: 2, 257: 15_000_000},
            {**grey, 322: 16, 323: 16},
            {**ycbcr, 278: 2},
        ):
            with self.subTest(tags):
                self.assert_refused(encoders.tiff(tags, bytes(2000)), "TIFF", "damaged")

    def test_a_pcx_whose_row_length_is_wrong(self) -> None:
        for length in (0, sample().width - 1, 0xFFE7):
            with self.subTest(length):
                data = patched(saved(sample(), "PCX"), 66, "<H", length)
                self.assert_refused(data, "PCX", "row length")

    def test_harmless_oddities_pass_in_silence(self) -> None:
        jpeg, png = saved(sample(), "JPEG"), saved(sample(), "PNG")
        for odd, whole in (
            (jpeg[:-2] + bytes(40) + jpeg[-2:] + b"a phone's video", jpeg),
            (png[:33] + encoders.png_chunk(b"gAMA", b"") + png[33:], png),
            (saved(sample(), "TIFF", tiffinfo={65000: "private"}), png),
        ):
            self.assert_close(self.shown(odd), rgb(opened(whole)))

    def test_what_is_no_picture(self) -> None:
        self.assert_refused(b"", "empty")
        self.assert_refused(b"BMW is not a bitmap, it is a maker of cars", "not a picture")
        os.mkfifo(self.folder / "pipe")
        self.assert_failed(self.run_on("pipe"), 1, "'pipe'", "save it to a file")

    def test_an_unsupported_format_is_named(self) -> None:
        preview = encoders.tiff({254: 1, 256: 2, 257: 1, 258: 8, 262: 1}, b"ab")
        for data, name, cause in (
            (converted(sample(), "psd"), "PSD", "not supported"),
            (b"\xff\x4f\xff\x51" + bytes(40), "JPEG 2000", "not supported"),
            (b'<?xml version="1.0"?>\n<svg/>', "SVG", "not supported"),
            (saved(sample("F"), "TIFF"), "TIFF", "floating-point"),
            (saved(Image.new("LAB", (4, 4)), "TIFF"), "TIFF", "Lab"),
            (converted(sample(), "tiff", "-depth 12"), "TIFF", "12-bit"),
            (saved(sample("1"), "PCX"), "PCX", "16 colours"),
            (preview, "TIFF", "camera raw"),
        ):
            with self.subTest(name, cause=cause):
                self.assert_refused(data, name, cause, "save it as PNG or JPEG")

    def test_a_size_past_the_limit_is_refused_from_the_header(self) -> None:
        least = self.peak_kilobytes(b"")
        for side in (16016, 65520):
            for index, (name, data) in enumerate(declaring(side)):
                with self.subTest(name, index=index, side=side):
                    self.assert_refused(data, name, LIMIT)
                    self.assertLess(self.peak_kilobytes(data), least + 20_000)

    def test_sizes_whose_product_overflows(self) -> None:
        most = 2**32 - 1
        for data in (
            encoders.png(most, most, 8, 6, b""),
            encoders.png(65536, 65536, 8, 6, b""),
            encoders.masked_bmp(2**31 - 1, -(2**31), 32, (1, 2, 4, 8), b""),
            encoders.tiff({256: most, 257: most, 258: 8, 262: 1}, b"ab"),
            patched(encoders.qoi(sample()), 4, ">II", most, most),
            f"P5 {2**40} {2**40} 255\n".encode(),
        ):
            with self.subTest(data[:4]):
                self.assert_refused(data, LIMIT)

    def test_a_heif_past_the_limit(self) -> None:
        image = sample().resize((64, 64))
        for data in (self.heif(image), self.heif(image, "-A")):
            for side in (16016, 100_000):
                huge = patched(data, data.index(b"ispe") + 8, ">II", side, side)
                self.assert_refused(huge, LIMIT)

    def test_the_limit_itself_is_allowed(self) -> None:
        self.assert_refused(b"P5 16000 16000 255\n", "truncated")
        self.assert_refused(b"P5 16000 16001 255\n", LIMIT)
