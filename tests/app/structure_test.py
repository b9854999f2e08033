"""Calls between the program's files, and includes between its folders, point one way."""

import graphlib
import os
import re
import subprocess
import unittest
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src"


def symbols(compiled: Path, option: str) -> set[str]:
    """The names that an object file defines for others, or that it needs from them."""
    listed = subprocess.run(["nm", "-g", option, compiled], capture_output=True, check=True).stdout
    return {line.split()[-1] for line in listed.decode().splitlines()}


class Structure(unittest.TestCase):
    def test_no_files_call_each_other_in_a_circle(self) -> None:
        built = Path(os.environ["RIPPLE"]).parent / "src"
        files = [
            compiled
            for folder in self.folders()
            for compiled in (built / folder).rglob("*.o")
            if any((SOURCE / folder).rglob(compiled.stem))
        ]
        homes = {name: file for file in files for name in symbols(file, "--defined-only")}
        calls = {
            file: {homes[name] for name in symbols(file, "--undefined-only") if name in homes}
            for file in files
        }
        self.assertGreater(len(calls), 80)
        graphlib.TopologicalSorter(calls).prepare()  # which raises an error that names a circle

    def test_a_folder_includes_only_those_before_it(self) -> None:
        order = ["core", *self.folders()]
        for place, folder in enumerate(order):
            for file in (SOURCE / folder).rglob("*.[ch]"):
                used = set(re.findall(r'#include "(\w+)/', file.read_text()))
                self.assertFalse(used & set(order[place + 1 :]), file)

    def folders(self) -> list[str]:
        (listed,) = re.findall(r"foreach\(part (.*)\)", (SOURCE / "CMakeLists.txt").read_text())
        return str(listed).split()
