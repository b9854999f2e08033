"""Files that users stored with releases 1.0 and 1.1 open, and look as they did.

Each reference is release 1.1's `ripple render SCENE --size 320x200 --seconds 1`. The water's exact
bytes may get better, so a frame is held to a mean distance that a wrong breeze or tint exceeds.
"""

import shutil
import unittest
from pathlib import Path

from support.clips import distance
from support.desktop import SCREEN, WindowTest
from support.pictures import Pixels, changed, lakeside, load, save
from support.placed import PlacedTest
from support.program import ProgramTest

RELEASE_1_0 = Path(__file__).resolve().parents[1] / "files" / "released" / "1.0"
RELEASE_1_1 = Path(__file__).resolve().parents[3] / "shared" / "released" / "1.1"
FRAME = "--size 320x200 --seconds 1"
TOLERANCE = 1.5  # levels of 255
# What a scene would get if a migration were missing.
WRONG_DEFAULTS = {
    "classic": ("--tint auto",),
    "flood": ("--tint 0.5",),
    "lake": ("--tint 0.5",),
    "tank-pulsed": ("--breeze 0.4",),
    "000060-13038-latest": ("--tint auto", "--breeze 0.4"),
}
STILL = "--paused --drop -1,-1"
needs_1_1 = unittest.skipUnless(RELEASE_1_1.is_dir(), "there is no ../shared/released")


class Scenes(ProgramTest):
    def assert_looks_like(
        self, scene: Path, reference: Pixels, *wrong_defaults: str, tolerance: float = TOLERANCE
    ) -> None:
        self.assertLess(distance(self.render(f"{scene} {FRAME}"), reference), tolerance)
        for wrong in wrong_defaults:
            found = distance(self.render(f"{scene} {FRAME} {wrong}"), reference)
            self.assertGreater(found, tolerance, wrong)

    def test_those_of_1_0(self) -> None:
        folder = Path(shutil.copytree(RELEASE_1_0, self.folder / "released" / "1.0"))
        (self.folder / "photos").mkdir()
        save(lakeside(320, 200, 90), self.folder / "photo.png")
        (self.folder / "photo.png").rename(self.folder / "photos" / "boats.jpg")
        for name, tint, tolerance in (
            ("lake", 0.5, TOLERANCE / 10),  # most of it is land, which no default changes
            ("tank", 0, TOLERANCE),
            ("recording", 0, TOLERANCE),
        ):
            with self.subTest(name):
                scene, reference = folder / f"{name}.ripple", load(folder / f"{name}.png")
                wrong = ("--breeze 0.4", f"--tint {tint}")
                self.assert_looks_like(scene, reference, *wrong, tolerance=tolerance)

    @needs_1_1
    def test_those_of_1_1(self) -> None:
        scenes = sorted(RELEASE_1_1.rglob("*.ripple"))
        self.assertEqual(len(scenes), 15)
        for scene in scenes:
            with self.subTest(scene.name):
                is_autosave = scene.parent.name == "autosave"
                folder = RELEASE_1_1 / "autosave-renders" if is_autosave else scene.parent
                wrong = WRONG_DEFAULTS.get(scene.stem, ())
                self.assert_looks_like(scene, load(folder / f"{scene.stem}.png"), *wrong)

    def test_render_still_rains_on_an_old_scene_that_has_no_weather(self) -> None:
        (self.folder / "old.ripple").write_text("version = 2\nsize = 160x100\n")
        frame = self.render("old.ripple")
        self.assertEqual(distance(frame, self.render("--size 160x100 --breeze 0 --rain 3")), 0)
        self.assertGreater(distance(frame, self.render("old.ripple --rain 0")), 0)


class Preferences(WindowTest):
    """Release 1.1's window shows the same as these flags give."""

    def assert_opens_as(self, config: Path, flags: str) -> None:
        expected = self.render(f"{flags} {STILL} --frames 1")
        self.open_as_given(STILL, {"XDG_CONFIG_HOME": str(config)}).until_shows(expected)

    def test_those_of_1_0(self) -> None:
        (self.folder / "ripple").mkdir()
        text = (RELEASE_1_0 / "preferences.ini").read_text()
        (self.folder / "ripple" / "preferences.ini").write_text(f"{text}size = 480x320\n")
        self.assert_opens_as(self.folder, "--size 480x320 --bed tiles --breeze 0.4 --tint 0.5")

    @needs_1_1
    def test_those_of_1_1_with_its_latest_work(self) -> None:
        copy = Path(shutil.copytree(RELEASE_1_1, self.folder / "1.1"))
        weather = "--breeze 0.23 --wind 205 --wave-size 1.36 --sun 28,38"
        photo = "1.1/Pictures/forest.jpg --tint 0 --size 900x560"
        self.assert_opens_as(copy / "config", f"{photo} {weather}")


class Wallpaper(PlacedTest):
    def test_the_command_and_the_scene_of_a_1_1_autostart_entry_start(self) -> None:
        scene = '[ripple]\nversion = 2\nwindow = 640x480\npicture = "photo.png"\n\n[settings]\n'
        (self.folder / "wallpaper.ripple").write_text(f"{scene}rain = 0\nkeep-colours = on\n")
        process = self.show(f"--wallpaper {self.folder / 'wallpaper.ripple'}")
        calm = self.render(f"photo.png --breeze 0 --size {SCREEN[0]}x{SCREEN[1]} --frames 1")
        self.until("the photo", lambda: not changed(self.screen(), calm)[300:].any())
        self.assertIsNone(process.poll())
