"""Where there is no EGL, `ripple render` draws 3D in a hidden window on the desktop."""

from numpy.testing import assert_array_equal

from support.desktop import WindowTest
from support.pictures import load
from support.program import finish

SCENE = "--mode 3d --look classic --size 96x64 --frames 1"


class HiddenWindow(WindowTest):
    def test_it_serves_once_the_offscreen_driver_has_failed(self) -> None:
        no_egl = {"__EGL_VENDOR_LIBRARY_FILENAMES": str(self.scratch / "absent.json")}
        command = f"render {SCENE} -o hidden.png"
        self.assert_failed(finish(self.start(command, no_egl)), 1, "OpenGL 3.3")
        self.succeed(command, no_egl | {"DISPLAY": self.desktop.display})
        assert_array_equal(load(self.folder / "hidden.png"), self.render(SCENE))
