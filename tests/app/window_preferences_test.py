"""What the real window remembers from one start to the next, and the screensaver."""

import numpy as np

from support.desktop import SCREEN, Window, WindowTest
from support.pictures import changed, plain, save, speckled
from support.program import wait_for

STILL = "--drop -1,-1 --paused"


class Remembering(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.file = self.scratch / "ripple" / "preferences.ini"
        self.file.parent.mkdir()

    def begin(self, arguments: str = "") -> Window:
        return self.open(arguments, {"XDG_CONFIG_HOME": str(self.scratch)})

    def end(self, window: Window, keys: str = "") -> None:
        window.press(f"{keys} Escape")
        self.assertEqual(window.until_exit(), 0, window.errors())


class Preferences(Remembering):
    def test_the_look_the_size_and_the_picture_come_back(self) -> None:
        save(speckled(320, 200), self.folder / "photo.png")
        expected = self.render(f"photo.png {STILL} --look classic --size 640x300")
        window = self.begin(f"photo.png {STILL}")
        window.resize(640, 300)
        window.press("l")
        window.until_shows(expected)
        self.end(window)
        self.assertIn("version = 1\n", self.file.read_text())
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])
        self.begin(STILL).until_shows(expected)

    def test_flags_win_and_are_not_saved(self) -> None:
        self.file.write_text("version = 1\nsize = 500x340\nbed = tiles\ntint = 1\n")
        flags = f"{STILL} --size 400x300 --tint 0 --refraction 2"
        window = self.begin(flags)
        window.until_shows(self.render(f"{flags} --bed tiles"))
        self.end(window, "l")
        kept = {line for line in self.file.read_text().splitlines() if not line.startswith("#")}
        self.assertEqual(
            kept, {"version = 1", "size = 500x340", "bed = tiles", "tint = 1", "look = classic"}
        )

    def test_a_damaged_file_is_kept_aside_and_reported(self) -> None:
        damaged = b"version = 1\ntint = 0\n\x00\xff"
        self.file.write_bytes(damaged)
        window = self.begin(f"{STILL} --size 400x300")
        window.until_says("preferences.ini.damaged")
        self.end(window, "l")
        self.assertEqual(self.file.with_suffix(".ini.damaged").read_bytes(), damaged)
        self.assertIn("look = classic", self.file.read_text())

    def test_a_newer_file_is_left_alone(self) -> None:
        self.file.write_text("version = 2\nfish = 3\n")
        window = self.begin(f"{STILL} --size 400x300")
        window.until_says("update Ripple")
        self.end(window, "l")
        self.assertEqual(self.file.read_text(), "version = 2\nfish = 3\n")

    def test_a_picture_that_has_gone_falls_back_to_the_bed(self) -> None:
        self.file.write_text(f"version = 1\nbed = mosaic\npicture = {self.folder}/gone.png\n")
        window = self.begin(f"{STILL} --size 640x400")
        window.until_shows(self.render(f"{STILL} --size 640x400 --bed mosaic"))
        self.end(window)
        self.assertNotIn("gone.png", self.file.read_text())


class Screensaver(Remembering):
    def test_it_rains_on_a_folder_over_the_whole_screen_until_a_key(self) -> None:
        (self.folder / "album").mkdir()
        first = save(plain(*SCREEN, (200, 90, 40)), self.folder / "album" / "1.png")
        save(plain(8, 8, (40, 90, 200)), self.folder / "album" / "2.png")
        window = self.begin("album --screensaver --tint 0 --drop -1,-1")
        shown = window.until_frame(
            "the first picture, in light rain",
            lambda frame: frame.shape == first.shape and 0 < changed(frame, first).mean() < 0.5,
        )
        self.assertGreater(np.median(shown[15:40, 400:600, 0]), 150)  # no dark hint
        window.press("x")
        self.assertEqual(window.until_exit(), 0)
        self.assertFalse(self.file.exists())

    def test_moving_the_mouse_ends_it(self) -> None:
        window = self.begin("--screensaver")
        window.until("full screen", lambda: window.size() == SCREEN)

        def move_until_it_ends() -> int | None:
            window.send("mousemove 300 300 mousemove 400 400")
            return window.process.poll()

        self.assertEqual(wait_for("the end", move_until_it_ends), 0)
