"""Making small videos, and reading clips back with ffprobe, ffmpeg and Pillow."""

import json
import math
import struct
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageSequence

from .pictures import Pixels
from .program import PATIENCE

CLIP_ENDINGS = ("mp4", "webm", "gif", "webp")
SAMPLE_RATE = 8000
TONE = "-f lavfi -i sine=f=440:d=1"
CALM = "--breeze 0 --detail 32"
COLOURS = ((200, 40, 40), (40, 180, 60), (50, 60, 210))


def tool(*command: str) -> bytes:
    """The output of ffmpeg or ffprobe, which must have no complaint."""
    done = subprocess.run(
        [command[0], "-v", "error", *command[1:]],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
        timeout=PATIENCE,
    )
    if done.returncode or done.stderr:
        raise AssertionError(f"{command}: {done.stderr.decode(errors='replace')}")
    return done.stdout


def moving(size: str = "64x48", rate: str = "12") -> str:
    """ffmpeg's options for a second of smooth colours, in which each frame is brighter."""
    colours = "geq=r=40+X*2:g=30+T*190:b=200-Y*2"
    return f"-f lavfi -i color=s={size}:r={rate}:d=1,format=gbrp,{colours}"


def make_video(path: Path, options: str) -> None:
    """Run ffmpeg with options that split at spaces."""
    tool("ffmpeg", "-y", *options.split(), f"file:{path}")


@cache
def offers(kind: str, name: str) -> bool:
    """Whether a name is among ffmpeg's "encoders" or "filters"."""
    return f" {name} ".encode() in tool("ffmpeg", f"-{kind}")


def h264() -> str:
    """Options for good H.264 from whichever encoder there is."""
    return "-c:v libx264" if offers("encoders", "libx264") else "-c:v libopenh264 -b:v 2M"


def turn(source: Path, target: Path, degrees: int) -> None:
    """Copy an MP4 with a phone's mark of rotation, for which ffmpeg's releases share no option."""
    data = bytearray(source.read_bytes())
    cos, sin = (round(f(math.radians(degrees))) << 16 for f in (math.cos, math.sin))
    struct.pack_into(">5i", data, data.rindex(b"tkhd") + 44, cos, -sin, 0, sin, cos)
    target.write_bytes(data)


def streams(path: Path, kind: str) -> list[dict[str, str]]:
    """What ffprobe says of each video ("v") or audio ("a") stream."""
    asked = ("-select_streams", kind, "-show_streams", "-of", "json")
    found = json.loads(tool("ffprobe", *asked, f"file:{path}"))["streams"]
    return [{key: str(fact) for key, fact in stream.items()} for stream in found]


def seconds(path: Path) -> float:
    """How long a clip plays."""
    if path.suffix in (".gif", ".webp"):
        return sum(delays(path)) / 1000
    asked = ("-show_entries", "format=duration", "-of", "csv=p=0")
    return float(tool("ffprobe", *asked, f"file:{path}"))


def delays(path: Path) -> list[int]:
    """The milliseconds of each frame of a GIF or WebP."""
    found = []
    with Image.open(path) as image:
        for frame in ImageSequence.Iterator(image):
            frame.load()
            found.append(int(frame.info["duration"]))
    return found


def decoded(path: Path) -> Pixels:
    """Every frame, upright, with its colours read as its tags say."""
    if path.suffix in (".gif", ".webp"):
        with Image.open(path) as image:
            return np.stack([np.array(f.convert("RGB")) for f in ImageSequence.Iterator(image)])
    options = "-map 0:v -fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -c:v ppm"
    data = tool("ffmpeg", "-i", f"file:{path}", *options.split(), "-f", "image2pipe", "-")
    lines = data.split(b"\n", 3)[:3]
    width, height = map(int, lines[1].split())
    header = sum(map(len, lines)) + 3
    rows = np.frombuffer(data, np.uint8).reshape(-1, header + width * height * 3)
    return rows[:, header:].reshape(-1, height, width, 3)


def samples(path: Path) -> NDArray[np.int16]:
    """The sound, as one channel at SAMPLE_RATE."""
    data = tool("ffmpeg", "-i", f"file:{path}", *f"-ac 1 -ar {SAMPLE_RATE} -f s16le -".split())
    return np.frombuffer(data, np.int16)


def pitch(path: Path) -> float:
    """The loudest frequency of the sound, in hertz."""
    sound = samples(path)
    return float(np.abs(np.fft.rfft(sound)).argmax()) * SAMPLE_RATE / len(sound)


def heard(path: Path) -> str:
    """For each half second, "#" if its middle is loud and "." if it is silent."""
    sound, half = samples(path), SAMPLE_RATE // 2
    middles = range(half // 2, len(sound), half)
    return "".join(".#"[int(np.abs(sound[at - 400 : at + 400]).max() > 500)] for at in middles)


def distance(first: Pixels, second: Pixels) -> float:
    """The mean difference, in levels, of two frames or clips of one shape."""
    if first.shape != second.shape:
        raise AssertionError(f"{first.shape} is not {second.shape}")
    return float(np.abs(first.astype(np.int16) - second).mean())


def steps(frames: Pixels) -> list[float]:
    """The distance from each frame to the next. The last is the seam, back to the first."""
    return [distance(a, b) for a, b in zip(frames, np.roll(frames, -1, axis=0), strict=True)]


def colour_of(frame: Pixels) -> int | None:
    """Which of COLOURS is at the middle."""
    centre = frame[frame.shape[0] // 2, frame.shape[1] // 2].astype(np.int16)
    return next((i for i, c in enumerate(COLOURS) if np.abs(centre - c).max() < 12), None)


def make_animation(path: Path, milliseconds: Sequence[int]) -> None:
    """A GIF, WebP or APNG that shows each of COLOURS in turn."""
    first, *rest = (Image.new("RGB", (48, 32), colour) for colour in COLOURS)
    first.save(
        path, save_all=True, append_images=rest, duration=list(milliseconds), loop=0, lossless=True
    )
