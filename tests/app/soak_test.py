"""Random clicks, keys, sizes and files in the real window. RIPPLE_SOAK_MINUTES makes it long."""

import os
import random
import re
import statistics
import time
from pathlib import Path

from support.desktop import Window, WindowTest
from support.pictures import save, speckled

SHORT_MOVES = 90
# Not Escape, which quits, nor what starts another program.
KEYS = "Tab Tab r space period b l c h t u i k f 1 2 3 4 Home Left Right Up Down Return ctrl+z w"
SIZES = ((1, 1), (1, 300), (500, 2), (37, 41), (320, 200), (400, 300), (640, 400))
ALLOWED_GROWTH = 1.25


def resident_kilobytes(pid: int) -> int:
    """The memory that a process holds."""
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0])


class Soak(WindowTest):
    """It must keep answering, report no graphics error, and end cleanly with nothing leaked."""

    def make_files(self) -> list[Path]:
        save(speckled(300, 200), self.folder / "wide.png")
        save(speckled(40, 500), self.folder / "tall.jpg")
        (self.folder / "cut.png").write_bytes((self.folder / "wide.png").read_bytes()[:900])
        (self.folder / "empty.jpg").touch()
        (self.folder / "good.ripple").write_text("point = .5,.5,11\nshore = .2,.2,.3,.8,.03\n")
        (self.folder / "bad.ripple").write_text("rian = 3\n")
        return [*sorted(self.folder.iterdir()), self.folder, self.folder / "missing.png"]

    def move(self, window: Window, dice: random.Random, files: list[Path]) -> None:
        roll = dice.random()
        if roll < 0.45:
            window.press(dice.choice(KEYS.split()))
        elif roll < 0.8:
            width, height = window.size()
            path = [(dice.randrange(width), dice.randrange(height)) for _ in range(3)]
            window.drag(*path[: dice.randint(1, 3)], button=dice.choice((1, 1, 1, 3, 4, 5)))
        elif roll < 0.9:
            width, height = dice.choice(SIZES)
            window.send(f"windowmove {window.id} 10 30 windowsize {window.id} {width} {height}")
        elif roll < 0.97:
            self.paste(window, str(dice.choice(files)))
        else:
            window.send(f"windowminimize --sync {window.id} windowactivate --sync {window.id}")

    def test_random_use(self) -> None:
        minutes = float(os.environ.get("RIPPLE_SOAK_MINUTES", "0"))
        files, dice = self.make_files(), random.Random(8)
        # With no programs to find, a click on Open or Record starts none.
        window = self.open("--size 400x300", {"PATH": str(self.scratch)})
        memory: list[int] = []
        end = time.monotonic() + 60 * minutes
        while len(memory) < SHORT_MOVES or time.monotonic() < end:
            self.move(window, dice, files)
            window.frame()
            memory.append(resident_kilobytes(window.process.pid))
        self.assertNotIn("graphics driver", window.errors())
        if minutes >= 5:  # by when every shader has been compiled
            third = len(memory) // 3
            middle = statistics.median_low(memory[third:-third])
            last = statistics.median_low(memory[-third:])
            print(f"{len(memory)} moves; median memory {middle} kB, then {last} kB")
            self.assertLess(last, middle * ALLOWED_GROWTH)
