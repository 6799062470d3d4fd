"""Textures with holes, to hang across openings."""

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
    with_alpha,
)
from materials import GOLD, bronze, masonry, mottled, white_marble
from sheets import texture


def rod(distance: Field, radius: Field | float) -> Field:
    """The height of a round bar, in texels at four to the unit."""
    return np.asarray(4 * np.sqrt(np.maximum(radius**2 - distance**2, 0)))


@texture(density=4)
def iron_bars() -> Field:
    """A railing with gilded spearheads, 96 units tall."""
    x, y = grid(64, 384, 4)
    across = from_middle(x, 16)
    spear = rod(across, np.interp(y, [0, 8, 11, 12, 13], [0, 2.6, 0.8, 2, 0]))
    parts = [spear, rod(across, 1.1) * (y > 10), rod(from_middle(x + 8, 16), 0.7) * (y > 60)]
    parts += [rod(y - at, 1.2) for at in (18, 34, 60, 90)]
    parts += [rod(np.hypot(from_middle(x + 8, 16), y - 26) - 6.2, 0.8)]
    height = np.max(parts, axis=0)
    color = mix(mottled("iron", rgb("3d4046"), x, 0.1), GOLD, spear > 0)
    return with_alpha(relief(color, height, 0.7), height > 0)


@texture(density=4)
def bronze_lattice() -> Field:
    x, y = grid(128, 128, 4)
    across, down = np.abs(x - 16), np.abs(y - 16)
    bosses = [rod(np.hypot(across - at, down - at), 3) for at in (0, 16)]
    bars = [rod(np.minimum(across, down), 0.7), rod(16 - np.maximum(across, down), 1.3)]
    height = np.max([*bosses, *bars, rod(across - down, 1)], axis=0)
    return with_alpha(relief(bronze(x, height), height, 0.7), height > 0)


@texture(density=4)
def balustrade() -> Field:
    """32 units tall."""
    x, y = grid(128, 128, 4)
    girth = np.interp(y, [5, 7, 8, 11, 17, 21, 24, 26, 27], [4, 4, 2, 1.8, 3.4, 4.4, 3.4, 2, 4])
    rails = 18 * (ramp(y, 5.5, 4.5) + ramp(y, 27.5, 28.5))
    height = np.maximum(rod(from_middle(x, 16), girth), rails)
    return with_alpha(relief(white_marble(x), 0.6 * height), height > 0)


@texture(density=2)
def stone_arch() -> Field:
    """Rounds off an opening that is 128 units wide and 192 tall."""
    x, y = grid(256, 384)
    radius, angle = np.hypot(x - 128, y - 144), np.arctan2(144 - y, x - 128)
    wedge = angle / np.pi * 15
    in_ring = radius < 142
    inset = np.minimum((0.5 - np.abs(from_middle(wedge, 1))) * 26, np.abs(radius - 142))
    inset = np.where(in_ring, np.minimum(inset, radius - 110), radius - 142)
    tones = {0: "c4b599", 0.5: "dbd0b8", 1: "ebe4d3"}
    color = masonry("arch", np.where(in_ring, wedge // 1 + 20, 0), inset, tones, "8a7d68", 0.5)
    roundel = np.hypot(np.abs(x - 128) - 110, y - 18)
    color = mix(color, relief(GOLD, rod(roundel / 4, 2.4) / 2, 0.6), ramp(roundel, 10, 9))
    corbel = (y < 160) & (np.abs(x - 128) > 106 + np.maximum(y - 150, 0) * 2) & (y > 144)
    color = mix(color, relief(white_marble(x), blur(4.0 * corbel, 1)), y > 144)
    return with_alpha(color, ((radius > 112) & (y <= 144)) | corbel)


@texture(density=4)
def stained_glass() -> Field:
    """Has no holes: give its edge some translucency."""
    x, y = grid(256, 256)
    pane, inset = cells("glass", x, y, 256, 5)
    hues = {0: "1846b4", 0.35: "2f9fd0", 0.55: "37b08a", 0.7: "f2c040", 0.85: "ee7a2a", 1: "c82a48"}
    color = gradient(pick("glass", pane), hues) * channel(0.75 + 0.3 * ramp(inset, 0, 16))
    color = color * channel(1 + 0.05 * noise("streaks", x, 30, 2, 3))
    return mix(color, rgb("1b1a1c"), ramp(inset, 2.4, 1.4))
