"""The real window in 2D: starting, the mouse, pausing, full screen and sleep."""

import shutil
from pathlib import Path

import numpy as np
from numpy.testing import assert_allclose

from support.desktop import SCREEN, Window, WindowTest, inner
from support.pictures import Pixels, changed, middle, plain, save, speckled
from support.program import wait_for

# A drop that misses the water takes the place of the opening ones.
STILL = "photo.png --size 640x400 --tint 0 --drop -1,-1"


class Window2d(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(speckled(640, 400), self.folder / "photo.png")

    def assert_click_lands(self, window: Window, calm: Pixels, at: tuple[int, int]) -> None:
        """For paused water, where a classic drop stays a disc."""
        window.until_shows(calm)
        window.click(*at)
        window.until_differs(calm)
        window.until_asleep()
        cell = max(calm.shape[1] / 320, calm.shape[0] / 200)
        assert_allclose(middle(inner(changed(window.frame(), calm))), at, atol=cell)

    def test_it_starts_alive_with_nothing_beside_it(self) -> None:
        (self.scratch / "alone").mkdir()
        self.program = Path(shutil.copy(self.program, self.scratch / "alone"))
        window = self.open_as_given("")
        width, height = window.size()
        self.assertTrue(SCREEN[0] / 2 < width <= SCREEN[0] and SCREEN[1] / 2 < height <= SCREEN[1])
        first = window.until_frame("the bed", lambda frame: bool(frame.any(axis=-1).mean() > 0.99))
        window.until_frame("the breeze", lambda frame: bool(changed(frame, first, 4).mean() > 0.5))

    def test_without_a_breeze_the_opening_drops_leave_the_bed(self) -> None:
        window = self.open("--size 640x400")
        bed = self.render("--size 640x400 --frames 1")
        window.until_frame("rings", lambda frame: 0 < float(changed(frame, bed, 12).mean()) < 0.5)
        window.until_shows(bed)

    def test_a_photo_keeps_its_colours_until_a_tint_is_asked_for(self) -> None:
        orange = save(plain(640, 400, (190, 110, 20)), self.folder / "logo.png")
        window = self.open_as_given("logo.png --size 640x400 --drop -1,-1")
        lit = window.until_frame("light", lambda frame: 5 < float(frame[100:300, :, 0].std()) < 40)
        assert_allclose(lit[100:300].mean(axis=(0, 1)), orange[0, 0], atol=8)
        tinted = "logo.png --size 640x400 --drop -1,-1 --breeze 0 --tint 0.5"
        self.open_as_given(tinted).until_shows(self.render(f"{tinted} --frames 1"))

    def test_a_covered_window_draws_nothing(self) -> None:
        window = self.open_as_given("--size 300x200")
        window.until_differs(window.frame())
        cover = self.open(STILL)
        cover.resize(900, 700)
        window.until_asleep()
        cover.press("Escape")
        self.assertEqual(cover.until_exit(), 0)
        window.until_differs(window.until_differs(window.frame()))

    def test_a_photo_is_shown_whole(self) -> None:
        save(speckled(600, 600), self.folder / "square.png")
        window = self.open("square.png --drop -1,-1")
        width, height = window.size()
        self.assertEqual(width, height)
        window.until_shows(self.render(f"square.png --size {width}x{height} --frames 1"))

    def test_a_click_sends_rings_out_from_the_pointer(self) -> None:
        window = self.open(f"{STILL} --speed 0.2")
        window.until_shows(self.photo)
        window.click(420, 210)
        window.until_frame(
            "rings", lambda frame: int(inner(changed(frame, self.photo, 12)).sum()) > 900
        )
        window.press("space")
        window.until_asleep()
        rows, columns = np.nonzero(inner(changed(window.frame(), self.photo, 12)))
        assert_allclose((columns.mean(), rows.mean()), (420, 210), atol=10)

    def test_a_click_lands_under_the_pointer_after_any_resize(self) -> None:
        scene = f"{STILL} --look classic --paused"
        window = self.open(scene)
        for width, height, x, y in (640, 400, 101, 290), (400, 600, 333, 120), (960, 300, 800, 190):
            window.resize(width, height)
            self.assert_click_lands(window, self.render(f"{scene} --size {width}x{height}"), (x, y))
            window.press("l l")  # ripples do not cross from one look to the other

    def test_the_water_look_is_redrawn_for_a_new_size(self) -> None:
        window = self.open(f"{STILL} --speed 0.2")
        window.until_shows(self.photo)
        window.resize(400, 400)
        calm = window.until_shows(self.photo[:, 120:520])
        window.click(150, 190)
        rings = inner(changed(window.until_differs(calm, 12), calm, 12))
        assert_allclose(middle(rings), (150, 190), atol=10)

    def test_a_drag_leaves_an_unbroken_wake(self) -> None:
        scene = f"{STILL} --look classic --paused"
        calm = self.render(scene)
        window = self.open(scene)
        window.until_shows(calm)
        window.drag((60, 200), (300, 200), (580, 200))
        wake = window.until_frame(
            "the wake", lambda frame: bool(changed(frame, calm)[190:210, 60:580].any(axis=0).all())
        )
        assert_allclose(middle(inner(changed(wake, calm))), (320, 200), atol=3)

    def test_space_stops_the_water_and_starts_it_again(self) -> None:
        window = self.open(f"{STILL} --rain 30 --paused")
        window.until_shows(self.photo)
        window.press("space")
        window.until_differs(window.until_differs(self.photo))
        window.press("space")
        window.until_asleep()
        paused = window.frame()
        self.assertTrue(inner(changed(paused, self.photo)).any())
        window.press("space")
        window.until_differs(paused)

    def test_escape_leaves_full_screen_and_then_quits(self) -> None:
        window = self.open(STILL)
        full = self.render(f"{STILL} --size {SCREEN[0]}x{SCREEN[1]} --frames 1")
        for way_back in ("F11", "Escape"):
            window.until_shows(self.photo)
            window.press("F11")
            window.until_shows(full)
            window.press(way_back)
        window.until_shows(self.photo)
        window.press("Escape")
        self.assertEqual(window.until_exit(), 0)

    def test_still_water_sleeps_until_it_is_touched(self) -> None:
        window = self.open(f"{STILL} --damping 3")
        window.until_shows(self.photo)
        window.until_asleep()
        asleep = window.wake_ups()
        window.press("r")
        window.until_differs(self.photo)
        self.assertGreater(window.wake_ups(), asleep)
        window.press("r")
        window.until_bare(self.photo)
        window.until_asleep()
        self.assertFalse(changed(window.frame(), self.photo).any())

    def test_a_minimised_window_sleeps_in_the_rain(self) -> None:
        def is_drawn(frame: Pixels) -> bool:
            return bool(frame.any(axis=-1).mean() > 0.99)

        window = self.open(f"{STILL} --rain 30")
        window.until_frame("the water", is_drawn)  # SDL 3 can miss a minimise while it opens
        window.send(f"windowminimize {window.id}")
        window.until_asleep()
        window.send(f"windowactivate {window.id}")
        back = window.until_frame("the water again", is_drawn)
        window.until_differs(back)

    def test_a_set_length_ends_even_when_minimised(self) -> None:
        process = self.start(f"{STILL} --seconds 2", {"DISPLAY": self.desktop.display})

        def minimise_until_it_ends() -> int | None:
            self.desktop.tool("xdotool getactivewindow windowminimize", check=False)
            return process.poll()

        self.assertEqual(wait_for("the end", minimise_until_it_ends), 0)

    def test_a_low_frame_rate_does_not_slow_the_water(self) -> None:
        # Were each wait taken for a stall, this would last minutes.
        self.succeed(f"{STILL} --fps 0.5 --seconds 1.5", {"DISPLAY": self.desktop.display})
