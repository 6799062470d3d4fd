"""Textures made for floors and ceilings."""

import numpy as np
from fields import (
    Field,
    blur,
    cells,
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
    courses,
    green_marble,
    marble,
    masonry,
    mottled,
    white_marble,
)
from sheets import texture
from walls import meander


@texture(density=4)
def flagstones() -> Field:
    block, inset = courses("flags", *grid(512, 512), 512, 128, 3, 0.6)
    return masonry(
        "flags", block, inset - 0.5, {0: "9d9484", 0.5: "bfb5a0", 1: "d2c9b6"}, "625a4c", 1
    )


@texture(density=4)
def cobblestones() -> Field:
    block, inset = cells("cobbles", *grid(256, 256), 256, 7)
    tones = {0: "74767a", 0.5: "989690", 1: "b5a995"}
    return masonry("cobbles", block, blur(inset, 1.5) - 1.2, tones, "4b463d", 1.5)


@texture(density=4)
def terracotta() -> Field:
    """Octagonal tiles, with small dark ones between."""
    x, y = grid(256, 256)
    across, down = np.abs(from_middle(x, 64)), np.abs(from_middle(y, 64))
    diagonal = (across + down - 50) / np.sqrt(2)
    inset = np.where(diagonal > 0, diagonal, np.minimum(32 - np.maximum(across, down), -diagonal))
    tones = {0: "a3553a", 0.5: "bf7049", 1: "d18f60"}
    tiles = masonry("terracotta", x // 64 + y // 64 * 4, inset, tones, "9a8a72", 0.4)
    return mix(tiles, mottled("glaze", rgb("2b5560"), x, 0.12), ramp(diagonal, 0.8, 1.8))


@texture(density=4)
def chequered_marble() -> Field:
    x, y = grid(512, 512)
    u, v = x + y, x - y
    inset = (128 - np.maximum(np.abs(from_middle(u, 256)), np.abs(from_middle(v, 256)))) / np.sqrt(
        2
    )
    dark = blur((u // 256 + v // 256) % 2, 0.6)
    color = mix(white_marble(x), green_marble(x) * 1.15, dark)
    return mix(color, rgb("a08c62"), ramp(inset, 1.6, 0.6))


@texture(density=4)
def marble_slabs() -> Field:
    """Pale slabs, with a red lozenge where four meet."""
    x, y = grid(512, 512)
    across, down = 128 - np.abs(from_middle(x, 256)), 128 - np.abs(from_middle(y, 256))
    stone = marble("slabs", x, "e6dcc8", "c9bba2", "8d7f6c")
    color = mix(stone, np.rot90(stone) * 0.93, (x // 256 + y // 256) % 2)
    lozenge = (across + down - 40) / np.sqrt(2)
    color = mix(color, marble("red", x, "7d3128", "a3533d", "e0b9a0"), ramp(lozenge, 0.7, -0.7))
    inset = np.where(lozenge < 0, -lozenge, np.minimum(np.minimum(across, down), lozenge))
    return np.asarray(color * channel(0.6 + 0.4 * ramp(inset, 0, 1.8)))


@texture(density=2)
def sun_mosaic() -> Field:
    """A roundel 256 units across. Its tesserae follow its rings."""
    x, y = grid(512, 512, 2)
    radius, turn = np.hypot(x - 128, y - 128), np.arctan2(y - 128, x - 128) / (2 * np.pi) % 1
    ring = radius // 2.5
    count = np.where((ring >= 38) & (ring < 45), 256, np.maximum(np.round(ring / 2.5), 0.5) * 16)
    stone = np.floor(turn * count)
    middle = (stone + 0.5) / count
    ray = np.abs(from_middle(middle * 16, 1)) * 2
    color = gradient(ring, {6: "3f8fa8", 22: "245a94", 33: "172c5e"})
    color = mix(color, rgb("d9783a"), ring < 9 + 15 * ray)
    color = mix(color, GOLD * 1.08, ring < 31 - 27 * ray)
    color = mix(color, rgb("f6e3a8"), ring < 8)
    color = mix(color, rgb("e6dcc4"), ring >= 33)
    color = mix(color, OXBLOOD, np.isin(ring, (8, 34, 35, 47, 48)))
    color = mix(color, LAPIS * 0.8, meander(stone, ring - 38, 1))
    color = color * channel(0.88 + 0.2 * pick("tesserae", ring * 331 + stone))
    along = np.abs(from_middle(turn * count, 1))
    grout = ramp(np.maximum(along, np.abs(from_middle(radius / 2.5, 1))), 0.3, 0.5)
    return mix(color, rgb("6d6556"), 0.45 * grout)


def star(across: Field, down: Field, size: float) -> Field:
    """The height of an eight-pointed star, up to 1 in its middle."""
    spike = np.abs(from_middle(np.arctan2(across, down) * 4 / np.pi, 1)) * 2
    return np.asarray(np.maximum(1 - np.hypot(across, down) * (2.3 - 1.3 * spike) / size, 0))


@texture(density=4)
def coffered_ceiling() -> Field:
    x, y = grid(256, 256, 4)
    square = np.maximum(np.abs(x - 32), np.abs(y - 32))
    gilt = star(x - 32, y - 32, 13)
    steps = sum(4 * ramp(square, at, at + 1.2) for at in (17, 21, 25)) + 7 * gilt
    color = mix(white_marble(x), mottled("coffer", LAPIS * 1.3, x, 0.1), square < 17.5)
    color = mix(color, OXBLOOD * 1.1, np.abs(square - 23.7) < 1.4)
    metal = np.maximum(ramp(gilt, 0, 0.08), np.abs(square - 18.5) < 1)
    return relief(mix(color, GOLD, metal), steps, 0.6 * metal)


@texture(density=4)
def starry_vault() -> Field:
    x, y = grid(256, 256, 4)
    gilt = star(from_middle(x, 64), from_middle(y, 64), 8)
    gilt += star(from_middle(x + 32, 64), from_middle(y + 32, 64), 8)
    gilt += star(from_middle(x + 32, 64), from_middle(y, 64), 3)
    gilt += star(from_middle(x, 64), from_middle(y + 32, 64), 3)
    color = mix(mottled("vault", LAPIS * 1.25, x, 0.1), GOLD * 1.1, ramp(gilt, 0, 0.12))
    return relief(color, 4 * gilt, 0.6)


@texture(density=2)
def meadow_grass() -> Field:
    x, _ = grid(256, 256)
    blades = noise("blades", x, 5, 1.3)
    growth = 0.5 + 0.1 * noise("meadow", x, 110, 1.5) + 0.1 * blades
    color = gradient(growth, {0: "2f4a24", 0.5: "5b7d38", 1: "9aa852"})
    return mix(color, rgb("f0e8c4"), ramp(noise("daisies", x, 4, 3), 3.1, 3.6))


@texture(density=2)
def pool_water() -> Field:
    """The net of light that ripples throw on the bottom of a pool."""
    x, y = grid(256, 256)
    color = gradient(noise("depth", x, 120, 2), {-2: "14586e", 2: "2b93a0"})
    for count, strength in ((6, 0.5), (11, 0.22)):
        bend_x, bend_y = (4 * noise(f"ripple {axis}{count}", x, 50, 4) for axis in "xy")
        _, inset = cells(f"caustic {count}", x + bend_x, y + bend_y, 256, count)
        color = mix(color, rgb("b5f2e8"), strength * np.exp(-inset / 1.6))
    return color
