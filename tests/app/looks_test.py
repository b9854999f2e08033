"""The breeze and the classic look, as `ripple render` draws them."""

import numpy as np
from numpy.testing import assert_array_equal

from support.pictures import Pixels, changed, plain, raw_frames, save, speckled
from support.program import ProgramTest

WIDTH, HEIGHT = 240, 150
BREEZY = f"--size {WIDTH}x{HEIGHT} --breeze 0.5"
BEDS = ("pebbles", "tiles", "mosaic")
CLASSIC = "--look classic --size 320x200"


class Breeze(ProgramTest):
    def raw(self, scene: str) -> Pixels:
        return raw_frames(self.succeed(f"render {BREEZY} {scene} --format raw -o -"), WIDTH, HEIGHT)

    def test_a_moment_is_the_same_at_any_frame_rate_on_any_threads(self) -> None:
        scene = "--rain 20 --tilt 25 --seconds 1"
        expected = self.raw(f"{scene} --fps 4 --threads 1 --simd scalar")
        assert_array_equal(self.raw(f"{scene} --fps 24 --threads 3")[::6], expected)

    def test_each_setting_changes_the_picture(self) -> None:
        usual = self.raw("--frames 1")
        for option in ("--breeze 0.2", "--wind 10", "--wave-size 2", "--sun 200,20", "--start 1"):
            with self.subTest(option):
                self.assertGreater(changed(self.raw(f"--frames 1 {option}"), usual, 4).mean(), 0.2)

    def test_it_sways_the_water_and_leaves_the_land(self) -> None:
        photo = save(speckled(WIDTH, HEIGHT), self.folder / "photo.png")
        mask = plain(WIDTH, HEIGHT, (255, 255, 255))
        mask[:60] = 0
        save(mask, self.folder / "mask.png")
        frame = self.raw("photo.png --mask mask.png --tint 0 --frames 1")[0]
        assert_array_equal(frame[:58], photo[:58])
        self.assertGreater(changed(frame, photo, 4)[80:].mean(), 0.8)

    def test_slow_water_does_not_flicker(self) -> None:
        save(plain(WIDTH, HEIGHT, (128, 128, 128)), self.folder / "grey.png")
        frames = self.raw("grey.png --speed 0.1 --fps 60 --frames 30").astype(np.int16)
        self.assertGreater(np.abs(frames[-1] - frames[0]).mean(), 1)
        self.assertLessEqual(np.abs(np.diff(frames, 2, axis=0)).max(), 4)


class Classic(ProgramTest):
    def test_a_ring_is_seen_seventy_cells_out(self) -> None:
        calm = self.render(f"{CLASSIC} --frames 1")
        frames = self.succeed(
            f"render {CLASSIC} --drop .5,.5 --fps 10 --frames 25 --format raw -o -"
        )
        shaded = changed(raw_frames(frames, 320, 200), calm[None], 12).any(axis=0)
        self.assertGreater(shaded[95:105, 160 + 70].mean(), 0.5)
        self.assertGreater(shaded[95:105, 160 - 70].mean(), 0.5)

    def test_no_bed_has_a_green_shadow(self) -> None:
        stirs = "--drop .3,.5 --drop .6,.4 --rain 60 --fps 4 --frames 4 --format raw -o -"
        beds = [f"--bed {bed}" for bed in (*BEDS, "plain", "lake", "stream", "pond")]
        for scene in (*beds, "--bed-tint 0", "--bed-tint 1", "--scene lens"):
            with self.subTest(scene):
                frames = raw_frames(self.succeed(f"render {CLASSIC} {scene} {stirs}"), 320, 200)
                red, green, blue = np.moveaxis(frames.astype(int), -1, 0)
                self.assertGreater((blue == 0).sum(), 200, "there are full shadows")
                self.assertTrue((green <= 0.8 * red).all())

    def test_beds_leave_their_blue_room_to_rise_and_fall(self) -> None:
        for bed in BEDS:
            with self.subTest(bed):
                red, green, blue = self.render(f"{CLASSIC} --bed {bed}").mean(axis=(0, 1))
                self.assertTrue(2 * max(red, green) < blue)
                self.assertAlmostEqual(blue, 128, delta=16)

    def test_a_given_tint_deepens_any_picture_and_zero_leaves_it_alone(self) -> None:
        save(speckled(320, 200), self.folder / "photo.png")
        for picture in ("--bed mosaic", "photo.png"):
            with self.subTest(picture):
                red, green, blue = self.render(f"{CLASSIC} {picture} --tint .5").mean(axis=(0, 1))
                self.assertTrue(2 * max(red, green) < blue < 180)
                untinted = self.render(f"{CLASSIC} {picture} --tint 0")
                true = self.render(f"--size 320x200 {picture} --tint 0 --breeze 0")
                self.assertFalse(changed(untinted, true, 8).any())  # the pixel has five bits
