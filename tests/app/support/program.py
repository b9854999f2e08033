"""Runs the program that $RIPPLE names, in a folder and a home of its own, with no display."""

import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from .pictures import Pixels, load

PATIENCE = 90.0  # seconds; only a failing test waits this long
POLL_INTERVAL = 0.02
SANITIZERS = ("ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS")
INHERITED = ("PATH", "LD_LIBRARY_PATH", "MESA_SHADER_CACHE_DIR", *SANITIZERS)
XDG_FOLDERS = ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME", "RUNTIME_DIR")

Found = TypeVar("Found")
Variables = Mapping[str, str]


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    """Poll until `look` gives something other than None or False, and return that."""
    deadline = time.monotonic() + PATIENCE
    while (found := look()) is None or found is False:
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(POLL_INTERVAL)
    return found


def environment(parent: Path) -> dict[str, str]:
    """Variables with a new, empty home under `parent`, and nothing of the user's desktop."""
    home = Path(tempfile.mkdtemp(dir=parent))
    variables = {name: os.environ[name] for name in INHERITED if name in os.environ}
    for name in XDG_FOLDERS:
        (home / name).mkdir(mode=0o700)
        variables[f"XDG_{name}"] = str(home / name)
    # An address that leads nowhere keeps SDL from starting a message bus that outlives the test.
    return variables | {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


def thread_facts(pid: int, name: str) -> list[str]:
    """One of /proc's files for each thread. A thread may end while they are read."""
    facts = []
    for thread in os.listdir(f"/proc/{pid}/task"):
        with suppress(FileNotFoundError, ProcessLookupError):
            facts.append(Path(f"/proc/{pid}/task/{thread}/{name}").read_text())
    return facts


def is_asleep(pid: int) -> bool:
    """Whether every thread is blocked. A thread that waits its turn on a busy machine is not."""
    return all(stat.rpartition(")")[2].split()[0] == "S" for stat in thread_facts(pid, "stat"))


def processor_ticks(pid: int) -> int:
    """The processor time that a process has used, in hundredths of a second."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12])


def stop(process: "subprocess.Popen[bytes]") -> None:
    """Kill a process if it still runs, and close its pipes."""
    with process:
        process.kill()


class Result(NamedTuple):
    """A finished run."""

    status: int
    output: bytes
    errors: str


def finish(process: "subprocess.Popen[bytes]") -> Result:
    """Wait for a process to end."""
    output, errors = process.communicate(timeout=PATIENCE)
    return Result(process.returncode, output or b"", (errors or b"").decode(errors="replace"))


class ProgramTest(unittest.TestCase):
    """Gives each test an empty `folder`, in which the program runs. Arguments split at spaces."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="ripple-test-")
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.folder = self.scratch / "work"
        self.folder.mkdir()
        self.program = Path(os.environ["RIPPLE"]).resolve()

    def start(
        self,
        arguments: str,
        variables: Variables | None = None,
        output: int = subprocess.PIPE,
        errors: int = subprocess.PIPE,
        prepare: Callable[[], None] | None = None,
    ) -> "subprocess.Popen[bytes]":
        """Start the program, after calling `prepare` in its process. It ends with the test."""
        process = subprocess.Popen(
            [str(self.program), *arguments.split()],
            cwd=self.folder,
            env={**environment(self.scratch), **(variables or {})},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            preexec_fn=prepare,
        )
        self.addCleanup(stop, process)
        return process

    def succeed(self, arguments: str, variables: Variables | None = None) -> bytes:
        """Run to the end, expect status 0, and return the standard output."""
        result = finish(self.start(arguments, variables))
        self.assertEqual(result.status, 0, result.errors)
        return result.output

    def assert_failed(self, result: Result, status: int, *mentions: str) -> None:
        """The run ended with this status and a message that has each of these in it."""
        self.assertEqual(result.status, status, result.errors)
        for mention in ("ripple: ", *mentions):
            self.assertIn(mention, result.errors)

    def assert_refuses(self, arguments: str, status: int, *mentions: str) -> None:
        """As assert_failed, and the run writes nothing."""
        before = self.files()
        result = finish(self.start(arguments))
        self.assert_failed(result, status, *mentions)
        self.assertEqual((result.output, self.files()), (b"", before))

    def render(self, arguments: str) -> Pixels:
        """The picture that `ripple render` makes."""
        self.succeed(f"render {arguments} -o rendered.png")
        return load(self.folder / "rendered.png")

    def files(self) -> list[str]:
        """The names in the folder, hidden ones included."""
        return sorted(path.name for path in self.folder.iterdir())
