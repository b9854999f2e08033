"""The overlay in the real window. Cards and sliders are found by their pixels."""

from pathlib import Path

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

from support.desktop import EDGE_ROWS, Window, WindowTest, inner
from support.panel import scroll_to_end, water_in, whole_photo_in
from support.pictures import Pixels, changed, load, middle, plain, save, speckled

STILL = "photo.png --size 640x400 --drop -1,-1 --paused --tint 0.5"
ACCENT = (104, 214, 228)
TOP, BOTTOM = slice(0, EDGE_ROWS), slice(-EDGE_ROWS, None)
# From the first tab, Up goes round to the foot and then to the page's last rows.
TO_LAST_ROW = "Down Left Up Up"


def sliders(frame: Pixels) -> list[tuple[int, int]]:
    """The left end of each thin line in the accent colour, from the top down."""
    lit = (frame == ACCENT).all(axis=-1)
    thin = (lit & ~np.roll(lit, 5, axis=0) & ~np.roll(lit, -5, axis=0)).sum(axis=1) > 20
    wide = lit.sum(axis=1) > 20
    alone = thin & ~np.roll(wide, 5) & ~np.roll(wide, -5)
    return [(int(lit[y].argmax()), int(y)) for y in np.flatnonzero(alone & ~np.roll(alone, 1))]


class Overlay(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(plain(640, 400, (230, 170, 120)), self.folder / "photo.png")

    def until_card(self, window: Window, rows: slice, calm: Pixels) -> Pixels:
        return window.until_frame(
            "a card", lambda frame: 1000 < int(changed(frame, calm, 80)[rows].sum()) < 35000
        )

    def tint_in(self, frame: Pixels) -> float:
        """The share of the photo that has lost its colour. It must show beside the panel."""
        shown = whole_photo_in(frame, self.photo)[2:-2, 2:-2]
        return float((shown != self.photo[0, 0]).any(axis=-1).mean())

    def open_more(self) -> Window:
        """With the rest of the Photo page listed, whose last slider is Tint."""
        window = self.open(STILL)
        window.until_shows(self.render(STILL))
        window.press(f"c {TO_LAST_ROW} Return")
        window.until_frame(
            "tinted water beside the panel",
            lambda frame: water_in(frame).shape != frame.shape and self.tint_in(frame) == 1,
        )
        return window

    def until_untinted(self, window: Window) -> None:
        window.until_frame("clear water", lambda frame: self.tint_in(frame) == 0)

    def test_the_hint_a_notice_and_the_toolbar_each_come_and_go(self) -> None:
        window = self.open(f"{STILL} --tint 0")
        self.until_card(window, TOP, self.photo)
        self.until_card(window, BOTTOM, self.photo)
        window.until_bare(self.photo)
        window.press("r")
        assert_array_equal(self.until_card(window, TOP, self.photo)[BOTTOM], self.photo[BOTTOM])
        window.hover(100, 200)
        window.hover(110, 200)
        self.until_card(window, BOTTOM, self.photo)
        window.until_bare(self.photo)
        window.until_asleep()

    def test_help_opens_and_closes_in_both_views(self) -> None:
        scene = f"{STILL} --look classic"
        window = self.open(scene)
        for mode in ("2d", "3d"):
            calm = self.render(f"{scene} --mode {mode}")
            for opening, closing in ("h", "F1"), ("F1", "Escape"):
                window.until_shows(calm)
                window.press(opening)
                window.until_frame("help", lambda frame: bool(changed(frame, calm).mean() > 0.3))
                window.press(closing)
            window.until_shows(calm)
            window.press("Tab")

    def test_a_fading_notice_leaves_the_paused_pool_at_full_resolution(self) -> None:
        scene = f"{STILL} --mode 3d --size 960x600"
        sharp = self.render(scene)
        window = self.open(scene)
        window.until_bare(sharp)  # or the notice may be over before the shaders are compiled
        window.press("r r")
        self.until_card(window, TOP, sharp)
        window.until_bare(sharp)

    def test_t_shows_the_frame_time_in_the_corner(self) -> None:
        window = self.open(f"{STILL} --tint 0")
        window.until_shows(self.photo)
        for shown in (True, False):
            window.press("t")
            window.until_frame(
                "the corner", lambda frame: shown == changed(frame, self.photo)[:50, :40].any()
            )

    def test_the_mouse_scrolls_to_a_slider_and_moves_it(self) -> None:
        window = self.open_more()
        scroll_to_end(window)
        window.until_frame("the sliders", lambda frame: bool(sliders(frame)))
        window.until_asleep()
        x, y = sliders(window.frame())[-1]
        window.drag((x + 40, y), (x - 40, y))  # which ends on the water
        self.until_untinted(window)

    def test_the_keyboard_moves_a_slider(self) -> None:
        window = self.open_more()
        window.press(f"c c {TO_LAST_ROW} Up Up Up")  # closing the panel drops the focus
        window.press("--delay 0" + " Left" * 20)
        self.until_untinted(window)

    def test_a_click_ripples_beside_the_panel_and_not_through_it(self) -> None:
        save(speckled(640, 400), self.folder / "photo.png")
        scene = f"{STILL} --look classic"
        calm, narrow = self.render(scene), self.render(f"{scene} --size 320x400")
        window = self.open(scene)

        def open_panel() -> None:
            window.until_shows(calm)
            window.press("c")
            window.until_frame(
                "narrower water",
                lambda frame: (
                    water_in(frame).shape == narrow.shape
                    and not inner(changed(water_in(frame), narrow)).any()
                ),
            )

        open_panel()
        window.click(324, 200)  # in its margin
        window.press("c")
        open_panel()
        window.click(100, 250)
        rippled = window.until_frame(
            "a drop", lambda frame: bool(inner(changed(water_in(frame), narrow)).any())
        )
        assert_allclose(middle(inner(changed(water_in(rippled), narrow))), (100, 250), atol=2)
        window.press("c")
        closed = window.until_frame("no panel", lambda frame: water_in(frame).shape == frame.shape)
        window.click(324, 200)
        window.until_differs(closed)


class Snapshots(WindowTest):
    def test_f12_saves_each_view_bare_in_the_desktops_folder_and_over_nothing(self) -> None:
        save(speckled(640, 400), self.folder / "photo.png")
        (self.scratch / "user-dirs.dirs").write_text('XDG_PICTURES_DIR="$HOME/My 图片"\n')
        folder = self.scratch / "My 图片"
        scene = f"{STILL} --look classic --drop 0.5,0.5"
        window = self.open(scene, {"HOME": str(self.scratch), "XDG_CONFIG_HOME": str(self.scratch)})
        seen: set[Path] = set()

        def written() -> set[Path]:
            return {path for path in folder.glob("*.png") if path.stat().st_size > 0}

        for mode in ("2d", "3d"):
            bare = self.render(f"{scene} --mode {mode}")
            window.until_shows(bare)
            window.press("h")
            window.until_differs(bare)
            window.press("F12 F12 F12 h")  # within a second, so that names collide
            window.until("three files", lambda: len(written() - seen) == 3)
            for path in written() - seen:
                assert_array_equal(load(path), bare)
            seen = written()
            window.press("Tab")
        self.assertEqual(set(folder.iterdir()), seen)

    def test_a_folder_that_cannot_be_made_is_reported(self) -> None:
        (self.scratch / "Pictures").write_text("a file")
        window = self.open("--size 320x200 --paused", {"HOME": str(self.scratch)})
        window.press("F12")
        window.until_says("cannot write")
        self.assertEqual((self.scratch / "Pictures").read_text(), "a file")
