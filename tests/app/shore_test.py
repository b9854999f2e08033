"""--mask and --tilt through `ripple render`."""

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

from support import model
from support.pictures import Mask, changed, middle, plain, raw_frames, save, speckled
from support.program import ProgramTest


class Shore(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(speckled(320, 200), self.folder / "photo.png")

    def save_mask(self, water: Mask, name: str = "mask.png") -> None:
        Image.fromarray(water.astype(np.uint8) * 255).save(self.folder / name)

    def test_land_is_exactly_the_picture_and_water_is_not(self) -> None:
        y, x = np.mgrid[:200, :320]
        land = (np.hypot(x - 100, y - 90) < 45) | (x == 250)
        self.save_mask(~land)
        # The classic look holds the whole picture in 16-bit colour.
        coarse = model.classic(np.zeros((200, 320), np.int32), self.photo)
        views = {"--refraction 2": self.photo, "--tilt 55": self.photo, "--look classic": coarse}
        for view, picture in views.items():
            with self.subTest(view):
                scene = f"photo.png --mask mask.png --rain 300 --frames 50 {view}"
                frames = raw_frames(self.succeed(f"render {scene} --format raw -o -"), 320, 200)
                for frame in frames:
                    assert_array_equal(frame[land], picture[land])
                self.assertGreater(changed(frames[-1], frames[-9])[~land].mean(), 0.3)

    def test_no_land_is_refracted_into_the_water(self) -> None:
        y, x = np.mgrid[:200, :320]
        land = (np.hypot(x - 100, y - 90) < 45) | (x == 250)
        self.save_mask(~land)
        picture = plain(320, 200, (0, 0, 0))
        picture[land, 0] = 255
        save(picture, self.folder / "red.png")
        for view in ("--detail 50", "--tilt 80", "--tilt 40 --detail 50", "--look classic"):
            with self.subTest(view):
                scene = "red.png --mask mask.png --rain 300 --refraction 2 --highlights 0 --tint 0"
                data = self.succeed(f"render {scene} {view} --frames 40 --format raw -o -")
                self.assertFalse(raw_frames(data, 320, 200)[:, ~land, 0].any())

    def test_a_mask_of_any_size_and_format_is_fitted_like_the_picture(self) -> None:
        for name, width, height in (("a.bmp", 80, 50), ("b.jpg", 1000, 1000), ("c.gif", 900, 300)):
            with self.subTest(name):
                y, x = np.mgrid[:height, :width] + 0.5
                scale = max(320 / width, 200 / height)
                distance = np.hypot((x - width / 2) * scale - 50, (y - height / 2) * scale + 30)
                self.save_mask(distance > 40, name)
                frame = self.render(f"photo.png --mask {name} --tint 1 --breeze 0 --frames 1")
                y, x = np.mgrid[:200, :320] + 0.5
                distance = np.hypot(x - 210, y - 70)
                assert_array_equal(frame[distance < 35], self.photo[distance < 35])
                self.assertGreater(changed(frame, self.photo)[distance > 45].mean(), 0.99)

    def test_a_wall_one_cell_thick_holds_wherever_it_lies_on_the_grid(self) -> None:
        """A cell is 8 pixels of the mask, and the drop falls 1.5 cells from the wall."""
        y, x = np.mgrid[:400, :640] + 0.5
        for lean in (0.0, 0.3, 1.0, -1.0):
            for shift in range(0, 8, 2):
                with self.subTest(lean=lean, shift=shift):
                    past = (x - 320 - shift - lean * (y - 200)) / np.hypot(1, lean)
                    self.save_mask(np.abs(past) > 4)
                    scene = f"--detail 50 --damping 9 --drop {(304 + shift) / 640},0.5 --frames 90"
                    data = self.succeed(
                        f"render photo.png --mask mask.png {scene} --format heights -o -"
                    )
                    grids = model.height_frames(data, 80, 50)
                    self.assertGreater(np.abs(grids[-1]).max(), 50)
                    self.assertFalse(grids[:, past[4::8, 4::8] > 4].any())

    def ring(self, tilt: int, x: float, y: float, frames: int) -> Mask:
        """Where a drop shows."""
        save(plain(960, 600, (90, 120, 150)), self.folder / "plain.png")
        scene = f"--breeze 0 --highlights 2 --tilt {tilt} --drop {x},{y} --frames {frames}"
        return changed(self.render(f"plain.png {scene}"), plain(960, 600, (90, 120, 150)), 1)

    def test_tilted_rings_are_ellipses_that_shrink_with_distance(self) -> None:
        def size(tilt: int, y: float) -> tuple[int, int]:
            ring = self.ring(tilt, 0.5, y, 30)
            return int(ring.any(axis=0).sum()), int(ring.any(axis=1).sum())

        for tilt in (0, 30, 60):
            width, height = size(tilt, 0.5)
            self.assertAlmostEqual(height / width, np.cos(np.radians(tilt)), delta=0.07)
        # On a plane, widths grow evenly with the distance below the horizon.
        far, between, near = (size(60, y)[0] for y in (0.2, 0.5, 0.8))
        self.assertLess(far, 0.7 * near)
        self.assertAlmostEqual(between, (far + near) / 2, delta=0.05 * between)

    def test_a_drop_lands_under_its_point_at_any_tilt(self) -> None:
        for tilt in (20, 50, 80):
            for x, y in ((0.1, 0.3), (0.85, 0.5), (0.2, 0.9)):
                with self.subTest(tilt=tilt, x=x, y=y):
                    seen = middle(self.ring(tilt, x, y, 4))
                    assert_allclose(seen, (x * 960 - 0.5, y * 600 - 0.5), atol=4)
