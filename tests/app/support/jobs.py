"""Runs the program as a terminal's job, to see every process that it starts."""

import os
import signal
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .program import ProgramTest, Variables, environment


def members(leader: int) -> list[int]:
    """The live processes of a job, whatever group they have moved to."""
    found = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(FileNotFoundError, ProcessLookupError):
            fields = Path(f"/proc/{name}/stat").read_text().rpartition(")")[2].split()
            if int(fields[3]) == leader and fields[0] != "Z":
                found.append(int(name))
    return found


def resident_megabytes(leader: int) -> float:
    """The memory that a whole job holds."""
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in members(leader))
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def end_job(process: "subprocess.Popen[bytes]") -> None:
    """Kill what is left of a job."""
    with process:
        for pid in members(process.pid):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)


class JobTest(ProgramTest):
    """For names with spaces, stand-ins for ffmpeg and counting processes."""

    def launch(
        self,
        *words: str,
        variables: Variables | None = None,
        prepare: Callable[[], None] | None = None,
    ) -> "subprocess.Popen[bytes]":
        """Start `ripple render` with exactly these arguments."""
        process = subprocess.Popen(
            [str(self.program), "render", *words],
            cwd=self.folder,
            env={**environment(self.scratch), **(variables or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=prepare,
            start_new_session=True,
        )
        self.addCleanup(end_job, process)
        return process

    def stand_in(self, name: str, script: str) -> Variables:
        """Variables under which a shell script takes a program's place."""
        path = self.scratch / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return {"PATH": f"{path.parent}:{os.environ['PATH']}"}
