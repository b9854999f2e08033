"""The filter inside ffmpeg and melt, judged by decoding what they write."""

import os
import pty
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Frames = NDArray[np.uint8]  # frame, row, column, RGBA
Settings = dict[str, float]

MANUAL = Path(__file__).parents[2] / "docs/editors.md"
RATE = 10  # frames a second
SECONDS = 20  # more than two epochs
PATIENCE = 120  # seconds
FFMPEG = ["ffmpeg", "-nostdin", "-v", "error", "-y"]
RAW = ["-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"]
# In the filter's order, which is how ffmpeg takes them.
DEFAULTS: Settings = {
    "rain": 0.25, "drop_x": 0.5, "drop_y": 0.5, "drop_time": 0, "speed": 0.5, "fade": 0.5,
    "refraction": 0.5, "tint": 0.5, "highlights": 0.5, "seed": 0, "clock": 0,
    "breeze": 0, "wind": 0.33, "wave_size": 0.5, "sun": 0.08, "sun_height": 0.5,
}


def run(*command: str | Path, data: bytes = b"") -> bytes:
    done = subprocess.run(command, input=data, capture_output=True, timeout=PATIENCE, check=False)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed: {done.stderr.decode(errors='replace')}")
    return done.stdout


def melt(folder: Path, *arguments: str | Path) -> bytes:
    """The RGBA frames that melt renders.

    MLT's avformat consumer starts its thread first, and marks itself as running afterwards. A
    thread that gets ahead finds no mark and writes nothing; melt then ends, or waits for ever. So
    the thread is held at opening a named pipe until melt shows its position, which it does only
    after the mark, and only if its input is a terminal.
    """
    pipe = folder / "frames.nut"
    pipe.unlink(missing_ok=True)
    os.mkfifo(pipe)
    command = ["melt", *arguments, "-consumer", f"avformat:{pipe}", "vcodec=rawvideo",
               "pix_fmt=rgba", "mlt_image_format=rgba", "an=1"]
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(command, stdin=terminal, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr
            assert any("Current Position" in line for line in process.stderr), "melt did not start"
            frames = run(*FFMPEG, "-i", pipe, *RAW)
            errors = process.communicate(timeout=PATIENCE)[1]
            assert process.returncode == 0, errors
            return frames
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)


def first_command() -> str:
    """The ffmpeg command that the manual leads with."""
    blocks = re.findall(r"```sh\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    return str(next(block for block in blocks if "ffmpeg " in block))


class Film:
    """A lossless film of one picture: unless it is given, noise, with noise for alpha too."""

    def __init__(self, folder: Path, width: int, height: int, given: Frames | None = None) -> None:
        self.width, self.height = width, height
        self.path = folder / f"{width}x{height}.mov"
        noise = np.random.default_rng(1).integers(0, 256, (height, width, 4), np.uint8)
        self.picture = noise if given is None else given
        run(*FFMPEG, "-f", "rawvideo", "-pix_fmt", "rgba", "-s", f"{width}x{height}",
            "-r", str(RATE), "-i", "-", "-vf", f"loop={RATE * SECONDS - 1}:1", "-c:v", "qtrle",
            self.path, data=self.picture.tobytes())

    def frames(self, raw: bytes) -> Frames:
        return np.frombuffer(raw, np.uint8).reshape(-1, self.height, self.width, 4)

    def in_ffmpeg(self, settings: Settings, first: int, count: int, chain: str = "{}") -> Frames:
        values = "|".join(str(value) for value in (DEFAULTS | settings).values())
        water = "frei0r=ripple_water" + (f":{values}" if settings else "")
        lead = min(first, 1)  # as the manual says, since one frame does not show the time's unit
        seek = ["-ss", str((first - lead) / RATE), "-copyts"]
        return self.frames(run(*FFMPEG, *seek, "-i", self.path, "-vf", chain.format(water),
                               "-frames:v", str(lead + count), *RAW))[lead:]

    def in_melt(self, settings: Mapping[str, float | str], first: int, count: int) -> Frames:
        profile = self.path.with_suffix(".profile")
        profile.write_text(
            f"description=test\ncolorspace=709\nwidth={self.width}\nheight={self.height}\n"
            f"frame_rate_num={RATE}\nframe_rate_den=1\nsample_aspect_num=1\nsample_aspect_den=1\n"
            f"progressive=1\ndisplay_aspect_num={self.width}\ndisplay_aspect_den={self.height}\n")
        # Starting a timeline late is a seek. Trimming the clip itself would restart its time.
        project = self.path.with_suffix(".mlt")
        values = "".join(f'<property name="{k}">{v}</property>' for k, v in settings.items())
        project.write_text(f'<mlt><producer id="clip" resource="{self.path.name}">'
                           f'<filter mlt_service="frei0r.ripple_water">{values}</filter>'
                           '</producer><playlist><entry producer="clip"/></playlist></mlt>')
        return self.frames(melt(self.path.parent, "-profile", profile, project, f"in={first}",
                                f"out={first + count - 1}"))


class Shared:
    """A nest that keeps unittest from running the base class on its own."""

    class HostTest(unittest.TestCase):
        """What holds in every host."""

        wrong_clock: float  # the unit that this host does not use

        def render(self, film: Film, settings: Settings, first: int, count: int) -> Frames:
            raise NotImplementedError

        def setUp(self) -> None:
            folder = tempfile.TemporaryDirectory()
            self.addCleanup(folder.cleanup)
            self.folder = Path(folder.name)
            self.film = Film(self.folder, 128, 72)

        def assert_rains_and_keeps_alpha(self, film: Film) -> None:
            frames = self.render(film, {}, 0, 3)
            self.assertEqual(len(frames), 3)
            self.assertTrue((frames[..., 3] == film.picture[..., 3]).all())
            self.assertFalse(np.array_equal(frames[0], frames[1]))
            self.assertFalse(np.array_equal(frames[1], frames[2]))

        def test_it_rains_by_default_and_keeps_alpha(self) -> None:
            self.assert_rains_and_keeps_alpha(self.film)

        def test_an_odd_size(self) -> None:
            self.assert_rains_and_keeps_alpha(Film(self.folder, 67, 35))

        def test_a_seek_gives_the_frames_of_straight_play(self) -> None:
            settings = {"drop_time": 0.155}
            straight = self.render(self.film, settings, 0, 180)
            for first in (13, 159, 177):
                np.testing.assert_array_equal(self.render(self.film, settings, first, 3),
                                              straight[first:first + 3])

        def test_the_drop_falls_when_and_where_it_is_told(self) -> None:
            settings = {"rain": 0, "tint": 0, "drop_x": 0.25, "drop_y": 0.75, "drop_time": 0.02}
            frames = self.render(self.film, settings, 2 * RATE, 2)
            np.testing.assert_array_equal(frames[0], self.film.picture)
            rows, columns = np.nonzero((frames[1] != frames[0]).any(axis=2))
            self.assertAlmostEqual(float(columns.mean()), 0.25 * self.film.width, delta=2)
            self.assertAlmostEqual(float(rows.mean()), 0.75 * self.film.height, delta=2)

        def test_each_parameter_changes_the_frame(self) -> None:
            base = {"drop_time": 0.01, "breeze": 0.4}
            plain = self.render(self.film, base, 15, 2)
            changes = dict.fromkeys(DEFAULTS, 0.9) | {"clock": self.wrong_clock}
            for name, value in changes.items():
                with self.subTest(name):
                    changed = self.render(self.film, base | {name: value}, 15, 2)
                    self.assertEqual(changed.shape, plain.shape)
                    self.assertFalse(np.array_equal(changed, plain))


@unittest.skipUnless(shutil.which("ffmpeg"), "ffmpeg is not installed")
class FfmpegTest(Shared.HostTest):
    @classmethod
    def setUpClass(cls) -> None:
        listed = re.search(rb"libavfilter +(\d+)\. *(\d+)", run("ffmpeg", "-version"))
        assert listed
        counts_seconds = (int(listed[1]), int(listed[2])) >= (11, 14)
        cls.wrong_clock = 1 if counts_seconds else 0.5

    def render(self, film: Film, settings: Settings, first: int, count: int) -> Frames:
        if film.width % 64 == 0:
            return film.in_ffmpeg(settings, first, count)
        # At other widths ffmpeg 5.1 gives any frei0r filter padded rows, or no time.
        chain = f"format=bgra,pad=ceil(iw/64)*64:ih,{{}},crop={film.width}:ih:0:0"
        return film.in_ffmpeg(settings, first, count, chain)

    def test_the_water_moves_at_a_width_where_ffmpeg_loses_the_time(self) -> None:
        frames = Film(self.folder, 80, 35).in_ffmpeg({}, 0, 2)
        self.assertFalse(np.array_equal(frames[0], frames[1]))

    def test_padding_keeps_a_seek_exact_at_an_odd_width(self) -> None:
        film = Film(self.folder, 67, 35)
        np.testing.assert_array_equal(self.render(film, {}, 27, 3),
                                      self.render(film, {}, 0, 30)[27:])

    def test_the_manuals_graph_is_right_at_every_width(self) -> None:
        words = shlex.split(first_command())
        graph = words[words.index("-vf") + 1].replace("frei0r=ripple_water", "{}")
        storm = {"rain": 0.7, "refraction": 1}
        for width in (33, 67, 80, 128, 720, 854, 1080, 1366):
            with self.subTest(width):
                picture = np.random.default_rng(1).integers(0, 256, (35, width, 4), np.uint8)
                picture[..., 3] = 255
                frames = Film(self.folder, width, 35, picture).in_ffmpeg(storm, 27, 3, graph)
                # At a multiple of 64 the filter needs no help.
                wide = np.pad(picture, ((0, 0), (0, -width % 64), (0, 0)), "symmetric")
                expected = Film(self.folder, wide.shape[1], 35, wide).in_ffmpeg(storm, 27, 3)
                np.testing.assert_array_equal(frames, expected[:, :, :width])

    def test_the_manuals_command_lets_no_black_in(self) -> None:
        film = Film(self.folder, 1080, 120, np.full((120, 1080, 4), 255, np.uint8))
        run(*FFMPEG, "-i", film.path, "-frames:v", "30", "-pix_fmt", "yuv420p",
            self.folder / "in.mp4")
        run("sh", "-ec", f"cd {shlex.quote(str(self.folder))}\n{first_command()}")
        frames = film.frames(run(*FFMPEG, "-i", self.folder / "out.mp4", *RAW))[..., :3]
        self.assertEqual(len(frames), 30)
        self.assertFalse(np.array_equal(frames[0], frames[-1]))
        self.assertGreater(int(frames.max(axis=-1).min()), 128)


@unittest.skipUnless(shutil.which("melt") and shutil.which("ffmpeg"), "melt or ffmpeg is missing")
class MeltTest(Shared.HostTest):
    wrong_clock = 1

    def render(self, film: Film, settings: Settings, first: int, count: int) -> Frames:
        return film.in_melt(settings, first, count)

    def test_the_frames_are_those_of_ffmpeg(self) -> None:
        np.testing.assert_array_equal(self.film.in_melt({}, 33, 3), self.film.in_ffmpeg({}, 33, 3))


@unittest.skipUnless(shutil.which("nm"), "nm is not installed")
class ModuleTest(unittest.TestCase):
    def test_only_frei0r_functions_are_exported(self) -> None:
        module = Path(os.environ["FREI0R_PATH"]) / "ripple_water.so"
        names = run("nm", "--dynamic", "--defined-only", "--just-symbols", module).decode().split()
        self.assertIn("f0r_update", names)
        self.assertEqual([name for name in names if not name.startswith("f0r_")], [])
