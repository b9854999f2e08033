"""The source's files and folders depend on each other one way only.

A module is x.c together with x.h. It depends on another if it includes its header or uses one of
its symbols. Files for other systems are not compiled here, so only their includes count.
"""

import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]

# For each module, the modules that it depends on, each with one include or symbol that shows it.
Graph = dict[str, dict[str, str]]


def symbols(compiled: Path, option: str) -> list[str]:
    """The names that an object file defines for others, or that it needs from them."""
    listed = subprocess.check_output(["nm", "--extern-only", option, compiled], text=True)
    return [line.split()[-1] for line in listed.splitlines()]


def object_files(build: Path) -> list[tuple[Path, Path]]:
    """Each source file that the build compiles, with its object file."""
    pairs = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        compiled = Path(entry["directory"], words[words.index("-o") + 1])
        pairs.append((Path(entry["file"]).resolve(), compiled))
    return pairs


def dependencies(top: Path, objects: list[tuple[Path, Path]]) -> Graph:
    roots = [top / "src", top / "include"]
    modules = {
        file: file.relative_to(top).with_suffix("").as_posix()
        for root in roots
        for file in root.rglob("*.[ch]")
    }
    graph: Graph = {module: {} for module in modules.values()}

    def add(user: Path, used: Path, reason: str) -> None:
        if modules[user] != modules[used]:
            graph[modules[user]].setdefault(modules[used], reason)

    for file in modules:
        for mark, name in re.findall(r'^\s*#\s*include\s*([<"])(.+?)[>"]', file.read_text(), re.M):
            folders = [file.parent, *roots] if mark == '"' else roots
            candidates = ((folder / name).resolve() for folder in folders)
            if header := next((path for path in candidates if path in modules), None):
                add(file, header, f"{file.name} includes {name}")

    ours = [(source, compiled) for source, compiled in objects if source in modules]
    definers = defaultdict(list)
    for source, compiled in ours:
        for name in symbols(compiled, "--defined-only"):
            definers[name].append(source)
    for source, compiled in ours:
        for name in symbols(compiled, "--undefined-only"):
            for definer in definers[name]:
                add(source, definer, f"{source.name} uses {name}")
    return graph


def reachable(graph: Graph, start: str) -> set[str]:
    found: set[str] = set()
    waiting = [start]
    while waiting:
        new = graph[waiting.pop()].keys() - found
        found |= new
        waiting += new
    return found


def circles(graph: Graph) -> list[list[str]]:
    """Each group of modules that all depend on each other, directly or not. Largest first."""
    reached = {module: reachable(graph, module) for module in graph}
    groups = {
        tuple(sorted(other for other in reached[module] if module in reached[other]))
        for module in graph
    }
    return [list(group) for group in sorted(groups, key=lambda g: (-len(g), g)) if group]


def describe(graph: Graph, circle: list[str]) -> str:
    lines = [
        f"  {user} -> {used}: {reason}"
        for user in circle
        for used, reason in sorted(graph[user].items())
        if used in circle
    ]
    return "\n".join([f"A circle of {len(circle)}:", *lines])


def backward_uses(graph: Graph, folders: list[str]) -> list[str]:
    """Where a folder of src/ uses one later in the list. The public headers come before all."""

    def place(module: str) -> int:
        root, folder, *_ = module.split("/")
        return folders.index(folder) if root == "src" else -1

    return sorted(
        f"{user} -> {used}: {reason}"
        for user in graph
        for used, reason in graph[user].items()
        if place(used) > place(user)
    )


class Source(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.graph = dependencies(TOP, object_files(Path(os.environ["RIPPLE"]).parent))

    def test_both_includes_and_symbols_were_found(self) -> None:
        reasons = [reason for uses in self.graph.values() for reason in uses.values()]
        self.assertTrue(any(" includes " in reason for reason in reasons))
        self.assertTrue(any(" uses " in reason for reason in reasons))

    def test_no_modules_depend_on_each_other_in_a_circle(self) -> None:
        found = [describe(self.graph, circle) for circle in circles(self.graph)]
        if found:
            self.fail("\n".join(["", *found]))

    def test_a_folder_uses_only_those_before_it(self) -> None:
        (listed,) = re.findall(r"foreach\(part ([^)]*)\)", (TOP / "src/CMakeLists.txt").read_text())
        self.assertEqual(backward_uses(self.graph, ["core", *listed.split(), "frei0r"]), [])


class MadeUpSource(unittest.TestCase):
    """The checks above can fail."""

    def graph_of(self, files: dict[str, str]) -> Graph:
        top = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        for name, text in files.items():
            (top / "src" / name).parent.mkdir(parents=True, exist_ok=True)
            (top / "src" / name).write_text(text)
        sources = [file for file in top.rglob("*.c") if file.stem != "windows"]
        objects = [(source, source.with_suffix(".o")) for source in sources]
        for source, compiled in objects:
            subprocess.run(["cc", "-c", "-I", top / "src", source, "-o", compiled], check=True)
        return dependencies(top, objects)

    def test_every_circle_is_found_and_nothing_else(self) -> None:
        files = {
            # An include, a call that a third header declares, and a header's include.
            "a/first.h": "",
            "a/first.c": '#include "second.h"\n',
            "a/second.h": "",
            "a/second.c": '#include "calls.h"\nvoid second(void) { third(); }',
            "a/calls.h": "void third(void);",
            "a/third.h": '#include "a/first.h"\n',
            "a/third.c": '#include "third.h"\nvoid third(void) {}',
            # A file that is not compiled here.
            "b/windows.h": "",
            "b/windows.c": '#include <windows.h>\n#include "b/paths.h"\n',
            "b/paths.h": '#include "windows.h"\n',
            "b/bystander.c": '#include "b/paths.h"\n#include "a/first.h"\n',
        }
        self.assertEqual(
            circles(self.graph_of(files)),
            [["src/a/first", "src/a/second", "src/a/third"], ["src/b/paths", "src/b/windows"]],
        )

    def test_a_use_of_a_later_folder_is_found(self) -> None:
        graph = self.graph_of({"a/user.c": "extern int n; int *p = &n;", "b/used.c": "int n = 1;"})
        self.assertEqual(backward_uses(graph, ["b", "a"]), [])
        self.assertEqual(
            backward_uses(graph, ["a", "b"]), ["src/a/user -> src/b/used: user.c uses n"]
        )
