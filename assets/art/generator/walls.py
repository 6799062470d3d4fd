"""Textures made for walls. Each one's bottom edge lies at height 0."""

import numpy as np
from fields import (
    Field,
    blur,
    channel,
    from_middle,
    gradient,
    grid,
    mix,
    noise,
    pick,
    ramp,
    relief,
    rgb,
)
from materials import (
    GOLD,
    LAPIS,
    OXBLOOD,
    bronze,
    courses,
    green_marble,
    marble,
    masonry,
    mottled,
    white_marble,
)
from sheets import texture

MEANDER = [
    "#######.",
    "#.....#.",
    "#.###.#.",
    "#.#...#.",
    "#.#####.",
    "#.......",
    "########",
]


@texture(density=4)
def limestone() -> Field:
    block, inset = courses("limestone", *grid(512, 512), 512, 64, 3, 0.3)
    return masonry(
        "limestone", block, inset, {0: "b9a98d", 0.5: "d5c8ad", 1: "e4dcc8"}, "8a7d68", 0.7
    )


@texture(density=4)
def sandstone() -> Field:
    block, inset = courses("sandstone", *grid(512, 256), 512, 64, 5, 0.7)
    return masonry(
        "sandstone", block, inset, {0: "a9744a", 0.5: "cf9f68", 1: "e0bf8c"}, "7c6147", 1
    )


@texture(density=4)
def bluestone() -> Field:
    block, inset = courses("bluestone", *grid(512, 256), 512, 64, 5, 0.8)
    return masonry(
        "bluestone", block, inset, {0: "69717c", 0.5: "8e959b", 1: "b0ada5"}, "474a4e", 1.3
    )


@texture(density=4)
def roman_brick() -> Field:
    block, inset = courses("brick", *grid(512, 256), 512, 16, 8, 0.25)
    tones = {0: "7f4030", 0.5: "b4623f", 1: "cf9162"}
    return masonry("brick", block, inset - 0.6, tones, "b5a48b", 0.6)


@texture(density=2)
def pale_marble() -> Field:
    return white_marble(grid(256, 256)[0])


@texture(density=2)
def dark_marble() -> Field:
    return green_marble(grid(256, 256)[0])


@texture(density=4)
def fluted_marble() -> Field:
    """The drums of a column."""
    x, y = grid(128, 256, 4)
    flute = np.sqrt(np.maximum(1 - (from_middle(x, 8) / 3.5) ** 2, 0))
    joint = ramp(np.abs(from_middle(y + 32, 64)), 0.5, 0)
    color = marble("column", x, "eee6d6", "d3c8b6", "9a9084")
    return relief(color * channel(1 - 0.14 * flute), blur(-7 * flute - joint, 0.6))


def meander(x: Field, y: Field, step: float) -> Field:
    """The key pattern, `step` units to a stroke, from y = 0."""
    strokes = np.array([[mark == "#" for mark in row] for row in MEANDER])
    row = (y // step).astype(int)
    within = (row >= 0) & (row < len(MEANDER))
    return np.asarray(strokes[row % len(MEANDER), (x // step % 8).astype(int)] & within, float)


@texture(density=4)
def greek_key() -> Field:
    x, y = grid(256, 128, 4)
    edge = 16 - np.abs(y - 16)
    gilt = np.maximum(meander(x, y - 9, 2), (edge > 5.5) & (edge < 7))
    border = ramp(edge, 4.5, 4)
    color = mix(mottled("key", LAPIS, x, 0.1), mottled("gilt", GOLD, x), gilt)
    height = blur(1.5 * gilt + 4 * border * ramp(edge, 0, 1.5), 0.7)
    return relief(mix(color, white_marble(x), border), height, 0.5 * gilt)


@texture(density=4)
def egg_and_dart() -> Field:
    """A moulding, for steps and capitals."""
    x, y = grid(256, 64, 4)
    oval = np.hypot(from_middle(x, 8) / 2.5, np.maximum(y - 5.5, 0) / 5)
    egg = 5 * np.sqrt(np.maximum(1 - oval**2, 0)) + 3 * ramp(np.abs(oval - 1.35), 0.2, 0.05)
    beads = 4 * np.sqrt(np.maximum(1 - (from_middle(x, 4) / 2) ** 2 - ((y - 14.5) / 1.4) ** 2, 0))
    height = np.select([y < 3.5, y < 13], [6 * ramp(y, -0.5, 1), egg], beads)
    return relief(white_marble(x), blur(height, 0.7))


@texture(density=2)
def red_fresco() -> Field:
    """Painted panels over a marble dado."""
    x, y = grid(256, 512, 2)
    across, z = np.abs(from_middle(x, 128)), 256 - y
    panel = np.minimum(52 - across, 62 - np.abs(z - 112))
    color = mix(rgb("26211f"), OXBLOOD, ramp(panel, -0.3, 0.3))
    color = mix(color, rgb("c79545"), z > 192)
    radius, angle = np.hypot(across, z - 116), np.arctan2(across, z - 116)
    leaves = np.abs(radius - 20) < 4 * (angle * 9 / np.pi % 1) * (np.abs(radius - 20) > 0.6)
    star = radius < 3 + 9 * np.abs(np.cos(4 * angle)) ** 6
    stem = (np.abs(across - 64) < 0.5 + 2 * np.maximum(np.sin(z / 2.5), 0) ** 4) & (panel > -12.1)
    lines = (np.abs(panel) < 0.8) | (np.abs(panel - 6) < 0.4) | leaves | star | stem
    color = mix(color, GOLD, blur(1.0 * lines, 0.5))
    color = mix(color, OXBLOOD, meander(x, y - 24, 2))
    color = mottled("plaster", color, x, 0.07)
    rails = sum(ramp(np.abs(z - at), 4.3, 3) for at in (4, 36, 188, 252)) + np.zeros_like(z)
    color = mix(mix(color, green_marble(x), z < 36), white_marble(x), ramp(rails, 0, 0.4))
    return relief(color, 3 * rails + 0.15 * noise("trowel", x, 30))


@texture(density=4)
def bronze_door() -> Field:
    x, y = grid(256, 256, 4)
    across, down = np.abs(from_middle(x, 64)), np.abs(from_middle(y, 64))
    square, radius = np.maximum(across, down), np.hypot(across, down)
    height = 3 * ramp(square, 23, 25) + 2 * ramp(square, 20, 21) + 2 * ramp(square, 17, 15)
    height += 5 * ramp(radius, 9 + 2.5 * np.abs(np.cos(6 * np.arctan2(across, down))), 5)
    height += 4 * ramp(radius, 4, 1) - 2 * ramp(square, 31.3, 32)
    stud = np.hypot(from_middle(x, 8), from_middle(y, 8))
    height += 3 * ramp(stud, 2, 0.3) * (square > 25)
    return relief(bronze(x, height), height, 0.7)


@texture(density=4)
def oak_planks() -> Field:
    x, y = grid(256, 256)
    plank = y // 32
    grain = noise("oak", x, 9, 1.5, 16) * 0.1 + 0.2 + 0.6 * pick("oak", plank)
    to_end = np.abs(from_middle(x + 256 * pick("ends", plank), 256))
    inset = np.minimum(16 - np.abs(from_middle(y, 32)), to_end)
    color = gradient(grain, {0: "553620", 0.6: "8b5f38", 1: "a87c4c"})
    return relief(color * channel(0.5 + 0.5 * ramp(inset, 0, 1.5)), 2 * ramp(inset, 0, 2) + grain)


@texture(density=8)
def gilt_rosettes() -> Field:
    x, y = grid(64, 64, 8)
    across, down = np.abs(x - 4), np.abs(y - 4)
    radius, petals = np.hypot(across, down), np.abs(np.cos(4 * np.arctan2(across, down)))
    height = 3 * ramp(radius, 2.3 + 0.9 * petals, 1.3) + 3 * ramp(radius, 1.1, 0.3)
    height += 4 * ramp(np.maximum(across, down), 3.2, 3.7)
    return relief(mottled("gilt", GOLD, x, 0.03), height, 0.7)
