"""The wallpaper under real window managers and desktops on X11. The desktops stage runs it."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from support.desktop import SCREEN
from support.pictures import Mask, changed, plain
from support.placed import BUSY, CALM, PlacedTest, is_busy
from support.program import wait_for

GREEN = (0, 255, 0)
ALL_GREEN = "-fg #00ff00 -bg #00ff00"
MAXIMISE = "-b add,maximized_vert,maximized_horz"
# Away from any manager's bar, and from the windows that the tests open.
CLEAR = np.s_[300:700, 400:1000]


class OwnDesktop(PlacedTest):
    """Each test starts the programs that make its desktop."""

    is_managed = False

    def setUp(self) -> None:
        super().setUp()
        self.home = Path(self.desktop.variables["HOME"])
        bus = self.home / "bus"
        self.desktop.variables |= {
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "XDG_SESSION_TYPE": "x11",
            "GIO_USE_VFS": "local",
            "NO_AT_BRIDGE": "1",
            "KWIN_COMPOSE": "O2",  # or KWin may not composite without a graphics card
        }
        self.other(f"dbus-daemon --session --nofork --address=unix:path={bus}")
        wait_for("the session's bus", bus.exists)
        self.calm = self.render(f"{CALM} --size {SCREEN[0]}x{SCREEN[1]} --frames 1")

    def manage(self, command: str) -> None:
        """Start a window manager, and wait until it takes windows."""
        self.other(command)
        root = "xprop -root _NET_SUPPORTING_WM_CHECK"
        self.until("the manager", lambda: b"0x" in self.desktop.tool(root))

    def start_openbox(self, options: str = "") -> None:
        """It loses a window that comes while it is starting."""
        (script := self.home / "announce").write_text(f"#!/bin/sh\ntouch {self.home}/ready\n")
        script.chmod(0o755)
        self.manage(f"openbox --startup {script} {options}")
        wait_for("Openbox", (self.home / "ready").exists)

    def application(self) -> tuple["subprocess.Popen[bytes]", int]:
        """A green window, once it shows."""
        process, window = self.plain_window(ALL_GREEN)
        self.until("the application", lambda: self.green().sum() >= 290 * 190)
        return process, window

    def green(self) -> Mask:
        """Where the screen shows an application."""
        return ~changed(self.screen(), plain(*SCREEN, GREEN))

    def until_water(self) -> None:
        """Wait for the calm photo, wherever nothing else is."""
        self.until("the water", lambda: not changed(self.screen(), self.calm)[CLEAR].any())

    def until_has_window(self) -> None:
        """Wait until the wallpaper is mapped, seen or not."""
        search = "xdotool search --onlyvisible --class ^ripple$"
        self.until("its window", lambda: self.desktop.tool(search, check=False))


class Managers(OwnDesktop):
    """It never covers an application, takes no clicks, feels the pointer, and leaves no trace."""

    def assert_at_home(self) -> None:
        first, window = self.application()
        process = self.show(f"{CALM} --wallpaper")
        self.until_has_window()
        for lowering in (f"wmctrl -i -r {window} -b add,below", "xdotool sleep 1"):
            self.desktop.tool(lowering, check=False)
            self.assertGreaterEqual(self.green().sum(), 290 * 190)
        first.kill()
        self.until_water()

        self.until_rippled(self.calm)
        ours = self.desktop.tool("xdotool search --onlyvisible --class ^ripple$").strip()
        self.assertNotIn(b"window:" + ours, self.desktop.tool("xdotool getmouselocation"))

        second, _ = self.application()
        second.kill()
        self.until_water()
        process.kill()
        self.until("no water", lambda: changed(self.screen(), self.calm)[CLEAR].all())

    def start_i3(self) -> None:
        (self.home / "i3").write_text("# i3 config file (v4)\nfont pango:monospace 8\n")
        self.manage(f"i3 -c {self.home}/i3")

    def test_i3(self) -> None:
        self.start_i3()
        self.assert_at_home()

    def test_i3_with_a_compositor(self) -> None:
        self.start_i3()
        self.other("picom --config /dev/null --backend xrender")
        self.assert_at_home()

    def test_dwm(self) -> None:
        self.manage("dwm")
        self.assert_at_home()

    def test_openbox(self) -> None:
        self.start_openbox()
        self.assert_at_home()

    def test_fluxbox(self) -> None:
        (self.home / ".fluxbox").mkdir()
        (self.home / ".fluxbox" / "overlay").write_text("background: unset\n")
        self.manage("fluxbox")
        self.assert_at_home()

    def test_xfwm4(self) -> None:
        self.manage("xfwm4 --compositor=on --vblank=off")
        self.assert_at_home()

    def test_mutter(self) -> None:
        self.manage("mutter --x11 --sm-disable")
        self.assert_at_home()

    def test_kwin(self) -> None:
        self.manage("kwin_x11")
        self.assert_at_home()

    def test_kwin_with_a_desktop(self) -> None:
        self.manage("kwin_x11")
        self.other("pcmanfm --desktop")
        listed = wait_for("the desktop", lambda: self.desktop.tool("wmctrl -l", False) or None)
        desktop = int(listed.split()[0], 16)
        self.desktop.tool(f"xdotool set_window --classname plasmashell {desktop}")
        self.assert_at_home()

    def test_a_manager_that_starts_after_it(self) -> None:
        self.show(f"{CALM} --wallpaper")
        self.until_water()
        self.manage("mutter --x11 --sm-disable")
        self.application()
        self.until_water()


class Resting(OwnDesktop):
    """These managers keep a window mapped while it is out of sight."""

    def assert_rests_only_under_a_window(self) -> None:
        process = self.show(f"{BUSY} --wallpaper")
        _, window = self.application()
        self.desktop.tool("wmctrl -n 2")
        self.desktop.tool(f"wmctrl -i -r {window} {MAXIMISE}")
        for away, back in (
            ("wmctrl -s 1", "wmctrl -s 0"),
            (f"xdotool windowminimize {window}", f"wmctrl -i -a {window}"),
            ("wmctrl -k on", "wmctrl -k off"),
        ):
            self.until(f"the window, before {away}", lambda: self.green().mean() > 0.8)
            self.until(f"rest, before {away}", lambda: not is_busy(process.pid))
            self.desktop.tool(away)
            self.until(f"the water, after {away}", lambda: not self.green().any())
            self.until(f"drawing, after {away}", lambda: is_busy(process.pid))
            self.desktop.tool(back)

    def test_mutter(self) -> None:
        self.manage("mutter --x11 --sm-disable")
        self.assert_rests_only_under_a_window()

    def test_kwin(self) -> None:
        self.manage("kwin_x11")
        self.assert_rests_only_under_a_window()

    def test_a_bar_that_is_no_window_does_not_keep_it_awake(self) -> None:
        """As GNOME's, which is part of its compositor."""
        (self.home / "rc.xml").write_text(
            '<openbox_config xmlns="http://openbox.org/3.4/rc">'
            "<margins><top>32</top></margins></openbox_config>"
        )
        self.start_openbox(f"--config-file {self.home}/rc.xml")
        self.assert_rests_only_under_a_window()


class RootMenus(OwnDesktop):
    def assert_opens(self, ran: Path) -> None:
        self.show(f"{CALM} --wallpaper")
        self.until_water()
        clicks = "mousemove 500 400 sleep 0.3 click 3 sleep 0.5 key Down key Return sleep 0.5"
        self.until("the menu", lambda: self.desktop.tool(f"xdotool {clicks}") or ran.exists())

    def test_openbox(self) -> None:
        (folder := Path(self.desktop.variables["XDG_CONFIG_HOME"]) / "openbox").mkdir()
        (folder / "menu.xml").write_text(
            '<openbox_menu xmlns="http://openbox.org/3.4/menu"><menu id="root-menu" label="m">'
            f'<item label="Run"><action name="Execute"><command>touch {folder}/ran</command>'
            "</action></item></menu></openbox_menu>"
        )
        self.start_openbox()
        self.assert_opens(folder / "ran")

    def test_fluxbox(self) -> None:
        (folder := self.home / ".fluxbox").mkdir()
        (folder / "overlay").write_text("background: unset\n")
        (folder / "menu").write_text(f"[begin] (m)\n[exec] (Run) {{touch {folder}/ran}}\n[end]\n")
        self.manage("fluxbox")
        self.assert_opens(folder / "ran")


class Icons(OwnDesktop):
    """Most desktops have one opaque window, with both the background and the icons."""

    def setUp(self) -> None:
        super().setUp()
        (self.home / "Desktop").mkdir()
        (self.home / "Desktop" / "note.txt").write_text("A note\n")

    def white(self) -> Mask:
        """Where the screen shows a sheet of paper or a label."""
        return np.asarray(self.screen().min(axis=2) > 235)

    def drag_note(self, to: tuple[int, int]) -> None:
        """The note is the lowest icon."""
        rows, columns = np.nonzero(self.white()[:, :150])
        x, y = int(np.median(columns)), int(rows.max()) - 45
        moves = (
            f"sleep 0.2 mousemove {x + (to[0] - x) * i // 8} {y + (to[1] - y) * i // 8}"
            for i in range(1, 9)
        )
        self.desktop.tool(f"xdotool mousemove {x} {y} sleep 0.3 mousedown 1 {' '.join(moves)}")
        self.desktop.tool(f"xdotool sleep 0.5 mousemove {to[0] + 2} {to[1]} sleep 0.5 mouseup 1")
        self.desktop.tool("xdotool sleep 0.5 mousemove 1000 50 click 1")

    def assert_stay_usable(self, command: str) -> None:
        desktop = self.other(command)
        self.until("the icons", lambda: self.white()[:, :150].sum() > 800)
        self.desktop.tool("xdotool mousemove 1000 50 sleep 1")
        before, icons = self.screen(), self.white()
        process = self.show(f"{CALM} --wallpaper", {"HOME": str(self.home)})
        self.until_water()
        self.assertFalse(changed(self.screen(), before)[icons].any())
        process.kill()
        self.until("the desktop as it was", lambda: not changed(self.screen(), before).any())

        # As at a login, the wallpaper is there before the desktop.
        desktop.kill()
        self.until("the desktop to go", lambda: not self.desktop.tool("wmctrl -l", check=False))
        process = self.show(f"{CALM} --wallpaper", {"HOME": str(self.home)})
        self.until_water()
        desktop = self.other(command)
        self.until("the icons again", lambda: not changed(self.screen(), before)[icons].any())
        self.until_water()

        def has_moved() -> bool:
            if self.white()[100:300, 450:650].sum() > 500:
                return True
            self.drag_note((550, 200))
            return False

        self.until("the note in its new place", has_moved)
        desktop.kill()
        self.until(
            "water where the icons were",
            lambda: not changed(self.screen(), self.calm)[:, :150].any(),
        )
        self.assertIsNone(process.poll())

    def test_xfce(self) -> None:
        self.manage("xfwm4 --compositor=on --vblank=off")
        self.assert_stay_usable("xfdesktop")

    def test_lxde(self) -> None:
        self.start_openbox()
        self.assert_stay_usable("pcmanfm --desktop")

    def test_lxde_when_its_manager_restarts(self) -> None:
        self.start_openbox()
        self.other("pcmanfm --desktop")
        self.until("the icons", lambda: self.white()[:, :150].sum() > 800)
        self.show(f"{CALM} --wallpaper", {"HOME": str(self.home)})
        self.until_water()
        frames = self.desktop.tool("xwininfo -root -children")
        self.desktop.tool("openbox --restart")
        self.until(
            "new frames", lambda: self.desktop.tool("xwininfo -root -children", False) != frames
        )
        self.desktop.tool("xdotool sleep 1")
        self.until_water()
        self.until("the icons again", lambda: self.white()[:, :150].sum() > 800)

    def test_those_in_a_clear_window_lie_over_the_water(self) -> None:
        self.manage("mutter --x11 --sm-disable")
        script = Path(__file__).parent / "support" / "clear_desktop.py"
        self.other(f"{sys.executable} {script} {SCREEN[0]} {SCREEN[1]}")
        self.until("the icon", lambda: self.green().any())
        self.show(f"{CALM} --wallpaper", {"HOME": str(self.home)})
        self.until_water()
        self.until("the icon over the water", lambda: self.green().sum() == 100 * 100)
        self.until_water()
