"""The window follows an X11 desktop's scale."""

import signal
import subprocess

import numpy as np

from support.desktop import Window, WindowTest
from support.pictures import Pixels, plain, save
from support.program import stop

WHITE = "white.png --size 1600x900 --drop -1,-1 --paused --tint 0"


def card(frame: Pixels) -> Pixels:
    """The dark notice at the top of a white frame, or nothing."""
    dark = (frame[:150] < 60).all(axis=-1)
    return frame[:150][np.ix_(dark.any(axis=1), dark.any(axis=0))]


class Scale(WindowTest):
    server_options = ("-screen", "0", "2560x1440x24")

    def setUp(self) -> None:
        super().setUp()
        save(plain(160, 90, (255, 255, 255)), self.folder / "white.png")
        self.addCleanup(self.desktop.tool, "xrdb -remove")

    def set_resource(self, dpi: str) -> None:
        (resources := self.scratch / "resources").write_text(f"Xft.dpi: {dpi}\n")
        self.desktop.tool(f"xrdb -nocpp -load {resources}")

    def until_scale(self, window: Window, scale: float) -> None:
        """Space shows a notice, which is 33 points high within its edge."""

        def has_height() -> bool:
            window.press("space")
            return abs(len(card(window.frame())) - 33 * scale) <= 3

        window.until(f"a scale of {scale}", has_height)

    def test_the_resource_is_followed_while_the_window_is_open(self) -> None:
        window = self.open(WHITE)
        self.until_scale(window, 1)
        for dpi, scale in (("192", 2), ("nonsense", 1), ("143.9", 1.5), ("20", 1)):
            self.set_resource(dpi)
            self.until_scale(window, scale)

    def test_a_settings_daemon_wins_until_it_ends(self) -> None:
        self.set_resource("144")
        others = 'Net/ThemeName "Plain"\nGtk/Colour (1, 2, 3, 4)\nXft/Antialias 1\n'
        (settings := self.scratch / "settings").write_text(f"{others}Xft/DPI {192 * 1024}\n")
        command = ("xsettingsd", "--config", str(settings))
        daemon = subprocess.Popen(command, env=self.desktop.variables, stderr=subprocess.DEVNULL)
        self.addCleanup(stop, daemon)
        window = self.open(WHITE)
        self.until_scale(window, 2)
        for lines, scale in (
            (f"Xft/DPI {96 * 1024}", 1),
            (f"Xft/DPI {96 * 1024}\nGdk/WindowScalingFactor 2", 2),
            ("Xft/DPI -1", 1.5),
            (f"Xft/DPI {192 * 1024}\nGdk/WindowScalingFactor 2", 2),
        ):
            settings.write_text(f"{others}{lines}\n")
            daemon.send_signal(signal.SIGHUP)
            self.until_scale(window, scale)
        stop(daemon)
        self.until_scale(window, 1.5)

    def test_a_new_window_grows_with_the_scale_as_far_as_there_is_room(self) -> None:
        for dpi, size in (("96", (1280, 720)), ("144", (1920, 1080)), ("192", (2176, 1224))):
            self.set_resource(dpi)
            self.assertEqual(self.open("--bed plain --paused").size(), size)
