"""Flowing water through `ripple render`: what the frames show, measured without the current."""

from itertools import pairwise

import numpy as np
from PIL import Image, ImageFilter

from support.clips import distance, steps
from support.pictures import Pixels, changed, raw_frames, save, speckled
from support.program import ProgramTest, finish

WIDTH, HEIGHT = 480, 320
USUAL_SPEED = 0.055  # of the picture's height a second, as docs/methods/flow.md gives it
LAKE = "--horizon auto --found-horizon -1 --detail 32"


def grain() -> Pixels:
    """A picture with no streaks or edges, in which a shift of part of a pixel shows."""
    noise = Image.fromarray(speckled(WIDTH, HEIGHT)[..., 0])
    soft = np.array(noise.filter(ImageFilter.GaussianBlur(1.2)))
    return np.dstack([soft] * 3)


def shift(before: Pixels, after: Pixels) -> np.ndarray:
    """The pixels right and down at which two frames are most alike."""
    window = np.outer(np.hanning(before.shape[0]), np.hanning(before.shape[1]))
    first, second = (np.fft.fft2((f[..., 1] - f[..., 1].mean()) * window) for f in (before, after))
    likeness = np.fft.fftshift(np.fft.ifft2(second * first.conj()).real)
    y, x = np.unravel_index(likeness.argmax(), likeness.shape)

    def peak(low: float, middle: float, high: float) -> float:
        return (low - high) / (2 * (low - 2 * middle + high))

    right = x - likeness.shape[1] // 2 + peak(*likeness[y, x - 1 : x + 2])
    down = y - likeness.shape[0] // 2 + peak(*likeness[y - 1 : y + 2, x])
    return np.array([right, down])


def way(degrees: float) -> np.ndarray:
    return np.array([np.sin(np.radians(degrees)), -np.cos(np.radians(degrees))])


class Flow(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(grain(), self.folder / "water.png")
        y, x = np.mgrid[:HEIGHT, :WIDTH]
        self.land = (np.hypot(x - 240, y - 160) < 40) | (y > 280 + 20 * np.sin(x / 40))
        save(np.where(self.land, 0, 255).astype(np.uint8), self.folder / "land.png")

    def frames(self, options: str, width: int = WIDTH, height: int = HEIGHT) -> Pixels:
        line = f"render {options} {LAKE} --size {width}x{height} --format raw -o -"
        return raw_frames(self.succeed(line), width, height)

    def assert_moves(self, frames: Pixels, expected: np.ndarray) -> None:
        """By this many pixels a second, in frames a tenth of a second apart."""
        velocity = 10 * np.mean([shift(*pair) for pair in pairwise(frames)], axis=0)
        self.assertLess(np.hypot(*(velocity - expected)), 0.08 * np.hypot(*expected), velocity)

    def test_the_picture_moves_the_way_and_at_the_speed_asked(self) -> None:
        for degrees, speed in (90, 1), (200, 2), (315, 0.6):
            options = f"water.png --flow {degrees} --flow-speed {speed} --breeze 0"
            frames = self.frames(f"{options} --fps 10 --frames 8")
            self.assert_moves(frames, way(degrees) * speed * USUAL_SPEED * HEIGHT)

    def test_a_crop_a_close_up_and_the_waters_speed_scale_the_motion(self) -> None:
        for options, size, scale in (
            ("--focus 0.2,0.5", (200, 480), 1.5),
            ("", (480, 160), 1),
            ("--water-shape 3x2", (200, 480), 1.5),
            ("--close-up 2,0.1,0.1", (WIDTH, HEIGHT), 2),
            ("--speed 2", (WIDTH, HEIGHT), 2),
        ):
            with self.subTest(options):
                line = f"water.png --flow 120 --breeze 0 --fps 10 --frames 6 {options}"
                self.assert_moves(self.frames(line, *size), way(120) * scale * USUAL_SPEED * HEIGHT)

    def test_each_part_of_the_water_follows_its_own_arrow(self) -> None:
        arrows = "arrow = .1,.3,.1,.55\narrow = .9,.9,.9,.1\n"
        (self.folder / "two.ripple").write_text(f"picture = water.png\n{arrows}")
        frames = self.frames("two.ripple --breeze 0 --fps 10 --frames 8")
        self.assert_moves(frames[:, :, :120], way(180) * USUAL_SPEED * HEIGHT)
        self.assert_moves(frames[:, :, -120:], way(0) * np.sqrt(0.8 / 0.25) * USUAL_SPEED * HEIGHT)

    def test_land_stays_exactly_the_picture_under_rain_and_a_breeze(self) -> None:
        scene = "water.png --mask land.png --flow 80 --rain 30"
        for frame in self.frames(f"{scene} --fps 3 --frames 6"):
            moved = changed(frame, self.photo)
            self.assertFalse(moved[self.land].any())
            self.assertGreater(moved[~self.land].mean(), 0.6)

    def test_a_loop_of_any_length_closes_and_keeps_the_speed(self) -> None:
        loop = "water.png --flow 250 --breeze 0 --fps 10 --loop"
        for count in 13, 29:
            frames = self.frames(f"{loop} --frames {count}")
            self.assert_moves(frames, way(250) * USUAL_SPEED * HEIGHT)
            self.assertLess(distance(frames[-1], frames[0]), 1.1 * max(steps(frames)))

    def test_a_loop_with_a_drop_or_with_rain_closes(self) -> None:
        loop = "water.png --mask land.png --flow 100 --breeze 0 --fps 10 --frames 30 --loop"
        first, again = (self.frames(f"{loop} --drop .3,.5 --start {at}") for at in (0, 3))
        self.assertFalse(changed(first, again).any())
        self.assertTrue(changed(first, self.frames(loop)).any())
        # Water that is never still keeps a trace of its rounding, with or without a current.
        first, again = (self.frames(f"{loop} --rain 20 --start {at}") for at in (0, 3))
        self.assertLess(distance(first, again), 0.1 * min(steps(first)))

    def test_the_bytes_are_the_same_on_every_set_thread_count_and_frame_rate(self) -> None:
        scene = "water.png --mask land.png --flow 100 --rain 30"
        expected = self.frames(f"{scene} --fps 2 --frames 3 --simd scalar --threads 1")
        self.assertFalse(changed(self.frames(f"{scene} --fps 14 --frames 15")[::7], expected).any())
        for threads, simd in enumerate(("sse2", "ssse3", "avx2", "avx512", "neon"), 2):
            line = f"render {scene} {LAKE} --fps 2 --frames 3 --simd {simd} --threads {threads}"
            result = finish(self.start(f"{line} --format raw -o -"))
            if "use --simd auto" not in result.errors:
                self.assertEqual(result.status, 0, result.errors)
                self.assertFalse(changed(raw_frames(result.output, WIDTH, HEIGHT), expected).any())
