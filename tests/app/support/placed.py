"""The program where it takes no focus: on monitors, behind everything, or inside a host."""

import os
import re
import subprocess
import time
from collections.abc import Callable

import numpy as np

from .desktop import SCREEN, Desktop, parse_xwd
from .pictures import Pixels, changed, save, speckled
from .program import ProgramTest, Variables, processor_ticks, stop, wait_for

CALM = "photo.png --tint 0 --breeze 0 --drop -1,-1"
# Slow enough to draw that is_busy sees it on any machine.
BUSY = "photo.png --breeze 0.5 --simd scalar"
CALM_SCENE = "[ripple]\nversion = 1\n[settings]\npicture = photo.png\ntint = 0\n"
# Left, top, width and height: one lying and one standing.
MONITORS = ((0, 0, 640, 400), (640, 0, 384, 768))


class PlacedTest(ProgramTest):
    """Each test has a desktop of its own, and a photo."""

    is_managed = True

    def setUp(self) -> None:
        super().setUp()
        self.desktop = Desktop(is_managed=self.is_managed)
        self.addCleanup(self.desktop.close)
        self.desktop.tool("xdotool mousemove 0 0")
        save(speckled(8, 6).repeat(64, axis=0).repeat(64, axis=1), self.folder / "photo.png")

    def plug(self, name: str, place: tuple[int, int, int, int]) -> None:
        """Add a monitor. The one named A takes the place of the whole screen, and * is primary."""
        left, top, width, height = place
        output = "screen" if name == "A" else "none"
        shape = f"{width}/{width}x{height}/{height}+{left}+{top}"
        self.desktop.tool(f"xrandr --setmonitor {name} {shape} {output}")

    def split_screen(self) -> None:
        """Make two monitors of it."""
        self.plug("A", MONITORS[0])
        self.plug("B", MONITORS[1])
        self.desktop.tool("openbox --restart")
        time.sleep(0.5)

    def show(self, arguments: str, variables: Variables | None = None) -> "subprocess.Popen[bytes]":
        """Start the program on the desktop."""
        return self.start(arguments, {"DISPLAY": self.desktop.display, **(variables or {})})

    def other(self, command: str) -> "subprocess.Popen[bytes]":
        """Start another program on the desktop. It ends with the test."""
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(
            command.split(), env=self.desktop.variables, stdout=quiet, stderr=quiet
        )
        self.addCleanup(stop, process)
        return process

    def plain_window(self, options: str = "") -> tuple["subprocess.Popen[bytes]", int]:
        """Another program's window of 300x200 pixels, and its id. The options are xlogo's."""
        process = self.other(f"xlogo -title Host -geometry 300x200+50+50 -bw 0 {options}")
        search = "xdotool search --onlyvisible --name ^Host$"
        found = wait_for("its window", lambda: self.desktop.tool(search, check=False) or None)
        return process, int(found)

    def corner_of(self, window: int) -> tuple[int, int]:
        """Where a window's inside begins."""
        facts = self.desktop.tool(f"xwininfo -id {window}").decode()
        left, top = re.findall(r"Absolute.*: +(-?\d+)", facts)
        return int(left), int(top)

    def screen(self) -> Pixels:
        """All that the screen shows."""
        # A dump fails if a window goes meanwhile.
        dump = wait_for("a dump", lambda: self.desktop.tool("xwd -silent -root", False) or None)
        return parse_xwd(dump)

    def until(self, what: str, holds: Callable[[], object]) -> None:
        """As wait_for, but numpy's False is false too."""
        wait_for(what, lambda: bool(holds()))

    def until_shown(self, place: tuple[int, int, int, int] = (0, 0, *SCREEN)) -> Pixels:
        """Wait until this part of the screen is the calm photo, fitted to it, and return that."""
        left, top, width, height = place
        expected = self.render(f"{CALM} --size {width}x{height} --frames 1")
        part = np.s_[top : top + height, left : left + width]
        wait_for(f"the photo at {place}", lambda: not changed(self.screen()[part], expected).any())
        return expected

    def until_rippled(self, calm: Pixels) -> None:
        """Move the pointer about the lower right, until there is a wake there."""

        def stirs() -> bool:
            self.desktop.tool("xdotool mousemove 600 600 sleep 0.15 mousemove 700 620 sleep 0.15")
            return bool(changed(self.screen(), calm)[560:660, 600:700].any())

        wait_for("a wake", stirs)


def is_busy(pid: int) -> bool:
    """Whether a process takes more than a glance's processor time in the next second."""
    before = processor_ticks(pid)
    time.sleep(1)
    return processor_ticks(pid) - before > os.sysconf("SC_CLK_TCK") // 50
