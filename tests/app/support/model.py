"""The step, the classic look and the swell in numpy, sharing nothing with the program."""

import numpy as np
from numpy.typing import NDArray

from .pictures import Pixels

Heights = NDArray[np.int32]
Reals = NDArray[np.float64]


def height_frames(data: bytes, columns: int, rows: int) -> Heights:
    """The grids of `--format heights`."""
    return np.frombuffer(data, "<i2").reshape(-1, rows, columns).astype(np.int32)


def step(now: Heights, before: Heights, damping: int = 5) -> Heights:
    """The heights that follow."""
    around = now[1:-1, :-2] + now[1:-1, 2:] + now[:-2, 1:-1] + now[2:, 1:-1]
    inner = (around >> 1) - before[1:-1, 1:-1]
    after = np.zeros_like(now)
    after[1:-1, 1:-1] = np.clip(inner - (inner >> damping), -8191, 8191)
    return after


def classic(now: Heights, picture: Pixels) -> Pixels:
    """The classic frame, with each channel widened by repeating its top bits."""
    across, down = np.zeros_like(now), np.zeros_like(now)
    across[1:-1, 1:-1] = now[1:-1, :-2] - now[1:-1, 2:]
    down[1:-1, 1:-1] = now[:-2, 1:-1] - now[2:, 1:-1]
    y, x = np.indices(now.shape)
    seen = picture[np.clip(y + down, 0, 199), np.clip(x + across, 0, 319)].astype(np.int32)
    red, green = seen[..., 0] >> 3, seen[..., 1] >> 2
    blue = np.clip((seen[..., 2] >> 3) + across, 0, 31)
    channels = [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
    return np.array(np.stack(channels, axis=-1), np.uint8)


def swell(kind: str, x: Reals, z: Reals, seconds: float) -> tuple[Reals, Reals]:
    """The heights and normals of `corner`, `centre` or `parallel` waves."""
    if kind == "parallel":
        d, along_x, along_z = x, np.ones_like(x), np.zeros_like(x)
    else:
        origin = {"corner": 6, "centre": 0}[kind]
        d = np.hypot(x - origin, z - origin)
        along_x, along_z = (x - origin) / np.maximum(d, 1e-12), (z - origin) / np.maximum(d, 1e-12)
    amplitude, w, k = 0.2 / 20, np.pi / 2, 3
    theta = w * d + 100 * np.pi / 75 * seconds
    raised = (np.sin(theta) + 1) / 2
    slope = 20 * k * amplitude * w * raised ** (k - 1) * np.cos(theta)
    normals = np.stack([-slope * along_x, np.ones_like(x), -slope * along_z], axis=-1)
    heights = 1.15 + 20 * 2 * amplitude * raised**k
    return heights, normals / np.linalg.norm(normals, axis=-1, keepdims=True)
