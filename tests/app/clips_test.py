"""Clips: every format read back, their timing, loops, progress and memory."""

import os
import select
import signal

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

from support.clips import (
    CLIP_ENDINGS,
    COLOURS,
    decoded,
    delays,
    distance,
    offers,
    seconds,
    steps,
    streams,
)
from support.jobs import JobTest, resident_megabytes
from support.pictures import Pixels, load, raw_frames, save
from support.program import finish, wait_for

WIDTH, HEIGHT = 96, 64
SMALL = f"--size {WIDTH}x{HEIGHT} --detail 48"


class Clips(JobTest):
    def raw(self, scene: str) -> Pixels:
        return raw_frames(self.succeed(f"render {scene} --format raw -o -"), WIDTH, HEIGHT)

    def test_every_format_holds_the_frames_of_both_views(self) -> None:
        y, x = np.mgrid[:HEIGHT, :WIDTH]
        save(np.dstack([40 + 2 * x, 50 + 2 * y, 200 - x]).astype(np.uint8), self.folder / "in.png")
        for view in ("--mode 2d --rain 30 --speed 3", "--mode 3d --speed 3"):
            # Sunlit and untinted, this gradient has too many colours for a GIF's palette. And a
            # breeze moves the pool less from frame to frame than a codec's own error at this size.
            water = "--breeze 0 --tint 1"
            scene = f"in.png {SMALL} {view} {water} --fps 10 --frames 5 --loop=off"
            expected = self.raw(scene)
            for ending in CLIP_ENDINGS:
                with self.subTest(view=view, ending=ending):
                    path = self.folder / f"out.{ending}"
                    self.assertEqual(finish(self.start(f"render {scene} -o {path}")), (0, b"", ""))
                    frames = decoded(path)
                    self.assertLess(distance(frames, expected), 6)
                    nearest = [np.argmin([distance(f, e) for e in expected]) for f in frames]
                    self.assertEqual(nearest, list(range(5)))
                    self.assertAlmostEqual(seconds(path), 0.5, delta=0.002)
            self.succeed(f"render {scene} -o n%03d.png")
            numbered = [load(path) for path in sorted(self.folder.glob("n???.png"))]
            assert_array_equal(numbered, expected)
            self.succeed(f"render {scene} -o last.jpg")
            self.assertLess(distance(load(self.folder / "last.jpg"), expected[-1]), 6)
        self.assertEqual([name for name in self.files() if name.startswith(".")], [])

    def test_odd_sizes_play_anywhere_in_true_colour(self) -> None:
        bands = np.tile(np.repeat(np.array(COLOURS, np.uint8), 33, axis=0), (37, 1, 1))
        save(bands, self.folder / "in.png")
        for ending, codec, size in (
            ("mp4", "h264", (38, 100)),
            ("webm", "vp9", (37, 99)),
            ("gif", "gif", (37, 99)),
            ("webp", None, (37, 99)),
        ):
            with self.subTest(ending):
                path = self.folder / f"out.{ending}"
                self.succeed(f"render in.png --breeze 0 --frames 2 --loop=off -o {path}")
                frame = decoded(path)[0]
                self.assertEqual(frame.shape[:2], size)
                assert_allclose(frame[18, 16::33].astype(int), COLOURS, atol=4)
                if codec:
                    self.assertEqual(streams(path, "v")[0]["codec_name"], codec)
                if codec in ("h264", "vp9"):
                    tags = dict.fromkeys(("color_space", "color_primaries"), "bt709")
                    tags |= {"color_transfer": "bt709", "color_range": "tv", "pix_fmt": "yuv420p"}
                    self.assertLessEqual(tags.items(), streams(path, "v")[0].items())
        data = (self.folder / "out.mp4").read_bytes()
        self.assertLess(data.index(b"moov"), data.index(b"mdat"), "it must play while it loads")

    def test_an_odd_side_does_not_blur_an_mp4(self) -> None:
        lines = np.zeros((33, 65, 3), np.uint8)
        lines[:, ::2] = 255
        save(lines, self.folder / "in.png")
        self.succeed("render in.png --breeze 0 --frames 1 --loop=off -o out.mp4")
        expected = np.pad(lines, ((0, 1), (0, 1), (0, 0)), "edge")
        assert_allclose(decoded(self.folder / "out.mp4")[0].astype(int), expected, atol=40)

    def test_the_smallest_size(self) -> None:
        for ending in CLIP_ENDINGS:
            with self.subTest(ending):
                command = f"render --size 1x1 --frames 1 --loop=off -o dot.{ending}"
                if ending == "mp4" and not offers("encoders", "libx264"):
                    self.assert_refuses(command, 1, "16 pixels a side", ".webm")
                    continue
                self.succeed(command)
                side = 2 if ending == "mp4" else 1
                self.assertEqual(decoded(self.folder / f"dot.{ending}").shape, (1, side, side, 3))

    def test_a_gif_shorter_than_its_shortest_frame(self) -> None:
        for fps, frames in (120, 1), (1000, 9):
            self.succeed(f"render {SMALL} --fps {fps} --frames {frames} --loop=off -o b.gif")
            self.assertEqual(delays(self.folder / "b.gif"), [20])

    def test_a_gif_needs_no_options(self) -> None:
        Image.fromarray(self.render("--size 1200x300 --frames 1")).save(self.folder / "photo.jpg")
        self.succeed("render photo.jpg -o pond.gif")
        path = self.folder / "pond.gif"
        frames = decoded(path)
        self.assertEqual((frames.shape, seconds(path)), ((75, 120, 480, 3), 3))
        *others, seam = steps(frames)
        self.assertTrue(0 < seam <= max(others))
        with Image.open(path) as image:
            self.assertEqual(image.info["loop"], 0)

    def test_a_clip_with_no_options_opens_in_a_breeze(self) -> None:
        self.succeed(f"render {SMALL} --frames 1 -o out.mp4")
        first = decoded(self.folder / "out.mp4")
        breezy, calm = (self.raw(f"{SMALL} --frames 1 --breeze {b}") for b in (0.4, 0))
        self.assertLess(distance(first, breezy), distance(first, calm) / 2)

    def test_animations_keep_true_time(self) -> None:
        for ending, fps, count, allowed in (
            ("gif", 25, 25, {40}),
            ("gif", 30, 30, {30, 40}),
            ("gif", 60, 50, {20}),  # browsers slow down anything quicker
            ("webp", 30, 30, {33, 34}),
            ("webp", 60, 60, {16, 17}),
        ):
            with self.subTest(ending=ending, fps=fps):
                self.succeed(f"render {SMALL} --rain 40 --fps {fps} --seconds 1 -o out.{ending}")
                found = delays(self.folder / f"out.{ending}")
                self.assertEqual((len(found), set(found)), (count, allowed))
                self.assertAlmostEqual(sum(found), 1000, delta=1)

    def test_the_seam_of_a_loop_is_a_step_that_the_water_really_takes(self) -> None:
        for stir in (
            "--rain 8",
            "--rain 8 --look classic",
            "--rain 8 --damping 8 --speed 0.73",
            "--drop 0.3,0.4,0.3 --drop 0.7,0.6,0.8",
            "--scene two-sources",
            "--breeze 0.5",
            "--breeze 0.5 --rain 8 --tilt 40",
            "--breeze 0.5 --mode 3d",
            "--mode 3d --ball",
            "--mode 3d --look classic",
        ):
            with self.subTest(stir):
                scene = f"{SMALL} --breeze 0 {stir} --fps 30 --frames 33 --loop"
                looped = self.raw(scene)
                # Begun 12 frames into the next round, a clip plays straight through the seam.
                later = np.roll(self.raw(f"{scene} --start 1.5"), 12, axis=0)
                seam, played = steps(looped)[-1], steps(later)[-1]
                self.assertGreater(played, 0)
                self.assertAlmostEqual(seam / played, 1, delta=0.02)
                self.assertLess(distance(later, looped), float(np.mean(steps(looped))) / 10)

    def test_without_a_loop_there_is_a_seam(self) -> None:
        *others, seam = steps(self.raw(f"{SMALL} --mode 3d --waves mixed --fps 30 --seconds 0.4"))
        self.assertGreater(seam, max(others))

    def test_a_terminal_shows_a_bar_and_then_is_wiped(self) -> None:
        ours, theirs = os.openpty()
        for end in (ours, theirs):
            self.addCleanup(os.close, end)
        shown = bytearray()

        def has_shown(text: bytes) -> bool:
            while select.select([ours], [], [], 0)[0]:
                shown.extend(os.read(ours, 4096))
            return text in shown

        process = self.start(f"render {SMALL} --frames 1000000 -o out.mp4", errors=theirs)
        wait_for("the bar", lambda: has_shown(b"left"))
        process.send_signal(signal.SIGINT)
        wait_for("the message", lambda: has_shown(b"interrupted"))
        self.assertRegex(bytes(shown), rb"\A(\r\[[# ]{30}\] +\d+% +\d+:\d\d left )+\r +\rripple: ")

    def test_a_program_can_ask_for_figures(self) -> None:
        result = finish(self.start(f"render {SMALL} --frames 4 --progress -o out.mp4"))
        self.assertEqual(result, (0, b"25\n50\n75\n100\n", ""))

    def test_memory_does_not_grow_with_length(self) -> None:
        # AddressSanitizer would keep what is freed.
        variables = {"ASAN_OPTIONS": f"{os.environ.get('ASAN_OPTIONS', '')}:quarantine_size_mb=0"}
        scene = "--size 160x100 --bed plain --breeze 0 --frames 20000 --loop=off --progress".split()
        for ending in ("mp4", "gif", "webp"):  # WebM goes the way of MP4, but far more slowly
            with self.subTest(ending):
                process = self.launch(*scene, "-o", f"out.{ending}", variables=variables)
                assert process.stdout
                held = []
                for percent in (b"1\n", b"2\n", b"3\n", b"4\n"):
                    self.assertEqual(process.stdout.readline(), percent)
                    held.append(resident_megabytes(process.pid))
                process.terminate()
                finish(process)
                # The 600 frames in between are 37 MB as drawn, and 14 MB in 4:2:0.
                self.assertLess(held[-1] - held[0], 7)
