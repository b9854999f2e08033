"""Which files a render replaces, and which it clears away."""

import resource
import shutil
import subprocess

from PIL import Image

from support.program import ProgramTest, finish, stop, wait_for

SMALL = "render --size 32x32 --detail 32 --frames 3 --loop=off"
ENDLESS = "render --size 8x8 --detail 32 --frames 100000000"


class Replacing(ProgramTest):
    def ffmpeg(self, arguments: str) -> str:
        """Its warnings."""
        command = ["ffmpeg", "-v", "warning", "-y", *arguments.split()]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True)
        return done.stderr

    def assert_spared(self, name: str, arguments: str) -> None:
        original = (self.folder / name).read_bytes()
        self.assert_refuses(f"{SMALL} {arguments}", 1, f"'{name}'", "--overwrite")
        self.assertEqual((self.folder / name).read_bytes(), original)

    def until_drafts(self, count: int) -> None:
        wait_for("the drafts", lambda: len(list(self.folder.glob("*[0-9].part"))) >= count)

    def test_with_no_input_only_our_own_pictures_are_replaced(self) -> None:
        for name in ("a.png", "a.jpg", "a.gif", "a.webp"):
            with self.subTest(name):
                Image.new("RGB", (20, 20), "red").save(self.folder / name)
                self.assert_spared(name, f"-o {name}")
                self.succeed(f"{SMALL} --overwrite -o {name}")
                self.succeed(f"{SMALL} --size 48x32 -o {name}")
                with Image.open(self.folder / name) as ours:
                    ours.verify()
                with Image.open(self.folder / name) as ours:
                    self.assertEqual(ours.size, (48, 32))
                    ours.rotate(90).save(self.folder / f"edited-{name}")
                self.assert_spared(f"edited-{name}", f"-o edited-{name}")
                self.succeed(f"{SMALL} {name} -o edited-{name}")

    def test_and_only_our_own_videos(self) -> None:
        for name in ("a.mp4", "a.webm"):
            with self.subTest(name):
                self.succeed(f"{SMALL} -o {name}")
                shutil.copy(self.folder / name, self.folder / f"copy-{name}")
                self.succeed(f"{SMALL} -o copy-{name}")
                self.assertEqual(self.ffmpeg(f"-i {name} -c copy edited-{name}"), "")
                self.assert_spared(f"edited-{name}", f"-o edited-{name}")

    def test_bare_frames_are_never_given_another_formats_name(self) -> None:
        for name, form in ("own.mp4", "raw"), ("own.PNG", "raw"), ("own.csv", "heights"):
            (self.folder / name).write_text("mine")
            self.assert_refuses(f"{SMALL} --format {form} -o {name}", 2, f"'{name}'", "--format")
            self.assertEqual((self.folder / name).read_text(), "mine")

    def test_an_empty_file_is_no_picture(self) -> None:
        (self.folder / "a.png").touch()
        self.succeed(f"{SMALL} -o a.png")

    def test_a_series_spares_each_of_the_users_pictures(self) -> None:
        for name in ("IMG_0003.jpg", ".2.png"):
            Image.new("RGB", (20, 20), "red").save(self.folder / name)
        self.assert_spared(".2.png", "-o .%d.png")
        for _ in range(2):
            self.succeed(f"{SMALL} -o IMG_%04d.jpg")
        self.assert_spared("IMG_0003.jpg", "--frames 4 -o IMG_%04d.jpg")

    def test_which_names_make_a_series(self) -> None:
        for name, *written in (
            ("50%done.png", "50%done.png"),
            ("a%d.b.png", "a%d.b.png"),
            ("a%4d.png", "a%4d.png"),
            ("a%d.png", "a0.png", "a1.png"),
            ("a%02db.png", "a00b.png", "a01b.png"),
            ("%010d.png", "0000000000.png", "0000000001.png"),
            ("50%done%d.JPG", "50%done0.JPG", "50%done1.JPG"),
        ):
            with self.subTest(name):
                before = set(self.files())
                self.succeed(f"{SMALL} --frames 2 -o {name}")
                self.assertEqual(set(self.files()) - before, set(written))

    def test_a_series_keeps_few_files_open(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_NOFILE, (24, 24))

        result = finish(self.start(f"{SMALL} --frames 40 -o %d.png", prepare=limit_files))
        self.assertEqual(result.status, 0, result.errors)
        self.assertEqual(len(self.files()), 40)

    def test_drafts_are_cleared_once_their_render_is_dead(self) -> None:
        others = {".ripple-notes.part", "download.part"}
        for name in others:
            (self.folder / name).touch()
        for out, count in ("a.png", 1), ("a.gif", 3), ("a%d.png", 5):
            with self.subTest(out):
                running = self.start(f"{ENDLESS} --loop=off -o {out}")
                self.until_drafts(count)
                begun = set(self.files())
                self.succeed(f"{SMALL} -o b.png")
                self.assertLessEqual(begun, set(self.files()))
                stop(running)
                self.succeed(f"{SMALL} -o b.png")
                self.assertEqual(set(self.files()), others | {"b.png"})
