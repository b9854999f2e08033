"""A loop's speed and its seam once decoded, and the sizes of MP4 that phones play."""

import numpy as np

from support.clips import CALM, CLIP_ENDINGS, decoded, make_video, offers, steps, streams
from support.pictures import Pixels, raw_frames
from support.program import ProgramTest, finish

VIEWS = (
    "",
    "--scene lake",
    "--scene lake --mode 3d",
    "--mode 3d --ball=off",
    "--mode 3d --ball=off --look classic",
)


class Loops(ProgramTest):
    def raw(self, options: str) -> tuple[Pixels, str]:
        command = f"render --size 64x40 --detail 32 {options} --format raw -o -"
        result = finish(self.start(command))
        self.assertEqual(result.status, 0, result.errors)
        return raw_frames(result.output, 64, 40), result.errors

    def test_a_slow_loop_keeps_its_speed_and_says_how_long_it_is(self) -> None:
        for view in VIEWS:
            with self.subTest(view):
                scene = f"{view} --speed 0.3 --fps 4"
                looped, said = self.raw(f"{scene} --seconds 2 --loop")
                self.assertIn(f"the loop lasts {len(looped) / 4:g} seconds, not 2", said)
                cut, said = self.raw(f"{scene} --frames {len(looped)}")
                self.assertEqual(said, "")
                pace = np.mean(steps(looped)) / np.mean(steps(cut)[:-1])
                self.assertAlmostEqual(pace, 1, delta=0.25)

    def test_a_loop_that_keeps_its_speed_keeps_its_length(self) -> None:
        for options, frames in ("--seconds 3", 12), ("--breeze 0 --speed 0.3 --seconds 1", 4):
            looped, said = self.raw(f"{options} --fps 4 --loop")
            self.assertEqual((len(looped), said), (frames, ""))

    def test_a_loop_grows_for_its_fish_and_refuses_food(self) -> None:
        for options, frames, note in (
            ("", 30, "the loop lasts 15 seconds, not 3, so that the fish can swim round"),
            ("--seconds 2", 16, "the loop lasts 8 seconds, not 2"),
            ("--frames 4", 4, "the fish only hover; --seconds 8 would let them swim"),
        ):
            looped, said = self.raw(f"--fish 3 --breeze 0 --fps 2 --loop {options}")
            self.assertEqual(len(looped), frames)
            self.assertIn(note, said)
        (self.folder / "fed.ripple").write_text("feed = 0.5,0.5\n")
        result = finish(self.start("render fed.ripple --fish 3 --loop --format raw -o -"))
        self.assertEqual((result.status, result.output), (1, b""))
        self.assertIn("feeding cannot loop", result.errors)

    def test_a_count_of_frames_is_kept_with_a_warning(self) -> None:
        looped, said = self.raw("--speed 0.3 --fps 4 --frames 8 --loop")
        self.assertEqual(len(looped), 8)
        self.assertIn("the water has 5.9 times its speed; --seconds 10 would keep it", said)

    def test_the_decoded_seam_is_no_larger_than_the_other_steps(self) -> None:
        for ending in CLIP_ENDINGS:
            with self.subTest(ending):
                if ending == "mp4" and not offers("encoders", "libx264"):
                    self.skipTest("OpenH264 cannot code a frame exactly")
                scene = "--scene lake --size 128x72 --detail 32 --fps 25 --seconds 3 --loop"
                self.succeed(f"render {scene} -o lake.{ending}")
                *others, seam = steps(decoded(self.folder / f"lake.{ending}"))
                self.assertLessEqual(seam, max(others))
                if ending == "mp4":  # and the jump has not just moved
                    self.assertLess(max(others), 1.5 * float(np.median(others)))

    def test_an_mp4s_scenery_is_still_across_the_seam(self) -> None:
        scene = "--scene lake --size 640x360 --detail 32 --frames 20 --loop"
        self.assertEqual(finish(self.start(f"render {scene} -o lake.mp4")).status, 0)
        hills = decoded(self.folder / "lake.mp4")[:, :160]
        self.assertLess(steps(hills)[-1], 0.15)

    def test_a_gif_is_still_across_a_seam_where_the_water_is(self) -> None:
        scene = "--breeze 0 --drop 0.3,0.3,0.3 --damping 2 --seconds 3 --fps 10 --loop"
        drawn = steps(self.raw(scene)[0])
        self.assertEqual((drawn[-1], max(drawn) > 0), (0, True))
        self.succeed(f"render --size 64x40 --detail 32 {scene} -o drop.gif")
        self.assertEqual(steps(decoded(self.folder / "drop.gif"))[-1], 0)


class Levels(ProgramTest):
    def made(self, options: str) -> tuple[str, int, str]:
        """The MP4's size and rate, its level, and what was said."""
        command = f"render {options} {CALM} --bed plain --frames 1 -o out.mp4"
        result = finish(self.start(command))
        self.assertEqual(result.status, 0, result.errors)
        (found,) = streams(self.folder / "out.mp4", "v")
        form = "{width}x{height} {r_frame_rate}".format(**found)
        return form, int(found["level"]), result.errors

    def source(self, name: str, size: str, rate: int = 1) -> str:
        make_video(self.folder / name, f"-f lavfi -i color=s={size}:r={rate} -frames:v 1")
        return name

    def test_a_photo_is_within_level_4_2(self) -> None:
        for size, options, expected in (
            ("1920x1080", "", "1920x1080 60/1"),
            ("1920x1440", "", "1712x1284 60/1"),
            ("1920x1920", "", "1488x1488 60/1"),
            ("1920x1080", "--fps 120", "1392x784 120/1"),
        ):
            with self.subTest(size, options=options):
                form, level, said = self.made(f"{self.source('in.jpg', size)} {options}")
                self.assertEqual((form, said), (expected, ""))
                self.assertLessEqual(level, 42)

    def test_a_video_keeps_its_size_up_to_level_5_2(self) -> None:
        for rate, expected in (120, "2560x1440 120/1"), (240, "1968x1108 240/1"):
            form, level, said = self.made(self.source("in.avi", "2560x1440", rate))
            self.assertEqual(form, expected)
            self.assertLessEqual(level, 52)
            self.assertIn("older phones need --size", said)

    def test_an_exact_size_passes_level_5_2_only_if_it_must(self) -> None:
        form, level, said = self.made("--size 4096x2176")
        self.assertEqual(form, "4096x2176 30/1")
        self.assertLessEqual(level, 52)
        self.assertIn("30 frames a second", said)
        form, _, said = self.made("--size 2560x1440 --fps 240")
        self.assertEqual(form, "2560x1440 240/1")
        self.assertIn("past H.264 level 5.2", said)
