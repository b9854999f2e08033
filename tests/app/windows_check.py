"""The Windows program, its zip and its installer, under wine. The windows stage of CI runs this."""

import os
import pty
import re
import shutil
import subprocess
import tarfile
import unittest
import zipfile
from contextlib import suppress
from pathlib import Path

from PIL import Image

from support.clips import (
    CALM,
    CLIP_ENDINGS,
    TONE,
    colour_of,
    decoded,
    distance,
    heard,
    make_animation,
    make_video,
    moving,
    pitch,
    steps,
    turn,
)
from support.desktop import NO_BREEZE, SCREEN, Window
from support.panel import choose, until_asks_about, whole_photo_in
from support.pictures import Pixels, changed, lakeside, load, plain, raw_frames, save, speckled
from support.program import PATIENCE, finish, stop, wait_for
from support.wine import Titled, WineTest, in_wine, made

EXE = made("ripple.exe")
NAME = "水 é 100%s 🌊.png"
STILL = f"{NO_BREEZE} --size 640x400 --tint 0 --drop -1,-1"
ORANGE = (240, 120, 0)
SYSTEM_LIBRARIES = set(
    "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 opengl32 setupapi shell32 user32 version "
    "winmm".split()
)
HDR = "-pix_fmt yuv420p10le -color_primaries bt2020 -colorspace bt2020nc -color_trc"
# A file of each container, with each kind of picture that the shipped ffmpeg must decode.
VIDEOS = {
    "h264.mp4": "-pix_fmt yuv420p -c:v libx264 -c:a aac",
    "hlg.mov": f"{HDR} arib-std-b67 -c:v libx265 -x265-params log-level=none -c:a alac",
    "pq.webm": f"{HDR} smpte2084 -c:v libvpx-vp9 -c:a libopus",
    "vp8.webm": "-pix_fmt yuv420p -c:v libvpx -c:a libvorbis",
    "av1.mkv": "-pix_fmt yuv420p -c:v libaom-av1 -cpu-used 8 -c:a flac",
    "prores.mov": "-c:v prores -c:a pcm_s24le",
    "mpeg4.avi": "-c:v mpeg4 -c:a libmp3lame",
    "mjpeg.avi": "-c:v mjpeg -c:a pcm_s16le",
    "interlaced.ts": "-pix_fmt yuv420p -c:v libx264 -flags +ildct -c:a ac3 -ac 6",
    "broadcast.ts": "-pix_fmt yuv420p -c:v libx264 -c:a aac",
    "mpeg2.mpg": "-r 25 -c:v mpeg2video -c:a mp2",
    "h264.mpg": "-r 25 -pix_fmt yuv420p -c:v libx264 -c:a mp2",
    "mpeg2.mxf": "-r 25 -c:v mpeg2video -ar 48000",
    "theora.ogv": "-pix_fmt yuv420p -c:v libtheora -c:a libvorbis",
    "sorenson.flv": "-c:v flv -c:a libmp3lame",
    "wmv2.wmv": "-c:v wmv2 -c:a wmav2",
}


def printed(*command: str | Path) -> bytes:
    """The output of a Linux tool, which must succeed."""
    return subprocess.check_output(command, timeout=PATIENCE)


def is_orange(frame: Pixels) -> bool:
    """Whether it shows the orange picture, under any weather."""
    red, green, blue = frame.mean(axis=(0, 1))
    return bool(red > green + 60 and green > blue + 30)


class Files(unittest.TestCase):
    def test_they_import_only_the_system_and_only_the_com_has_a_console(self) -> None:
        for program, subsystem in ((EXE, "Windows GUI"), (made("ripple.com"), "Windows CUI")):
            facts = printed("x86_64-w64-mingw32-objdump", "-p", program).decode()
            imported = set(re.findall(r"dll name: (.*)\.dll", facts.lower()))
            self.assertIn("kernel32", imported)
            self.assertEqual(imported - SYSTEM_LIBRARIES, set())
            self.assertIn(subsystem, facts)

    def test_ffmpeg_imports_only_the_system(self) -> None:
        for name in ("ffmpeg", "ffprobe"):
            program = made(f"*/tools/{name}.exe")
            facts = printed("x86_64-w64-mingw32-objdump", "-p", program).decode()
            imported = set(re.findall(r"dll name: (.*)\.dll", facts.lower()))
            self.assertIn("kernel32", imported)
            self.assertEqual(imported - SYSTEM_LIBRARIES - {"bcrypt", "psapi"}, set())

    def test_ffmpeg_comes_with_its_terms_and_its_source(self) -> None:
        with zipfile.ZipFile(made("*.zip")) as archive:
            held = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
        with tarfile.open(made("*-source.tar")) as source:
            kept = {name.partition("/")[2] for name in source.getnames()}
        self.assertLessEqual({"tools/ffmpeg.exe", "tools/ffprobe.exe"}, set(held))
        self.assertLessEqual({"README.txt", "packaging/windows/ffmpeg.sh"}, kept)
        text = held["tools/ffmpeg-licence.txt"].decode(errors="replace")
        self.assertRegex(text, r"GNU GENERAL PUBLIC LICENSE\s+Version 2")
        self.assertIn(made("*-source.tar").name, text)
        for part in made("ffmpeg/built").iterdir():
            self.assertRegex(text, rf"\n#+ {part.name}\n\n=+ \S+\n\n\s*\S")
            self.assertRegex("\n".join(kept), rf"/{part.name}/{part.name}_.*\.orig\.tar\.")

    def test_it_has_an_icon_a_version_and_a_manifest(self) -> None:
        def resource(kind: int) -> bytes:
            return printed("wrestool", "--extract", "--raw", f"--type={kind}", EXE)

        self.assertIn(b"\x89PNG", resource(3))
        version = printed(os.environ["RIPPLE"], "--version").decode().split()[1]
        self.assertIn(version.encode("utf-16-le"), resource(16))
        for setting in (b">PerMonitorV2<", b">UTF-8<", b">true</longPathAware>", b"asInvoker"):
            self.assertIn(setting, resource(24))
        installer = printed("wrestool", "--extract", "--raw", "--type=24", made("*-setup.exe"))
        self.assertIn(b"asInvoker", installer)

    def test_no_message_speaks_of_linux_packages(self) -> None:
        words = rb"apt install|zenity|kdialog|libheif-plugin|libegl1"
        self.assertEqual(re.findall(words, EXE.read_bytes()), [])

    def test_the_zip_holds_the_program_and_names_each_library(self) -> None:
        with zipfile.ZipFile(made("*.zip")) as archive:
            held = {Path(name).name: archive.read(name) for name in archive.namelist()}
        self.assertEqual(held["ripple.exe"], EXE.read_bytes())
        self.assertIn("ripple.com", held)
        self.assertIn(b"MIT License", held["ripple-licence.txt"])
        text = held["ripple-libraries.txt"].decode(errors="replace")
        for library in made("libraries/built").iterdir():
            self.assertRegex(text, rf"\n{library.name} \d")
            self.assertRegex(text, rf"\n#+ {library.name}\n\n=+ \S+\n\n\s*\S")


class UnderWine(WineTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(speckled(640, 400), self.folder / NAME)
        self.work = self.user / "AppData/Roaming/ripple"
        shutil.rmtree(self.work, ignore_errors=True)

    def assert_same_bytes(self, arguments: str) -> None:
        arguments = f"render {arguments} --format raw -o -"
        result = self.wine(EXE, *arguments.split())
        self.assertEqual(result.status, 0, result.errors)
        self.assertGreater(len(set(result.output)), 20)
        self.assertTrue(result.output == self.succeed(arguments), arguments)

    def registered(self, key: str) -> str:
        listed = self.wine("reg", "query", rf"HKCU\Software\{key}", "/ve").output.decode()
        return listed.partition("REG_SZ")[2].strip()

    def has_window(self) -> bool:
        return b"Ripple" in self.desktop.tool("wmctrl -l", check=False)

    def assert_esc_ends(self, window: Window) -> None:
        window.press("Escape")
        self.assertEqual(window.until_exit(), 0, window.errors())

    def test_2d_has_the_same_bytes_as_on_linux(self) -> None:
        save(lakeside(400, 300, 150), self.folder / "lake.png")
        for look in ("", "--look classic", "--breeze 0.6", "lake.png --horizon 0.5"):
            self.assert_same_bytes(f"{look} --size 333x200 --rain 40 --frames 20")

    def test_every_built_in_library_reads_what_linux_reads(self) -> None:
        picture = Image.fromarray(lakeside(128, 96, 50))
        for ending in ("png", "jpg", "gif", "webp", "bmp", "ppm", "tga", "pcx"):
            picture.save(self.folder / f"a.{ending}")
        for kind in ("tiff_lzw", "tiff_adobe_deflate", "jpeg"):
            picture.save(self.folder / f"a-{kind}.tiff", compression=kind)
        printed("heif-enc", "-o", self.folder / "a.heic", self.folder / "a.png")
        for path in self.folder.glob("a*"):
            self.assert_same_bytes(f"{path.name} --size 128x96 --frames 1")

    def test_any_name_is_read_and_written(self) -> None:
        for ending, tolerance in (("png", 0), ("jpg", 12)):
            out = self.folder / f"池 'ü'.{ending}"
            expected = save(plain(64, 48, ORANGE), self.folder / NAME)
            calm = "--size 64x48 --breeze 0 --frames 1".split()
            result = self.wine(EXE, "render", NAME, *calm, "-o", in_wine(out))
            self.assertEqual(result.status, 0, result.errors)
            self.assertFalse(changed(load(out), expected, tolerance).any())

    def test_a_scene_in_a_linked_folder_finds_its_picture(self) -> None:
        (real := self.folder / "deep/real").mkdir(parents=True)
        (self.folder / "link").symlink_to(real)
        save(self.photo, real.parent / "a.png")
        (real / "a.ripple").write_text("[ripple]\nversion = 1\npicture = ../a.png\n")
        self.assert_same_bytes("link/a.ripple --size 64x48 --frames 1")

    def test_text_and_exit_codes_reach_a_script(self) -> None:
        for program in (EXE, made("ripple.com")):
            self.assertEqual(self.wine(program, "--version").output, self.succeed("--version"))
            self.assert_failed(self.wine(program, "--nonsense"), 2, "--nonsense")
            missing = self.wine(program, "render", "池.png", "-o", "a.png")
            self.assert_failed(missing, 1, "'池.png'")

    def test_text_reaches_a_terminal(self) -> None:
        for program in (EXE, made("ripple.com")):
            ours, theirs = pty.openpty()
            command = ("wine", "cmd", "/c", in_wine(program), "--süd")
            shell = subprocess.Popen(
                command, env=self.variables, stdin=theirs, stdout=theirs, stderr=theirs
            )
            self.addCleanup(stop, shell)
            os.close(theirs)
            self.assertEqual(shell.wait(PATIENCE), 2)
            shown = b""
            with open(ours, "rb", buffering=0) as terminal, suppress(OSError):
                while more := terminal.read(4096):
                    shown += more
            self.assertIn("--süd", re.sub(r"\x1b\[[\d?]*\w", "", shown.decode()))

    def test_ffmpeg_is_sought_beside_it_and_on_the_path(self) -> None:
        clip = "render --size 64x48 --frames 2 -o a.mp4".split()
        self.assert_failed(self.wine(EXE, *clip), 1, "install Ripple again", "tools folder")
        # A copy of Ripple stands in for ffmpeg, and is known by how it refuses the options.
        (tools := self.scratch / "my; tools").mkdir()
        shutil.copy(EXE, tools / "ffmpeg.exe")
        shutil.copytree(made("*/tools"), tools / "tools")  # the user's own comes before this
        self.assert_failed(self.wine(shutil.copy(EXE, tools), *clip), 1, "stopped: ripple: ")
        self.variables = self.variables | {"WINEPATH": in_wine(tools.rename(self.scratch / "bin"))}
        self.assert_failed(self.wine(EXE, *clip), 1, "stopped: ripple: ")

    def test_a_click_tab_and_esc(self) -> None:
        scene = f"{STILL} --look classic --paused"
        save(self.photo, self.folder / "photo.png")
        window = self.show(EXE, NAME, *scene.split())
        calm = window.until_shows(self.render(f"photo.png {scene}"))
        window.click(320, 200)
        window.until_differs(calm)
        clicked = f"photo.png {scene} --drop {320.5 / 640}"
        flat = window.until_shows(self.render(f"{clicked},{200.5 / 400}"))
        pool = self.render(f"{clicked},{320.5 / 640} --mode 3d")  # which is square
        window.press("Tab")
        window.until_shows(pool, 2)
        window.press("Tab")
        window.until_shows(flat)
        self.assert_esc_ends(window)

    def test_the_dialogs_open_and_save_in_the_users_folders(self) -> None:
        window = self.show(EXE, *STILL.split())
        window.until_shows(self.render(f"{STILL} --breeze 0 --frames 1"))
        os.link(self.folder / NAME, self.folder / "chosen one.png")
        with self.dialog(window, "o", "Open in Ripple") as dialog:
            dialog.send(f"type {in_wine(self.folder)}\\chosen")
            dialog.press("space o n e period p n g Return")
        until_asks_about(window, self.photo)
        window.press("Escape")
        window.until_shows(self.photo)
        with self.dialog(window, "ctrl+shift+s", "Save the scene") as dialog:
            dialog.press("Return")
        window.until("the scene", (self.user / "Pictures/water.ripple").exists)
        with self.dialog(window, "o", "Open in Ripple") as dialog:
            dialog.press("Escape")

        def has_ended() -> bool:  # wine may give the window its keys a moment after the focus
            self.desktop.tool("xdotool key Escape sleep 0.3")
            return window.process.poll() is not None

        wait_for("Esc to end it", has_ended)
        self.assertEqual(window.until_exit(), 0, window.errors())
        self.assertTrue(any(self.work.rglob("*.ripple")))

    def test_the_screensaver_shows_what_was_configured(self) -> None:
        saver = shutil.copy(EXE, self.scratch / "ripple.scr")
        orange = save(plain(640, 400, ORANGE), self.folder / "orange.png")
        window = self.show(saver, "/c:1234")
        self.assertLess(window.size(), SCREEN)
        self.paste(window, in_wine(self.folder / "orange.png"))

        def has_pasted() -> bool:  # wine takes a moment to hear of the clipboard
            window.press("ctrl+v sleep 0.3")
            return is_orange(whole_photo_in(window.frame(), orange))

        window.until("the picture", has_pasted)
        self.desktop.tool(f"wmctrl -i -c {window.id}")  # a late paste could open the panel again
        self.assertEqual(window.until_exit(), 0, window.errors())

        window = self.show(saver, "/S")
        window.until("the whole screen", lambda: window.size() == SCREEN)
        window.until_differs(window.until_frame("the picture", is_orange))
        window.send("sleep 0.3 key x")  # one that comes with the focus may be a shortcut's
        self.assertEqual(window.until_exit(), 0, window.errors())

        source = Path(__file__).parent / "support/windows_host.c"
        printed("x86_64-w64-mingw32-gcc-posix", source, "-o", self.scratch / "host.exe")
        for form in ("/p {}", "/p:{}"):
            host = Titled(self, self.launch(self.scratch / "host.exe"), "Host")
            assert host.process.stdout
            preview = self.launch(saver, *form.format(int(host.process.stdout.readline())).split())
            wait_for("the preview", lambda: any(map(is_orange, self.unshown_frames(321, 240))))
            self.desktop.tool(f"wmctrl -i -c {host.id}")
            self.assertEqual(preview.wait(PATIENCE), 0)
            self.assertEqual(finish(host.process).output.split(), [b"0", b"0", b"321", b"240"])

    def test_it_installs_opens_scenes_and_uninstalls(self) -> None:
        def is_registered() -> list[bool]:
            keys = (r"Classes\.ripple", r"Microsoft\Windows\CurrentVersion\Uninstall\Ripple")
            return [self.wine("reg", "query", rf"HKCU\Software\{key}").status == 0 for key in keys]

        home = self.user / "AppData/Local/Programs/Ripple"
        entry = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ripple.lnk"
        self.assertEqual(self.wine(made("*-setup.exe"), "/S").status, 0)
        for name in ("ripple.exe", "ripple.scr"):
            self.assertTrue((home / name).read_bytes() == EXE.read_bytes())
        self.assertEqual(is_registered(), [True, True])
        self.serve("wine", "start", "/unix", str(entry))
        wait_for("the Start menu's window", self.has_window)
        self.desktop.tool("wmctrl -c Ripple")
        wait_for("its end", lambda: not self.has_window())

        save(plain(640, 400, ORANGE), self.folder / "orange.png")
        (self.folder / "my 池.ripple").write_text("[ripple]\nversion = 1\npicture = orange.png\n")
        # wine's shell ignores the user's own file types, so their two steps are followed here.
        kind = self.registered(r"Classes\.ripple")
        command = self.registered(rf"Classes\{kind}\shell\open\command")
        words = re.findall(r'"(.*?)"', command.replace("%1", in_wine(self.folder / "my 池.ripple")))
        window = self.show(*words)
        window.until_frame("the scene", is_orange)
        self.assert_esc_ends(window)

        (home / "ffmpeg.exe").touch()
        self.assertEqual(self.wine(home / "uninstall.exe", "/S").status, 0)
        wait_for("the uninstaller", lambda: not any(is_registered()))
        self.assertEqual([path.name for path in home.iterdir()], ["ffmpeg.exe"])
        self.assertFalse(entry.exists())


class Installed(WineTest):
    """Clips and video, for someone who has only run the installer. Linux's tools read the clips."""

    ripple: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.serve("wine", str(made("*-setup.exe")), "/S", r"/D=C:\Rüppel水")
        cls.ripple = cls.user.parents[1] / "Rüppel水/ripple.exe"

    def setUp(self) -> None:
        super().setUp()
        shutil.rmtree(self.user / "AppData/Roaming/ripple", ignore_errors=True)

    def render_there(self, arguments: str) -> bytes:
        result = self.wine(self.ripple, "render", *arguments.split())
        self.assertEqual((result.status, result.errors), (0, ""), arguments)
        return result.output

    def test_ffmpeg_states_the_licence_that_it_comes_with(self) -> None:
        terms = self.wine(self.ripple.parent / "tools/ffmpeg.exe", "-L").output.decode()
        self.assertRegex(terms, r"GNU General Public License as.*\s.*either version 2 ")

    def test_render_writes_every_kind_of_clip(self) -> None:
        save(lakeside(161, 120, 50), self.folder / "池.png")
        scene = "池.png --size 161x120 --rain 40 --frames 12 --fps 25 --loop=off"
        drawn = raw_frames(self.succeed(f"render {scene} --format raw -o -"), 161, 120)
        (self.folder / "é水").mkdir()
        for ending in CLIP_ENDINGS:
            with self.subTest(ending):
                self.render_there(f"{scene} -o é水/🌊.{ending}")
                frames = decoded(self.folder / f"é水/🌊.{ending}")[:, :, :161]
                self.assertLess(distance(frames, drawn), 5)
                self.assertLess(distance(frames[-1], drawn[-1]), distance(frames[-1], drawn[0]))
        self.assertEqual(len(list((self.folder / "é水").iterdir())), len(CLIP_ENDINGS))

    def test_a_looped_mp4_does_not_jump(self) -> None:
        save(speckled(160, 120), self.folder / "in.png")
        self.render_there("in.png --size 160x120 --breeze 0.3 --seconds 4 --fps 30 --loop -o a.mp4")
        *within, seam = steps(decoded(self.folder / "a.mp4"))
        self.assertLess(seam, 1.2 * max(within))

    def test_videos_give_the_picture_that_they_give_on_linux_and_keep_their_sound(self) -> None:
        for name, coding in VIDEOS.items():
            make_video(self.folder / name, f"{moving()} {TONE} {coding}")
        turn(self.folder / "h264.mp4", self.folder / "水.mp4", 90)
        for name in (*VIDEOS, "水.mp4"):
            with self.subTest(name):
                self.render_there(f"{name} {CALM} -o there.mp4")
                self.succeed(f"render {name} {CALM} -o here.mp4")
                there, here = self.folder / "there.mp4", self.folder / "here.mp4"
                self.assertLess(distance(decoded(there), decoded(here)), 2)
                self.assertAlmostEqual(pitch(there), 440, delta=2)

    def test_sound_is_padded_and_repeated_in_a_webm(self) -> None:
        make_video(self.folder / "in.mp4", f"{moving()} -f lavfi -i sine=d=0.5 -pix_fmt yuv420p")
        self.render_there(f"in.mp4 {CALM} --seconds 2 -o a.webm")
        self.assertEqual(heard(self.folder / "a.webm"), "#.#.")

    def test_animations_play_and_a_still_seeks(self) -> None:
        make_animation(self.folder / "in.gif", (3000, 3000, 3000))
        make_animation(self.folder / "in.png", (3000, 3000, 3000))
        make_video(self.folder / "in.mp4", f"-i {self.folder / 'in.gif'} -r 5 -pix_fmt yuv420p")
        for name in ("in.gif", "in.png", "in.mp4"):
            self.render_there(f"{name} {CALM} --tint 0 --drop -1,-1 --seconds 7 -o a.png")
            self.assertEqual(colour_of(load(self.folder / "a.png")), 2, name)

    def saved(self, window: Window, pattern: str) -> Path:
        """The clip in the user's videos folder, once it is finished."""

        def look() -> Path | None:
            return next((p for p in (self.user / "Videos").glob(pattern) if p.stat().st_size), None)

        return window.until(pattern, look)

    def test_the_window_exports_an_mp4_and_a_gif(self) -> None:
        save(lakeside(240, 80, 30), self.folder / "池.png")
        scene = "池.png --size 900x540 --horizon 0.4 --drop -1,-1 --paused --detail 64"
        window = self.show(self.ripple, *scene.split())
        window.until_frame("the photo", lambda frame: bool(frame.any()))
        window.press("c")
        choose(window, "Export tab", "Export")
        movie = self.saved(window, "池*.mp4")
        choose(window, "Small GIF", "Export")
        for clip in (movie, self.saved(window, "池*.gif")):
            again = self.folder / f"again{clip.suffix}"
            self.succeed(f"render {clip.with_suffix('.ripple')} -o {again}")
            self.assertLess(distance(decoded(clip), decoded(again)), 2)
            self.assertGreater(len(decoded(clip)), 100)
        self.assertEqual(window.errors(), "")

    def test_the_window_plays_a_video_and_records_it_with_its_sound(self) -> None:
        make_animation(self.folder / "in.gif", (400, 400, 400))
        coding = "-f lavfi -i sine=f=440:d=1.2 -r 10 -pix_fmt yuv420p"
        make_video(self.folder / "水.mp4", f"-i {self.folder / 'in.gif'} {coding}")
        window = self.show(self.ripple, *"水.mp4 --size 240x160 --tint 0 --drop -1,-1".split())
        window.until_frame("the video", lambda frame: colour_of(frame) == 1)
        window.press("v")
        for colour in (2, 0, 1, 2):
            window.until_frame(f"colour {colour}", lambda frame: colour_of(frame) == colour)
        window.press("v")
        clip = self.saved(window, "ripple-*.mp4")
        self.assertLessEqual({0, 1}, set(map(colour_of, decoded(clip))))
        self.assertAlmostEqual(pitch(clip), 440, delta=4)
        self.assertEqual(window.errors(), "")

    def test_a_video_that_it_cannot_decode_is_refused_by_name(self) -> None:
        make_video(self.folder / "in.avi", f"{moving()} -c:v utvideo")
        result = self.wine(self.ripple, "render", "in.avi", "-o", "a.mp4")
        self.assert_failed(result, 1, "'in.avi'", "no utvideo decoder", "beside ripple.exe")
