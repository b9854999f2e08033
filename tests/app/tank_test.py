"""The tank through `ripple render`: --depth, high contrast, the meters' data and the warnings."""

import csv

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from numpy.typing import NDArray
from PIL import Image

from support import model
from support.pictures import changed, raw_frames
from support.program import ProgramTest, finish

COLUMNS, ROWS = 256, 96
TANK = f"""bed = plain
size = {COLUMNS}x{ROWS}
shape = {COLUMNS}x{ROWS}
fit = bars
detail = {ROWS}
wave-height = 0
ball = off
"""
WAVES = "line = 0.15,0,0.15,1,16\n"
WAVE_SPEED = 60 * 0.5**0.5  # cells a second
HALF = np.where(np.mgrid[:ROWS, :COLUMNS][1] < COLUMNS // 2, 255, 153).astype(np.uint8)


def strongest(samples: NDArray[np.float64]) -> float:
    """The cycles a sample of the strongest wave that fits three times or more."""
    padded = 1 << 14
    spectrum = np.abs(np.fft.rfft((samples - samples.mean()) * np.hanning(len(samples)), padded))
    spectrum[: 3 * padded // len(samples)] = 0
    return float(spectrum.argmax() / padded)


class Tank(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        Image.fromarray(HALF).save(self.folder / "depth.png")

    def scene(self, lines: str) -> str:
        (self.folder / "tank.ripple").write_text(TANK + lines)
        return "tank.ripple"

    def heights(self, arguments: str) -> NDArray[np.float64]:
        data = self.succeed(f"render {arguments} --start 10 --frames 1 --format heights -o -")
        return np.asarray(model.height_frames(data, COLUMNS, ROWS)[0], dtype=np.float64)

    def table(self, arguments: str) -> dict[str, NDArray[np.float64]]:
        self.succeed(f"render {arguments} -o data.csv")
        with open(self.folder / "data.csv", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertFalse(any(None in row or None in row.values() for row in rows))
        return {key: np.array([float(row[key]) for row in rows if row[key]]) for key in rows[0]}

    def test_waves_shorten_by_the_grey_of_the_depth(self) -> None:
        row = self.heights(f"{self.scene(WAVES)} --depth depth.png")[ROWS // 2]
        assert_allclose(1 / strongest(row[48:124]), 16, rtol=0.03)
        assert_allclose(1 / strongest(row[132:220]), 16 * 0.6, rtol=0.04)

    def test_a_depth_is_the_same_however_it_was_saved(self) -> None:
        expected = self.heights(f"{self.scene(WAVES)} --depth depth.png")
        grey = Image.fromarray(HALF)
        on_nothing = np.dstack([HALF // 255 * 30 + HALF % 255] * 3 + [(HALF < 255) * 255])
        kinds = {
            "colour.bmp": grey.convert("RGB"),
            "palette.gif": grey,
            "deep.png": Image.fromarray(HALF.astype(np.uint16) * 257),
            "layer.png": Image.fromarray(on_nothing.astype(np.uint8)),
        }
        for name, image in kinds.items():
            with self.subTest(name):
                image.save(self.folder / name)
                assert_array_equal(self.heights(f"tank.ripple --depth {name}"), expected)
        enclosed = (self.folder / "depth.png").read_bytes().hex()
        for named in ("depth.png", f"hex:{enclosed}"):
            assert_array_equal(self.heights(self.scene(f"depth = {named}\n{WAVES}")), expected)

    def test_a_bad_depth_is_refused_and_a_good_one_is_not_written_over(self) -> None:
        (self.folder / "notes.png").write_text("not a picture")
        self.assert_refuses("render --depth gone.png -o out.png", 1, "gone.png")
        self.assert_refuses("render --depth notes.png -o out.png", 1, "notes.png")
        self.assert_refuses("render --depth depth.png -o depth.png", 1, "is the input")

    def test_shallows_show_in_every_view(self) -> None:
        still = f"{self.scene('')} --drop -1,-1 --frames 1 --camera 0,85,0"
        for view in ("2d", "3d"):
            for look in ("--look water", "--look classic", "--contrast"):
                with self.subTest(view=view, look=look):
                    scene = f"{still} --mode {view} {look}"
                    seen = changed(
                        self.render(scene), self.render(f"{scene} --depth depth.png"), 12
                    )
                    self.assertGreater(seen[ROWS // 2, 136:160].mean(), 0.9)
                    self.assertLess(seen[ROWS // 2, 96:120].mean(), 0.1)

    def test_in_high_contrast_crests_are_white_and_troughs_black(self) -> None:
        scene = f"{self.scene(WAVES)} --contrast"
        row = self.heights(scene)[ROWS // 2, 60:200]
        grey = self.render(f"{scene} --start 10 --frames 1")[ROWS // 2, 60:200, 1]
        self.assertGreater(np.corrcoef(row, grey)[0, 1], 0.85)
        pool = self.render(f"{scene} --start 10 --frames 1 --mode 3d --camera 0,85,0")
        for shown in grey, pool[ROWS // 2, 100:160, 1]:
            self.assertTrue(shown.min() < 45 and shown.max() > 225, (shown.min(), shown.max()))

    def test_in_high_contrast_the_water_is_no_whiter_beside_an_edge_or_land(self) -> None:
        lines = "edges = reflect\namplitude = 1\npoint = 0.2,0.4,12\nshore = 1,-1,1,2,0.8\n"
        clip = f"{self.scene(lines)} --contrast --start 30 --frames 170"
        frames = raw_frames(self.succeed(f"render {clip} --format raw -o -"), COLUMNS, ROWS)
        grey = frames[..., 1].mean(axis=0)
        middle = grey[30:66, 80:140].mean()
        assert_allclose([grey[:4, 20:160].mean(), grey[:, 173:177].mean()], middle, atol=6)

    def test_the_data_hold_the_frequency_and_a_standing_waves_nodes(self) -> None:
        meters = "probe = 0.45,0.5\nintensity = 0.4,0.5,0.6,0.5\nwall = 0.62,0,0.62,1\n"
        data = self.table(self.scene(WAVES + meters))
        assert_allclose(np.diff(data["time_s"]), 1 / 60, atol=2e-4)
        assert_allclose(data["time_s"][[0, -1]], (10, 20), atol=0.02)
        assert_allclose(strongest(data["height_cm"]) * 60, WAVE_SPEED / 16, rtol=0.02)
        assert_allclose(data["distance_cm"][-1], 0.2 * COLUMNS / 2, atol=0.01)
        between_nodes = data["distance_cm"][1] / strongest(data["intensity_cm2"])
        assert_allclose(between_nodes, 16 / 2 / 2, rtol=0.03)

    def test_the_intensity_is_greatest_at_a_wall_and_least_a_quarter_wave_from_it(self) -> None:
        face = 158 / COLUMNS  # the wall is 4 cells thick
        lines = f"wall = {160 / COLUMNS},0,{160 / COLUMNS},1\n"
        lines += f"intensity = {face},0.5,{face - 6 / COLUMNS},0.5\n"
        data = self.table(self.scene(WAVES + lines))
        intensity = data["intensity_cm2"]
        self.assertGreater(intensity[0], 0.9 * intensity.max())
        assert_allclose(data["distance_cm"][intensity.argmin()], 16 / 4 / 2, atol=0.2)

    def test_between_bars_an_experiment_is_the_same_in_any_frame(self) -> None:
        meters = "wall = 0.4,0,0.4,1,5,20\nprobe = 0.6,0.5\nintensity = 0.8,0.1,0.8,0.9\n"
        scene = f"{self.scene(WAVES + meters)} --depth depth.png --seconds 9"
        expected = self.table(scene)
        self.assertGreater(expected["intensity_cm2"].max(), 0.001)
        for view in ("--size 200x300", "--size 900x100", "--mode 3d"):
            for name, column in self.table(f"{scene} {view}").items():
                assert_array_equal(column, expected[name], err_msg=view)

    def test_bars_frame_the_same_picture(self) -> None:
        for look in ("", "--contrast"):
            scene = f"{self.scene(WAVES)} --depth depth.png --drop 0.5,0.5 --seconds 2 {look}"
            expected = self.render(scene)
            tall = self.render(f"{scene} --size {COLUMNS}x{3 * ROWS}")
            wide = self.render(f"{scene} --size {3 * COLUMNS}x{ROWS}").swapaxes(0, 1)
            for framed, inside in ((tall, expected), (wide, expected.swapaxes(0, 1))):
                before, between, after = np.split(framed, 3)
                assert_allclose(between, inside, atol=2)
                self.assertLess(max(before.max(), after.max()), 30)

    def test_the_data_have_columns_only_for_the_meters_there_are(self) -> None:
        probed = self.table(f"{self.scene(WAVES + 'probe = 0.5,0.5')} --seconds 1")
        self.assertEqual(list(probed), ["time_s", "height_cm"])
        along = self.table(self.scene(WAVES + "intensity = 0.5,0,0.5,1"))
        self.assertEqual(list(along), ["distance_cm", "intensity_cm2"])
        self.assert_refuses(f"render {self.scene(WAVES)} -o none.csv", 1, "probe")

    def test_a_scene_that_asks_for_the_impossible_is_warned(self) -> None:
        warnings = {
            WAVES + "ruler = 0,0,1,1": "",
            "point = 0.5,0.5,200": "almost no wave",
            "damping = 5\npoint = 0.5,0.5,24": "too fast",
            "damping = 7\npoint = 0.5,0.5,14": "",
            "damping = 7\npoint = 0.5,0.5,14\nprobe = 0.2,0.5": "too fast",
            WAVES + "amplitude = 1": "",
            WAVES + "amplitude = 1\nprobe = 0.2,0.5": "leave the amplitude out",
            "at = 0.1\npoint = 0.5,0.5,200": "almost no wave",
            WAVES + "depth = depth.png\nruler = 0,0,1,1": "",
            "point = 0.2,0.5,9\ndepth = depth.png": "",
            "point = 0.2,0.5,9\ndepth = depth.png\nruler = 0,0,1,1": "too short in shallows of 60%",
            "tilt = 80\nruler = 0.5,-1,0.5,1\nprobe = 0.2,-0.5": "a tilt",
            "look = classic\nprobe = 0.5,0.5": "the classic look",
            "horizon = 0.4\nwall = 0,0,1,1": "a lake has no",
        }
        for lines, words in warnings.items():
            with self.subTest(lines):
                result = finish(self.start(f"render {self.scene(lines)} --seconds 0.3 -o out.png"))
                self.assertEqual(result.status, 0)
                self.assertEqual(len(result.errors.splitlines()), int(bool(words)), result.errors)
                self.assertIn(words, result.errors)

    def test_an_experiment_loops_without_a_seam(self) -> None:
        experiments = {
            "steady": WAVES + "wall = 0.5,0,0.5,1,5,20\nprobe = 0.7,0.5\ncontrast = on",
            "shaped": WAVES + "lens = 0.5,0.2,0.5,0.8,0.3,0.7\ncaption = A lens\n"
            "protractor = 0.5,0.5,0.5,0.2,30,-160",
            "pulsed": WAVES + "sources = pulsed\nat = 0.5\npulse = now",
        }
        for name, lines in experiments.items():
            with self.subTest(name):
                loop = f"{self.scene(lines)} --depth depth.png --loop --seconds 2 --fps 60"
                data = self.succeed(f"render {loop} --format raw -o -")
                frames = raw_frames(data, COLUMNS, ROWS).astype(np.int16)
                steps = np.abs(frames - np.roll(frames, 1, axis=0)).mean(axis=(1, 2, 3))
                self.assertGreater(steps[0], 0)
                self.assertLess(steps[0], 1.2 * max(steps[1], steps[-1]))
