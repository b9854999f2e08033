"""Keys in the real window, on keyboards other than the American one."""

from support.desktop import Window, WindowTest

STILL = "--size 320x200 --look classic --drop 0.5,0.5 --paused"
# X's numbers for the places of W, A, S, D, Q and E.
FLIGHT_KEYS = (25, 38, 39, 40, 24, 26)


class Layouts(WindowTest):
    def open_with(self, layout: str, arguments: str) -> Window:
        self.desktop.tool("xdotool key shift")  # or the first key would bring back the old layout
        self.desktop.tool(f"setxkbmap {layout}")
        # With no programs to find, a stray O complains.
        return self.open(arguments, {"PATH": str(self.scratch)})

    def test_a_key_that_flies_does_nothing_else_without_shift(self) -> None:
        home = self.render(f"{STILL} --mode 3d")
        wired = self.render(f"{STILL} --mode 3d --wireframe")
        for layout in ("us -variant dvorak", "us -variant colemak"):
            with self.subTest(layout):
                window = self.open_with(layout, f"{STILL} --mode 3d")
                for key in FLIGHT_KEYS:
                    window.until_shows(home)
                    window.send(f"keydown {key}")
                    window.until_differs(home)
                    window.send(f"keyup {key} key Home")
                window.until_shows(home)
                window.press("shift+f")
                window.until_shows(wired)
                window.press("Escape")
                self.assertEqual((window.until_exit(), window.errors()), (0, ""))

    def test_one_step_can_be_reached(self) -> None:
        stepped = self.render(f"{STILL} --paused=off --frames 2")
        for layout in ("fr", "be", "de", "ru", "us -variant dvorak"):
            with self.subTest(layout):
                window = self.open_with(layout, STILL)
                window.until_shows(self.render(STILL))
                window.press("period")
                window.until_shows(stepped)
                window.press("Escape")
                self.assertEqual(window.until_exit(), 0)
