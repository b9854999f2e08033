"""Colours that are described by numbers: PNG's cICP, and HDR in every format that has it."""

import struct
import subprocess
from itertools import product

import numpy as np
from PIL import Image

from support import encoders, profiles
from support.decoding import DecodingTest, rgb, sample
from support.encoders import Deep, patched, png_chunk, saved
from support.pictures import Pixels, plain
from support.profiles import Levels

CURVES = {"smpte2084": 16, "arib-std-b67": 18}
CODECS = ("libx265 -x265-params lossless=1", "libaom-av1 -crf 0 -cpu-used 8")
PATCH = 32  # pixels on a side
ORDINARY = np.array([(200, 30, 30), (30, 160, 60), (40, 70, 200), (20, 20, 20), (220, 220, 220)])
HIGHLIGHTS = (1, 1.3, 2, 4.5)  # paper whites


def tagged(data: bytes, *codes: int) -> bytes:
    """A PNG with a cICP chunk."""
    return data[:33] + png_chunk(b"cICP", bytes(codes)) + data[33:]


def light_of(levels: Levels) -> Levels:
    """sRGB's curve."""
    return np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)


def chart(curve: str) -> Deep:
    """A row of patches, ordinary and then bright, as ffmpeg codes them in BT.2020."""
    light = np.vstack([light_of(ORDINARY / 255), np.outer(HIGHLIGHTS, (1, 1, 1))])
    convert = f"zscale=pin=bt709:tin=linear:p=bt2020:t={curve}:npl=203"
    command = f"ffmpeg -f rawvideo -pix_fmt gbrpf32le -s {len(light)}x1 -i - -vf {convert}"
    planes = subprocess.run(
        [*command.split(), "-f", "rawvideo", "-"],
        input=light.T[[1, 2, 0]].astype("<f4").tobytes(),
        capture_output=True,
        check=True,
    ).stdout
    signal = np.frombuffer(planes, "<f4").reshape(3, 1, -1)[[2, 0, 1]].transpose(1, 2, 0)
    samples: Deep = np.rint(signal * 65535).astype(np.uint16).repeat(2 * PATCH, 0).repeat(PATCH, 1)
    return samples


class Codes(DecodingTest):
    def test_primaries_and_curve(self) -> None:
        data, levels = saved(sample(), "PNG"), rgb(sample()) / 255
        for transfer, light in ((13, light_of(levels)), (8, levels), (4, levels**2.2)):
            with self.subTest(transfer):
                shown = self.shown(tagged(data, 12, transfer, 0, 1))
                self.assert_close(shown, profiles.from_wide(light), 2)

    def test_display_p3_in_16_bits(self) -> None:
        data = encoders.deep_png(np.full((4, 4, 3), (51400, 15420, 15420), np.uint16))
        self.assert_close(self.shown(tagged(data, 12, 13, 0, 1)), plain(4, 4, (217, 42, 52)))

    def test_a_narrow_range(self) -> None:
        for mode in ("RGB", "L"):
            expected = np.rint(((rgb(sample(mode)) - 16.0) * 255 / 219).clip(0, 255))
            shown = self.shown(tagged(saved(sample(mode), "PNG"), 1, 13, 0, 0))
            self.assert_close(shown, expected.astype(np.uint8), 1)

    def test_codes_outrank_a_profile_unless_they_say_nothing(self) -> None:
        data = saved(sample(), "PNG", icc_profile=profiles.wide_profile(1))
        self.assert_close(self.shown(tagged(data, 1, 13, 0, 1)), rgb(sample()))
        for codes in ((2, 13, 0, 1), (1, 2, 0, 1), (200, 13, 0, 1), (1, 13, 1, 1), (1, 13)):
            with self.subTest(codes):
                shown = self.shown(tagged(data, *codes))
                self.assert_close(shown, profiles.from_wide(rgb(sample()) / 255), 2)


class HighRange(DecodingTest):
    def assert_chart(self, shown: Pixels, tolerance: int) -> None:
        """Ordinary colours are kept, paper white is near white, and brighter ones stay apart."""
        patches = shown[PATCH, PATCH // 2 :: PATCH]
        self.assert_close(patches[: len(ORDINARY)], ORDINARY.astype(np.uint8), tolerance)
        whites = patches[len(ORDINARY) :].astype(np.int16)
        self.assertGreaterEqual(whites.min(), 240)
        self.assertLessEqual(np.ptp(whites, axis=1).max(), 1)
        self.assertGreater(np.diff(whites[:, 1]).min(), 0, whites)

    def test_png(self) -> None:
        for curve, code in CURVES.items():
            with self.subTest(curve):
                data = encoders.deep_png(chart(curve))
                self.assert_chart(self.shown(tagged(data, 9, code, 0, 1)), 1)
                data = encoders.deep_png((chart(curve) * (219 / 256) + 4096).astype(np.uint16))
                self.assert_chart(self.shown(tagged(data, 9, code, 0, 0)), 1)
                coarse = Image.fromarray(np.rint(chart(curve) / 257).astype(np.uint8))
                self.assert_chart(self.shown(tagged(saved(coarse, "PNG"), 9, code, 0, 1)), 6)

    def test_the_ends_of_pq(self) -> None:
        for level, shown in ((0, 0), (65535, 255)):
            data = encoders.deep_png(np.full((4, 4, 3), level, np.uint16))
            self.assert_close(self.shown(tagged(data, 9, 16, 0, 1)), plain(4, 4, (shown,) * 3))

    def coded_heif(self, curve: str, codec: str, layout: str, span: str) -> bytes:
        """The chart, coded by ffmpeg."""
        samples = chart(curve)
        command = (
            f"ffmpeg -y -i - -vf zscale=m=bt2020nc:r={span},format={layout} -c:v {codec} "
            f"-color_primaries bt2020 -color_trc {curve} -colorspace bt2020nc -color_range {span} "
            "one.mp4"
        )
        given = encoders.deep_png(samples)
        subprocess.run(
            command.split(), input=given, cwd=self.folder, capture_output=True, check=True
        )
        codes = struct.pack(">4s3HB", b"nclx", 9, CURVES[curve], 9, 128 * (span == "pc"))
        video = (self.folder / "one.mp4").read_bytes()
        return encoders.heif_of_video(video, samples.shape[1], samples.shape[0], codes)

    def test_heic_and_avif(self) -> None:
        self.heif(sample())
        for curve, codec, (layout, span, tolerance) in product(
            CURVES,
            CODECS,
            (("yuv420p10le", "tv", 4), ("yuv444p12le", "pc", 1), ("yuv420p", "pc", 10)),
        ):
            with self.subTest(curve, codec=codec, layout=layout):
                data = self.coded_heif(curve, codec, layout, span)
                self.assert_chart(self.shown(data), tolerance)

    def test_a_heic_with_its_codes_only_in_the_coded_picture(self) -> None:
        self.heif(sample())
        for curve, extras in zip(CURVES, ("", ":scaling-list=default:sar=2"), strict=True):
            data = self.coded_heif(curve, CODECS[0] + extras, "yuv420p10le", "tv")
            unspecified = patched(data, data.rindex(b"nclx") + 4, ">HH", 2, 2)
            for bare in (data.replace(b"colr", b"free"), unspecified):
                self.assert_chart(self.shown(bare), 4)

    def test_alpha_is_kept(self) -> None:
        samples = np.insert(chart("smpte2084"), 3, 65535, axis=-1)
        samples[:8, :, 3] = 0
        bed = self.over_bed(Image.new("RGBA", (samples.shape[1], samples.shape[0])))
        png = encoders.deep_png(samples)
        avif = self.heif(png, "-A", "-b", "12")
        avif = patched(avif, avif.index(b"nclx") + 4, ">HH", 9, 16)
        for data in (tagged(png, 9, 16, 0, 1), avif):
            shown = self.shown(data)
            self.assert_chart(shown, 4)
            self.assert_close(shown[:4], bed[:4], 1)

    def test_jpeg_xl(self) -> None:
        named = zip(CURVES, ("PeQ", "HLG"), strict=True)
        for (curve, name), distance in product(named, ("0", "0.05")):
            with self.subTest(curve, distance=distance):
                samples = chart(curve)
                header = f"P6 {samples.shape[1]} {samples.shape[0]} 65535\n".encode()
                space = f"color_space=RGB_D65_202_Rel_{name}"
                ppm = header + samples.astype(">u2").tobytes()
                data = self.jxl(ppm, "-d", distance, "-x", space)
                self.assert_chart(self.shown(data), 1 if distance == "0" else 4)
