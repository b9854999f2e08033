"""What the real window remembers from one start to the next, and the screensaver."""

import numpy as np

from support.desktop import SCREEN, Window, WindowTest
from support.pictures import changed, plain, save, speckled
from support.program import stop, wait_for

STILL = "--drop -1,-1 --paused"


class Remembering(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.file = self.scratch / "ripple" / "preferences.ini"
        self.file.parent.mkdir()
        self.autosaves = self.file.parent / "autosave"

    def variables(self) -> dict[str, str]:
        return {"XDG_CONFIG_HOME": str(self.scratch), "DISPLAY": self.desktop.display}

    def begin(self, arguments: str = "") -> Window:
        return self.open(arguments, self.variables())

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
        self.assertIn("version = 3\n", self.file.read_text())
        self.assertEqual(sorted(self.file.parent.iterdir()), [self.autosaves, self.file])
        self.assertEqual(len(list(self.autosaves.glob("*.ripple"))), 1)
        self.begin(STILL).until_shows(expected)

    def test_flags_win_and_are_not_saved(self) -> None:
        self.file.write_text("version = 1\nsize = 500x340\nbed = tiles\ntint = 1\n")
        flags = f"{STILL} --size 400x300 --tint 0 --refraction 2"
        window = self.begin(flags)
        window.until_shows(self.render(f"{flags} --bed tiles"))
        self.end(window, "l")
        kept = {line for line in self.file.read_text().splitlines() if not line.startswith("#")}
        chosen = {"size = 500x340", "bed = tiles", "tint = 1", "bed-tint = 1", "look = classic"}
        self.assertEqual(kept, {"version = 3", *chosen})

    def test_a_damaged_file_is_kept_aside_and_reported(self) -> None:
        damaged = b"version = 1\ntint = 0\n\x00\xff"
        self.file.write_bytes(damaged)
        window = self.begin(f"{STILL} --size 400x300")
        window.until_says("preferences.ini.damaged")
        self.end(window, "l")
        self.assertEqual(self.file.with_suffix(".ini.damaged").read_bytes(), damaged)
        self.assertIn("look = classic", self.file.read_text())

    def test_a_newer_file_is_left_alone(self) -> None:
        self.file.write_text("version = 99\nfish = 3\n")
        window = self.begin(f"{STILL} --size 400x300")
        window.until_says("update Ripple")
        self.end(window, "l")
        self.assertEqual(self.file.read_text(), "version = 99\nfish = 3\n")

    def test_a_picture_that_has_gone_falls_back_to_the_bed(self) -> None:
        self.file.write_text(f"version = 1\nbed = mosaic\npicture = {self.folder}/gone.png\n")
        window = self.begin(f"{STILL} --size 640x400")
        window.until_shows(self.render(f"{STILL} --size 640x400 --bed mosaic"))
        window.until_says("gone.png")
        self.end(window)
        self.end(window := self.begin(STILL))
        self.assertEqual(window.errors(), "")

    def test_the_picture_that_release_1_0_kept_comes_back(self) -> None:
        save(speckled(480, 320), self.folder / "photo.png")
        self.file.write_text(f"version = 1\nsize = 480x320\npicture = {self.folder}/photo.png\n")
        for _ in range(2):
            window = self.begin(STILL)
            window.until_shows(self.render(f"photo.png {STILL} --size 480x320"))
            self.end(window)

    def test_two_windows_keep_each_others_choices(self) -> None:
        first = self.begin(f"{STILL} --size 640x400")
        second = self.begin(f"{STILL} --size 640x400")
        self.end(second, "b")
        first.send(f"windowactivate --sync {first.id}")
        self.end(first, "l")
        expected = self.render(f"{STILL} --size 640x400 --bed tiles --look classic")
        self.begin(f"{STILL} --size 640x400").until_shows(expected)

    def test_the_mask_and_the_tilt_come_back_with_the_photo_after_a_kill(self) -> None:
        save(speckled(480, 320), self.folder / "photo.png")
        mask = plain(480, 320, (255, 255, 255))
        mask[:150] = 0
        save(mask, self.folder / "mask.png")
        work = "photo.png --mask mask.png --tilt 50"
        still = "--drop 0.5,0.7 --paused --size 480x320"
        process = self.start(f"{work} {still}", self.variables())
        wait_for("the autosave", lambda: any(self.autosaves.glob("*.ripple")))
        stop(process)
        self.begin(still).until_shows(self.render(f"{work} {still}"))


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
        window.send("sleep 0.3 key x")  # one that comes with the focus may be a shortcut's
        self.assertEqual(window.until_exit(), 0)
        self.assertFalse(self.file.exists())

    def test_moving_the_mouse_ends_it(self) -> None:
        window = self.begin("--screensaver")
        window.until("full screen", lambda: window.size() == SCREEN)

        def move_until_it_ends() -> int | None:
            window.send("mousemove 300 300 mousemove 400 400")
            return window.process.poll()

        self.assertEqual(wait_for("the end", move_until_it_ends), 0)
