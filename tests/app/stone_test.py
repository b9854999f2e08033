"""In 3D, shore stands out of the water as stone."""

import numpy as np

from support.pictures import bluish, changed, plain, save
from support.program import ProgramTest

VIEW = "--mode 3d --bed plain --tint 1 --ball=off --size 160x160 --frames 1"


class Stone(ProgramTest):
    """The left half of the pool is land."""

    def setUp(self) -> None:
        super().setUp()
        mask = plain(64, 64, (255, 255, 255))
        mask[:, :32] = 0
        save(mask, self.folder / "mask.png")

    def test_from_above_land_is_stone_and_the_rest_is_water(self) -> None:
        for look in ("water", "classic"):
            with self.subTest(look):
                frame = self.render(f"{VIEW} --look {look} --camera 0,90,7,0,1.3,0 --mask mask.png")
                self.assertLess(bluish(frame[30:130, 30:70]).mean(), 0.01)
                self.assertGreater(bluish(frame[30:130, 90:130]).mean(), 0.8)
                self.assertGreater(np.std(frame[30:130, 30:70, 1]), 2)

    def test_it_rises_above_the_water(self) -> None:
        # Level with 1.5, which is above flat water, and looking at the middle of the pool's left.
        side = f"{VIEW} --wave-height 0 --camera 90,0,1,0,1.5,0"
        differs = changed(self.render(f"{side} --mask mask.png"), self.render(side), 12)
        self.assertGreater(differs[76:84].mean(), 0.9)
        self.assertFalse(differs[:40].any())
