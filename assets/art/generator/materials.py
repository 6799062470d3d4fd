"""The colours of stone and metal, and the ways in which stone is laid."""

import numpy as np
from fields import Field, blur, channel, gradient, mix, noise, pick, ramp, relief, rgb, seeded

GOLD = rgb("dcae55")
LAPIS = rgb("1f3f7c")
OXBLOOD = rgb("9c3526")


def mottled(name: str, color: Field, like: Field, amount: float = 0.05) -> Field:
    return np.asarray(color * channel(1 + amount * noise(name, like, 60, 1.35)))


def marble(name: str, like: Field, ground: str, cloud: str, vein: str) -> Field:
    color = gradient(noise(name, like, 200, 1.5), {-1.0: ground, 2.5: cloud})
    for index, (size, width, strength) in enumerate([(300, 0.09, 0.6), (120, 0.07, 0.3)]):
        course = noise(f"{name} vein {index}", like, size, 2.05, 0.6)
        patchy = ramp(noise(f"{name} patch {index}", like, 200, 2), -1, 1.2)
        line = np.exp(-np.abs(course) / width) + 0.25 * np.exp(-np.abs(course) / (5 * width))
        color = mix(color, rgb(vein), strength * patchy * line)
    return color


def white_marble(like: Field) -> Field:
    return marble("white", like, "ece6da", "cfc9c2", "7d7a7c")


def green_marble(like: Field) -> Field:
    return marble("green", like, "1d3d38", "3b6a5a", "b7d3bf")


def bronze(like: Field, height: Field) -> Field:
    """Verdigris gathers in the hollows."""
    patina = 0.5 * noise("patina", like, 50, 1.2) + 0.9 * (blur(height, 5) - height)
    return mix(mottled("bronze", rgb("a87a3e"), like), rgb("3f7a6c"), 0.8 * ramp(patina, 0, 2))


def courses(
    name: str, x: Field, y: Field, period: float, tall: float, across: int, uneven: float
) -> tuple[Field, Field]:
    """Rows of blocks: each texel's block number and its distance from the nearest joint."""
    row = (y % period // tall).astype(int)
    random = seeded(name)
    number, to_joint = np.zeros_like(x), np.zeros_like(x)
    for index in range(int(period // tall)):
        shifts = uneven * (random.random_sample(across) - 0.5) + index % 2 / 2
        joints = (np.arange(across) + shifts) * period / across
        past = (x[row == index][:, None] - joints) % period
        number[row == index] = past.argmin(axis=1) + index * across
        to_joint[row == index] = np.minimum(past, period - past).min(axis=1)
    to_bed = np.minimum(y % tall, -y % tall)
    rounding = np.maximum(2.5 - np.maximum(to_joint, to_bed), 0) * 0.3
    return number, np.minimum(to_joint, to_bed) - rounding


def masonry(
    name: str, block: Field, inset: Field, tones: dict[float, str], mortar: str, rough: float
) -> Field:
    """`inset` is each texel's distance from a joint, in texels."""
    inset = inset - rough * 1.3 * ramp(noise(name + " chips", block, 22, 1.5), 0.2, 2.4)
    face = ramp(inset, 0.3, 1.5)
    # Each block shows its own part of the grain, so that none runs on across a joint.
    grain = noise(name + " grain", block, 60, 1.75, 1.5)
    grain = np.where(pick(name + " cut", block) < 0.5, grain, np.roll(grain, (97, 211), (0, 1)))
    color = gradient(pick(name, block) * 0.7 + 0.15 + 0.11 * grain, tones)
    color = mottled(name + " stain", color, block, 0.03)
    pits = ramp(noise(name + " pits", block, 9, 3, 1.5), 2.1, 3.2)
    height = 2.2 * ramp(inset, 0, 2.5 + 2 * rough) + rough * (0.55 * grain - pits)
    return relief(mix(rgb(mortar), color, face), height)
