"""`ripple render` in 2D, against the model and against itself."""

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

from support import model
from support.pictures import changed, load, middle, plain, raw_frames, save, speckled
from support.program import ProgramTest, finish

LOOKS = ("water", "classic")


class Render2d(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(speckled(320, 200), self.folder / "photo.png")

    def stream(self, kind: str, arguments: str) -> bytes:
        return self.succeed(f"render photo.png --breeze 0 --format {kind} -o - {arguments}")

    def test_heights_follow_the_step_rule(self) -> None:
        for damping in (1, 5, 12):
            scene = f"--look classic --drop 0.03,0.25 --drop 0.9,1 --frames 60 --damping {damping}"
            grids = model.height_frames(self.stream("heights", scene), 320, 200)
            self.assertEqual(len(grids), 60)
            assert_allclose(middle(grids[0, :100] != 0), (9.1, 49.5), atol=0.5)
            before, now = np.zeros_like(grids[0]), grids[0]
            for grid in grids[1:]:
                before, now = now, model.step(now, before, damping)
                assert_array_equal(grid, now)

    def test_water_heights_follow_the_rule_away_from_the_splash_and_the_edges(self) -> None:
        scene = "--detail 50 --drop 0.1,0.5 --frames 80"
        grids = model.height_frames(self.stream("heights", scene), 80, 50)
        self.assertTrue(grids[-1, :, 30:].any())
        for before, now, after in zip(grids, grids[1:], grids[2:], strict=False):
            assert_array_equal(after[2:-2, 30:-2], model.step(now, before)[2:-2, 30:-2])

    def test_the_classic_frame_comes_from_those_heights(self) -> None:
        scene = "--look classic --rain 60 --drop 0,0 --frames 30"
        grids = model.height_frames(self.stream("heights", scene), 320, 200)
        frames = raw_frames(self.stream("raw", scene), 320, 200)
        self.assertTrue(changed(frames[0], frames[-1]).any())
        for grid, frame in zip(grids, frames, strict=True):
            assert_array_equal(frame, model.classic(grid, self.photo))

    def test_a_still_holds_the_last_frame(self) -> None:
        scene = "--size 97x61 --breeze 0.4 --drop 0.5,0.5 --frames 20"
        last = raw_frames(self.stream("raw", scene), 97, 61)[-1]
        assert_array_equal(self.render(f"photo.png {scene}"), last)

    def test_a_jpeg_keeps_the_colours(self) -> None:
        picture = save(plain(64, 48, (200, 90, 30)), self.folder / "orange.png")
        self.succeed("render orange.png --breeze 0 -o out.jpg")
        with Image.open(self.folder / "out.jpg") as image:
            self.assertEqual(image.format, "JPEG")
        self.assertFalse(changed(load(self.folder / "out.jpg"), picture, 3).any())

    def test_a_frame_depends_on_its_time_alone(self) -> None:
        for look in LOOKS:
            scene = f"--look {look} --size 80x50 --rain 9 --drop 0.3,0.6,0.21"
            at_30, at_60, at_240 = (
                raw_frames(self.stream("raw", f"{scene} --seconds 1 {rate}"), 80, 50)
                for rate in ("--fps 30", "", "--fps 240")
            )
            self.assertEqual((len(at_30), len(at_60)), (30, 60))
            self.assertTrue(changed(at_30[20], at_30[21]).any())
            assert_array_equal(at_30, at_60[::2])
            assert_array_equal(at_60, at_240[::4])

    def test_speed_is_the_rate_of_time(self) -> None:
        scene = "--size 80x50 --rain 9 --frames 20"
        self.assertEqual(
            self.stream("raw", f"{scene} --speed 2"), self.stream("raw", f"{scene} --fps 30")
        )

    def test_instruction_sets_and_threads_change_no_byte(self) -> None:
        for look in LOOKS:
            scene = f"--look {look} --size 203x117 --breeze 0.4 --rain 200 --speed 5.3 --frames 6"
            expected = self.stream("raw", f"{scene} --simd scalar --threads 1")
            for threads in (2, 7, 64):
                self.assertTrue(self.stream("raw", f"{scene} --threads {threads}") == expected)
            lacking = set()
            for simd in ("sse2", "avx2", "avx512", "neon"):
                arguments = f"render photo.png --format raw -o - {scene} --simd {simd}"
                run = finish(self.start(arguments))
                if run.status == 0:
                    self.assertTrue(run.output == expected, simd)
                else:
                    self.assert_failed(run, 1, f"--simd {simd}", "--simd auto")
                    lacking.add(simd)
            self.assertTrue(lacking & {"sse2", "neon"}, "no processor has both")

    def test_still_untinted_water_is_exactly_the_picture(self) -> None:
        assert_array_equal(self.render("photo.png --breeze 0"), self.photo)
        settled = self.render("photo.png --breeze 0 --drop 0.5,0.5 --seconds 20")
        assert_array_equal(settled, self.photo)
        cropped = self.render("photo.png --breeze 0 --size 100x200")
        assert_array_equal(cropped, self.photo[:, 110:210])

    def test_a_drop_falls_where_and_when_it_is_told(self) -> None:
        for look in LOOKS:
            for width, height in ((320, 200), (200, 300), (500, 150)):
                scene = f"--look {look} --size {width}x{height} --drop 0.3,0.6,0.1 --frames 14"
                frames = raw_frames(self.stream("raw", scene), width, height)
                assert_array_equal(frames[5], frames[0])
                rings = changed(frames[-1], frames[0], 12)
                assert_allclose(middle(rings), (0.3 * width, 0.6 * height), atol=4)

    def test_the_seed_picks_the_rain(self) -> None:
        still, first, second = (
            self.render(f"photo.png --breeze 0 {rain}")
            for rain in ("", "--rain 3", "--rain 3 --seed 2")
        )
        self.assertTrue(changed(first, still).any())
        self.assertTrue(changed(first, second).any())

    def test_the_beds_are_built_in_and_differ(self) -> None:
        beds = [self.render(f"--size 64x40 --bed {bed}") for bed in ("pebbles", "tiles", "mosaic")]
        for index, bed in enumerate(beds):
            self.assertGreater(changed(bed, beds[index - 1], 8).mean(), 0.5)

    def test_usual_kinds_of_picture_load(self) -> None:
        for name, mode in (("a.jpg", "RGB"), ("b.bmp", "RGB"), ("c.png", "P"), ("été.png", "L")):
            Image.new("RGB", (33, 21), (204, 102, 51)).convert(mode).save(self.folder / name)
            shown = self.render(f"{name} --breeze 0 --frames 1")
            self.assertFalse(changed(shown, load(self.folder / name), 2).any(), name)
