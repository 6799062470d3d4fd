"""Arrays as pictures. A field is (rows, columns); a picture adds a last axis of colour channels."""

import zlib
from typing import Any

import numpy as np
import numpy.typing as npt

Field = npt.NDArray[Any]
Amount = Field | float


def seeded(name: str) -> np.random.RandomState:
    """The legacy generator, because NumPy promises never to change its stream."""
    return np.random.RandomState(zlib.crc32(name.encode()))


def rgb(code: str) -> Field:
    return np.array(list(bytes.fromhex(code))) / 255


def grid(width: int, height: int, density: float = 1) -> tuple[Field, Field]:
    """The middle of each texel, in units of `density` texels, with y down."""
    y, x = np.mgrid[:height, :width]
    return (x + 0.5) / density, (y + 0.5) / density


def ramp(value: Amount, low: Amount, high: Amount) -> Field:
    """Rises smoothly from 0 at `low` to 1 at `high`, which may be the smaller."""
    share = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def channel(value: Amount) -> Field:
    """Lets a field scale every channel of a picture."""
    return np.asarray(value)[..., None]


def mix(under: Field, over: Field, cover: Amount) -> Field:
    return np.asarray(under + (over - under) * channel(cover))


def gradient(value: Field, stops: dict[float, str]) -> Field:
    colors = np.array([rgb(code) for code in stops.values()])
    return np.stack([np.interp(value, list(stops), colors[:, i]) for i in range(3)], axis=-1)


def with_alpha(color: Field, alpha: Field) -> Field:
    return np.dstack([np.broadcast_to(color, (*alpha.shape, 3)), alpha])


def from_middle(value: Field, period: float) -> Field:
    """The signed distance from the middle of a cell that repeats."""
    return np.asarray(value % period - period / 2)


def _frequencies(like: Field) -> tuple[Field, Field]:
    return np.fft.rfftfreq(like.shape[1], 1)[None, :], np.fft.fftfreq(like.shape[0], 1)[:, None]


def _filtered(field: Field, gain: Field) -> Field:
    return np.fft.irfft2(np.fft.rfft2(field) * gain, field.shape)


def blur(field: Field, radius: float) -> Field:
    """A Gaussian blur that wraps around the edges, as textures do."""
    across, down = _frequencies(field)
    return _filtered(field, np.exp(-2 * (np.pi * radius) ** 2 * (across**2 + down**2)))


def noise(name: str, like: Field, size: float, smooth: float = 1.4, stretch: float = 1) -> Field:
    """Tiling fractal noise of deviation 1, whose largest features are `size` texels tall."""
    across, down = _frequencies(like)
    frequency = np.hypot(across * stretch, down) * size
    gain = (1 + frequency**2) ** (-smooth / 2) * (1 - np.exp(-4 * frequency**2))
    field = _filtered(seeded(name).standard_normal(like.shape[:2]), gain)
    return np.asarray(field / field.std())


def pick(name: str, cell: Field) -> Field:
    """A number from 0 to 1 for each cell number."""
    return np.asarray(seeded(name).random_sample(4093)[cell.astype(int) % 4093])


def cells(name: str, x: Field, y: Field, period: float, count: int) -> tuple[Field, Field]:
    """Tiling Voronoi cells: each texel's cell number, and about how far it is from the border."""
    side = period / count
    distances, numbers = [], []
    for dx, dy in np.ndindex(3, 3):
        column, row = x // side + dx - 1, y // side + dy - 1
        number = column % count + row % count * count
        seed_x = (column + 0.15 + 0.7 * pick(name + "x", number)) * side
        seed_y = (row + 0.15 + 0.7 * pick(name + "y", number)) * side
        distances.append(np.hypot(x - seed_x, y - seed_y))
        numbers.append(number)
    nearest = np.sort(distances, axis=0)
    return np.choose(np.argmin(distances, axis=0), numbers), (nearest[1] - nearest[0]) / 2


def relief(color: Field, height: Field, gloss: Amount = 0) -> Field:
    """Paints light from above, and shade in hollows, onto a surface whose height is in texels."""
    across = (np.roll(height, 1, 1) - np.roll(height, -1, 1)) / 2
    down = (np.roll(height, 1, 0) - np.roll(height, -1, 0)) / 2
    facing = (0.72 - 0.3 * across - 0.62 * down) / np.sqrt(1 + across**2 + down**2)
    hollow = np.maximum(blur(height, 2) - height, 0) + 0.4 * np.maximum(blur(height, 7) - height, 0)
    light = (0.42 + 0.8 * np.maximum(facing, 0)) * np.exp(-0.2 * hollow)
    return np.asarray(
        color * channel(light) + (color + 0.3) * channel(gloss * ramp(facing, 0.78, 1))
    )
