"""An error shows in a message box when a desktop started the program, and holds up nothing else."""

import os
import socket
import subprocess

from support.desktop import WindowTest
from support.program import PATIENCE, finish, wait_for


class ErrorBox(WindowTest):
    def asking(self) -> dict[str, str]:
        """The variables of a launch from the desktop entry."""
        return {"DISPLAY": self.desktop.display, "RIPPLE_ERROR_BOX": "1"}

    def dismiss(self, process: "subprocess.Popen[bytes]") -> None:
        title = "xdotool getactivewindow getwindowname"
        wait_for("the box", lambda: b"has stopped" in self.desktop.tool(title, check=False))
        self.assertIsNone(process.poll())
        self.desktop.tool("xdotool key Return")
        process.wait(PATIENCE)

    def test_it_stays_until_dismissed(self) -> None:
        process = self.start("missing.png", self.asking())
        self.dismiss(process)
        self.assert_failed(finish(process), 1, "missing.png")

    def test_it_shows_when_errors_go_to_the_desktops_file(self) -> None:
        variables = {"DISPLAY": self.desktop.display, "HOME": str(self.scratch)}
        with open(self.scratch / ".xsession-errors", "wb") as log:
            self.dismiss(self.start("missing.png", variables, errors=log.fileno()))
            unwanted = variables | {"RIPPLE_ERROR_BOX": "0"}
            process = self.start("missing.png", unwanted, errors=log.fileno())
            self.assertEqual(finish(process).status, 1)
        self.assert_failed(finish(self.start("missing.png", variables)), 1)

    def test_it_shows_when_errors_go_to_the_journal(self) -> None:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            facts = os.fstat(theirs.fileno())
            stream = f"{facts.st_dev}:{facts.st_ino}"
            variables = {"DISPLAY": self.desktop.display, "JOURNAL_STREAM": stream}
            self.dismiss(self.start("missing.png", variables, errors=theirs.fileno()))
            # A terminal inherits the variable, but not the stream.
            self.assert_failed(finish(self.start("missing.png", variables)), 1)

    def test_render_never_shows_it(self) -> None:
        self.assert_failed(finish(self.start("render missing.png -o a.png", self.asking())), 1)
        self.assert_failed(finish(self.start("render --wrong", self.asking())), 2)

    def test_a_script_that_discards_errors_is_not_held_up(self) -> None:
        variables = {"DISPLAY": self.desktop.display}
        process = self.start("missing.png", variables, errors=subprocess.DEVNULL)
        self.assertEqual(finish(process).status, 1)

    def test_with_no_display_the_error_is_only_printed(self) -> None:
        self.assert_failed(finish(self.start("", {"RIPPLE_ERROR_BOX": "1"})), 1, "no display")
