"""What Ctrl+S writes, seen through Python's own zipfile and Pillow."""

import io
import os
import zipfile
from pathlib import Path

import numpy as np
from numpy.testing import assert_array_equal
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

from support.clips import make_video, moving
from support.desktop import Window, WindowTest
from support.pictures import lakeside, save, speckled
from support.profiles import wide_profile
from support.program import ProgramTest, finish

STILL = "--size 240x160 --drop -1,-1"
RAIN = "--size 240x160 --rain 60 --seconds 1"
SECRET = "Rose Cottage"
ARTIST, ORIENTATION, GPS, GPS_AREA = 0x013B, 0x0112, 0x8825, 0x001C


def private_tags(orientation: int) -> bytes:
    tags = Image.Exif()
    tags[ARTIST], tags[ORIENTATION], tags[GPS] = SECRET, orientation, {GPS_AREA: SECRET.encode()}
    return tags.tobytes()


class Saving(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "holiday").mkdir()
        self.pictures = self.scratch / "pictures"
        self.home = {"XDG_PICTURES_DIR": str(self.pictures), "XDG_CONFIG_HOME": str(self.scratch)}

    def save_from(self, arguments: str, folder: Path | None = None) -> Path:
        """Press Ctrl+S in a window, and move what it writes to sent.ripple."""
        window = self.open(f"{arguments} {STILL}", self.home)
        place = folder or self.pictures
        before = set(place.glob("*.ripple"))
        window.press("ctrl+s Escape")
        self.assertEqual((window.until_exit(), window.errors()), (0, ""))
        (written,) = set(place.glob("*.ripple")) - before
        return written.rename(self.folder / "sent.ripple")

    def assert_tells_nothing(self, scene: Path) -> dict[str, bytes]:
        with zipfile.ZipFile(scene) as archive:
            self.assertIsNone(archive.testzip())
            members = {name: archive.read(name) for name in archive.namelist()}
        for content in (*members.values(), scene.read_bytes()):
            for word in (SECRET, "holiday", self.scratch.name):
                self.assertNotIn(word.encode(), content)
        return members

    def test_a_photo_and_its_mask_go_in_as_pixels_alone(self) -> None:
        photo = self.folder / "holiday" / f"{SECRET.split()[0]}.jpg"
        options = {"exif": private_tags(6), "icc_profile": wide_profile(2.2), "comment": SECRET}
        Image.fromarray(lakeside(160, 240, 100)).save(photo, progressive=True, **options)
        upright = ImageOps.exif_transpose(Image.open(photo))
        photo.write_bytes(photo.read_bytes() + SECRET.encode())  # as a phone's trailer
        work = f"holiday/{photo.name} --mask holiday/{photo.name}"
        expected = self.render(f"{work} {RAIN}")
        members = self.assert_tells_nothing(self.save_from(work))
        self.assertEqual(set(members), {"scene.ini", "photo.jpg", "land.png"})
        inside = Image.open(io.BytesIO(members["photo.jpg"]))
        self.assertEqual(dict(inside.getexif()), {ORIENTATION: 6})
        assert_array_equal(ImageOps.exif_transpose(inside), upright)
        self.assertEqual(Image.open(io.BytesIO(members["land.png"])).mode, "L")
        photo.unlink()
        assert_array_equal(self.render(f"sent.ripple {RAIN}"), expected)

    def test_any_other_picture_becomes_a_png_with_its_transparency(self) -> None:
        pixels = np.dstack([speckled(240, 160), speckled(240, 160)[::-1, :, 0]])
        pixels[:, :50, 3] = 0  # as an eraser leaves it
        notes = PngInfo()
        notes.add_text("Author", SECRET)
        Image.fromarray(pixels).save(self.folder / "a.png", pnginfo=notes, exif=private_tags(1))
        members = self.assert_tells_nothing(self.save_from("a.png"))
        pixels[pixels[..., 3] == 0] = 0
        assert_array_equal(Image.open(io.BytesIO(members["photo.png"])), pixels)

    def test_select_finds_the_same_land_in_a_huge_photo_as_render_does(self) -> None:
        blotches = Image.fromarray(speckled(60, 44)).resize((6000, 4400), Image.BICUBIC)
        blotches.save(self.folder / "huge.jpg", quality=50)
        text = "version = 2\npicture = huge.jpg\nselect-shore = .4,.4,.6,.6,.06\n"
        (self.folder / "old.ripple").write_text(text)
        members = self.assert_tells_nothing(self.save_from("old.ripple", self.folder))
        self.assertNotIn(b"select", members["scene.ini"])
        self.assertLess(np.asarray(Image.open(io.BytesIO(members["land.png"]))).mean(), 250)
        assert_array_equal(self.render(f"sent.ripple {RAIN}"), self.render(f"old.ripple {RAIN}"))

    def test_a_video_stays_outside_and_is_asked_for_when_it_has_moved(self) -> None:
        video = self.folder / "holiday" / "clip?.mkv"
        make_video(video, f"{moving()} -t 1 -c:v ffv1")
        scene = self.save_from("holiday/clip?.mkv")
        self.assertEqual(set(self.assert_tells_nothing(scene)), {"scene.ini"})
        render = "render sent.ripple --frames 1 --format raw -o -"
        expected = self.succeed(render, self.home)
        moved = video.rename(self.scratch / "renamed.mkv")
        self.assert_failed(finish(self.start(render, self.home)), 1, "'clip_.mkv' has moved")

        chooser = self.scratch / "bin" / "zenity"
        chooser.parent.mkdir()
        chooser.write_text(f"#!/bin/sh\necho '{moved}'\n")
        chooser.chmod(0o700)
        path = {"PATH": f"{chooser.parent}:{os.environ['PATH']}"}
        window: Window = self.open("sent.ripple", self.home | path)
        window.until("the video", lambda: finish(self.start(render, self.home)).status == 0)
        self.assertEqual(self.succeed(render, self.home), expected)

        moved.rename(self.folder / "clip?.mkv")  # beside the scene, as a friend would have it
        self.assertEqual(self.succeed(render), expected)


class Archives(ProgramTest):
    def test_one_that_another_tool_made_opens(self) -> None:
        photo = save(speckled(64, 48), self.folder / "photo.png")
        with zipfile.ZipFile(self.folder / "a.ripple", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(self.folder / "photo.png", "mine.png")
            archive.writestr("scene.ini", "picture = mine.png\r\nbreeze = 0\r\n")
        assert_array_equal(self.render("a.ripple"), photo)

    def test_a_member_that_claims_too_much_is_refused_at_once(self) -> None:
        for name, claimed, cause in (
            ("scene.ini", 65 << 20, "past the limit of 64 MB"),
            ("photo.png", 4000 << 20, "past the limit of 400 MB"),
            ("photo.png", 5, "damaged"),
        ):
            with zipfile.ZipFile(self.folder / "a.ripple", "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("scene.ini", "picture = photo.png\n")
                archive.writestr("photo.png", bytes(1000))
                archive.getinfo(name).file_size = claimed
            self.assert_refuses("render a.ripple -o out.png", 1, "a.ripple", name, cause)
