"""A new Windows user under wine, on a private desktop, and what $RIPPLE_WINDOWS holds."""

import ctypes
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from .desktop import Window, WindowTest
from .pictures import Pixels
from .program import PATIENCE, Result, finish, stop


def made(pattern: str) -> Path:
    """The one file of `./run windows` that has such a name."""
    (found,) = Path(os.environ["RIPPLE_WINDOWS"]).resolve().glob(pattern)
    return found


def in_wine(path: Path) -> str:
    """The path as Windows programs know it."""
    return "Z:" + str(path).replace("/", "\\")


class XImage(ctypes.Structure):
    """The start of Xlib's."""

    _fields_ = (("shape", ctypes.c_int * 4), ("data", ctypes.c_void_p))


# Xlib's own handler would end the tests.
IGNORE_ERROR = ctypes.CFUNCTYPE(ctypes.c_int)(lambda: 0)


def drawn_in(display: str, window: int, width: int, height: int) -> Pixels:
    """What an X window holds, even off the screen, where xwd cannot read. Black if it has gone."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XSetErrorHandler(IGNORE_ERROR)
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XGetImage.restype = ctypes.POINTER(XImage)
    server = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    all_planes, whole_pixels = ctypes.c_long(-1), 2
    image = xlib.XGetImage(
        server, ctypes.c_ulong(window), 0, 0, width, height, all_planes, whole_pixels
    )
    data = bytes(width * height * 4)
    if image:
        data = ctypes.string_at(image.contents.data, len(data))
        xlib.XDestroyImage(image)
    xlib.XCloseDisplay(server)
    return np.frombuffer(data, np.uint8).reshape(height, width, 4)[..., 2::-1]


class Titled(Window):
    """The window that has the focus, once it has this title."""

    def __init__(self, test: "WineTest", process: "subprocess.Popen[bytes]", title: str) -> None:
        self.title = title
        super().__init__(test.desktop, process, test.scratch / "log")

    def _focused(self) -> int | None:
        active = int(self.desktop.tool("xdotool getactivewindow", check=False) or 0)
        name = self.desktop.tool(f"xdotool getwindowname {active}", check=False).decode()
        return active if active and name.strip() == self.title else None


class WineTest(WindowTest):
    """`self.render` and `self.succeed` still run the Linux program, to compare with."""

    variables: dict[str, str]
    user: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        prefix = tempfile.TemporaryDirectory(prefix="ripple-wine-")
        cls.addClassCleanup(prefix.cleanup)
        cls.variables = cls.desktop.variables | {
            "WINEPREFIX": prefix.name,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",  # wine spells file names in the locale's encoding
        }
        # Started apart, or wine's services would hold the first test's pipes open.
        cls.serve("wineserver", "--persistent")
        cls.addClassCleanup(cls.serve, "wineserver", "--wait")
        cls.addClassCleanup(cls.serve, "wineserver", "--kill")
        cls.serve("wine", "wineboot", "--init")
        users = Path(prefix.name, "drive_c/users")
        (cls.user,) = (each for each in users.iterdir() if each.name != "Public")

    @classmethod
    def serve(cls, *command: str) -> None:
        """Run one of wine's own commands, which must succeed."""
        quiet = subprocess.DEVNULL
        subprocess.run(
            command, env=cls.variables, stdout=quiet, stderr=quiet, check=True, timeout=4 * PATIENCE
        )

    def launch(self, *command: str | Path) -> "subprocess.Popen[bytes]":
        """Start a Windows program in the folder. It ends with the test."""
        with open(self.scratch / "log", "wb") as log:
            process = subprocess.Popen(
                ["wine", *command],
                cwd=self.folder,
                env=self.variables,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self.addCleanup(stop, process)
        return process

    def wine(self, *command: str | Path) -> Result:
        """Run a Windows program to its end."""
        result = finish(self.launch(*command))
        return result._replace(errors=(self.scratch / "log").read_text(errors="replace"))

    def unshown_frames(self, width: int, height: int) -> list[Pixels]:
        """wine does not show a child of another program's window, but keeps it off the screen."""
        tree = self.desktop.tool("xwininfo -root -tree", check=False).decode()
        found = re.findall(rf"(0x\w+) .* {width}x{height}\+0\+0 +\+-1\+-1", tree)
        return [drawn_in(self.desktop.display, int(each, 16), width, height) for each in found]

    def show(self, *command: str | Path) -> Window:
        """Start a Windows program, and wait for Ripple's window."""
        self.desktop.tool("xdotool mousemove 0 0")
        return Titled(self, self.launch(*command), "Ripple")

    @contextmanager
    def dialog(self, owner: Window, key: str, title: str) -> Iterator[Window]:
        """The dialog that this key opens, to be closed. Its owner then has the focus again."""
        owner.press(key)
        shown = Titled(self, owner.process, title)
        yield shown

        def is_gone() -> bool:
            facts = self.desktop.tool(f"xwininfo -id {shown.id}", check=False)
            return b"IsViewable" not in facts

        # Now and then wine and the window manager leave no window with the focus.
        def is_back() -> bool:
            owner.send(f"windowactivate {owner.id}")
            return int(self.desktop.tool("xdotool getwindowfocus", check=False) or 0) == owner.id

        owner.until("the dialog to close", is_gone)
        owner.until("the focus", is_back)
