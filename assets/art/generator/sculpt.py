"""Photographs solids for sprites. A solid is a function from points to their distance from it.

Points are (count, 3), in map units: x is ahead of the solid, y to its left and z up.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from fields import Amount, Field, channel, grid, ramp, rgb

Point = tuple[float, float, float]
OVERSAMPLING = 2


@dataclass
class Part:
    distance: Field
    color: Field
    gloss: float = 0
    glow: float = 0  # 1 ignores the light.


Solid = Callable[[Field], list[Part]]


def length(vectors: Field) -> Field:
    return np.asarray(np.sqrt((vectors**2).sum(axis=-1)))


def ball(points: Field, middle: Point, radii: Point) -> Field:
    return np.asarray((length((points - middle) / radii) - 1) * min(radii))


def limb(points: Field, start: Point, end: Point, radius: float, end_radius: float) -> Field:
    run = np.subtract(end, start)
    share = np.clip((points - start) @ run / (run @ run), 0, 1)
    away = length(points - start - channel(share) * run)
    return np.asarray(away - radius - share * (end_radius - radius))


def turned(points: Field, profile: dict[float, float], ribs: Amount = 0) -> Field:
    """As on a lathe. The profile gives the radius at each height, from the bottom up."""
    heights, z = list(profile), points[:, 2]
    side = length(points[:, :2]) - np.interp(z, heights, list(profile.values())) - ribs
    return np.asarray(np.maximum(0.5 * side, np.maximum(heights[0] - z, z - heights[-1])))


def blend(one: Field, other: Field, width: float) -> Field:
    """Joins two shapes with a fillet."""
    overlap = np.maximum(width - np.abs(one - other), 0)
    return np.asarray(np.minimum(one, other) - overlap**2 / (4 * width))


def bearing(points: Field) -> Field:
    return np.asarray(np.arctan2(points[:, 1], points[:, 0]))


def _distance(solid: Solid, points: Field) -> Field:
    return np.asarray(np.min([part.distance for part in solid(points)], axis=0))


def _march(solid: Solid, points: Field, direction: Field, depth: float) -> Field:
    """Moves the points onto the solid, and returns which of them got there."""
    travelled, flying = np.zeros(len(points)), np.arange(len(points))
    for _ in range(90):
        step = 0.8 * _distance(solid, points[flying])
        points[flying] += channel(step) * direction
        travelled[flying] += step
        flying = flying[(step > 0.01) & (travelled[flying] < depth)]
    return np.asarray(_distance(solid, points) < 0.1)


def _shade(solid: Solid, points: Field, right: Field, toward: Field) -> Field:
    normal = np.stack([_distance(solid, points + 0.1 * axis) for axis in np.eye(3)], axis=-1)
    normal -= channel(_distance(solid, points))
    normal /= channel(length(normal) + 1e-9)
    key = -0.5 * right + 0.62 * toward + np.array([0, 0, 0.6])
    shine = np.maximum(normal @ (key + toward) / length(key + toward), 0) ** 40
    exposed = sum(np.clip(_distance(solid, points + normal * at) / at, 0, 1) for at in (1, 3)) / 2
    light = channel(0.8 * ramp(normal @ key, -0.3, 1)) * rgb("fff4e2") + 0.4 * rgb("d8e2ff")
    light += channel(0.25 * ramp(normal @ right, 0.6, 1))
    light *= channel(0.35 + 0.65 * np.minimum(1.6 * exposed, 1))
    parts = solid(points)
    lit = [p.color * (light + p.glow * (1 - light)) + channel(p.gloss * shine) for p in parts]
    nearest = np.argmin([part.distance for part in parts], axis=0)
    return np.asarray(np.array(lit)[nearest, np.arange(len(points))])


def shrink(color: Field, covered: Field) -> Field:
    """Averages the oversampled colour. Alpha stays all or nothing, which is quicker to draw."""
    shape = (covered.shape[0] // OVERSAMPLING, OVERSAMPLING, -1, OVERSAMPLING, 4)
    sums = (np.dstack([color, covered]) * channel(covered)).reshape(shape).mean(axis=(1, 3))
    return np.dstack([sums[..., :3] / np.maximum(sums[..., 3:], 1e-6), sums[..., 3] >= 0.5])


def photograph(solid: Solid, width: int, height: int, density: int, degrees: float = 0) -> Field:
    """The view from `degrees` anticlockwise of its front, with its origin at the bottom middle."""
    fine = density * OVERSAMPLING
    x, y = grid(width * fine, height * fine, fine)
    cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    right, toward = np.array([-sine, cosine, 0]), np.array([cosine, sine, 0])
    points = channel(x.ravel() - width / 2) * right + width / 2 * toward
    points[:, 2] = height - y.ravel()
    hit = _march(solid, points, -toward, width)
    color = np.zeros_like(points)
    color[hit] = _shade(solid, points[hit], right, toward)
    return shrink(color.reshape(*x.shape, 3), hit.reshape(x.shape))
