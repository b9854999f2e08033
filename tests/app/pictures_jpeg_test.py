"""A JPEG opens when every row is there, however it ends, and only then."""

import random
import subprocess

from PIL import Image

from support.decoding import DecodingTest, opened, rgb
from support.encoders import patched, saved
from support.pictures import speckled

SCAN, END = b"\xff\xda", b"\xff\xd9"
NOISE = random.Random(1).randbytes(50_000)
TRAILERS = (b"", NOISE, bytes(50_000), b"\xff" * 99, b"\0\0\1\x0a\x0e\0\0\0Image_UTC_Data1SEFT")


class Endings(DecodingTest):
    def recoded(self, *options: str) -> bytes:
        """Noise, rearranged by jpegtran."""
        plain = saved(Image.fromarray(speckled(200, 56)), "JPEG")
        command = ["jpegtran", *options]
        return subprocess.run(
            command, input=plain, cwd=self.folder, capture_output=True, check=True
        ).stdout

    def layouts(self) -> dict[str, bytes]:
        """Each way of ordering the same pixels."""
        (self.folder / "scans").write_text("0; 1; 2;")
        options = ("-optimize", "-restart 1", "-progressive", "-scans scans")
        return {words: self.recoded(*words.split()) for words in options}

    def test_a_trailer_or_nothing_in_place_of_the_end_marker(self) -> None:
        for name, whole in self.layouts().items():
            for index, trailer in enumerate(TRAILERS):
                with self.subTest(name, trailer=index):
                    self.assert_close(self.shown(whole[:-2] + trailer), rgb(opened(whole)))

    def test_a_panorama_whose_scan_header_is_wrong_too(self) -> None:
        whole = self.recoded()
        odd = patched(whole[:-2], whole.index(SCAN) + 12, "B", 0)
        self.assert_close(self.shown(odd + NOISE), rgb(opened(whole)))

    def test_missing_rows_are_refused_whatever_follows(self) -> None:
        for name, whole in self.layouts().items():
            for index, trailer in enumerate((*TRAILERS[:4], END)):
                with self.subTest(name, trailer=index):
                    self.assert_refused(whole[: len(whole) // 2] + trailer, "JPEG")
            with self.subTest(name):
                self.assert_refused(whole[:-4], "truncated")
                self.assert_refused(whole[:-200] + bytes(5000), "truncated")

    def test_a_missing_scan_is_refused(self) -> None:
        layouts = self.layouts()
        for name, ending in (("-progressive", b""), ("-scans scans", b""), ("-scans scans", END)):
            with self.subTest(name, ending=ending):
                self.assert_refused(layouts[name].rpartition(SCAN)[0] + ending, "truncated")

    def test_arithmetic_coding_needs_its_end_marker(self) -> None:
        whole = self.recoded("-arithmetic")
        self.assert_close(self.shown(whole), rgb(opened(self.recoded())))
        self.assert_refused(whole[:-200], "truncated")

    def test_a_plain_picture_may_be_coded_as_zeros(self) -> None:
        whole = saved(Image.new("L", (256, 256)), "JPEG", optimize=True)
        self.assertIn(bytes(100), whole[-110:])
        self.assert_close(self.shown(whole), rgb(opened(whole)))
