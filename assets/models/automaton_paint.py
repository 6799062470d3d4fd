"""The automaton's textures. u runs round a part, with its front at a half; v runs along it."""

import numpy as np
from glb import Array, Material

BRONZE = np.array([0.78, 0.53, 0.24])
GOLD = np.array([1.0, 0.82, 0.42])
VERDIGRIS = np.array([0.27, 0.50, 0.44])
IRON = np.array([0.20, 0.19, 0.21])
CRIMSON = np.array([0.62, 0.09, 0.09])
SOOT = np.array([0.05, 0.04, 0.04])

SIZE = 256
V, U = (np.mgrid[:SIZE, :SIZE] + 0.5) / SIZE
ASIDE = abs(U - 0.5)  # From the middle of the front.
KEY_PATTERN = ["#####.", "#...#.", "#.#.#.", "#.###.", "#.....", "######"]


def paint(under: Array, color: Array, cover: Array) -> Array:
    return np.asarray(under + (color - under) * cover.clip(0, 1)[..., None])


def shade(picture: Array, factor: Array) -> Array:
    return np.asarray(picture * factor[..., None])


def within(distance: Array, reach: float) -> Array:
    return np.asarray(((reach - abs(distance)) * SIZE + 0.5).clip(0, 1))


def bump(distance: Array, reach: float) -> Array:
    return np.asarray(np.exp(-((distance / reach) ** 2)))


def blotches(seed: int) -> Array:
    """Noise that tiles, with a spread of 1."""
    pitch = np.hypot(*np.meshgrid(*[np.fft.fftfreq(SIZE, 1 / SIZE)] * 2))
    white = np.random.default_rng(seed).normal(size=(SIZE, SIZE))
    noise = np.fft.ifft2(np.fft.fft2(white) / (4 + pitch) ** 1.6).real
    return np.asarray((noise - noise.mean()) / noise.std())


def key_border(top: float, bottom: float, repeats: int) -> Array:
    cells = np.array([[mark == "#" for mark in row] for row in KEY_PATTERN])
    rows = ((V - top) / (bottom - top) * len(cells)).astype(int) % len(cells)
    columns = (U * repeats * len(cells)).astype(int) % len(cells)
    return np.asarray(cells[rows, columns] * (top < V) * (bottom > V), float)


def polished(seed: int) -> Array:
    """The renderer has no highlights, so they are painted on."""
    metal = shade(BRONZE, 0.84 + 0.16 * np.cos(8 * np.pi * U + 2) + 0.035 * blotches(seed))
    metal = paint(metal, GOLD * 1.1, 0.7 * bump(np.sin(3 * np.pi * (U - 0.42)), 0.22))
    return paint(metal, VERDIGRIS, 0.3 * (blotches(seed + 1) - 1.0))


def riveted(picture: Array, at: float) -> Array:
    picture = paint(picture, VERDIGRIS * 0.6, 0.8 * bump(V - at, 0.06))
    picture = paint(picture, GOLD * 0.9, within(V - at, 0.035))
    return paint(picture, BRONZE * 0.4, within(np.hypot(U * 14 % 1 / 14 - 1 / 28, V - at), 0.011))


def cuirass() -> Array:
    grooves = bump(V - 0.56 - 14 * (ASIDE - 0.07) ** 2, 0.014) * (ASIDE < 0.16)
    grooves += bump(ASIDE, 0.005) * (V < 0.8)
    for row in (0.27, 0.41):
        grooves += 0.8 * bump(V - row + 5 * ASIDE**2, 0.012) * (ASIDE < 0.075)
    grooves += 0.7 * bump(ASIDE - 0.085 + 0.25 * (V - 0.4) ** 2, 0.006) * (V < 0.55)
    picture = paint(polished(3), GOLD, 0.6 * np.roll(grooves, -7, axis=0))
    return riveted(paint(picture, BRONZE * 0.25, 0.85 * grooves), 0.06)


def helmet() -> Array:
    eyes = np.hypot((ASIDE - 0.068) / 0.056, (V - 0.46 - 0.3 * (ASIDE - 0.07)) / 0.055)
    mouth = np.maximum(abs(ASIDE - 0.016) / (0.009 + 0.03 * (0.45 - V).clip(0)), V / 0.44)
    mouth = np.minimum(mouth, np.maximum(ASIDE / 0.02, V / 0.28))
    opening = np.minimum(eyes, mouth)
    picture = paint(polished(5), BRONZE * 0.35, bump(V - 0.6 - 0.05 * bump(ASIDE, 0.05), 0.01))
    picture = paint(picture, GOLD, (1.3 - opening) * 12)
    return paint(paint(picture, GOLD, within(V, 0.04)), SOOT, (1 - opening) * 12)


def shield() -> Array:
    """v runs from the rim to the boss."""
    picture = paint(polished(7), SOOT * 2, within(V - 0.22, 0.1))
    picture = paint(picture, GOLD, key_border(0.15, 0.29, 16))
    picture = paint(picture, CRIMSON, within(V - 0.62, 0.27))
    rays = abs(U * 12 % 1 - 0.5) - (V - 0.40) * 1.15
    return paint(picture, GOLD, -rays * 25 * (V < 0.89))


def cloth() -> Array:
    """v runs up from the hem."""
    picture = paint(shade(CRIMSON, 1 + 0.04 * blotches(9)), GOLD, key_border(0.05, 0.14, 14))
    picture = paint(picture, GOLD, within(V, 0.025))
    return shade(picture, 0.85 + 0.2 * np.cos(10 * np.pi * U) * (1.2 - V))


def straps() -> Array:
    across = abs(U * 18 % 1 - 0.5)
    picture = paint(shade(CRIMSON, 1.1 - 0.5 * V), GOLD, within(V, 0.16))
    picture = paint(picture, BRONZE, (across - 0.3) * 20)
    return riveted(paint(picture, SOOT, (across - 0.4) * 20), 0.9)


def materials() -> list[Material]:
    bristles = np.random.default_rng(1).uniform(0.8, 1.2, SIZE // 2).repeat(2)[:, None]
    return [
        Material("plate", riveted(riveted(polished(1), 0.07), 0.93)),
        Material("cuirass", cuirass()),
        Material("helmet", helmet()),
        Material("shield", shield()),
        Material("cloth", cloth()),
        Material("straps", straps()),
        Material("crest", shade(CRIMSON, bristles * (1.05 - 0.35 * np.cos(2 * np.pi * U)))),
        Material("gold", paint(polished(11), GOLD, np.full_like(U, 0.5))[::4, ::4]),
        Material("iron", shade(IRON, 1 + 0.35 * np.cos(16 * np.pi * V))[::4, ::4]),
        Material("fire", np.full((1, 1, 3), [0.55, 0.95, 1.0]), glows=True),
    ]
