"""Inside another program's window, and inside a real xscreensaver."""

import os
import pwd
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from support.desktop import SCREEN
from support.pictures import changed
from support.placed import CALM, CALM_SCENE, PlacedTest
from support.program import finish, stop

SETTINGS = Path(__file__).parents[2] / "assets" / "desktop" / "xscreensaver.xml"


class Hosted(PlacedTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "calm.ripple").write_text(CALM_SCENE)

    def test_it_fills_its_host_follows_it_and_ends_quietly_with_it(self) -> None:
        for way in ("--window-id {:#x}", "-window-id {}", "-root", ""):
            with self.subTest(way):
                host, window = self.plain_window()
                named = {"XSCREENSAVER_WINDOW": f"0x{window:X}"} if "id" not in way else {}
                process = self.show(f"calm.ripple {way.format(window)}", named)
                self.until_shown((*self.corner_of(window), 300, 200))
                self.desktop.tool(f"xdotool windowsize {window} 260 340")
                self.desktop.tool("xdotool mousemove 150 150 click 1 key x mousemove 0 0")
                self.until_shown((*self.corner_of(window), 260, 340))
                host.terminate()
                self.assertEqual(finish(process), (0, b"", ""))

    def test_the_pool_too_ends_quietly_while_it_draws(self) -> None:
        host, window = self.plain_window()
        left, top = self.corner_of(window)
        expected = self.render("--scene pool --mode 3d --size 300x200 --frames 1").mean(axis=(0, 1))
        process = self.show(f"--scene pool --mode 3d --window-id {window}")

        def shows_pool() -> bool:
            seen = self.screen()[top : top + 200, left : left + 300].mean(axis=(0, 1))
            return bool(abs(seen - expected).max() < 4)

        self.until("the pool", shows_pool)
        host.terminate()
        self.assertEqual(finish(process), (0, b"", ""))

    def test_with_no_host_named_the_root_serves(self) -> None:
        self.show("calm.ripple --root")
        self.until_shown()

    def test_a_wrong_id_lists_the_windows_that_there_are(self) -> None:
        _, window = self.plain_window()
        result = finish(self.show("--window-id 0x7777777"))
        self.assert_failed(result, 1, "no window 0x7777777", f"{window:#x} (Host)", "root")
        self.assert_refuses("--window-id big", 2, "'big'", "0x")

    def test_xscreensaver_runs_it_for_an_ordinary_user(self) -> None:
        user = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        program = shutil.copy(self.program, self.folder)
        (self.folder / ".xscreensaver").write_text(
            "mode: one\nselected: 0\nfade: False\nunfade: False\nsplash: False\nlock: False\n"
            f"programs: GL: {program} --root {self.folder}/calm.ripple\\n\n"
        )
        self.scratch.chmod(0o755)
        self.folder.chmod(0o755)
        variables = {name: self.desktop.variables[name] for name in ("PATH", "DISPLAY")}
        daemon = subprocess.Popen(
            ["xscreensaver", "--no-splash"],
            env=variables | {"HOME": str(self.folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            user=user.pw_uid,
            group=user.pw_gid,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(stop, daemon)
        self.addCleanup(daemon.terminate)

        def command(word: str) -> bytes:
            return self.desktop.tool(f"xscreensaver-command --{word}", check=False)

        self.until("xscreensaver", lambda: b"blanking" in command("activate"))
        calm = self.until_shown()
        command("deactivate")
        self.until("the desktop", lambda: changed(self.screen(), calm).mean() > 0.9)

    def test_every_choice_in_its_settings_file_is_an_option(self) -> None:
        form = ElementTree.parse(SETTINGS).getroot()
        choices = [each.get("arg-set") for each in form.iter("option") if each.get("arg-set")]
        self.assertGreater(len(choices), 5)
        for choice in choices:
            self.succeed(f"render {choice} --size 32x32 --frames 1 -o chosen.png")

    def test_a_scene_keeps_its_own_weather_where_a_photo_gets_showers(self) -> None:
        saver = self.show("calm.ripple --screensaver --start 3")
        calm = self.until_shown()
        stop(saver)
        (self.folder / "rainy.ripple").write_text(f"{CALM_SCENE}rain = 200\n")
        size = f"--size {SCREEN[0]}x{SCREEN[1]}"
        rainy = changed(self.render(f"rainy.ripple {size} --start 3 --frames 1"), calm, 8).mean()
        saver = self.show("rainy.ripple --screensaver")
        self.until("heavy rain", lambda: changed(self.screen(), calm, 8).mean() > 0.85 * rainy)
        stop(saver)
        self.show(f"{CALM} --screensaver")
        self.until("a shower", lambda: 0 < changed(self.screen(), calm).mean() < 0.5)
