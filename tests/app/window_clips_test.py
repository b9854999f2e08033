"""The real window: videos loop under the water, and V records what is played."""

import signal
from pathlib import Path

import numpy as np

from support.clips import colour_of, decoded, distance, make_animation, make_video, streams
from support.desktop import Window, WindowTest, inner
from support.pictures import Pixels, changed, save

SCENE = "photo.png --size 320x300 --drop -1,-1"


class WindowClips(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        y, x = np.mgrid[:300, :320]
        waves = [128 + 90 * np.sin(along / 9) for along in (x, y, x + y)]
        save(np.dstack(waves).astype(np.uint8), self.folder / "photo.png")
        self.videos = self.scratch / "videos"
        self.variables = {"XDG_VIDEOS_DIR": str(self.videos)}

    def start_recording(self, options: str) -> tuple[Window, Pixels]:
        window = self.open(f"{SCENE} {options}", self.variables)
        first = self.render(f"{SCENE} {options} --frames 1")
        shown = window.until_shows(first)
        window.press("v")
        window.until_frame("the notice", lambda frame: bool(changed(frame, shown).any()))
        return window, first

    def saved(self, window: Window, ending: str) -> Path:
        def look() -> Path | None:
            return next((p for p in self.videos.glob(f"*{ending}") if p.stat().st_size), None)

        return window.until(f"a {ending} file", look)

    def assert_recorded(self, window: Window, first: Pixels) -> None:
        """Stop, with the water paused. The clip must run from `first` to what now shows."""
        window.press("v")
        scene, clip = self.saved(window, ".ripple"), self.saved(window, ".mp4")
        self.assertEqual(sorted(self.videos.iterdir()), [scene.with_suffix(".mp4"), scene])
        last = self.render(str(scene))
        window.until_shows(last)
        self.assertTrue(inner(changed(first, last, 20)).any())
        self.assertEqual(streams(clip, "v")[0]["r_frame_rate"], "60/1")
        frames = decoded(clip)
        for frame, played, other in (frames[0], first, last), (frames[-1], last, first):
            self.assertLess(distance(frame, played), min(4, distance(frame, other)))
        bare = self.render(f"{scene} --frames 1")
        self.assertFalse(inner(changed(bare, first)).any())
        self.assertEqual(window.errors(), "")

    def test_films_loop(self) -> None:
        for name in ("in.gif", "in.webp"):
            make_animation(self.folder / name, (200, 200, 200))
        make_video(self.folder / "in.mp4", f"-i {self.folder / 'in.gif'} -pix_fmt yuv420p")
        for name in ("in.mp4", "in.gif", "in.webp"):
            with self.subTest(name):
                window = self.open(f"{name} --size 240x160 --tint 0 --drop -1,-1")
                for colour in (1, 2, 0, 1, 2):
                    window.until_frame(f"colour {colour}", lambda f: colour_of(f) == colour)
                self.assertEqual(window.errors(), "")
                window.process.terminate()
                self.assertEqual(window.until_exit(), 0)

    def test_a_recording_replays_clicks_drags_and_rain(self) -> None:
        window, calm = self.start_recording("--detail 64 --damping 7")
        window.click(100, 140)
        window.drag((200, 120), (230, 150), (210, 190))
        window.press("r")
        window.until_differs(calm, 30)
        window.press("space")
        self.assert_recorded(window, calm)

    def test_a_recording_follows_the_camera(self) -> None:
        window, home = self.start_recording("--mode 3d --look classic --paused")
        window.drag((160, 150), (200, 160), (240, 170), button=3)
        window.click(160, 150, button=4)
        window.until_differs(home, 30)
        self.assert_recorded(window, home)

    def test_a_recording_opens_with_the_ripples_already_there(self) -> None:
        options = "--detail 64 --damping 7"
        window = self.open(f"{SCENE} {options}", self.variables)
        calm = window.until_shows(self.render(f"{SCENE} {options} --frames 1"))
        window.click(160, 150)
        window.until_differs(calm, 30)
        window.press("space v v")
        first = self.render(f"{self.saved(window, '.ripple')} --frames 1")
        self.assertTrue(changed(first, calm, 8).any())
        window.until_shows(first)

    def test_without_ffmpeg_the_scene_is_kept(self) -> None:
        self.variables["PATH"] = str(self.scratch / "empty")
        window, calm = self.start_recording("--paused")
        window.press("v")
        window.until_says("apt install ffmpeg")
        (scene,) = self.videos.iterdir()
        self.assertFalse(inner(changed(self.render(str(scene)), calm)).any())

    def test_a_closed_terminal_ends_the_take_and_keeps_it(self) -> None:
        window, calm = self.start_recording("--paused")
        window.process.send_signal(signal.SIGHUP)
        self.assertEqual(window.until_exit(), 0, window.errors())
        clip, scene = sorted(self.videos.iterdir())
        self.assertFalse(inner(changed(self.render(str(scene)), calm)).any())
        self.assertLess(distance(decoded(clip)[0], self.render(str(scene))), 4)
