"""A program: a clear desktop window with one green icon, as Ubuntu's and Cinnamon's are."""

import sys
import time
from ctypes import CDLL, byref, c_ulong, c_void_p

TRUE_COLOUR, INPUT_OUTPUT, ATOM = 4, 1, 4
BACKGROUND_BORDER_AND_COLOURS = 1 << 1 | 1 << 3 | 1 << 13
COLOURS_AT = 12  # in XSetWindowAttributes, counted in longs


def main(width: int, height: int) -> None:
    """Show it until killed."""
    x = CDLL("libX11.so.6")
    # An id fits in the int that ctypes expects, but a pointer does not.
    x.XOpenDisplay.restype = x.XCreateGC.restype = c_void_p
    server = c_void_p(x.XOpenDisplay(None))
    root = c_ulong(x.XDefaultRootWindow(server))
    facts, attributes = (c_ulong * 10)(), (c_ulong * 15)()
    x.XMatchVisualInfo(server, 0, 32, TRUE_COLOUR, facts)
    visual = c_void_p(facts[0])
    attributes[COLOURS_AT] = x.XCreateColormap(server, root, visual, 0)
    shape = (0, 0, width, height, 0, 32, INPUT_OUTPUT, visual)
    given = c_ulong(BACKGROUND_BORDER_AND_COLOURS)
    window = c_ulong(x.XCreateWindow(server, root, *shape, given, attributes))
    kind, desktop = (
        c_ulong(x.XInternAtom(server, name, 0))
        for name in (b"_NET_WM_WINDOW_TYPE", b"_NET_WM_WINDOW_TYPE_DESKTOP")
    )
    x.XChangeProperty(server, window, kind, c_ulong(ATOM), 32, 0, byref(desktop), 1)
    x.XMapWindow(server, window)
    pen = c_void_p(x.XCreateGC(server, window, c_ulong(0), None))
    x.XSetForeground(server, pen, c_ulong(0xFF00FF00))
    while True:
        x.XFillRectangle(server, window, pen, 20, 20, 100, 100)
        x.XFlush(server)
        time.sleep(0.2)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
