"""--wallpaper, --fullscreen and --monitor on a real X server, with one monitor or two."""

import shutil
import subprocess
import time
from pathlib import Path

import numpy as np

from support.desktop import SCREEN, Window
from support.panel import choose, scroll_to_end
from support.pictures import changed
from support.placed import BUSY, CALM, CALM_SCENE, MONITORS, PlacedTest, is_busy
from support.program import PATIENCE, environment, finish, wait_for


class Wallpaper(PlacedTest):
    def test_it_lies_behind_windows_ignores_keys_and_ripples_under_the_pointer(self) -> None:
        _, other = self.plain_window()
        left, top = self.corner_of(other)
        inside = self.screen()[top : top + 200, left : left + 300].copy()
        process = self.show(f"{CALM} --wallpaper")
        calm = self.render(f"{CALM} --size {SCREEN[0]}x{SCREEN[1]} --frames 1")
        self.until("the photo", lambda: not changed(self.screen(), calm)[300:].any())
        self.assertFalse(changed(self.screen()[top : top + 200, left : left + 300], inside).any())
        self.desktop.tool("xdotool mousemove 600 600 key Escape key Tab")
        self.until_rippled(calm)
        self.until("calm again", lambda: not changed(self.screen(), calm)[300:].any())
        self.assertIsNone(process.poll())

    def test_it_draws_nothing_while_covered_even_under_a_compositor(self) -> None:
        self.other("xcompmgr")
        process = self.show(f"{BUSY} --wallpaper")
        self.until("drawing", lambda: is_busy(process.pid))
        cover, window = self.plain_window()
        self.desktop.tool(f"wmctrl -i -r {window} -b add,maximized_vert,maximized_horz")
        self.until("rest", lambda: not is_busy(process.pid))
        cover.terminate()
        self.until("drawing again", lambda: is_busy(process.pid))
        # A locker's window is one that the window manager does not manage.
        self.other(f"xlogo -xrm *overrideRedirect:true -geometry {SCREEN[0]}x{SCREEN[1]}+0+0")
        self.until("rest under a lock", lambda: not is_busy(process.pid))

    def test_it_draws_nothing_while_the_screen_is_blank(self) -> None:
        process = self.show(f"{BUSY} --wallpaper")
        self.until("drawing", lambda: is_busy(process.pid))
        self.desktop.tool("xset s activate")
        self.until("rest", lambda: not is_busy(process.pid))
        self.desktop.tool("xset s reset")
        self.until("drawing again", lambda: is_busy(process.pid))

    def test_on_battery_it_draws_no_more_than_15_frames_a_second(self) -> None:
        battery = self.scratch / "class" / "power_supply" / "BAT0"
        battery.mkdir(parents=True)
        for name, text in {"type": "Battery", "present": "1", "status": "Discharging"}.items():
            (battery / name).write_text(f"{text}\n")
        laptop = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
        laptop += ['mount --bind "$0" /sys/class && exec "$@"', str(self.scratch / "class")]
        if subprocess.run([*laptop, "true"], capture_output=True, check=False).returncode:
            self.skipTest("this system lets no process have mounts of its own")
        variables = environment(self.scratch) | {"DISPLAY": self.desktop.display}
        variables["DBUS_SYSTEM_BUS_ADDRESS"] = "disabled:"  # or SDL asks the real UPower
        command = [*laptop, str(self.program), "--wallpaper", "--bed", "tiles", "--frames", "61"]
        began = time.monotonic()
        subprocess.run(command, env=variables, check=True, timeout=PATIENCE)
        self.assertGreater(time.monotonic() - began, 3.8)

    def test_a_desktop_whose_icons_it_cannot_find_is_left_alone(self) -> None:
        home = Path(self.desktop.variables["HOME"])
        (home / "Desktop").mkdir()
        fit = f"-scale {SCREEN[0]}x{SCREEN[1]}!"
        self.desktop.tool(f"convert {self.folder}/photo.png -negate {fit} {home}/own.xwd")
        self.other(f"xwud -noclick -in {home}/own.xwd")
        search = "xdotool search --onlyvisible --class xwud"
        window = int(wait_for("a desktop", lambda: self.desktop.tool(search, check=False) or None))
        kind = "_NET_WM_WINDOW_TYPE"
        self.desktop.tool(f"xdotool windowunmap --sync {window}")
        self.desktop.tool(f"xprop -id {window} -f {kind} 32a -set {kind} {kind}_DESKTOP")
        self.desktop.tool(f"xdotool windowmap --sync {window}")
        self.until("it to be managed", lambda: self.desktop.tool("wmctrl -l", check=False))

        self.assert_failed(finish(self.show(f"{CALM} --wallpaper")), 1, "turn desktop icons off")

        self.desktop.tool(f"xdotool set_window --classname plasmashell {window}")
        (note := home / "Desktop" / "note.txt").touch()
        refused = finish(self.show(f"{CALM} --wallpaper", {"HOME": str(home)}))
        self.assert_failed(refused, 1, "hide your icons", "Desktop folder", "--loop")
        note.unlink()
        self.show(f"{CALM} --wallpaper", {"HOME": str(home)})
        calm = self.render(f"{CALM} --size {SCREEN[0]}x{SCREEN[1]} --frames 1")
        self.until("the photo", lambda: not changed(self.screen(), calm)[50:700, 50:950].any())
        note.touch()
        self.until("it to give way", lambda: changed(self.screen(), calm).mean() > 0.9)

    def test_a_new_one_takes_the_old_ones_place(self) -> None:
        first = self.show(f"{CALM} --wallpaper")
        calm = self.until_shown()
        second = self.show("--wallpaper --bed tiles")
        self.assertEqual(finish(first), (0, b"", ""))
        self.until("the tiles", lambda: changed(self.screen(), calm).mean() > 0.9)
        self.assertIsNone(second.poll())

    def test_on_wayland_without_a_layer_shell_it_gives_the_way_that_works(self) -> None:
        socket = Path(self.desktop.variables["XDG_RUNTIME_DIR"]) / "plain"
        self.other("weston --backend=headless-backend.so --shell=kiosk-shell.so --socket=plain")
        wait_for("Weston", socket.exists)
        result = finish(self.show("--wallpaper", {"WAYLAND_DISPLAY": str(socket)}))
        self.assert_failed(result, 1, "layer shell", "--loop", "video wallpaper")

    def test_a_compositor_of_an_earlier_login_is_no_obstacle(self) -> None:
        self.show(f"{CALM} --wallpaper", {"WAYLAND_DISPLAY": "absent", "SDL_VIDEODRIVER": "x11"})
        self.until_shown()


class Login(PlacedTest):
    """The panel starts the wallpaper, keeps it for the next login and stops it."""

    def setUp(self) -> None:
        super().setUp()
        self.config = self.scratch / 'my "100%" $set\\tings'
        self.entry = self.config / "autostart" / "ripple-wallpaper.desktop"
        self.program = Path(shutil.copy(self.program, self.folder / "it's $ripple"))

    def press(self, button: str) -> None:
        process = self.show(f"{CALM} --size 680x480", {"XDG_CONFIG_HOME": str(self.config)})
        window = Window(self.desktop, process, self.scratch / "log")
        window.until_shows(self.render(f"{CALM} --size 680x480 --frames 1"))
        window.press("c")
        choose(window, "Export tab")
        scroll_to_end(window)
        choose(window, "More for the export")
        scroll_to_end(window)
        kept = self.entry.exists()
        choose(window, button)
        window.until("the entry to change", lambda: self.entry.exists() != kept)
        window.press("Escape Escape")
        self.assertEqual(window.until_exit(), 0)
        self.desktop.tool("xdotool mousemove 0 0")

    def test_it_comes_back_wherever_the_program_is_or_says_why_not(self) -> None:
        self.press("Set at each login")
        calm = self.until_shown()
        login = shutil.copy(self.entry, self.scratch)
        self.press("Stop wallpaper")
        self.until("the bare desktop", lambda: changed(self.screen(), calm).mean() > 0.9)
        (self.folder / "photo.png").unlink()
        (programs := self.scratch / "bin").mkdir()
        launch = [str(shutil.which("gio")), "launch", login]

        def log_in() -> None:
            """GLib reads the entry as a desktop's session does."""
            subprocess.run(launch, env=self.desktop.variables | {"PATH": str(programs)}, check=True)

        log_in()
        self.until("the photo", lambda: not changed(self.screen(), calm).any())
        other = self.show("--wallpaper --bed tiles")
        self.until("the tiles", lambda: changed(self.screen(), calm).mean() > 0.9)

        moved = self.program.rename(self.scratch / "elsewhere")
        said = self.scratch / "said"
        (programs / "zenity").write_text(f'#!/bin/sh\necho "$*" >{said}\n')
        (programs / "zenity").chmod(0o755)
        log_in()
        self.until("a message", lambda: said.exists() and "moved or removed" in said.read_text())

        moved.rename(programs / "ripple")
        log_in()
        self.assertEqual(finish(other).status, 0)
        self.until("the photo again", lambda: not changed(self.screen(), calm).any())


class ChangingMonitors(PlacedTest):
    def until_bare(self, place: tuple[int, int, int, int]) -> None:
        left, top, width, height = place
        part = np.s_[top : top + height, left : left + width]
        self.until(f"nothing at {place}", lambda: self.screen()[part].max() == 0)

    def test_it_follows_one_that_is_plugged_in_resized_and_removed(self) -> None:
        self.plug("A", MONITORS[0])
        process = self.show(f"{CALM} --wallpaper")
        self.until_shown(MONITORS[0])
        self.plug("B", MONITORS[1])
        self.until_shown(MONITORS[1])
        self.desktop.tool("xrandr --delmonitor B")
        self.plug("B", (640, 0, 384, 300))
        self.until_shown((640, 0, 384, 300))
        self.until_bare((640, 300, 384, 468))
        self.desktop.tool("xrandr --delmonitor B")
        self.until_bare(MONITORS[1])
        self.until_shown(MONITORS[0])
        process.terminate()
        self.assertEqual(finish(process), (0, b"", ""))

    def test_the_first_is_the_primary_one(self) -> None:
        self.plug("A", MONITORS[0])
        self.show(f"{CALM} --wallpaper --monitor 1")
        self.until_shown(MONITORS[0])
        self.plug("*B", MONITORS[1])
        self.until_shown(MONITORS[1])
        self.until_bare(MONITORS[0])

    def test_it_waits_unseen_for_a_named_one_to_come_back(self) -> None:
        self.split_screen()
        self.show(f"{CALM} --wallpaper --monitor 2")
        self.until_shown(MONITORS[1])
        self.desktop.tool("xrandr --delmonitor B")
        self.until_bare((0, 0, *SCREEN))
        self.plug("B", MONITORS[1])
        self.until_shown(MONITORS[1])


class Monitors(PlacedTest):
    def setUp(self) -> None:
        super().setUp()
        self.split_screen()

    def test_each_has_a_wallpaper_of_its_own_shape_and_they_end_together(self) -> None:
        process = self.show("--wallpaper --tint 0 --breeze 0 --drop -1,-1 -- photo.png")
        for place in MONITORS:
            self.until_shown(place)
        process.terminate()
        self.assertEqual(finish(process), (0, b"", ""))
        self.until("the bare desktop", lambda: self.screen().max() == 0)

    def test_full_screen_fills_the_monitor_that_is_named(self) -> None:
        for number, place in enumerate(MONITORS, 1):
            process = self.show(f"{CALM} --fullscreen --monitor {number}")
            self.until_shown(place)
            process.terminate()
            self.assertEqual(finish(process).status, 0)

    def test_a_key_ends_the_screensaver_on_both(self) -> None:
        (self.folder / "calm.ripple").write_text(CALM_SCENE)
        process = self.show("calm.ripple --screensaver")
        for place in MONITORS:
            self.until_shown(place)
        self.desktop.tool("xdotool sleep 0.3 key x")  # later than any that came with the focus
        self.assertEqual(finish(process), (0, b"", ""))
        self.until("the bare desktop", lambda: self.screen().max() == 0)

    def test_the_screensaver_outlasts_the_shortcut_that_started_it(self) -> None:
        (self.folder / "calm.ripple").write_text(CALM_SCENE)
        self.desktop.tool("xdotool keydown Super_L keydown l")
        process = self.show("calm.ripple --screensaver")
        for place in MONITORS:
            self.until_shown(place)
        # The letter repeats meanwhile.
        self.desktop.tool("xdotool sleep 1 keyup l sleep 0.3 keyup Super_L sleep 0.5")
        self.assertIsNone(process.poll())
        self.until(
            "a modifier to end it",
            lambda: self.desktop.tool("xdotool key Shift_L sleep 0.5") or process.poll() == 0,
        )

    def test_a_wrong_number_lists_those_that_there_are(self) -> None:
        for number in (0, 3):
            result = finish(self.show(f"--monitor {number}"))
            self.assert_failed(result, 1, f"no monitor {number}", "640x400 at 0,0", "2 (384x768")
        self.assert_refuses("--monitor left", 2, "'left'", "all")

    def test_a_failure_is_told_once(self) -> None:
        result = finish(self.show("absent.png --wallpaper"))
        self.assert_failed(result, 1, "'absent.png'")
        self.assertEqual(result.errors.count("\n"), 1)

    def test_places_that_exclude_each_other_are_refused(self) -> None:
        for flags in ("--wallpaper --screensaver", "--root --monitor 1", "render --fullscreen"):
            self.assert_refuses(flags, 2, flags.split()[1])
