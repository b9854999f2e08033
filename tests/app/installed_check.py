"""The installed package, from a desktop and a shell. The package stage of CI runs this."""

import configparser
import os
import re
import shlex
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from numpy.testing import assert_array_equal
from PIL import Image

from support.desktop import Window, WindowTest
from support.panel import until_asks_about
from support.pictures import changed, save, speckled
from support.program import PATIENCE, ProgramTest, environment

SHARE = Path("/usr/share")
ENTRY = SHARE / "applications/ripple.desktop"


def shell(script: str, folder: Path) -> str:
    """What bash prints. It must succeed."""
    variables = environment(folder.parent)
    command = ["bash", "-o", "pipefail", "-c", script]
    return subprocess.check_output(command, cwd=folder, env=variables, text=True, timeout=PATIENCE)


def end_group(process: "subprocess.Popen[bytes]") -> None:
    """Kill a launcher and all that it started."""
    with process, suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


class Launched(Window):
    """A window whose process is not our child."""

    def _focused(self) -> int | None:
        # The last window to close may still be named as active, but it has no title.
        active = int(self.desktop.tool("xdotool getactivewindow", check=False) or 0)
        title = self.desktop.tool(f"xdotool getwindowname {active}", check=False)
        return active if b"Ripple" in title else None


class FromTheDesktop(WindowTest):
    def launch(self, arguments: str) -> Window:
        """Run gio. It returns at once, but its pipe stays open as long as the program runs."""
        log = self.scratch / "log"
        process = subprocess.Popen(
            ["sh", "-c", f"gio {arguments} 2>&1 | cat >{shlex.quote(str(log))}"],
            cwd=self.folder,
            env={
                **environment(self.scratch),
                "XDG_CONFIG_HOME": str(self.scratch),
                "DISPLAY": self.desktop.display,
                "PATH": "/usr/bin",
            },
            start_new_session=True,
        )
        self.addCleanup(end_group, process)
        window = Launched(self.desktop, process, log)
        self.addCleanup(window.until_exit)
        self.addCleanup(self.desktop.tool, f"wmctrl -i -c {window.id}")
        return window

    def test_a_picture_opens_and_a_click_ripples_it(self) -> None:
        photo = save(speckled(600, 400), self.folder / "my photo.png")
        save(photo, self.folder / "same.png")
        window = self.launch(f"launch {ENTRY} 'my photo.png'")
        width, height = window.size()
        calm = self.render(f"same.png --size {width}x{height} --breeze 0 --frames 1")
        until_asks_about(window, photo)
        window.press("Escape")
        window.until_shows(calm)
        window.click(200, 220)
        window.until_frame(
            "rings at the pointer",
            lambda frame: bool(changed(frame, calm)[190:250, 170:230].mean() > 0.2),
        )

    def test_the_class_and_icon_are_the_entrys(self) -> None:
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(ENTRY)
        name, icon = (entry["Desktop Entry"][key] for key in ("StartupWMClass", "Icon"))
        xprop = f"xprop -id {self.launch(f'launch {ENTRY}').id} -notype"
        self.assertIn(f'"{name}", "{name}"', self.desktop.tool(f"{xprop} WM_CLASS").decode())
        listed = self.desktop.tool(f"{xprop} -f _NET_WM_ICON 32c _NET_WM_ICON")
        width, height, *argb = map(int, re.findall(rb"\d+", listed))
        shown = np.array(argb, "<u4").view(np.uint8).reshape(height, width, 4)[..., [2, 1, 0, 3]]
        with Image.open(SHARE / f"icons/hicolor/{width}x{height}/apps/{icon}.png") as installed:
            assert_array_equal(shown, np.array(installed))

    def test_a_scene_opens_by_its_type(self) -> None:
        (self.folder / "calm.ripple").write_text("[ripple]\nversion = 1\n[settings]\nbed = tiles\n")
        window = self.launch("open calm.ripple")
        width, height = window.size()
        window.until_shows(self.render(f"--bed tiles --size {width}x{height} --frames 1"))

    def test_an_error_shows_in_a_box(self) -> None:
        box = self.launch(f"launch {ENTRY} missing.png")
        self.assertIn(b"has stopped", self.desktop.tool(f"xdotool getwindowname {box.id}"))


class FromAShell(ProgramTest):
    def completions(self, *words: str) -> list[str]:
        """What Tab offers for the last word. compopt works only at a real prompt."""
        script = f"""source {SHARE}/bash-completion/completions/ripple; compopt() {{ :; }}
            COMP_WORDS=(ripple {shlex.join(words)}) COMP_CWORD={len(words)}
            _ripple; echo "${{COMPREPLY[@]}}" """
        return shell(script, self.folder).split()

    def options(self) -> set[str]:
        """Those that --help=all names."""
        found = set(re.findall(r"--[a-z-]+", self.succeed("--help=all").decode()))
        self.assertIn("--drop-size", found)
        return found

    def test_pictures_offer_it(self) -> None:
        for kind in ("jpeg", "png", "webp"):
            self.assertIn(ENTRY.name, shell(f"gio mime image/{kind}", self.folder))

    def test_the_manual_has_every_option_and_the_keys(self) -> None:
        # From the package itself: slim systems have dpkg leave manuals out.
        unpack = f"dpkg-deb --extract {shlex.quote(os.environ['RIPPLE_PACKAGE'])} ."
        page = shell(f"{unpack} && man --local-file .{SHARE}/man/man1/ripple.1.gz", self.folder)
        self.assertLessEqual(self.options() | {"F12", "pond.gif"}, set(page.split()))

    def test_completion_knows_options_values_and_files(self) -> None:
        (self.folder / "reef.png").touch()
        self.assertLessEqual(self.options(), set(self.completions("--")))
        self.assertEqual(self.completions("--look", ""), ["water", "classic"])
        self.assertEqual(self.completions("--look", "=", "c"), ["classic"])
        self.assertEqual(self.completions("--ball", "="), ["on", "off"])
        self.assertEqual(self.completions("--help", "="), ["all"])
        self.assertEqual(self.completions("--rain", ""), [])
        self.assertEqual(self.completions("--paused", "re"), ["reef.png"])
        self.assertCountEqual(self.completions("re"), ["render", "reef.png"])

    def test_it_recommends_the_hevc_decoder_where_there_is_one(self) -> None:
        decoder = "libheif-plugin-libde265"
        is_offered = "Package: " in shell(f"apt-cache show {decoder} 2>&1 || true", self.folder)
        recommended = shell("dpkg-query --show --showformat='${Recommends}' ripple", self.folder)
        expected = ["ffmpeg", "zenity | kdialog", *([decoder] if is_offered else [])]
        self.assertEqual(recommended.split(", "), expected)

    def test_programs_that_link_the_library_get_no_run_path(self) -> None:
        flags = shell("pkg-config --libs ripple", self.folder)
        self.assertIn("-lripple", flags)
        self.assertNotIn("rpath", flags)

    def test_ffmpeg_finds_the_filter(self) -> None:
        command = "ffmpeg -v error -f lavfi -i testsrc=s=64x64:d=1 -vf frei0r=ripple_water"
        self.assertEqual(shell(f"{command} -f framecrc - | grep -c ^0,", self.folder), "25\n")

    def test_kdenlives_panel_is_installed_for_a_filter_that_melt_finds(self) -> None:
        panel = ElementTree.parse(SHARE / "kdenlive/effects/ripple_water.xml")
        service = panel.getroot().attrib["tag"]
        self.assertIn("title: Ripple water", shell(f"melt -query filter={service}", self.folder))
