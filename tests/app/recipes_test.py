"""Runs the commands of docs/clips.md, scaled down, and reads what they make."""

import re
import shlex
import subprocess
from pathlib import Path

from PIL import Image

from support.clips import decoded, make_video, steps
from support.pictures import load, save, speckled
from support.program import PATIENCE, ProgramTest, environment

DOCS = Path(__file__).resolve().parents[2] / "docs"
SMALLER = "--size 64x36 --detail 32 --fps 4 --seconds 3"


def recipes() -> list[str]:
    """The lines of the page's shell blocks."""
    blocks = re.findall(r"```sh\n(.*?)```", (DOCS / "clips.md").read_text(), re.DOTALL)
    return "".join(blocks).replace("\\\n", "").splitlines()


class Recipes(ProgramTest):
    def test_every_recipe_makes_its_file(self) -> None:
        save(speckled(64, 48), self.folder / "photo.jpg")
        make_video(self.folder / "in.mp4", "-f lavfi -i testsrc=s=64x48:d=1 -f lavfi -i sine=d=1")
        (self.folder / "docs/pictures").mkdir(parents=True)
        wrapper = f'ripple() {{ {shlex.quote(str(self.program))} "$@" {SMALLER}; }}'
        self.assertGreater(len(recipes()), 5)
        for recipe in recipes():
            with self.subTest(recipe):
                done = subprocess.run(
                    ["sh", "-ec", f"{wrapper}\n{recipe}"],
                    cwd=self.folder,
                    env=environment(self.scratch),
                    capture_output=True,
                    check=False,
                    timeout=PATIENCE,
                )
                self.assertEqual((done.returncode, done.stderr), (0, b""))
                words = shlex.split(recipe, comments=True)
                out = self.folder / words[words.index("-o") + 1].replace("%04d", "0004")
                if out.suffix in (".png", ".jpg"):
                    self.assertEqual(load(out).shape, (36, 64, 3))
                else:
                    frames = decoded(out)
                    self.assertEqual(frames.shape, (12, 36, 64, 3))
                    self.assertGreater(max(steps(frames)), 0)

    def test_the_readme_clip_is_a_small_seamless_loop(self) -> None:
        clip = DOCS / "pictures/pond.webp"
        self.assertTrue(any("-o docs/pictures/pond.webp" in recipe for recipe in recipes()))
        self.assertLessEqual(clip.stat().st_size, 3_000_000)
        with Image.open(clip) as image:
            self.assertEqual(image.info["loop"], 0)
        *others, seam = steps(decoded(clip))
        self.assertTrue(0 < seam <= max(others), (seam, max(others)))
