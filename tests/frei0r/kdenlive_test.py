"""Kdenlive's panel against the built filter. melt gets the values as Kdenlive saves them."""

import ctypes
import os
import shutil
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from hosts_test import RATE, Film, Frames
from numpy.testing import assert_array_equal

PANEL = ElementTree.parse(Path(__file__).parents[2] / "src/frei0r/kdenlive.xml").getroot()
CONTROLS = {each.findtext("name", ""): each for each in PANEL.iter("parameter")}
PARAMETERS = {
    "Drop time (0 is no drop)": "drop_time", "Drop from left": "drop_x", "Drop from top": "drop_y",
    "Speed": "speed", "Ripple life": "fade", "Rain pattern": "seed", "Rain strength": "rain",
    "Refraction": "refraction", "Blue tint": "tint", "Highlights": "highlights", "Breeze": "breeze",
    "Breeze direction": "wind", "Breeze wave size": "wave_size", "Sun direction": "sun",
    "Sun height": "sun_height",
}
DROP_TIME = "Drop time (0 is no drop)"


def choices(title: str) -> dict[float, str]:
    """A list's multiples, such as 2 for "2×", and the value that each saves."""
    labels = CONTROLS[title].findtext("paramlistdisplay", "").split(",")
    values = CONTROLS[title].attrib["paramlist"].split(";")
    return {float(label.removesuffix("×")): value
            for label, value in zip(labels, values, strict=True)}


def saved(title: str, shown: float) -> str:
    """What Kdenlive saves when a control shows a number. It keeps six digits."""
    control = CONTROLS[title].attrib
    if control["type"] == "list":
        return choices(title)[shown]
    assert float(control["min"]) <= shown <= float(control["max"]), f"{title} is out of range"
    return f"{round(shown, int(control.get('decimals', 0))) / float(control['factor']):.6g}"


class ParameterInfo(ctypes.Structure):
    _fields_ = [("name", ctypes.c_char_p), ("type", ctypes.c_int), ("about", ctypes.c_char_p)]


class Filter:
    """An instance of the built module."""

    def __init__(self) -> None:
        self.module = ctypes.CDLL(f"{os.environ['FREI0R_PATH']}/ripple_water.so")
        self.module.f0r_init()
        self.module.f0r_construct.restype = ctypes.c_void_p
        self.instance = ctypes.c_void_p(self.module.f0r_construct(8, 8))

    def close(self) -> None:
        self.module.f0r_destruct(self.instance)

    def names(self) -> list[str]:
        found: list[str] = []
        while True:
            info = ParameterInfo()
            self.module.f0r_get_param_info(ctypes.byref(info), len(found))
            if not info.name:
                return found
            found.append(info.name.decode())

    def get(self, place: int) -> float:
        value = ctypes.c_double()
        self.module.f0r_get_param_value(self.instance, ctypes.byref(value), place)
        return value.value

    def kept(self, place: int, value: float) -> float:
        """What is left of a value after the filter has clamped it."""
        self.module.f0r_set_param_value(self.instance, ctypes.byref(ctypes.c_double(value)), place)
        return self.get(place)


@unittest.skipUnless(shutil.which("melt") and shutil.which("ffmpeg"), "melt or ffmpeg is missing")
class KdenliveTest(unittest.TestCase):
    film: Film

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.film = Film(Path(folder.name), 128, 72)

    def setUp(self) -> None:
        self.filter = Filter()
        self.addCleanup(self.filter.close)

    def render(self, shown: dict[str, float], first: int, count: int = 1,
               keyframes: dict[str, str] | None = None) -> Frames:
        values = {title: control.attrib["default"] for title, control in CONTROLS.items()}
        values |= {title: saved(title, number) for title, number in shown.items()}
        values |= keyframes or {}
        properties = {CONTROLS[title].attrib["name"]: value for title, value in values.items()}
        return self.film.in_melt(properties, first, count)

    def test_it_takes_the_place_of_the_panel_that_kdenlive_would_make(self) -> None:
        self.assertEqual(PANEL.attrib, dict.fromkeys(("tag", "id"), "frei0r.ripple_water"))

    def test_every_parameter_but_the_clock_has_its_control(self) -> None:
        names = self.filter.names()
        found = {title: names[int(control.attrib["name"])] for title, control in CONTROLS.items()}
        self.assertEqual(found, PARAMETERS)
        self.assertCountEqual([*found.values(), "clock"], names)
        self.assertEqual([title for title in found if not CONTROLS[title].findtext("comment")], [])

    def test_the_defaults_are_the_filters(self) -> None:
        for title, control in CONTROLS.items():
            with self.subTest(title):
                default = control.attrib["default"]
                self.assertEqual(float(default), self.filter.get(int(control.attrib["name"])))
                if control.get("type") == "list":
                    self.assertEqual(saved(title, 1), default)
                else:
                    shown = float(default) * float(control.attrib["factor"])
                    self.assertEqual(saved(title, shown), default)

    def test_the_ranges_are_the_filters(self) -> None:
        for title, control in CONTROLS.items():
            with self.subTest(title):
                place = int(control.attrib["name"])
                shown = (list(choices(title)) if control.get("type") == "list"
                         else [float(control.attrib[end]) for end in ("min", "max")])
                values = [float(saved(title, number)) for number in shown]
                self.assertEqual([self.filter.kept(place, value) for value in values], values)
                self.assertEqual(min(values), self.filter.kept(place, -np.inf))
                if title != DROP_TIME:  # the filter's goes on for days
                    self.assertEqual(max(values), self.filter.kept(place, np.inf))

    def test_the_drop_falls_at_the_second_and_the_place_shown(self) -> None:
        shown: dict[str, float] = {
            "Rain strength": 0, "Blue tint": 0, "Drop from left": 25, "Drop from top": 70}
        # To either side of the frame at 12.4 s. In steps of 0.1 s the two would be one.
        early = self.render(shown | {DROP_TIME: 12.37}, 123, 2)
        late = self.render(shown | {DROP_TIME: 12.41}, 124, 2)
        for frames in (early, late):
            assert_array_equal(frames[0], self.film.picture)
            rows, columns = np.nonzero((frames[1] != frames[0]).any(axis=2))
            self.assertAlmostEqual(float(columns.mean()), 0.25 * self.film.width, delta=2)
            self.assertAlmostEqual(float(rows.mean()), 0.70 * self.film.height, delta=2)

    def test_each_speed_is_the_multiple_shown(self) -> None:
        natural = self.render({}, 0, 8 * RATE + 1)
        for speed in choices("Speed"):
            with self.subTest(speed):
                assert_array_equal(self.render({"Speed": speed}, 2 * RATE)[0],
                                   natural[round(2 * RATE * speed)])

    def test_a_longer_life_leaves_more_of_a_ripple(self) -> None:
        shown = {"Rain strength": 0, "Blue tint": 0, DROP_TIME: 0.1}
        left = [np.abs(self.render(shown | {"Ripple life": life}, 2 * RATE).astype(int) -
                       self.film.picture).mean() for life in sorted(choices("Ripple life"))]
        self.assertTrue((np.diff(left) > 0).all(), left)

    def test_halfway_between_two_keyframes_is_the_value_between_them(self) -> None:
        animated = [title for title in CONTROLS if CONTROLS[title].get("type") == "animated"]
        self.assertIn("Rain strength", animated)
        shown: dict[str, float] = {"Breeze": 40}
        plain = self.render(shown, 2 * RATE)
        for title in animated:
            with self.subTest(title):
                ramp = {title: "00:00:01.000=0.5;00:00:03.000=1"}
                halfway = self.render(shown, 2 * RATE, keyframes=ramp)
                steady = self.film.in_melt({"breeze": 0.4, PARAMETERS[title]: 0.75}, 2 * RATE, 1)
                assert_array_equal(halfway, steady)
                self.assertFalse(np.array_equal(halfway, plain))
