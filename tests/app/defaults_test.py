"""One set of defaults: what `ripple render` makes with no options, and a new window beside it."""

import numpy as np
from numpy.testing import assert_array_equal

from support.desktop import WindowTest
from support.pictures import Pixels, changed, lakeside, load, plain, save
from support.program import ProgramTest, finish

WHITE = (255, 255, 255)


def cast(pixels: Pixels) -> float:
    """How far the mean colour is from grey, in levels."""
    return float(np.ptp(pixels.mean(axis=(0, 1))))


class Render(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.white = save(plain(240, 160, WHITE), self.folder / "white.png")

    def test_white_stays_white_in_2d(self) -> None:
        assert_array_equal(self.render("white.png --breeze 0"), self.white)
        breezy = self.render("white.png")
        self.assertLess(cast(breezy), 8)
        self.assertGreater(breezy.mean(), 225)

    def test_white_stays_white_in_the_pool(self) -> None:
        pool = "white.png --mode 3d --size 160x120 --ball=off --frames 1"
        floor = np.s_[45:80, 55:105]
        self.assertLess(cast(self.render(pool)[floor]), 12)
        self.assertGreater(cast(self.render(f"{pool} --tint 0.25")[floor]), 12)

    def test_a_given_tint_tints_a_photo_and_a_beds_tint_does_not(self) -> None:
        tinted = self.render("white.png --breeze 0 --tint 0.5")
        self.assertFalse(changed(tinted, plain(240, 160, (185, 229, 248)), 2).any())
        assert_array_equal(self.render("white.png --breeze 0 --bed-tint 1"), self.white)
        assert_array_equal(self.render("white.png --breeze 0 --scene pool"), self.white)

    def test_there_is_a_breeze_and_no_rain_and_a_bed_is_tinted(self) -> None:
        save(lakeside(240, 160, 90), self.folder / "photo.png")
        (self.folder / "typed.ripple").write_text("picture = photo.png\n")
        for source, tint in ("photo.png", 0), ("typed.ripple", 0), ("--size 240x160", 0.5):
            with self.subTest(source):
                named = self.render(f"{source} --breeze 0.4 --rain 0 --tint {tint}")
                assert_array_equal(self.render(source), named)

    def test_a_typed_experiment_has_still_air_but_a_source_on_a_lake_does_not(self) -> None:
        (self.folder / "tank.ripple").write_text("size = 160x100\npoint = 0.5,0.7,11\n")
        for view, breeze in ("--mode 2d", 0), ("--horizon 0.5", 0.4):
            scene = f"tank.ripple {view} --frames 20"
            assert_array_equal(self.render(scene), self.render(f"{scene} --breeze {breeze}"))

    def test_a_clip_in_which_nothing_would_move_says_so(self) -> None:
        for stir, warns in ("", True), ("--rain 3", False), ("--drop 0.5,0.5", False):
            result = finish(self.start(f"render --look classic --frames 2 {stir} -o still.gif"))
            self.assertEqual((result.status, "--rain" in result.errors), (0, warns))

    def test_a_bare_still_is_sunlit_water(self) -> None:
        gain = self.render("").astype(int) - self.render("--breeze 0")
        self.assertGreater((gain.min(axis=-1) > 25).mean(), 0.02)


class NewWindow(WindowTest):
    def test_render_gives_the_frame_that_it_shows(self) -> None:
        save(lakeside(480, 320, 180), self.folder / "photo.png")
        for source in ("photo.png", "--bed pebbles"):
            with self.subTest(source):
                # A drop outside the frame takes the place of those that greet the user.
                arguments = f"{source} --size 480x320 --paused --drop -1,-1"
                self.succeed(f"render {arguments} -o frame.png")
                frame = load(self.folder / "frame.png")
                self.assertGreater(changed(frame, self.render(arguments)).mean(), 0.5)
                self.open_as_given(arguments).until_shows(frame)
