"""A clip that fails leaves a message, and no file or process. Names are only names."""

import ctypes
import os
import resource
import signal
import subprocess

from support.clips import CLIP_ENDINGS, decoded, make_video, streams
from support.jobs import JobTest, members
from support.program import finish, wait_for

SHORT = "--size 96x64 --detail 32 --rain 50 --frames 12 --loop=off".split()
ENDLESS = "--size 96x64 --detail 32 --rain 50 --frames 1000000 --loop=off".split()
SOURCE = "-f lavfi -i testsrc=s=48x32:r=10:d=0.5 -f lavfi -i sine=d=0.5 -pix_fmt yuv420p"


def obey_permissions() -> None:
    """Root gives up its right to write anywhere. For anyone else this fails, and no matter."""
    drop_capability, override_permissions = 24, 1
    ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


class ClipFailures(JobTest):
    def setUp(self) -> None:
        super().setUp()
        self.outs = [f"out.{ending}" for ending in CLIP_ENDINGS]
        for name in (*self.outs, "out0.png"):
            (self.folder / name).write_text("precious")
        make_video(self.folder / "in.mp4", SOURCE)
        self.before = self.contents()

    def contents(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def assert_fails_cleanly(self, process: "subprocess.Popen[bytes]", *mentions: str) -> None:
        result = finish(process)
        self.assert_failed(result, 1, *mentions)
        self.assertEqual(result.errors.count("\n"), 1, result.errors)
        self.assertEqual(members(process.pid), [])
        self.assertEqual(self.contents(), self.before)

    def test_ctrl_c(self) -> None:
        for name in self.outs:
            with self.subTest(name):
                process = self.launch("in.mp4", *ENDLESS, "-o", name)
                wait_for("both ffmpegs", lambda: len(members(process.pid)) == 3)
                os.killpg(process.pid, signal.SIGINT)
                self.assert_fails_cleanly(process, "interrupted", name)

    def test_a_signal_to_the_program_alone(self) -> None:
        for name in ("out.gif", "out%d.png"):
            with self.subTest(name):
                process = self.launch(*ENDLESS, "-o", name)
                wait_for("drafts", lambda: len(self.files()) > len(self.before) + 2)
                process.terminate()
                self.assert_fails_cleanly(process, "interrupted", name)

    def test_ctrl_c_while_a_long_video_is_examined(self) -> None:
        process = self.launch(
            "in.mp4", "-o", "out.mp4", variables=self.stand_in("ffprobe", "exec sleep 1000")
        )
        wait_for("ffprobe", lambda: len(members(process.pid)) == 2)
        os.killpg(process.pid, signal.SIGINT)
        self.assert_fails_cleanly(process, "interrupted")

    def test_a_full_disk(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        for name in (*self.outs, "out%d.png"):
            with self.subTest(name):
                process = self.launch(*SHORT, "-o", name, prepare=limit_files)
                self.assert_fails_cleanly(process, name.replace("%d", "0"), "File too large")

    def test_a_missing_or_unwritable_folder(self) -> None:
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o755)
        for name in (*self.outs, "out%d.png"):
            with self.subTest(name):
                process = self.launch(*SHORT, "-o", f"nowhere/{name}")
                self.assert_fails_cleanly(process, "nowhere/out", "make its folder")
                process = self.launch(*SHORT, "-o", name, prepare=obey_permissions)
                self.assert_fails_cleanly(process, "Permission denied")

    def test_an_ffmpeg_that_dies(self) -> None:
        for script, length, reason in (
            ("echo 'Unknown encoder' >&2; exit 1", ENDLESS, "Unknown encoder"),
            ("printf 'A notice\\n[error] No room\\n' >&2; exit 1", ENDLESS, "stopped: No room"),
            ("cat >/dev/null; echo 'Error writing trailer' >&2", SHORT, "Error writing trailer"),
            ("head -c 50000 >/dev/null; kill -9 $$", ENDLESS, "killed"),
            ("exit 0", ENDLESS, "before the last frame"),
            ("cat >/dev/null; exit 1", SHORT, "ffmpeg stopped"),
        ):
            for name in ("out.mp4", "out.gif"):
                with self.subTest(script=script, name=name):
                    variables = self.stand_in("ffmpeg", script)
                    process = self.launch(*length, "-o", name, variables=variables)
                    self.assert_fails_cleanly(process, name, reason)

    def test_without_ffmpeg_only_clips_and_video_fail(self) -> None:
        bare = {"PATH": str(self.scratch / "empty")}
        for words in (*(("-o", name) for name in self.outs), ("in.mp4", "-o", "out0.png")):
            with self.subTest(words):
                process = self.launch(*SHORT, *words, variables=bare)
                self.assert_fails_cleanly(process, "apt install ffmpeg")
        for out in ("a.png", "a.jpg", "a%d.png", "a.raw --format raw"):
            self.succeed(f"render --size 8x8 --frames 2 -o {out}", bare)
        made = set(self.files()) - set(self.before)
        self.assertEqual(made, {"a.png", "a.jpg", "a0.png", "a1.png", "a.raw"})

    def test_out_is_never_the_input(self) -> None:
        (self.folder / "soft.mp4").symlink_to("in.mp4")
        os.link(self.folder / "in.mp4", self.folder / "hard.mp4")
        self.succeed("render --size 8x8 --frames 1 -o n2.png")
        self.before = self.contents()
        for name in ("in.mp4", "./in.mp4", "soft.mp4", "hard.mp4"):
            self.assert_fails_cleanly(self.launch("in.mp4", "-o", name), "is the input")
        self.assert_fails_cleanly(self.launch("n2.png", "-o", "n%d.png"), "is the input")

    def test_awkward_names_are_just_names(self) -> None:
        for stem in ("-y", "pipe:1", "concat:a|b", "50%d %s%n", "it's \"so\" $(touch x); é"):
            with self.subTest(stem):
                (self.folder / f"{stem}.mov").write_bytes(self.before["in.mp4"])
                (self.folder / stem).mkdir()
                outs = (f"{stem}.mp4", f"{stem}/{stem}.gif")
                for out in outs:
                    process = self.launch("--loop=off", "-o", out, "--", f"{stem}.mov")
                    self.assertEqual(finish(process), (0, b"", ""))
                    self.assertEqual(decoded(self.folder / out).shape[1:], (32, 48, 3))
                self.assertEqual(len(streams(self.folder / outs[0], "a")), 1)
                made = {stem, f"{stem}.mov", outs[0]}
                self.assertEqual(set(self.files()) - set(self.before), made)
                self.before |= dict.fromkeys(made, b"")

    def test_a_playlist_opens_nothing_else(self) -> None:
        make_video(self.folder / "other.ts", SOURCE)
        hls = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n#EXT-X-ENDLIST\n"
        concat = "ffconcat version 1.0\nfile other.ts\n"
        # With a G at these two places, the start of a file passes for a transport stream.
        disguised = "#EXTG".ljust(196, "#") + "G\n"
        for text in (hls, concat, disguised + hls):
            (self.folder / "list.mp4").write_text(text)
            self.before = self.contents()
            self.assert_fails_cleanly(self.launch("list.mp4", "-o", "out.mp4"), "list.mp4")

    def test_ffmpeg_refuses_a_video_that_has_become_a_playlist(self) -> None:
        playlist = self.scratch / "playlist"
        playlist.write_text("ffconcat version 1.0\nfile other.mp4\n")
        (self.folder / "other.mp4").write_bytes(self.before["in.mp4"])
        self.before = self.contents() | {"in.mp4": playlist.read_bytes()}
        swap = f'cp "{playlist}" in.mp4; PATH="${{PATH#*:}}" exec ffmpeg "$@"'
        process = self.launch("in.mp4", "-o", "out0.png", variables=self.stand_in("ffmpeg", swap))
        self.assert_fails_cleanly(process, "cannot play 'in.mp4'")
