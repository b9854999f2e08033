"""Runs the commands that the manual and --help show, scaled down, and follows the links."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from support import manual
from support.clips import decoded, make_video, steps
from support.manual import PAGES, ROOT
from support.pictures import lakeside, load, save
from support.placed import PlacedTest
from support.program import PATIENCE, ProgramTest, environment

# The commands that are not run here, and why. Every other one must succeed.
NOT_RUN = {
    "./run": "the launcher stage runs it",
    "./run test": "the test stage runs it, and this test is a part of it",
    "./run test -R picture": "as ./run test",
    "./run package": "the package stage runs it",
    "./run windows": "the windows stage runs it",
    "./run web build": "the web stage runs it",
    "./run web": "as ./run web build, and then it serves until it is stopped",
    "ripple render photo.jpg --horizon auto -o lake.html": "it needs the web build; see app.pages",
    "./run bench": "it takes minutes, and needs an idle machine",
    "tests/bench/webassembly.sh build/bench-wasm": "as ./run bench",
    "./run soak": "the soak stage runs its short form",
    ".ci/run": "this test is a part of it",
    "ctest -V -R 'lesson|sim.tank'": "the test stage runs those tests",
    "cmake -S . -B build && cmake --build build": "the test stage makes that build",
    "cmake --install build --prefix ~/.local": "the package stage installs by the same rules",
    "update-mime-database ~/.local/share/mime": "it needs that installation",
    "update-desktop-database ~/.local/share/applications": "it needs that installation",
    "sudo apt install ./build/ripple_*.deb": "the package stage installs the package",
    "sudo apt remove ripple": "the package stage removes the package",
    "sudo apt install ffmpeg": "it installs a package",
    "gst-launch-1.0 -q videotestsrc num-buffers=1 ! video/x-raw,format=BGRx,width=1920,height=1080"
    " ! imagefreeze num-buffers=150 ! rippletv mode=rain ! fakesink sync=false": "./run bench does",
}

# Stands for the program. Later options outrank earlier ones, so it can make each job small.
SMALL_RIPPLE = """#!/bin/sh
case " $* " in
" render "*" --frames "*) exec "$RIPPLE" "$@" --size 64x36 --detail 32 ;;
" render "*" koi "* | " render"*" --fish "*)  # fish need 8 seconds to close a loop
    exec "$RIPPLE" "$@" --size 64x36 --detail 32 --fps 1.5 --seconds 8 ;;
" render "*) exec "$RIPPLE" "$@" --size 64x36 --detail 32 --fps 4 --seconds 3 ;;
*) exec "$RIPPLE" "$@" --size 64x36 --detail 32 --frames 2 ;;
esac
"""
FILE_NAME = re.compile(r"(?<![\w/.%~-])[\w-]+(?:\.(?:jpg|png|mp4|mov|ripple)\b|/(?= |$))")
SOURCES = ("include", "src", "tests", "docs/example")
MELT_TRIES = 4  # for the race in MLT that docs/editors.md tells of
MELT_PATIENCE = 20  # seconds


def output_of(command: str) -> str:
    """The file that a command of ripple, ffmpeg or melt writes, or nothing."""
    found = re.search(r"ripple render.* -o (\S+\.\w+)", command)
    found = found or re.search(r"^(?:ffmpeg -i|melt) .*[ :](\S+\.mp4)$", command)
    return found[1] if found else ""


def make_stand_in(path: Path, is_folder: bool) -> None:
    """Something small of the kind that the name says."""
    if is_folder:
        path.mkdir()
        for name in ("1.jpg", "2.jpg"):
            make_stand_in(path / name, False)
    elif path.suffix == ".ripple":
        path.write_text("point = 0.3,0.5,11\nprobe = 0.6,0.5\n")
    elif path.suffix in (".mp4", ".mov"):
        make_video(path, "-f lavfi -i testsrc=s=64x48:d=1 -f lavfi -i sine=d=1")
    else:
        save(lakeside(240, 160, 80), path)


class Reader:
    """Someone who follows a page from its top, in a new home and a copy of the project."""

    def __init__(self, scratch: Path, program: Path, display: str) -> None:
        self.variables = environment(scratch)
        self.folder = Path(self.variables["HOME"]) / "project"
        (self.folder / "docs/pictures").mkdir(parents=True)
        (self.folder / "build").mkdir()
        (self.folder / "build/ripple").write_text(SMALL_RIPPLE)
        (self.folder / "build/ripple").chmod(0o755)
        self.variables |= {
            "PATH": f"{self.folder}/build:{os.environ['PATH']}",
            "RIPPLE": str(program),
            "DISPLAY": display,
            "CMAKE_BUILD_TYPE": "Debug",  # which compiles far sooner
        }
        self.exports: list[str] = []

    def provide(self, text: str) -> None:
        """Make the inputs that this command or scene names."""
        for name in set(FILE_NAME.findall(text)) - {output_of(text)}:
            if not (self.folder / name).exists():
                make_stand_in(self.folder / name, name.endswith("/"))
        if text.startswith("cmake") and not (self.folder / "src").exists():
            shutil.copy(ROOT / "CMakeLists.txt", self.folder)
            for name in SOURCES:
                shutil.copytree(ROOT / name, self.folder / name)

    def run(self, command: str) -> "subprocess.CompletedProcess[str]":
        """Type the command. What an earlier one exported still holds."""
        self.provide(command)
        if out := output_of(command):
            (self.folder / out).unlink(missing_ok=True)
        if command.startswith("export "):
            self.exports.append(command)
        elif command.endswith("/boat"):
            command += " 2"  # frames
        elif command.startswith("melt "):
            once = f"timeout -s KILL {MELT_PATIENCE} {command} && ffprobe -v error {out}"
            command = " || ".join([f"({once})"] * MELT_TRIES)
        return subprocess.run(
            ["bash", "-eo", "pipefail", "-c", "\n".join([*self.exports, command])],
            cwd=self.folder,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
            timeout=4 * PATIENCE,  # some compile the library
        )


class Commands(PlacedTest):
    def follow(self, name: str, commands: list[str], scenes: dict[str, str]) -> None:
        reader = Reader(self.scratch, self.program, self.desktop.display)
        for file, text in scenes.items():
            (reader.folder / file).write_text(text)
            reader.provide(text)
        for command in commands:
            with self.subTest(command, page=name):
                done = reader.run(command)
                self.assertEqual(done.returncode, 0, done.stderr)
                if out := output_of(command):
                    self.check_output(command, reader.folder / out.replace("%04d", "0004"))
                if "ripple render" in command:
                    self.assertEqual(done.stderr, "")

    def check_output(self, command: str, out: Path) -> None:
        if out.suffix in (".png", ".jpg"):
            self.assertEqual(load(out).shape, (36, 64, 3))
        elif out.suffix in (".gif", ".webp", ".mp4", ".webm"):
            frames = decoded(out)
            self.assertGreater(max(steps(frames)), 0)
            if "ripple render" in command:
                self.assertEqual(frames.shape, (12, 36, 64, 3))
        else:
            self.assertGreater(out.stat().st_size, 0)

    def test_the_pages(self) -> None:
        self.split_screen()
        for page in PAGES:
            text = page.read_text()
            shown = dict.fromkeys(manual.commands(text))  # in order, each once
            commands = [command for command in shown if command not in NOT_RUN]
            self.follow(page.name, commands, manual.typed_scenes(text))

    def test_the_help(self) -> None:
        shown = self.succeed("--help").decode()
        examples = list(manual.split_script("\n".join(re.findall(r"(?m)^  .*", shown))))
        self.assertGreater(len(examples), 5)
        added = shown.partition("Often added: ")[2].splitlines()[0].replace(",", "")
        self.follow("--help", [*examples, f"ripple render photo.jpg {added} -o all.mp4"], {})


class Pages(ProgramTest):
    def test_each_command_that_is_not_run_is_still_shown(self) -> None:
        shown = {command for page in PAGES for command in manual.commands(page.read_text())}
        self.assertEqual(set(NOT_RUN) - shown, set())

    def test_links_lead_somewhere_and_reach_every_page_and_picture(self) -> None:
        reached = {ROOT / "README.md"}
        for page in (*PAGES, ROOT / "CHANGELOG.md"):
            for link in manual.links(page.read_text()):
                with self.subTest(link, page=page.name):
                    name, _, anchor = link.partition("#")
                    target = (page.parent / name).resolve() if name else page
                    self.assertTrue(target.exists())
                    reached |= {target} - {page}
                    if anchor:
                        self.assertIn(anchor, manual.anchors(target.read_text()))
        self.assertEqual({*PAGES, *(ROOT / "docs/pictures").iterdir()} - reached, set())

    def test_the_readme_clip_is_a_small_seamless_loop(self) -> None:
        clip = ROOT / "docs/pictures/koi.webp"
        self.assertTrue(any("-y docs/pictures/koi.webp" in page.read_text() for page in PAGES))
        self.assertLessEqual(clip.stat().st_size, 3_000_000)
        with Image.open(clip) as image:
            self.assertEqual(image.info["loop"], 0)
        *others, seam = steps(decoded(clip))
        self.assertTrue(0 < seam <= max(others), (seam, max(others)))
