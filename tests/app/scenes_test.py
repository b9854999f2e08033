"""Scene files: as people type them, with their mistakes, saved from the window, and built in."""

import struct
from pathlib import Path

from numpy.testing import assert_array_equal

from support.desktop import WindowTest
from support.pictures import changed, load, plain, save, speckled
from support.program import ProgramTest

MOODS = ("koi", "shallows", "pool", "rain", "still", "sunset", "night")
TANKS = ("two-sources", "single-slit", "double-slit", "mirror", "refraction", "prism", "lens",
         "doppler")
BUILT_IN = (*MOODS, "lake", *TANKS)
SHORT = "--size 160x100 --frames 12 --fps 10 --format raw -o -"
SCENE = """[ripple]
version = 3
picture = photo.png
mask = mask.png

[settings]
detail = 64
drop-size = 1.5
edges = absorb
tilt = 20

[events]
drop = 0.3,0.5,0.25
"""
FLAGS = "photo.png --mask mask.png --detail 64 --drop-size 1.5 --edges absorb --drop 0.3,0.5,0.25"


def save_pictures(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    save(speckled(320, 200), folder / "photo.png")
    mask = plain(320, 200, (255, 255, 255))
    mask[40:120, 200:230] = 0
    save(mask, folder / "mask.png")


class SceneFiles(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        save_pictures(self.folder)

    def frames(self, text: str, flags: str = "", encoding: str = "utf-8") -> bytes:
        (self.folder / "a.ripple").write_bytes(text.encode(encoding))
        return self.succeed(f"render a.ripple {flags} {SHORT}")

    def assert_scene_refused(self, text: str, *mentions: str) -> None:
        (self.folder / "a.ripple").write_text(text)
        self.assert_refuses("render a.ripple -o out.png", 1, *mentions)

    def test_a_scene_is_its_flags_and_flags_override_it(self) -> None:
        tilted, flat = (self.succeed(f"render {FLAGS} --tilt {n} {SHORT}") for n in (20, 0))
        self.assertTrue(tilted != flat)
        self.assertTrue(self.frames(SCENE) == tilted)
        self.assertTrue(self.frames(SCENE, "--tilt 0") == flat)
        other = SCENE.replace("mask.png", "photo.png") + "seconds = 9\n"
        self.assertTrue(self.frames(other, "--mask mask.png") == tilted)

    def test_at_times_what_follows(self) -> None:
        expected = self.frames(SCENE)
        self.assertTrue(self.frames(SCENE.replace("drop = 0.3,0.5,0.25", "")) != expected)
        for timed in ("at = 0.25\ndrop = 0.3,0.5", "at = 0.2\ndrop = 0.3,0.5,0.05"):
            self.assertTrue(self.frames(SCENE.replace("drop = 0.3,0.5,0.25", timed)) == expected)
        tinted = self.frames(SCENE + "at = 0.55\ntint = 1\n")
        half = len(expected) // 2
        self.assertTrue(tinted[:half] == expected[:half])
        self.assertTrue(tinted[half:] == self.frames(SCENE, "--tint 1")[half:])

    def test_a_file_as_people_type_it_reads_the_same(self) -> None:
        deep = Path(*["a long name; of a #1 folder é"] * 12)
        save_pictures(self.folder / deep)
        windows_path = str(deep / "photo.png").replace("/", "\\")
        spellings = {
            "byte order mark": "\ufeff" + SCENE,
            "CRLF": SCENE.replace("\n", "\r\n"),
            "no last line end": SCENE.rstrip(),
            "tabs": SCENE.replace(" = ", "\t=\t").replace("\n", " \n\t"),
            "capitals": SCENE.upper().replace("PHOTO.PNG", "photo.png").replace(
                "MASK.PNG", "mask.png"
            ),
            "quotes": SCENE.replace("absorb", "'absorb'").replace("photo.png", "“photo.png”"),
            "comments": f"; {'long ' * 99}\n" + SCENE.replace("\n", "  # why\n"),
            "spaces": SCENE.replace(",", ", ").replace("drop-size", "drop size"),
            "long path": SCENE.replace("photo.png", f'"{deep}/photo.png"'),
            "backslashes": SCENE.replace("photo.png", f'"{windows_path}"'),
        }
        expected = self.frames(SCENE)
        for name, text in spellings.items():
            with self.subTest(name):
                self.assertTrue(self.frames(text) == expected)
        self.assertTrue(self.frames(SCENE, encoding="utf-16") == expected)

    def test_a_mistake_gets_its_file_line_and_a_suggestion(self) -> None:
        for right, wrong, line, advice in (
            ("detail", "detial", 7, "did you mean detail"),
            ("absorb", "absorbs", 9, "did you mean absorb"),
            ("= 20", "= 200", 10, "80"),
            ("[events]", "[event]", 13, "did you mean [events]"),
            ("0.3,0.5,0.25", "300,200", 13, "X,Y"),
            ("mask.png", "musk.png", 4, "scene's own folder"),
            ("tilt = 20", "tilt 20", 10, "key = value"),
        ):
            with self.subTest(wrong):
                self.assert_scene_refused(SCENE.replace(right, wrong), f"a.ripple:{line}:", advice)

    def test_a_newer_version_is_refused_by_name(self) -> None:
        text = SCENE.replace("version = 3", "version = 27\nfog = 3")
        self.assert_scene_refused(text, "a.ripple:2:", "version 27", "newer")

    def test_an_empty_file_is_refused(self) -> None:
        for text in ("", "\n", "# a comment\n[ripple]\n"):
            with self.subTest(text):
                self.assert_scene_refused(text, "a.ripple", "empty")

    def test_a_scene_names_no_output_and_no_command(self) -> None:
        for line in ("output = b.png", "o = b.png", "command = render", "format = raw"):
            with self.subTest(line):
                self.assert_scene_refused(f"{SCENE}{line}\n", "a.ripple:14:")

    def test_a_windows_size_gives_way_to_the_outputs_own(self) -> None:
        for line, ending, size in (
            ("window = 1280x720", "gif", (270, 480)),
            ("window = 1280x720", "png", (720, 1280)),
            ("size = 640x360", "gif", (360, 640)),
        ):
            (self.folder / "a.ripple").write_text(f"bed = plain\n{line}\n")
            self.succeed(f"render a.ripple --frames 1 -o out.{ending}")
            self.assertEqual(load(self.folder / f"out.{ending}").shape[:2], size)

    def test_a_timed_picture_is_an_input_too(self) -> None:
        (self.folder / "a.ripple").write_text("at = 1\npicture = photo.png\n")
        self.assert_refuses("render a.ripple -o photo.png", 1, "is the input file")

    def test_damaged_ripples_are_refused_by_name(self) -> None:
        head = b"ripples1" + struct.pack("<3d", 4, 4, 0)
        lost_ball = struct.pack("<175d", *[1e9] * 175)
        for data in (b"", head, head + bytes(1465), head + lost_ball + bytes(64)):
            (self.folder / "r.bin").write_bytes(data)
            self.assert_scene_refused("ripples = r.bin", "r.bin", "damaged")
        (self.folder / "r.bin").write_bytes(head + bytes(1464))
        self.frames("ripples = r.bin")

    def test_the_limits(self) -> None:
        full = SCENE + "#" * ((64 << 20) - len(SCENE))
        self.assertTrue(self.frames(full) == self.frames(SCENE))
        self.assert_scene_refused(full + "#", "a.ripple", "64 MB")
        source = "point = 0.2,0.2,11\n"
        self.frames(SCENE + source * 64)
        self.assert_scene_refused(SCENE + source * 65, "a.ripple:78:", "64 sources")

    def test_every_built_in_scene_moves_in_both_views(self) -> None:
        for mode in ("2d", "3d"):
            seen = set()
            for name in BUILT_IN:
                with self.subTest(f"{name} in {mode}"):
                    # The pool's own swell must not stand in for the scene's motion.
                    swell = "--waves breeze" if name in (*MOODS, "lake") else "--wave-height 0"
                    scene = f"--scene {name} --mode {mode} {swell} --ball=off"
                    short = "--size 240x135 --fps 0.5 --frames 2 --format raw -o -"
                    data = self.succeed(f"render {scene} {short}")
                    first, last = data[: len(data) // 2], data[len(data) // 2 :]
                    moved = sum(abs(a - b) > 8 for a, b in zip(first, last, strict=True))
                    self.assertGreater(moved, 200)
                    seen.add(last)
            self.assertEqual(len(seen), len(BUILT_IN))


class Saving(WindowTest):
    def test_a_saved_scene_gives_the_same_frames_after_its_folder_has_moved(self) -> None:
        save_pictures(self.folder / "old" / "pictures")
        (self.folder / "old" / "scenes").mkdir()
        text = SCENE.replace("photo.png", "../pictures/photo.png")
        text = text.replace("mask.png", "../pictures/mask.png")
        text += "point = 0.2,0.3,9\nstroke = 0.1,0.8,0.5,0.8,0.5\nwater = 0.6,0.4,0.8,0.4,0.05\n"
        original = self.folder / "old" / "scenes" / "a.ripple"
        original.write_text(text)
        expected = self.render("old/scenes/a.ripple --size 640x400 --seconds 1")

        window = self.open("old/scenes/a.ripple --size 640x400")
        window.until_differs(window.frame())
        window.press("ctrl+s")
        saved = window.until(
            "the saved scene",
            lambda: next(
                (p for p in original.parent.glob("a?*.ripple") if p.stat().st_size > 0), None
            ),
        )
        self.assertEqual(original.read_text(), text)
        self.assertEqual(len(list(original.parent.iterdir())), 2)
        for name in "photo.png", "mask.png":
            (self.folder / "old" / "pictures" / name).unlink()
        (self.folder / "old").rename(self.folder / "new")
        assert_array_equal(self.render(f"new/scenes/{saved.name} --seconds 1"), expected)
        self.assertTrue(changed(expected, self.render(f"new/scenes/{saved.name} --frames 1")).any())
