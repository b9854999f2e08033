"""Reads the manual's pages: their commands, the scenes that they have you type, and their links."""

import re
import shlex
import textwrap
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

# A fenced block with its language, or else a span of code in a sentence.
CODE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$|`([^`]+)`", re.DOTALL | re.MULTILINE)
OTHER_LANGUAGES = ("c", "cmake", "csv", "html", "ini", "js", "text", "xml")
# A span is a command if it starts with a script's path, or with one of these and an argument.
PROGRAMS = "ripple|build/ripple|sudo|apt|cmake|ctest|cc|pkg-config|ffmpeg|ffprobe|melt|man|git"
COMMAND_SPAN = re.compile(rf"\./|\.ci/run|({PROGRAMS}) (?!render$)")


def split_script(script: str) -> Iterator[str]:
    """Each command, without its comment. One may go on after a backslash, or within quotes."""
    command = ""
    for line in script.replace("\\\n", "").splitlines():
        command = f"{command} {line}"
        try:
            words = shlex.split(command, comments=True)
        except ValueError:
            continue
        if words:
            yield " ".join(command.partition(" # ")[0].split())
        command = ""
    assert not command, f"a quote is left open in{command}"


def commands(page: str) -> Iterator[str]:
    """The shell commands of a page's text, in order."""
    prose = CODE.sub(lambda code: code[0] if code[3] else "```", page)
    assert not re.search(r"\n\n {4,}[^ `]", prose), "put indented code in a fenced block"
    for code in CODE.finditer(page):
        language, block, span = code.groups()
        if span:
            if COMMAND_SPAN.match(span := " ".join(span.split())):
                yield span
        elif language == "sh":
            yield from split_script(block)
        else:
            assert language in OTHER_LANGUAGES, f"say whether this block is sh:\n{block}"


def typed_scenes(page: str) -> dict[str, str]:
    """The text of each ini block, by the name that the paragraph before it gives."""
    found = re.findall(r"`([\w-]+\.ripple)`(?:[^\n]+\n)+\n *```ini\n(.*?)```", page, re.DOTALL)
    return {name: textwrap.dedent(text) for name, text in found}


def links(page: str) -> list[str]:
    """Where its links and pictures lead."""
    return re.findall(r"\]\(([^)]+)\)", CODE.sub("", page))


def anchors(page: str) -> set[str]:
    """The names by which its headings can be linked to."""
    prose = CODE.sub(lambda code: code[3] or "", page)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
