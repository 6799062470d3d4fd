"""Sprites that are meant to be drawn additive or translucent."""

import numpy as np
from fields import Field, channel, gradient, grid, noise, ramp, rgb, with_alpha
from sculpt import Part, photograph
from sheets import Sprite, sprite


def emitted(light: Field) -> Field:
    """A picture that adds this light when it is additive, and still looks right when it is not."""
    alpha = np.clip(light.max(axis=-1), 1e-6, 1)
    return with_alpha(light / channel(alpha), alpha)


@sprite
def flame() -> Sprite:
    """Its eight frames loop."""
    x, y = grid(64, 96)
    up = 1 - y / 96
    sway, tongues = noise("sway", x, 40, 3.5, 1.5), noise("tongues", x, 34, 3, 0.35)
    cells = {}
    for index, frame in enumerate("ABCDEFGH"):
        across = (x - 32 + 5 * up * np.roll(sway, -12 * index, 0)) / 25
        heat = 1.05 - across**2 * (1 + 2.5 * up) - 1.15 * up
        heat += 0.22 * np.sqrt(up) * np.roll(tongues, -12 * index, 0)
        heat *= ramp(up, 0, 0.14) * ramp(up, 1, 0.85)
        tones = {0: "000000", 0.12: "8c1c02", 0.3: "f06a10", 0.6: "ffc648", 0.9: "fff8dc"}
        cells[frame + "0"] = emitted(gradient(heat, tones))
    return Sprite(cells, 2.5)


@sprite
def wisp() -> Sprite:
    """Frames A to D are amber, azure, rose and jade. Its position is its middle."""
    x, y = grid(96, 96)
    across, down = np.abs(x - 48) / 48, np.abs(y - 48) / 48
    radius = np.hypot(across, down)
    rays = np.exp(-60 * np.minimum(across, down)) * 0.5
    glow = (0.022 / (radius**2 + 0.002) + 0.4 * np.exp(-3 * radius) + rays) * ramp(radius, 1, 0.15)
    hues = {"A0": "ff9628", "B0": "2878ff", "C0": "ff3270", "D0": "28ff96"}
    cells = {
        name: emitted(1 - np.exp(-1.6 * channel(glow) * rgb(hue))) for name, hue in hues.items()
    }
    return Sprite(cells, 2, feet=0.5)


def crystal_solid(points: Field) -> list[Part]:
    x, y, z = points.T
    side = np.max(
        [np.abs(x * np.cos(a) + y * np.sin(a)) for a in 0.3 + np.arange(3) * np.pi / 3], 0
    )
    distance = np.maximum(side - 8, 0.85 * side + 0.5 * np.abs(z - 24) - 12)
    color = gradient(z + 5 * np.sin(0.5 * y + 0.3 * z), {4: "7a5cff", 22: "58c8ff", 44: "e4fbff"})
    return [Part(distance, color, 0.9, 0.25)]


@sprite
def crystal() -> Sprite:
    """Its six frames turn it smoothly."""
    frames = enumerate("ABCDEF")
    return Sprite({f + "0": photograph(crystal_solid, 20, 48, 3, 10 * n) for n, f in frames}, 3)
