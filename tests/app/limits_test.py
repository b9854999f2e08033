"""What is past a limit is refused at once, with too little memory or time to have tried it."""

import resource
import struct
import zlib

from support.program import ProgramTest, finish

DATA_BYTES = 100 << 20
PROCESSOR_SECONDS = 2


def confine() -> None:
    """Cap the memory that the process may write, and its processor time."""
    resource.setrlimit(resource.RLIMIT_DATA, (DATA_BYTES, DATA_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))


def chunk(name: bytes, body: bytes) -> bytes:
    """One chunk of a PNG."""
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


class Limits(ProgramTest):
    """Each refusal names its limit."""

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
