"""--horizon, --flood, --fit and --focus through `ripple render`."""

import numpy as np

from support.clips import decoded, distance, make_video, steps
from support.pictures import Pixels, changed, lakeside, plain, raw_frames, save, speckled
from support.program import ProgramTest, finish

QUICK = "--detail 64 --frames 1"


def banding(sky: Pixels, true: Pixels) -> float:
    """The typical error, in levels, of patches of 8 by 8 pixels, within which dither cancels."""
    error = sky.astype(float) - true
    rows, columns = error.shape[0] // 8, error.shape[1] // 8
    patches = error[: rows * 8, : columns * 8].reshape(rows, 8, columns, 8, 3).mean((1, 3))
    return float(np.sqrt((patches**2).mean()))


class Lake(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(lakeside(320, 200, 120), self.folder / "lake.png")

    def test_auto_finds_the_line_and_a_breeze_stirs_only_the_water_without_a_tint(self) -> None:
        result = finish(self.start(f"render lake.png --horizon auto {QUICK} --format raw -o -"))
        self.assertEqual((result.status, result.errors), (0, ""))
        frame = raw_frames(result.output, 320, 200)[0]
        stirred = changed(frame, self.photo)
        self.assertFalse(stirred[:116].any())
        self.assertGreater(stirred[140:].mean(), 0.5)
        shift = frame[120:].mean((0, 1)) - self.photo[120:].mean((0, 1))
        self.assertLess(abs(shift).max(), 3)

    def test_an_unsure_line_is_named_and_used(self) -> None:
        save(speckled(120, 100), self.folder / "noise.png")
        result = finish(self.start(f"render noise.png --horizon line {QUICK} --format raw -o -"))
        self.assertEqual(result.status, 0)
        line = result.errors.split("so ")[1].split()[0]
        named = self.succeed(f"render noise.png --horizon {line} {QUICK} --format raw -o -")
        self.assertTrue(named == result.output)

    def test_with_no_wind_or_ripples_the_frame_is_the_picture(self) -> None:
        frame = self.render("lake.png --horizon 0.6 --breeze 0 --detail 64")
        self.assertFalse(changed(frame, self.photo).any())

    def test_a_loop_has_no_seam_and_its_gif_has_a_still_sky_without_bands(self) -> None:
        self.photo[80:120] = speckled(320, 40)  # which leaves the sky few of the palette's colours
        save(self.photo, self.folder / "lake.png")
        scene = "render lake.png --horizon 0.6 --flood --rain 9 --detail 40 --seconds 2 --fps 25"
        frames = raw_frames(self.succeed(f"{scene} --loop --format raw -o -"), 320, 200)
        self.assertLess(distance(frames[-1], frames[0]), 1.15 * max(steps(frames)))
        self.succeed(f"{scene} -o lake.gif")
        gif = decoded(self.folder / "lake.gif")
        self.assertLess(banding(gif[0, :64], self.photo[:64]), 0.95)
        self.assertFalse(changed(gif[0, :112], gif[9, :112]).any())

    def test_what_never_moves_is_still_in_a_gif_and_a_webp(self) -> None:
        save(speckled(96, 60), self.folder / "street.png")
        (self.folder / "raft.ripple").write_text(
            "picture = street.png\nhorizon = 0.3\ndetail = 32\nshore = 0.4,0.7,0.6,0.7,0.15\n"
        )
        scene = "render raft.ripple --loop=off --frames 5 --fps 5"
        exact = raw_frames(self.succeed(f"{scene} --format raw -o -"), 96, 60)
        moves = changed(exact, exact[0]).any(0)
        self.assertFalse(moves[38:46, 40:56].any())
        for name in ("raft.gif", "raft.webp"):
            with self.subTest(name):
                self.succeed(f"{scene} -o {name}")
                clip = decoded(self.folder / name)
                shimmers = changed(clip, clip[0]).any(0)
                self.assertFalse(shimmers[~moves].any())
                self.assertGreater(shimmers[moves].mean(), 0.8)

    def test_the_scenery_of_a_looped_mp4_never_pops(self) -> None:
        save(speckled(160, 100), self.folder / "street.png")
        self.succeed("render street.png --horizon 0.7 --flood --loop --detail 32 -o street.mp4")
        scenery = decoded(self.folder / "street.mp4")[:, :48]
        self.assertLess(max(*steps(scenery), distance(scenery[-1], scenery[0])), 0.3)

    def test_a_flood_with_no_line_adds_the_water_below_and_loses_nothing(self) -> None:
        for width, height in (320, 200), (101, 157):
            photo = save(speckled(width, height), self.folder / "street.png")
            frame = self.render(f"street.png --flood {QUICK}")
            self.assertEqual(frame.shape[:2], (round(1.6 * height), width))
            self.assertFalse(changed(frame[:height], photo).any())
            self.assertLess(distance(frame[height], photo[-1]), 8)

    def test_the_line_and_the_mask_stay_on_the_picture_through_a_crop(self) -> None:
        mask = plain(320, 200, (255, 255, 255))
        mask[150:, 220:260] = 0
        save(mask, self.folder / "mask.png")
        frame = self.render("lake.png --horizon 0.6 --mask mask.png --size 120x200 --focus 1,0.5")
        stirred = changed(frame, self.photo[:, 200:])
        self.assertFalse(stirred[:120].any() or stirred[150:, 20:60].any())
        self.assertGreater(stirred[150:, 75:].mean(), 0.5)

    def test_focus_and_fit_place_a_picture_or_a_video(self) -> None:
        photo = save(lakeside(100, 200, 120), self.folder / "tall.png")
        make_video(self.folder / "tall.mkv", f"-i {self.folder / 'tall.png'} -c:v png")
        for name in "tall.png", "tall.mkv":
            still = f"{name} --breeze 0 {QUICK}"
            for focus, top in ("0.5,0", 0), ("0.5,0.4", 30), ("0,1", 100):
                frame = self.render(f"{still} --size 100x100 --focus {focus}")
                self.assertFalse(changed(frame, photo[top : top + 100]).any(), (name, focus))
            frame = self.render(f"{still} --size 300x200 --fit whole")
            self.assertFalse(changed(frame[:, 100:200], photo).any())
            self.assertLess(frame[:, :100].mean(), 0.7 * photo.mean())

    def test_water_keeps_within_the_pictures_straight_edges(self) -> None:
        for water, height in (
            ("--horizon 0.6", 200),
            ("--horizon 0.6 --flood", 200),
            ("--flood", 320),
        ):
            lake = f"lake.png {water} --detail 40 --frames 20 --rain 30"
            alone = self.render(lake)
            for fit, left, top in (
                ("--fit whole", 0, 50),
                ("--fit bars", 70, 0),
                ("--close-up 1", 0, 50),
            ):
                with self.subTest(water=water, fit=fit):
                    framed = f"{lake} {fit} --size {320 + 2 * left}x{height + 2 * top}"
                    frame = self.render(f"{framed} --drop 0.01,0.99")
                    inside = np.s_[top : top + height, left : left + 320]
                    self.assertLess(distance(frame[inside], alone), 0.1)
                    stirred = changed(frame, self.render(f"{framed} --breeze 0 --rain 0"))
                    stirred[inside] = False
                    self.assertFalse(stirred.any())

    def test_no_surround_gets_into_a_lake_whose_edge_splits_a_pixel(self) -> None:
        save(plain(320, 200, (200, 200, 200)), self.folder / "grey.png")
        lake = f"grey.png --horizon 0.3 --fit whole --breeze 1 --highlights 0 {QUICK}"
        for size in "300x300", "204x301", "333x97", "101x300":
            frame = self.render(f"{lake} --size {size}")
            picture = frame[..., 0] > 150
            self.assertTrue((picture == np.outer(picture.any(1), picture.any(0))).all(), size)
            self.assertLessEqual(np.ptp(frame[picture]), 1, size)

    def test_a_flood_mirrors_what_the_crop_leaves_out(self) -> None:
        still = f"lake.png --horizon 0.6 --flood --breeze 0 {QUICK}"
        whole, cropped = self.render(still), self.render(f"{still} --size 320x70 --focus 0.5,1")
        self.assertLess(distance(cropped, whole[130:]), 1)

    def test_in_3d_a_lake_keeps_its_size_and_has_nothing_of_the_pool(self) -> None:
        bank = f"lake.png --horizon 0.6 --mode 3d {QUICK}"
        frame = self.render(bank)
        self.assertEqual(frame.shape, self.photo.shape)
        pool = "--ball=off --waves corner --wave-height 2 --wireframe"
        self.assertFalse(changed(self.render(f"{bank} {pool}"), frame).any())
        self.assert_refuses(f"render {bank} -o lake.obj", 1, "--horizon off")

    def test_a_lake_that_cannot_be_is_refused_by_its_cause(self) -> None:
        sky_only = plain(32, 20, (0, 0, 0))
        sky_only[:8] = 255
        save(sky_only, self.folder / "mask.png")
        for options, status, cause in (
            ("--horizon 1.3", 2, "give 0.01 to 1, or auto"),
            ("--horizon 0", 2, "give 0.01 to 1, or auto"),
            ("--horizon atuo", 2, "auto"),
            ("--horizon 0.6 --size 320x50 --focus 0.5,0", 1, "the crop leaves"),
            ("--horizon 1", 1, "no water"),
            ("--horizon 0.6 --mask mask.png", 1, "the mask leaves no water"),
            ("--horizon 0.6 --look classic", 1, "classic look"),
        ):
            self.assert_refuses(f"render lake.png {options} -o out.png", status, cause)
