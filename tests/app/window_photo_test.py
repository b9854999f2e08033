"""The real window: from a photo to a saved loop, and what is drawn over a photo meanwhile."""

from pathlib import Path

import numpy as np

from support.clips import decoded, distance, steps
from support.desktop import Window, WindowTest
from support.panel import choose, until_asks_about, whole_photo_in
from support.pictures import Pixels, changed, lakeside, save

# Beside the panel the photo is 560x336, from row 102 down. Its waterline is at row 304.
HILLS, WATER = np.s_[270:295, :550], np.s_[315:430, :550]
STROKE = ((40, 410), (80, 410), (120, 410))  # along the raft
STROKED = np.s_[414:419, 50:100]  # clear of the line that a swipe leaves
OUTLINE = np.s_[398:422, 124:136]  # of the brush, at the stroke's end
BESIDE_SQUARE = (np.s_[:, :110], np.s_[:, -110:])


def is_tinted(pixels: Pixels) -> bool:
    return bool((pixels[..., 0].astype(int) - pixels[..., 1] > 70).all())


class WindowPhoto(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = lakeside(900, 540, 324)
        self.photo[476:514, 55:205] += 30  # a raft, so like the water that it is taken for it
        save(self.photo, self.folder / "lake.png")
        self.videos = self.scratch / "videos"

    def open_lake(self) -> Window:
        """With the first click. Paused, the window sleeps once it has drawn all."""
        options = "--size 900x540 --drop -1,-1 --paused --detail 64"
        window = self.open_as_given(options, {"XDG_VIDEOS_DIR": str(self.videos)})
        window.until_frame("the bed", lambda frame: bool(frame.any()))
        window.until_asleep()  # with SDL 3, a paste can be lost while the window opens
        self.paste(window, str(self.folder / "lake.png"))
        until_asks_about(window, self.photo)
        still = window.frame()
        choose(window, "Bring its water to life")
        window.until_frame("ripples", lambda frame: bool(changed(frame, still, 20)[WATER].any()))
        return window

    def mark_land(self, window: Window) -> None:
        """With the chosen tool, on what was water."""
        before = window.until_frame("tinted land", lambda frame: is_tinted(frame[HILLS]))
        self.assertFalse(is_tinted(before[STROKED]))
        window.drag(*STROKE)
        window.until_frame("more land", lambda frame: is_tinted(frame[STROKED]))

    def found(self, window: Window, pattern: str) -> Path:
        return window.until(pattern, lambda: next(self.videos.glob(pattern), None))

    def test_five_clicks_and_a_swipe_lead_from_a_photo_to_a_loop(self) -> None:
        window = self.open_lake()
        choose(window, "This is not")
        self.mark_land(window)
        choose(window, "Export a loop", "Small GIF", "Export")
        clip = self.found(window, "*-small.gif")
        scene = clip.with_suffix(".ripple")
        self.succeed(f"render {scene} -o again.gif")
        self.assertTrue(clip.read_bytes() == (self.folder / "again.gif").read_bytes())
        frames = decoded(clip)
        self.assertEqual(frames.shape, (150, 288, 480, 3))
        moves = changed(frames[0], frames[40], 3)
        self.assertFalse(moves[:167].any())
        self.assertGreater(moves[198:, 240:].mean(), 0.3)
        self.assertLess(distance(frames[-1], frames[0]), 1.15 * max(steps(frames)))
        self.assertFalse(changed(frames, frames[0])[:, 256:272, 45:95].any(), "the raft moves")
        self.assertEqual(window.errors(), "")

    def test_a_crop_is_shown_and_a_cancelled_export_leaves_nothing(self) -> None:
        window = self.open_lake()
        photo = whole_photo_in(window.frame(), self.photo)[:190]
        choose(window, "Export tab", "Square", "Longest")

        def shows_crop(frame: Pixels) -> bool:
            sky = whole_photo_in(frame, self.photo)[:190]
            is_shaded = all(sky[side].mean() < 0.5 * photo[side].mean() for side in BESIDE_SQUARE)
            return is_shaded and not changed(sky, photo)[3:, 115:445].any()

        window.until_frame("the crop", shows_crop)
        choose(window, "Export")
        self.found(window, "*.ripple")
        window.until("a draft", lambda: len(list(self.videos.iterdir())) > 1)
        choose(window, "Cancel")
        window.until("an empty folder", lambda: not list(self.videos.iterdir()))
        self.assertEqual(window.errors(), "")

    def test_the_brush_has_an_outline_and_land_is_tinted_only_while_marking(self) -> None:
        window = self.open_lake()
        choose(window, "More for the photo", "Brush land")
        self.mark_land(window)
        window.until_frame("its outline", lambda frame: bool((frame[OUTLINE] > 220).all(-1).any()))
        window.press("Escape Escape")
        land = np.s_[485:505, 65:190]  # where the stroke is without the panel
        window.until_frame("land", lambda frame: not changed(frame, self.photo)[land].any())
