"""--horizon auto, --mark-water and --mark-land through `ripple render`."""

import numpy as np

from support.clips import make_video
from support.pictures import Mask, Pixels, changed, lakeside, plain, save, speckled
from support.program import ProgramTest

QUICK = "--detail 64 --frames 1 --breeze 1"
BOATS = (np.s_[150:170, 40:100], np.s_[145:165, 210:270])
OPEN_WATER = np.s_[180:, 120:200]


def harbour() -> Pixels:
    photo = lakeside(320, 200, 120)
    for boat in BOATS:
        photo[boat] = (170, 60, 30) + speckled(60, 20) // 5
    return photo


class Marking(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.photo = save(harbour(), self.folder / "harbour.png")

    def moves(self, arguments: str) -> Mask:
        return changed(self.render(f"{arguments} {QUICK}"), self.photo)

    def test_auto_leaves_the_boats_still_where_line_melts_them(self) -> None:
        outline = self.moves("harbour.png --horizon auto")
        line = self.moves("harbour.png --horizon line")
        self.assertGreater(outline[OPEN_WATER].mean(), 0.5)
        for boat in BOATS:
            self.assertFalse(outline[boat][2:-2, 2:-2].any())
            self.assertGreater(line[boat].mean(), 0.5)

    def test_swipes_need_no_horizon_and_the_later_one_wins(self) -> None:
        water, land = "--mark-water .4,.95,.6,.95", "--mark-land .4,.95,.6,.95"
        far = "--mark-water .1,.66,.9,.66"
        swiped = np.s_[189:192, 140:180]
        self.assertGreater(self.moves(f"harbour.png {far} {land} {water}")[swiped].mean(), 0.5)
        self.assertFalse(self.moves(f"harbour.png {far} {water} {land}")[swiped].any())

    def test_a_scenes_swipes_and_flags_give_the_same_cut(self) -> None:
        (self.folder / "a.ripple").write_text(
            "picture = harbour.png\nhorizon = auto\nmark-water = .1,.66,.9,.66\n"
        )
        land = "--mark-land .1,.95,.9,.95"
        typed = self.moves(f"a.ripple {land}")
        flagged = self.moves(f"harbour.png --mark-water .1,.66,.9,.66 {land}")
        self.assertTrue(typed.any() and (typed == flagged).all())

    def test_land_in_a_mask_stays_land_whatever_is_swiped(self) -> None:
        mask = plain(320, 200, (255, 255, 255))
        mask[OPEN_WATER] = 0
        save(mask, self.folder / "mask.png")
        moves = self.moves("harbour.png --mask mask.png --mark-water .1,.95,.9,.95")
        self.assertFalse(moves[OPEN_WATER].any())
        self.assertGreater(moves[180:, :100].mean(), 0.5)

    def test_flags_set_aside_the_land_and_arrows_that_no_longer_apply(self) -> None:
        other = self.moves("harbour.png --scene stream")
        self.assertTrue((other == self.moves("harbour.png --horizon auto")).all())
        save(plain(320, 180, (255, 255, 255)), self.folder / "mask.png")
        small = f"--size 320x180 {QUICK}"
        for flags, alone in (
            ("--horizon off", "--bed stream"),
            ("--flood", "--bed stream --horizon line --flood"),
            ("--mask mask.png --flow off", "--bed stream --horizon line"),
        ):
            frame = self.render(f"--scene stream {flags} {small}")
            self.assertFalse(changed(frame, self.render(f"{alone} {small}")).any(), flags)

    def test_a_video_and_a_released_scene_keep_to_the_line(self) -> None:
        make_video(self.folder / "a.mkv", f"-i {self.folder / 'harbour.png'} -c:v png")
        (self.folder / "a.ripple").write_text(
            "version = 2\npicture = harbour.png\nhorizon = auto\n"
        )
        line = self.moves("harbour.png --horizon line")
        for arguments in "a.mkv --horizon auto", "a.ripple":
            self.assertTrue((self.moves(arguments) == line).all(), arguments)

    def test_what_cannot_be_marked_or_flow_is_refused_by_its_cause(self) -> None:
        save(speckled(120, 100), self.folder / "dry.png")
        (self.folder / "dry.ripple").write_text("picture = dry.png\nhorizon = auto\n")
        for options, status, *causes in (
            ("dry.ripple", 1, "no water"),
            ("dry.png --horizon auto", 1, "no water", "--mark-water", "--flood"),
            ("dry.png --flow 200", 1, "no water", "--mark-water"),
            ("harbour.png --mark-water .5,.5,1.2,.5", 2, "--mark-water", "inside the picture"),
            ("harbour.png --mark-land 100,80,200,80", 2, "--mark-land", "fractions"),
            ("--scene stream --mark-land .3,.5,.7,.5", 1, "is brushed", "Brush land"),
            ("harbour.png --flow -90", 2, "0 to 360, or off"),
            ("harbour.png --flow 200 --flood", 2, "--flow", "--flood"),
            ("harbour.png --flow 200 --horizon off", 2, "--flow", "--horizon off"),
            ("harbour.png --flow 200 --look classic", 1, "classic look"),
            ("harbour.png" + " --mark-land 0,0,1,0" * 129, 1, "the limit is 128"),
        ):
            self.assert_refuses(f"render {options} -o out.png", status, *causes)
