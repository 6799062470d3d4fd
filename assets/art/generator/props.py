"""Solid sprites: a figure, furniture and trees."""

import numpy as np
from fields import Field, channel, gradient, mix, ramp, rgb, seeded
from materials import GOLD
from sculpt import (
    OVERSAMPLING,
    Part,
    ball,
    bearing,
    blend,
    length,
    limb,
    photograph,
    shrink,
    turned,
)
from sheets import Sprite, sprite
from walls import meander

BRONZE = rgb("bd7434")


def either_side(points: Field) -> Field:
    return np.stack([points[:, 0], np.abs(points[:, 1]), points[:, 2]], axis=-1)


def pilgrim_solid(points: Field) -> list[Part]:
    x, z, around, both = points[:, 0], points[:, 2], bearing(points), either_side(points)
    flat = points * (1.25, 1, 1)
    folds = np.sin(11 * around + 1.5 * np.sin(3 * around) + z / 14) * ramp(z, 48, 8)
    tunic = turned(flat, {1.5: 7.5, 22: 6.2, 31: 5, 41: 6, 46: 3}, 0.5 * folds)
    tunic = np.minimum(tunic, limb(both, (0.5, 7, 35), (5.5, 7.5, 34), 1.7, 2))
    cloak = turned(flat + (1.2, 0, 0), {5: 10.5, 28: 9, 41: 8.4, 44: 7, 47: 3}, 0.8 * folds)
    cloak = np.maximum(cloak, 0.7 * (x - np.interp(z, [5, 34, 41, 44], [-0.5, 1, 3.5, 8])))
    hood = blend(
        ball(points, (0, 0, 50.5), (4.8, 4.3, 5.2)),
        limb(points, (-1, 0, 52), (-5.5, 0, 45), 3, 1),
        2,
    )
    hood = np.maximum(blend(cloak, hood, 2), -ball(points, (4, 0, 50), (4.2, 2.9, 3.7)))
    hem = (np.abs(z - 7.5) < 0.9) | (np.abs(z - 10) < 0.3) | ((x > 3) & (z > 45))
    face = blend(
        ball(points, (0.8, 0, 50), (2.9, 2.5, 3.3)),
        ball(points, (3.6, 0, 49.8), (0.7, 0.5, 1)),
        0.5,
    )
    skin = np.minimum(face, ball(both, (8, 7.5, 34), (1.6, 1.3, 1.5)))
    eyes = ramp(length(both - (3.3, 1.1, 50.8)), 0.7, 0.4)
    return [
        Part(tunic, mix(rgb("e9dfc8"), rgb("27457e"), meander(around * 10.2, 7 - z, 0.6))),
        Part(hood, mix(rgb("1f6f86"), GOLD, hem)),
        Part(skin, mix(rgb("e0a981"), rgb("2a1c16"), eyes), glow=0.3),
        Part(ball(points, (2.6, 0, 47), (1.9, 1.9, 2.2)), rgb("5b3a24"), glow=0.3),
        Part(turned(flat, {30: 5.7, 32: 5.6}), GOLD, 0.5),
        Part(ball(both, (4.5, 3, 0.8), (3.5, 1.7, 1.5)), rgb("5a3a22")),
        Part(limb(points, (8.3, -8, 0), (8.3, -8, 56), 0.55, 0.7), rgb("7b5532")),
        Part(ball(points, (8.3, -8, 57.5), (1.9, 1.9, 1.9)), rgb("9fe8ff"), 0.8, 0.7),
    ]


@sprite
def pilgrim() -> Sprite:
    views = {f"A{n + 1}": photograph(pilgrim_solid, 28, 60, 3, 45 * n) for n in range(8)}
    return Sprite(views, 3)


def amphora_solid(points: Field) -> list[Part]:
    z, around, both = points[:, 2], bearing(points), either_side(points)
    heights = np.linspace(4, 30, 40)
    belly = 2.6 + 7.8 * np.sin(np.pi * ((heights - 4) / 26.5) ** 1.55) ** 0.8
    profile = {
        0: 6,
        1.5: 5.5,
        **dict(zip(heights, belly, strict=True)),
        35: 3.5,
        37: 5.6,
        38.5: 5.8,
    }
    handle = np.hypot(np.hypot(both[:, 1] - 5.5, (z - 30.5) * 0.8) - 3.6, both[:, 0]) - 0.75
    clay = (np.abs(z - 21.5) < 4.6) & (meander(around * 10.2, 24.3 - z, 0.8) == 0)
    rays = (z > 6) & (z < 14 - 8 * np.abs(around * 8 / np.pi % 1 * 2 - 1))
    painted = clay | rays | (np.abs(z - 15.3) < 0.3) | (np.abs(z - 33) < 1)
    glaze = rgb("2c2624")
    return [
        Part(turned(points, profile), mix(glaze, rgb("dd7f3e"), painted), 0.5),
        Part(handle, glaze, 0.5),
    ]


@sprite
def amphora() -> Sprite:
    return Sprite({"A0": photograph(amphora_solid, 24, 40, 4)}, 4)


def brazier_solid(points: Field) -> list[Part]:
    around, radius = bearing(points), length(points[:, :2])
    spoke = (around + np.pi / 3) % (2 * np.pi / 3) - np.pi / 3
    thirds = np.stack([radius * np.cos(spoke), radius * np.sin(spoke), points[:, 2]], axis=-1)
    legs = blend(
        limb(thirds, (8, 0, 30), (4, 0, 15), 1.1, 0.8),
        limb(thirds, (4, 0, 15), (10, 0, 1.5), 0.8, 0.8),
        1,
    )
    legs = blend(legs, ball(thirds, (10.5, 0, 1), (2, 1.5, 1.5)), 1)
    ring = np.hypot(radius - 4.2, points[:, 2] - 15) - 1.1
    ribs = 0.45 * np.abs(np.sin(9 * around)) * (points[:, 2] < 33)
    bowl = turned(points, {25: 1, 26.5: 6, 29: 9.5, 33: 11.5, 34: 11.5, 34.5: 13, 36: 13}, ribs)
    lumps = np.sin(1.7 * points[:, 0]) * np.sin(1.9 * points[:, 1] + points[:, 2])
    coals = ball(points, (0, 0, 35.5), (10, 10, 3)) + 0.4 * lumps
    return [
        Part(np.minimum(legs, bowl), BRONZE, 0.8),
        Part(ring, GOLD, 0.8),
        Part(coals, gradient(lumps, {-0.6: "5a1a0c", 0: "f06a1c", 0.8: "ffd070"}), glow=1),
    ]


@sprite
def brazier() -> Sprite:
    return Sprite({"A0": photograph(brazier_solid, 28, 40, 4)}, 4)


def lantern_solid(points: Field) -> list[Part]:
    z, ribs = points[:, 2], np.abs(np.sin(4 * bearing(points))) < 0.2
    pane = gradient(length(points[:, 1:] - (0, 11)), {1: "ffffff", 4: "ffe9a8", 8: "f0a040"})
    caps = np.minimum(
        turned(points, {0: 0.3, 2: 1.5, 3.5: 5, 4.5: 5}),
        turned(points, {18: 7.5, 19: 7, 22: 2.5, 25: 1}),
    )
    chain = turned(points, {24: 0.5, 64: 0.5}, 0.25 * np.sin(2.2 * z))
    return [
        Part(turned(points, {4: 4.4, 12: 6, 18: 6}), mix(pane, BRONZE * 0.5, ribs), glow=1),
        Part(np.minimum(caps, chain), BRONZE * 0.8, 0.6),
    ]


@sprite
def lantern() -> Sprite:
    """With its chain, it is 64 units tall."""
    return Sprite({"A0": photograph(lantern_solid, 16, 64, 4)}, 4)


def tree(
    name: str, size: tuple[int, int], clumps: Field, trunk: float, tones: dict[float, str]
) -> Sprite:
    """Scatters leaves over clumps, which are rows of x, y, z, radius and height."""

    def wood(points: Field) -> list[Part]:
        fork = (0.0, 1.0, size[1] / 5)
        limbs = [limb(points, fork, (c[0], c[1], c[2]), 0.7 * trunk, 0.5) for c in clumps[::9]]
        stem = blend(limb(points, (0, 0, 0), fork, 1.3 * trunk, trunk), np.min(limbs, axis=0), 2)
        return [Part(stem + 0.2 * np.sin(9 * bearing(points) + points[:, 2] / 3), rgb("6d5843"))]

    density, random = 2, seeded(name)
    canvas = photograph(wood, *size, density).repeat(OVERSAMPLING, 0).repeat(OVERSAMPLING, 1)
    clump = clumps.repeat(260, axis=0)
    normal = random.standard_normal((len(clump), 3))
    normal /= channel(length(normal))
    leaves = clump[:, :3] + normal * clump[:, [3, 3, 4]] * random.uniform(
        0.7, 1.15, (len(clump), 1)
    )
    outward = (leaves - clumps[:, :3].mean(axis=0)) / leaves.std(axis=0)
    light = (0.2 * normal + 0.13 * outward) @ (0.5, -0.6, 0.75) + random.normal(
        0.3, 0.07, len(clump)
    )
    colors, fine = gradient(light, tones), density * OVERSAMPLING
    for index in np.argsort(leaves[:, 0]):
        row, column = (
            int(fine * at) for at in (size[1] - leaves[index, 2], size[0] / 2 + leaves[index, 1])
        )
        canvas[row : row + 4, column : column + 3] = (*colors[index], 1)
    return Sprite({"A0": shrink(canvas[..., :3], canvas[..., 3])}, density)


@sprite
def cypress() -> Sprite:
    share, around = np.linspace(0, 1, 150), np.arange(150) * 2.4
    girth = 13 * np.sin(np.pi * (0.03 + 0.97 * share) ** 0.6)
    columns = [
        girth * np.cos(around),
        girth * np.sin(around),
        22 + 142 * share,
        1.5 + girth / 3,
        9 + 0 * share,
    ]
    return tree(
        "cypress",
        (44, 176),
        np.stack(columns, axis=-1),
        2.5,
        {0: "12241a", 0.4: "2f5230", 0.9: "86a252"},
    )


@sprite
def blossom() -> Sprite:
    share, around = np.linspace(0, 1, 70), np.arange(70) * 2.4
    reach = 44 * np.sqrt(1 - share**2) * seeded("crown").uniform(0.55, 1, 70)
    columns = [
        reach * np.cos(around),
        reach * np.sin(around),
        58 + 48 * share,
        10 + 0 * share,
        6.5 + 0 * share,
    ]
    return tree(
        "blossom",
        (116, 116),
        np.stack(columns, axis=-1),
        4,
        {0: "5a3040", 0.35: "b87488", 0.85: "f4dcd8"},
    )
