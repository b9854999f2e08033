"""An ffmpeg that is old, lacks an encoder or is slow to answer, and one that we leave behind."""

import os
import signal
import time

from support.clips import make_video, moving
from support.jobs import JobTest, members
from support.program import finish, wait_for

SCENE = "--size 320x200 --detail 32 --loop=off".split()


class ClipPrograms(JobTest):
    def test_an_old_ffprobe_is_blamed_and_not_the_video(self) -> None:
        make_video(self.folder / "in.mp4", moving())
        old = """[ "$1" = -version ] && exec echo 'libavformat    58. 76.100 / 58. 76.100'
            echo "No match for section 'stream_side_data'" >&2; exit 1"""
        result = finish(self.start("render in.mp4 -o a.png", self.stand_in("ffprobe", old)))
        self.assert_failed(result, 1, "ffmpeg 5.1 or later")
        self.assertNotIn("save it again", result.errors)

    def test_a_missing_encoder_is_named_with_a_way_out(self) -> None:
        lean = self.stand_in("ffmpeg", 'PATH="${PATH#*:}" ffmpeg "$@" | grep -v " lib"')
        for out, *mentions in (
            ("a.mp4", "libx264", ".webm"),
            ("a.webm", "libvpx-vp9", ".mp4"),
            ("a.webp", "libwebp", ".gif"),
        ):
            result = finish(self.launch(*SCENE, "-o", out, variables=lean))
            self.assert_failed(result, 1, out, *mentions)
            self.assertEqual(self.files(), [])

    def test_a_busy_ffmpeg_neither_delays_ctrl_c_nor_outlives_us(self) -> None:
        make_video(self.folder / "in.mp4", moving())
        mark = self.scratch / "busy"
        for stage, first, words in (
            ("encoding", "head -c 1", ("--frames", "9", "-o", "a.gif")),
            ("finishing", "cat", ("--frames", "1", "-o", "a.gif")),
            ("decoding", "true", ("in.mp4", "-o", "a.png")),
        ):
            deaf = f"trap '' INT; {first} >/dev/null; sleep 0.2; : >{mark}; exec sleep 60"
            for number in (signal.SIGINT, signal.SIGKILL):
                with self.subTest(stage=stage, signal=number):
                    mark.unlink(missing_ok=True)
                    process = self.launch(*SCENE, *words, variables=self.stand_in("ffmpeg", deaf))
                    wait_for("ffmpeg", mark.exists)
                    began = time.monotonic()
                    os.kill(process.pid, number)
                    result = finish(process)
                    wait_for("ffmpeg's end", lambda: not members(process.pid))
                    self.assertLess(time.monotonic() - began, 1)
                    if number == signal.SIGINT:
                        self.assert_failed(result, 1, "interrupted")
