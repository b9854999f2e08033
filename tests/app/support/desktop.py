"""A private X server with a window manager, and the program's real window on it."""

import os
import re
import select
import shlex
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from .pictures import Mask, Pixels, changed
from .program import (
    PATIENCE,
    Found,
    ProgramTest,
    Variables,
    environment,
    is_asleep,
    stop,
    thread_facts,
    wait_for,
)

SCREEN = (1024, 768)
EDGE_ROWS = 70  # along the top and the bottom, which comparisons leave to hints and controls
NO_BREEZE = "--breeze 0"
QUIET_SECONDS = 0.3  # without a wake-up, to count as asleep
# Or a click that misses a shrinking window may close it, and a wheel may switch desktops.
NO_MOUSE_BINDINGS = '<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>'


class Desktop:
    """Xvfb on a free display, with openbox or no manager at all. Close it when done."""

    def __init__(self, server_options: tuple[str, ...] = (), is_managed: bool = True) -> None:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ripple-x-")))
            self.variables = environment(folder)
            reader, writer = os.pipe()
            with open(reader, "rb") as announced:
                screen = ("-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24")
                options = ("-displayfd", str(writer), "-noreset", "-nolisten", "tcp", *screen)
                self._serve(stack, ("Xvfb", *options, *server_options), (writer,))
                os.close(writer)
                spoke = select.select([announced], [], [], PATIENCE)[0]
                if not spoke or not (number := announced.readline().strip()):
                    raise AssertionError("Xvfb did not start")
            self.display = self.variables["DISPLAY"] = f":{int(number)}"
            if is_managed:
                self._manage(stack, folder)
            self.close = stack.pop_all().close

    def _manage(self, stack: ExitStack, folder: Path) -> None:
        ready = folder / "ready"
        (config := folder / "rc.xml").write_text(NO_MOUSE_BINDINGS)
        startup = shlex.join(["touch", str(ready)])
        self._serve(stack, ("openbox", "--config-file", str(config), "--startup", startup))
        wait_for("the window manager", ready.exists)

    def _serve(self, stack: ExitStack, command: tuple[str, ...], fds: tuple[int, ...] = ()) -> None:
        quiet = subprocess.DEVNULL
        server = subprocess.Popen(
            command, env=self.variables, stdout=quiet, stderr=quiet, pass_fds=fds
        )
        stack.enter_context(server)
        stack.callback(server.terminate)

    def tool(self, command: str, check: bool = True) -> bytes:
        """Run an X tool here and return its output. The command splits at spaces."""
        return subprocess.run(
            command.split(), env=self.variables, capture_output=True, check=check, timeout=PATIENCE
        ).stdout


def parse_xwd(dump: bytes) -> Pixels:
    """The pixels of a dump from a 24-bit screen."""
    header = struct.unpack(">25I", dump[:100])
    size, width, height, byte_order = header[0], header[4], header[5], header[7]
    depth, pitch, colours = header[11] // 8, header[12], header[19]
    rows = np.frombuffer(dump, np.uint8, height * pitch, size + 12 * colours).reshape(height, pitch)
    pixels = rows[:, : width * depth].reshape(height, width, depth)
    return pixels[..., -3:] if byte_order else pixels[..., 2::-1]


def inner(mask: Mask) -> Mask:
    """The mask with its top and bottom edges cleared."""
    kept = mask.copy()
    kept[:EDGE_ROWS] = kept[-EDGE_ROWS:] = False
    return kept


class Window:
    """The program's window, once it has the focus. Positions are pixels from its top left."""

    def __init__(self, desktop: Desktop, process: "subprocess.Popen[bytes]", log: Path) -> None:
        self.desktop, self.process, self.log = desktop, process, log
        self.id = self.until("the window to open", self._focused)

    def _focused(self) -> int | None:
        # Not the manager's active window: that may still name the last one, whose id is used again.
        active = self.desktop.tool("xdotool getwindowfocus", check=False).decode().strip()
        owner = self.desktop.tool(f"xdotool getwindowpid {active or 0}", check=False).strip()
        return int(active) if owner == b"%d" % self.process.pid else None

    def errors(self) -> str:
        """Its standard error so far."""
        return self.log.read_text(errors="replace")

    def until(self, what: str, look: Callable[[], Found | None]) -> Found:
        """As wait_for, but fails at once if the program ends."""

        def look_while_running() -> Found | None:
            if self.process.poll() is not None:
                raise AssertionError(f"ended with {self.process.returncode}: {self.errors()}")
            return look()

        return wait_for(what, look_while_running)

    def send(self, commands: str) -> None:
        """Run a chain of xdotool commands."""
        self.desktop.tool(f"xdotool {commands}")

    def press(self, keys: str) -> None:
        """Press and release each of these keys."""
        self.send(f"key {keys}")

    def hover(self, x: int, y: int) -> None:
        """Move the pointer there."""
        left, top = self._geometry()[:2]
        self.send(f"mousemove {left + x} {top + y}")

    def drag(self, *path: tuple[int, int], button: int = 1) -> None:
        """Hold a button along a path."""
        left, top = self._geometry()[:2]
        first, *rest = (f"mousemove {left + x} {top + y}" for x, y in path)
        self.send(f"{first} mousedown {button} {' '.join(rest)} mouseup {button}")

    def click(self, x: int, y: int, button: int = 1) -> None:
        """Buttons 4 and 5 turn the wheel."""
        self.drag((x, y), button=button)

    def _geometry(self) -> list[int]:
        facts = self.desktop.tool(f"xwininfo -id {self.id}").decode()
        return [int(n) for n in re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts)]

    def size(self) -> tuple[int, int]:
        """Its width and height."""
        width, height = self._geometry()[2:]
        return width, height

    def resize(self, width: int, height: int) -> None:
        """Resize it, near the screen's corner so that all of it shows."""
        self.send(f"windowmove {self.id} 10 30 windowsize {self.id} {width} {height}")
        self.until("the new size", lambda: self.size() == (width, height))

    def until_frame(self, what: str, accept: Callable[[Pixels], bool]) -> Pixels:
        """The first frame seen that `accept` takes."""

        def look() -> Pixels | None:
            # A dump fails while the window is unmapped or changing size.
            dump = self.desktop.tool(f"xwd -silent -nobdrs -id {self.id}", check=False)
            return frame if dump and accept(frame := parse_xwd(dump)) else None

        return self.until(what, look)

    def frame(self) -> Pixels:
        """What it shows now."""
        return self.until_frame("any frame", lambda _: True)

    def until_shows(self, expected: Pixels, tolerance: int = 0) -> Pixels:
        """Wait until it shows this, the edges aside."""
        return self.until_frame(
            "the expected picture",
            lambda frame: (
                frame.shape == expected.shape
                and not inner(changed(frame, expected, tolerance)).any()
            ),
        )

    def until_differs(self, before: Pixels, tolerance: int = 0) -> Pixels:
        """Wait until it shows something else, the edges aside."""
        return self.until_frame(
            "a change", lambda frame: bool(inner(changed(frame, before, tolerance)).any())
        )

    def until_bare(self, expected: Pixels) -> None:
        """Wait until it shows this to its very edges, with nothing over it."""
        self.until_frame("no overlay", lambda frame: np.array_equal(frame, expected))

    def until_says(self, words: str) -> None:
        """Wait for these words on its standard error."""
        self.until(words, lambda: words in self.errors())

    def wake_ups(self) -> int:
        """How often its threads have left a processor."""
        text = "".join(thread_facts(self.process.pid, "status"))
        return sum(int(count) for count in re.findall(r"ctxt_switches:\s+(\d+)", text))

    def until_asleep(self) -> None:
        """Wait until it has stopped running at all."""
        count, since = -1, 0.0

        def has_been_quiet() -> bool:
            nonlocal count, since
            if (latest := self.wake_ups()) != count or not is_asleep(self.process.pid):
                count, since = latest, time.monotonic()
            return time.monotonic() - since > QUIET_SECONDS

        self.until("the program to sleep", has_been_quiet)

    def until_exit(self) -> int:
        """Its exit status."""
        return self.process.wait(PATIENCE)


class WindowTest(ProgramTest):
    """One desktop for a class of tests. Every window must end with status 0 when told to."""

    server_options: tuple[str, ...] = ()
    desktop: Desktop

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = Desktop(cls.server_options)
        cls.addClassCleanup(cls.desktop.close)

    def open(self, arguments: str, variables: Variables | None = None) -> Window:
        """Start the program on the desktop, with no breeze, so that the water can come to rest."""
        return self.open_as_given(f"{NO_BREEZE} {arguments}", variables)

    def render(self, arguments: str) -> Pixels:
        """The picture that `ripple render` makes, with no breeze, as `open` has none."""
        return super().render(f"{NO_BREEZE} {arguments}")

    def open_as_given(self, arguments: str, variables: Variables | None = None) -> Window:
        """Start the program on the desktop."""
        variables = {"DISPLAY": self.desktop.display, **(variables or {})}
        self.desktop.tool("xdotool mousemove 0 0")  # or the last test's pointer calls the toolbar
        with tempfile.NamedTemporaryFile(dir=self.scratch, delete=False) as log:
            process = self.start(arguments, variables, errors=log.fileno())
        window = Window(self.desktop, process, Path(log.name))
        self.addCleanup(self._close, window)
        return window

    def paste(self, window: Window, text: str) -> None:
        """Put text on the clipboard, and press Ctrl+V."""
        quiet = subprocess.DEVNULL
        copied = self.scratch / "copied"
        copied.write_bytes(text.encode())
        command = ("xclip", "-quiet", "-selection", "clipboard", str(copied))
        owner = subprocess.Popen(command, env=self.desktop.variables, stdout=quiet, stderr=quiet)
        self.addCleanup(stop, owner)
        reading = "xclip -out -selection clipboard"
        wait_for("the clipboard", lambda: self.desktop.tool(reading, check=False) == text.encode())
        window.press("ctrl+v")

    def _close(self, window: Window) -> None:
        window.process.terminate()
        self.assertEqual(window.until_exit(), 0, window.errors())
