"""What shots and explosions leave on walls and floors. They darken any surface under them."""

import numpy as np
from fields import Field, gradient, grid, noise, ramp, seeded, with_alpha
from sheets import Sprite, sprite


def polar(side: int) -> tuple[Field, Field]:
    """Each texel's distance from the middle, where an edge is at 1, and its angle."""
    x, y = grid(side, side, side / 2)
    return np.hypot(x - 1, y - 1), np.arctan2(y - 1, x - 1)


def ragged(name: str, angle: Field, lobes: range) -> Field:
    """Noise around a circle, of deviation 1."""
    phases = seeded(name).random_sample(len(lobes)) * 2 * np.pi
    waves = np.sum(
        [np.sin(n * angle + at) / np.sqrt(n) for n, at in zip(lobes, phases, strict=True)], axis=0
    )
    return np.asarray(waves / waves.std())


@sprite
def bullet_hole() -> Sprite:
    """A dark pit in a rim of chipped stone."""
    radius, angle = polar(32)
    chipped = radius * (1 + 0.14 * ragged("chips", angle, range(3, 14)))
    color = gradient(chipped, {0.2: "060505", 0.34: "1c1a18", 0.48: "4a4640", 0.62: "24211e"})
    alpha = (0.55 * ramp(chipped, 0.95, 0.4) + 0.45 * ramp(chipped, 0.46, 0.3)) * ramp(
        radius, 1, 0.8
    )
    return Sprite({"A0": with_alpha(color, alpha)}, 5)


@sprite
def scorch() -> Sprite:
    """Soot, thrown out in streaks."""
    radius, angle = polar(128)
    streaked = radius * (1 + 0.12 * ragged("streaks", angle, range(4, 48)))
    streaked += 0.04 * noise("soot", radius, 12)
    color = gradient(streaked, {0.1: "080707", 0.8: "1a1410"})
    alpha = 0.88 * ramp(streaked, 0.95, 0.1) * ramp(radius, 1, 0.8)
    return Sprite({"A0": with_alpha(color, alpha)}, 2)
