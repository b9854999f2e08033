"""Each failure's message and exit status, and what a failed write leaves behind."""

import os
import re
import resource
import signal

from support.pictures import save, speckled
from support.program import PATIENCE, ProgramTest, finish, is_asleep, processor_ticks, wait_for

ENDLESS = "render photo.png --frames 100000000"


class Failures(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        save(speckled(320, 200), self.folder / "photo.png")

    def test_help_and_version(self) -> None:
        self.assertRegex(self.succeed("--version").decode(), r"\Aripple \d+\.\d+\.\d+\n\Z")
        short, whole = (self.succeed(flag).decode() for flag in ("--help", "--help=all"))
        self.assertLess(len(short.splitlines()), 24)  # the prompt takes the last line
        self.assertIn("ripple --help=all", short)
        self.assertLessEqual(max(map(len, (short + whole).splitlines())), 80)
        listed = set(re.findall(r"^  --([a-z-]+)", whole, re.MULTILINE))
        promised = """mode look size frames seconds fps drop rain seed damping speed detail tint
            waves mesh wireframe threads simd format"""
        self.assertLessEqual(set(promised.split()), listed)

    def test_life_is_refused_where_it_cannot_show(self) -> None:
        for flags, place in (
            ("--fish 3 --look classic", "the classic look"),
            ("--fish 3 --contrast", "high contrast"),
            ("--lilies 3 photo.png --horizon 0.5", "a lake"),
            ("--lilies 3 --scene double-slit", "a tank"),
        ):
            self.assert_refuses(f"render {flags} -o out.png", 1, flags.split()[0], place)

    def test_wrong_usage_is_status_2(self) -> None:
        for arguments, *mentions in (
            ("--size 8193x10", "--size", "8192"),
            ("--size big", "--size", "WxH"),
            ("--detail 31", "--detail", "32 to 2048"),
            ("--mesh 513", "--mesh", "2 to 512"),
            ("--damping 13", "--damping", "1 to 12"),
            ("--rain 10001", "--rain", "10000"),
            ("--frames 0", "--frames"),
            ("--fps 0", "--fps"),
            ("--drop 0.5", "--drop", "X,Y"),
            ("--waves choppy", "--waves", "corner"),
            ("--colour red", "--colour", "--help"),
        ):
            with self.subTest(arguments):
                self.assert_refuses(f"render -o out.png {arguments}", 2, *mentions)
                self.assert_refuses(arguments, 2, *mentions)
        self.assert_refuses("render", 2, "-o")
        self.assert_refuses("render -o out.xyz", 2, "out.xyz", ".png", "--format")

    def test_a_bad_picture_is_status_1(self) -> None:
        (self.folder / "words.png").write_text("not a picture")
        (self.folder / "empty.jpg").touch()
        (self.folder / "cut.png").write_bytes((self.folder / "photo.png").read_bytes()[:30])
        for name in ("missing.png", "words.png", "empty.jpg", "cut.png"):
            with self.subTest(name):
                self.assert_refuses(f"render {name} -o out.png", 1, f"'{name}'")
                self.assert_refuses(name, 1, f"'{name}'")

    def test_a_bad_place_to_write_is_status_1(self) -> None:
        (self.folder / "folder.png").mkdir()
        original = (self.folder / "photo.png").read_bytes()
        self.assert_refuses(f"{ENDLESS} -o nowhere/out.png", 1, "nowhere/out.png", "folder")
        self.assert_refuses(f"{ENDLESS} -o folder.png", 1, "folder.png", "is a folder")
        self.assert_refuses("render photo.png -o ./photo.png", 1, "photo.png", "input")
        self.assertEqual((self.folder / "photo.png").read_bytes(), original)

    def test_with_no_display_the_window_points_to_render(self) -> None:
        self.assert_refuses("", 1, "no display", "ripple render")

    def test_frames_are_not_poured_into_a_terminal(self) -> None:
        ends = os.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        process = self.start("render photo.png --size 2x2 --format raw -o -", output=ends[1])
        self.assert_failed(finish(process), 1, "terminal", "pipe")

    def test_a_failed_write_leaves_out_as_it_was(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

        for name, options in (
            ("out.png", ""),
            ("out.jpg", ""),
            ("out.obj", ""),
            ("out.raw", "--format raw"),
            ("out.bin", "--format heights"),
        ):
            with self.subTest(name):
                (self.folder / name).write_text("precious")
                before = self.files()
                process = self.start(f"render photo.png -o {name} {options}", prepare=limit_files)
                self.assert_failed(finish(process), 1, name, "free some space")
                self.assertEqual((self.folder / name).read_text(), "precious")
                self.assertEqual(self.files(), before)

    def test_an_interrupted_write_leaves_out_as_it_was(self) -> None:
        for number, name, options in (
            (signal.SIGINT, "out.raw", "--format raw --size 8x8"),
            (signal.SIGTERM, "out.png", "--mode 3d --size 8x8"),
            (signal.SIGHUP, "out.png", ""),
        ):
            with self.subTest(number):
                (self.folder / name).write_text("precious")
                before = self.files()
                process = self.start(f"{ENDLESS} -o {name} {options}")
                wait_for("the draft", lambda: self.files() != before)
                process.send_signal(number)
                self.assert_failed(finish(process), 1, "interrupted", name)
                self.assertEqual((self.folder / name).read_text(), "precious")
                self.assertEqual(self.files(), before)

    def test_an_interrupt_is_heard_between_frames_that_are_hours_apart(self) -> None:
        slow = "--fps 0.01 --speed 100 --detail 2048 --format heights -o out"
        process = self.start(f"{ENDLESS} {slow}")
        first_frame = 3277 * 2048 * 2 - 65536  # bytes, less what a buffer may hold back
        wait_for(
            "the first frame",
            lambda: any(path.stat().st_size > first_frame for path in self.folder.iterdir()),
        )
        ticks = processor_ticks(process.pid)
        wait_for("work on the second", lambda: processor_ticks(process.pid) > ticks + 5)
        process.send_signal(signal.SIGINT)
        self.assert_failed(finish(process), 1, "interrupted")

    def test_one_interrupt_ends_a_write_to_a_stuck_pipe(self) -> None:
        process = self.start(f"{ENDLESS} --threads 1 --format raw -o -")
        assert process.stdout
        process.stdout.read(1)
        wait_for("the pipe to fill", lambda: is_asleep(process.pid))
        process.send_signal(signal.SIGINT)
        process.wait(PATIENCE)
        self.assert_failed(finish(process), 1, "interrupted")

    def test_a_reader_that_leaves_is_a_failure_and_not_a_crash(self) -> None:
        reader, writer = os.pipe()
        process = self.start(f"{ENDLESS} --format raw -o -", output=writer)
        os.close(writer)
        os.close(reader)
        self.assert_failed(finish(process), 1, "standard output", "has stopped")
