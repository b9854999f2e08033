"""The real window in 3D: switching views, clicking, the camera, and drivers that cannot do it."""

from typing import ClassVar

import numpy as np
from numpy.testing import assert_allclose

from support.desktop import Window, WindowTest, inner
from support.pictures import Pixels, background, changed, middle, plain, save, speckled

# Paused, so that every frame can be compared with what `ripple render` makes.
SCENE = "photo.png --look classic --size 640x400 --paused --drop -1,-1"


class Window3d(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        save(speckled(320, 200), self.folder / "photo.png")

    def open_pool(self, options: str = "") -> tuple[Window, Pixels]:
        window = self.open(f"{SCENE} --mode 3d {options}")
        return window, window.until_shows(self.render(f"{SCENE} --mode 3d {options}"))

    def test_tab_shows_the_pool_and_comes_back_with_the_ripples(self) -> None:
        window = self.open(SCENE)
        calm = window.until_shows(self.render(SCENE))
        window.click(320, 200)
        window.until_differs(calm)
        flat = self.render(f"{SCENE} --drop {320.5 / 640},{200.5 / 400}")
        # The pool is square, with the flat view as a band across its middle.
        pool = self.render(f"{SCENE} --drop {320.5 / 640},{320.5 / 640} --mode 3d")
        self.assertTrue(inner(changed(pool, self.render(f"{SCENE} --mode 3d"))).any())
        for _ in range(3):
            window.press("Tab")
            window.until_shows(pool)
            window.press("Tab")
            window.until_shows(flat)

    def test_the_pool_moves_and_follows_a_resize(self) -> None:
        window, _ = self.open_pool()
        window.resize(500, 560)
        resized = window.until_shows(self.render(f"{SCENE} --mode 3d --size 500x560"))
        window.press("space")
        window.until_differs(window.until_differs(resized))

    def test_a_click_ripples_where_the_ray_meets_the_water(self) -> None:
        save(plain(32, 32, (128, 128, 128)), self.folder / "photo.png")
        window, calm = self.open_pool("--camera 30,50,11")
        window.click(15, 90)  # on the background
        window.click(390, 230)
        window.until_differs(calm, 8)
        window.until_asleep()
        assert_allclose(middle(inner(changed(window.frame(), calm, 8))), (390, 230), atol=3)

    def test_keys_fly_and_home_returns(self) -> None:
        window, home = self.open_pool()

        def area(frame: Pixels) -> int:
            return int(inner(~background(frame)).sum())

        def lean(frame: Pixels) -> int:
            return area(frame[:, 320:]) - area(frame[:, :320])

        # A slow observer may see only the empty sky that lies beyond each move.
        for key, has_moved in (
            ("w", lambda frame: area(frame) > 1.1 * area(home) or area(frame) == 0),
            ("s", lambda frame: area(frame) < 0.9 * area(home)),
            ("a", lambda frame: lean(frame) > 2000 or area(frame) == 0),
            ("d", lambda frame: lean(frame) < -2000 or area(frame) == 0),
        ):
            window.send(f"keydown {key}")
            try:
                window.until_frame(f"the flight of {key}", has_moved)
            finally:
                window.send(f"keyup {key}")
            window.press("Home")
            window.until_shows(home)

    def test_the_wheel_zooms_and_the_right_button_looks_around(self) -> None:
        window, start = self.open_pool("--camera 0,40,20")
        window.click(320, 200, button=4)
        window.until_shows(self.render(f"{SCENE} --mode 3d --camera 0,40,18"))
        window.click(320, 200, button=5)
        window.until_shows(start)
        window.drag((320, 200), (370, 225), button=3)
        window.until_shows(self.render(f"{SCENE} --mode 3d --camera -20,50,20"))
        window.press("Home")
        window.until_shows(self.render(f"{SCENE} --mode 3d"))

    def test_keys_switch_the_wireframe_and_the_waves(self) -> None:
        window, solid = self.open_pool()
        window.press("f")
        window.until_shows(self.render(f"{SCENE} --mode 3d --wireframe"))
        window.press("f")
        for kind in ("centre", "parallel", "mixed"):
            window.press("k")
            window.until_shows(self.render(f"{SCENE} --mode 3d --waves {kind}"))
        window.press("k")
        window.until_shows(solid)


def resembles(frame: Pixels, expected: Pixels) -> bool:
    """Alike but for fine detail, which a slow machine loses by lowering the resolution."""
    return bool(inner(changed(frame, expected, 40)).mean() < 0.02)


class WaterLook(WindowTest):
    scene = "photo.png --size 400x400 --drop -1,-1"

    def setUp(self) -> None:
        super().setUp()
        picture = plain(64, 64, (60, 150, 60))
        picture[:32, :32] = (60, 60, 200)
        save(picture, self.folder / "photo.png")

    def test_tab_glides_to_the_pool_and_back(self) -> None:
        scene = f"{self.scene} --paused"
        window = self.open(scene)
        flat = window.until_shows(self.render(scene))
        pool = self.render(f"{scene} --mode 3d")
        seen: list[Pixels] = []

        def has_arrived(frame: Pixels, goal: Pixels) -> bool:
            seen.append(frame)
            return resembles(frame, goal)

        def there_and_back() -> bool:
            window.press("Tab")
            window.until_frame("the pool", lambda frame: has_arrived(frame, pool))
            window.until_asleep()
            window.press("Tab")
            window.until_frame("the flat view", lambda frame: has_arrived(frame, flat))
            window.until_shows(flat)
            return any(not resembles(frame, flat) and not resembles(frame, pool) for frame in seen)

        # A slow observer may miss the whole of one glide.
        window.until("a view between the two", there_and_back)

    def test_the_ball_can_be_dragged_and_stays_where_it_is_left(self) -> None:
        scene = f"{self.scene} --mode 3d --wave-height 0 --camera 0,90,12"
        start = self.render(f"{scene} --frames 1")
        empty = self.render(f"{scene} --frames 1 --ball=off")
        window = self.open(scene)
        window.until_frame("the pool", lambda frame: resembles(frame, start))

        def ball_in(frame: Pixels) -> tuple[float, float]:
            """Its white and its warm paints have more red than any light on this floor."""
            rows, columns = np.nonzero(inner(frame[..., 0].astype(np.int16) - empty[..., 0] > 90))
            return (float(np.median(columns)), float(np.median(rows))) if rows.size else (0, 0)

        def shows_ball_at(frame: Pixels, goal: tuple[int, int]) -> bool:
            return bool(np.hypot(*np.subtract(ball_in(frame), goal)) < 20)  # its radius is 27

        x, y = ball_in(start)
        goal = (130, 250)
        self.assertFalse(shows_ball_at(start, goal))
        window.send(f"mousemove --window {window.id} {round(x)} {round(y)} mousedown 1")
        try:
            window.send(f"mousemove --window {window.id} {goal[0]} {goal[1]}")
            window.until_frame("the ball to follow", lambda frame: shows_ball_at(frame, goal))
            window.until_asleep()
        finally:
            window.send("mouseup 1")
        window.until_asleep()
        assert_allclose(ball_in(window.frame()), goal, atol=20)


class WithoutOpenGl33(WindowTest):
    variables: ClassVar[dict[str, str]] = {"MESA_GL_VERSION_OVERRIDE": "2.1"}

    def setUp(self) -> None:
        super().setUp()
        save(speckled(320, 200), self.folder / "photo.png")

    def test_tab_says_why_and_2d_goes_on(self) -> None:
        window = self.open(SCENE, self.variables)
        window.until_shows(self.render(SCENE))
        self.assertNotIn("OpenGL 3.3", window.errors())
        window.press("Tab")
        window.until("the reason", lambda: "3D needs OpenGL 3.3" in window.errors())
        window.resize(640, 300)
        window.until_shows(self.render(f"{SCENE} --size 640x300"))
        window.click(320, 150)
        drop = f"--drop {320.5 / 640},{150.5 / 300}"
        window.until_shows(self.render(f"{SCENE} --size 640x300 {drop}"))

    def test_starting_in_3d_falls_back(self) -> None:
        window = self.open(f"{SCENE} --mode 3d", self.variables)
        window.until_shows(self.render(SCENE))
        self.assertIn("3D needs OpenGL 3.3", window.errors())


class WithoutOpenGl(WithoutOpenGl33):
    server_options = ("-extension", "GLX")
    variables: ClassVar[dict[str, str]] = {}
