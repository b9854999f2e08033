"""The real window on Wayland. Weston runs in a window of Xvfb, which gives it a seat for input."""

import os
import subprocess
from pathlib import Path

import numpy as np

from support.desktop import NO_BREEZE, Window, WindowTest, inner
from support.pictures import Pixels, changed, middle, plain, save, speckled
from support.program import environment, stop, wait_for

# Paused, so that every frame can be compared with what `ripple render` makes.
SCENE = "photo.png --look classic --paused --drop -1,-1"
OUTPUT = (800, 600)  # pixels
ASIDE = (10, 10)  # Weston draws the pointer into its output, and comparisons leave out the top
GREEN = (0, 255, 0)
BARE_DESKTOP = """[shell]
background-color=0xff000000
panel-position=none
startup-animation=none
locking=false
"""


class Output(Window):
    """Weston's one output, and the program whose window is on it."""

    def _focused(self) -> int | None:
        active = int(self.desktop.tool("xdotool getactivewindow", check=False) or 0)
        title = self.desktop.tool(f"xdotool getwindowname {active}", check=False)
        return active if b"Weston" in title else None

    def hover(self, x: int, y: int) -> None:
        """From outside, since only on entering does Weston learn where the pointer is."""
        self.send("mousemove 0 0")
        super().hover(x, y)


class Wayland(WindowTest):
    def open_under_weston(self, shell: str, scale: int, arguments: str) -> Window:
        variables = environment(self.scratch) | {"DISPLAY": self.desktop.display}
        socket = Path(variables["XDG_RUNTIME_DIR"]) / "wayland"
        (config := self.scratch / "weston.ini").write_text(BARE_DESKTOP)
        weston = subprocess.Popen(
            [
                *("weston", "--backend=x11-backend.so", "--use-pixman", "--idle-time=0"),
                *(f"--shell={shell}-shell.so", f"--config={config}", f"--socket={socket.name}"),
                *(f"--width={OUTPUT[0] // scale}", f"--height={OUTPUT[1] // scale}"),
                f"--scale={scale}",
            ],
            env=variables,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        # Or the next test could take this window for its own.
        self.addCleanup(lambda: wait_for("Weston's window to go", self.is_weston_gone))
        self.addCleanup(stop, weston)
        wait_for("Weston", socket.exists)

        # With no DISPLAY, so that it cannot fall back on X11.
        on_wayland = {"WAYLAND_DISPLAY": str(socket)}
        # SDL's Wayland driver and libdecor leak by themselves. The X11 tests watch for our leaks.
        on_wayland["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        log = self.scratch / "log"
        with log.open("wb") as errors:
            process = self.start(f"{NO_BREEZE} {arguments}", on_wayland, errors=errors.fileno())
        window = Output(self.desktop, process, log)
        self.addCleanup(self._close, window)
        window.until_frame("the program's window", lambda frame: bool(frame.mean() > 2))
        window.hover(*ASIDE)
        return window

    def is_weston_gone(self) -> bool:
        return b"Weston" not in self.desktop.tool("xwininfo -root -tree", check=False)

    def assert_works_in_both_views(self, scale: int) -> None:
        """The kiosk shell gives the window the whole output."""
        save(speckled(320, 240), self.folder / "photo.png")
        scene = f"{SCENE} --size {OUTPUT[0]}x{OUTPUT[1]}"
        window = self.open_under_weston("kiosk", scale, SCENE)
        calm = window.until_shows(self.render(scene))
        window.press("Tab")
        window.until_shows(self.render(f"{scene} --mode 3d"))
        window.press("Tab")
        window.until_shows(calm)

        at = (500, 260)
        window.hover(*at)
        window.click(*at)
        window.hover(*ASIDE)

        def is_rippled_there(frame: Pixels) -> bool:
            moved = inner(changed(frame, calm))
            return bool(moved.any()) and bool(np.allclose(middle(moved), at, atol=4))

        window.until_frame("a drop under the pointer", is_rippled_there)

    def test_both_views_show_and_take_keys_and_clicks(self) -> None:
        self.assert_works_in_both_views(scale=1)

    def test_a_hidpi_output_gets_all_its_pixels(self) -> None:
        self.assert_works_in_both_views(scale=2)

    def test_a_hidpi_window_is_not_half_its_size(self) -> None:
        save(plain(300, 200, GREEN), self.folder / "photo.png")
        window = self.open_under_weston("desktop", 2, f"{SCENE} --size 300x200")

        def is_twice_as_wide_in_pixels(frame: Pixels) -> bool:
            green = ~changed(frame, plain(*OUTPUT, GREEN))
            return int(green.any(axis=0).sum()) == 600

        window.until_frame("a window of 600 pixels", is_twice_as_wide_in_pixels)
