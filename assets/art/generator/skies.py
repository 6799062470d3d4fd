"""Skies, as functions from unit directions (east, north, up) to colours."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from fields import Field, channel, gradient, grid, mix, noise, ramp, rgb, seeded
from sculpt import length
from sheets import WRITERS, write_texture

Sky = Callable[[Field], Field]

FACE_SIZE = 1024
QUALITY = 78

# The way that each face looks, and the directions of its right and its bottom.
FACES = {
    "east": [(1, 0, 0), (0, -1, 0), (0, 0, -1)],
    "north": [(0, 1, 0), (1, 0, 0), (0, 0, -1)],
    "west": [(-1, 0, 0), (0, 1, 0), (0, 0, -1)],
    "south": [(0, -1, 0), (-1, 0, 0), (0, 0, -1)],
    "up": [(0, 0, 1), (0, -1, 0), (1, 0, 0)],
    "down": [(0, 0, -1), (0, -1, 0), (-1, 0, 0)],
}


def heading(azimuth: float, elevation: float) -> Field:
    around, up = np.radians(azimuth), np.radians(elevation)
    return np.array([np.cos(around) * np.cos(up), np.sin(around) * np.cos(up), np.sin(up)])


def sample(field: Field, x: Field, y: Field) -> Field:
    """Reads a tiling field between its texels."""
    total = np.zeros_like(x)
    for dx, dy in np.ndindex(2, 2):
        column, row = np.floor(x).astype(int) + dx, np.floor(y).astype(int) + dy
        weight = (1 - np.abs(x - column)) * (1 - np.abs(y - row))
        total += weight * field[row % field.shape[0], column % field.shape[1]]
    return total


def clouds(name: str, way: Field, sun: Field, cover: float) -> tuple[Field, Field]:
    """How much a curved layer of cloud hides, and how much of the sun it catches."""
    field = noise(name, np.zeros((1024, 1024)), 150, 1.95)
    x, y = (190 * way[..., axis] / (np.abs(way[..., 2]) + 0.16) for axis in (0, 1))
    thickness = sample(field, x, y) + cover
    sunward = sum(sample(field, x + at * sun[0], y + at * sun[1]) for at in (2, 5, 9)) / 3 + cover
    lit = ramp(thickness - sunward - 0.3 * thickness, -0.9, 0.45)
    return ramp(thickness, 0, 0.9) * ramp(way[..., 2], 0.01, 0.14), lit


def land(way: Field, color: Field, haze: Field, rock: Field) -> Field:
    """Adds ranges of mountains, each nearer and darker, that stand in mist."""
    around, up = np.arctan2(way[..., 1], way[..., 0]) / (2 * np.pi), way[..., 2]
    for index, (base, rise) in enumerate(
        [(0.05, 0.034), (0.015, 0.028), (-0.03, 0.025), (-0.11, 0.03)]
    ):
        ridge = noise(f"range {index}", np.zeros((2, 2048)), 260 + 50 * index, 1.4)
        depth = base + rise * sample(ridge, around * 2048, np.zeros_like(up)) - up
        solid = (0.38 + 0.18 * index) * (1 - 0.35 * ramp(depth, 0, 0.11))
        color = mix(color, mix(haze, rock, solid), ramp(depth, -0.001, 0.001))
    return mix(color, rock, ramp(up, -0.15, -0.55))


def dusk(way: Field) -> Field:
    sun, up = heading(62, 8), way[..., 2]
    off = length(way - sun)
    near = gradient(up, {0: "ffb060", 0.12: "f8a870", 0.3: "c4919a", 0.55: "5d6ea6", 1: "273c78"})
    far = gradient(up, {0: "c98f96", 0.12: "b58aa8", 0.3: "6c74ac", 0.55: "3f5696", 1: "273c78"})
    air = mix(far, near, ramp(off, 1.7, 0.2)) + channel(0.55 * np.exp(-5 * off)) * rgb("ffc878")
    hidden, lit = clouds("dusk", way, sun, -0.1)
    bright = gradient(off, {0.1: "fff0c0", 0.5: "ffbf86", 1: "f5a08e", 2: "d996a6"})
    shade = gradient(off, {0.1: "c47e62", 0.6: "7a5a78", 2: "4f4c7c"})
    color = mix(air + channel(ramp(off, 0.034, 0.022)), mix(shade, bright, lit), 0.92 * hidden)
    haze = gradient(off, {0.1: "ffb46c", 0.7: "d58f80", 2: "9682a8"})
    return land(way, color, haze, rgb("2b2848"))


def stars(way: Field) -> Field:
    """At most one in each cell of a lattice in space, and well inside it."""
    cell = np.floor(way * 70).astype(int)
    dice = seeded("stars").random_sample((65521, 5))[cell @ (1, 1187, 30011) % 65521]
    place = cell + 0.25 + 0.5 * dice[..., :3]
    off = length(way - place / channel(length(place))) * 70
    glow = np.exp(-((off / 0.075) ** 2)) * (1.7 * dice[..., 3] ** 14 + 0.22 * dice[..., 3] ** 3)
    return np.asarray(channel(glow) * mix(rgb("b4ccff"), rgb("ffe8c8"), dice[..., 4]))


def aurora(way: Field) -> Field:
    around, up = np.arctan2(way[..., 1], way[..., 0]) / (2 * np.pi) * 2048, way[..., 2]
    line, total = np.zeros((2, 2048)), np.zeros_like(way)
    for index, base in enumerate((0.2, 0.36)):
        hem = sample(noise(f"hem {index}", line, 230, 4), around, 0 * up)
        rays = sample(noise(f"rays {index}", line, 30, 1.3), around + 40 * up, 0 * up)
        patches = ramp(sample(noise(f"patches {index}", line, 400, 4), around, 0 * up), -1.5, 1)
        above = up - base - 0.05 * hem
        glow = ramp(above, -0.03, 0.02) * np.exp(-np.abs(above) / (0.1 + 0.018 * rays.clip(-3, 3)))
        hue = gradient(above, {0: "58ffb0", 0.1: "30c8b8", 0.26: "9050e0"})
        total += channel(0.6 * glow * patches * ramp(up, 0.95, 0.6)) * hue
    return total * channel(ramp(way[..., 1], -0.6, 0.5))


def night(way: Field) -> Field:
    moon, field = heading(35, 24), noise("galaxy", np.zeros((512, 512)), 70, 1.6)
    off = length(way - moon)
    air = gradient(way[..., 2], {0: "2c4470", 0.2: "16264e", 0.6: "0b1230", 1: "070b20"})
    dust = sample(
        field, 260 * way[..., 0] + 90 * way[..., 2], 260 * way[..., 1] - 140 * way[..., 2]
    )
    galaxy = np.exp(-((way @ heading(100, 25) / 0.17) ** 2)) * ramp(dust, -2.5, 2.5)
    color = air + channel(0.24 * galaxy) * rgb("c0b0e8") + stars(way) + aurora(way)
    color += channel(0.45 * np.exp(-9 * off)) * rgb("a8c4ff")
    seas = ramp(sample(field, 1500 * way[..., 1], 1500 * way[..., 2]), -0.4, 1.2)
    color = mix(color, mix(rgb("f6f6ee"), rgb("bcc4d0"), seas), ramp(off, 0.046, 0.044))
    return land(way, color, gradient(off, {0.3: "456092", 1.5: "28446a"}), rgb("080d1c"))


def day(way: Field) -> Field:
    air = gradient(way[..., 2], {0: "d5e2ea", 0.15: "a5c6e6", 0.55: "5590d4"})
    hidden, lit = clouds("day", way, heading(200, 30), -0.15)
    color = mix(air, mix(rgb("aab8d0"), rgb("fffdf6"), lit), hidden * ramp(way[..., 2], 0.53, 0.35))
    return land(way, color, rgb("c5d6e6"), rgb("3e5a66"))


def write_cube(folder: Path, name: str, sky: Sky) -> list[str]:
    lines = []
    for face, axes in FACES.items():
        size = 128 if face == "down" else FACE_SIZE
        x, y = grid(size, size, size / 2)
        way = np.dstack([np.ones_like(x), x - 1, y - 1]) @ np.array(axes)
        lines.append(
            write_texture(folder, f"{name}_{face}", sky(way / channel(length(way))), 1, QUALITY)
        )
    return lines


def write_panorama(folder: Path, name: str, sky: Sky) -> list[str]:
    """As in Doom, 1024 units go once round, and the horizon is 100 down at 160 to the radian."""
    x, y = grid(2048, 256, 2)
    way = np.dstack([np.cos(x * np.pi / 512), np.sin(x * np.pi / 512), (100 - y) / 160])
    return [write_texture(folder, name, sky(way / channel(length(way))), 2, QUALITY)]


WRITERS["dusk"] = lambda folder: write_cube(folder, "dusk", dusk)
WRITERS["night"] = lambda folder: write_cube(folder, "night", night)
WRITERS["day_clouds"] = lambda folder: write_panorama(folder, "day_clouds", day)
