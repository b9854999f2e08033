"""Videos and animations under the water of `ripple render`."""

from pathlib import Path

import numpy as np

from support.clips import (
    CALM,
    CLIP_ENDINGS,
    TONE,
    colour_of,
    decoded,
    distance,
    h264,
    heard,
    make_animation,
    make_video,
    moving,
    pitch,
    seconds,
    streams,
    turn,
)
from support.encoders import png_chunk
from support.pictures import Pixels, raw_frames
from support.program import ProgramTest


class Video(ProgramTest):
    def assert_same_frames(self, source: Path, out: Path) -> None:
        given, made = decoded(source), decoded(out)
        self.assertLess(distance(made, given), 3)
        nearest = [np.argmin([distance(frame, other) for other in given]) for frame in made]
        self.assertEqual(nearest, list(range(len(given))))

    def test_size_length_rate_and_sound_are_kept(self) -> None:
        for name, rate, codecs, out_name, sound in (
            ("a.mp4", "30000/1001", "-c:a aac", "out.mp4", "aac"),
            ("b.mp4", "12/1", "-c:a aac", "out.webm", "opus"),
            ("c.webm", "24/1", "-c:a libopus -cpu-used 5", "out.mp4", "aac"),
            ("d.webm", "12/1", "-c:a libopus -cpu-used 5", "out.webm", "opus"),
            ("e.mkv", "24000/1001", "-c:a flac", "out.mp4", "aac"),
            ("f.avi", "25/1", "-c:a pcm_s16le -q:v 2", "out.mp4", "aac"),
            ("g.ts", "25/1", f"{h264()} -c:a aac", "out.mp4", "aac"),
        ):
            with self.subTest(name):
                source, out = self.folder / name, self.folder / out_name
                make_video(source, f"{moving(rate=rate)} {TONE} -pix_fmt yuv420p {codecs}")
                self.succeed(f"render {name} {CALM} -o {out_name}")
                self.assert_same_frames(source, out)
                self.assertEqual(streams(out, "v")[0]["r_frame_rate"], rate)
                self.assertAlmostEqual(seconds(out), seconds(source), delta=0.05)
                self.assertEqual([s["codec_name"] for s in streams(out, "a")], [sound])
                self.assertAlmostEqual(pitch(out), 440, delta=2)

    def test_a_turned_video_stays_upright(self) -> None:
        flat, turned = self.folder / "flat.mp4", self.folder / "turned.mp4"
        make_video(flat, f"{moving()} -pix_fmt yuv420p")
        for degrees, shape in (90, (64, 48)), (180, (48, 64)), (270, (64, 48)):
            with self.subTest(degrees):
                turn(flat, turned, degrees)
                self.succeed(f"render turned.mp4 {CALM} -o out.mp4")
                self.assertEqual(decoded(self.folder / "out.mp4").shape[1:3], shape)
                self.assert_same_frames(turned, self.folder / "out.mp4")
                self.assertEqual(streams(self.folder / "out.mp4", "a"), [])

    def test_wide_pixels_become_square(self) -> None:
        make_video(self.folder / "in.mp4", f"{moving()} -vf setsar=3/2 -pix_fmt yuv420p")
        self.assertEqual(self.render(f"in.mp4 {CALM}").shape, (48, 96, 3))

    def test_an_uneven_rate_keeps_its_length(self) -> None:
        for name in ("in.mp4", "in.mkv", "in.webm"):
            with self.subTest(name):
                gaps = r"-vf select=not(between(n\,3\,14)) -fps_mode vfr -pix_fmt yuv420p"
                make_video(self.folder / name, f"{moving(rate='20')} {gaps}")
                self.succeed(f"render {name} {CALM} -o out.mp4")
                self.assertAlmostEqual(seconds(self.folder / "out.mp4"), 1, delta=0.06)

    def test_a_set_length_cuts_or_repeats_picture_and_sound(self) -> None:
        source, out = self.folder / "in.mp4", self.folder / "out.mp4"
        make_video(source, f"{moving()} {TONE} -pix_fmt yuv420p")
        given = decoded(source)
        for length, count in (0.5, 6), (2.5, 30):
            self.succeed(f"render in.mp4 {CALM} --seconds {length} -o out.mp4")
            self.assertLess(distance(decoded(out), given[np.arange(count) % 12]), 3)
            self.assertAlmostEqual(float(streams(out, "a")[0]["duration"]), length, delta=0.05)

    def make_counting(self, name: str, sound: str) -> None:
        """Eight seconds, in which frame N has the grey 6 N."""
        greys = "color=s=32x32:r=4:d=8,format=gbrp,geq=r=N*6:g=N*6:b=N*6"
        make_video(self.folder / name, f"-f lavfi -i {greys} {sound} -g 8 -pix_fmt yuv420p")

    def play(self, scene: str, out: str) -> list[int]:
        """The numbers of the counting frames in a scene's clip, at two frames a second."""
        (self.folder / "take.ripple").write_text(scene.replace(", ", "\n"))
        self.succeed(f"render take.ripple {CALM} --fps 2 -o {out}")
        return [round(frame.mean() / 6) for frame in decoded(self.folder / out)]

    def test_after_a_seek_picture_and_sound_stop_in_a_pause(self) -> None:
        self.make_counting("a.mp4", "-f lavfi -i aevalsrc=sin(2000*t)*gte(t\\,7):d=8")
        self.make_counting("b.mkv", "-f lavfi -i aevalsrc=sin(2000*t)*gte(t\\,0.5):d=1")
        scene = (
            "picture=a.mp4, seconds=6, seek=806.5, at=1, paused=on, at=2, paused=off, "
            "at=3.5, picture=b.mkv, at=5, picture=a.mp4, seek=7, at=5.5, seek=1"
        )
        for out in "out.mp4", "out.webm":
            self.assertEqual(self.play(scene, out), [26, 28, 30, 30, 30, 0, 2, 0, 2, 4, 28, 4])
            self.assertEqual(heard(self.folder / out), ".#..#...#.#.")

    def test_after_a_seek_the_sound_waits_and_repeats_with_the_picture(self) -> None:
        self.make_counting("a.mp4", "-f lavfi -i aevalsrc=sin(2000*t)*lt(t\\,0.5):d=3")
        scene = "picture=a.mp4, seconds=10, start=0.5, paused=on, seek=0, at=1.5, paused=off"
        self.assertEqual(self.play(scene, "out.mp4"), [0, 0, *range(0, 32, 2), 0, 2])
        self.assertEqual(heard(self.folder / "out.mp4"), "..#...............#.")

    def test_an_old_recording_plays_its_video_on_through_a_pause(self) -> None:
        self.make_counting("a.mp4", "")
        scene = "version=2, picture=a.mp4, tint=0, seconds=2, restart=9, at=0.5, paused=on"
        self.assertEqual(self.play(scene, "out.mp4"), [0, 2, 4, 6])

    def test_it_rains_on_a_video_in_both_views(self) -> None:
        make_video(self.folder / "in.mp4", f"{moving()} -pix_fmt yuv420p")

        def frames(options: str) -> Pixels:
            return raw_frames(self.succeed(f"render in.mp4 {options} --format raw -o -"), 64, 48)

        calm = "--seconds 3 --breeze 0"
        self.assertGreater(distance(frames(f"{calm} --rain 3"), frames(calm)), 0)
        greens = frames("--mode 3d --paused")[..., 1].mean(axis=(1, 2))
        self.assertTrue((np.diff(greens) > 0).all(), greens)

    def test_animations_play_at_their_own_pace_and_repeat(self) -> None:
        for name in ("in.gif", "in.webp", "in.png"):
            with self.subTest(name):
                make_animation(self.folder / name, (100, 300, 200))
                for length, rounds in ("", 1), ("--seconds 1.8", 3):
                    self.succeed(f"render {name} {CALM} --fps 10 {length} -o out.mp4")
                    shown = [colour_of(frame) for frame in decoded(self.folder / "out.mp4")]
                    self.assertEqual(shown, [0, 1, 1, 1, 2, 2] * rounds)

    def test_an_apng_may_start_with_long_chunks(self) -> None:
        path = self.folder / "in.png"
        make_animation(path, (100, 100, 100))
        data = path.read_bytes()
        path.write_bytes(data[:33] + png_chunk(b"tEXt", b"Comment\0" + b"IDAT" * 20000) + data[33:])
        self.succeed(f"render in.png {CALM} -o out.mp4 --fps 10")
        self.assertEqual([colour_of(f) for f in decoded(self.folder / "out.mp4")], [0, 1, 2])

    def test_no_metadata_of_the_source_comes_through(self) -> None:
        tags = self.scratch / "tags"
        chapter = "[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=5\ntitle=PRIVATE\n"
        tags.write_text(f";FFMETADATA1\ntitle=PRIVATE\ncomment=PRIVATE\n{chapter}")
        named = "-metadata:s title=PRIVATE -metadata:s handler_name=PRIVATE -pix_fmt yuv420p"
        for name, sound in ("in.mp4", "aac"), ("in.mkv", "libopus"):
            make_video(self.folder / name, f"{moving()} {TONE} -i {tags} {named} -c:a {sound}")
            self.assertIn(b"PRIVATE", (self.folder / name).read_bytes())
            for ending in CLIP_ENDINGS:
                with self.subTest(name, ending=ending):
                    self.succeed(f"render {name} {CALM} --loop=off -o out.{ending}")
                    self.assertNotIn(b"PRIVATE", (self.folder / f"out.{ending}").read_bytes())

    def test_what_cannot_be_played_is_refused(self) -> None:
        make_video(self.folder / "sound.mp4", TONE)
        make_video(self.folder / "whole.mp4", moving())
        (self.folder / "cut.mp4").write_bytes((self.folder / "whole.mp4").read_bytes()[:600])
        for name in ("sound.mp4", "cut.mp4"):
            self.assert_refuses(f"render {name} -o out.mp4", 1, f"'{name}'")
