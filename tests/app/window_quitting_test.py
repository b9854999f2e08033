"""An X error on the way out does not change the exit status."""

from support.desktop import WindowTest


class Quitting(WindowTest):
    def test_a_request_about_a_window_that_has_gone_is_no_failure(self) -> None:
        # By chance it is a task's wake-up that comes too late. This way, every request does.
        window = self.open("--size 160x120 --detail 32")
        window.until_asleep()
        window.send(f"windowclose {window.id}")
        window.process.terminate()
        self.assertEqual((window.until_exit(), window.errors()), (0, ""))
