"""Letters from the system's fonts, in the real window and in saved frames."""

import numpy as np

from support.desktop import EDGE_ROWS, WindowTest

BESIDE_NOTICE = (slice(0, EDGE_ROWS), slice(0, 200))


class Fonts(WindowTest):
    def scene_with(self, letters: str) -> str:
        text = f"version = 3\nbed = plain\ncaption = {letters * 12}\n"
        (self.folder / "words.ripple").write_text(text, encoding="utf-8")
        return "words.ripple --size 960x540 --paused"

    def test_a_resting_window_paints_a_caption_again_once_its_font_is_found(self) -> None:
        other = self.render(self.scene_with("海ず수"))[BESIDE_NOTICE]
        scene = self.scene_with("湖み호")
        saved = self.render(scene)[BESIDE_NOTICE]
        self.assertFalse(np.array_equal(saved, other), "both are boxes: install fonts-wqy-microhei")
        self.open(scene).until_frame(
            "the caption", lambda frame: np.array_equal(frame[BESIDE_NOTICE], saved)
        )
