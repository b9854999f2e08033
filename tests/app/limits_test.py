"""What is past a limit is refused at once, with too little memory or time to have tried it."""

import resource
import signal
import struct
import zlib

from support.pictures import save, speckled
from support.program import ProgramTest, finish

DATA_BYTES = 100 << 20
PROCESSOR_SECONDS = 2


def confine_memory() -> None:
    """Cap the memory that the process may write."""
    resource.setrlimit(resource.RLIMIT_DATA, (DATA_BYTES, DATA_BYTES))


def confine() -> None:
    """Cap its processor time too."""
    confine_memory()
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))


def chunk(name: bytes, body: bytes) -> bytes:
    """One chunk of a PNG."""
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


class Limits(ProgramTest):
    """Each refusal names its limit, and what is within the limits has a bounded cost."""

    def assert_refused(self, arguments: str, status: int, limit: str) -> None:
        result = finish(self.start(f"render {arguments} -o out.png", prepare=confine))
        self.assert_failed(result, status, limit)

    def test_options(self) -> None:
        for option, limit in (
            ("--size 8193x8192", "8192"),
            ("--detail 2049", "2048"),
            ("--detail 31", "32"),
            ("--mesh 513", "512"),
            ("--damping 13", "12"),
            ("--rain 10001", "10000"),
        ):
            with self.subTest(option):
                self.assert_refused(option, 2, limit)

    def test_a_huge_picture(self) -> None:
        header = chunk(b"IHDR", struct.pack(">2I5B", 20000, 20000, 8, 2, 0, 0, 0))
        body = chunk(b"IDAT", zlib.compress(b"\0")) + chunk(b"IEND", b"")
        (self.folder / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + body)
        self.assert_refused("huge.png", 1, "256")

    def test_a_huge_scene(self) -> None:
        with open(self.folder / "huge.ripple", "wb") as scene:
            scene.truncate((64 << 20) + 1)
        self.assert_refused("huge.ripple", 1, "64 MB")

    def test_a_long_wait_needs_no_more_memory_shows_progress_and_hears_ctrl_c(self) -> None:
        drops = "--drop 0.3,0.3 --drop 0.6,0.5 --drop 0.4,0.8"
        for wait in f"--loop --frames 1 {drops} -o a.png", "--seconds 100 --rain 1 -o s%04d.png":
            options = f"--start 100000 --size 64x64 --detail 32 --threads 1 --progress {wait}"
            process = self.start(f"render {options} --drop-size 0.25", prepare=confine_memory)
            assert process.stdout
            self.assertEqual(process.stdout.readline(), b"1\n")
            process.send_signal(signal.SIGINT)
            self.assert_failed(finish(process), 1, "interrupted")

    def test_millions_of_names_are_checked_against_the_input_at_once(self) -> None:
        save(speckled(8, 8), self.folder / "s5999990.png")
        process = self.start("render s5999990.png --seconds 100000 -o s%04d.png", prepare=confine)
        self.assert_failed(finish(process), 1, "is the input file")
