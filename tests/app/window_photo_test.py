"""The real window: from a photo to a saved loop, and what is drawn over a photo meanwhile."""

from pathlib import Path

from support.clips import decoded, distance, steps
from support.desktop import Window, WindowTest
from support.pictures import Pixels, changed, lakeside, save

# Places in a window of 900x600.
TO_LIFE, GIF, SQUARE = (417, 79), (604, 78), (764, 109)
EXPORT_PAGE, EXPORT, CANCEL = (846, 39), (580, 264), (780, 264)
BRUSH, LONGEST = (650, 140), (826, 171)


def is_tinted(pixels: Pixels) -> bool:
    return bool((pixels[..., 0].astype(int) - pixels[..., 1] > 70).all())


class WindowPhoto(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(lakeside(900, 600, 360), self.folder / "lake.png")
        self.videos = self.scratch / "videos"

    def click_and_see(self, window: Window, place: tuple[int, int]) -> None:
        """The panel's controls are where the last frame drew them."""
        window.hover(*place)
        window.click(*place)
        window.until_asleep()

    def open_lake(self) -> Window:
        """With the first click. Paused, the window sleeps once it has drawn all."""
        options = "--size 900x600 --drop -1,-1 --paused --detail 64"
        window = self.open_as_given(options, {"XDG_VIDEOS_DIR": str(self.videos)})
        self.paste(window, str(self.folder / "lake.png"))
        window.until_frame("the photo", lambda frame: distance(frame, self.photo) < 25)
        window.hover(450, 300)
        window.until_asleep()
        self.click_and_see(window, TO_LIFE)
        return window

    def found(self, window: Window, pattern: str) -> Path:
        return window.until(pattern, lambda: next(self.videos.glob(pattern), None))

    def test_four_clicks_lead_from_a_photo_to_a_loop(self) -> None:
        window = self.open_lake()
        for place in EXPORT_PAGE, GIF:
            self.click_and_see(window, place)
        window.click(*EXPORT)
        clip = self.found(window, "ripple*.gif")
        self.succeed(f"render {clip.with_suffix('.ripple')} -o again.gif")
        self.assertTrue(clip.read_bytes() == (self.folder / "again.gif").read_bytes())
        frames = decoded(clip)
        self.assertEqual(frames.shape, (150, 320, 480, 3))
        moves = changed(frames[0], frames[40], 3)
        self.assertFalse(moves[:186].any())
        self.assertGreater(moves[220:].mean(), 0.3)
        self.assertLess(distance(frames[-1], frames[0]), 1.15 * max(steps(frames)))
        self.assertEqual(window.errors(), "")

    def test_a_crop_is_shown_and_a_cancelled_export_leaves_nothing(self) -> None:
        window = self.open_lake()
        for place in EXPORT_PAGE, SQUARE, LONGEST:
            self.click_and_see(window, place)
        sky, photo = window.frame()[100:300], self.photo[100:300]
        self.assertLess(sky[:, :148].mean(), 0.5 * photo[:, :148].mean())
        self.assertFalse(changed(sky[:, 152:450], photo[:, 152:450]).any())
        window.click(*EXPORT)
        self.found(window, "*.ripple")
        window.until("a draft", lambda: len(list(self.videos.iterdir())) > 1)
        window.click(*CANCEL)
        window.until("an empty folder", lambda: not list(self.videos.iterdir()))
        self.assertEqual(window.errors(), "")

    def test_the_brush_has_an_outline_and_land_is_tinted_only_while_marking(self) -> None:
        window = self.open_lake()
        self.click_and_see(window, BRUSH)
        window.drag((100, 480), (200, 480))
        marked = window.until_frame("a tint", lambda frame: is_tinted(frame[470:490, 100:170]))
        self.assertGreater(marked[480, 222:227].min(-1).max(), 220)
        window.press("Escape Escape")
        land = self.photo[470:490, 100:200]
        window.until_frame("land", lambda frame: not changed(frame[470:490, 100:200], land).any())
