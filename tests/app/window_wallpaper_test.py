"""--wallpaper, --fullscreen and --monitor on a real X server, with one monitor or two."""

import shutil
import subprocess

from support.desktop import SCREEN, Window
from support.panel import choose, scroll_to_end
from support.pictures import changed
from support.placed import CALM, CALM_SCENE, MONITORS, PlacedTest, is_busy
from support.program import finish


class Wallpaper(PlacedTest):
    def test_it_lies_behind_windows_ignores_keys_and_ripples_under_the_pointer(self) -> None:
        _, other = self.plain_window()
        left, top = self.corner_of(other)
        inside = self.screen()[top : top + 200, left : left + 300].copy()
        process = self.show(f"{CALM} --wallpaper")
        calm = self.render(f"{CALM} --size {SCREEN[0]}x{SCREEN[1]} --frames 1")
        self.until("the photo", lambda: not changed(self.screen(), calm)[300:].any())
        self.assertFalse(changed(self.screen()[top : top + 200, left : left + 300], inside).any())
        self.desktop.tool("xdotool mousemove 600 600 key Escape key Tab mousemove 700 620")
        self.until("a wake", lambda: changed(self.screen(), calm)[560:660, 600:700].any())
        self.until("calm again", lambda: not changed(self.screen(), calm)[300:].any())
        self.assertIsNone(process.poll())

    def test_it_draws_nothing_while_covered_even_under_a_compositor(self) -> None:
        self.other("xcompmgr")
        process = self.show("photo.png --wallpaper --breeze 0.5")
        self.until("drawing", lambda: is_busy(process.pid))
        cover, window = self.plain_window()
        self.desktop.tool(f"wmctrl -i -r {window} -b add,maximized_vert,maximized_horz")
        self.until("rest", lambda: not is_busy(process.pid))
        cover.terminate()
        self.until("drawing again", lambda: is_busy(process.pid))
        # A locker's window is one that the window manager does not manage.
        self.other(f"xlogo -xrm *overrideRedirect:true -geometry {SCREEN[0]}x{SCREEN[1]}+0+0")
        self.until("rest under a lock", lambda: not is_busy(process.pid))

    def test_a_new_one_takes_the_old_ones_place(self) -> None:
        first = self.show(f"{CALM} --wallpaper")
        calm = self.until_shown()
        second = self.show("--wallpaper --bed tiles")
        self.assertEqual(finish(first), (0, b"", ""))
        self.until("the tiles", lambda: changed(self.screen(), calm).mean() > 0.9)
        self.assertIsNone(second.poll())

    def test_on_wayland_it_gives_the_way_that_works(self) -> None:
        on_wayland = {"WAYLAND_DISPLAY": "absent", "SDL_VIDEODRIVER": "x11"}
        result = finish(self.show("--wallpaper", on_wayland))
        self.assert_failed(result, 1, "X11", "--loop", "video wallpaper")

    def test_the_panel_starts_it_keeps_it_for_the_next_login_and_stops_it(self) -> None:
        config = self.scratch / 'my "100%" $set\\tings'
        entry = config / "autostart" / "ripple-wallpaper.desktop"
        variables = {"XDG_CONFIG_HOME": str(config)}

        def press(button: str) -> None:
            process = self.show(f"{CALM} --size 680x480", variables)
            window = Window(self.desktop, process, self.scratch / "log")
            window.until_shows(self.render(f"{CALM} --size 680x480 --frames 1"))
            window.press("c")
            choose(window, "Export tab")
            scroll_to_end(window)
            choose(window, "More for the export")
            scroll_to_end(window)
            kept = entry.exists()
            choose(window, button)
            window.until("the entry to change", lambda: entry.exists() != kept)
            window.press("Escape Escape")
            self.assertEqual(window.until_exit(), 0)
            self.desktop.tool("xdotool mousemove 0 0")

        press("Set at each login")
        calm = self.until_shown()
        login = shutil.copy(entry, self.scratch)
        press("Stop wallpaper")
        self.until("the bare desktop", lambda: changed(self.screen(), calm).mean() > 0.9)
        (self.folder / "photo.png").unlink()
        # GLib reads the entry as a desktop's session does.
        subprocess.run(["gio", "launch", login], env=self.desktop.variables, check=True)
        self.until("the photo", lambda: not changed(self.screen(), calm).any())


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
        self.desktop.tool("xdotool key x")
        self.assertEqual(finish(process), (0, b"", ""))
        self.until("the bare desktop", lambda: self.screen().max() == 0)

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
