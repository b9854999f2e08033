"""The wallpaper on Wayland, under sway. The desktops stage runs it."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

from support.pictures import Pixels, changed, load, plain
from support.placed import BUSY, CALM, PlacedTest, is_busy
from support.program import PATIENCE, Variables, environment, finish, stop, wait_for

BLUE = (0, 0, 255)
SETTINGS = "xwayland disable\noutput * bg #0000ff solid_color\n"
NOBODY = 65534


class Sway(PlacedTest):
    """The X11 desktop is only for a test that needs a pointer, which a headless sway lacks."""

    def start_sway(self, settings: str, backend: str = "headless") -> None:
        variables = environment(self.scratch)
        run = Path(variables["XDG_RUNTIME_DIR"])
        (run / "settings").write_text(SETTINGS + settings)
        variables |= {"WLR_BACKENDS": backend, "WLR_RENDERER": "pixman"}
        variables |= {"DISPLAY": self.desktop.display, "WLR_LIBINPUT_NO_DEVICES": "1"}
        user = NOBODY if os.geteuid() == 0 else None  # sway does not run as root
        if user:
            os.chown(run, user, user)
            for folder in (self.scratch, run.parent):
                folder.chmod(0o755)
        quiet = subprocess.DEVNULL
        self.sway = subprocess.Popen(
            ["sway", "--config", run / "settings"],
            env=variables,
            user=user,
            group=user,
            stdout=quiet,
            stderr=quiet,
        )
        self.addCleanup(stop, self.sway)
        commands = wait_for("sway", lambda: next(run.glob("sway-ipc.*"), None))
        wait_for("its socket", (run / "wayland-1").exists)
        self.session = {"WAYLAND_DISPLAY": str(run / "wayland-1"), "SWAYSOCK": str(commands)}
        self.tool("swaymsg nop")

    def tool(self, command: str) -> bool:
        """Run one of sway's tools, and return whether it succeeded."""
        variables = environment(self.scratch) | self.session
        run = subprocess.run(
            command.split(), env=variables, capture_output=True, check=False, timeout=PATIENCE
        )
        return run.returncode == 0

    def show(self, arguments: str, variables: Variables | None = None) -> "subprocess.Popen[bytes]":
        return self.start(arguments, {**self.session, **(variables or {})})

    def until_output(self, name: str, what: str, accept: Callable[[Pixels], object]) -> None:
        shot = self.scratch / "shot.png"
        self.until(what, lambda: self.tool(f"grim -l 0 -o {name} {shot}") and accept(load(shot)))

    def until_output_is(self, name: str, expected: Pixels, tolerance: int = 0) -> None:
        self.until_output(
            name,
            f"{name} to show {expected.shape}",
            lambda seen: (
                seen.shape == expected.shape and not changed(seen, expected, tolerance).any()
            ),
        )

    def calm(self, size: str, more: str = "") -> Pixels:
        return self.render(f"{CALM} --size {size} --frames 1 {more}")

    def test_every_output_has_water_in_all_its_pixels_as_outputs_come_and_change(self) -> None:
        self.start_sway("output HEADLESS-1 resolution 900x600 scale 1.5\n")
        process = self.show(f"{CALM} --wallpaper")
        self.until_output_is("HEADLESS-1", self.calm("900x600"))
        self.tool("swaymsg create_output")
        self.tool("swaymsg output HEADLESS-2 resolution 640x400 scale 2 transform 90")
        self.until_output_is("HEADLESS-2", self.calm("400x640"))
        self.tool("swaymsg output HEADLESS-1 resolution 800x500 scale 1")
        self.until_output_is("HEADLESS-1", self.calm("800x500"))
        process.kill()
        self.until_output_is("HEADLESS-1", plain(800, 500, BLUE))

    def test_a_run_of_a_set_length_waits_for_its_surface(self) -> None:
        self.start_sway("")
        self.assertEqual(finish(self.show(f"{CALM} --wallpaper --frames 5")), (0, b"", ""))

    def test_it_shows_3d(self) -> None:
        self.start_sway("output HEADLESS-1 resolution 320x200\n")
        self.show(f"{CALM} --mode 3d --paused --wallpaper")
        self.until_output_is("HEADLESS-1", self.calm("320x200", "--mode 3d --paused"))

    def test_it_leaves_the_bar_in_sight(self) -> None:
        bar = "bar {\nheight 30\nworkspace_buttons no\ncolors {\nbackground #00ff00\n}\n}\n"
        self.start_sway(f"output HEADLESS-1 resolution 640x430\n{bar}")
        self.show(f"{CALM} --wallpaper")
        expected = plain(640, 430, (0, 255, 0))
        expected[:400] = self.calm("640x400")
        self.until_output_is("HEADLESS-1", expected)

    def test_it_rests_under_a_full_screen_window(self) -> None:
        self.start_sway("output HEADLESS-1 resolution 1024x768\n")
        process = self.show(f"{BUSY} --wallpaper")
        self.until("drawing", lambda: is_busy(process.pid))
        cover = self.show(f"{CALM} --fullscreen", {"SDL_VIDEODRIVER": "wayland"})
        self.until("rest", lambda: not is_busy(process.pid))
        cover.kill()
        self.until("drawing again", lambda: is_busy(process.pid))

    def test_a_new_one_takes_the_old_ones_place_and_ends_with_the_compositor(self) -> None:
        self.start_sway("output HEADLESS-1 resolution 640x400\n")
        first = self.show("--wallpaper --bed tiles")
        self.until_output(
            "HEADLESS-1", "the tiles", lambda seen: len({*map(bytes, seen[200])}) > 20
        )
        second = self.show(f"{CALM} --wallpaper")
        self.assertEqual(finish(first).status, 0)
        self.until_output_is("HEADLESS-1", self.calm("640x400"))
        self.sway.kill()
        self.assertEqual(finish(second).status, 0)

    def test_it_ripples_under_the_pointer_and_outlives_an_output(self) -> None:
        self.start_sway("", backend="x11")
        process = self.show(f"{CALM} --wallpaper")
        listed = wait_for("its window", lambda: self.desktop.tool("wmctrl -l", check=False) or None)
        window = int(listed.split()[0], 16)
        self.desktop.tool(f"wmctrl -i -r {window} -b add,fullscreen")
        self.until(
            "the water", lambda: not changed(self.screen(), self.calm("1024x768"))[100:].any()
        )
        self.until_rippled(self.calm("1024x768"))
        self.tool("swaymsg create_output")
        self.tool("swaymsg output X11-2 resolution 640x400")
        self.desktop.tool(f"wmctrl -i -c {window}")
        self.until("the first output to go", lambda: not self.tool("grim -o X11-1 /dev/null"))
        self.until_output(
            "X11-2",
            "water on the other",
            lambda seen: not changed(seen, self.calm(f"{seen.shape[1]}x{seen.shape[0]}")).any(),
        )
        self.assertIsNone(process.poll())

    def test_it_would_not_hide_the_icons_of_plasma(self) -> None:
        self.start_sway("")
        (self.folder / "Desktop").mkdir()
        (self.folder / "Desktop" / "note.txt").touch()
        plasma = {"HOME": str(self.folder), "XDG_CURRENT_DESKTOP": "KDE"}
        self.assert_failed(finish(self.show("--wallpaper", plasma)), 1, "hide your icons", "--loop")
