"""Pictures reach the real window: pasted, chosen, and as a slideshow."""

import os
import re
import shlex
from pathlib import Path

import numpy as np
from PIL import Image

from support.desktop import EDGE_ROWS, Window, WindowTest
from support.panel import until_asks_about, water_in
from support.pictures import Pixels, changed, plain, save
from support.program import thread_facts

STILL = "--size 480x320 --tint 0 --drop -1,-1"
COLOURS = ((240, 120, 0), (0, 120, 240), (120, 240, 0), (240, 240, 240))


def megabytes(window: Window) -> float:
    """The memory that it holds."""
    status = Path(f"/proc/{window.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024


class Opening(WindowTest):
    def picture(self, name: str, number: int) -> Pixels:
        (self.folder / name).parent.mkdir(exist_ok=True)
        return save(plain(480, 320, COLOURS[number]), self.folder / name)

    def damage(self, name: str) -> None:
        self.picture(name, 3)
        os.truncate(self.folder / name, 40)

    def chooser(self, script: str) -> dict[str, str]:
        """Variables under which zenity is this script, and there is no other chooser."""
        (self.scratch / "zenity").write_text(f"#!/bin/sh\nPATH={os.defpath}\n{script}\n")
        (self.scratch / "zenity").chmod(0o755)
        return {"PATH": str(self.scratch)}

    def test_a_pasted_path_opens_however_it_is_written(self) -> None:
        window = self.open(STILL)
        for number, form in enumerate(("{path}", '"{path}"\n', "'{path}'", "{address}\r\n")):
            path = self.folder / f'it\'s "{number}" 100%20 %s 水.png'
            expected = self.picture(path.name, number)
            self.paste(window, form.format(path=path, address=path.as_uri()))
            until_asks_about(window, expected)

    def test_what_cannot_be_opened_leaves_the_picture_and_shows_a_notice(self) -> None:
        first = self.picture("first.png", 0)
        self.damage("cut.png")
        (self.folder / "empty.jpg").touch()
        (self.folder / "bare").mkdir()
        window = self.open(f"first.png {STILL}")
        window.until_shows(first)
        window.press("ctrl+v")
        window.until_says("there is no text to open")
        for text, words in (
            ("cut.png", "'cut.png'"),
            ("empty.jpg", "'empty.jpg'"),
            ("bare", "no pictures in 'bare'"),
            ("水" * 99 + "\nmore", "水' is not a file"),
        ):
            window.until_asleep()
            before = window.frame()
            self.paste(window, text)
            window.until_says(words)
            window.until_asleep()
            self.assertTrue(changed(window.frame(), before)[:EDGE_ROWS].any())
            self.assertFalse(changed(window.frame(), first)[120:-EDGE_ROWS].any())

    def test_o_opens_what_the_chooser_picks(self) -> None:
        first, second = self.picture("a |水.png", 0), self.picture("b.png", 1)
        picked = shlex.join(str(self.folder / name) for name in ("a |水.png", "b.png"))
        window = self.open(STILL, self.chooser(f"printf '%s\\n' {picked}"))
        window.press("o")
        window.until_shows(first)
        window.press("Right")
        window.until_shows(second)

    def test_an_open_chooser_stops_neither_the_water_nor_quitting(self) -> None:
        window = self.open(f"{STILL} --rain 30", self.chooser("echo >> asked; sleep 200; exit"))
        window.press("o o")
        window.until("the chooser", (self.folder / "asked").exists)
        window.until_differs(window.until_differs(window.frame()))
        window.press("Escape")
        self.assertEqual(window.until_exit(), 0)
        self.assertEqual((self.folder / "asked").read_text(), "\n")

    def test_with_no_chooser_o_says_what_to_do(self) -> None:
        window = self.open(STILL, {"PATH": str(self.scratch)})
        window.press("o")
        window.until_says("install zenity or kdialog")

    def test_a_folder_is_a_slideshow_in_natural_order_that_skips_damage(self) -> None:
        first, second = self.picture("album/2.png", 0), self.picture("album/10.png", 1)
        third = self.picture("album/A.png", 2)
        self.damage("album/3.png")
        window = self.open(f"album {STILL} --paused")
        window.until_shows(first)
        for key, expected in ("Right", second), ("Left", first), ("Left", third):
            window.press(key)
            window.until_shows(expected)
        self.assertIn("album/3.png", window.errors())

    def test_several_files_fade_into_one_another(self) -> None:
        first, second = self.picture("b.png", 0), self.picture("a.png", 1)
        window = self.open(f"b.png a.png {STILL} --paused")
        window.until_shows(first)
        awaited = 240  # the red of the picture that was last asked for

        def is_between(frame: Pixels) -> bool:
            nonlocal awaited
            red, green, blue = (int(level) for level in frame[160, 240])
            if red == awaited:  # an observer on a busy machine may miss a whole fade
                window.press("Right")
                awaited = 240 - awaited
            return 20 < red < 220 and green == 120 and abs(red + blue - 240) <= 2

        window.until_frame("a blend", is_between)
        ends = (first[160].tobytes(), second[160].tobytes())
        window.until_frame("its end", lambda frame: frame[160].tobytes() in ends)

    def test_the_water_moves_while_a_huge_photo_opens_and_memory_comes_back(self) -> None:
        huge = Image.new("RGB", (8000, 6000), COLOURS[0])
        huge.save(self.folder / "huge.jpg", progressive=True, subsampling=0)
        # AddressSanitizer would hold on to freed memory.
        checks = os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=0"
        window = self.open(f"{STILL} --rain 30", {"ASAN_OPTIONS": checks})
        window.until_differs(window.until_differs(window.frame()))
        before = megabytes(window)
        while_loading: set[bytes] = set()

        def is_loading() -> bool:
            return "task\n" in thread_facts(window.process.pid, "comm")

        def has_opened() -> bool:
            was_loading, frame = is_loading(), window.frame()
            if was_loading and is_loading():
                while_loading.add(frame[EDGE_ROWS:-EDGE_ROWS].tobytes())
            colour = np.median(water_in(frame)[100:220], axis=(0, 1))
            return bool(np.abs(colour - COLOURS[0]).max() < 20)

        self.paste(window, "huge.jpg")
        window.until("the photo", has_opened)
        self.assertGreater(len(while_loading), 1)
        whole = huge.width * huge.height * 4 / 2**20
        window.until("memory to come back", lambda: megabytes(window) < before + whole / 2)
