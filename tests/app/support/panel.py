"""The panel beside the water: how to see it, and the one list of where its controls are."""

import numpy as np
from PIL import Image

from .desktop import Window
from .pictures import Pixels, changed

COLOUR = (15, 24, 31)
WIDTH = 340  # in a window of at least 680x360 that is wider than it is tall

# Each control's middle, from the panel's left edge, and from its top or, if negative, its bottom.
# A control is 44 high, so its row may move by 20 before it is missed.
PLACES = {
    "Export tab": (252, 26),
    # A new photo.
    "Bring its water to life": (62, 90),
    # A photo that is alive.
    "This is not": (190, 122),
    "Export a loop": (170, 266),
    "More for the photo": (90, 310),
    "Brush land": (85, 381),
    # The Export tab, for a photo.
    "Square": (210, 78),
    "Small GIF": (170, 122),
    "Longest": (326, 236),
    "Export": (85, -70),
    "Cancel": (290, -114),
    # Its last row, once it has been scrolled to its end. A web build adds a row of formats above.
    "More for the export": (170, -122),
    "Set at each login": (85, -122),
    "Stop wallpaper": (255, -122),
}


def choose(window: Window, *controls: str) -> None:
    """Click each in turn. The panel takes input before it has been drawn."""
    width, height = window.size()
    for x, y in (PLACES[name] for name in controls):
        window.click(width - WIDTH + x, y % height)


def scroll_to_end(window: Window) -> None:
    """Turn the wheel over the panel."""
    width, height = window.size()
    window.hover(width - WIDTH // 2, height // 2)
    window.send("click --repeat 20 --delay 0 5")


def water_in(frame: Pixels) -> Pixels:
    """The part of a frame that the panel leaves."""
    return frame[:, : frame.shape[1] - int((frame[0] == COLOUR).all(axis=-1).sum())]


def whole_photo_in(frame: Pixels, photo: Pixels) -> Pixels:
    """Where a photo lies when all of it shows beside the panel."""
    water = water_in(frame)
    room = np.array(water.shape[:2])
    size = np.round(np.multiply(photo.shape[:2], (room / photo.shape[:2]).min())).astype(int)
    (top, left), (height, width) = (room - size) // 2, size
    return water[top : top + height, left : left + width]


def until_asks_about(window: Window, photo: Pixels) -> None:
    """Wait until a new photo shows whole and as it is, beside the panel."""

    def coarse(pixels: Pixels) -> Pixels:
        """Free of the way in which it was shrunk, and of its blended edges."""
        return np.array(Image.fromarray(pixels).resize((24, 16), Image.BILINEAR))[1:-1, 1:-1]

    def asks(frame: Pixels) -> bool:
        is_open = 0 < water_in(frame).size < frame.size
        return is_open and not changed(coarse(whole_photo_in(frame, photo)), coarse(photo), 3).any()

    window.until_frame("the whole photo beside the panel", asks)
