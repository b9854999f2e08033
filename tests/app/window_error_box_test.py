"""An error shows in a message box when the desktop entry asks, and holds up nothing else."""

import subprocess

from support.desktop import WindowTest
from support.program import finish, wait_for


class ErrorBox(WindowTest):
    def asking(self) -> dict[str, str]:
        """The variables of a launch from the desktop entry."""
        return {"DISPLAY": self.desktop.display, "RIPPLE_ERROR_BOX": "1"}

    def test_it_stays_until_dismissed(self) -> None:
        process = self.start("missing.png", self.asking())
        title = "xdotool getactivewindow getwindowname"
        wait_for("the box", lambda: b"has stopped" in self.desktop.tool(title, check=False))
        self.assertIsNone(process.poll())
        self.desktop.tool("xdotool key Return")
        self.assert_failed(finish(process), 1, "missing.png")

    def test_render_never_shows_it(self) -> None:
        self.assert_failed(finish(self.start("render missing.png -o a.png", self.asking())), 1)
        self.assert_failed(finish(self.start("render --wrong", self.asking())), 2)

    def test_a_script_that_discards_errors_is_not_held_up(self) -> None:
        variables = {"DISPLAY": self.desktop.display}
        process = self.start("missing.png", variables, errors=subprocess.DEVNULL)
        self.assertEqual(finish(process).status, 1)

    def test_with_no_display_the_error_is_only_printed(self) -> None:
        self.assert_failed(finish(self.start("", {"RIPPLE_ERROR_BOX": "1"})), 1, "no display")
